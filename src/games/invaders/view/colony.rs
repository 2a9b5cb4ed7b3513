//! Classic's backdrop: the colony at night.

use super::super::art::SKIES;
use super::super::field::GROUND;
use super::super::sprites;
use super::super::stage::Stage;
use super::super::state::Invaders;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{CANVAS, Colour, DrawList, Rect, Sprite, vec2};

pub fn draw(game: &Invaders, stage: &Stage, list: &mut DrawList, time: f32) {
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
    for x in stage.bunkers.iter().map(|x| x.0) {
        list.glow(vec2(x, GROUND - 8.0), 30.0, TEAL.faded(0.4 + 0.08 * libm::sinf(time * 3.0 + x)));
        list.add(sprites::PROJECTOR.frame((time * 4.0) as u32), vec2(x, GROUND + 1.0));
    }
}
