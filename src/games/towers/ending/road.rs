//! The road, from the keep's gate back to the portal.

use super::brushes::rough;
use coinop::draw::{Colour, Easel, Point, curve, scatter};
use coinop::sim::{Vec2, through, vec2};

/// The road cuts each of these corners.
const BENDS: [Point; 17] = [
    (82, 230),
    (82, 238),
    (76, 262),
    (160, 272),
    (240, 296),
    (372, 276),
    (290, 256),
    (196, 246),
    (262, 233),
    (346, 224),
    (290, 213),
    (262, 203),
    (318, 194),
    (278, 184),
    (322, 175),
    (302, 168),
    (306, 160),
];
const LEGS: usize = BENDS.len() - 2;

/// The middle of the road, so many bends from the gate.
pub fn place(bends: f32) -> Vec2 {
    let leg = (bends as usize).min(LEGS - 1);
    let halfway = |from: Point, to: Point| ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
    let [before, bend, after] = [BENDS[leg], BENDS[leg + 1], BENDS[leg + 2]];
    curve([halfway(before, bend), bend, halfway(bend, after)], bends - leg as f32)
}

/// `count` places on each leg, each with half the road's width there.
fn places(count: usize) -> impl Iterator<Item = (Vec2, f32)> {
    (0..LEGS * count).map(move |place_on_road| {
        let bends = place_on_road as f32 / count as f32;
        let near = 1.0 - through(bends, 3.0, LEGS as f32);
        (place(bends), 1.4 + near * near * near * 11.0)
    })
}

/// Whether something that stands at `foot`, `radius` wide, leaves the road in view.
pub fn is_clear_of(foot: Point, radius: f32) -> bool {
    let middle = vec2(foot.0 as f32, foot.1 as f32 - radius);
    places(12).all(|(at, width)| ((at - middle) / (vec2(width, width / 2.0) + radius)).length() > 1.0)
}

pub fn paint(easel: &mut Easel) {
    let dirt = [0x6e4a44, 0x845a4a, 0x845a4a, 0x9a6c54].map(Colour::hex);
    for is_verge in [true, false] {
        for (at, width) in places(90) {
            let (centre, edge) = ((at.x as i32, at.y as i32), i32::from(is_verge && width > 2.0));
            easel.oval(centre, (width as i32 + edge, (width / 2.0).max(1.0) as i32 + edge), |_, x, y| {
                let grit = (scatter(x / 2, y, 9) - 0.5) * 0.4 + rough(x, y, vec2(14.0, 3.0), 9);
                let colour =
                    if is_verge { Colour::hex(0x3a2c34) } else { Colour::stepped(&dirt, 0.5 + grit) };
                // It pales with distance, to show among the trees, and darkens again over the snow.
                let far = through(y as f32, 262.0, 222.0) - through(y as f32, 208.0, 200.0) * 0.8;
                colour.mix(Colour::hex(0xc8947c), far * 0.6)
            });
        }
    }
}
