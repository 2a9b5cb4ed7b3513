//! Entities, the components that several games share, and their systems.
//!
//! An entity is any set of small components, which can come and go in play. A [`World`] holds them in
//! [`hecs`], and adds what a replay needs: ids that last, an order that is its own, copies and saves.
//! A system is a plain function that takes what it uses.
//!
//! ```
//! use coinop::ecs::{Components, Health, Lifetime, Registry, World, lifetime, motion};
//! use coinop::{Vec2, vec2};
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Clone, Serialize, Deserialize)]
//! struct Frozen;
//!
//! struct Pond;
//! impl Components for Pond {
//!     fn register(registry: &mut Registry) {
//!         registry.state::<Frozen>("frozen");
//!     }
//! }
//!
//! let kinds = serde_json::json!([{ "name": "frog", "body": [8, 8], "health": 3 }]);
//! let mut world = World::<Pond>::new(kinds).unwrap();
//! let kind = world.kinds().find("frog").unwrap();
//! let frog = world.build(kind).at(vec2(10.0, 10.0)).moving(Vec2::X).spawn();
//! world.insert(frog, (Frozen, Lifetime::new(1)));
//! assert_eq!(world.get::<Health>(frog).unwrap().left, 3);
//!
//! let snapshot = world.clone();
//! motion::advance(&mut world);
//! lifetime::expire(&mut world);
//! assert!(!world.contains(frog) && snapshot.has::<Frozen>(frog));
//! ```

mod animation;
pub mod boss;
mod collision;
mod copy;
pub mod health;
mod id;
mod kinds;
pub mod lifetime;
pub mod motion;
pub mod parent;
mod path;
mod registry;
mod shared;
mod spawn;
#[cfg(test)]
mod tests;
mod volley;
mod weapon;
mod work;
mod world;

pub use animation::{Animation, Finish};
pub use collision::Hit;
pub use health::{Damage, Health, Invulnerable, Shield};
pub use hecs;
pub use id::Id;
pub use kinds::{Kind, Kinds};
pub use lifetime::Lifetime;
pub use parent::Parent;
pub use path::{OnPath, Path};
pub use registry::{Components, Registry};
pub use spawn::Spawn;
pub use volley::Volley;
pub use weapon::Weapon;
pub use world::{Selection, World};
