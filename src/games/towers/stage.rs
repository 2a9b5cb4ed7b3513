//! What `assets/towers/stage.json` holds: the towers for sale, the mobs, and how many come in each round.

use super::appearance::{Icon, Label, Turret};
use super::choices::Slot;
use super::components::{Attack, Pace, Pack, Price, Range, Rate};
use coinop::ecs::{Animation, Damage, Health, Kind, Kinds, Lifetime, Weapon};
use coinop::sim::{List, Real, Whole};
use serde::{Deserialize, Serialize};

const MOST_MOBS: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    /// What each seat's entity is.
    pub cursor: Kind,
    /// The menu, from the top.
    pub towers: [Kind; Slot::ALL.len()],
    pub mobs: List<Kind, 1, MOST_MOBS>,
    pub rounds: List<Wave, 1, 99>,
}

/// One round's mobs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wave {
    /// A factor on their health.
    pub toughness: Real<1, 1000>,
    /// How many of each of the stage's mobs. It may stop short of the last.
    pub mobs: List<Whole<0, 200>, 0, MOST_MOBS>,
}

impl Stage {
    pub fn tower(&self, slot: Slot) -> Kind {
        self.towers[slot as usize]
    }

    /// A tower's place in the menu.
    pub fn tower_number(&self, kind: Kind) -> u32 {
        place_in(&self.towers, kind)
    }

    /// A mob's place in the list.
    pub fn mob_number(&self, kind: Kind) -> u32 {
        place_in(&self.mobs, kind)
    }

    pub fn last_round(&self) -> u32 {
        self.rounds.len() as u32
    }

    /// Each mob, and how many of it round `number` has. Those after the last round repeat it.
    pub fn mobs_of(&self, number: u32) -> impl Iterator<Item = (Kind, u32)> {
        let wave = &self.rounds[number.clamp(1, self.last_round()) as usize - 1];
        self.mobs.iter().zip(wave.mobs.iter()).map(|(&kind, &Whole(count))| (kind, count))
    }

    /// The first round that a mob comes in.
    pub fn debut(&self, kind: Kind) -> Option<u32> {
        (1..=self.last_round())
            .find(|&number| self.mobs_of(number).any(|(mob, count)| mob == kind && count > 0))
    }

    pub fn check(&self, kinds: &Kinds) -> Result<(), String> {
        // Lifetimes run down only during a retreat, which saves every other tick a query.
        if let Some(kind) = kinds.all().find(|&kind| kinds.get::<Lifetime>(kind).is_some()) {
            return Err(format!("the kind {:?} can't have a \"lifetime\" in this game", kinds.name(kind)));
        }
        self.towers.iter().try_for_each(|&kind| check_tower(kinds, kind))?;
        for (place, &kind) in self.mobs.iter().enumerate() {
            check_mob(kinds, kind)?;
            if self.mobs[..place].contains(&kind) {
                return Err(format!("the stage lists the mob {:?} twice", kinds.name(kind)));
            }
        }
        if let Some(place) = self.rounds.iter().position(|wave| wave.mobs.len() > self.mobs.len()) {
            return Err(format!("round {} counts more kinds of mob than the stage lists", place + 1));
        }
        Ok(())
    }
}

fn place_in(list: &[Kind], kind: Kind) -> u32 {
    list.iter().take_while(|&&listed| listed != kind).count() as u32
}

fn check_tower(kinds: &Kinds, kind: Kind) -> Result<(), String> {
    kinds.require::<Price>(kind)?;
    kinds.require::<Range>(kind)?;
    kinds.require::<Rate>(kind)?;
    kinds.require::<Label>(kind)?;
    kinds.require::<Icon>(kind)?;
    kinds.require::<Turret>(kind)?;
    let weapon = kinds.require::<Weapon>(kind)?;
    kinds.require::<Damage>(weapon.shot)?;
    Ok(())
}

fn check_mob(kinds: &Kinds, kind: Kind) -> Result<(), String> {
    kinds.require::<Health>(kind)?;
    kinds.require::<Pace>(kind)?;
    kinds.require::<Pack>(kind)?;
    kinds.require::<Attack>(kind)?;
    kinds.require::<Label>(kind)?;
    kinds.require::<Animation>(kind)?;
    Ok(())
}
