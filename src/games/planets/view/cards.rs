//! The campaign's part of the HUD: a card for each side, and the goal beneath them.

use super::super::art::livery;
use super::super::campaign::Director;
use super::super::campaign::script::Goal;
use super::super::components::{Persona, Rank, Stake, Temper};
use super::super::history::Census;
use super::super::side::Side;
use super::super::{rivals, sprites};
use super::scene::Scene;
use coinop::draw::{Clock, Count};
use coinop::palette::*;
use coinop::sim::{Tick, seconds};
use coinop::{CANVAS, Colour, DrawList, Rect, TICKS_PER_SECOND, Text, Vec2, vec2};
use std::cmp::Reverse;

const OWN_WIDTH: f32 = 44.0;
const RIVAL_WIDTH: f32 = 111.0;
const GAP: f32 = 3.0;
/// Midway between the figures on the left and those on the right.
const MIDDLE: f32 = 335.0;
const GOAL_TOP: f32 = 33.0;

pub fn draw(scene: &Scene, director: &Director, ships: Census, list: &mut DrawList) {
    let rivals = director.script().rivals.len();
    let mut left = (MIDDLE - (OWN_WIDTH + (RIVAL_WIDTH + GAP) * rivals as f32) / 2.0).floor();
    let team = |is_ours| {
        Side::all()
            .take(1 + rivals)
            .filter(move |&side| scene.game.standings.teams.is_with(Side::PLAYER, side) == is_ours)
    };
    for side in team(true).chain(team(false)) {
        let area = Rect::new(left, 1.0, if side == Side::PLAYER { OWN_WIDTH } else { RIVAL_WIDTH }, 28.0);
        card(scene, side, ships, area, list);
        left = area.max.x + GAP;
    }
    goal(scene, director, list);
}

fn card(scene: &Scene, side: Side, ships: Census, area: Rect, list: &mut DrawList) {
    let (game, is_in) = (scene.game, scene.game.standings.of(side).is_in);
    let colours = livery(Some(side).filter(|_| is_in));
    list.panel(area, INK.faded(0.85), colours.dark);
    let tally = |list: &mut DrawList, at: Vec2| {
        list.add(sprites::EMBLEM.frame(side.index() as u32), at + vec2(4.5, 3.5))
            .tint(colours.main.mix(colours.light, 0.3));
        list.text(Count(ships[side.index()]), at + Vec2::X * 12.0, Text::new(colours.light));
    };
    let rival = game.world.with::<(&Persona, &Rank), _>(rivals::id_of(side), |(persona, &Rank(rank))| {
        let is_ally = game.standings.teams.is_with(Side::PLAYER, side);
        let lead = ships[side.index()] as f32 / ships[Side::PLAYER.index()].max(1) as f32;
        let mood = match lead {
            _ if !is_in => 3,
            1.4.. if !is_ally => 2,
            ..0.55 if !is_ally => 3,
            _ => u32::from((seconds(game.now) + side.index() as f32 * 1.3) % 3.5 < 0.25),
        };
        list.add(persona.face.frame(mood), area.min + 14.0).tint(if is_in { Colour::PLAIN } else { SLATE });
        let left = area.min.x + 29.0;
        list.text_within(&persona.title, vec2(left, 5.0), 40.0, Text::new(if is_in { WHITE } else { STEEL }));
        tally(list, vec2(area.max.x - 41.0, 5.0));
        let role = if is_ally { "Ally" } else { persona.temper.name() };
        list.text(
            if is_in { role } else { "Out" },
            vec2(left, 17.0),
            Text::new(if is_ally && is_in { LIME } else { SILVER }),
        );
        for pip in 0..5 {
            let at = vec2(area.max.x - 5.5, 24.5 - 4.5 * pip as f32).floor() + 0.5;
            list.add(sprites::RANK, at).tint(if pip < rank.0 { YELLOW } else { DUSK });
        }
    });
    if rival.is_none() {
        list.text(
            if scene.is_several() { "Team" } else { "You" },
            area.min + vec2(6.0, 4.0),
            Text::new(WHITE),
        );
        tally(list, area.min + vec2(6.0, 16.0));
    }
}

fn goal(scene: &Scene, director: &Director, list: &mut DrawList) {
    let mut say = |words: std::fmt::Arguments, colour| {
        // A gun's circle may pass behind it.
        let width = list.text_width(words) + 6.0;
        list.rect(Rect::new(MIDDLE - width / 2.0, GOAL_TOP - 2.0, width, 12.0), INK.faded(0.85));
        list.text(words, vec2(MIDDLE, GOAL_TOP), Text::new(colour).centred().shadow())
    };
    let clock = |length: Tick, gone: Tick| Clock(length.saturating_sub(gone).div_ceil(TICKS_PER_SECOND));
    if let Some(boss) = scene.planets.iter().find_map(|planet| planet.boss) {
        let name = director.itinerary.stage().card.boss.as_deref().unwrap_or("");
        return boss.health.draw(list, name, Rect::new(CANVAS.x / 2.0 - 40.0, GOAL_TOP, 170.0, 6.0));
    }
    let has_capital = scene.planets.iter().any(|planet| planet.stake == Some(Stake::Capital));
    let and_capital = if has_capital { ", and keep the wreathed planet" } else { "" };
    match director.script().goal {
        Goal::HoldOut(length) => {
            say(format_args!("Hold out for {}{and_capital}", clock(length.ticks(), scene.game.now)), YELLOW);
        }
        Goal::Beacons(length) if director.held.iter().all(|&held| held == 0) => {
            say(format_args!("Take a beacon, and hold it for {}", clock(length.ticks(), 0)), YELLOW);
        }
        Goal::Beacons(length) => race(director, length.ticks(), list),
        Goal::Conquest => {
            say(
                format_args!("Take every enemy planet{and_capital}"),
                if has_capital { YELLOW } else { SILVER },
            );
        }
    }
}

/// The player's team's time with beacons, and the leading enemy's.
fn race(director: &Director, length: Tick, list: &mut DrawList) {
    let leader = Side::all()
        .skip(1)
        .max_by_key(|side| (director.held[side.index()], Reverse(side.0)))
        .unwrap_or(Side(1));
    for (name, side, left) in [("You", Side::PLAYER, MIDDLE - 130.0), ("Enemy", leader, MIDDLE + 45.0)] {
        let (held, colours) = (director.held[side.index()], livery(Some(side)));
        let to_go = Clock(length.saturating_sub(held).div_ceil(TICKS_PER_SECOND));
        list.text(name, vec2(left - 4.0, GOAL_TOP), Text::new(colours.light).right().shadow());
        list.bar(Rect::new(left, GOAL_TOP + 1.0, 64.0, 5.0), held as f32 / length as f32, colours.main);
        list.text(format_args!("{to_go} to win"), vec2(left + 69.0, GOAL_TOP), Text::new(YELLOW).shadow());
    }
}

impl Temper {
    fn name(self) -> &'static str {
        ["Raider", "Builder", "Opportunist"][self as usize]
    }
}
