//! Handles on the sprites that code draws. Kinds name their own.

use coinop::Sprite;

pub const AURORA: Sprite = Sprite::named("aurora");
pub const BADGE: Sprite = Sprite::named("badge");
pub const BADGE_LOST: Sprite = Sprite::named("badge-lost");
pub const BIG_WHEEL_STAND: Sprite = Sprite::named("big-wheel-stand");
pub const BOARD: Sprite = Sprite::named("board");
pub const BUBBLES: Sprite = Sprite::named("bubbles");
pub const BULLET: Sprite = Sprite::named("bullet");
pub const CABIN: Sprite = Sprite::named("cabin");
pub const CASCADE: Sprite = Sprite::named("cascade");
pub const CASTLE: Sprite = Sprite::named("castle");
pub const CHIP: Sprite = Sprite::named("chip");
pub const DOG: Sprite = Sprite::named("dog");
pub const DOG_BARKING: Sprite = Sprite::named("dog-barking");
pub const DOG_DANCING: Sprite = Sprite::named("dog-dancing");
pub const DOG_GROWLING: Sprite = Sprite::named("dog-growling");
pub const DOG_HIDING: Sprite = Sprite::named("dog-hiding");
pub const DOG_LEAPING: Sprite = Sprite::named("dog-leaping");
pub const DOG_POINTING: Sprite = Sprite::named("dog-pointing");
pub const DOG_RUNNING: Sprite = Sprite::named("dog-running");
pub const DOG_SHAKING: Sprite = Sprite::named("dog-shaking");
pub const DOG_SNIFFING: Sprite = Sprite::named("dog-sniffing");
pub const DOG_SULKING: Sprite = Sprite::named("dog-sulking");
pub const DOG_SWIMMING: Sprite = Sprite::named("dog-swimming");
pub const DRY_GRASS: Sprite = Sprite::named("dry-grass");
pub const EYES: Sprite = Sprite::named("eyes");
pub const FEATHER: Sprite = Sprite::named("feather");
pub const FIR: Sprite = Sprite::named("fir");
pub const FIRE: Sprite = Sprite::named("fire");
pub const FLAG: Sprite = Sprite::named("flag");
pub const FLOE: Sprite = Sprite::named("floe");
pub const FOG_BANK: Sprite = Sprite::named("fog-bank");
pub const FOREST_BANK: Sprite = Sprite::named("forest-bank");
pub const FOREST_CLOUD: Sprite = Sprite::named("forest-cloud");
pub const FOREST_RIDGES: Sprite = Sprite::named("forest-ridges");
pub const FOREST_SHORE: Sprite = Sprite::named("forest-shore");
pub const FOREST_SKY: Sprite = Sprite::named("forest-sky");
pub const FOREST_WATER: Sprite = Sprite::named("forest-water");
pub const GAME_BAG: Sprite = Sprite::named("game-bag");
pub const GEYSER_CONE: Sprite = Sprite::named("geyser-cone");
pub const GEYSER_CROWN: Sprite = Sprite::named("geyser-crown");
pub const GRASS: Sprite = Sprite::named("grass");
pub const GUN: Sprite = Sprite::named("gun");
pub const GUN_SLEEVES: Sprite = Sprite::named("gun-sleeves");
pub const HELMET: Sprite = Sprite::named("helmet");
pub const HUNTER: Sprite = Sprite::named("hunter");
pub const HUNTER_COATS: Sprite = Sprite::named("hunter-coats");
pub const HUNTER_HEAD: Sprite = Sprite::named("hunter-head");
pub const LEAF: Sprite = Sprite::named("leaf");
pub const LIGHTNING: Sprite = Sprite::named("lightning");
pub const LILY: Sprite = Sprite::named("lily");
pub const MAGPIE_AWAY: Sprite = Sprite::named("magpie-away");
pub const MARSH_BANK: Sprite = Sprite::named("marsh-bank");
pub const MARSH_CLOUD: Sprite = Sprite::named("marsh-cloud");
pub const MARSH_HILLS: Sprite = Sprite::named("marsh-hills");
pub const MARSH_SHORE: Sprite = Sprite::named("marsh-shore");
pub const MARSH_SKY: Sprite = Sprite::named("marsh-sky");
pub const MARSH_WATER: Sprite = Sprite::named("marsh-water");
pub const MIST: Sprite = Sprite::named("mist");
pub const MOON: Sprite = Sprite::named("moon");
pub const MUZZLE_FLASH: Sprite = Sprite::named("muzzle-flash");
pub const NIGHT_BANK: Sprite = Sprite::named("night-bank");
pub const NIGHT_CLOUD: Sprite = Sprite::named("night-cloud");
pub const NIGHT_FELLS: Sprite = Sprite::named("night-fells");
pub const NIGHT_SHORE: Sprite = Sprite::named("night-shore");
pub const NIGHT_SKY: Sprite = Sprite::named("night-sky");
pub const NIGHT_WATER: Sprite = Sprite::named("night-water");
pub const OAK: Sprite = Sprite::named("oak");
pub const REEDS: Sprite = Sprite::named("reeds");
pub const RIPPLE: Sprite = Sprite::named("ripple");
pub const SAIL: Sprite = Sprite::named("sail");
pub const SNOWMAN: Sprite = Sprite::named("snowman");
pub const SNOWY_FIR: Sprite = Sprite::named("snowy-fir");
pub const SPARE: Sprite = Sprite::named("spare");
pub const SPLASH: Sprite = Sprite::named("splash");
pub const STUMP: Sprite = Sprite::named("stump");
pub const SUN: Sprite = Sprite::named("sun");
pub const SWAN: Sprite = Sprite::named("swan");
pub const TALLY: Sprite = Sprite::named("tally");
pub const TALLY_ESCAPED: Sprite = Sprite::named("tally-escaped");
pub const TALLY_WAITING: Sprite = Sprite::named("tally-waiting");
pub const TENT: Sprite = Sprite::named("tent");
pub const TOADSTOOL: Sprite = Sprite::named("toadstool");
pub const WILLOW: Sprite = Sprite::named("willow");
pub const WINDMILL: Sprite = Sprite::named("windmill");
pub const WINDSOCK: Sprite = Sprite::named("windsock");
pub const WINTER_BANK: Sprite = Sprite::named("winter-bank");
pub const WINTER_CLOUD: Sprite = Sprite::named("winter-cloud");
pub const WINTER_PEAKS: Sprite = Sprite::named("winter-peaks");
pub const WINTER_SHORE: Sprite = Sprite::named("winter-shore");
pub const WINTER_SKY: Sprite = Sprite::named("winter-sky");
pub const WINTER_WATER: Sprite = Sprite::named("winter-water");

