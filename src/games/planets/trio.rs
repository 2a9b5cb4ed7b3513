//! A galaxy for three that fills the screen.
//!
//! A third of a turn doesn't fit a wide screen. So the war is fought in a round core, which is the same from every
//! home, and the screen's wings hold a hinterland for each side: the same planets, as far from its home, and
//! out of the others' way.

use super::board::{Circle, Placement};
use super::components::FIELD;
use super::galaxy::{DOORSTEP, DOORSTEP_PLANETS, ELBOW_ROOM};
use super::side::Side;
use super::stage::Galaxy;
use super::tuning::Tuning;
use coinop::{Random, Vec2, heading};
use std::f32::consts::TAU;

/// From the middle of the core to a home, which is as far as the screen's height allows.
const CORE: f32 = 146.0;
/// The least and the most distance from a home, for each planet of its hinterland.
const HINTERLAND: [[f32; 2]; 3] = [[150.0, 172.0], [90.0, 135.0], [50.0, 90.0]];
/// No planet of a hinterland is nearer than this to one of another side's.
pub const SECLUSION: f32 = 150.0;
const ATTEMPTS: u32 = 200;
const BEARINGS: u32 = 40;

/// The homes, the planet in the middle, and then threes that have one for each home in turn.
pub fn generate(galaxy: &Galaxy, tuning: &Tuning, random: &mut Random) -> Vec<Placement> {
    let way = random.pick(&[1.0, -1.0]);
    let hub = FIELD.centre() - Vec2::X * (way * CORE / 4.0).round();
    let turned =
        |offset: Vec2| [0.0, 1.0, 2.0].map(|thirds| hub + heading(thirds * TAU / 3.0).rotate(offset).round());
    let homes = turned(Vec2::X * way * CORE);
    let (player, radius) = (random.below(3) as usize, galaxy.home.pick_radius(random));
    let home = |(place, at)| Placement {
        owner: Some(Side(((place + 3 - player) % 3) as u8)),
        ..Placement::neutral(
            galaxy.home.kind,
            Circle { at, radius },
            tuning.home_ships.0 + galaxy.home.guard.0,
        )
    };
    let mut planets: Vec<_> = homes.into_iter().enumerate().map(home).collect();
    let [least, most] = tuning.neutral_ships.map(|ships| ships.0);
    let middle = Circle { at: hub, radius: galaxy.centre.pick_radius(random) };
    planets.push(Placement::neutral(galaxy.centre.kind, middle, most + galaxy.centre.guard.0));

    let deals = (tuning.planets.0 as usize).div_ceil(3) - 1;
    let core_deals = deals.saturating_sub(HINTERLAND.len()).max(DOORSTEP_PLANETS);
    for (dealt, deal) in galaxy.neutrals.iter().cycle().take(deals).enumerate() {
        let is_doorstep = dealt < DOORSTEP_PLANETS;
        let most = if is_doorstep { (2 * least + most) / 3 } else { most };
        let (radius, ships) =
            (deal.pick_radius(random), least + random.below(most - least + 1) + deal.guard.0);
        let spots = (0..ATTEMPTS).find_map(|_| {
            if let Some(&[near, far]) = dealt.checked_sub(core_deals).and_then(|place| HINTERLAND.get(place))
            {
                return secluded(&planets, random.between(near, far), radius, random);
            }
            let from_home = heading(random.between(0.0, TAU))
                * random.between(50.0, if is_doorstep { DOORSTEP } else { CORE });
            let spots = turned(homes[0] - hub + from_home);
            let is_apart = spots[0].distance(spots[1]) >= 2.0 * radius + ELBOW_ROOM;
            let is_nearest = homes.iter().all(|home| home.distance(spots[0]) >= homes[0].distance(spots[0]));
            (is_apart && is_nearest && spots.iter().all(|&at| has_room(&planets, at, radius)))
                .then_some(spots)
        });
        planets.extend(
            spots.into_iter().flatten().map(|at| Placement::neutral(deal.kind, Circle { at, radius }, ships)),
        );
    }
    planets
}

/// A spot at `distance` from each home, if each has one that is out of the others' way.
fn secluded(planets: &[Placement], distance: f32, radius: f32, random: &mut Random) -> Option<[Vec2; 3]> {
    let mut spots = [Vec2::INFINITY; 3];
    for side in random.pick(&[[1, 2, 0], [2, 1, 0]]) {
        let theirs = (0..3).filter(|&other| other != side).flat_map(|other| {
            let dealt = planets[4..].iter().skip(other).step_by(3).chain([&planets[other]]);
            dealt.map(|planet| planet.circle.at).chain([spots[other]])
        });
        let clearance = |at: Vec2| theirs.clone().map(|other| other.distance(at)).fold(f32::MAX, f32::min);
        let tries = (0..BEARINGS)
            .map(|_| (planets[side].circle.at + heading(random.between(0.0, TAU)) * distance).round());
        let fit = tries.filter(|&at| has_room(planets, at, radius) && clearance(at) >= SECLUSION);
        // The first home has a wing to itself, so it gets the most exposed spot, and the other two the safest.
        let merit = |at: &Vec2| if side == 0 { -clearance(*at) } else { clearance(*at) };
        spots[side] = fit.max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
    }
    Some(spots)
}

fn has_room(planets: &[Placement], at: Vec2, radius: f32) -> bool {
    FIELD.contains(at) && planets.iter().all(|other| other.circle.altitude_of(at) >= radius + ELBOW_ROOM)
}
