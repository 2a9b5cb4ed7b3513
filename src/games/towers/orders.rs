//! Turns clicks and keys into what the player meant, or into the reason why that can't be done.

use super::components::Kind;
use super::grid::{FIELD, Tile};
use super::menu::Button;
use super::powers::Power;
use super::{Cue, TowerLine, building, powers, rounds};
use crate::game::Game;
use crate::sim::{Action, Checksum, Input, Tick, Vec2, ticks};
use serde::{Deserialize, Serialize};

/// 1×, 2×, 4× and 8×.
pub const GEARS: u8 = 4;
const NOTICE_TICKS: Tick = ticks(1.6);

/// What the next click on the field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hand {
    Empty,
    Placing(Kind),
    /// The fireball, which is paid for when it is thrown.
    Aiming,
    Selected(Tile),
}

impl Hand {
    pub fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Empty => sum.whole(0_u8),
            Self::Placing(kind) => sum.whole(1_u8).whole(kind as u8),
            Self::Aiming => sum.whole(2_u8),
            Self::Selected(tile) => sum.whole(3_u8).point(tile.centre()),
        };
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OnThePath,
    Occupied,
    TooPoor,
    FullyUpgraded,
    NoSelection,
    NotReady,
    BetweenRounds,
    UnderWay,
}

impl Refusal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::OnThePath => "Can't build on the path",
            Self::Occupied => "A tower already stands here",
            Self::TooPoor => "Not enough money",
            Self::FullyUpgraded => "Fully upgraded",
            Self::NoSelection => "Select a tower first",
            Self::NotReady => "Not ready yet",
            Self::BetweenRounds => "Wait for the round to start",
            Self::UnderWay => "The round is under way",
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Notice {
    refusal: Refusal,
    until: Tick,
}

impl TowerLine {
    /// Why the last order was refused, for as long as that is on screen.
    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.notice.filter(|notice| self.now < notice.until).map(|notice| notice.refusal)
    }

    pub(super) fn afford(&self, price: u32) -> Result<u32, Refusal> {
        if price <= self.money { Ok(price) } else { Err(Refusal::TooPoor) }
    }
}

pub fn obey(game: &mut TowerLine, input: &Input, cues: &mut Vec<Cue>) {
    game.pressing = input.held(Action::CLICK);
    if *input == Input::default().at(input.pointer()) {
        return;
    }
    if input.pressed(Action::CANCEL) && game.hand != Hand::Empty {
        (game.hand, game.notice) = (Hand::Empty, None);
        cues.push(Cue::Cancelled);
    }
    for button in Button::all().filter(|button| input.pressed(button.hotkey())) {
        let result = press(game, button, cues);
        answer(game, result, cues);
    }
    if input.pressed(Action::CLICK) {
        let result = click(game, input.pointer(), cues);
        answer(game, result, cues);
    }
}

fn answer(game: &mut TowerLine, result: Result<(), Refusal>, cues: &mut Vec<Cue>) {
    // It takes as long to read at any speed.
    let until = game.now.saturating_add(NOTICE_TICKS * game.speed());
    game.notice = result.err().map(|refusal| Notice { refusal, until });
    cues.extend(result.err().map(Cue::Refused));
}

fn click(game: &mut TowerLine, at: Vec2, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    if let Some(button) = Button::under(at, game.selected().is_some()) {
        return press(game, button, cues);
    }
    let Some(tile) = Tile::under(at) else { return Ok(()) };
    match game.hand {
        Hand::Placing(kind) => building::build(game, kind, tile, cues)?,
        Hand::Aiming => powers::buy(game, Power::Fireball, at, cues)?,
        _ if game.tower_on(tile).is_some() => {
            game.hand = Hand::Selected(tile);
            cues.push(Cue::Picked);
            return Ok(());
        }
        Hand::Selected(_) => cues.push(Cue::Cancelled),
        Hand::Empty => {}
    }
    game.hand = Hand::Empty;
    Ok(())
}

fn press(game: &mut TowerLine, button: Button, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    match button {
        // A tower can be picked up before it can be paid for, to try out its range.
        Button::Pick(kind) => take_up(game, Hand::Placing(kind), cues),
        Button::Power(Power::Fireball) => {
            if game.hand != Hand::Aiming {
                powers::quote(game, Power::Fireball)?;
            }
            take_up(game, Hand::Aiming, cues);
        }
        Button::Power(power) => powers::buy(game, power, FIELD.centre(), cues)?,
        Button::Upgrade(track) => building::upgrade(game, track, cues)?,
        Button::Targeting => building::change_rule(game, cues)?,
        Button::Sell => building::sell(game, cues)?,
        Button::Start => rounds::start(game, cues)?,
        Button::Speed => {
            game.gear = game.gear.wrapping_add(1) % GEARS;
            cues.push(Cue::Geared(game.gear));
        }
    }
    Ok(())
}

/// Choosing what is already in hand puts it down again.
fn take_up(game: &mut TowerLine, hand: Hand, cues: &mut Vec<Cue>) {
    let again = game.hand == hand;
    game.hand = if again { Hand::Empty } else { hand };
    cues.push(if again { Cue::Cancelled } else { Cue::Picked });
}
