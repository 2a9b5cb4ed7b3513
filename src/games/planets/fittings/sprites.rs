//! Handles on the parts of fittings.

use coinop::Sprite;

pub const ARM: Sprite = Sprite::named("fit-arm");
pub const BARREL: Sprite = Sprite::named("fit-barrel");
pub const BEAM: Sprite = Sprite::named("fit-beam");
pub const CHIMNEY: Sprite = Sprite::named("fit-chimney");
pub const COG: Sprite = Sprite::named("fit-cog");
pub const CRANE: Sprite = Sprite::named("fit-crane");
pub const FLAME: Sprite = Sprite::named("fit-flame");
pub const FLASH: Sprite = Sprite::named("fit-flash");
pub const HOOK: Sprite = Sprite::named("fit-hook");
pub const LIGHTHOUSE: Sprite = Sprite::named("fit-lighthouse");
pub const MOTE: Sprite = Sprite::named("fit-mote");
pub const PENNANT: Sprite = Sprite::named("fit-pennant");
pub const RAIL: Sprite = Sprite::named("fit-rail");
pub const TOWER: Sprite = Sprite::named("fit-tower");
pub const TURRET: Sprite = Sprite::named("fit-turret");
pub const VAT: Sprite = Sprite::named("fit-vat");
pub const WALL: Sprite = Sprite::named("fit-wall");
pub const WORKS: Sprite = Sprite::named("fit-works");
pub const WREATH: Sprite = Sprite::named("fit-wreath");
