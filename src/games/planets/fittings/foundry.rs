//! Works that gain a chimney and a machine with each level.

use super::mount::Mount;
use super::sprites::{CHIMNEY, COG, CRANE, FLAME, HOOK, VAT, WORKS};
use coinop::palette::*;
use coinop::{DrawList, Layer, Rect, Sprite, Vec2, vec2};

/// `level` is from 0 to 3.
pub fn foundry(list: &mut DrawList, mount: Mount, level: u32) {
    let (level, radius) = (level.min(3), mount.radius);
    let beat = mount.time * (1.0 + 0.5 * level as f32);
    // The tall parts rise from behind the globe.
    list.layer(Layer::Ground);
    chimneys(list, mount, level, beat);
    for side in [-1.0, 1.0].into_iter().take(level as usize) {
        let at = mount.at + vec2(side * (radius * 0.66 + 2.0), radius * 0.66 + 3.5);
        list.add(COG.frame(u32::from(level == 3)), at).angle(side * beat);
    }
    let crane = vec2(-(radius * 0.6).round() - 6.0, -(radius * 0.8).round());
    let (tip, drop) = (mount.at + crane - vec2(6.0, 5.0), 4.5 + 1.5 * libm::sinf(beat));
    list.rect(Rect::new(tip.x, tip.y, 1.0, drop), STEEL);
    list.add(HOOK, tip + vec2(0.5, drop + 1.5));
    mount.fix(list, CRANE, crane);
    // Over the planet's outline, which would cut them in two.
    list.layer(Layer::Front);
    let works = vec2(radius + 3.0, 3.0);
    mount.fix(list, WORKS.frame(level), works);
    list.glow(mount.at + works, 8.0 + level as f32, ORANGE.faded(0.3 + 0.1 * libm::sinf(beat * 3.0)));
    let vat = vec2(-radius - 3.0, 4.0);
    mount.fix(list, VAT.frame(if level < 3 { level.min(1) } else { 2 + (beat * 2.0) as u32 % 2 }), vat);
    list.layer(Layer::Actors);
}

/// One more than `level`, so that the level can be counted.
fn chimneys(list: &mut DrawList, mount: Mount, level: u32, beat: f32) {
    for stack in (0..=level).rev() {
        let x = mount.radius + 5.5 - 4.0 * stack as f32 - if level == 0 { 3.0 } else { 0.0 };
        // Each clears the globe by the same height.
        let rise = ((mount.radius + 9.0) * (mount.radius + 9.0) - x * x).max(0.0).sqrt();
        let mouth = vec2(x, -rise.round() - 1.0);
        for puff in 0..3 {
            let age = (beat * 0.4 + puff as f32 / 3.0 + stack as f32 * 0.41).rem_euclid(1.0);
            let at = mount.at + mouth + vec2(5.0 * age * age, -9.0 * age);
            list.add(Sprite::DISC, at)
                .size(Vec2::splat(2.5 + 4.0 * age))
                .tint(SILVER.faded(0.6 * (1.0 - age)));
        }
        if level == 3 {
            mount.fix(list, FLAME.frame((beat * 4.0) as u32 % 3 + stack), mouth - vec2(0.0, 1.5));
        }
        mount.fix(list, CHIMNEY.frame(u32::from(level == 3)), mouth + vec2(0.0, 9.0));
    }
}
