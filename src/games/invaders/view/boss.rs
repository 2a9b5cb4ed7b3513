//! A boss: its limbs, its glowing weak points, and its wreck.

use super::super::campaign::acts::WRECK_TICKS;
use super::super::campaign::attacks::WARNING_TICKS;
use super::super::campaign::components::{Limb, WeakPoint};
use super::super::campaign::director::{Act, Director};
use super::super::components::World;
use coinop::ecs::{Animation, Health, Id, Kind};
use coinop::palette::*;
use coinop::sim::{Body, seconds};
use coinop::{DrawList, Frame, Material, Sprite, Vec2, vec2};

/// How eroded its hull is by the end.
const MOST_WEAR: f32 = 0.5;

pub fn draw(world: &World, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (Some(fight), Some(phase), Some(boss)) =
        (&director.fight, director.phase(), &director.stage().script.boss)
    else {
        return;
    };
    let is_wreck = director.act == Act::Wreck;
    let wrecked = f32::from(is_wreck) * (frame.time - seconds(director.since)) / seconds(WRECK_TICKS);
    let striker = director.routine.winding_up(phase).filter(|_| !is_wreck);
    let wound_up = 1.0 - (seconds(director.routine.until) - frame.time) / seconds(WARNING_TICKS);
    let is_exposed = frame.time >= seconds(fight.ready) && !is_wreck;
    let (hurt, wear) = (frame.afterglow(fight.struck, 0.14), (1.0 - fight.share_left(boss)) * MOST_WEAR);
    let shudder = Vec2::X * libm::sinf(frame.time * 55.0) * (hurt + wrecked * 3.0);
    // By plan, since a lost limb reorders its group.
    for plan in 0..phase.limbs.len() as u32 {
        let mut limbs =
            world.query::<(&Id, &Kind, &Body, &Animation, &Limb, Option<&Health>, Option<&WeakPoint>)>();
        for (id, &kind, body, animation, limb, health, weak_point) in
            limbs.iter().filter(|parts| parts.4.plan == plan)
        {
            let at = body.shown(frame.blend) + shudder;
            let sprite = animation
                .draw_frame(list, at, animation.frame_at(frame.time) + limb.copy)
                .flip_x(limb.is_mirrored);
            match (weak_point, health) {
                _ if wrecked > 0.7 => {
                    sprite.material(Material::DISSOLVE.amount((wrecked - 0.7) * 2.0).colours([AMBER]))
                }
                _ if is_wreck => sprite.material(Material::BURNING.amount(0.4 + wrecked).seed(id.0)),
                (Some(_), _) => sprite.flash(hurt).tint(if is_exposed { WHITE } else { SLATE }),
                (_, Some(health)) => {
                    sprite.damage(health.wear() * 0.8, id.0).flash(frame.afterglow(health.struck, 0.12))
                }
                _ => sprite.damage(wear, limb.plan + limb.copy).flash(hurt * 0.25),
            };
            if weak_point.is_some() && is_exposed {
                mark_weak_point(at, body.size, list, frame);
            }
            if striker == Some(kind) {
                let muzzle = at + Vec2::Y * body.size.y / 2.0;
                list.glow(muzzle, 12.0 + 22.0 * wound_up, RED);
                list.add(Sprite::SHOCKWAVE, muzzle)
                    .scale(0.75 - 0.65 * wound_up)
                    .tint(RED.faded(0.4 + wound_up));
            }
        }
    }
}

/// Brackets, so that it isn't told by its colour alone.
fn mark_weak_point(at: Vec2, size: Vec2, list: &mut DrawList, frame: &Frame) {
    let pulse = libm::sinf(frame.time * 6.0);
    list.glow(at, 20.0, AMBER.faded(0.4 + 0.15 * pulse));
    for side in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE] {
        let corner = at + side * (size / 2.0 + 3.0 + pulse);
        list.line(corner, corner - side * vec2(6.0, 0.0), 2.0, YELLOW);
        list.line(corner, corner - side * vec2(0.0, 6.0), 2.0, YELLOW);
    }
}
