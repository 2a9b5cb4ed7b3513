//! The end screen's account of a run: its score, its medals and its figures.

use super::prelude::*;
use super::{medals, table};
use crate::game::{Card, Medal};
use crate::records::Score;
use crate::run::Run;

pub const AREA: Rect = Rect::new(40.0, 84.0, 252.0, table::HEIGHT);

/// How a stage's medals came out.
pub struct Verdicts {
    pub card: Card,
    pub merited: Vec<Medal>,
    /// Those of them that this run was the first to win.
    pub new: Vec<Medal>,
}

impl Verdicts {
    /// When a medal lands, in seconds from the run's end.
    pub fn landing(medal: Medal) -> f32 {
        0.8 + 0.35 * f32::from(medal as u8)
    }

    fn draw(&self, list: &mut DrawList, area: Rect, age: f32, is_practice: bool) {
        for medal in Medal::ALL {
            let since = age - Self::landing(medal);
            let is_merited = self.merited.contains(&medal) && since >= 0.0;
            let note = match (is_merited, self.new.contains(&medal)) {
                (true, _) if is_practice => "Practice",
                (true, true) => "New!",
                _ => "",
            };
            let is_won = is_merited && !is_practice;
            medals::draw_row(list, area, &self.card, medal, is_won, note);
            if is_won {
                let at = area.min + vec2(7.5, 9.0 + medals::ROW_HEIGHT * f32::from(medal as u8));
                list.glow(at, 14.0 + 40.0 * since, YELLOW.faded(1.0 - since * 2.0));
            }
        }
    }
}

/// With `is_cramped`, the lower part is left free for the initials.
pub fn draw(
    list: &mut DrawList,
    run: &Run,
    [score, best]: [&Score; 2],
    verdicts: Option<&Verdicts>,
    age: f32,
    is_cramped: bool,
) {
    let (centre, mut top) = (AREA.centre().x, AREA.min.y);
    chrome::panel(list, AREA);
    let is_record = best.id == score.id && score.score > 0;
    let (heading, colour) = if is_record { ("A new best score", YELLOW) } else { ("Score", STEEL) };
    list.text(heading, vec2(centre, top + 8.0), Text::new(colour).centred());
    list.text(score.score, vec2(centre, top + 21.0), Text::new(WHITE).scale(3.0).centred().shadow());
    top += if is_cramped || verdicts.is_some() { 54.0 } else { 68.0 };
    if let Some(verdicts) = verdicts {
        let area = Rect::new(AREA.min.x + 14.0, top, AREA.size().x - 28.0, 0.0);
        verdicts.draw(list, area, age, !run.header.practice.is_empty());
        top += 3.0 * medals::ROW_HEIGHT + 10.0;
        if is_cramped {
            return;
        }
    }
    let figures = [("Best", best.score.to_string()), ("Time", Clock::of_ticks(run.state.tick()).to_string())];
    let figures: Vec<_> = figures.into_iter().chain(run.state.game().summary()).take(6).collect();
    let room = if is_cramped { 76.0 } else { AREA.max.y - 6.0 - top };
    let spacing = (room / figures.len() as f32).floor().min(if is_cramped { 16.0 } else { 24.0 });
    for (row, (name, value)) in figures.iter().enumerate() {
        let y = top + spacing * row as f32;
        list.text(name, vec2(AREA.min.x + 34.0, y), Text::new(SILVER));
        list.text(value, vec2(AREA.max.x - 34.0, y), Text::new(AMBER).right());
    }
}
