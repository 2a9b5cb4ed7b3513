//! The components that are this game's own.
//!
//! | Entity | Has | Gains or loses |
//! |---|---|---|
//! | planet | [`Globe`], [`Garrison`], [`Growth`], [`Shipyard`], [`Inbound`] | [`Owner`], [`Supply`] |
//! | special planet | also any of [`Armour`], [`Gun`], [`Foundry`], [`Wormhole`], [`Orbit`], [`Stake`], [`Boss`] | |
//! | ship | [`Ship`], [`Side`], [`Course`], [`Speed`], `Damage`, `Animation` | |
//! | commander | [`Commander`], `Seat`, [`Side`], [`Percent`], [`Selected`]; among several [`Deeds`] | [`Drag`] |
//! | rival | [`Rival`], [`Side`], [`Pace`], [`Tactics`], [`Plan`]; in the campaign [`Persona`], [`Rank`] | |

mod boss;
mod commanders;
mod planets;
mod rivals;
mod ships;
mod specials;

pub use boss::*;
pub use commanders::*;
pub use planets::*;
pub use rivals::*;
pub use ships::*;
pub use specials::*;

use super::orders::{PERCENT_STEP, Plan};
use super::side::Side;
use coinop::ecs::{self, Registry};
use coinop::sim::Whole;

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.state::<Side>("side");

        registry.group::<Globe>("globe");
        registry.state::<Garrison>("garrison");
        registry.state::<Inbound>("inbound");
        registry.state::<Owner>("owner");
        registry.part_from::<Whole<0, MAX_GROWTH>, Growth>("growth");
        registry.part::<Shipyard>("shipyard");
        registry.part::<Badge>("badge");
        registry.part::<LaunchSound>("launch_sound");
        registry.state::<Supply>("supply");

        registry.part_from::<Whole<1, 10>, Armour>("armour");
        registry.part_from::<GunPlan, Gun>("gun");
        registry.part_from::<FoundryPlan, Foundry>("foundry");
        registry.state::<Wormhole>("wormhole");
        registry.state::<Orbit>("orbit");
        registry.state::<Stake>("stake");
        registry.state::<Boss>("boss");

        registry.group::<Ship>("ship");
        registry.state::<Course>("course");
        registry.part::<Speed>("speed");

        registry.group::<Commander>("commander");
        registry.state::<Selected>("selected");
        registry.state::<Drag>("drag");
        registry.state::<Deeds>("deeds");
        registry.part_from::<Whole<PERCENT_STEP, 100>, Percent>("percent");

        registry.group::<Rival>("rival");
        registry.state::<Plan>("plan");
        registry.part::<Pace>("pace");
        registry.part::<Tactics>("tactics");
        registry.part::<Persona>("persona");
        registry.state::<Rank>("rank");
    }
}
