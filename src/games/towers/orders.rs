//! Turns each seat's clicks and keys into what it meant, or into the reason why that can't be done.

use super::building;
use super::choices::{Gear, Power};
use super::components::World;
use super::cues::Cue;
use super::cursor::{Cursor, Hand, Notice};
use super::grid::{FIELD, Tile};
use super::menu::Button;
use super::powers::Powers;
use super::purse::Purse;
use super::refusal::Refusal;
use super::round::Round;
use super::route::Route;
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::ecs::Id;
use coinop::sim::{Seat, Tick, ticks};
use coinop::{Action, Input, Vec2};

const NOTICE_TICKS: Tick = ticks(1.6);

/// What an order can change, and what it is judged by.
pub struct Orders<'a> {
    pub world: &'a mut World,
    pub purse: &'a mut Purse,
    pub powers: &'a mut Powers,
    pub round: &'a mut Round,
    pub gear: &'a mut Gear,
    pub stage: &'a Stage,
    pub route: &'a Route,
    pub tuning: &'a Tuning,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

impl Orders<'_> {
    /// Seats are served in order, so the first gets what two ask for at once.
    pub fn obey(&mut self, inputs: &[Input]) {
        for (seat, input) in Seat::each(inputs).filter(|(_, input)| !input.is_idle()) {
            let id = Id::of_seat(seat);
            let Some(mut cursor) = self.world.get::<Cursor>(id) else { continue };
            if input.held(Action::CLICK) {
                cursor.last_down = Some(self.now);
            }
            self.serve(&mut cursor, input);
            self.world.insert(id, (cursor,));
        }
    }

    fn serve(&mut self, cursor: &mut Cursor, input: &Input) {
        if input.pressed(Action::CANCEL) && cursor.hand != Hand::Empty {
            cursor.hand = Hand::Empty;
            cursor.notice = None;
            self.cues.push(Cue::Cancelled);
        }
        for button in Button::all().filter(|button| input.pressed(button.hotkey())) {
            let result = self.press(&mut cursor.hand, button);
            cursor.notice = result.err().map(|refusal| self.refuse(refusal));
        }
        if input.pressed(Action::CLICK) {
            let result = self.click(&mut cursor.hand, input.pointer());
            cursor.notice = result.err().map(|refusal| self.refuse(refusal));
        }
    }

    fn refuse(&mut self, refusal: Refusal) -> Notice {
        self.cues.push(Cue::Refused(refusal));
        // It takes as long to read at any speed.
        Notice { refusal, until: self.now.saturating_add(NOTICE_TICKS * self.gear.speed()) }
    }

    fn click(&mut self, hand: &mut Hand, at: Vec2) -> Result<(), Refusal> {
        if let Some(button) = Button::under(at, building::selected(self.world, *hand).is_some()) {
            return self.press(hand, button);
        }
        let Some(tile) = Tile::under(at) else { return Ok(()) };
        match *hand {
            Hand::Placing(slot) => {
                let kind = self.stage.tower(slot);
                building::build(self.world, kind, tile, self.purse, self.route, self.now, self.cues)?;
            }
            Hand::Aiming => self.buy(Power::Fireball, at)?,
            _ if building::tower_on(self.world, tile).is_some() => {
                *hand = Hand::Selected(tile);
                self.cues.push(Cue::Picked);
                return Ok(());
            }
            Hand::Selected(_) => self.cues.push(Cue::Cancelled),
            Hand::Empty => {}
        }
        *hand = Hand::Empty;
        Ok(())
    }

    fn press(&mut self, hand: &mut Hand, button: Button) -> Result<(), Refusal> {
        let selected = building::selected(self.world, *hand).ok_or(Refusal::NoSelection);
        match button {
            // A tower can be picked up before it can be paid for, to try out its range.
            Button::Pick(slot) => self.take_up(hand, Hand::Placing(slot)),
            Button::Power(Power::Fireball) => {
                if *hand != Hand::Aiming {
                    self.quote(Power::Fireball)?;
                }
                self.take_up(hand, Hand::Aiming);
            }
            Button::Power(power) => self.buy(power, FIELD.centre())?,
            Button::Upgrade(track) => {
                building::upgrade(
                    self.world,
                    selected?,
                    track,
                    self.purse,
                    self.tuning,
                    self.now,
                    self.cues,
                )?;
            }
            Button::Targeting => building::retarget(self.world, selected?, self.cues),
            Button::Sell => {
                building::sell(self.world, selected?, self.purse, self.tuning, self.cues);
                put_down(self.world, *hand);
                *hand = Hand::Empty;
            }
            Button::Start => self.round.start(self.tuning, self.now, self.cues)?,
            Button::Speed => {
                *self.gear = self.gear.next();
                self.cues.push(Cue::Geared(*self.gear));
            }
        }
        Ok(())
    }

    /// Choosing what is already in hand puts it down again.
    fn take_up(&mut self, hand: &mut Hand, chosen: Hand) {
        let again = *hand == chosen;
        *hand = if again { Hand::Empty } else { chosen };
        self.cues.push(if again { Cue::Cancelled } else { Cue::Picked });
    }

    fn quote(&self, power: Power) -> Result<u32, Refusal> {
        self.powers.quote(power, self.round.phase, self.purse, self.tuning, self.now)
    }

    fn buy(&mut self, power: Power, at: Vec2) -> Result<(), Refusal> {
        let price = self.quote(power)?;
        self.purse.pay(price)?;
        self.powers.switch_on(power, at, self.tuning, self.now, self.cues);
        Ok(())
    }
}

/// Empties every hand that holds `held`, which is no longer to be had.
pub fn put_down(world: &mut World, held: Hand) {
    for cursor in world.query_mut::<&mut Cursor>().into_iter().filter(|cursor| cursor.hand == held) {
        cursor.hand = Hand::Empty;
    }
}
