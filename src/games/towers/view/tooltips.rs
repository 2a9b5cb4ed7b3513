//! What is said of whatever the pointer is on in the menu, and why an order was refused.

use super::super::appearance::Label;
use super::super::choices::Track;
use super::super::components::{Attack, Bounty, Branches, Favour, Tower, Upgrades};
use super::super::grid::FIELD;
use super::super::menu::{Button, MENU};
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::super::tuning::UPGRADE_STEPS;
use super::super::{building, looks, mobs};
use super::roster;
use super::widgets::{colour_of, figures, people, words_for};
use coinop::draw::Count;
use coinop::ecs::{Id, Kind};
use coinop::palette::*;
use coinop::sim::{Seat, Whole};
use coinop::{CANVAS, Colour, DrawList, Frame, Rect, Text, Vec2, vec2};

/// The height of each line at the foot of a card.
const FOOTER: f32 = 13.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if frame.paused {
        return;
    }
    let refusal = |frame: &Frame| game.cursor(frame.seat).refusal(game.now);
    let mut cards = Cards { owner: None, placed: Default::default() };
    for frame in people(game, frame).filter(|frame| refusal(frame).is_none()) {
        cards.owner = game.is_party().then_some(frame.seat);
        list.overlay(|list| explain(game, list, &frame, &mut cards));
    }
    for frame in people(game, frame) {
        if let Some(refusal) = refusal(&frame) {
            // Among several it stands below the cursor's tag, or at the foot of the screen above it.
            let drop = if frame.pointer.y < CANVAS.y - 50.0 { 12.0 } else { -58.0 };
            let beside = frame.pointer + Vec2::Y * if game.is_party() { drop } else { 0.0 };
            list.tooltip(
                refusal.reason(),
                beside.clamp(Vec2::ZERO, CANVAS),
                colour_of(game, frame.seat, RED),
            );
        }
    }
}

fn explain(game: &TowerLine, list: &mut DrawList, frame: &Frame, cards: &mut Cards) {
    let selected = game.selected(frame.seat);
    if let Some(button) = game.layout(frame.seat).under(frame.pointer, selected.is_some(), &game.tuning) {
        // Another's tower shows no buttons.
        let owner = selected.and_then(|id| game.world.get::<Tower>(id)).map(|tower| tower.owner);
        if !button.needs_selection() || owner == Some(frame.seat) {
            explain_button(game, list, frame, cards, button, selected);
        }
    } else if (selected.is_none() || game.is_party())
        && let Some((row, kind, _)) = roster::rows(game).find(|(row, ..)| row.contains(frame.pointer))
    {
        explain_mob(game, kind, list, cards, row);
    }
}

