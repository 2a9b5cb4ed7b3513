//! What comes after each wave, phase, boss and stage, and what each pays.

use super::super::components::{Bomb, Cannon, Invader, Piece, Saucer, World};
use super::super::cues::Cue;
use super::super::tally::Tally;
use super::super::tuning::Level;
use super::super::{cannon, saucer};
use super::components::{Beam, Limb, Patch, Stray, Warning, WeakPoint};
use super::context::Shared;
use super::director::{Act, Director};
use super::fight::Fight;
use super::formation::Formation;
use super::script::Script;
use super::{arms, ramparts};
use coinop::ecs::Health;
use coinop::ecs::boss::{self, Routine};
use coinop::sim::{Body, Seconds, Tick, seconds, ticks};
use coinop::{CANVAS, vec2};

pub const OPENING_TICKS: Tick = ticks(2.5);
pub const ALARM_TICKS: Tick = ticks(2.5);
pub const WRECK_TICKS: Tick = ticks(3.5);
pub const CLEARED_TICKS: Tick = ticks(3.0);
const MOST_LIVES: u32 = 9;

impl Director {
    /// Starts the next act, if this one is over.
    pub(super) fn go_on(&mut self, shared: &mut Shared, script: &Script, now: Tick, cues: &mut Vec<Cue>) {
        let age = now - self.since;
        let next = match self.act {
            _ if shared.tally.defeat.is_some() => return,
            Act::Opening if age >= OPENING_TICKS => self.call_wave(shared, script, now, cues),
            Act::Wave if shared.world.count::<Invader>() == 0 => {
                let bonus = self.skill_bonus(self.rules.bonus.wave_par, now);
                self.pay(shared.tally, bonus);
                cannon::revive(shared.world, shared.tally, shared.tuning, now, cues);
                cues.push(Cue::WaveCleared);
                Act::Break
            }
            Act::Break if age >= shared.tuning.wave_break.ticks() => {
                self.wave += 1;
                self.call_wave(shared, script, now, cues)
            }
            Act::Alarm if age >= ALARM_TICKS => {
                let strength = shared.world.count::<Cannon>() as f32 * self.level(self.rules.boss_health);
                self.fight = script.boss.as_ref().map(|boss| Fight::begin(shared.world, boss, strength, now));
                self.routine = Routine::default();
                Act::Boss
            }
            Act::Boss if self.fight.as_ref().is_none_or(|fight| fight.health.left == 0) => {
                let Some(next) = self.end_phase(shared, script, now, cues) else { return };
                next
            }
            Act::Wreck if age < WRECK_TICKS => {
                return cues
                    .extend(boss::rumble(shared.world, shared.random, age, WRECK_TICKS).map(Cue::Rumbled));
            }
            Act::Wreck => {
                burst(shared.world, cues);
                self.clear_stage(shared, cues)
            }
            Act::Cleared if age >= CLEARED_TICKS => self.leave_stage(shared, now),
            _ => return,
        };
        self.act = next;
        self.since = now;
    }

    fn skill_bonus(&mut self, Seconds(par): Seconds, now: Tick) -> u32 {
        self.accuracy = self.ledger.take_accuracy();
        let haste = (par - seconds(now - self.since)).max(0.0) * self.rules.bonus.a_second.0 as f32;
        (haste + self.accuracy * self.accuracy * self.rules.bonus.aim.0 as f32) as u32
    }

    fn pay(&mut self, tally: &mut Tally, bonus: u32) {
        self.bonus = bonus / 10 * 10;
        tally.add(self.bonus);
    }