/// The cabinet checks these at launch.
#[rustfmt::skip]
pub const ALL: &[Sprite] = &[
    AURORA, BADGE, BADGE_LOST, BIG_WHEEL_STAND, BOARD, BUBBLES, BULLET, CABIN, CASCADE, CASTLE, CHIP, DOG,
    DOG_BARKING, DOG_DANCING, DOG_GROWLING, DOG_HIDING, DOG_LEAPING, DOG_POINTING, DOG_RUNNING, DOG_SHAKING,
    DOG_SNIFFING, DOG_SULKING, DOG_SWIMMING, DRY_GRASS, EYES, FEATHER, FIR, FIRE, FLAG, FLOE, FOG_BANK,
    FOREST_BANK, FOREST_CLOUD, FOREST_RIDGES, FOREST_SHORE, FOREST_SKY, FOREST_WATER, GAME_BAG, GEYSER_CONE,
    GEYSER_CROWN, GRASS, GUN, GUN_SLEEVES, HELMET, HUNTER, HUNTER_COATS, HUNTER_HEAD, LEAF, LIGHTNING, LILY,
    MAGPIE_AWAY, MARSH_BANK, MARSH_CLOUD, MARSH_HILLS, MARSH_SHORE, MARSH_SKY, MARSH_WATER, MIST, MOON,
    MUZZLE_FLASH, NIGHT_BANK, NIGHT_CLOUD, NIGHT_FELLS, NIGHT_SHORE, NIGHT_SKY, NIGHT_WATER, OAK, REEDS,
    RIPPLE, SAIL, SNOWMAN, SNOWY_FIR, SPARE, SPLASH, STUMP, SUN, SWAN, TALLY, TALLY_ESCAPED, TALLY_WAITING,
    TENT, TOADSTOOL, WILLOW, WINDMILL, WINDSOCK, WINTER_BANK, WINTER_CLOUD, WINTER_PEAKS, WINTER_SHORE,
    WINTER_SKY, WINTER_WATER,
];
