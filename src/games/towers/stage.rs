//! The towers for sale, the mobs, and who comes in each round. Classic's is `assets/towers/stage.json`.

use super::appearance::{Icon, Label, Turret};
use super::choices::Slot;
use super::components::{
    Attack, Boss, Branches, Move, Pace, Pack, Price, Rally, Range, Rate, Split, Tactics,
};
use super::map::{Group, Map};
use coinop::ecs::{Animation, Damage, Health, Kind, Kinds, Lifetime, Weapon};
use coinop::sim::{List, Real, Whole};
use serde::{Deserialize, Serialize};

pub const MOST_MOBS: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stage {
    /// What each seat's entity is.
    pub cursor: Kind,
    /// The menu, from the top.
    pub towers: List<Kind, 1, { Slot::ALL.len() }>,
    pub mobs: List<Kind, 1, MOST_MOBS>,
    pub rounds: List<Wave, 1, 99>,
}

/// One round's mobs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wave {
    /// A factor on their health.
    pub toughness: Real<1, 1000>,
    /// How many of each of the stage's mobs are spread over the round. It may stop short of the last.
    pub mobs: List<Whole<0, 200>, 0, MOST_MOBS>,
    /// Those whose times a map gives.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    groups: Option<List<(Kind, Group), 1, 16>>,
}

impl Wave {
    pub fn groups(&self) -> &[(Kind, Group)] {
        self.groups.as_deref().unwrap_or_default()
    }
}

impl Stage {
    /// Refuses one that Classic's menu has no room for.
    pub fn classic(stage: Self) -> Result<Self, String> {
        match stage.towers.len() {
            count if count == Slot::CLASSIC.len() => Ok(stage),
            count => Err(format!("the stage lists {count} towers, and Classic's menu has 4")),
        }
    }

    pub fn tower(&self, slot: Slot) -> Option<Kind> {
        self.towers.get(slot as usize).copied()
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

    /// The mobs of round `number`. After the last round, the last `reprise` of them come again and again.
    pub fn wave(&self, number: u32, reprise: u32) -> &Wave {
        let (last, reprise) = (self.last_round(), reprise.clamp(1, self.last_round()));
        let number = if number > last { last - reprise + 1 + (number - last - 1) % reprise } else { number };
        &self.rounds[number.max(1) as usize - 1]
    }

    /// The first round that a mob comes in.
    pub fn debut(&self, kind: Kind) -> Option<u32> {
        let has_it = |wave: &Wave| {
            wave.mobs.get(self.mob_number(kind) as usize).is_some_and(|count| count.0 > 0)
                || wave.groups().iter().any(|(mob, _)| *mob == kind)
        };
        self.rounds.iter().position(has_it).map(|place| place as u32 + 1)
    }

    /// Takes the map's rounds in place of its own, if the map has any.
    pub fn use_rounds_of(&mut self, map: &Map, kinds: &Kinds) -> Result<(), String> {
        let Some(lineups) = &map.rounds else { return Ok(()) };
        let mut rounds = Vec::new();
        for (number, lineup) in (1..).zip(lineups.iter()) {
            let named = |group: &Group| self.mob_called(&group.mob, kinds).map(|kind| (kind, group.clone()));
            let groups: Result<Vec<_>, _> = lineup.groups.iter().map(named).collect();
            rounds.push(Wave {
                toughness: lineup.toughness.unwrap_or(self.wave(number, 1).toughness),
                mobs: Vec::new().try_into()?,
                groups: Some(groups.map_err(|cause| format!("round {number}: {cause}"))?.try_into()?),
            });
        }
        self.rounds = rounds.try_into()?;
        Ok(())
    }

    /// By its kind's name or its title, in the singular or the plural.
    fn mob_called(&self, name: &str, kinds: &Kinds) -> Result<Kind, String> {
        let title = |kind| kinds.get::<Label>(kind).map_or(String::new(), |label| label.title.to_lowercase());
        let is_it = |word: &str| word == name || Some(word) == name.strip_suffix('s');
        self.mobs.iter().copied().find(|&kind| is_it(kinds.name(kind)) || is_it(&title(kind))).ok_or_else(
            || {
                let mut titles: Vec<_> = self.mobs.iter().map(|&kind| title(kind)).collect();
                titles.dedup();
                format!("there is no monster called {name:?} in this mode, which has {}", titles.join(", "))
            },
        )
    }

    pub fn check(&self, kinds: &Kinds) -> Result<(), String> {
        // Lifetimes run down only during a retreat, which saves every other tick a query.
        if let Some(kind) = kinds.all().find(|&kind| kinds.get::<Lifetime>(kind).is_some()) {
            return Err(format!("the kind {:?} can't have a \"lifetime\" in this game", kinds.name(kind)));
        }
        let branches = kinds.all().filter_map(|kind| kinds.get(kind)).flat_map(|&Branches(both)| both);
        self.towers.iter().copied().chain(branches).try_for_each(|kind| check_tower(kinds, kind))?;
        for (place, &kind) in self.mobs.iter().enumerate() {
            check_mob(kinds, kind)?;
            if self.mobs[..place].contains(&kind) {
                return Err(format!("the stage lists the monster {:?} twice", kinds.name(kind)));
            }
        }
        let timed = self.rounds.iter().flat_map(Wave::groups).map(|(kind, _)| *kind);
        let mut wanted = self.mobs.iter().flat_map(|&kind| offspring(kinds, kind)).chain(timed);
        if let Some(stray) = wanted.find(|kind| !self.mobs.contains(kind)) {
            return Err(format!("the kind {:?} is not one of the stage's monsters", kinds.name(stray)));
        }
        if let Some(place) = self.rounds.iter().position(|wave| wave.mobs.len() > self.mobs.len()) {
            return Err(format!("round {} counts more kinds of monster than the stage lists", place + 1));
        }
        Ok(())
    }
}

fn place_in(list: &[Kind], kind: Kind) -> u32 {
    list.iter().take_while(|&&listed| listed != kind).count() as u32
}

/// The mobs that one can bring onto the road.
fn offspring(kinds: &Kinds, kind: Kind) -> impl Iterator<Item = Kind> {
    let moves = kinds.get::<Tactics>(kind).into_iter().flat_map(|tactics| tactics.moves.iter());
    moves
        .filter_map(|each| if let Move::Summon { kind, .. } = each { Some(*kind) } else { None })
        .chain(kinds.get::<Split>(kind).map(|split| split.into))
        .chain(kinds.get::<Boss>(kind).and_then(|boss| boss.into))
}

fn check_tower(kinds: &Kinds, kind: Kind) -> Result<(), String> {
    kinds.require::<Price>(kind)?;
    kinds.require::<Range>(kind)?;
    kinds.require::<Label>(kind)?;
    kinds.require::<Icon>(kind)?;
    kinds.require::<Turret>(kind)?;
    if kinds.get::<Rally>(kind).is_none() || kinds.get::<Weapon>(kind).is_some() {
        kinds.require::<Rate>(kind)?;
        kinds.require::<Damage>(kinds.require::<Weapon>(kind)?.shot)?;
    }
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
