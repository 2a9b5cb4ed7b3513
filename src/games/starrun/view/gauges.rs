//! What a ship carries, as rows of icons for the top bar.

use super::super::components::Ship;
use super::super::salvage::{CHARGE_FOR_A_BOX, MOST_NUKES, MOST_STRONG_BULLETS};
use super::super::sprites;
use super::super::state::StarRun;
use coinop::ecs::{Health, Id};
use coinop::sim::Seat;
use coinop::{DrawList, Sprite, vec2};

/// Beyond this, it takes the narrow icons, which have room for more.
const MOST_HULL_ICONS: u32 = 5;
const MOST_HULL_PIPS: u32 = 8;

pub struct Gauge {
    pub label: &'static str,
    icon: Sprite<'static>,
    count: u32,
    most: u32,
}

/// Hull, strong bullets, nukes, and in Classic charge.
pub fn of(game: &StarRun, seat: Seat) -> impl Iterator<Item = Gauge> {
    let ship: Ship = game.world.get(Id::of_seat(seat)).unwrap_or_default();
    let hull = game.world.get(Id::of_seat(seat)).unwrap_or(Health::new(0));
    let hull_icon = if hull.full > MOST_HULL_ICONS { sprites::HULL_PIP } else { sprites::HULL };
    let gauges = [
        ("Hull", hull_icon, hull.left, hull.full.min(MOST_HULL_PIPS)),
        ("Strong", sprites::STRONG_PIP, ship.strong_bullets, MOST_STRONG_BULLETS),
        ("Nukes", sprites::NUKE, ship.nukes, MOST_NUKES),
        ("Charge", sprites::CHARGE_PIP, ship.charge, CHARGE_FOR_A_BOX),
    ];
    let shown = gauges.into_iter().take(if game.director().is_some() { 3 } else { 4 });
    shown.map(|(label, icon, count, most)| Gauge { label, icon, count, most })
}

impl Gauge {
    /// Returns its width.
    pub fn draw(&self, left: f32, list: &mut DrawList) -> f32 {
        let width = list.size(self.icon).x;
        for slot in 0..self.most {
            let at = vec2(left + width / 2.0 + slot as f32 * (width + 1.0), 11.5);
            // An icon's last frame is its empty socket.
            list.add(self.icon.frame(u32::from(slot >= self.count)), at);
        }
        self.most as f32 * (width + 1.0)
    }
}
