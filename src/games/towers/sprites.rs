//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const BANNER: Sprite = Sprite::named("banner");
pub const BRACKETS: Sprite = Sprite::named("brackets");
pub const BUSH: Sprite = Sprite::named("bush");
pub const CHEVRON: Sprite = Sprite::named("chevron");
pub const COG: Sprite = Sprite::named("cog");
pub const COIN: Sprite = Sprite::named("coin");
pub const CROSS: Sprite = Sprite::named("cross");
pub const DOUBLE: Sprite = Sprite::named("double");
pub const FIREBALL: Sprite = Sprite::named("fireball");
pub const FLAME: Sprite = Sprite::named("flame");
pub const FLOWERS: Sprite = Sprite::named("flowers");
pub const FORWARD: Sprite = Sprite::named("forward");
pub const HEART: Sprite = Sprite::named("heart");
pub const KEEP: Sprite = Sprite::named("keep");
pub const PATCH: Sprite = Sprite::named("patch");
pub const PEBBLE: Sprite = Sprite::named("pebble");
pub const PENNANT: Sprite = Sprite::named("pennant");
pub const PENNY: Sprite = Sprite::named("penny");
pub const PINE: Sprite = Sprite::named("pine");
pub const PLINTH: Sprite = Sprite::named("plinth");
pub const PORTAL: Sprite = Sprite::named("portal");
pub const POWER: Sprite = Sprite::named("power");
pub const RANGE: Sprite = Sprite::named("range");
pub const RAPID: Sprite = Sprite::named("rapid");
pub const RIME: Sprite = Sprite::named("rime");
pub const ROAD: Sprite = Sprite::named("road");
pub const ROCK: Sprite = Sprite::named("rock");
pub const SCORCH: Sprite = Sprite::named("scorch");
pub const SHADOW: Sprite = Sprite::named("shadow");
pub const SHIELD: Sprite = Sprite::named("shield");
pub const SIGHT: Sprite = Sprite::named("sight");
pub const SLOW: Sprite = Sprite::named("slow");
pub const SPEED: Sprite = Sprite::named("speed");
pub const SQUARE: Sprite = Sprite::named("square");
pub const STUMP: Sprite = Sprite::named("stump");
pub const TOADSTOOLS: Sprite = Sprite::named("toadstools");
pub const TREE: Sprite = Sprite::named("tree");
pub const TUFT: Sprite = Sprite::named("tuft");
pub const TURF: Sprite = Sprite::named("turf");
pub const VERGE: Sprite = Sprite::named("verge");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    BANNER, BRACKETS, BUSH, CHEVRON, COG, COIN, CROSS, DOUBLE, FIREBALL, FLAME, FLOWERS, FORWARD, HEART,
    KEEP, PATCH, PEBBLE, PENNANT, PENNY, PINE, PLINTH, PORTAL, POWER, RANGE, RAPID, RIME, ROAD, ROCK,
    SCORCH, SHADOW, SHIELD, SIGHT, SLOW, SPEED, SQUARE, STUMP, TOADSTOOLS, TREE, TUFT, TURF, VERGE,
];
