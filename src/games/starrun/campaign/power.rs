//! The power meter: capsules move it on, and a key spends it.

use super::super::components::{Ship, World};
use super::super::cues::Cue;
use super::super::info::{AUTO_SPEND, POWER_UP};
use super::super::ship::Ships;
use super::components::Capsule;
use super::director::Field;
use super::terrain::Terrain;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat, move_towards};
use coinop::{Checksum, Input, vec2};
use serde::{Deserialize, Serialize};

pub const SHIELD_HITS: u32 = 2;
/// A capsule this near flies to the ship, since the hit box is too small to catch it with.
const MAGNET_REACH: f32 = 46.0;
const CATCH_REACH: f32 = 16.0;

/// In the meter's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    Speed,
    Missile,
    Double,
    Laser,
    Drone,
    Shield,
}

impl Power {
    pub const ALL: [Self; 6] =
        [Self::Speed, Self::Missile, Self::Double, Self::Laser, Self::Drone, Self::Shield];

    pub fn name(self) -> &'static str {
        ["Speed", "Missile", "Double", "Laser", "Drone", "Shield"][self as usize]
    }

    pub fn loss(self) -> &'static str {
        ["Speed lost", "Missile lost", "Double lost", "Laser lost", "Drone lost", "Shield lost"]
            [self as usize]
    }

    pub fn top_level(self) -> u32 {
        [3, 2, 1, 1, 2, 1][self as usize]
    }
}

/// What automatic spending saves up for, in order, and the level that it wants of each.
const WISHES: [(Power, u32); 9] = [
    (Power::Speed, 1),
    (Power::Missile, 1),
    (Power::Drone, 1),
    (Power::Laser, 1),
    (Power::Double, 1),
    (Power::Shield, 1),
    (Power::Missile, 2),
    (Power::Drone, 2),
    (Power::Speed, 2),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Loadout {
    /// What the meter would buy.
    pub lit: Option<Power>,
    /// From the oldest. The shield isn't among them.
    steps: Vec<Power>,
    /// How many more hits it takes.
    pub shield: u32,
}

impl Loadout {
    pub fn level(&self, power: Power) -> u32 {
        match power {
            Power::Shield => self.shield.min(1),
            _ => self.steps.iter().filter(|step| **step == power).count() as u32,
        }
    }

    pub fn has_room_for(&self, power: Power) -> bool {
        self.level(power) < power.top_level()
    }

    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    fn gain(&mut self, power: Power) {
        match power {
            Power::Shield => self.shield = SHIELD_HITS,
            _ if self.has_room_for(power) => self.steps.push(power),
            _ => {}
        }
    }

    /// Adds what it lacks of `kit`.
    pub fn top_up<'a>(&mut self, kit: impl IntoIterator<Item = &'a Power>) {
        let mut listed = [0; Power::ALL.len()];
        for &power in kit {
            listed[power as usize] += 1;
            if self.level(power) < listed[power as usize] {
                self.gain(power);
            }
        }
    }

    pub fn lose_newest(&mut self) -> Option<Power> {
        self.steps.pop()
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.shield);
        self.steps.iter().chain(&self.lit).for_each(|power| _ = sum.whole(*power as u8));
    }

    /// Whether automatic spending would buy what is lit: its next wish, or whatever is past that.
    pub fn is_worth_spending(&self) -> bool {
        let wish = WISHES.iter().find(|(power, level)| self.level(*power) < *level);
        self.lit.zip(wish).is_some_and(|(lit, (wish, _))| lit >= *wish && self.has_room_for(lit))
    }
}

pub fn spend(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) {
    for (seat, input) in
        Seat::each(inputs).filter(|(_, input)| input.pressed(POWER_UP) || input.held(AUTO_SPEND))
    {
        let parts = world.get_mut::<(&Body, &Health, &mut Loadout)>(Id::of_seat(seat));
        let Some((body, _, loadout)) = parts.filter(|(_, hull, _)| !hull.is_dead()) else { continue };
        match loadout.lit {
            _ if !input.pressed(POWER_UP) && !loadout.is_worth_spending() => {}
            None => cues.push(Cue::Refused("Catch a capsule first", body.at)),
            Some(power) if !loadout.has_room_for(power) => {
                cues.push(Cue::Refused("That one is full", body.at))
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
            let mut ships = self.world.query_mut::<With<(&Body, &Health, &mut Loadout), &Ship>>().into_iter();
            let catcher = ships.find(|(body, hull, _)| !hull.is_dead() && body.at.distance(at) < CATCH_REACH);
            let Some((.., loadout)) = catcher else { continue };
            let place = loadout.lit.map_or(0, |lit| lit as usize + 1);
            loadout.lit = Some(Power::ALL[place % Power::ALL.len()]);
            let points = if place == Power::ALL.len() { self.rules.bonus.full_meter.0 } else { 0 };
            self.tally.add(points);
            self.cues.push(Cue::Caught { at, place: place as u32, points });
            self.world.despawn(capsule);
        }
    }
}
