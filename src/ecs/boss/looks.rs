//! How a boss is shown: its worn limbs, its weak points, its wind-up and its wreck.

use super::super::{Animation, Health, Id, Kind, World};
use super::{BossHealth, Facing, Limb, Rig};
use crate::draw::palette::*;
use crate::draw::{DrawList, Material, Sprite};
use crate::sim::{Body, Random, Tick, Vec2, seconds, vec2};
use hecs::{Component, Satisfies};

/// How eroded its hull is by the end.
const MOST_WEAR: f32 = 0.5;

/// What a fight has come to.
pub struct Looks<'a> {
    /// It wears as this runs down.
    pub health: &'a BossHealth,
    /// The kind of limb that is about to strike, and how nearly, from 0 to 1.
    pub winding_up: Option<(Kind, f32)>,
    /// Once it is beaten, how far its wreck has burnt, from 0 to 1.
    pub wrecked: Option<f32>,
}

impl Rig {
    /// Draws the limbs of so many `plans`, from the back to the front. Those with a `Weak` are marked.
    pub fn draw<Weak: Component, C>(
        &self,
        world: &World<C>,
        plans: usize,
        looks: &Looks,
        list: &mut DrawList,
        (time, blend): (f32, f32),
    ) {
        let flash = |struck: Option<Tick>| {
            struck.map_or(0.0, |then| (1.0 - (time - seconds(then)) / 0.14).clamp(0.0, 1.0))
        };
        let is_exposed = time >= seconds(looks.health.ready) && looks.wrecked.is_none();
        let (hurt, wear) = (flash(looks.health.struck), (1.0 - looks.health.share_left()) * MOST_WEAR);
        let shudder = Vec2::X * libm::sinf(time * 55.0) * (hurt + looks.wrecked.unwrap_or(0.0) * 3.0);
        let is_upright = self.facing == Facing::Down;
        // By plan, since a lost limb reorders its group.
        for plan in 0..plans as u32 {
            let mut limbs =
                world.query::<(&Id, &Kind, &Body, &Animation, &Limb, Option<&Health>, Satisfies<&Weak>)>();
            for (id, &kind, body, animation, limb, health, is_weak) in
                limbs.iter().filter(|parts| parts.4.plan == plan)
            {
                let at = body.shown(blend) + shudder;
                let sprite = animation.draw_frame(list, at, animation.frame_at(time) + limb.copy);
                let sprite =
                    sprite.flip_x(limb.is_mirrored && is_upright).flip_y(limb.is_mirrored && !is_upright);
                match (looks.wrecked, health) {
                    (Some(burnt @ 0.7..), _) => {
                        sprite.material(Material::DISSOLVE.amount((burnt - 0.7) * 2.0).colours([AMBER]))
                    }
                    (Some(burnt), _) => sprite.material(Material::BURNING.amount(0.4 + burnt).seed(id.0)),
                    _ if is_weak => sprite.flash(hurt * 0.35).tint(if is_exposed { WHITE } else { SLATE }),
                    (_, Some(health)) => sprite.damage(health.wear() * 0.8, id.0).flash(flash(health.struck)),
                    _ => sprite.damage(wear, limb.plan + limb.copy),
                };
                if is_weak && is_exposed {
                    mark_weak_point(at, body.size, list, time);
                }
                if let Some((_, nearly)) =
                    looks.winding_up.filter(|(striker, _)| *striker == kind && looks.wrecked.is_none())
                {
                    let muzzle = at + if is_upright { Vec2::Y } else { Vec2::NEG_X } * body.size / 2.0;
                    list.glow(muzzle, 12.0 + 22.0 * nearly, RED);
                    list.add(Sprite::SHOCKWAVE, muzzle)
                        .scale(0.75 - 0.65 * nearly)
                        .tint(RED.faded(0.4 + nearly));
                }
            }
        }
    }
}

/// Brackets, so that it isn't told by its colour alone.
fn mark_weak_point(at: Vec2, size: Vec2, list: &mut DrawList, time: f32) {
    let pulse = libm::sinf(time * 6.0);
    list.glow(at, 20.0, AMBER.faded(0.4 + 0.15 * pulse));
    for side in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), Vec2::ONE] {
        let corner = at + side * (size / 2.0 + 3.0 + pulse);
        list.line(corner, corner - side * vec2(6.0, 0.0), 2.0, YELLOW);
        list.line(corner, corner - side * vec2(0.0, 6.0), 2.0, YELLOW);
    }
}

/// Where an explosion is due on a wreck that is `age` ticks into its `length`. They come ever faster.
pub fn rumble<C>(world: &World<C>, random: &mut Random, age: Tick, length: Tick) -> Option<Vec2> {
    let limbs =
        age.is_multiple_of(if age < length / 2 { 40 } else { 18 }).then(|| world.members::<Limb>())?;
    let body: Body = world.get(*limbs.get(random.below(limbs.len() as u32) as usize)?)?;
    let spread = vec2(random.between(-0.6, 0.6), random.between(-0.6, 0.6));
    Some(body.at + spread * body.size.max(Vec2::splat(40.0)))
}
