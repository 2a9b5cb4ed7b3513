//! What the end screen says at its top: how the run ended, who won, and what was played.

use super::prelude::*;
use crate::game::{Outcome, Pick};
use crate::shell::seating::Occupant;
use crate::shell::session::Session;
use crate::sim::Seat;

/// Whether somebody at this machine has cause to cheer.
pub fn is_good_news(session: &Session) -> bool {
    let is_here = |seat: &Seat| matches!(session.seating.occupant(*seat), Occupant::Person(_));
    match &session.winners()[..] {
        winners if winners.is_empty() || session.run.header.setup.stage.is_some() => {
            session.run.state.game().outcome() == Outcome::Won
        }
        winners => winners.iter().any(is_here),
    }
}

fn who_won(winners: &[Seat]) -> Option<(String, Colour)> {
    Some(match winners.split_last()? {
        (only, []) => (format!("Player {} wins!", only.number()), Colour::of_seat(*only)),
        (last, others) => {
            let others: Vec<_> = others.iter().map(|seat| seat.number().to_string()).collect();
            (format!("Players {} and {} win!", others.join(", "), last.number()), YELLOW)
        }
    })
}

/// What was played, and why it isn't ranked.
fn subtitle(session: &Session) -> String {
    let (setup, practice) = (&session.run.header.setup, &session.run.header.practice);
    let stage = setup.card().map(|card| card.name.to_string());
    let what = match setup.pick() {
        Pick::Classic => None,
        Pick::Stage(_) => stage,
        Pick::Endless(_) => stage.map(|name| format!("{name}, Endless")),
        Pick::FullRun => Some("Full run".into()),
        Pick::Daily(day) => Some(format!("Daily {day}")),
    };
    let practice = practice.first().map(|why| format!("Practice: {}", why.reason()));
    let players = (setup.players > 1).then(|| format!("{} players", setup.players));
    let parts = [
        Some(session.game().info.title.into()),
        what,
        players,
        Some(setup.difficulty.label().into()),
        practice,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// It rises into place as `arrived` goes from 0 to 1, and then the lines below it appear.
pub fn draw(list: &mut DrawList, session: &Session, arrived: f32) {
    let (game, is_stage) = (session.run.state.game(), session.run.header.setup.stage.is_some());
    let (result, colour, verdict) = match game.outcome() {
        Outcome::Won if is_stage => ("Cleared!", YELLOW, game.verdict()),
        Outcome::Won => ("You win!", YELLOW, game.verdict()),
        Outcome::Lost => ("Game over", RED, game.verdict()),
        Outcome::Playing => ("Game over", RED, session.why_stopped),
    };
    // A stage is cleared or lost by everybody, whoever did best.
    let (result, colour, verdict) = match who_won(&session.winners()) {
        Some((who, _)) if is_stage => (result.into(), colour, format!("{who}  {verdict}")),
        Some((who, colour)) => (who, colour, verdict.into()),
        None => (result.into(), colour, verdict.into()),
    };
    let drop = 130.0 * (1.0 - arrived) * (1.0 - arrived);
    list.text(result, vec2(CANVAS.x / 2.0, 16.0 + drop), Text::new(colour).scale(4.0).centred().outline());
    if arrived >= 1.0 {
        list.text(verdict, vec2(CANVAS.x / 2.0, 53.0), Text::new(WHITE).centred().outline());
        list.text(subtitle(session), vec2(CANVAS.x / 2.0, 68.0), Text::new(SILVER).centred().outline());
    }
}
