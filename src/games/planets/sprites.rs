//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const ALERT: Sprite = Sprite::named("alert");
pub const ARROW: Sprite = Sprite::named("arrow");
pub const BADGE: Sprite = Sprite::named("badge");
pub const BANDS: Sprite = Sprite::named("bands");
pub const CONTINENTS: Sprite = Sprite::named("continents");
pub const CRATERS: Sprite = Sprite::named("craters");
pub const DUNES: Sprite = Sprite::named("dunes");
pub const DUST: Sprite = Sprite::named("dust");
pub const EMBLEM: Sprite = Sprite::named("emblem");
pub const GLOBE: Sprite = Sprite::named("globe");
pub const ISLANDS: Sprite = Sprite::named("islands");
pub const NEBULA: Sprite = Sprite::named("nebula");
pub const NIGHT: Sprite = Sprite::named("night");
pub const OUTLINE: Sprite = Sprite::named("outline");
pub const PIP: Sprite = Sprite::named("pip");
pub const SIGHT: Sprite = Sprite::named("sight");
pub const THICK_OUTLINE: Sprite = Sprite::named("thick-outline");
pub const TRAIL: Sprite = Sprite::named("trail");
pub const YOU: Sprite = Sprite::named("you");
pub const YOU_ARROW: Sprite = Sprite::named("you-arrow");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    ALERT, ARROW, BADGE, BANDS, CONTINENTS, CRATERS, DUNES, DUST, EMBLEM, GLOBE, ISLANDS, NEBULA, NIGHT,
    OUTLINE, PIP, SIGHT, THICK_OUTLINE, TRAIL, YOU, YOU_ARROW,
];
