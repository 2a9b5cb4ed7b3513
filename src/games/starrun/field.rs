//! The bounds of play.

use coinop::{CANVAS, Rect, Vec2, vec2};

/// The canvas below the HUD.
pub const FIELD: Rect = Rect { min: vec2(0.0, 24.0), max: CANVAS };
/// Where a ship's centre may go.
pub const SHIP_RANGE: Rect =
    Rect { min: vec2(18.0, FIELD.min.y + 9.0), max: vec2(FIELD.max.x - 18.0, FIELD.max.y - 9.0) };
/// The heights that a target's centre stays between, all of them within reach of a ship's gun.
pub const LANES: [f32; 2] = [FIELD.min.y + 20.0, FIELD.max.y - 20.0];

/// The size that a carrier's hull is painted in.
pub const HULL_SIZE: Vec2 = vec2(208.0, 224.0);
/// Where a carrier's centre comes to rest.
pub const STATION_X: f32 = 528.0;
/// Nothing of it ever reaches further left.
pub const BOW_X: f32 = STATION_X - HULL_SIZE.x / 2.0;

/// With this many entities there, no more arrive and no gun fires, whatever a stage asks for.
pub const MOST_ENTITIES: usize = 50_000;
