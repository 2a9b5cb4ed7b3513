//! What is drawn over a game that isn't going forwards: a rewind, or a wait.

use super::prelude::*;
use crate::game::Info;
use crate::net::Hold;
use crate::run::History;
use crate::shell::session::Session;
use crate::sim::seconds;

pub fn draw_rewind(list: &mut DrawList, session: &Session, clock: f32) {
    chrome::dim(list, 0.0);
    list.rect(Rect::CANVAS, BLUE.faded(0.22));
    for band in [0.0, 0.37, 0.71] {
        let top = (1.0 - (clock * 0.7 + band).fract()) * CANVAS.y;
        list.rect(Rect::new(0.0, top, CANVAS.x, 2.0), ICE.faded(0.14));
    }
    let left = session.rewind_left();
    chrome::panel(list, Rect::new(245.0, 40.0, 150.0, 42.0));
    list.text("← Rewind", vec2(CANVAS.x / 2.0, 45.0), Text::new(ICE).scale(2.0).centred());
    list.bar(Rect::new(255.0, 63.0, 130.0, 3.0), left as f32 / History::REACH as f32, SKY);
    let words = format_args!("{:.1} s left · now practice", seconds(left));
    list.text(words, vec2(CANVAS.x / 2.0, 70.0), Text::new(SILVER).centred());
}

pub fn draw_hold(list: &mut DrawList, info: &Info, hold: Hold) {
    let (headline, detail) = match hold {
        Hold::GetReady(_) => ("Get ready".into(), ""),
        Hold::PausedBy(seat) => {
            (format!("Player {} has paused", seat.number()), "Play goes on when they resume")
        }
        Hold::WaitingFor(seat) => {
            (format!("Waiting for player {}", seat.number()), "Nothing has come from their machine")
        }
    };
    let bar = if info.pauses_in_view {
        chrome::strip(list, &headline, YELLOW);
        Rect::new(62.0, 348.0, CANVAS.x - 69.0, 3.0)
    } else {
        chrome::dim(list, 0.0);
        list.banner(Rect::new(0.0, 150.0, CANVAS.x, 48.0), headline, detail, 0.5);
        Rect::new(270.0, 184.0, 100.0, 3.0)
    };
    if let Hold::GetReady(left) = hold {
        list.bar(bar, left, YELLOW);
    }
}
