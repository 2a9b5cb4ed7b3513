//! The renderer's front end: it collects a frame as a list of sprites, and knows nothing of the GPU.
//!
//! A [`Studio`] gathers pictures, and a [`Sprite`] is a handle on one. A [`DrawList`] places sprites, shapes,
//! text and widgets, perhaps with a [`Material`] or through a [`Camera`]. [`Effects`] throws particles.
//!
//! ```
//! use coinop::draw::{Atlas, Burst, DrawList, Effects, Look, Material, Picture, Studio, palette};
//! use coinop::{Rect, Vec2, vec2};
//!
//! # let file = Picture::from_fn(8, 8, |_, _| palette::RED).to_png();
//! let mut studio = Studio::new("")?;
//! studio.add("apple", [Picture::from_png(&file, 64)?.outlined(palette::INK)]);
//! let apple = studio.sprite("apple")?;
//!
//! let mut list = DrawList::new(Atlas::new(studio)?.into());
//! list.add(apple, vec2(320.0, 180.0)).scale(4.0).material(Material::FROST.amount(0.5));
//! let small = list.stamp(apple).scale(0.5);
//! list.extend((0..40).map(|place| small.at(vec2(16.0 * place as f32, 340.0))));
//! list.bar(Rect::new(10.0, 10.0, 80.0, 6.0), 0.75, palette::LEAF);
//! list.button(Rect::new(270.0, 300.0, 100.0, 21.0), "Bite", Look::Focused);
//! assert_eq!(list.size(apple), vec2(10.0, 10.0));
//!
//! fn bitten(effects: &mut Effects, at: Vec2) {
//!     const JUICE: Burst = Burst { count: 20, colours: &[palette::RED], ..Burst::SPARKS };
//!     effects.burst(&JUICE, at);
//! }
//! # Ok::<(), String>(())
//! ```

mod atlas;
mod camera;
mod cell;
mod colour;
mod easel;
mod effects;
mod layers;
mod list;
mod material;
mod picture;
mod plan;
mod quad;
mod ramp;
mod seats;
mod shapes;
mod sheet;
mod sprite;
mod sprite_mut;
mod stamp;
mod studio;
mod text;
mod thinning;
mod viewport;
mod widgets;

pub use atlas::Atlas;
pub use camera::Camera;
pub use colour::{Colour, palette};
pub use easel::{Easel, Point, curve};
pub use effects::{Burst, Effects};
pub(crate) use effects::{Music, Sound};
pub use layers::Layer;
pub use list::DrawList;
pub use material::Material;
pub use picture::{Picture, ball_light, noise, scatter};
pub(crate) use plan::{KnownMaterial, MaterialSet, Merged, Outline, Plan, Slot};
pub(crate) use quad::Quad;
/// The parallel iterators that [`DrawList::par_extend`] takes.
pub use rayon;
pub use sprite::{Sprite, SpriteName};
pub use sprite_mut::SpriteMut;
pub use stamp::Stamp;
pub(crate) use studio::Art;
pub use studio::Studio;
pub use text::{Clock, Count, Text};
pub(crate) use viewport::Viewport;
pub use widgets::Look;
