//! The components that the rules read. Those that only the view and the cues read are in `appearance.rs`.
//!
//! A kind gives distances in tiles, speeds in tiles a second, and times in seconds.

mod bosses;
mod mobs;
mod shots;
mod towers;

pub use bosses::*;
pub use mobs::*;
pub use shots::*;
pub use towers::*;

use super::appearance;
use super::choices::Targeting;
use super::cursor::Cursor;
use super::purse::Purse;
use coinop::ecs::{self, Registry};

pub type World = ecs::World<Components>;

pub struct Components;

impl ecs::Components for Components {
    fn register(registry: &mut Registry) {
        registry.group::<Cursor>("cursor");
        registry.state::<Purse>("purse");

        registry.group::<Mob>("mob");
        registry.group::<Retreating>("retreating");
        registry.state::<Way>("way");
        registry.state::<Condition>("condition");
        registry.state::<Chilled>("chilled");
        registry.part::<Pace>("pace");
        registry.part::<Pack>("pack");
        registry.part::<Armour>("armour");
        registry.part::<Attack>("attack");
        registry.part::<Bounty>("bounty");
        registry.part::<Points>("points");
        registry.part::<Flying>("flying");
        registry.part::<Heal>("heal");
        registry.part::<Hurry>("hurry");
        registry.part::<Split>("split");
        registry.part::<Burrow>("burrow");
        registry.part::<Cloak>("cloak");
        registry.part::<Sabotage>("sabotage");
        registry.part::<Regrow>("regrow");

        registry.part::<Boss>("boss");
        registry.part::<Tactics>("tactics");
        registry.state::<Turn>("turn");
        registry.state::<Siege>("siege");

        registry.group::<Tower>("tower");
        registry.state::<Upgrades>("upgrades");
        registry.state::<Favour>("favour");
        registry.state::<Targeting>("targeting");
        registry.state::<Aim>("aim");
        registry.state::<Dazed>("dazed");
        registry.state::<Arcs>("arcs");
        registry.part::<Price>("price");
        registry.part::<Range>("range");
        registry.part::<Rate>("rate");
        registry.part::<Branches>("branches");
        registry.part::<Grounded>("grounded");
        registry.part::<BlindSpot>("blind_spot");
        registry.part::<SpinUp>("spin_up");
        registry.part::<Salvo>("salvo");
        registry.part::<Pulse>("pulse");
        registry.part::<Rally>("rally");
        registry.part::<Mint>("mint");

        registry.group::<Shot>("shot");
        registry.group::<Blaze>("blaze");
        registry.part::<Splash>("splash");
        registry.part::<Chain>("chain");
        registry.part::<Skewer>("skewer");
        registry.part::<Ignite>("ignite");
        registry.part::<Chill>("chill");
        registry.part::<Piercing>("piercing");
        registry.part::<AntiAir>("anti_air");
        registry.part::<Strip>("strip");
        registry.part::<Stun>("stun");
        registry.part::<Shove>("shove");
        registry.part::<Jam>("jam");
        registry.part::<Unearth>("unearth");
        registry.part::<Shatter>("shatter");
        registry.part::<Execute>("execute");

        appearance::register(registry);
    }
}