fn explain_mob(game: &TowerLine, kind: Kind, list: &mut DrawList, cards: &mut Cards, row: Rect) {
    let kinds = game.world.kinds();
    let attack = kinds.get(kind).map_or(0, |&Attack(Whole(attack))| attack);
    let bounty = kinds.get(kind).map_or(0, |&Bounty(Whole(bounty))| bounty);
    let answer = kinds
        .get::<Label>(kind)
        .and_then(|label| label.answer)
        .filter(|tower| game.stage.towers.contains(tower));
    let area = cards.add(list, row, words_for(kinds, kind), true);
    let terms = format_args!("Attack {attack} · Pays {bounty}");
    list.text(terms, vec2(area.min.x + 6.0, area.max.y - FOOTER), Text::new(SILVER));
    // Four desks leave the roster no room for it.
    if game.is_party() {
        let health = Count(mobs::health_of(kinds, kind, game.round.toughness));
        list.text(health, area.max - vec2(6.0, FOOTER), Text::new(BLUSH).right());
    }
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
    cards: &mut Cards,
    button: Button,
    selected: Option<Id>,
) -> Option<()> {
    let (world, kinds) = (&game.world, game.world.kinds());
    let of = |look: looks::Identity| [look.name, look.about];
    // The tower that the button would leave, for its figures.
    let result = match button {
        Button::Choose(slot) => Some((game.stage.tower(slot)?, Upgrades::NONE, Favour::NONE)),
        // A desk has no room for the figures that one player's menu shows.
        Button::Pick(slot) if game.is_party() => {
            Some((game.stage.tower(slot)?, Upgrades::NONE, Favour::NONE))
        }
        Button::Upgrade(track) if game.is_party() => {
            let (kind, upgrades) = (world.get(selected?)?, world.get::<Upgrades>(selected?)?);
            (upgrades.step(track) < UPGRADE_STEPS).then(|| (kind, upgrades.raised(track), Favour::NONE))
        }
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
        Button::Back => ["Back", "Lets go of this tower, and shows the shop."],
        Button::Start if game.is_party() => {
            ["Ready", "The break ends once every player is ready. Press again to wait."]
        }
        Button::Start if game.round.overlaps && game.round.is_fighting() => {
            ["Call the round", "Each second that you cut short pays money and points."]
        }
        Button::Start => ["Start round", "Ends the break. Breaks earn nothing."],
        Button::Speed => [
            "Game speed",
            match game.level.top_speed {
                Some(..2) => "This game runs at 1× only.",
                Some(2..4) => "1× or 2×. The result is the same, and a quiet break runs at 1×.",
                Some(4..8) => "1×, 2× or 4×. The result is the same, and a quiet break runs at 1×.",
                _ => "1×, 2×, 4× or 8×. The result is the same, and a quiet break runs at 1×.",
            },
        ],
    };
    // A full card for everybody at a screen would hide a third of the field, and these buttons speak for themselves.
    let is_plain = matches!(button, Button::Targeting | Button::Sell | Button::Back | Button::Upgrade(_));
    let words = if is_plain && people(game, frame).count() > 1 { [words[0], ""] } else { words };
    let names_icons = matches!(button, Button::Pick(_)) && result.is_none();
    let layout = game.layout(frame.seat);
    let place = layout.area(button);
    let is_on_desk = layout.has_desks() && layout.desk().contains(place.centre());
    let area = cards.add(
        list,
        if is_on_desk { layout.desk() } else { place },
        words,
        names_icons || result.is_some(),
    );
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

/// Notes to the left of the menu, where they hide none of the figures that they explain.
struct Cards {
    /// Whose the next is, among several players.
    owner: Option<Seat>,
    placed: [Option<Rect>; Seat::MOST as usize],
}

impl Cards {
    fn add(
        &mut self,
        list: &mut DrawList,
        beside: Rect,
        [title, about]: [&str; 2],
        has_footer: bool,
    ) -> Rect {
        const WIDTH: f32 = 150.0;
        let body = if about.is_empty() { -3.0 } else { list.paragraph_height(about, WIDTH - 12.0) };
        let height = 22.0 + body + if has_footer { FOOTER } else { 0.0 };
        // Not `clamp`, which would panic for a kind whose words are taller than the field.
        let top = beside.min.y.min(CANVAS.y - height - 4.0).max(FIELD.min.y + 4.0);
        let first = Rect::new(MENU.min.x - WIDTH - 4.0, top, WIDTH, height);
        // It stands aside for other people's: further out, or failing that lower down.
        let places = (0..6_u8).map(|place| {
            first.moved(vec2(-(WIDTH + 2.0) * f32::from(place % 3), 110.0 * f32::from(place / 3)))
        });
        let is_free = |area: &Rect| {
            area.max.y < CANVAS.y && self.placed.iter().flatten().all(|other| !other.overlaps(*area))
        };
        let area = places.into_iter().find(is_free).unwrap_or(first);
        list.panel(area, INK.faded(0.92), self.owner.map_or(STEEL, Colour::of_seat));
        let mut indent = 0.0;
        if let Some(owner) = self.owner {
            self.placed[owner.index()] = Some(area);
            list.emblem(owner, area.min + vec2(10.5, 9.5));
            indent = 13.0;
        }
        list.text(title, area.min + vec2(6.0 + indent, 6.0), Text::new(YELLOW));
        list.paragraph(about, area.min + vec2(6.0, 19.0), WIDTH - 12.0, Text::new(WHITE));
        area
    }
}
