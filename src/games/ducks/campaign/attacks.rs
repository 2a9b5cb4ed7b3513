//! A boss's attacks. They take turns, and each is announced a second before it comes.

use super::super::cues::Cue;
use super::super::tally::Loss;
use super::components::Waiting;
use super::context::Field;
use super::fight::{Charge, Fight};
use super::launch::{self, Variation};
use super::script::{Boss, Move, Phase};
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, Rect, Vec2, vec2};

pub const WARNING_TICKS: Tick = ticks(1.0);
/// Where what it throws may end up, which is clear of the edges and of the hunter.
const LANDING: Rect = Rect::new(70.0, 90.0, CANVAS.x - 140.0, 130.0);

impl Fight {
    pub(super) fn go_on(&mut self, field: &mut Field, boss: &Boss) {
        let Some(phase) = boss.phases.get(self.health.phase) else { return };
        self.fly(field.world, phase, field.level, field.now);
        self.open_up(field.world, field.random, field.level, field.now);
        if self.charge.take_if(|charge| field.now >= charge.lands).is_some() {
            field.strike(self.rig.home, Loss::Blow);
        }
        if field.now >= self.health.ready.max(self.routine.until) && self.charge.is_none() {
            self.attack(field, phase);
        }
    }

    fn attack(&mut self, field: &mut Field, phase: &Phase) {
        let (attack, level, now) = (self.routine.attack(&phase.attacks), field.level, field.now);
        let limbs = attack.limbs(field.world);
        let muzzle = |field: &Field, number: u32| {
            let limb = limbs.clone().cycle().nth(number as usize);
            limb.and_then(|id| field.world.get::<Body>(id)).map_or(CANVAS / 2.0, |body| body.at)
        };
        let at = muzzle(field, 0);
        if self.routine.bursts.is_none() {
            field.cues.push(Cue::Tolled("wind-up"));
            return self.routine.strike(0, now + WARNING_TICKS);
        }
        let scaled = |count: u32, factor: f32| ((count as f32 * factor).round() as u32).max(1);
        match attack.does {
            Move::Throw { kind, count, gap, spread } => {
                let count = scaled(count.0, level.volley);
                let reach = spread.0 * (count - 1) as f32 / 2.0;
                let side = field.random.pick(&[-1.0, 1.0]);
                // A lone one goes wide, or it would hide the boss.
                let middle =
                    CANVAS.x / 2.0 + side * field.random.between(0.4, 1.0) * (220.0 - reach).max(0.0);
                for number in 0..count {
                    let height = field.random.between(LANDING.min.y, LANDING.max.y);
                    let to = vec2(middle + side * (spread.0 * number as f32 - reach), height);
                    let way = [muzzle(field, number), to.clamp(LANDING.min, LANDING.max)];
                    let waiting =
                        Waiting { due: now + level.ticks(gap.0 * number as f32), is_flushed: false };
                    launch::place(field.world, kind, way, 0.0, waiting, level);
                }
            }
            Move::Summon(flight) => {
                launch::schedule(field.world, &flight, Variation::draw(field.random), level, now);
            }
            Move::Smoke(time) => {
                field.sky.smoke_until = now + time.ticks();
                field.cues.push(Cue::Erupted(at - Vec2::Y * 20.0));
            }
            Move::Charge { hits, seconds } => {
                self.charge = Some(Charge {
                    hits: scaled(hits.0, level.charge),
                    began: now,
                    lands: now + level.ticks(seconds.0),
                });
                field.cues.push(Cue::Heard("swoop", at));
            }
        }
        self.routine.rest(now + level.ticks(attack.rest.0));
    }
}
