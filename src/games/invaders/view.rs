//! Turns the world into sprites.

use super::art::SKIES;
use super::components::{Bomb, Cannon, Invader, Piece, Saucer, Shot, World};
use super::field::{CEILING, GROUND};
use super::rack::Rack;
use super::sprites;
use super::state::Invaders;
use coinop::draw::scatter;
use coinop::ecs::{Animation, Health, Id, Invulnerable, Weapon};
use coinop::palette::*;
use coinop::sim::{Body, Tick, angle_of, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Layer, Rect, Sprite, Text, Vec2, vec2};
use std::f32::consts::FRAC_PI_2;

pub fn draw(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    backdrop(game, list, frame.time);
    list.layer(Layer::Actors);
    bunkers(&game.world, list, frame);
    invaders(&game.world, &game.rack, list, frame);
    cannons(&game.world, game.now, list, frame);
    list.layer(Layer::Front);
    shots(&game.world, list, frame);
    list.layer(Layer::Hud);
    hud(game, list, frame);
}

fn backdrop(game: &Invaders, list: &mut DrawList, time: f32) {
    list.layer(Layer::Backdrop);
    // The sky turns to the next wave's while its rack is on the way.
    let to_come = ((seconds(game.rack.arrives) - time) / game.tuning.wave_break.0).clamp(0.0, 1.0);
    let [now, before] = [1, 2].map(|back| game.rack.wave.saturating_sub(back));
    let mist = SKIES[now as usize % SKIES.len()][2].mix(SKIES[before as usize % SKIES.len()][2], to_come);
    list.still(Rect::CANVAS, |list| _ = list.add(sprites::SKY.frame(now), CANVAS / 2.0).size(CANVAS));
    if to_come > 0.0 {
        list.add(sprites::SKY.frame(before), CANVAS / 2.0).size(CANVAS).tint(Colour::PLAIN.faded(to_come));
    }
    for star in 0..110 {
        let roll = |what| scatter(star, what, 1);
        let at = vec2((roll(0) * CANVAS.x - time * (0.4 + roll(2))).rem_euclid(CANVAS.x), roll(1) * 230.0);
        if star < 12 {
            list.add(Sprite::TWINKLE.frame((time * 2.5 + roll(3) * 4.0) as u32), at).tint(STEEL);
        } else {
            list.add(Sprite::STROKE, at).tint(SILVER.faded(0.15 + roll(2) * 0.5));
        }
    }
    list.add(sprites::GIANT, vec2(520.0, 205.0));
    let looming = vec2(135.0 + 14.0 * libm::sinf(time * 0.11), 205.0 + 3.0 * libm::sinf(time * 0.5));
    list.add(sprites::MOTHERSHIP, looming);
    list.strip(sprites::HAZE, 196.0, time * 3.0, 2.0, mist.faded(0.7));
    list.strip(sprites::FAR_RIDGE, 240.0, 0.0, 1.0, Colour::PLAIN);
    list.strip(sprites::HAZE, 266.0, time * -5.0, 1.0, mist.faded(0.6));
    list.strip(sprites::NEAR_RIDGE, 266.0, 0.0, 1.0, Colour::PLAIN);
    for x in [58.0, 318.0, 590.0] {
        let sweep = 0.55 * libm::sinf(time * 0.35 + x);
        list.add(sprites::SEARCHLIGHT, vec2(x, GROUND - 10.0))
            .scale(2.0)
            .angle(sweep)
            .tint(ICE.faded(0.16))
            .additive();
    }
    list.strip(sprites::COLONY, GROUND - 44.0, 0.0, 1.0, Colour::PLAIN);
    list.strip(sprites::DECK, GROUND, 0.0, 1.0, Colour::PLAIN);
    for x in game.stage.bunkers.iter().map(|x| x.0) {
        list.glow(vec2(x, GROUND - 8.0), 30.0, TEAL.faded(0.4 + 0.08 * libm::sinf(time * 3.0 + x)));
        list.add(sprites::PROJECTOR.frame((time * 4.0) as u32), vec2(x, GROUND + 1.0));
    }
}

fn bunkers(world: &World, list: &mut DrawList, frame: &Frame) {
    for (id, body, health, animation, _) in &mut world.query::<(&Id, &Body, &Health, &Animation, &Piece)>() {
        animation.draw(list, body.at, frame.time).damage(health.wear(), id.0.wrapping_mul(37));
    }
}

fn invaders(world: &World, rack: &Rack, list: &mut DrawList, frame: &Frame) {
    let since_arrival = frame.time - seconds(rack.arrives);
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
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Saucer)>() {
        let at = body.shown(frame.blend);
        list.glow(at + Vec2::Y * 5.0, 26.0, PURPLE.faded(0.7));
        animation.draw(list, at, frame.time);
    }
}

fn cannons(world: &World, now: Tick, list: &mut DrawList, frame: &Frame) {
    let mut cannons = world.query::<(&Cannon, &Health, &Body, &Weapon, &Invulnerable)>();
    for (_, _, body, weapon, invulnerable) in
        cannons.iter().filter(|(cannon, lives, ..)| cannon.is_present(lives, now))
    {
        let at = body.shown(frame.blend) - Vec2::Y * 3.0;
        let recoil = ((seconds(weapon.ready) - frame.time) / weapon.reload.0).clamp(0.0, 1.0);
        list.add(sprites::BARREL, at + Vec2::Y * (recoil * 4.0 - 6.0)).flash(recoil * recoil);
        list.add(sprites::CANNON.frame((at.x / 3.0) as u32), at + Vec2::Y * 2.0);
        if now < invulnerable.until {
            let pulse = 0.65 + 0.35 * libm::sinf(frame.time * 14.0);
            list.add(Sprite::SHOCKWAVE, at).scale(0.42).tint(SKY.faded(pulse)).additive();
        }
    }
}

fn shots(world: &World, list: &mut DrawList, frame: &Frame) {
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Shot)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 13.0, AZURE.faded(0.8));
        animation.draw(list, at + Vec2::Y * 2.0, frame.time);
    }
    for (body, animation, _) in &mut world.query::<(&Body, &Animation, &Bomb)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 16.0, RED);
        animation.draw(list, at, frame.time).angle(angle_of(body.velocity) - FRAC_PI_2);
    }
}

fn hud(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, CEILING - 2.0), INK.faded(0.75));
    list.rect(Rect::new(0.0, CEILING - 2.0, CANVAS.x, 1.0), DUSK);
    let label = Text::new(STEEL);
    for (name, value, x, colour) in [
        ("Score", game.tally.score, 12.0, WHITE),
        ("Best", frame.best.max(game.tally.score), 196.0, AMBER),
        ("Wave", game.rack.wave, 384.0, LEAF),
    ] {
        let width = list.text(name, vec2(x, 11.0), label);
        list.text(value, vec2(x + width + 6.0, 4.0), Text::new(colour).scale(2.0));
    }
    list.text("Lives", vec2(526.0, 11.0), label);
    let lives = game.world.get::<Health>(Id::of_seat(frame.seat)).map_or(0, |lives| lives.left);
    for life in 0..lives.min(4) {
        list.add(sprites::LIFE, vec2(562.5 + life as f32 * 18.0, 12.0));
    }
    if game.now < game.rack.arrives {
        let progress = 1.0 - (seconds(game.rack.arrives) - frame.time) / game.tuning.wave_break.0;
        let area = Rect::new(0.0, 130.0, CANVAS.x, 48.0);
        list.banner(area, format_args!("Wave {}", game.rack.wave), "Faster, and angrier", progress);
    }
}
