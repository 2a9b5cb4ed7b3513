//! The mobs, who have come to the party: large on the green, and small on the road.

use super::road;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Easel, Picture, Sprite, Studio};
use coinop::sim::{Vec2, through, vec2};

/// It stands, raises one arm, raises both, and raises the other.
pub const DANCER: Sprite = Sprite::named("ending-dancer");
pub const BIG_TANK: Sprite = Sprite::named("ending-tank");
const IMP: Sprite = Sprite::named("imp");
const TANK: Sprite = Sprite::named("tank");
const SMALL_LANTERN: Sprite = Sprite::named("ending-small-lantern");
const WALKERS: u32 = 15;

pub fn paint(studio: &mut Studio) {
    let arms = [[false, false], [true, false], [true, true], [false, true]];
    let imps = studio.frames(IMP.name());
    studio.add(DANCER.name(), imps.iter().cycle().zip(arms).map(|(imp, arms)| dancer(imp, arms)));
    let tanks = studio.frames(TANK.name());
    studio.add(BIG_TANK.name(), tanks.iter().map(|tank| enlarged(tank).outlined(INK)));
}

/// Twice the size and without its outline, so that a new one can be as thin as the old.
fn enlarged(mob: &Picture) -> Picture {
    let bare = mob.recoloured(|x, y, colour| {
        let is_edge =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| mob.get(x + dx, y + dy).is_clear());
        if is_edge && colour == INK { Colour::CLEAR } else { colour }
    });
    bare.doubled()
}

fn dancer(imp: &Picture, raised: [bool; 2]) -> Picture {
    let mut easel = Easel::new(36, 32);
    for (side, is_raised) in [-1, 1].into_iter().zip(raised) {
        if is_raised {
            let arm = [(19 + side * 6, 23), (19 + side * 14, 22), (19 + side * 14, 13)];
            easel.limb(arm, |_| 1.3, |light, _, _, _| if light > 0.45 { RED } else { CRIMSON });
            easel.lump(arm[2], (2, 2), |light, _, _| if light > 0.5 { ORANGE } else { RED });
        }
    }
    easel.picture.stamp(&enlarged(imp), 5, 0);
    // Its glare and its fangs give way to a laugh.
    easel.fill([14, 10, 13, 6], RED);
    for eye in [15, 22] {
        easel.fill([eye + 1, 11, 2, 1], INK);
        easel.fill([eye, 12, 1, 2], INK);
        easel.fill([eye + 3, 12, 1, 2], INK);
    }
    easel.fill([15, 16, 12, 4], RED);
    easel.oval((21, 16), (5, 5), |at, _, y| match y {
        ..16 => Colour::CLEAR,
        16 if (0.3..0.8).contains(&at.x.abs()) => WHITE,
        19.. => PINK,
        _ => WINE,
    });
    easel.fill([12, 14, 2, 2], BLUSH);
    easel.picture.outlined(INK)
}

/// Latecomers carry lanterns down the whole road and in at the gate. It draws those that are either `near`,
/// in front of the towers, or not.
pub fn procession(list: &mut DrawList, time: f32, near: bool) {
    for walker in 0..WALKERS {
        let left = 1.0 - (time / 130.0 + walker as f32 / WALKERS as f32).fract();
        // The first two legs of the road are short, and this evens out the pace.
        let legs = left * 12.0;
        let bends = if legs < 1.0 { legs.sqrt() * 2.0 } else { legs + 1.0 };
        if (bends < 4.4) != near {
            continue;
        }
        let (scale, seen) =
            (1.0 - through(bends, 3.2, 9.0), through(bends, 0.0, 0.6).min((1.0 - left) * 30.0));
        let foot = road::place(bends) + Vec2::Y * (scale * 3.0 - 1.0);
        let facing = vec2((road::place(bends - 0.01) - road::place(bends)).x.signum(), 1.0);
        let facing = if bends < 2.0 { vec2(-1.0, 1.0) } else { facing } * scale;
        let (mob, reach) = if walker % 5 == 3 { (TANK, 13.0) } else { (IMP, 10.0) };
        let lantern = foot + vec2(reach + libm::sinf(time * 4.0 + walker as f32), -17.0) * facing;
        let tint = Colour::PLAIN.mix(STEEL, 1.0 - scale).faded(seen);
        list.line(foot + vec2(4.0, -5.0) * facing, lantern - Vec2::Y * 3.0 * scale, scale, SAND.faded(seen));
        let middle = foot - Vec2::Y * list.size(mob).y / 2.0 * scale;
        list.add(mob.frame((time * 6.0) as u32 + walker), middle)
            .flip_x(facing.x < 0.0)
            .scale(scale)
            .tint(tint);
        list.glow(lantern, 6.0 + scale * 9.0, AMBER.faded(seen * 0.45));
        list.add(SMALL_LANTERN, lantern).scale(scale.max(0.3)).tint(Colour::PLAIN.faded(seen));
        // Far off, only the light shows.
        list.add(Sprite::STROKE, lantern).scale(1.5).tint(YELLOW.faded(seen));
    }
}
