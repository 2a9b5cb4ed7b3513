//! Turns a seat's clicks and keys into what it meant, or into the reason why that can't be done.

use super::building::{self, Builder};
use super::choices::{Gear, Power};
use super::components::{Mob, World};
use super::cues::{Cue, Deed};
use super::cursor::{Cursor, Hand, Notice};
use super::grid::{FIELD, Tile};
use super::layout::Layout;
use super::level::Level;
use super::map::Map;
use super::menu::Button;
use super::powers::Powers;
use super::purse::Purse;
use super::refusal::Refusal;
use super::round::{Phase, Round};
use super::stage::Stage;
use super::support;
use super::tuning::Tuning;
use coinop::ecs::Id;
use coinop::sim::{Seat, Tick, ticks};
use coinop::{Action, Input, Vec2};

const NOTICE_TICKS: Tick = ticks(1.6);

/// What an order can change, and what it is judged by.
pub struct Orders<'a> {
    pub world: &'a mut World,
    pub powers: &'a mut Powers,
    pub round: &'a mut Round,
    pub gear: &'a mut Gear,
    pub stage: &'a Stage,
    pub map: &'a Map,
    pub level: &'a Level,
    pub tuning: &'a Tuning,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

/// Whose order it is, with copies of its components.
struct Patron {
    seat: Seat,
    cursor: Cursor,
    purse: Purse,
}

