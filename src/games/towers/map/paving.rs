//! Roads that are covered with rectangles instead of painted.

use super::names::Claim;
use super::scene::{Placed, Scene};
use coinop::{Rect, Vec2};

/// Each is compared with every other.
const MOST_BOXES: usize = 256;
const MOST_TILES: f32 = 65_536.0;

/// In their tiles, if it is a plain rectangle.
fn slab(scene: &Scene, placed: &Placed) -> Option<Rect> {
    let [a, b] = [Vec2::ZERO, Vec2::ONE].map(|share| placed.within(share) / scene.grid.pitch);
    let plain = placed.object.gid.is_none() && !placed.object.ellipse && placed.shape().is_empty();
    (plain && placed.size.min_element() > 0.0).then(|| Rect { min: a.min(b), max: a.max(b) })
}

/// Boxes that mark corners are squat and stand apart. Those that make a road are long, and touch.
pub fn slabs<'a>(scene: &Scene, objects: impl Iterator<Item = &'a Placed<'a>>) -> Option<Vec<Rect>> {
    let slabs: Vec<_> =
        objects.take(MOST_BOXES + 1).map(|placed| slab(scene, placed)).collect::<Option<_>>()?;
    let long = |slab: &Rect| slab.size().max_element() >= 2.0 * slab.size().min_element();
    let touches = |slab: &Rect| {
        let near = slab.grown(0.25);
        slabs
            .iter()
            .filter(|other| near.min.cmple(other.max).all() && other.min.cmple(near.max).all())
            .count()
            > 1
    };
    (slabs.len() <= MOST_BOXES && slabs.iter().any(long) && slabs.iter().all(touches)).then_some(slabs)
}

/// The tiles under the rectangles that are named most like a road.
pub fn tiles(scene: &Scene) -> Option<Vec<[i32; 2]>> {
    let slabs = [Claim::Route, Claim::Road].into_iter().find_map(|claim| {
        let named = |placed: &&Placed| {
            let own = placed.meaning;
            own.claim.max(placed.setting.meaning.claim) == claim && own.end.is_none() && !own.prop
        };
        slabs(scene, scene.markers().filter(named).filter(|placed| slab(scene, placed).is_some()))
    })?;
    let (mut tiles, mut area) = (Vec::new(), 0.0);
    for slab in slabs {
        // One that is thinner than a tile still takes those along its middle.
        let middle = ((slab.min + slab.max) / 2.0).floor();
        let (mut low, mut high) = (slab.min.round().min(middle), slab.max.round().max(middle + 1.0));
        if !scene.grid.infinite {
            [low, high] = [low, high].map(|corner| corner.clamp(Vec2::ZERO, scene.grid.size));
        }
        area += (high - low).max(Vec2::ONE).element_product();
        if area > MOST_TILES {
            return None;
        }
        let row = |y| (low.x as i32..high.x as i32).map(move |x| [x, y]);
        tiles.extend((low.y as i32..high.y as i32).flat_map(row));
    }
    Some(tiles)
}
