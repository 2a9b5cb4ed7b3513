//! The aliens, each showing what it is about to do.

use super::super::campaign::components::*;
use super::super::components::{Invader, Saucer, World};
use super::super::rack::Rack;
use super::super::sprites;
use coinop::ecs::hecs::{Or, With};
use coinop::ecs::{Animation, Health, Id, Shield};
use coinop::palette::*;
use coinop::sim::{Body, Tick, seconds};
use coinop::{Colour, DrawList, Frame, Material, Vec2, vec2};

pub fn draw_rack(world: &World, rack: &Rack, list: &mut DrawList, frame: &Frame) {
    let since_arrival = frame.since(rack.arrives);
    for (id, body, health, animation, invader) in
        &mut world.query::<(&Id, &Body, &Health, &Animation, &Invader)>()
    {
        // A later rack warps in, as a ripple from its top left corner.
        let delay = (invader.row + invader.column) as f32 * 0.02;
        let solid = if rack.wave == 1 { 1.0 } else { ((since_arrival - delay) * 4.0).clamp(0.2, 1.0) };
        // Its legs keep time with the march.
        let step = rack.march.beats + invader.row + animation.frame_at(frame.time);
        let sprite = animation.draw_frame(list, body.shown(frame.blend), step);
        sprite.scale(solid).flash(1.0 - solid).damage(health.wear(), id.0);
    }
}

pub fn draw_saucer(world: &World, list: &mut DrawList, frame: &Frame) {
    for (&id, body, animation, _) in &mut world.query::<(&Id, &Body, &Animation, &Saucer)>() {
        let at = body.shown(frame.blend);
        list.glow(at + Vec2::Y * 5.0, 26.0, PURPLE.faded(0.7));
        animation.draw(list, at, frame.time);
        draw_gift(world, id, at + Vec2::Y * 3.0, list, frame);
    }
}

pub fn draw_wave(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    for (&id, body, animation) in &mut world.query::<With<(&Id, &Body, &Animation), Or<&Invader, &Stray>>>() {
        let (entering, diving) = (world.get::<Entering>(id), world.get::<Diving>(id));
        let unseen = match (entering, world.get::<Cloaked>(id)) {
            (Some(entering), _) if now < entering.starts => continue,
            (Some(entering), _) if entering.entrance == Entrance::Warp => 1.0 - entering.progress(now),
            (_, Some(cloaked)) => (seconds(cloaked.until) - frame.time).min(0.5) * 2.0,
            _ => 0.0,
        };
        if unseen >= 1.0 {
            continue;
        }
        let mut at = body.shown(frame.blend);
        let is_shuddering = diving.is_some_and(|diving| now < diving.starts);
        if diving.is_some() || world.has::<Stray>(id) || world.has::<Raiding>(id) {
            list.glow(at, body.size.x * 1.1, RED.faded(0.9));
            at.x += f32::from(is_shuddering) * 2.0 * libm::sinf(frame.time * 60.0);
        } else if world.has::<Carries>(id) {
            list.glow(at, 22.0, LEAF.faded(0.7));
        }
        // Out of rank, it banks into its flight.
        let bank =
            f32::from(entering.is_some() || diving.is_some()) * (body.velocity.x / -500.0).clamp(-0.7, 0.7);
        let (struck, wear) =
            world.get::<Health>(id).map_or((None, 0.0), |health| (health.struck, health.wear()));
        let shield =
            world.get::<Shield>(id).map_or(0.0, |shield| shield.left(now) as f32 / shield.hits.0 as f32);
        let material = if unseen > 0.0 {
            Material::DISSOLVE.amount(unseen).colours([PURPLE])
        } else if shield > 0.0 {
            Material::SHIELD.amount(0.3 + 0.7 * shield * shield)
        } else {
            Material::DAMAGE.amount(wear * 0.28)
        };
        let step = animation.frame_at(frame.time) + world.get::<Invader>(id).map_or(0, |place| place.row);
        let flash = frame.afterglow(struck, 0.15).max(f32::from(is_shuddering) * 0.4);
        let sprite = animation.draw_frame(list, at, step).angle(bank).flash(flash);
        if unseen + shield + wear > 0.0 {
            sprite.material(material.seed(id.0));
        }
        if let Some(mirror) = world.get::<Reflects>(id) {
            draw_mirror(&mirror, at, now, list, frame);
        }
        if unseen == 0.0 {
            draw_gift(world, id, at, list, frame);
        }
    }
}

/// It opens out in its last half second, as a warning.
fn draw_mirror(mirror: &Reflects, at: Vec2, now: Tick, list: &mut DrawList, frame: &Frame) {
    let open = 1.0 - seconds(mirror.rises_in(now)) * 2.0;
    if open > 0.0 {
        let (plate, under) = (sprites::MIRROR_SHIELD.frame((frame.time * 8.0) as u32), at + Vec2::Y * 10.0);
        let size = list.size(plate) * vec2(open, 1.0);
        list.add(plate, under).size(size).tint(Colour::PLAIN.faded(if open < 1.0 { 0.55 } else { 1.0 }));
    }
}

/// A small picture of what it will drop.
fn draw_gift(world: &World, carrier: Id, at: Vec2, list: &mut DrawList, frame: &Frame) {
    if let Some(animation) = world.get(carrier).and_then(|Carries(gift)| world.kinds().get::<Animation>(gift))
    {
        animation.draw(list, at + vec2(8.0, 7.0), frame.time).scale(0.6);
    }
}
