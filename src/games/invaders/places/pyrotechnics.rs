//! What burns in the ending's sky: first the mothership, and then the fireworks.

use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Sprite, scatter};
use coinop::sim::{Vec2, heading, vec2};

pub const WRECK: Sprite = Sprite::named("ending-wreck");
/// A firework's trails, and then its embers.
pub const BURST: Sprite = Sprite::named("ending-burst");
pub const FLAME: Sprite = Sprite::named("ending-flame");

/// The mothership breaks into this many pieces along her length.
pub const PIECES: i32 = 6;
pub const PIECE_WIDTH: i32 = 36;
/// Seconds.
const FIREWORKS_BEGIN: f32 = 8.0;
const FIREWORK_LIFE: f32 = 3.2;
/// Rockets start from behind the skyline.
const LAUNCH_HEIGHT: f32 = 304.0;

/// A fiery tail that trails back from `head`.
fn meteor(list: &mut DrawList, head: Vec2, tail: Vec2, width: f32, heat: f32) {
    for (length, colour) in [(1.0, PINK.faded(0.35)), (0.6, ORANGE.faded(0.8)), (0.3, YELLOW)] {
        list.line(head, head + tail * length, width * (1.3 - length), colour.faded(heat));
    }
    list.glow(head, width * 3.0, ORANGE.faded(heat));
}

/// The pieces of the mothership drift apart, fall and dwindle to nothing.
pub fn fall(list: &mut DrawList, seconds: f32) {
    for piece in 0..PIECES {
        let (aside, age) = (piece as f32 - 2.5, seconds / (9.0 + 3.0 * scatter(piece, 0, 1)));
        let path = |age: f32| {
            let drop = (120.0 + 70.0 * scatter(piece, 1, 1)) * age * (0.3 + 0.7 * age);
            vec2(170.0, 70.0)
                + heading(0.14) * aside * (PIECE_WIDTH as f32 + 16.0 * age)
                + vec2(0.3, 1.0) * drop
        };
        let (at, left) = (path(age), ((1.0 - age) * 1.7).min(1.0));
        if age >= 1.0 {
            continue;
        }
        for flame in (0..12).rev() {
            let (shed, cooled) =
                ((seconds * 12.0) as i32 - flame, (flame as f32 + (seconds * 12.0).fract()) / 12.0);
            let trail = vec2(-0.3, -1.0) * cooled * (48.0 + 40.0 * age)
                + Vec2::X * (scatter(shed, piece, 2) - 0.5) * 14.0 * left;
            let puff = list.add(FLAME.frame(flame as u32), at + trail).flip_x(shed % 2 == 0);
            puff.scale(0.6 + 0.6 * left).tint(Colour::PLAIN.faded((3.0 - cooled * 3.0).min(left * 5.0)));
        }
        list.glow(at, 44.0, RED.faded(0.5 * left));
        let tumble = 0.14 + aside * age * age * 1.4;
        list.add(WRECK.frame(piece as u32), at).angle(tumble).scale(left).flash(0.5 - left);
    }
    for shard in 0..22 {
        let roll = |what| scatter(shard, what, 4);
        let (age, course) = ((seconds - shard as f32 * 0.45 + 1.0) / 2.6, heading(0.9 + roll(1) * 0.7));
        if (0.0..1.0).contains(&age) {
            let head = vec2(30.0 + roll(0) * 260.0, 44.0 + shard as f32 * 2.0) + course * age * 120.0;
            meteor(list, head, course * -110.0 * age.min(0.6), 2.5, (age * (1.0 - age) * 6.0).min(1.0));
        }
    }
}

fn firework(list: &mut DrawList, number: i32, age: f32) {
    const RISE: f32 = 0.8;
    let roll = |what| scatter(number, what, 5);
    let centre = vec2(50.0 + (number * 2 % 5) as f32 * 56.0 + roll(0) * 24.0, 46.0 + roll(1) * 66.0);
    if age < RISE {
        let below = (1.0 - age / RISE) * (1.0 - age / RISE) * (LAUNCH_HEIGHT - centre.y);
        list.line(centre + Vec2::Y * below, centre + Vec2::Y * (below * 1.1 + 3.0), 1.5, WHITE);
        return;
    }
    let colour = [YELLOW, PINK, LIME, ORANGE, ICE, BLUSH][number as usize % 6];
    let spent = (age - RISE) / (FIREWORK_LIFE - RISE);
    list.glow(centre, 70.0, colour.faded(0.6 - spent));
    let (at, spread) =
        (centre + Vec2::Y * 16.0 * spent * spent, (1.0 + roll(2) * 0.25) * (1.0 - libm::expf(spent * -7.0)));
    let (trails, glitter) = ((0.7 - spent) * 4.0, (1.0 - spent) * 3.5);
    list.add(BURST, at).scale(spread).tint(colour.faded(trails));
    list.add(BURST, at).scale(spread * 0.45).angle(0.4).tint(WHITE.faded(trails - 0.8));
    // Two sets of embers, out of step, so that they twinkle.
    for side in [-1.0, 1.0] {
        let twinkle = 1.0 + side * spent * libm::sinf(age * 22.0);
        let embers = list.add(BURST.frame(1), at).scale(spread * (0.88 + side * 0.12)).flip_x(side < 0.0);
        embers.tint(colour.mix(WHITE, 0.4).faded(glitter.min(1.0) * twinkle));
    }
}

/// Four are in the air at a time.
pub fn fireworks(list: &mut DrawList, seconds: f32) {
    let launched = (seconds - FIREWORKS_BEGIN) / FIREWORK_LIFE * 4.0;
    for number in (launched as i32 - 3).max(0)..launched.ceil() as i32 {
        firework(list, number, (launched - number as f32) * FIREWORK_LIFE / 4.0);
    }
}
