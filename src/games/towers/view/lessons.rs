//! A stage's lessons: one line, and a hand that points at what to click next.

use super::super::campaign::Task;
use super::super::choices::{Branch, Power};
use super::super::components::{Mob, Tower, Upgrades};
use super::super::cursor::Hand;
use super::super::grid::FIELD;
use super::super::menu::Button;
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::super::{building, sprites};
use super::widgets::people;
use coinop::ecs::Id;
use coinop::ecs::hecs::With;
use coinop::palette::*;
use coinop::sim::Body;
use coinop::{DrawList, Frame, Rect, Text, Vec2, vec2};

/// Above the line that names a novelty.
const TOP: f32 = FIELD.max.y - 33.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let lesson = game.director.as_ref().and_then(|director| director.lesson(game.round.number));
    let Some(lesson) = lesson.filter(|_| !frame.paused && game.round.phase != Phase::Victory) else { return };
    let width = list.text_width(&lesson.say) + 16.0;
    list.panel(
        Rect::new((FIELD.centre().x - width / 2.0).floor(), TOP - 4.0, width, 16.0),
        PINE.faded(0.95),
        LIME,
    );
    list.text(&lesson.say, vec2(FIELD.centre().x, TOP), Text::new(WHITE).centred());
    for area in people(game, frame).filter_map(|frame| next_click(game, &frame, lesson.task)) {
        let bob = libm::sinf(frame.time * 6.0) * 2.0;
        list.border(area.grown(1.0), LIME);
        // From below where there is no room above.
        let is_below = area.min.y < 20.0;
        let at = vec2(area.centre().x + 2.0, if is_below { area.max.y + 4.0 } else { area.min.y - 6.0 });
        list.add(sprites::HAND, at + Vec2::Y * bob).flip_y(is_below);
    }
}

/// `None` while the task must wait for money, or for its moment.
fn next_click(game: &TowerLine, frame: &Frame, task: Task) -> Option<Rect> {
    let (world, hand, purse) = (&game.world, game.cursor(frame.seat).hand, game.purse(frame.seat));
    let layout = game.layout(frame.seat);
    match task {
        Task::Build { at, .. } if matches!(hand, Hand::Placing(_)) => {
            building::tower_on(world, at).is_none().then(|| at.area())
        }
        Task::Build { tower, .. } => {
            purse.afford(building::price(world.kinds(), tower)).ok()?;
            let (slot, _) = game.on_sale().find(|&(_, kind)| kind == tower)?;
            let hides_shop = layout.has_desks() && game.selected(frame.seat).is_some();
            Some(layout.area(if hides_shop { Button::Back } else { Button::Choose(slot) }))
        }
        Task::Start | Task::Call => (game.round.phase == Phase::Break && !game.round.is_ready(frame.seat))
            .then(|| layout.area(Button::Start)),
        Task::Upgrade | Task::Specialise => {
            let mut towers = world.query::<(&Id, &Tower, &Upgrades)>();
            let own = towers.iter().filter(|(_, tower, _)| tower.owner == frame.seat);
            let (&id, tower, _) = own.max_by_key(|(Id(id), _, upgrades)| (upgrades.level(), !id))?;
            let is_own = |id: &Id| world.get::<Tower>(*id).is_some_and(|tower| tower.owner == frame.seat);
            let selected = game.selected(frame.seat).filter(is_own);
            let id = selected.unwrap_or(id);
            let price = |button: Button| {
                building::improvement_price(world, id, button.improvement()?, &game.tuning).ok()
            };
            let (button, price) = [Button::Level, Button::Branch(Branch::First)]
                .into_iter()
                .find_map(|button| Some((button, price(button)?)))?;
            purse.afford(price).ok()?;
            let both = Rect { max: layout.area(Button::Branch(Branch::Second)).max, ..layout.area(button) };
            Some(match button {
                _ if selected.is_none() => tower.tile.area(),
                Button::Level => layout.area(button),
                _ => both,
            })
        }
        Task::Fireball if hand == Hand::Aiming => {
            let mut mobs = world.query::<With<(&Id, &Body), &Mob>>();
            mobs.iter()
                .min_by_key(|(id, _)| **id)
                .map(|(_, body)| Rect::around(body.shown(frame.blend), Vec2::splat(20.0)))
        }
        Task::Fireball => (game.can_buy(frame.seat, Power::Fireball) && world.count::<Mob>() > 0)
            .then(|| layout.area(Button::Power(Power::Fireball))),
    }
}
