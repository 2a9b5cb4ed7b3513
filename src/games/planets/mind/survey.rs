//! How the galaxy looks to one side: what it can spare, what threatens it, and whether it is ahead.

use super::super::chart::Planet;
use super::super::components::{Judgement, MAX_PLANETS, Stake, Tactics};
use super::super::orders::{Order, PERCENT_STEP};
use super::super::side::{MAX_SIDES, Side};
use super::super::standings::Standings;
use super::forecast::Forecast;
use coinop::sim::{Tick, ticks};
use std::cell::OnceCell;

/// How long anyone takes to answer a fleet that they see.
const REACTION_SECONDS: f32 = 1.0;
/// Against a raid this many times its garrison, ships kept on a planet would only be idle.
const HOPELESS_ODDS: f32 = 3.0;
/// A side that gives no order for this long is hoarding.
const HOARDING: Tick = ticks(40.0);
/// Even the rashest side keeps this many ships on its capital, beyond what any one raid would take.
const CAPITAL_GUARD: f32 = 12.0;
/// A lead counts this much of what each side will build, so that having spent ships on planets is no weakness.
const OUTLOOK_SECONDS: f32 = 25.0;
/// How long after its patience ends a side has no caution left.
const WANING: Tick = ticks(90.0);
/// In this long, a side's reach doubles.
const ESCALATION: Tick = ticks(360.0);
/// For how long a planet counts as weakened.
const RECOVERY: Tick = ticks(6.0);
/// Fewer ships than this aren't worth the time that an order takes.
pub const SMALLEST_FLEET: f32 = 4.0;

pub struct Survey<'a> {
    pub planets: &'a [Planet<'a>],
    pub side: Side,
    pub tactics: Tactics,
    pub forecast: Forecast,
    /// The ships that each planet could send without being lost.
    pub spare: [f32; MAX_PLANETS],
    pub ours: Strength,
    /// The average enemy's.
    pub theirs: Strength,
    pub has_fleets_out: bool,
    strengths: [Strength; MAX_SIDES],
    /// An enemy that sits out the war. Everyone turns on it, or it would win by letting them wear each other down.
    hoarder: Option<Side>,
    /// Each takes a trip from every enemy planet, and several bids for one target ask.
    exposures: [OnceCell<f32>; MAX_PLANETS],
}

/// What a side will have once the neutral planets that it is taking are paid for.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    pub ships: f32,
    pub growth: f32,
}

/// How long the others' ships take to reach a planet. Each time is worked out once, if it is asked for.
pub struct Approaches<'a> {
    planet: &'a Planet<'a>,
    times: [OnceCell<f32>; MAX_PLANETS],
}

impl<'a> Approaches<'a> {
    pub fn to(planet: &'a Planet<'a>) -> Self {
        Self { planet, times: [const { OnceCell::new() }; MAX_PLANETS] }
    }
}

