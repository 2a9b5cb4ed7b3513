//! The far volcano, whose fire and portal go out.

use super::brushes::rough;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Sprite, Studio, scatter};
use coinop::sim::{Rect, Vec2, heading, through, vec2};

const LAVA: Sprite = Sprite::named("ending-lava");
const SMOKE: Sprite = Sprite::named("ending-smoke");
const ARCH: Sprite = Sprite::named("ending-arch");
const SWIRL: Sprite = Sprite::named("ending-swirl");
const FLAME: Sprite = Sprite::named("flame");

const CRATER: Vec2 = vec2(304.0, 116.0);
const PORTAL: Vec2 = vec2(304.0, 158.0);
const SLOPES: Rect = Rect::new(264.0, 110.0, 80.0, 56.0);
/// When the portal shuts.
const SHUT: f32 = 3.4;
/// When the fire is out.
pub const COLD: f32 = 5.0;

pub fn paint(studio: &mut Studio, easel: &mut Easel) {
    let ash = [0x2c1c40, 0x3a2449, 0x4e2e55, 0x6c3c60, 0x93506a].map(Colour::hex);
    let aside = |x: i32| x as f32 - CRATER.x;
    let crest = |x| {
        let (out, jagged) = (aside(x).abs(), rough(x, 0, Vec2::splat(7.0), 2) * 4.0);
        let flank = 92.0 * (1.0 - libm::expf((12.0 - out) / 52.0));
        CRATER.y + jagged + if out < 12.0 { 2.5 - out * out / 58.0 } else { flank }
    };
    easel.land(crest, |x, y, depth| {
        // Gullies fan out from a point above the crater.
        let fan = aside(x) / (y as f32 - CRATER.y + 16.0);
        let gully = rough((fan * 40.0) as i32, y, vec2(9.0, 26.0), 4);
        let rock = Colour::stepped(&ash, 0.42 - fan * 0.4 + gully * 0.9 + f32::from(depth == 0) * 0.25);
        rock.mix(ash[4], ((y - 150).max(0) / 7) as f32 * 0.1)
    });

    let mut lava = Easel::over(SLOPES);
    for (stream, lean, length) in [(0, -0.72, 40), (1, -0.2, 24), (2, 0.22, 17), (3, 0.62, 42)] {
        for down in 0..length {
            let wander = rough(stream * 40, down, Vec2::splat(7.0), 6) * 8.0;
            let (x, y) = ((CRATER.x + lean * (down + 9) as f32 + wander) as i32, CRATER.y as i32 + down + 3);
            let heat = 1.0 - down as f32 / length as f32;
            lava.fill([x - 1, y, 2 + i32::from(heat > 0.5), 1], RED);
            lava.set(x, y, Colour::stepped(&[RED, ORANGE, AMBER, YELLOW], heat));
        }
    }
    lava.oval((CRATER.x as i32, CRATER.y as i32 + 2), (11, 2), |at, _, _| {
        Colour::stepped(&[YELLOW, ORANGE], at.length())
    });
    studio.add(LAVA.name(), [lava.picture]);

    let mut smoke = Easel::new(24, 20);
    for (centre, radius) in [((11, 7), 7), ((17, 11), 6), ((6, 12), 6), ((12, 14), 5)] {
        smoke.lump(centre, (radius, radius), |light, _, _| {
            Colour::stepped(&[STEEL, SILVER, WHITE], light * 1.1)
        });
    }
    studio.add(SMOKE.name(), [smoke.picture]);
}

fn heat(time: f32) -> f32 {
    1.0 - through(time, 2.0, COLD)
}

/// What rises from behind the rim: fire and soot, then a wisp, and at last the odd smoke ring.
pub fn plume(list: &mut DrawList, time: f32) {
    let heat = heat(time);
    for puff in 0..14 {
        let age = (time / 5.0 + puff as f32 / 14.0).fract();
        let then = self::heat(time - age * 5.0 + 1.0);
        let drift = age * age * 34.0 + libm::sinf(puff as f32 * 2.4) * age * (2.0 + then * 10.0);
        let colour = BLUSH.mix(STEEL, 0.5).faded(0.22).mix(CRIMSON.mix(DUSK, age * 2.5), then);
        list.add(SMOKE, CRATER + vec2(drift, 4.0 - age * (44.0 + then * 30.0)))
            .flip_x(puff % 2 == 0)
            .scale((0.5 + age) * (0.4 + then * 0.8))
            .tint(colour.faded((1.0 - age) * 2.0));
    }
    if heat <= 0.0 {
        let age = through((time - COLD) % 14.0, 8.0, 14.0);
        let at = CRATER + vec2(age * age * 14.0, 3.0 - age.sqrt() * 40.0);
        let colour = BLUSH.faded(age.min(1.0 - age) * 1.4);
        list.add(Sprite::SHOCKWAVE, at).size(vec2(14.0, 6.0) * (0.8 + age * 1.4)).tint(colour);
        return;
    }
    list.glow(CRATER, 64.0, RED.faded(heat * 0.7));
    for (tongue, (x, height)) in (0..).zip([(-6.0, 17.0), (6.0, 20.0), (0.0, 30.0)]) {
        let size = vec2(7.0 + heat * 5.0, height * heat);
        list.add(FLAME.frame((time * 9.0) as u32 + tongue), CRATER + vec2(x * heat, 4.0 - size.y / 2.0))
            .size(size);
    }
    for cinder in 0..16 {
        let age = (time * 0.7 + scatter(cinder, 0, 8)).fract();
        let flight = vec2((scatter(cinder, 1, 8) - 0.5) * 70.0 * age, (age - 0.95) * age * 170.0 * heat);
        list.add(Sprite::STROKE, CRATER + flight).scale(1.5).tint(YELLOW.mix(RED, age).faded(heat * 2.0));
    }
}

/// What glows on its slopes.
pub fn embers(list: &mut DrawList, time: f32) {
    let heat = heat(time);
    list.add(LAVA, SLOPES.centre()).tint(NIGHT.faded(0.45).mix(Colour::PLAIN, heat));
    list.add(ARCH, PORTAL - vec2(0.0, 2.0));
    let (open, gone) = (1.0 - through(time, SHUT - 0.9, SHUT), through(time, SHUT, SHUT + 1.1));
    if open > 0.0 {
        list.glow(PORTAL, 26.0, PURPLE.faded(open.sqrt()));
        list.add(SWIRL.frame((time * 8.0) as u32), PORTAL).scale(open.sqrt());
    } else if gone < 1.0 {
        let (reach, colour) = (gone.sqrt() * 24.0, PINK.faded(1.0 - gone));
        list.add(Sprite::SHOCKWAVE, PORTAL).size(Vec2::splat(reach * 1.6)).tint(colour);
        for mote in 0..12 {
            let at = PORTAL + heading(mote as f32 * 2.4) * reach * (0.6 + scatter(mote, 2, 8) * 0.7);
            list.add(Sprite::STROKE, at).scale(1.5).tint(colour);
        }
    }
}
