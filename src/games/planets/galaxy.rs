//! Makes a galaxy from the seed. Every planet has a twin for each side, so all starts are equally good.

use super::board::{Circle, Placement};
use super::components::FIELD;
use super::side::{MAX_SIDES, Side};
use super::stage::Galaxy;
use super::tuning::Tuning;
use coinop::{Random, Vec2, heading, vec2};
use std::f32::consts::TAU;

/// The least space between two surfaces.
pub const ELBOW_ROOM: f32 = 17.0;
const ATTEMPTS: u32 = 1500;
/// The first neutrals lie this close to a home and are cheap, so that every game opens with a move.
pub const DOORSTEP: f32 = 95.0;
pub const DOORSTEP_PLANETS: usize = 2;

pub fn generate(galaxy: &Galaxy, sides: u32, tuning: &Tuning, random: &mut Random) -> Vec<Placement> {
    let sides = (sides as usize).clamp(2, MAX_SIDES);
    let home = home_offset(sides, random);
    let player = random.below(sides as u32) as usize;
    let radius = galaxy.home.pick_radius(random);
    let ships = tuning.home_ships.0 + galaxy.home.guard.0;
    let mut planets = Vec::new();
    for (place, at) in twins(home, sides).enumerate() {
        let owner = Some(Side(((place + sides - player) % sides) as u8));
        planets
            .push(Placement { owner, ..Placement::neutral(galaxy.home.kind, Circle { at, radius }, ships) });
    }
    let [least, most] = tuning.neutral_ships.map(|ships| ships.0);
    if random.chance(0.7) {
        let circle = Circle { at: FIELD.centre(), radius: galaxy.centre.pick_radius(random) };
        planets.push(Placement::neutral(galaxy.centre.kind, circle, most + galaxy.centre.guard.0));
    }

    let mut dealt = 0;
    for _ in 0..ATTEMPTS {
        if planets.len() + sides / 2 > tuning.planets.0 as usize {
            break;
        }
        let deal = &galaxy.neutrals[dealt % galaxy.neutrals.len()];
        let (offset, most) = if dealt < DOORSTEP_PLANETS {
            (
                home + heading(random.between(0.0, TAU)) * random.between(50.0, DOORSTEP),
                (2 * least + most) / 3,
            )
        } else {
            (vec2(random.between(-0.5, 0.5), random.between(-0.5, 0.5)) * FIELD.size(), most)
        };
        let radius = deal.pick_radius(random);
        let ships = least + random.below(most - least + 1) + deal.guard.0;
        let before = planets.len();
        for at in twins(offset, sides) {
            let has_room = planets.iter().all(|other| other.circle.altitude_of(at) >= radius + ELBOW_ROOM);
            if FIELD.contains(at) && has_room {
                planets.push(Placement::neutral(deal.kind, Circle { at, radius }, ships));
            }
        }
        if planets.len() == before + sides {
            dealt += 1;
        } else {
            planets.truncate(before);
        }
    }
    planets
}

/// Of four homes, the place of the one at the same end as that at `place`.
pub fn next_door(place: usize) -> usize {
    MAX_SIDES - 1 - place
}

/// Where the first home lies, from the centre.
fn home_offset(sides: usize, random: &mut Random) -> Vec2 {
    let reach = FIELD.size() / 2.0;
    match sides {
        2 => vec2(random.between(0.65, 0.9), random.between(-0.8, 0.8)) * reach,
        // A third of a turn has to stay on the field, which is widest at its sides.
        3 => heading(random.below(2) as f32 * TAU / 2.0 + random.between(-0.02, 0.02)) * reach.y * 1.13,
        _ => vec2(random.between(0.6, 0.9), random.between(0.7, 0.95)) * reach,
    }
}

/// The place at `offset` from the centre, as each side sees it: turned, or mirrored for four sides.
fn twins(offset: Vec2, sides: usize) -> impl Iterator<Item = Vec2> {
    const MIRRORS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0)];
    (0..sides).map(move |side| {
        let turned = heading(side as f32 * TAU / 3.0).rotate(offset);
        // Whole units keep the pixel art and the numbers crisp.
        FIELD.centre() + if sides == 3 { turned } else { offset * MIRRORS[side] }.round()
    })
}
