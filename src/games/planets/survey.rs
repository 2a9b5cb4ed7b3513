//! How the galaxy looks to one side: what it can spare, what threatens it, and whether it is ahead.

use super::chart::Planet;
use super::components::{MAX_PLANETS, Tactics};
use super::forecast::Forecast;
use super::side::{MAX_SIDES, Side};
use super::standings::Standings;
use coinop::sim::{Tick, ticks};

/// How long anyone takes to answer a fleet that they see.
const REACTION_SECONDS: f32 = 1.0;
/// Against a raid this many times its garrison, ships kept on a planet would only be idle.
const HOPELESS_ODDS: f32 = 3.0;
/// A side that gives no order for this long is hoarding.
const HOARDING: Tick = ticks(40.0);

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
    /// An enemy that sits out the war. Everyone turns on it, or it would win by letting them wear each other down.
    hoarder: Option<Side>,
}

/// What a side will have once the neutral planets that it is taking are paid for.
#[derive(Clone, Copy, Default)]
pub struct Strength {
    pub ships: f32,
    pub growth: f32,
}

impl<'a> Survey<'a> {
    pub fn new(
        planets: &'a [Planet<'a>],
        standings: &Standings,
        side: Side,
        tactics: Tactics,
        now: Tick,
    ) -> Self {
        let forecast = Forecast { side, now, foresight: tactics.foresight };
        let strengths = strengths(planets, forecast);
        let enemies = || standings.sides_in().filter(|&other| other != side);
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
            hoarder,
        };
        for (place, planet) in survey.own() {
            survey.spare[place] = survey.can_spare(planet);
        }
        survey
    }

    pub fn own(&self) -> impl Iterator<Item = (usize, &'a Planet<'a>)> + use<'a> {
        let side = self.side;
        self.planets.iter().enumerate().filter(move |(_, planet)| planet.owner == Some(side))
    }

    pub fn enemies(&self) -> impl Iterator<Item = (usize, &Planet<'a>)> {
        self.planets.iter().enumerate().filter(|(_, planet)| self.is_enemy(planet))
    }

    pub fn is_enemy(&self, planet: &Planet) -> bool {
        planet.owner.is_some_and(|owner| owner != self.side)
    }

    /// Whether an enemy's planet is one to go for now.
    pub fn is_quarry(&self, planet: &Planet) -> bool {
        self.hoarder.is_none() || planet.owner == self.hoarder
    }

    pub fn keeps_truce(&self) -> bool {
        self.forecast.now < self.tactics.truce.ticks()
    }

    /// The ships that `owner`'s other planets could bring to `planet` against an attack `seconds` away.
    pub fn help_for(&self, planet: &Planet, owner: Side, seconds: f32) -> f32 {
        let friends = self.planets.iter().filter(|other| other.owner == Some(owner) && other.at != planet.at);
        let in_time = friends.filter(|friend| friend.seconds_to(planet) + REACTION_SECONDS < seconds);
        in_time.map(|friend| friend.ships as f32).sum()
    }

    /// The garrison that the side would need on `planet` against the worst raid from any one enemy planet.
    pub fn exposure(&self, planet: &Planet) -> f32 {
        let raids = self.enemies().map(|(_, enemy)| {
            let seconds = enemy.seconds_to(planet);
            (enemy.ships as f32 * enemy.class.power as f32 - planet.growth as f32 * seconds, seconds)
        });
        let worst = raids.max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map_or(0.0, |(raid, seconds)| raid - self.help_for(planet, self.side, seconds)).max(0.0)
    }

    fn can_spare(&self, planet: &Planet) -> f32 {
        let (ships, exposure) = (planet.ships as f32, self.exposure(planet));
        let guard = if exposure > ships * HOPELESS_ODDS { 0.0 } else { exposure * self.tactics.caution.0 };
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
            strengths[heir.index()].growth += planet.growth as f32;
        }
        for fleet in planet.inbound {
            strengths[fleet.side.index()].ships += fleet.ships as f32;
        }
    }
    strengths
}
