//! Bunkers. Every piece is the same wall, worn by the shader, and a trim round them makes one building.

use super::super::campaign::components::{Post, Taint, Tainted};
use super::super::campaign::script::Script;
use super::super::components::{Piece, World};
use super::super::stage::Stage;
use super::super::{bunkers, sprites};
use coinop::ecs::{Animation, Health, Id};
use coinop::palette::*;
use coinop::sim::{Body, seconds};
use coinop::{Colour, DrawList, Frame, Material, Rect, Vec2, vec2};

/// Any more, and a piece that is one hit from falling would no longer look like a wall.
const MOST_WEAR: f32 = 0.6;
/// From whole to crumbling. They cancel the shader's rust, so that worn and whole pieces are one stone.
const TINTS: [Colour; 2] = [Colour::hex(0xe4f0ff), Colour::hex(0xa0e4ff)];
const ACID: Material = Material::named("acid");

pub fn draw_classic(world: &World, stage: &Stage, list: &mut DrawList, frame: &Frame) {
    walls(world, list, frame);
    for (body, _) in &mut world.query::<(&Body, &Piece)>() {
        let gaps = stage.bunkers.iter().map(|x| body.at.x - x.0);
        let aside = gaps.min_by(|one, other| one.abs().total_cmp(&other.abs())).unwrap_or(0.0);
        let column = if aside.abs() < 1.0 { 1 } else { u32::from(aside > 0.0) * 2 };
        list.add(sprites::BUNKER_TRIM.frame(column + 3 * u32::from(body.at.y > bunkers::TOP_ROW_Y)), body.at);
    }
}

pub fn draw_campaign(world: &World, script: &Script, list: &mut DrawList, frame: &Frame) {
    for (number, plan) in (0..).zip(script.bunkers.iter()) {
        if world.query::<&Post>().iter().any(|post| post.bunker == number) {
            let under = plan.centre(frame.time) + Vec2::Y * 14.0 * plan.rows.0 as f32;
            let pulse = 0.4 + 0.08 * libm::sinf(frame.time * 3.0 + plan.x.0);
            list.glow(under, 1.0, TEAL.faded(pulse)).size(vec2(24.0 * plan.width.0 as f32, 26.0));
        }
    }
    walls(world, list, frame);
    for (id, body, post, tainted) in &mut world.query::<(&Id, &Body, &Post, Option<&Tainted>)>() {
        let last = script.bunkers.get(post.bunker as usize).map_or(0, |plan| plan.width.0 - 1);
        let column = if post.column == last { 2 } else { post.column.min(1) };
        let trim = list.add(sprites::BUNKER_TRIM.frame(column + 3 * post.row), body.shown(frame.blend));
        tainted.into_iter().fold(trim, |trim, tainted| trim.material(material(tainted, *id, frame)));
    }
}

fn walls(world: &World, list: &mut DrawList, frame: &Frame) {
    let mut pieces = world.query::<(&Id, &Body, &Health, &Animation, &Piece, Option<&Tainted>)>();
    for (&id, body, health, animation, _, tainted) in &mut pieces {
        let at = body.shown(frame.blend);
        if let Some(tainted) = tainted {
            animation.draw(list, at, frame.time).material(material(tainted, id, frame));
            continue;
        }
        // What the shader erodes shows the dark inside, not the sky.
        list.rect(Rect::around(at, body.size), NIGHT);
        let wall = animation.draw(list, at, frame.time).tint(TINTS[0].mix(TINTS[1], health.wear()));
        wall.damage(health.wear() * MOST_WEAR, id.0.wrapping_mul(37));
    }
}

fn material(&Tainted { taint, since, .. }: &Tainted, Id(id): Id, frame: &Frame) -> Material<'static> {
    let (age, length) = (frame.since(since), seconds(taint.ticks()));
    let material = match taint {
        Taint::Fire => Material::BURNING.amount(0.5 + age * 0.2),
        Taint::Frost => Material::FROST.amount((age * 4.0).min(length - age)),
        Taint::Acid => ACID.amount((age / length).max(0.05)),
    };
    material.seed(id)
}
