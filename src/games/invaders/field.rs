//! The bounds of play.

/// Where the rack turns and a cannon stops.
pub const LEFT_EDGE: f32 = 24.0;
pub const RIGHT_EDGE: f32 = 616.0;
/// Shots end here, under the HUD.
pub const CEILING: f32 = 24.0;
pub const GROUND: f32 = 338.0;
/// The top of the cannons' row. An invader that reaches it has landed.
pub const LAST_LINE: f32 = GROUND - 12.0;
