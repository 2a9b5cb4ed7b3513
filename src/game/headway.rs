//! How far a run has got.

use crate::sim::Tick;

/// What score rows and a replay's timeline show of a run. Build one with [`Headway::at`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Headway {
    pub(crate) unit: &'static str,
    pub(crate) number: u32,
    pub(crate) is_at_boss: bool,
    pub(crate) is_past_checkpoint: bool,
    pub(crate) deaths: u32,
    pub(crate) stages_cleared: u32,
    pub(crate) round_began: Option<Tick>,
}

impl Headway {
    /// As in `Headway::at("Wave", 3)`.
    pub const fn at(unit: &'static str, number: u32) -> Self {
        Self {
            unit,
            number,
            is_at_boss: false,
            is_past_checkpoint: false,
            deaths: 0,
            stages_cleared: 0,
            round_began: None,
        }
    }

    /// The same, with a boss on the field or not.
    #[must_use]
    pub const fn boss(self, is_at_boss: bool) -> Self {
        Self { is_at_boss, ..self }
    }

    /// The same, past its stage's checkpoint or not. If it is, the end screen offers a practice run with
    /// [`Setup::from_checkpoint`](super::Setup::from_checkpoint).
    #[must_use]
    pub const fn past_checkpoint(self, is_past_checkpoint: bool) -> Self {
        Self { is_past_checkpoint, ..self }
    }

    /// The same, with so many lives lost, or whatever the game has for lives.
    #[must_use]
    pub const fn deaths(self, deaths: u32) -> Self {
        Self { deaths, ..self }
    }

    /// The same, with so many of the run's stages behind it.
    #[must_use]
    pub const fn stages_cleared(self, stages_cleared: u32) -> Self {
        Self { stages_cleared, ..self }
    }

    /// The same, in a round that began once the run had played `tick` ticks. Unless the run is won, the
    /// end screen offers to go on from there, as practice.
    #[must_use]
    pub const fn round_began(self, tick: Tick) -> Self {
        Self { round_began: Some(tick), ..self }
    }
}
