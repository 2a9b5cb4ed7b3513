//! Handles on the sprites that code draws. Kinds name their own, and so does `land/`.

use coinop::Sprite;

pub const BANNER: Sprite = Sprite::named("banner");
pub const BRACKETS: Sprite = Sprite::named("brackets");
pub const CHEVRON: Sprite = Sprite::named("chevron");
pub const COG: Sprite = Sprite::named("cog");
pub const COIN: Sprite = Sprite::named("coin");
pub const CRACK: Sprite = Sprite::named("crack");
pub const CROSS: Sprite = Sprite::named("cross");
pub const DIZZY: Sprite = Sprite::named("dizzy");
pub const DOUBLE: Sprite = Sprite::named("double");
pub const FIREBALL: Sprite = Sprite::named("fireball");
pub const FLAME: Sprite = Sprite::named("flame");
pub const FORWARD: Sprite = Sprite::named("forward");
pub const HAND: Sprite = Sprite::named("hand");
pub const HEART: Sprite = Sprite::named("heart");
pub const ICE_BLOCK: Sprite = Sprite::named("ice-block");
pub const JAMMED: Sprite = Sprite::named("jammed");
pub const KEEP: Sprite = Sprite::named("keep");
pub const MEND: Sprite = Sprite::named("mend");
pub const METEOR: Sprite = Sprite::named("meteor");
pub const NOTE: Sprite = Sprite::named("note");
pub const PADLOCK_SMALL: Sprite = Sprite::named("padlock-small");
pub const PENNANT: Sprite = Sprite::named("pennant");
pub const PENNY: Sprite = Sprite::named("penny");
pub const PORTAL: Sprite = Sprite::named("portal");
pub const POWER: Sprite = Sprite::named("power");
pub const RANGE: Sprite = Sprite::named("range");
pub const RAPID: Sprite = Sprite::named("rapid");
pub const RIME: Sprite = Sprite::named("rime");
pub const SCORCH: Sprite = Sprite::named("scorch");
pub const SHADOW: Sprite = Sprite::named("shadow");
pub const SHIELD: Sprite = Sprite::named("shield");
pub const SIGHT: Sprite = Sprite::named("sight");
pub const SKULL: Sprite = Sprite::named("skull");
pub const SLOW: Sprite = Sprite::named("slow");
pub const SPEED: Sprite = Sprite::named("speed");
pub const SQUARE: Sprite = Sprite::named("square");
pub const STAR: Sprite = Sprite::named("star");
pub const TARGET_MARK: Sprite = Sprite::named("target-mark");
pub const WARD: Sprite = Sprite::named("ward");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    BANNER, BRACKETS, CHEVRON, COG, COIN, CRACK, CROSS, DIZZY, DOUBLE, FIREBALL, FLAME, FORWARD, HAND,
    HEART, ICE_BLOCK, JAMMED, KEEP, MEND, METEOR, NOTE, PADLOCK_SMALL, PENNANT, PENNY, PORTAL, POWER,
    RANGE, RAPID, RIME, SCORCH, SHADOW, SHIELD, SIGHT, SKULL, SLOW, SPEED, SQUARE, STAR, TARGET_MARK, WARD,
];
