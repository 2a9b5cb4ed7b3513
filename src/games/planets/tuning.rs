//! The figures in `assets/planets/tuning.json`. Speeds are in units a second.

use super::components::{Judgement, Pace, Speed, Tactics, Temper};
use super::orders::MAX_SOURCES;
use coinop::sim::{Chance, Real, Seconds, Whole};
use serde::{Deserialize, Serialize};

type Ships = Whole<0, 1000>;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub fighter_speed: Speed,
    pub scout_speed: Speed,
    pub bomber_speed: Speed,
    /// About how many planets a generated galaxy has.
    pub planets: Whole<8, 40>,
    pub home_ships: Ships,
    /// The least and the most on a neutral planet.
    pub neutral_ships: [Ships; 2],
    /// What a neutral bomber planet has on top of that.
    pub bomber_guard: Ships,
    /// Points for each planet gained, at the people's high-water mark.
    pub planet_points: Whole<0, 1000>,
    /// A win that takes this long for each rival pays half of the prize.
    pub par: Seconds,
    pub easy: Level,
    pub medium: Level,
    pub hard: Level,
    // What follows is optional, so that a replay whose tuning lacks it plays as it was recorded.
    /// The bot's, in place of Hard's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Tactics>,
    /// How long nothing moves at the start, while the player's planet is pointed out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<Real<0, 9>>,
    /// Whether a plain click on somebody else's planet sends the selection there.
    #[serde(default)]
    pub click_sends: bool,
    /// Whether a galaxy for three fills the screen, instead of being round.
    #[serde(default)]
    pub wide_trios: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<CampaignFigures>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct CampaignFigures {
    /// How long each of a planet's pips takes to build a ship.
    pub pip_seconds: Real<1, 60>,
    /// A factor on the garrisons of neutral planets.
    pub neutrals: Real<0, 4>,
    /// For the kinds: the armour of an ordinary planet, and the power of a fighter.
    pub armour: Whole<1, 10>,
    pub fighter_power: Whole<1, 10>,
    pub supply: SupplyFigures,
    /// A win at once pays the whole prize. One after this long pays a fifth of it, and never less.
    pub slow_win: Seconds,
    /// From the weakest.
    pub strengths: [Strength; 5],
    pub raider: Leaning,
    pub builder: Leaning,
    pub opportunist: Leaning,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SupplyFigures {
    /// The time between a route's fleets.
    pub gap: Seconds,
    /// The ships that stay behind.
    pub guard: Ships,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Strength {
    pub pace: Pace,
    pub tactics: Tactics,
}

/// What a temper does to a rival's [`Judgement`]: a factor on each of these.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaning {
    payback: Real<0, 10>,
    aggression: Real<0, 10>,
    cunning: Real<0, 10>,
    industry: Real<0, 10>,
}

impl CampaignFigures {
    /// For a `rank` from 1.
    pub fn strength(&self, Whole(rank): Whole<1, 5>, temper: Temper) -> Strength {
        let leaning = [self.raider, self.builder, self.opportunist][temper as usize];
        let mut strength = self.strengths[rank as usize - 1];
        let Judgement { payback, aggression, cunning, industry, .. } = &mut strength.tactics.judgement;
        payback.0 = (payback.0 * leaning.payback.0).min(600.0);
        for (figure, factor) in
            [(aggression, leaning.aggression), (cunning, leaning.cunning), (industry, leaning.industry)]
        {
            figure.0 = (figure.0 * factor.0).min(10.0);
        }
        strength
    }
}

/// What beating a rival is worth at one difficulty, and the figures for its `Pace` and [`Tactics`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Level {
    /// The points for each rival, if the win took no time at all.
    pub prize: Whole<0, 100_000>,
    pub opening: Seconds,
    pub truce: Seconds,
    pub order_gap: Seconds,
    pub sources: Whole<1, { MAX_SOURCES as u32 }>,
    pub foresight: bool,
    pub caution: Chance,
    pub wariness: Chance,
    pub daring: Chance,
    pub whim: Chance,
    #[serde(default)]
    pub judgement: Judgement,
}

impl Level {
    pub fn tactics(self) -> Tactics {
        let Self { truce, sources, foresight, caution, wariness, daring, whim, judgement, .. } = self;
        Tactics { truce, sources, foresight, caution, wariness, daring, whim, judgement }
    }
}

impl Tuning {
    pub fn supply(&self) -> Option<SupplyFigures> {
        self.campaign.as_ref().map(|figures| figures.supply)
    }

    pub fn check(&self) -> Result<(), String> {
        let [least, most] = self.neutral_ships;
        if least.0 > most.0 { Err("neutral_ships must give the least first".into()) } else { Ok(()) }
    }
}
