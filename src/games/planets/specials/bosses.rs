//! A boss's attacks: a warning, the blow, and a rest with its core open.

use super::super::chart::{self, Planet};
use super::super::components::{Blow, Boss, BossPlan, Garrison, Globe, Owner, Ship, WARNING, World};
use super::super::cues::Cue;
use super::super::side::Side;
use super::super::war::War;
use super::super::{board, fleets, landing};
use coinop::Vec2;
use coinop::ecs::boss::{BossHealth, Routine};
use coinop::sim::{Body, Real, Whole, ticks};

/// Makes a boss of the planet at `place`, with `toughness` as a factor on its hull.
pub fn raise(world: &mut World, place: usize, plan: &BossPlan, toughness: f32, calm: f32) {
    let health = BossHealth::new(plan.phases.iter().map(|phase| phase.hull.0), toughness, 0);
    let routine = Routine::starting(ticks(plan.sleep.0 * calm));
    let boss = Boss { plan: plan.clone(), calm, health, routine, target: None, last: None, died: None };
    world.insert(board::id_of(place), (boss,));
}

pub fn act(war: &mut War) -> Option<()> {
    let mut bosses = war.world.query_mut::<(&Globe, &Body, &Owner, &Boss)>().into_iter();
    let (&Globe { place, .. }, &Body { at, .. }, &Owner { side, .. }, boss) =
        bosses.find(|(.., boss)| boss.died.is_none() && boss.routine.until <= war.now)?;
    let (blow, is_due, mut target) =
        (*boss.routine.attack(&boss.phase().attacks), boss.winding_up().is_some(), boss.target);
    if is_due {
        war.cues.push(Cue::Blow { at, blow });
        strike(war, place, side, blow, target);
    } else {
        war.cues.push(Cue::Warning(at));
        target = aim(war, side, at, blow);
    }
    let boss = war.world.get_mut::<&mut Boss>(board::id_of(place))?;
    boss.target = target;
    if is_due {
        boss.last = Some((blow, war.now));
        boss.routine.rest(war.now + ticks((boss.phase().rest.0 * boss.calm).max(boss.plan.opening.0)));
    } else {
        boss.routine.strike(0, war.now + WARNING);
    }
    Some(())
}

fn aim(war: &War, side: Side, from: Vec2, blow: Blow) -> Option<usize> {
    let teams = war.standings.teams;
    let appeal = |planet: &Planet| match blow {
        Blow::Raid(_) => -planet.at.distance(from),
        _ => planet.ships as f32,
    };
    chart::read(war.world, teams, war.now, |planets| {
        let enemies = planets
            .iter()
            .enumerate()
            .filter(|(_, planet)| planet.owner.is_some() && !teams.is_with(side, planet.owner));
        enemies.max_by(|a, b| appeal(a.1).total_cmp(&appeal(b.1))).map(|(place, _)| place)
    })
    .filter(|_| !matches!(blow, Blow::Pulse(_)))
}

fn strike(war: &mut War, place: usize, side: Side, blow: Blow, target: Option<usize>) -> Option<()> {
    let teams = war.standings.teams;
    match blow {
        Blow::Siphon(Real(share)) => {
            let ships = rob(war, side, target?, share, false)?;
            stock(war.world, place, ships);
        }
        Blow::Raid(Whole(ships)) => {
            let hoard = stock(war.world, place, ships)?;
            fleets::launch(war, side, None, place, target?, hoard);
        }
        Blow::Lance(Whole(left)) => {
            rob(war, side, target?, 1.0, true)?;
            landing::change_hands(war, target?, None);
            stock(war.world, target?, left);
        }
        Blow::Pulse(Real(range)) => {
            let centre = board::circle_of(war.world, place)?.at;
            let is_caught = |(body, &other, _): (&Body, &Side, &Ship)| {
                body.at.distance(centre) <= range
                    && body.velocity != Vec2::ZERO
                    && !teams.is_with(side, other)
            };
            for ship in war.world.select::<(&Body, &Side, &Ship)>(is_caught) {
                fleets::shoot_down(war, ship, u32::MAX);
            }
        }
    }
    Some(())
}

/// Takes a share of a garrison, unless the planet is no longer an enemy's. Returns how many ships that is.
fn rob(war: &mut War, robber: Side, place: usize, share: f32, is_lost: bool) -> Option<u32> {
    let (body, garrison, &Owner { side, .. }) =
        war.world.get_mut::<(&Body, &mut Garrison, &Owner)>(board::id_of(place))?;
    if war.standings.teams.is_with(robber, side) {
        return None;
    }
    let ships = (f64::from(garrison.ships) * f64::from(share)) as u32;
    garrison.ships -= ships;
    war.cues.push(Cue::Robbed { at: body.at, side, crew: war.standings.seating.crew(side), ships, is_lost });
    Some(ships)
}

/// Adds to a garrison, and returns what that comes to.
fn stock(world: &mut World, place: usize, ships: u32) -> Option<u32> {
    let garrison = world.get_mut::<&mut Garrison>(board::id_of(place))?;
    garrison.ships = garrison.ships.saturating_add(ships);
    Some(garrison.ships)
}
