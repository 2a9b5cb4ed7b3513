//! What comes after the course, each phase, the boss and the stage, and what each pays.

use super::super::components::{Armour, Inbound, Ship, Target, World};
use super::super::cues::Cue;
use super::components::WeakPoint;
use super::context::Shared;
use super::course::Course;
use super::director::{Act, Director};
use super::fight::{Fight, MIDDLE};
use super::loadout::Loadout;
use super::terrain::Terrain;
use super::{flight, harm, hits};
use coinop::ecs::Health;
use coinop::ecs::boss::{self, Limb};
use coinop::sim::{Body, Tick, seconds, ticks};
use coinop::{CANVAS, vec2};

pub const ALARM_TICKS: Tick = ticks(3.0);
pub const WRECK_TICKS: Tick = ticks(3.5);
pub const CLEARED_TICKS: Tick = ticks(3.0);

impl Director {
    /// Starts the next act, if this one is over.
    pub(super) fn go_on(&mut self, shared: &mut Shared, cues: &mut Vec<Cue>) {
        let (now, age) = (shared.now, shared.now.saturating_sub(self.since));
        self.act = match self.act {
            _ if shared.tally.defeat.is_some() => return,
            Act::Course if !self.course.is_run(self.script()) => return,
            Act::Course if self.script().boss.is_none() => self.clear_stage(shared, cues),
            Act::Course => {
                harm::mend(shared.world, now, Health::is_dead);
                cues.push(Cue::Heard("klaxon", CANVAS / 2.0));
                Act::Alarm
            }
            Act::Alarm if age >= ALARM_TICKS => {
                let strength =
                    shared.world.count::<Ship>() as f32 * self.itinerary.level(self.rules.boss_health).0;
                self.fight =
                    self.script().boss.as_ref().map(|boss| Fight::begin(shared.world, boss, strength, now));
                Act::Boss
            }
            Act::Boss if self.fight.as_ref().is_none_or(|fight| fight.health.left == 0) => {
                if self.end_phase(shared, cues) {
                    return;
                }
                Act::Wreck
            }
            Act::Wreck if age < WRECK_TICKS => {
                return cues
                    .extend(boss::rumble(shared.world, shared.random, age, WRECK_TICKS).map(Cue::HullBurst));
            }
            Act::Wreck => {
                for (body, _, weak_point) in shared.world.query_mut::<(&Body, &Limb, Option<&WeakPoint>)>() {
                    cues.push(if weak_point.is_some() {
                        Cue::BossBurst(body.at)
                    } else {
                        Cue::HullBurst(body.at)
                    });
                }
                shared.world.clear::<Limb>();
                self.clear_stage(shared, cues)
            }
            Act::Cleared if age >= CLEARED_TICKS => {
                shared.tally.pods = 0;
                self.leave_stage(shared.world, now)
            }
            _ => return,
        };
        self.since = now;
    }

    /// Returns whether the boss has another. Each one that falls drops a capsule for each ship.
    fn end_phase(&mut self, Shared { world, tally, now, .. }: &mut Shared, cues: &mut Vec<Cue>) -> bool {
        let script = &self.itinerary.stage().script;
        let (Some(fight), Some(boss)) = (&mut self.fight, &script.boss) else { return false };
        cues.extend(
            world.query_mut::<(&Body, &Limb)>().into_iter().take(8).map(|(body, _)| Cue::HullBurst(body.at)),
        );
        cues.push(Cue::PhaseCleared(CANVAS / 2.0));
        sweep_away(world, cues);
        if let Some(next) = boss.phases.get(fight.health.phase + 1) {
            fight.health.begin_next_phase(*now);
            fight.take_shape(world, next, *now);
            let ships = world.count::<Ship>();
            hits::drop_capsules(world, script.capsule, vec2(CANVAS.x / 2.0, MIDDLE), ships);
            return true;
        }
        fight.founder(world);
        let haste = (self.rules.bonus.boss_par.0 - seconds(now.saturating_sub(self.since))).max(0.0);
        self.bonus = boss.points.0 + haste as u32 * self.rules.bonus.a_second.0;
        tally.add(self.bonus);
        cues.push(Cue::BossBeaten(self.bonus));
        false
    }

    fn clear_stage(&mut self, Shared { world, tally, .. }: &mut Shared, cues: &mut Vec<Cue>) -> Act {
        sweep_away(world, cues);
        let bonus = self.rules.bonus;
        let worth = |(hull, ship): (&Health, &Ship)| {
            hull.left.saturating_mul(bonus.a_hull.0).saturating_add(ship.nukes.saturating_mul(bonus.a_nuke.0))
        };
        self.bonus =
            world.query_mut::<(&Health, &Ship)>().into_iter().map(worth).fold(0, u32::saturating_add);
        tally.add(self.bonus);
        self.fight = None;
        cues.push(Cue::Heard("clear", CANVAS / 2.0));
        Act::Cleared
    }

    /// In a Full run, each stage mends one hit, and makes up what a ship lacks of its kit.
    fn leave_stage(&mut self, world: &mut World, now: Tick) -> Act {
        if !self.itinerary.advance() {
            return Act::Won;
        }
        let script = &self.itinerary.stage().script;
        self.course = Course::starting(0, false, now);
        self.terrain = Terrain::open(script.sections[0].speed.0);
        world.clear::<Armour>();
        harm::mend(world, now, |_| true);
        world.query_mut::<&mut Loadout>().into_iter().for_each(|loadout| loadout.top_up(script.kit.iter()));
        Act::Course
    }
}

/// Takes every threat off the field.
fn sweep_away(world: &mut World, cues: &mut Vec<Cue>) {
    hits::clear_fire(world);
    world.clear::<Inbound>();
    for target in world.select::<&Target>(|_| true) {
        flight::crash(world, target, cues);
    }
}
