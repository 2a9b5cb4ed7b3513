//! The power meter: capsules move it on, and a key spends it.

use super::super::components::{Ship, World};
use super::super::cues::Cue;
use super::super::info::{AUTO_SPEND, POWER_UP};
use super::super::ship::Ships;
use super::components::Capsule;
use super::context::Field;
use super::loadout::{Loadout, Power};
use super::terrain::Terrain;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat, move_towards};
use coinop::{Input, vec2};

/// A capsule this near flies to the ship, since the hit box is too small to catch it with.
const MAGNET_REACH: f32 = 46.0;
const CATCH_REACH: f32 = 16.0;

pub fn spend(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) {
    for (seat, input) in
        Seat::each(inputs).filter(|(_, input)| input.pressed(POWER_UP) || input.held(AUTO_SPEND))
    {
        let parts = world.get_mut::<(&Body, &Health, &mut Loadout)>(Id::of_seat(seat));
        let Some((body, _, loadout)) = parts.filter(|(_, hull, _)| !hull.is_dead()) else { continue };
        match loadout.lit {
            _ if !input.pressed(POWER_UP) && !loadout.is_worth_spending() => {}
            None => cues.push(Cue::Refused(seat, "Catch a capsule first", body.at)),
            Some(power) if !loadout.has_room_for(power) => {
                cues.push(Cue::Refused(seat, "That one is full", body.at))
            }
            Some(power) => {
                loadout.gain(power);
                loadout.lit = None;
                cues.push(Cue::PoweredUp(power.name(), body.at));
            }
        }
    }
}

/// Capsules drift slower than a fast corridor goes by, so they keep clear of its walls.
pub fn drift(world: &mut World, terrain: &Terrain, ships: &Ships) {
    for body in world.query_mut::<With<&mut Body, &Capsule>>() {
        let to_ship = ships.nearest(body.at) - body.at;
        body.velocity = if to_ship.length() < MAGNET_REACH {
            to_ship.normalize_or_zero() * 260.0
        } else {
            let climb = terrain.open_height(body.at, 18.0) - body.at.y;
            vec2(-terrain.speed.clamp(50.0, 70.0), move_towards(0.0, climb * 8.0, 160.0))
        };
    }
}

impl Field<'_> {
    /// One more capsule than the meter has room for pays points, and it starts again.
    pub fn catch_capsules(&mut self) {
        for capsule in self.world.select::<&Capsule>(|_| true) {
            let Some(Body { at, .. }) = self.world.get(capsule) else { continue };
            let ships =
                self.world.query_mut::<With<(&Body, &Health, &Seat, &mut Loadout), &Ship>>().into_iter();
            let catcher = ships
                .filter(|(body, hull, ..)| !hull.is_dead() && body.at.distance(at) < CATCH_REACH)
                .min_by_key(|(body, ..)| body.at.distance(at).to_bits());
            let Some((_, _, &seat, loadout)) = catcher else { continue };
            let place = loadout.lit.map_or(0, |lit| lit as usize + 1);
            loadout.lit = Some(Power::ALL[place % Power::ALL.len()]);
            let points = if place == Power::ALL.len() { self.rules.bonus.full_meter.0 } else { 0 };
            self.tally.credit(seat, points);
            self.cues.push(Cue::Caught { at, place: place as u32, points });
            self.world.despawn(capsule);
        }
    }
}
