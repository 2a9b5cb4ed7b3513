//! The title screen's row of modes, and what it says about each.

use super::prelude::*;
use crate::draw::Look;
use crate::game::{Mode, Pick};

pub const ENDLESS: &str = "Round after round until you lose, with a table of its own";

fn tab(row: Rect, mode: Mode) -> Rect {
    let width = row.size().x / Mode::ALL.len() as f32;
    Rect::new(row.min.x + width * f32::from(mode as u8), row.min.y, width, row.size().y)
}

pub fn at(row: Rect, pointer: Vec2) -> Mode {
    Mode::ALL.into_iter().find(|&mode| tab(row, mode).contains(pointer)).unwrap_or_default()
}

pub fn draw(list: &mut DrawList, row: Rect, chosen: Mode, has_focus: bool) {
    for mode in Mode::ALL {
        let area = tab(row, mode);
        if mode == chosen {
            let ink = list.button(area, mode.label(), if has_focus { Look::Focused } else { Look::Hovered });
            list.rect(Rect::new(area.min.x + 12.0, area.max.y - 5.0, area.size().x - 24.0, 1.0), ink);
        } else {
            list.panel(area, NIGHT, DUSK);
            list.text(mode.label(), (area.centre() - Vec2::Y * 4.0).floor(), Text::new(STEEL).centred());
        }
    }
}

/// It is empty for a game that has only Classic.
pub fn about(game: &Cartridge, pick: Pick, context: &Context) -> String {
    let Some(campaign) = &game.info.campaign else { return String::new() };
    match pick {
        Pick::Classic => game.info.tagline.into(),
        Pick::Stage(_) | Pick::Endless(_) | Pick::FullRun => {
            format!("{} stages, with three medals in each", campaign.stages.len())
        }
        Pick::Daily(day) => {
            let stage = context.cards(game).into_iter().nth(day.stage(campaign) as usize - 1);
            let twist = day.twist(campaign).map(|twist| format!("{}: {}", twist.name, twist.about));
            let parts = [Some(day.to_string()), stage.map(|card| card.name.to_string()), twist];
            parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
        }
    }
}
