//! Where things are: the sky, the lake, the bank and the board below it.

use coinop::sim::Body;
use coinop::{Vec2, vec2};

/// The band of sky that a duck's centre stays in.
pub const CEILING: f32 = 30.0;
pub const FLOOR: f32 = 214.0;
/// Where the far shore meets the lake.
pub const HORIZON: f32 = 236.0;
/// Where the lake meets the near bank.
pub const BANK: f32 = 300.0;
pub const DOG: Vec2 = vec2(274.0, 324.0);
pub const GAME_BAG: Vec2 = vec2(242.0, 314.0);
/// The top of the HUD, and the middle of its row of icons.
pub const BOARD: f32 = 328.0;
pub const ICONS: f32 = BOARD + 21.0;

/// Whether `point` is in the oval that fills the body's box.
pub fn covers(body: &Body, point: Vec2) -> bool {
    ((point - body.at) / (body.size / 2.0)).length_squared() <= 1.0
}
