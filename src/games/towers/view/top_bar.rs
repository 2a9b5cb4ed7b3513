//! Health, round and score along the top, and the banner that announces each phase.

use super::super::appearance::Label;
use super::super::grid::FIELD;
use super::super::info::START;
use super::super::round::Phase;
use super::super::sprites;
use super::super::state::TowerLine;
use super::widgets::portrait;
use coinop::draw::Count;
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{DrawList, Frame, Rect, Text, vec2};

const LABEL: Text = Text::new(STEEL);
/// As many kinds of mob as fit beside the score.
const MOST_PREVIEWED: usize = 5;

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, FIELD.max.x, FIELD.min.y), NIGHT);
    list.rect(Rect::new(0.0, FIELD.min.y - 2.0, FIELD.max.x, 1.0), SLATE);
    list.rect(Rect::new(0.0, FIELD.min.y - 1.0, FIELD.max.x, 1.0), INK);
    list.rect(Rect::new(0.0, FIELD.min.y, FIELD.max.x, 2.0), INK.faded(0.3));

    let share = game.gate.left as f32 / game.gate.full as f32;
    let beat = if share < 0.3 { 0.2 * libm::sinf(frame.time * 9.0).max(0.0) } else { 0.0 };
    list.add(sprites::HEART, vec2(13.0, 11.0)).scale(1.5 + beat);
    list.text(
        game.gate.left,
        vec2(59.0, 4.0),
        Text::new(if share < 0.3 { RED } else { WHITE }).scale(2.0).right(),
    );
    list.bar(Rect::new(65.0, 8.0, 60.0, 7.0), share, RED);
    list.rect(Rect::new(65.0, 8.0, 60.0 * share.min(1.0), 2.0), BLUSH.faded(0.5));

    let width = list.text("Round", vec2(138.0, 11.0), LABEL) + 143.0;
    let width = width + list.text(game.round.number, vec2(width, 4.0), Text::new(WHITE).scale(2.0));
    if game.round.number <= game.stage.last_round() {
        list.text(format_args!("/{}", game.stage.last_round()), vec2(width + 3.0, 11.0), LABEL);
    }
    let width = list.text("Score", vec2(214.0, 11.0), LABEL);
    list.text(Count(game.tally.score), vec2(219.0 + width, 4.0), Text::new(AMBER).scale(2.0));

    // A selected tower takes the inspector, so the preview moves up here.
    if game.round.phase == Phase::Break && game.selected(frame.seat).is_some() {
        preview(game, list);
    } else {
        let width =
            list.text(Count(frame.best.max(game.tally.score)), vec2(472.0, 11.0), Text::new(SILVER).right());
        list.text("Best", vec2(467.0 - width, 11.0), LABEL.right());
    }
    if !frame.paused {
        banner(game, list, frame);
    }
}

fn preview(game: &TowerLine, list: &mut DrawList) {
    let mut right = 474.0;
    let counts = game.stage.mobs.iter().rev().map(|&kind| (kind, game.round.still_to_come(kind)));
    for (kind, count) in counts.filter(|&(_, count)| count > 0).take(MOST_PREVIEWED) {
        right -= list.text(count, vec2(right, 11.0), Text::new(WHITE).right());
        portrait(game.world.kinds(), kind, list, vec2(right - 9.0, 12.0), 0);
        right -= 20.0;
    }
}

/// What is said of the last mob in the stage's list that is new this round.
fn warning(game: &TowerLine) -> Option<&str> {
    let is_new = |&&kind: &&_| game.stage.debut(kind) == Some(game.round.number);
    let mut newcomers = game.stage.mobs.iter().rev().filter(is_new);
    newcomers.find_map(|&kind| game.world.kinds().get::<Label>(kind)?.warning.as_deref())
}

fn banner(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let round = &game.round;
    let age = (frame.time - seconds(round.began)) / (game.gear.speed() as f32).sqrt();
    let area = Rect::new(0.0, 34.0, FIELD.max.x, 44.0);
    let progress = age / 2.4;
    match round.phase {
        Phase::Attack => {
            let warning = warning(game).unwrap_or("Hold the line until the timer runs out");
            list.banner(area, format_args!("Round {}", round.number), warning, progress);
        }
        Phase::Break if round.number == 1 => {
            list.banner(area, "Build your line", "Pick a tower, then a tile beside the road", age / 4.0);
        }
        Phase::Break => {
            let headline = format_args!("Round {} held", round.number.saturating_sub(1));
            match frame.prompt(START) {
                "" => list.banner(area, headline, "Build, then start the next one", progress),
                key => list.banner(
                    area,
                    headline,
                    format_args!("Build, then press {key} for the next one"),
                    progress,
                ),
            }
        }
        Phase::Victory => {}
    }
}
