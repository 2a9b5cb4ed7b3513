//! The end screen's right half in a game that has a debrief: that, or the score table, under two tabs.

use super::prelude::*;
use super::table;
use crate::records::Score;
use crate::run::State;

const PANEL: Rect = Rect::new(300.0, 100.0, 300.0, table::HEIGHT - 16.0);
const ROOM: Rect = Rect::new(308.0, 106.0, 284.0, 190.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Debrief,
    Scores,
}

impl Tab {
    const ALL: [Self; 2] = [Self::Debrief, Self::Scores];

    fn label(self) -> &'static str {
        ["Debrief", "Scores"][self as usize]
    }

    fn area(self) -> Rect {
        Rect::new(PANEL.min.x + 66.0 * f32::from(self as u8), PANEL.min.y - 16.0, 64.0, 15.0)
    }

    fn other(self) -> Self {
        stepped(&Self::ALL, &self, 1)
    }

    /// The one that `press` turns to, if it is meant for the tabs.
    pub fn after(self, press: &Press, pointer: Vec2) -> Option<Self> {
        match press.trigger {
            Trigger::Tab | Trigger::PadL1 | Trigger::PadR1 => Some(self.other()),
            Trigger::MouseLeft => Self::ALL.into_iter().find(|tab| tab.area().contains(pointer)),
            _ => None,
        }
    }

    pub fn hint(self, context: &Context) -> String {
        format!("{} {}", context.hint("Tab", "L1 R1"), self.other().label())
    }

    /// `marked` is the row to pick out.
    pub fn draw(self, list: &mut DrawList, state: &State, rows: &[Score], marked: Option<usize>) {
        for tab in Self::ALL {
            let [fill, edge, ink] = if tab == self { [DUSK, AMBER, WHITE] } else { [NIGHT, DUSK, STEEL] };
            let area = tab.area();
            list.panel(area, fill, edge);
            list.text(tab.label(), vec2(area.centre().x, area.min.y + 4.0), Text::new(ink).centred());
        }
        if self == Self::Scores {
            return table::draw(list, PANEL, rows, marked);
        }
        chrome::panel(list, PANEL);
        state.game().draw_debrief(list, ROOM);
        list.layer(Layer::Hud);
    }
}