    fn call_wave(&mut self, shared: &mut Shared, script: &Script, now: Tick, cues: &mut Vec<Cue>) -> Act {
        let Shared { world, rack, random, tuning, next_saucer, .. } = shared;
        let Some(wave) = script.waves.get(self.wave) else {
            cues.extend(script.boss.is_some().then_some(Cue::Alarm));
            return if script.boss.is_some() { Act::Alarm } else { self.clear_stage(shared, cues) };
        };
        self.formation = Formation::call(world, script, wave, random, now);
        let level = self.itinerary.level([tuning.easy, tuning.medium, tuning.hard]);
        let bomb_gap = Seconds::clamped(level.bomb_gap.0 / self.stage_pace().max(0.1));
        rack.level = Level { bomb_gap, ..level };
        rack.wave = self.wave as u32 + 1;
        rack.strength = (world.count::<Invader>() as u32).max(2);
        rack.march.next_bomb = self.formation.formed;
        if self.wave == 0 {
            **next_saucer = saucer::schedule(random, tuning, now);
        }
        cues.push(Cue::Heard("enter", CANVAS / 2.0));
        cues.extend(wave.introduces.is_some().then_some(Cue::Heard("introduce", CANVAS / 2.0)));
        Act::Wave
    }

    /// `None` if the boss has another.
    fn end_phase(
        &mut self,
        shared: &mut Shared,
        script: &Script,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) -> Option<Act> {
        let (Some(fight), Some(boss)) = (&mut self.fight, &script.boss) else { return Some(Act::Wreck) };
        let world = &mut *shared.world;
        cues.extend(world.query_mut::<(&Body, &Limb)>().into_iter().map(|(body, _)| Cue::Rumbled(body.at)));
        cues.push(Cue::PhaseEnded);
        sweep_away(world, cues);
        cannon::revive(world, shared.tally, shared.tuning, now, cues);
        if let Some(next) = boss.phases.get(fight.health.phase + 1) {
            fight.enter(world, next, now);
            next.gift.into_iter().for_each(|gift| arms::drop_gift(world, gift, vec2(CANVAS.x / 2.0, 150.0)));
            self.routine = Routine::starting(now);
            return None;
        }
        fight.founder(world);
        let bonus = self.skill_bonus(self.rules.bonus.boss_par, now);
        self.pay(shared.tally, boss.points.0 + bonus);
        Some(Act::Wreck)
    }

    fn clear_stage(&mut self, shared: &mut Shared, cues: &mut Vec<Cue>) -> Act {
        sweep_away(shared.world, cues);
        let lives: u32 =
            shared.world.query_mut::<(&Health, &Cannon)>().into_iter().map(|(lives, _)| lives.left).sum();
        self.pay(
            shared.tally,
            lives * self.rules.bonus.a_life.0
                + shared.world.count::<Piece>() as u32 * self.rules.bonus.a_piece.0,
        );
        self.fight = None;
        cues.push(Cue::StageCleared);
        Act::Cleared
    }

    /// In a Full run, each stage brings new bunkers and one more life.
    fn leave_stage(&mut self, shared: &mut Shared, now: Tick) -> Act {
        if !self.itinerary.advance() {
            return Act::Won;
        }
        self.wave = 0;
        shared.world.clear::<Piece>();
        ramparts::repair(shared.world, self.script(), u32::MAX, now, &mut Vec::new());
        for (lives, _) in shared.world.query_mut::<(&mut Health, &Cannon)>() {
            lives.left = MOST_LIVES.min(lives.left + 1);
        }
        Act::Opening
    }
}

/// Takes every threat off the field.
fn sweep_away(world: &mut World, cues: &mut Vec<Cue>) {
    cues.extend(world.query_mut::<(&Body, &Bomb)>().into_iter().map(|(body, _)| Cue::Missed(body.at)));
    world.clear::<Bomb>();
    world.clear::<Warning>();
    world.clear::<Beam>();
    world.clear::<Stray>();
    world.clear::<Patch>();
    world.clear::<Saucer>();
}

/// A great blast for each weak point, and a small one for every other limb.
fn burst(world: &mut World, cues: &mut Vec<Cue>) {
    for (body, _, weak_point) in world.query_mut::<(&Body, &Limb, Option<&WeakPoint>)>() {
        cues.push(if weak_point.is_some() { Cue::BossBurst(body.at) } else { Cue::Rumbled(body.at) });
    }
    world.clear::<Limb>();
}
