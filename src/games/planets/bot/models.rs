//! What sets the two model players apart from the bot. Galaxies are tuned to these, never the other way round.

use super::super::components::{Judgement, Tactics};
use super::super::history::census;
use super::super::orders::{Order, PERCENT_STEP};
use super::super::side::Side;
use super::super::state::Planets;
use coinop::game::Skill;
use coinop::sim::{Real, Seconds, Whole};

/// The lead in ships at which a model player takes a game as won.
const ROUT_ODDS: u64 = 2;
const ROUT_MARGIN: u64 = 60;

/// It overlooks others' fleets half of the time, keeps nothing back, buys on a whim, and forgets routes and foundries.
const NOVICE: Tactics = Tactics {
    truce: Seconds(0.01),
    sources: Whole(2),
    foresight: true,
    caution: Real(0.0),
    wariness: Real(0.0),
    daring: Real(1.0),
    whim: Real(0.9),
    judgement: Judgement {
        reach: Real(12.0),
        industry: Real(0.0),
        lapses: Real(0.5),
        routes: false,
        ..REGULAR.judgement
    },
};

/// It follows the manual's tips, but combines two planets at most, and often misjudges what one is worth.
const REGULAR: Tactics = Tactics {
    truce: Seconds(0.01),
    sources: Whole(2),
    foresight: true,
    caution: Real(0.4),
    wariness: Real(0.4),
    daring: Real(0.4),
    whim: Real(0.6),
    judgement: Judgement {
        haste: Real(3.0),
        payback: Real(90.0),
        gamble: Real(14.0),
        reach: Real(7.0),
        aggression: Real(1.0),
        cunning: Real(1.0),
        industry: Real(1.0),
        envy: Real(0.0),
        lapses: Real(0.1),
        patience: None,
        routes: true,
    },
};

pub struct Manner {
    pub tactics: Tactics,
    /// The share of the way left that the pointer covers in a tick.
    pub ease: f32,
    /// The percentages that it bothers with are multiples of this.
    notch: u32,
    /// The share of its drags that end on nothing.
    pub fumbles: f32,
}

impl Manner {
    /// The bot's, for no skill.
    pub fn of(skill: Option<Skill>, Planets { tuning, director, .. }: &Planets) -> Self {
        match (skill, director.as_ref().and_then(|director| director.script().bot).or(tuning.bot)) {
            (Some(Skill::Novice), _) => Self { tactics: NOVICE, ease: 0.02, notch: 50, fumbles: 0.15 },
            (Some(_), _) => Self { tactics: REGULAR, ease: 0.035, notch: 25, fumbles: 0.03 },
            (None, Some(tactics)) => Self { tactics, ease: 0.1, notch: PERCENT_STEP, fumbles: 0.0 },
            (None, None) => {
                Self { tactics: tuning.hard.tactics(), ease: 0.05, notch: PERCENT_STEP, fumbles: 0.0 }
            }
        }
    }

    pub fn rounded(&self, order: Order) -> Order {
        Order { percent: order.percent.next_multiple_of(self.notch), ..order }
    }
}

/// People end a game that is won by selecting everything. This is where they would send it.
pub fn rout(game: &Planets, side: Side) -> Option<usize> {
    let (ships, teams) = (census(&game.world), game.standings.teams);
    let theirs: u64 = game.standings.enemies_of(side).map(|enemy| u64::from(ships[enemy.index()])).sum();
    game.chart(|planets| {
        let ours: u64 = planets
            .iter()
            .filter(|planet| planet.owner == Some(side))
            .map(|planet| u64::from(planet.ships))
            .sum();
        let enemies = || {
            planets.iter().enumerate().filter(|(_, planet)| {
                planet.owner.is_some() && !teams.is_with(side, planet.owner) && planet.boss.is_none()
            })
        };
        let is_attacking = enemies().any(|(_, planet)| planet.inbound.iter().any(|fleet| fleet.side == side));
        let weakest = enemies().min_by_key(|(_, planet)| planet.ships).map(|(place, _)| place);
        weakest.filter(|_| !is_attacking && ours > ROUT_ODDS * theirs + ROUT_MARGIN)
    })
}
