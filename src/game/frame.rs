//! What a view is told.

use crate::sim::{Action, Seat, Tick, Vec2, seconds};

/// What a view needs to know besides the game's state.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// How far to draw things between their last two positions, from 0 to 1.
    pub blend: f32,
    /// The run's clock in seconds, blended likewise. For animation.
    pub time: f32,
    /// The newest pointer position, which may be ahead of the last tick's. The cabinet draws the cursor.
    pub pointer: Vec2,
    /// Whether the game is shown behind the pause menu, or the second to get ready after it.
    pub paused: bool,
    /// The best score for this game and difficulty, before this run.
    pub best: u32,
    /// Whose screen it is, and so whose pointer. Where people share a screen, it is the first of them.
    pub seat: Seat,
    pub(crate) prompts: &'a [(Action, String)],
    /// What is true of `seat` is in the fields above, whatever stands here for it.
    pub(crate) seats: [SeatView<'a>; Seat::MOST as usize],
}

/// One seat's part of a [`Frame`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SeatView<'a> {
    pub pointer: Vec2,
    pub prompts: &'a [(Action, String)],
    pub is_here: bool,
    pub correction: Vec2,
}

impl Frame<'_> {
    /// The seconds since `moment`, which are negative before it.
    pub fn since(&self, moment: Tick) -> f32 {
        self.time - seconds(moment)
    }

    /// 1 at `moment`, falling to 0 over `length` seconds. It is 0 for a moment that is `None`.
    pub fn afterglow(&self, moment: impl Into<Option<Tick>>, length: f32) -> f32 {
        moment.into().map_or(0.0, |moment| (1.0 - self.since(moment) / length).clamp(0.0, 1.0))
    }

    /// The moment at the end of `tick`, with nothing else to say.
    pub(crate) fn at(tick: Tick, pointer: Vec2) -> Self {
        Self {
            blend: 1.0,
            time: seconds(tick),
            pointer,
            paused: false,
            best: 0,
            seat: Seat::FIRST,
            prompts: &[],
            seats: Default::default(),
        }
    }

    /// Whether whoever sits in `seat` is looking at this screen, and so needs its shop, hints and tooltips.
    /// A bot isn't, and nor is somebody on another machine.
    pub fn is_here(&self, seat: Seat) -> bool {
        seat == self.seat || self.seats[seat.index()].is_here
    }

    /// This frame with the [`seat`](Self::seat), [`pointer`](Self::pointer) and [prompts](Self::prompt) of `seat`,
    /// for drawing that player's things.
    #[must_use]
    pub fn of(&self, seat: Seat) -> Self {
        let mut seats = self.seats;
        let own = &mut seats[self.seat.index()];
        (own.pointer, own.prompts) = (self.pointer, self.prompts);
        let SeatView { pointer, prompts, .. } = seats[seat.index()];
        Self { seat, pointer, prompts, seats, ..*self }
    }

    /// How far from its true place to draw whatever [`Game::position_of`](super::Game::position_of) names. When
    /// a guess at a distant player's input proves wrong, it starts at the jump and dies away. Otherwise it is zero.
    pub fn correction(&self, seat: Seat) -> Vec2 {
        self.seats[seat.index()].correction
    }

    /// The name of the key or button that triggers `action` on the device in use, or nothing.
    pub fn prompt(&self, action: Action) -> &str {
        self.prompts.iter().find(|(bound, _)| *bound == action).map_or("", |(_, label)| label)
    }
}
