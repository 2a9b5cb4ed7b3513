//! Puts a window on a screen that exists, at a size that fits.

use crate::records::Placement;
use glam::{DVec2, UVec2};

const SMALLEST: DVec2 = DVec2::new(160.0, 90.0);
const USUAL: DVec2 = DVec2::new(1280.0, 720.0);
/// For a title bar and a task bar. A laptop at 150% is often exactly as large as the usual window.
const FURNITURE: DVec2 = DVec2::new(0.0, 90.0);

/// A monitor, in the desktop's pixels.
#[derive(Clone, Copy)]
pub struct Screen {
    pub corner: DVec2,
    pub size: DVec2,
    pub scale: f64,
}

/// For a window that has never been open. The system chooses its screen, so it fits them all.
pub fn first(screens: &[Screen]) -> Placement {
    let share = |screen: &Screen| ((screen.size / screen.scale - FURNITURE) / USUAL).min_element();
    let share = screens.iter().map(share).fold(1.0, f64::min).max(0.5);
    Placement { size: (USUAL * share).round().as_uvec2().into(), position: None, maximised: false }
}

/// `placement`, wholly within the screen that shows most of it. If none shows any, the system places it.
pub fn fit(placement: Placement, screens: &[Screen]) -> Placement {
    let size = UVec2::from(placement.size).as_dvec2();
    let corner = placement.position.map(|position| DVec2::from(position.map(f64::from)));
    let shown = |screen: &Screen| {
        corner.map_or(0.0, |corner| {
            let far = (corner + size * screen.scale).min(screen.corner + screen.size);
            ((far - corner.max(screen.corner)).max(DVec2::ZERO) / screen.scale).element_product()
        })
    };
    let unknown = Screen { corner: DVec2::MIN, size: DVec2::new(1920.0, 1080.0), scale: 1.0 };
    // Of equals the last wins, which should be the first screen.
    let screen =
        screens.iter().rev().max_by(|one, other| shown(one).total_cmp(&shown(other))).unwrap_or(&unknown);
    let size = size.min(screen.size / screen.scale).max(SMALLEST);
    let furthest = screen.corner + screen.size - size * screen.scale;
    let corner = corner.filter(|_| shown(screen) > 0.0).map(|corner| corner.min(furthest).max(screen.corner));
    Placement {
        size: size.as_uvec2().into(),
        position: corner.map(|corner| corner.as_ivec2().into()),
        ..placement
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_window_keeps_its_shape_and_leaves_room_for_its_title_bar() {
        let screen = |scale| Screen { corner: DVec2::ZERO, size: DVec2::new(1920.0, 1080.0), scale };
        assert_eq!([first(&[]).size, first(&[screen(1.0)]).size], [[1280, 720]; 2]);
        assert_eq!(first(&[screen(1.0), screen(1.5)]).size, [1120, 630]);
    }

    #[test]
    fn a_window_stays_where_it_was_or_comes_back_within_a_screen() {
        let laptop = Screen { corner: DVec2::ZERO, size: DVec2::new(2560.0, 1600.0), scale: 2.0 };
        let left = Screen { corner: DVec2::new(-1920.0, 0.0), size: DVec2::new(1920.0, 1080.0), scale: 1.0 };
        let fitted = |size, position, screens: &[Screen]| {
            let placement = fit(Placement { size, position: Some(position), maximised: false }, screens);
            (placement.size, placement.position)
        };
        assert_eq!(fitted([1600, 900], [-1800, 50], &[laptop, left]), ([1600, 900], Some([-1800, 50])));
        assert_eq!(fitted([1600, 900], [-3400, 50], &[laptop]), ([1280, 800], None));
        assert_eq!(fitted([640, 360], [2500, -700], &[laptop, left]), ([640, 360], Some([1280, 0])));
        assert_eq!(fitted([0, u32::MAX], [i32::MIN, i32::MAX], &[]), ([160, 1080], None));
    }
}