impl<'a> Survey<'a> {
    pub fn new(
        planets: &'a [Planet<'a>],
        standings: &Standings,
        side: Side,
        tactics: Tactics,
        now: Tick,
    ) -> Self {
        let forecast = Forecast { side, teams: standings.teams, now, foresight: tactics.foresight };
        let strengths = strengths(planets, forecast);
        let enemies = || standings.enemies_of(side);
        let mean = |figure: fn(Strength) -> f32| {
            enemies().map(|enemy| figure(strengths[enemy.index()])).sum::<f32>()
                / enemies().count().max(1) as f32
        };
        let theirs = Strength { ships: mean(|one| one.ships), growth: mean(|one| one.growth) };
        let ours = strengths[side.index()];
        let idle_for = |enemy| now.saturating_sub(standings.of(enemy).last_order);
        let hoarder = enemies().find(|&enemy| idle_for(enemy) > HOARDING);
        let has_fleets_out = standings.of(side).fleets > 0;
        let mut survey = Self {
            planets,
            side,
            tactics,
            forecast,
            spare: [0.0; MAX_PLANETS],
            ours,
            theirs,
            has_fleets_out,
            strengths,
            hoarder,
            exposures: [const { OnceCell::new() }; MAX_PLANETS],
        };
        for (place, _) in survey.own() {
            survey.spare[place] = survey.can_spare(place);
        }
        survey
    }

    pub fn own(&self) -> impl Iterator<Item = (usize, &'a Planet<'a>)> + use<'a> {
        let side = self.side;
        self.planets
            .iter()
            .enumerate()
            .filter(move |(_, planet)| planet.owner == Some(side) && planet.boss.is_none())
    }

    pub fn enemies(&self) -> impl Iterator<Item = (usize, &Planet<'a>)> {
        self.planets.iter().enumerate().filter(|(_, planet)| self.is_enemy(planet))
    }

    pub fn is_enemy(&self, planet: &Planet) -> bool {
        planet.owner.is_some() && !self.forecast.is_ours(planet.owner)
    }

    /// Whether an enemy's planet is one to go for now.
    pub fn is_quarry(&self, planet: &Planet) -> bool {
        planet.stake.is_some()
            || self.hoarder.is_none_or(|hoarder| self.forecast.teams.is_with(hoarder, planet.owner))
    }

    /// The factor on its taste for a planet that will be `holder`'s when its ships get there.
    pub fn appetite(&self, planet: &Planet, holder: Side) -> f32 {
        let Judgement { aggression, cunning, envy, .. } = self.tactics.judgement;
        let is_fresh = planet.weakened.is_some_and(|when| self.forecast.now.saturating_sub(when) < RECOVERY);
        let standing = (self.strengths[holder.index()].ships / self.theirs.ships.max(1.0)).clamp(0.0, 2.0);
        let taste = if is_fresh || planet.owner != Some(holder) { cunning } else { aggression };
        taste.0 * (1.0 + envy.0 * (standing - 1.0))
    }

    /// With the least percentage that sends `ships`.
    pub fn order(&self, source: usize, target: usize, ships: f32) -> Order {
        let percent = (100.0 * ships / self.planets[source].ships.max(1) as f32).ceil() as u32;
        Order::send(source, target, percent.clamp(1, 100).next_multiple_of(PERCENT_STEP))
    }

    /// How many seconds it will fly to attack. A lead over all its enemies together carries it further, and so
    /// does a war that drags on.
    pub fn reach(&self) -> f32 {
        let [ours, theirs] = [true, false].map(|is_ours| {
            let sides = Side::all().filter(|&side| self.forecast.is_ours(side) == is_ours);
            sides
                .map(|side| self.strengths[side.index()])
                .map(|one| one.ships + OUTLOOK_SECONDS * one.growth)
                .sum::<f32>()
                .max(1.0)
        });
        let weariness = 1.0 + self.forecast.now as f32 / ESCALATION as f32;
        self.tactics.judgement.reach.0 * (ours / theirs).max(1.0) * weariness
    }

    pub fn keeps_truce(&self) -> bool {
        self.forecast.now < self.tactics.truce.ticks()
    }

    /// The ships that `owner`'s other planets could bring to a planet against an attack `seconds` away.
    pub fn help_for(&self, Approaches { planet, times }: &Approaches, owner: Side, seconds: f32) -> f32 {
        let in_time = self.planets.iter().zip(times).filter(|(other, time)| {
            let is_friend = other.owner == Some(owner) && other.at != planet.at && other.boss.is_none();
            is_friend && time.get_or_init(|| other.seconds_to(planet)) + REACTION_SECONDS < seconds
        });
        in_time.map(|(friend, _)| friend.ships as f32).sum()
    }

    /// The garrison that the side would need at `place` against the worst raid from any one enemy planet.
    pub fn exposure(&self, place: usize) -> f32 {
        *self.exposures[place].get_or_init(|| self.worst_raid(&self.planets[place]))
    }

    fn worst_raid(&self, planet: &Planet) -> f32 {
        let (mut worst, mut warning) = (0.0, 0.0);
        for (_, enemy) in self.enemies() {
            let seconds = enemy.seconds_to(planet);
            let raid = |toll: f32| {
                (enemy.ships as f32 - toll) * enemy.class.power as f32 / planet.armour
                    - planet.output() * seconds
            };
            // A toll is slow to work out, and can only lessen a raid.
            if raid(0.0) >= worst
                && let raid = raid(enemy.toll_to(planet))
                && raid >= worst
            {
                (worst, warning) = (raid, seconds);
            }
        }
        (worst - self.help_for(&Approaches::to(planet), self.side, warning)).max(0.0)
    }

    fn caution(&self) -> f32 {
        let overdue = self
            .tactics
            .judgement
            .patience
            .map_or(0, |patience| self.forecast.now.saturating_sub(patience.ticks()));
        self.tactics.caution.0 * (1.0 - overdue as f32 / WANING as f32).max(0.0)
    }

    fn can_spare(&self, place: usize) -> f32 {
        let planet = &self.planets[place];
        let (ships, exposure) = (planet.ships as f32, self.exposure(place));
        let guard = match planet.stake {
            Some(Stake::Capital) => exposure + CAPITAL_GUARD,
            Some(Stake::Beacon) => exposure * self.tactics.caution.0.sqrt(),
            None if exposure > ships * HOPELESS_ODDS => 0.0,
            None => exposure * self.caution(),
        };
        (ships - guard - self.forecast.garrison_needed(planet, Forecast::ALREADY)).floor().max(0.0)
    }
}

fn strengths(planets: &[Planet], forecast: Forecast) -> [Strength; MAX_SIDES] {
    let mut strengths = [Strength::default(); MAX_SIDES];
    for planet in planets {
        let heir = forecast.last_owner(planet);
        match (planet.owner, heir) {
            (Some(owner), _) => strengths[owner.index()].ships += planet.ships as f32,
            (None, Some(buyer)) => strengths[buyer.index()].ships -= planet.ships as f32,
            (None, None) => {}
        }
        if let Some(heir) = heir {
            strengths[heir.index()].growth += planet.output();
        }
        for fleet in planet.inbound {
            strengths[fleet.side.index()].ships += fleet.ships as f32;
        }
    }
    strengths
}
