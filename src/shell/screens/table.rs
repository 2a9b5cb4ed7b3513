//! A score table, as the end screen and the Scores screen show it.

use super::prelude::*;
use crate::game::Difficulty;
use crate::records::{Score, Source};

const ROW_HEIGHT: f32 = 19.0;
const HEAD_HEIGHT: f32 = 22.0;
pub const HEIGHT: f32 = HEAD_HEIGHT + 10.0 * ROW_HEIGHT + 5.0;

/// Rows close up in a table that is less than [`HEIGHT`] high.
pub fn row_area(table: Rect, row: usize) -> Rect {
    let height = ROW_HEIGHT - ((HEIGHT - table.size().y) / 10.0).ceil();
    Rect::new(
        table.min.x + 4.0,
        table.min.y + HEAD_HEIGHT + height * row as f32,
        table.size().x - 8.0,
        height,
    )
}

/// What to call the first row of a table for `players`. `when` is empty, or ends in a space.
pub fn best_label(when: &str, players: u32, difficulty: Difficulty) -> String {
    let several = if players > 1 { format!("for {players} ") } else { String::new() };
    format!("Best {when}{several}on {}", difficulty.label())
}

/// A table's first row, in brief.
pub fn leader(rows: &[Score]) -> String {
    rows.first().map_or("none yet".into(), |best| format!("{}  {}", String::from(best.initials), best.score))
}

/// `marked` is the row to pick out.
pub fn draw(list: &mut DrawList, area: Rect, rows: &[Score], marked: Option<usize>) {
    chrome::panel(list, area);
    let columns = |list: &mut DrawList, top: f32, cells: [&str; 6], colours: [Colour; 6]| {
        let styles = [Text::right, |style| style, Text::right, |style| style, |style| style, |style| style];
        for (((words, colour), style), share) in
            cells.into_iter().zip(colours).zip(styles).zip([0.09, 0.12, 0.39, 0.43, 0.62, 0.84])
        {
            list.text(
                words,
                vec2((area.min.x + area.size().x * share).floor(), top),
                style(Text::new(colour)),
            );
        }
    };
    columns(list, area.min.y + 8.0, ["", "Player", "Score", "Reached", "Date", "From"], [STEEL; 6]);
    for row in 0..10 {
        let place = row_area(area, row);
        let is_marked = marked == Some(row);
        let top = place.centre().y - 3.5;
        if is_marked {
            list.panel(place, AMBER, YELLOW);
            list.text("→", vec2(place.min.x + 4.0, top), Text::new(INK));
        } else if row % 2 == 0 {
            list.rect(place, DUSK.faded(0.35));
        }
        let rank = (row + 1).to_string();
        let Some(score) = rows.get(row) else {
            columns(list, top, [&rank, "· · ·", "", "", "", ""], [SLATE; 6]);
            continue;
        };
        let medal = *[YELLOW, WHITE, SAND].get(row).unwrap_or(&SILVER);
        let (from, from_colour) =
            if score.source == Source::Local { ("here", STEEL) } else { (score.source.name(), SKY) };
        let cells = [
            &rank,
            &String::from(score.initials),
            &score.score.to_string(),
            score.reached.as_deref().unwrap_or_default(),
            &score.date.day(),
            from,
        ];
        columns(
            list,
            top,
            cells,
            if is_marked { [INK; 6] } else { [medal, medal, medal, SILVER, STEEL, from_colour] },
        );
    }
}
