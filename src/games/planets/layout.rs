//! Fits a map to the screen, and parts planets that would be too close to read or click.

use super::board::{Circle, Placement};
use super::components::{FIELD, Orbit, RADII};
use super::map::{Map, Site};
use super::side::Side;
use super::stage::check_planet;
use coinop::ecs::{Kind, Kinds};
use coinop::sim::Real;
use coinop::{Vec2, vec2};

/// The least space between two surfaces, which leaves room for badges and for ships to pass.
pub const GAP: f32 = 12.0;
/// How much wider than tall a map may be pulled.
const MAX_STRETCH: f32 = 2.0;
const NUDGES: u32 = 120;

/// A planet is of the kind `plain`, unless the map says otherwise.
pub fn fit(map: &Map, plain: Kind, kinds: &Kinds) -> Result<Vec<Placement>, String> {
    let scaled = scaling(&map.planets);
    let owners = map.owners();
    let richest = map.planets.iter().map(|site| site.growth.0).max().unwrap_or(0).max(5);
    let largest = match map.planets.len() {
        0..=40 => RADII.len() - 1,
        41..=60 => 2,
        _ => 0,
    };
    let circle = |site: &Site| {
        let size = (site.growth.0 * 5).div_ceil(richest).saturating_sub(1) as usize;
        Circle { at: scaled(site.at()), radius: RADII[size * largest / (RADII.len() - 1)] }
    };
    let mut circles: Vec<Circle> = map.planets.iter().map(circle).collect();
    if !nudge_apart(&mut circles) {
        snap_to_grid(&mut circles);
    }
    let placement = |(site, circle): (&Site, Circle)| {
        let kind = site.sort.map_or(Ok(plain), |sort| kinds.find(sort.kind()))?;
        check_planet(kinds, kind)?;
        let at = FIELD.centre() + (circle.at - FIELD.centre()).round();
        // The point that it goes round may lie anywhere, and the screen is not so large.
        let hub = |about| scaled(Real::point(about)).clamp(FIELD.min, FIELD.max);
        Ok(Placement {
            kind,
            circle: Circle { at, ..circle },
            owner: owners.iter().position(|&owner| owner == site.owner.0).map(|place| Side(place as u8)),
            ships: site.ships.0,
            growth: Some(site.growth.0),
            wormhole: site.wormhole.map(|number| number.0),
            orbit: site.orbit.map(|(about, Real(seconds))| Orbit::through(at, hub(about), seconds)),
        })
    };
    map.planets.iter().zip(circles).map(placement).collect()
}

/// From the map's units to the screen's.
fn scaling(sites: &[Site]) -> impl Fn(Vec2) -> Vec2 {
    let min = sites.iter().map(Site::at).fold(Vec2::MAX, Vec2::min);
    let max = sites.iter().map(Site::at).fold(Vec2::MIN, Vec2::max);
    let (centre, size) = (min.midpoint(max), (max - min).max(Vec2::splat(1e-12)));
    // Stretching a map to the wide screen keeps it fair only if it looks the same after a half turn.
    let has_twin = |site: &Site| {
        sites.iter().any(|other| site.at().midpoint(other.at()).distance(centre) < size.max_element() / 500.0)
    };
    let stretch =
        if sites.iter().all(|site| has_twin(site) && site.orbit.is_none()) { MAX_STRETCH } else { 1.0 };
    let room = FIELD.size() / size;
    let scale = vec2(room.x.min(room.y * stretch), room.min_element());
    move |at| FIELD.centre() + (at - centre) * scale
}

/// Pushes all close pairs apart at once, which keeps a symmetric map so. Returns whether that was enough.
fn nudge_apart(planets: &mut [Circle]) -> bool {
    // Rounding to whole units may take this much back.
    const SLACK: f32 = 1.5;
    for _ in 0..NUDGES {
        let mut pushes = vec![Vec2::ZERO; planets.len()];
        let mut crowded = false;
        for (place, planet) in planets.iter().enumerate() {
            for (other_place, other) in planets[..place].iter().enumerate() {
                let overlap = GAP + SLACK + planet.radius - other.altitude_of(planet.at);
                if overlap > 0.0 {
                    let push = (planet.at - other.at).normalize_or(Vec2::X) * (overlap * 0.4 + 0.2);
                    pushes[place] += push;
                    pushes[other_place] -= push;
                    crowded = true;
                }
            }
        }
        if !crowded {
            return true;
        }
        for (planet, push) in planets.iter_mut().zip(pushes) {
            planet.at = (planet.at + push).clamp(FIELD.min, FIELD.max);
        }
    }
    false
}

/// The last resort, which has room for any map: each planet shrinks and takes the nearest free cell.
fn snap_to_grid(planets: &mut [Circle]) {
    const STEP: f32 = 36.0;
    let [columns, rows] = (FIELD.size() / STEP).to_array().map(|steps| steps as u32 + 1);
    let cell = |place: u32| FIELD.min + vec2((place % columns) as f32, (place / columns) as f32) * STEP;
    let mut free: Vec<Vec2> = (0..columns * rows).map(cell).collect();
    for planet in planets {
        free.sort_by(|a, b| b.distance(planet.at).total_cmp(&a.distance(planet.at)));
        *planet = Circle { at: free.pop().unwrap_or(planet.at), radius: RADII[0] };
    }
}
