//! The powers, and which of them a ship has.

use coinop::Checksum;
use serde::{Deserialize, Serialize};

pub const SHIELD_HITS: u32 = 2;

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

    pub fn gain(&mut self, power: Power) {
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