impl Orders<'_> {
    /// Seats are served in order, so the first gets what two ask for at once.
    pub fn obey(&mut self, inputs: &[Input]) {
        for (seat, input) in Seat::each(inputs).filter(|(_, input)| !input.is_idle()) {
            let id = Id::of_seat(seat);
            let Some((&cursor, &purse)) = self.world.get_mut::<(&Cursor, &Purse)>(id) else { continue };
            let mut patron = Patron { seat, cursor, purse };
            if input.held(Action::CLICK) {
                patron.cursor.last_down = Some(self.now);
            }
            self.serve(&mut patron, input);
            self.world.insert(id, (patron.cursor, patron.purse));
        }
    }

    fn serve(&mut self, patron: &mut Patron, input: &Input) {
        if input.pressed(Action::CANCEL) && patron.cursor.hand != Hand::Empty {
            patron.cursor.hand = Hand::Empty;
            patron.cursor.notice = None;
            self.cues.push(Cue::Cancelled(patron.seat));
        }
        for button in Button::all(self.tuning).filter(|button| input.pressed(button.hotkey())) {
            let result = self.press(patron, button);
            patron.cursor.notice = result.err().map(|refusal| self.refuse(patron.seat, refusal));
        }
        if input.pressed(Action::CLICK) {
            let result = self.click(patron, input.pointer());
            patron.cursor.notice = result.err().map(|refusal| self.refuse(patron.seat, refusal));
        }
    }

    fn seats(&self) -> u32 {
        self.world.count::<Cursor>() as u32
    }

    fn refuse(&mut self, seat: Seat, refusal: Refusal) -> Notice {
        self.cues.push(Cue::Refused(refusal, seat));
        // It takes as long to read at any speed.
        let speed = speed(self.world, self.round, *self.gear);
        Notice { refusal, until: self.now.saturating_add(NOTICE_TICKS * speed) }
    }

    fn builder<'a>(&'a mut self, patron: &'a mut Patron) -> Builder<'a> {
        let Self { world, map, tuning, now, cues, .. } = self;
        Builder { world, seat: patron.seat, purse: &mut patron.purse, map, tuning, now: *now, cues }
    }

    fn click(&mut self, patron: &mut Patron, at: Vec2) -> Result<(), Refusal> {
        let hand = patron.cursor.hand;
        let layout = Layout { seat: patron.seat, seats: self.seats() };
        if let Some(button) = layout.under(at, building::selected(self.world, hand).is_some(), self.tuning) {
            return self.press(patron, button);
        }
        if layout.is_on_another_desk(at) {
            return Err(Refusal::NotYourDesk);
        }
        let Some(tile) = Tile::under(at) else { return Ok(()) };
        match (hand, building::tower_on(self.world, tile)) {
            (Hand::Aiming, _) => self.buy(patron, Power::Fireball, at)?,
            // Whatever is in hand stays there.
            (_, Some(tower)) if support::wake(self.world, tower, self.now) => {
                self.cues.push(Cue::Did(Deed::Woke, tile.centre()));
                return Ok(());
            }
            (Hand::Placing(slot), _) => {
                let kind = self.stage.tower(slot).ok_or(Refusal::NotOnSale)?;
                self.builder(patron).build(kind, tile)?;
            }
            (_, Some(_)) => {
                patron.cursor.hand = Hand::Selected(tile);
                self.cues.push(Cue::Picked(patron.seat));
                return Ok(());
            }
            (Hand::Selected(_), None) => self.cues.push(Cue::Cancelled(patron.seat)),
            (Hand::Empty, None) => {}
        }
        patron.cursor.hand = Hand::Empty;
        Ok(())
    }

    fn press(&mut self, patron: &mut Patron, button: Button) -> Result<(), Refusal> {
        let hand = patron.cursor.hand;
        let selected = building::selected(self.world, hand).ok_or(Refusal::NoSelection);
        match button {
            // A tower can be picked up before it can be paid for, to try out its range.
            Button::Pick(slot) | Button::Choose(slot) => {
                self.stage.tower(slot).ok_or(Refusal::NotOnSale)?;
                self.take_up(patron, Hand::Placing(slot));
            }
            Button::Power(Power::Fireball) => {
                if hand != Hand::Aiming {
                    self.quote(patron, Power::Fireball)?;
                }
                self.take_up(patron, Hand::Aiming);
            }
            Button::Power(power) => self.buy(patron, power, FIELD.centre())?,
            Button::Upgrade(_) | Button::Level | Button::Branch(_) => {
                let (tower, mut builder) = (selected?, self.builder(patron));
                button.improvement().map_or(Ok(()), |what| builder.improve(tower, what))?;
            }
            Button::Targeting => self.builder(patron).retarget(selected?)?,
            Button::Sell => {
                self.builder(patron).sell(selected?)?;
                put_down(self.world, hand);
                patron.cursor.hand = Hand::Empty;
            }
            Button::Start => self.round.start(patron.seat, self.seats(), self.now, self.cues)?,
            Button::Back => self.take_up(patron, hand),
            Button::Speed => {
                *self.gear = self.gear.next(self.level.top_speed);
                self.cues.push(Cue::Geared(*self.gear));
            }
        }
        Ok(())
    }

    /// Choosing what is already in hand puts it down again.
    fn take_up(&mut self, patron: &mut Patron, chosen: Hand) {
        let again = patron.cursor.hand == chosen;
        patron.cursor.hand = if again { Hand::Empty } else { chosen };
        self.cues.push(if again { Cue::Cancelled(patron.seat) } else { Cue::Picked(patron.seat) });
    }

    fn quote(&self, patron: &Patron, power: Power) -> Result<u32, Refusal> {
        self.powers.quote(power, self.round, &patron.purse, self.tuning, self.now)
    }

    fn buy(&mut self, patron: &mut Patron, power: Power, at: Vec2) -> Result<(), Refusal> {
        let price = self.quote(patron, power)?;
        patron.purse.pay(price)?;
        self.powers.switch_on(power, at, self.tuning, self.now, self.cues);
        Ok(())
    }
}

/// How fast the game runs. A break with nothing on the road is for building, and so is never hurried.
pub fn speed(world: &World, round: &Round, gear: Gear) -> u32 {
    if round.phase == Phase::Break && world.count::<Mob>() == 0 { 1 } else { gear.speed() }
}

/// Empties every hand that holds `held`, which is no longer to be had.
pub fn put_down(world: &mut World, held: Hand) {
    for cursor in world.query_mut::<&mut Cursor>().into_iter().filter(|cursor| cursor.hand == held) {
        cursor.hand = Hand::Empty;
    }
}
