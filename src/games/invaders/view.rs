//! Turns the world into sprites.

use super::art::SKIES;
use super::bunkers::{CENTRES_X, MOST_HITS};
use super::components::Species;
use super::{Bomb, CEILING, GROUND, Invader, Invaders, Piece, Shot, Ufo};
use crate::draw::palette::*;
use crate::draw::{Colour, DrawList, Layer, Text, scatter};
use crate::game::Frame;
use crate::sim::{Body, CANVAS, Id, Rect, Vec2, angle_of, seconds, vec2};
use std::f32::consts::FRAC_PI_2;

pub fn draw(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    backdrop(game, list, frame.time);
    list.layer(Layer::Actors);
    bunkers(game, list);
    invaders(game, list, frame);
    cannon(game, list, frame);
    list.layer(Layer::Front);
    shots(game, list, frame);
    list.layer(Layer::Hud);
    hud(game, list, frame);
}

pub fn look_of(species: Species) -> (&'static str, Colour) {
    match species {
        Species::Seer => ("seer", PINK),
        Species::Snapper => ("snapper", AMBER),
        Species::Brute => ("brute", LEAF),
    }
}

fn backdrop(game: &Invaders, list: &mut DrawList, time: f32) {
    list.layer(Layer::Backdrop);
    // The sky turns to the next wave's while its rack is on the way.
    let to_come = ((seconds(game.wave_starts) - time) / game.tuning.wave_break.0).clamp(0.0, 1.0);
    let [now, before] = [1, 2].map(|back| game.wave.saturating_sub(back));
    let mist = SKIES[now as usize % SKIES.len()][2].mix(SKIES[before as usize % SKIES.len()][2], to_come);
    list.frame("sky", now, CANVAS / 2.0).size(CANVAS);
    if to_come > 0.0 {
        list.frame("sky", before, CANVAS / 2.0).size(CANVAS).tint(Colour::PLAIN.faded(to_come));
    }
    for star in 0..110 {
        let roll = |what| scatter(star, what, 1);
        let at = vec2((roll(0) * CANVAS.x - time * (0.4 + roll(2))).rem_euclid(CANVAS.x), roll(1) * 230.0);
        if star < 12 {
            list.frame("twinkle", (time * 2.5 + roll(3) * 4.0) as u32, at).tint(STEEL);
        } else {
            list.sprite("stroke", at).tint(SILVER.faded(0.15 + roll(2) * 0.5));
        }
    }
    list.sprite("giant", vec2(520.0, 205.0));
    let looming = vec2(135.0 + 14.0 * libm::sinf(time * 0.11), 205.0 + 3.0 * libm::sinf(time * 0.5));
    list.sprite("mothership", looming);
    list.strip("haze", 196.0, time * 3.0, 2.0, mist.faded(0.7));
    list.strip("far-ridge", 240.0, 0.0, 1.0, Colour::PLAIN);
    list.strip("haze", 266.0, time * -5.0, 1.0, mist.faded(0.6));
    list.strip("near-ridge", 266.0, 0.0, 1.0, Colour::PLAIN);
    for x in [58.0, 318.0, 590.0] {
        let sweep = 0.55 * libm::sinf(time * 0.35 + x);
        list.sprite("searchlight", vec2(x, GROUND - 10.0))
            .scale(2.0)
            .angle(sweep)
            .tint(ICE.faded(0.16))
            .additive();
    }
    list.strip("colony", GROUND - 44.0, 0.0, 1.0, Colour::PLAIN);
    list.strip("deck", GROUND, 0.0, 1.0, Colour::PLAIN);
    for x in CENTRES_X {
        list.glow(vec2(x, GROUND - 8.0), 30.0, TEAL.faded(0.4 + 0.08 * libm::sinf(time * 3.0 + x)));
        list.frame("projector", (time * 4.0) as u32, vec2(x, GROUND + 1.0));
    }
}

fn bunkers(game: &Invaders, list: &mut DrawList) {
    for (id, body, piece) in &mut game.world.query::<(&Id, &Body, &Piece)>() {
        let damage = MOST_HITS.saturating_sub(piece.hits_left) as f32 / (MOST_HITS - 1) as f32;
        list.sprite("bunker", body.at).damage(damage, id.0 * 37);
    }
}

fn invaders(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    let since_arrival = frame.time - seconds(game.wave_starts);
    for (body, invader) in &mut game.world.query::<(&Body, &Invader)>() {
        let (sprite, _) = look_of(invader.species());
        // A later rack warps in, as a ripple from its top left corner.
        let delay = (invader.row + invader.column) as f32 * 0.02;
        let solid = if game.wave == 1 { 1.0 } else { ((since_arrival - delay) * 4.0).clamp(0.2, 1.0) };
        list.frame(sprite, game.rack.beats + invader.row, body.shown(frame.blend))
            .scale(solid)
            .flash(1.0 - solid);
    }
    for (body, _) in &mut game.world.query::<(&Body, &Ufo)>() {
        let at = body.shown(frame.blend);
        list.glow(at + Vec2::Y * 5.0, 26.0, PURPLE.faded(0.7));
        list.frame("ufo", (frame.time * 10.0) as u32, at);
    }
}

fn cannon(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    let cannon = &game.cannon;
    if !cannon.is_present(game.now) {
        return;
    }
    let at = cannon.body.shown(frame.blend) - Vec2::Y * 3.0;
    let recoil = ((seconds(cannon.reloaded) - frame.time) / game.tuning.reload.0).clamp(0.0, 1.0);
    list.sprite("barrel", at + Vec2::Y * (recoil * 4.0 - 6.0)).flash(recoil * recoil);
    list.frame("cannon", (at.x / 3.0) as u32, at + Vec2::Y * 2.0);
    if !cannon.can_be_hit(game.now) {
        let pulse = 0.65 + 0.35 * libm::sinf(frame.time * 14.0);
        list.sprite("shockwave", at).scale(0.42).tint(SKY.faded(pulse)).additive();
    }
}

fn shots(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    for (body, _) in &mut game.world.query::<(&Body, &Shot)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 13.0, AZURE.faded(0.8));
        list.sprite("shot", at + Vec2::Y * 2.0);
    }
    for (body, _) in &mut game.world.query::<(&Body, &Bomb)>() {
        let at = body.shown(frame.blend);
        list.glow(at, 16.0, RED);
        list.frame("bomb", (frame.time * 12.0) as u32, at).angle(angle_of(body.velocity) - FRAC_PI_2);
    }
}

fn hud(game: &Invaders, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, CEILING - 2.0), INK.faded(0.75));
    list.rect(Rect::new(0.0, CEILING - 2.0, CANVAS.x, 1.0), DUSK);
    let label = Text::new(STEEL);
    for (name, value, x, colour) in [
        ("Score", game.score, 12.0, WHITE),
        ("Best", frame.best.max(game.score), 196.0, AMBER),
        ("Wave", game.wave, 384.0, LEAF),
    ] {
        let width = list.text(name, vec2(x, 11.0), label);
        list.text(value, vec2(x + width + 6.0, 4.0), Text::new(colour).scale(2.0));
    }
    list.text("Lives", vec2(526.0, 11.0), label);
    for life in 0..game.cannon.lives.min(4) {
        list.sprite("life", vec2(562.5 + life as f32 * 18.0, 12.0));
    }
    if game.now < game.wave_starts {
        let progress = 1.0 - (seconds(game.wave_starts) - frame.time) / game.tuning.wave_break.0;
        let area = Rect::new(0.0, 130.0, CANVAS.x, 48.0);
        list.banner(area, format_args!("Wave {}", game.wave), "Faster, and angrier", progress);
    }
}
