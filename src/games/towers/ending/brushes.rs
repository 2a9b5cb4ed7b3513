//! Small tools that the parts of the scene share.

use coinop::draw::{Colour, Easel, Point, ball_light, noise, scatter};
use coinop::sim::{Vec2, vec2};

/// Noise from -0.5 to 0.5, in blots about `size` across.
pub fn rough(x: i32, y: i32, size: Vec2, seed: u32) -> f32 {
    noise(vec2(x as f32, y as f32) / size, 256, seed) - 0.5
}

pub fn tree(easel: &mut Easel, (x, foot): Point, radius: i32, leaves: &[Colour]) {
    easel.fill([x - radius / 8, foot - radius, 1 + radius / 4, radius], leaves[0]);
    let (middle, ball) = (foot - radius * 4 / 3, (radius * 2 + 2) / 3);
    for (across, down, light) in [(1, 1, -0.2), (-1, 1, -0.05), (1, -1, 0.0), (-1, -1, 0.12), (0, -2, 0.1)] {
        easel.oval((x + across * radius / 2, middle + down * radius / 4), (ball, ball), |at, x, y| {
            let ragged = scatter(x / 2, y / 2, 3) - 0.5;
            let colour = Colour::stepped(leaves, 0.4 + light + ball_light(at) * 0.38 + ragged * 0.25);
            if at.length() + ragged * 0.25 < 1.0 { colour } else { Colour::CLEAR }
        });
    }
}

pub fn conifer(easel: &mut Easel, (x, foot): Point, height: i32, [shade, lit]: [Colour; 2]) {
    let tier = 2 + height / 8;
    for row in 0..height {
        let reach = (row + row % tier * 2) / 4;
        easel.shade([x - reach, foot - height + row, reach * 2 + 1, 1], |column, _| {
            if column < x + 1 - row % tier { lit } else { shade }
        });
    }
}
