//! A boss walks, gives warning of a move, makes it, and then stands a while with its weak point bared.

use super::components::{
    Condition, MOST_MARKS, Mob, Move, Rally, Spell, Step, Tactics, Tower, Turn, Way, World,
};
use super::cues::{Cue, Deed};
use super::grid::Tile;
use super::level::Level;
use super::map::Map;
use super::mobs::{self, Entrance};
use super::support;
use coinop::Vec2;
use coinop::ecs::hecs::{With, Without};
use coinop::ecs::{Id, OnPath};
use coinop::sim::{Body, Tick, ticks};

pub const WARNING: Tick = ticks(1.5);
const SPENT: Tick = ticks(2.5);

pub fn follow(world: &mut World, level: &Level, map: &Map, now: Tick, cues: &mut Vec<Cue>) {
    let is_due = |turn: Option<&Turn>| turn.is_none_or(|turn| now >= turn.ends);
    for boss in world.select::<With<Option<&Turn>, (&Tactics, &Mob)>>(is_due) {
        Mover { world, boss, level, map, now, cues }.advance();
    }
}

struct Mover<'a> {
    world: &'a mut World,
    boss: Id,
    level: &'a Level,
    map: &'a Map,
    now: Tick,
    cues: &'a mut Vec<Cue>,
}

impl Mover<'_> {
    fn advance(&mut self) -> Option<()> {
        let (tactics, &Body { at, .. }, turn, &condition) =
            self.world.get_mut::<(&Tactics, &Body, Option<&Turn>, &Condition)>(self.boss)?;
        let (rest, now) = (tactics.rest.ticks(), self.now);
        let after = |length: Tick| now.saturating_add(length);
        let walking = |made| Turn { made, step: Step::Walking, ends: after(rest), marks: [None; _] };
        let (turn, condition) = match turn.map(|turn| (*turn, tactics.next(turn))) {
            None => (walking(0), condition),
            Some((turn @ Turn { step: Step::Walking, .. }, next)) => {
                self.cues.push(Cue::Did(Deed::Warned, at));
                let turn =
                    Turn { step: Step::Warning, ends: after(WARNING), marks: self.marks(next), ..turn };
                (turn, Condition { held: turn.ends, ..condition })
            }
            Some((turn @ Turn { step: Step::Warning, .. }, next)) => {
                let hurried = self.make(next, &turn, at);
                let buried = if matches!(next, Move::Dive { .. }) { hurried.ends } else { 0 };
                (
                    Turn { step: Step::Moving, ends: hurried.ends, ..turn },
                    Condition { hurried, buried, ..condition },
                )
            }
            Some((turn @ Turn { step: Step::Moving, .. }, _)) => {
                self.cues.push(Cue::Did(Deed::Bared, at));
                let ends = after(SPENT);
                (Turn { step: Step::Spent, ends, ..turn }, Condition { held: ends, bared: ends, ..condition })
            }
            Some((turn, _)) => (walking(turn.made.wrapping_add(1)), condition),
        };
        self.world.insert(self.boss, (turn, condition));
        Some(())
    }

    /// The towers that a move is aimed at. Of equals, the oldest comes first.
    fn marks(&mut self, next: Move) -> [Option<Tile>; MOST_MARKS] {
        let (count, merit): (u32, fn(&Tower) -> u32) = match next {
            Move::Breath { .. } => (1, |tower| tower.dealt),
            Move::Meteors { count, .. } => (count.0, |tower| tower.spent),
            _ => return [None; _],
        };
        let mut marks = [None; _];
        for place in 0..count as usize {
            let towers = self.world.query_mut::<Without<(&Id, &Tower), &Rally>>().into_iter();
            let unmarked = towers.filter(|(_, tower)| !marks.contains(&Some(tower.tile)));
            marks[place] =
                unmarked.max_by_key(|&(&Id(id), tower)| (merit(tower), !id)).map(|(_, tower)| tower.tile);
        }
        marks
    }

    /// Returns the boss's pace while the move lasts.
    fn make(&mut self, next: Move, turn: &Turn, at: Vec2) -> Spell {
        let (now, mut cry) = (self.now, |act, at| self.cues.push(Cue::Did(act, at)));
        let marks = turn.marks.iter().flatten().map(|tile| tile.centre());
        match next {
            Move::Charge { pace, time } | Move::Dive { pace, time } => {
                let dives = matches!(next, Move::Dive { .. });
                cry(if dives { Deed::Dived } else { Deed::Charged }, at);
                if dives {
                    change_lane(self.world, self.boss, self.map);
                }
                return Spell { factor: pace.0, ends: now.saturating_add(ticks(time.0)) };
            }
            Move::Stomp { radius, time } => {
                support::daze(self.world, at, radius.0, now.saturating_add(time.ticks()), false);
                cry(Deed::Stomped, at);
            }
            Move::Breath { radius, time } => marks.for_each(|mark| {
                support::daze(self.world, mark, radius.0, now.saturating_add(time.ticks()), true);
                cry(Deed::Froze, mark);
            }),
            Move::Meteors { time, .. } => marks.for_each(|mark| {
                support::daze(self.world, mark, 0.0, now.saturating_add(time.ticks()), false);
                cry(Deed::Smote, mark);
            }),
            Move::Summon { kind, count } => {
                if let Some(entrance) = Entrance::beside(self.world, self.boss, self.map) {
                    mobs::spawn_file(self.world, kind, count.0, entrance, self.level, self.map);
                }
                cry(Deed::Summoned, at);
            }
            Move::Ward(shield) => {
                self.world.insert(self.boss, (shield,));
                cry(Deed::Warded, at);
            }
        }
        Spell { factor: 1.0, ends: now }
    }
}

/// It keeps its distance from the gate.
fn change_lane(world: &mut World, boss: Id, map: &Map) {
    let Some((way, place, body)) = world.get_mut::<(&mut Way, &mut OnPath, &mut Body)>(boss) else { return };
    let left = way.path(map).length() - place.distance;
    way.lane = way.lane.wrapping_add(1) % map.lanes().count() as u8;
    place.distance = (way.path(map).length() - left).max(0.0);
    body.teleport(way.path(map).at(place.distance) + place.offset);
}
