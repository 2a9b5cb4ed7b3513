//! What a special planet wears. Each fitting is drawn just after the globe, and leaves the list on
//! `Layer::Actors`.

mod beacon;
mod capital;
mod fortress;
mod foundry;
mod gun;
mod mount;
mod sprites;
mod wormhole;

pub use beacon::beacon;
pub use capital::capital;
pub use fortress::fortress;
pub use foundry::foundry;
pub use gun::{gun, gun_range};
pub use mount::Mount;
pub use wormhole::wormhole;

/// Paints the parts that are cut to a planet's size. The rest are in `fittings.txt`.
pub fn paint(studio: &mut coinop::Studio) {
    beacon::paint(studio);
    capital::paint(studio);
    fortress::paint(studio);
    gun::paint(studio);
    wormhole::paint(studio);
}
