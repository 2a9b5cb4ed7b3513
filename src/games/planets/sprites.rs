//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const ALERT: Sprite = Sprite::named("alert");
pub const ARROW: Sprite = Sprite::named("arrow");
pub const BADGE: Sprite = Sprite::named("badge");
pub const BANDS: Sprite = Sprite::named("bands");
pub const CHEVRON: Sprite = Sprite::named("chevron");
pub const CONTINENTS: Sprite = Sprite::named("continents");
pub const CRATERS: Sprite = Sprite::named("craters");
pub const DUNES: Sprite = Sprite::named("dunes");
pub const EMBLEM: Sprite = Sprite::named("emblem");
pub const GLOBE: Sprite = Sprite::named("globe");
pub const INVEST: Sprite = Sprite::named("invest");
pub const ISLANDS: Sprite = Sprite::named("islands");
pub const NIGHT: Sprite = Sprite::named("night");
pub const OUTLINE: Sprite = Sprite::named("outline");
pub const PIP: Sprite = Sprite::named("pip");
pub const RANK: Sprite = Sprite::named("rank");
pub const SIGHT: Sprite = Sprite::named("sight");
pub const THICK_OUTLINE: Sprite = Sprite::named("thick-outline");
pub const TRAIL: Sprite = Sprite::named("trail");
pub const YOU: Sprite = Sprite::named("you");
pub const YOU_ARROW: Sprite = Sprite::named("you-arrow");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    ALERT, ARROW, BADGE, BANDS, CHEVRON, CONTINENTS, CRATERS, DUNES, EMBLEM, GLOBE, INVEST, ISLANDS, NIGHT,
    OUTLINE, PIP, RANK, SIGHT, THICK_OUTLINE, TRAIL, YOU, YOU_ARROW,
];
