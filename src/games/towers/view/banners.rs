//! What is announced over the field: each phase of a round, whatever is new in it, and how the feat stands.

use super::super::appearance::Label;
use super::super::campaign::Director;
use super::super::components::Boss;
use super::super::grid::FIELD;
use super::super::info::START;
use super::super::orders;
use super::super::round::Phase;
use super::super::state::TowerLine;
use coinop::{DrawList, Frame, Rect, vec2};

/// Below a boss's bar.
const AREA: Rect = Rect::new(0.0, 56.0, FIELD.max.x, 44.0);
const BANNER_SECONDS: f32 = 2.4;
/// A round's novelties take turns for this long each, through its break and for three turns after.
const NOVELTY_SECONDS: f32 = 5.0;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    if frame.paused {
        return;
    }
    let speed = orders::speed(&game.world, &game.round, game.gear);
    let age = frame.since(game.round.began);
    let progress = age / (speed as f32).sqrt() / BANNER_SECONDS;
    match &game.director {
        Some(director) => campaign(game, director, list, frame, age, progress),
        None => classic(game, list, frame, progress),
    }
}

/// What is said of the last mob in the stage's list that is new this round.
fn warning(game: &TowerLine) -> Option<&str> {
    let is_new = |&&kind: &&_| game.stage.debut(kind) == Some(game.round.number);
    let mut newcomers = game.stage.mobs.iter().rev().filter(is_new);
    newcomers.find_map(|&kind| game.world.kinds().get::<Label>(kind)?.warning.as_deref())
}

fn classic(game: &TowerLine, list: &mut DrawList, frame: &Frame, progress: f32) {
    let round = &game.round;
    match round.phase {
        _ if progress > 2.0 => {}
        Phase::Attack => {
            let warning = warning(game).unwrap_or("Hold the line until the timer runs out");
            list.banner(AREA, format_args!("Round {}", round.number), warning, progress);
        }
        Phase::Break if round.number == 1 => {
            list.banner(AREA, "Build your line", "Pick a tower, then a tile beside the road", progress * 0.6);
        }
        Phase::Break => {
            let headline = format_args!("Round {} held", round.number.saturating_sub(1));
            match frame.prompt(START) {
                "" => list.banner(AREA, headline, "Build, then start the next one", progress),
                key => list.banner(
                    AREA,
                    headline,
                    format_args!("Build, then press {key} for the next one"),
                    progress,
                ),
            }
        }
        Phase::Victory => {}
    }
}

/// Play doesn't stop between rounds, so only the first and a boss's get a banner.
fn campaign(
    game: &TowerLine,
    director: &Director,
    list: &mut DrawList,
    frame: &Frame,
    age: f32,
    progress: f32,
) {
    let (round, kinds, itinerary) = (&game.round, game.world.kinds(), &director.itinerary);
    if round.phase == Phase::Break && round.number == 1 {
        list.banner(AREA, &itinerary.stage().card.name, itinerary.subtitle(), progress * 0.8);
    } else if round.phase == Phase::Break
        && let Some(boss) = round.arrivals.iter().find(|next| kinds.get::<Boss>(next.kind).is_some())
        && let Some(label) = kinds.get::<Label>(boss.kind)
    {
        list.banner(AREA, &label.title, label.warning.as_deref().unwrap_or(""), progress * 0.7);
    }
    let mut novelties = director.novelties(round.number);
    let turn = (frame.time / NOVELTY_SECONDS) as usize % novelties.clone().count().max(1);
    if let Some(novelty) =
        novelties.nth(turn).filter(|_| round.phase == Phase::Break || age < 3.0 * NOVELTY_SECONDS)
    {
        novelty.draw_about(list, vec2(FIELD.centre().x, FIELD.max.y - 14.0), frame.time);
    }
    // One that is missed, or that a lesson has yet to explain, would only be clutter.
    let feat = director.script().feat;
    let (label, so_far) = director.feat_so_far();
    let is_missed = feat.is_missed(so_far);
    if itinerary.has_medals() && !is_missed && director.lesson(round.number).is_none_or(|_| round.number > 3)
    {
        feat.draw_from(list, label, so_far, vec2(FIELD.max.x, FIELD.min.y + 3.0));
    }
}
