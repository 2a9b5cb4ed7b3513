//! A boss's attacks. They take turns, and each is announced a second before it comes.

use super::super::cues::Cue;
use super::super::field::FIELD;
use super::super::ship::Ships;
use super::beams::{self, WARNING_TICKS};
use super::components::Omen;
use super::context::Field;
use super::fight::{Fight, Ram};
use super::script::{Move, Phase};
use super::terrain::{CELL, FLOOR};
use coinop::ecs::boss::{Attack, Limb};
use coinop::ecs::{Health, Kind, Selection};
use coinop::sim::{Body, ticks};
use coinop::{CANVAS, Vec2, vec2};

/// How far from a ship a curtain's opening may be.
const OPENING_REACH: f32 = 90.0;

impl Fight {
    pub(super) fn attack(&mut self, field: &mut Field, phase: &Phase, ships: &Ships) {
        let now = field.now;
        if now < self.routine.until {
            return;
        }
        let attack = self.routine.attack(&phase.attacks);
        let limbs = attack.limbs(field.world);
        let Some(Body { at, .. }) = limbs.clone().next().and_then(|id| field.world.get(id)) else {
            return self.routine.rest(now + ticks(0.3));
        };
        let Some(burst) = self.routine.bursts else {
            self.announce(field, attack, limbs, ships.in_turn(now));
            field.cues.push(Cue::Heard(
                if matches!(attack.does, Move::Beam { .. }) { "charge" } else { "warn" },
                at,
            ));
            return self.routine.strike(0, now + WARNING_TICKS);
        };
        let rested = now + field.wait(attack.rest.0);
        let (sound, until) = match attack.does {
            Move::Volley(volley) => {
                for id in limbs {
                    let (Some(body), Some(limb)) = (field.world.get::<Body>(id), field.world.get::<Limb>(id))
                    else {
                        continue;
                    };
                    let muzzle = body.at - Vec2::X * body.size.x / 2.0;
                    let aim = if volley.aimed { ships.in_turn(now) - muzzle } else { Vec2::NEG_X };
                    field.loose(&volley, burst, limb.is_mirrored, muzzle, aim.normalize_or(Vec2::NEG_X));
                }
                if burst + 1 < volley.bursts.0 {
                    field.cues.push(Cue::Heard("volley", at));
                    return self.routine.strike(burst + 1, now + volley.gap_ticks(field.pace.shot_speed));
                }
                let is_brood = field.world.kinds().get::<Health>(volley.shot).is_some();
                (Some(if is_brood { "summon" } else { "volley" }), rested)
            }
            Move::Beam { seconds, .. } => (None, rested + seconds.ticks()),
            Move::Ram { seconds, .. } => (Some("lunge"), rested + ticks(seconds.0)),
            Move::Curtain { .. } | Move::Rain { .. } => (Some("volley"), rested),
            Move::Pull { speed, seconds } => {
                self.pull = Some((speed.0, now + seconds.ticks()));
                (Some("pull"), rested)
            }
        };
        field.cues.extend(sound.map(|name| Cue::Heard(name, at)));
        self.routine.rest(until);
    }

    /// Marks where the attack will fall. The marks then carry it out.
    fn announce(&mut self, field: &mut Field, attack: &Attack<Move>, limbs: Selection, prey: Vec2) {
        let Field { world, random, now, script, .. } = field;
        let walls = script.boss.as_ref().map_or(0.0, |boss| boss.walls.0 as f32 * CELL);
        let (top, bottom, due) = (FIELD.min.y + walls + 6.0, FLOOR - walls - 6.0, *now + WARNING_TICKS);
        let mut mark = |at: Vec2, shot: Kind, velocity: Vec2| {
            if (top..=bottom).contains(&at.y) && (0.0..CANVAS.x).contains(&at.x) {
                world.spawn((Body::new(at, Vec2::ZERO), Omen { due, shot, velocity }));
            }
        };
        match attack.does {
            Move::Curtain { shot, speed, spacing, opening } => {
                let gap =
                    (prey.y + random.between(-OPENING_REACH, OPENING_REACH)).clamp(top + 24.0, bottom - 24.0);
                for aside in (0..(CANVAS.y / spacing.0) as u32)
                    .map(|number| opening.0 / 2.0 + spacing.0 * number as f32)
                {
                    for y in [gap - aside, gap + aside] {
                        mark(vec2(CANVAS.x - 8.0, y), shot, Vec2::NEG_X * speed.0);
                    }
                }
            }
            Move::Rain { shot, speed, count, spacing } => {
                let first = prey.x - spacing.0 * ((count.0 - 1) / 3) as f32;
                (0..count.0).for_each(|number| {
                    mark(vec2(first + spacing.0 * number as f32, top), shot, Vec2::Y * speed.0)
                });
            }
            Move::Beam { width, seconds } => {
                limbs.for_each(|limb| beams::warn(world, limb, width.0, seconds.ticks(), *now))
            }
            Move::Ram { reach, seconds, whole } => {
                self.ram = Some(Ram {
                    kind: (!whole).then_some(attack.from),
                    reach: reach.0,
                    starts: due,
                    seconds: seconds.0,
                });
            }
            Move::Volley(_) | Move::Pull { .. } => {}
        }
    }
}
