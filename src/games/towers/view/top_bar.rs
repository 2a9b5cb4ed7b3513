//! Health, round and score along the top, and the banner that announces each phase.

use super::looks;
use crate::draw::palette::*;
use crate::draw::{Count, DrawList, Text};
use crate::game::{Frame, Game};
use crate::games::towers::components::Breed;
use crate::games::towers::grid::FIELD;
use crate::games::towers::info::START;
use crate::games::towers::rounds::Phase;
use crate::games::towers::{FULL_HEALTH, TowerLine};
use crate::sim::{Rect, seconds, vec2};

const LABEL: Text = Text::new(STEEL);

pub fn draw(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, FIELD.max.x, FIELD.min.y), NIGHT);
    list.rect(Rect::new(0.0, FIELD.min.y - 2.0, FIELD.max.x, 1.0), SLATE);
    list.rect(Rect::new(0.0, FIELD.min.y - 1.0, FIELD.max.x, 1.0), INK);
    list.rect(Rect::new(0.0, FIELD.min.y, FIELD.max.x, 2.0), INK.faded(0.3));

    let share = game.health as f32 / FULL_HEALTH as f32;
    let beat = if share < 0.3 { 0.2 * libm::sinf(frame.time * 9.0).max(0.0) } else { 0.0 };
    list.sprite("heart", vec2(13.0, 11.0)).scale(1.5 + beat);
    list.text(
        game.health,
        vec2(59.0, 4.0),
        Text::new(if share < 0.3 { RED } else { WHITE }).scale(2.0).right(),
    );
    list.bar(Rect::new(65.0, 8.0, 60.0, 7.0), share, RED);
    list.rect(Rect::new(65.0, 8.0, 60.0 * share.min(1.0), 2.0), BLUSH.faded(0.5));

    let width = list.text("Round", vec2(138.0, 11.0), LABEL) + 143.0;
    let width = width + list.text(game.round.number, vec2(width, 4.0), Text::new(WHITE).scale(2.0));
    if game.round.number <= game.last_round() {
        list.text(format_args!("/{}", game.last_round()), vec2(width + 3.0, 11.0), LABEL);
    }
    let width = list.text("Score", vec2(214.0, 11.0), LABEL);
    list.text(Count(game.score), vec2(219.0 + width, 4.0), Text::new(AMBER).scale(2.0));

    // A selected tower takes the inspector, so the preview moves up here.
    if game.round.phase == Phase::Break && game.selected().is_some() {
        preview(game, list);
    } else {
        let width =
            list.text(Count(frame.best.max(game.score)), vec2(472.0, 11.0), Text::new(SILVER).right());
        list.text("Best", vec2(467.0 - width, 11.0), LABEL.right());
    }
    if !frame.paused {
        banner(game, list, frame);
    }
}

fn preview(game: &TowerLine, list: &mut DrawList) {
    let mut right = 474.0;
    for breed in Breed::ALL.into_iter().rev() {
        if let count @ 1.. = game.round.still_to_come(breed) {
            right -= list.text(count, vec2(right, 11.0), Text::new(WHITE).right());
            super::inspector::portrait(list, looks::mob(breed).sprite, vec2(right - 9.0, 12.0), 0);
            right -= 20.0;
        }
    }
}

fn banner(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    let round = &game.round;
    let age = (frame.time - seconds(round.began)) / (game.speed() as f32).sqrt();
    let (area, progress) = (Rect::new(0.0, 34.0, FIELD.max.x, 44.0), age / 2.4);
    let debut = |breed| game.tuning.rounds.iter().position(|muster| muster.mobs[breed as usize].0 > 0);
    let first_seen = |breed| debut(breed).is_some_and(|place| place + 1 == round.number as usize);
    match round.phase {
        Phase::Attack => {
            let warning = match Breed::ALL.into_iter().rev().find(|&breed| first_seen(breed)) {
                Some(Breed::Boss) => "The Warlord leads them. Don't let it through!",
                Some(Breed::Swarm) => "Swarms! Cannons hit them all at once",
                Some(Breed::Runner) => "Runners! Frost will slow them down",
                Some(Breed::Tank) => "Tanks! Heavy hits get through armour",
                Some(Breed::Imp) | None => "Hold the line until the timer runs out",
            };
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
