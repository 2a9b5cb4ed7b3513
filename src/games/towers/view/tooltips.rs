//! What is said of whatever the pointer is on in the menu, and why an order was refused.

use super::super::appearance::Label;
use super::super::choices::Track;
use super::super::components::{Attack, Bounty, Branches, Favour, Upgrades};
use super::super::grid::FIELD;
use super::super::menu::{Button, MENU};
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::super::{building, looks};
use super::roster;
use super::widgets::{figures, words_for};
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::sim::Whole;
use coinop::{CANVAS, DrawList, Frame, Rect, Text, Vec2, vec2};

/// The height of each line at the foot of a card.
const FOOTER: f32 = 13.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if frame.paused {
        return;
    }
    let selected = game.selected(frame.seat);
    if let Some(refusal) = game.cursor(frame.seat).refusal(game.now) {
        list.tooltip(refusal.reason(), frame.pointer.clamp(Vec2::ZERO, CANVAS), RED);
    } else if let Some(button) = Button::under(frame.pointer, selected.is_some(), &game.tuning) {
        list.overlay(|list| _ = explain_button(game, list, frame, button, selected));
    } else if selected.is_none()
        && let Some((row, kind, _)) = roster::rows(game).find(|(row, ..)| row.contains(frame.pointer))
    {
        list.overlay(|list| explain_mob(game, kind, list, row));
    }
}

fn explain_mob(game: &TowerLine, kind: Kind, list: &mut DrawList, row: Rect) {
    let kinds = game.world.kinds();
    let attack = kinds.get(kind).map_or(0, |&Attack(Whole(attack))| attack);
    let bounty = kinds.get(kind).map_or(0, |&Bounty(Whole(bounty))| bounty);
    let answer = kinds
        .get::<Label>(kind)
        .and_then(|label| label.answer)
        .filter(|tower| game.stage.towers.contains(tower));
    let area = card(list, row, words_for(kinds, kind), true);
    let terms = format_args!("Attack {attack} · Pays {bounty}");
    list.text(terms, vec2(area.min.x + 6.0, area.max.y - FOOTER), Text::new(SILVER));
    if let Some([title, _]) = answer.map(|tower| words_for(kinds, tower)) {
        list.text(
            format_args!("Try {title}"),
            vec2(area.max.x - 6.0, area.min.y + 6.0),
            Text::new(LIME).right(),
        );
    }
}

fn explain_button(
    game: &TowerLine,
    list: &mut DrawList,
    frame: &Frame,
    button: Button,
    selected: Option<Id>,
) -> Option<()> {
    let (world, kinds) = (&game.world, game.world.kinds());
    let of = |look: looks::Identity| [look.name, look.about];
    // The tower that the button would leave, for its figures.
    let result = match button {
        Button::Choose(slot) => Some((game.stage.tower(slot)?, Upgrades::NONE, Favour::NONE)),
        Button::Level | Button::Branch(_) => {
            let tower = selected.filter(|&tower| world.has::<Branches>(tower))?;
            let (kind, upgrades, favour) =
                (world.get(tower)?, world.get::<Upgrades>(tower)?, world.get(tower)?);
            let last = std::iter::successors(Some(upgrades), |upgrades| Some(upgrades.levelled()))
                .find(|next| next.level() >= 3)?;
            Some(match button {
                Button::Branch(which) => (building::branch_of(world, tower, which)?, last, favour),
                _ => (kind, if upgrades == last { last } else { upgrades.levelled() }, favour),
            })
        }
        _ => None,
    };
    let words = match button {
        Button::Pick(slot) => words_for(kinds, game.stage.tower(slot)?),
        Button::Choose(_) | Button::Branch(_) => words_for(kinds, result?.0),
        // The pointer is still there from the click, and the card would hide what was paid for.
        Button::Power(power) if game.is_on(power) => return None,
        Button::Power(power) => of(looks::power(power)),
        Button::Upgrade(track) => of(looks::track(track)),
        Button::Level => ["Upgrade", "Raises every figure. At three stars, the tower can specialise."],
        Button::Targeting => ["Targeting", looks::targeting(world.get(selected?)?)[1]],
        Button::Sell => ["Sell", "Returns most of what it cost, with its upgrades."],
        Button::Start if game.round.phase != Phase::Break => return None,
        Button::Start if game.round.overlaps && game.round.is_fighting() => {
            ["Call the round", "Each second that you cut short pays money and points."]
        }
        Button::Start => ["Start round", "Ends the break. Breaks earn nothing."],
        Button::Speed => {
            ["Game speed", "1×, 2×, 4× or 8×. The result is the same, and a quiet break runs at 1×."]
        }
    };
    let names_icons = matches!(button, Button::Pick(_));
    let area = card(list, button.area(), words, names_icons || result.is_some());
    let (key, footer) = (frame.prompt(button.hotkey()), vec2(area.min.x + 6.0, area.max.y - FOOTER));
    if !key.is_empty() {
        let width = (list.text_width(key) + 8.0).max(13.0);
        list.key_cap(key, vec2(area.max.x - width - 3.0, area.min.y + 3.0));
    }
    if names_icons {
        for (track, left) in [(Track::Speed, 0.0), (Track::Power, 47.0), (Track::Range, 94.0)] {
            list.add(looks::track(track).sprite, footer + vec2(left + 4.5, 3.5));
            list.text(looks::track(track).name, footer + vec2(left + 11.0, 0.0), Text::new(SILVER));
        }
    }
    figures(game, list, result?, footer, LIME);
    Some(())
}

/// A note to the left of the menu, where it hides none of the figures that it explains.
fn card(list: &mut DrawList, beside: Rect, [title, about]: [&str; 2], has_footer: bool) -> Rect {
    const WIDTH: f32 = 150.0;
    let height = 22.0 + list.paragraph_height(about, WIDTH - 12.0) + if has_footer { FOOTER } else { 0.0 };
    // Not `clamp`, which would panic for a kind whose words are taller than the field.
    let top = beside.min.y.min(CANVAS.y - height - 4.0).max(FIELD.min.y + 4.0);
    let area = Rect::new(MENU.min.x - WIDTH - 4.0, top, WIDTH, height);
    list.panel(area, INK.faded(0.92), STEEL);
    list.text(title, area.min + 6.0, Text::new(YELLOW));
    list.paragraph(about, area.min + vec2(6.0, 19.0), WIDTH - 12.0, Text::new(WHITE));
    area
}
