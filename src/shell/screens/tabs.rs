//! The end screen's right half: the score table, and under tabs of their own, the players' lines and any debrief.

use super::prelude::*;
use super::{table, tallies};
use crate::records::Score;
use crate::run::State;
use crate::shell::session::Session;

const TABLE_ALONE: Rect = Rect::new(300.0, 84.0, 300.0, table::HEIGHT);
const PANEL: Rect = Rect::new(300.0, 100.0, 300.0, table::HEIGHT - 16.0);
const ROOM: Rect = Rect::new(308.0, 106.0, 284.0, 190.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Players,
    Debrief,
    Scores,
}

impl Tab {
    fn label(self) -> &'static str {
        ["Players", "Debrief", "Scores"][self as usize]
    }
}

pub struct Tabs {
    all: Vec<Tab>,
    pub shown: Tab,
}

impl Tabs {
    pub fn new(state: &State) -> Self {
        let all = [
            (state.players() > 1).then_some(Tab::Players),
            state.cartridge().info.has_debrief.then_some(Tab::Debrief),
            Some(Tab::Scores),
        ];
        let all: Vec<_> = all.into_iter().flatten().collect();
        Self { shown: all[0], all }
    }

    pub fn show_first(&mut self) {
        self.shown = self.all[0];
    }

    fn areas(&self) -> impl Iterator<Item = (Tab, Rect)> {
        let area =
            |place: u8| Rect::new(PANEL.min.x + 66.0 * f32::from(place), PANEL.min.y - 16.0, 64.0, 15.0);
        self.all.iter().copied().zip((0..).map(area))
    }

    /// Returns whether `press` was meant for the tabs.
    pub fn turn(&mut self, press: &Press, pointer: Vec2) -> bool {
        let wanted = match press.trigger {
            _ if self.all.len() == 1 => None,
            Trigger::Tab | Trigger::PadR1 => Some(stepped(&self.all, &self.shown, 1)),
            Trigger::PadL1 => Some(stepped(&self.all, &self.shown, -1)),
            Trigger::MouseLeft => self.areas().find(|(_, area)| area.contains(pointer)).map(|(tab, _)| tab),
            _ => None,
        };
        self.shown = wanted.unwrap_or(self.shown);
        wanted.is_some()
    }

    pub fn hint(&self) -> Option<Hint<'static>> {
        (self.all.len() > 1).then(|| Hint::new("Tab", "R1", stepped(&self.all, &self.shown, 1).label()))
    }

    /// `marked` is the row to pick out.
    pub fn draw(&self, list: &mut DrawList, session: &Session, rows: &[Score], marked: Option<usize>) {
        if self.all.len() == 1 {
            return table::draw(list, TABLE_ALONE, rows, marked);
        }
        for (tab, area) in self.areas() {
            let [fill, edge, ink] =
                if tab == self.shown { [DUSK, AMBER, WHITE] } else { [NIGHT, DUSK, STEEL] };
            list.panel(area, fill, edge);
            list.text(tab.label(), vec2(area.centre().x, area.min.y + 4.0), Text::new(ink).centred());
        }
        if self.shown == Tab::Scores {
            return table::draw(list, PANEL, rows, marked);
        }
        chrome::panel(list, PANEL);
        if self.shown == Tab::Players {
            return tallies::draw(list, ROOM, session);
        }
        session.run.state.game().draw_debrief(list, ROOM);
        list.layer(Layer::Hud);
    }
}
