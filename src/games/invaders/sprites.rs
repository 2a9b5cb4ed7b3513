//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const BARREL: Sprite = Sprite::named("barrel");
pub const BUNKER_TRIM: Sprite = Sprite::named("bunker-trim");
pub const CANNON: Sprite = Sprite::named("cannon");
/// By seat, in a run for two.
pub const CANNONS: [Sprite; 2] = [Sprite::named("cannon-first"), Sprite::named("cannon-second")];
pub const COLONY: Sprite = Sprite::named("colony");
pub const DECK: Sprite = Sprite::named("deck");
pub const FAR_RIDGE: Sprite = Sprite::named("far-ridge");
pub const GIANT: Sprite = Sprite::named("giant");
pub const HAZE: Sprite = Sprite::named("haze");
pub const LIFE: Sprite = Sprite::named("life");
pub const MIRROR_SHIELD: Sprite = Sprite::named("mirror-shield");
pub const MOTHERSHIP: Sprite = Sprite::named("mothership");
pub const NEAR_RIDGE: Sprite = Sprite::named("near-ridge");
pub const PROJECTOR: Sprite = Sprite::named("projector");
pub const SEARCHLIGHT: Sprite = Sprite::named("searchlight");
pub const SKY: Sprite = Sprite::named("sky");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    BARREL, BUNKER_TRIM, CANNON, COLONY, DECK, FAR_RIDGE, GIANT, HAZE, LIFE, MIRROR_SHIELD, MOTHERSHIP,
    NEAR_RIDGE, PROJECTOR, SEARCHLIGHT, SKY, CANNONS[0], CANNONS[1],
];
