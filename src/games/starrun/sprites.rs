//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const AURORA: Sprite = Sprite::named("aurora");
pub const BARREL: Sprite = Sprite::named("barrel");
pub const BLACK_HOLE: Sprite = Sprite::named("black-hole");
pub const BRACKET: Sprite = Sprite::named("bracket");
pub const BROKEN_MOON: Sprite = Sprite::named("broken-moon");
pub const CARRIER: Sprite = Sprite::named("carrier");
pub const CHARGE_PIP: Sprite = Sprite::named("charge-pip");
pub const CHEVRON: Sprite = Sprite::named("chevron");
pub const CORE_HATCH: Sprite = Sprite::named("core-hatch");
pub const CRATER: Sprite = Sprite::named("crater");
pub const DYING_SUN: Sprite = Sprite::named("dying-sun");
pub const EMBERS: Sprite = Sprite::named("embers");
pub const EXHAUST: Sprite = Sprite::named("exhaust");
pub const FAR_CLOUDS: Sprite = Sprite::named("far-clouds");
pub const FAR_CRAGS: Sprite = Sprite::named("far-crags");
pub const FAR_CRYSTALS: Sprite = Sprite::named("far-crystals");
pub const FAR_WORKS: Sprite = Sprite::named("far-works");
pub const FLAME: Sprite = Sprite::named("flame");
pub const HATCH: Sprite = Sprite::named("hatch");
pub const HAZARD: Sprite = Sprite::named("hazard");
pub const HIGH_AIR: Sprite = Sprite::named("high-air");
pub const HULL: Sprite = Sprite::named("hull");
pub const MAELSTROM: Sprite = Sprite::named("maelstrom");
pub const NEAR_CLOUDS: Sprite = Sprite::named("near-clouds");
pub const NEAR_CRAGS: Sprite = Sprite::named("near-crags");
pub const NEAR_CRYSTALS: Sprite = Sprite::named("near-crystals");
pub const NEAR_WORKS: Sprite = Sprite::named("near-works");
pub const NUKE: Sprite = Sprite::named("nuke");
pub const NUKE_BOX: Sprite = Sprite::named("nuke-box");
pub const RINGED_PLANET: Sprite = Sprite::named("ringed-planet");
pub const SHIP: Sprite = Sprite::named("ship");
pub const SHIP_CLIMBING: Sprite = Sprite::named("ship-climbing");
pub const SHIP_DIVING: Sprite = Sprite::named("ship-diving");
pub const STRONG_PIP: Sprite = Sprite::named("strong-pip");
pub const WARNING: Sprite = Sprite::named("warning");

// For two players.
pub const POD: Sprite = Sprite::named("pod");
/// By seat: climbing, level and diving.
pub const LIVERIES: [[Sprite; 3]; 2] = [
    [Sprite::named("ship-climbing-first"), Sprite::named("ship-first"), Sprite::named("ship-diving-first")],
    [
        Sprite::named("ship-climbing-second"),
        Sprite::named("ship-second"),
        Sprite::named("ship-diving-second"),
    ],
];

// The campaign's.
pub const CHECKPOINT: Sprite = Sprite::named("checkpoint");
pub const HIT_CORE: Sprite = Sprite::named("hit-core");
pub const HULL_PIP: Sprite = Sprite::named("hull-pip");
pub const SOFT_ROCK: Sprite = Sprite::named("soft-rock");
/// By place.
pub const WALLS: [Sprite; 6] = [
    Sprite::named("wall-rings"),
    Sprite::named("wall-ember"),
    Sprite::named("wall-quartz"),
    Sprite::named("wall-keep"),
    Sprite::named("wall-flume"),
    Sprite::named("wall-husk"),
];
/// By place.
pub const PROPS: [Sprite; 6] = [
    Sprite::named("prop-rings"),
    Sprite::named("prop-ember"),
    Sprite::named("prop-quartz"),
    Sprite::named("prop-keep"),
    Sprite::named("prop-flume"),
    Sprite::named("prop-husk"),
];
/// In the meter's order.
pub const POWERS: [Sprite; 6] = [
    Sprite::named("icon-speed"),
    Sprite::named("icon-missile"),
    Sprite::named("icon-double"),
    Sprite::named("icon-laser"),
    Sprite::named("icon-drone"),
    Sprite::named("icon-shield"),
];

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    AURORA, BARREL, BLACK_HOLE, BRACKET, BROKEN_MOON, CARRIER, CHARGE_PIP, CHEVRON, CORE_HATCH, CRATER,
    DYING_SUN, EMBERS, EXHAUST, FAR_CLOUDS, FAR_CRAGS, FAR_CRYSTALS, FAR_WORKS, FLAME, HATCH, HAZARD,
    HIGH_AIR, HULL, MAELSTROM, NEAR_CLOUDS, NEAR_CRAGS, NEAR_CRYSTALS, NEAR_WORKS, NUKE, NUKE_BOX,
    RINGED_PLANET, SHIP, SHIP_CLIMBING, SHIP_DIVING, STRONG_PIP, WARNING, CHECKPOINT, HIT_CORE, HULL_PIP, SOFT_ROCK,
    POD, LIVERIES[0][0], LIVERIES[0][1], LIVERIES[0][2], LIVERIES[1][0], LIVERIES[1][1], LIVERIES[1][2],
];
