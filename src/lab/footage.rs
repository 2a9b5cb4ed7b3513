//! The bot's play, recorded beforehand so that its thinking isn't timed with the frames.

use crate::game::Cartridge;
use crate::run::{MAX_REPLAY_TICKS, Player, Run};
use crate::shell::Footage;
use crate::sim::{Tick, seconds};

/// From the moment `from`, for `length` ticks or until the run ends.
pub fn footage_of(
    mut run: Run,
    from: Tick,
    length: Tick,
    catalogue: &[Cartridge],
) -> Result<Footage, String> {
    Player::Bot.play(&mut run, from.saturating_add(length).min(MAX_REPLAY_TICKS));
    if run.state.tick() < from {
        return Err(format!("the bot's run is over after {:.0} seconds", seconds(run.state.tick()).floor()));
    }
    Footage::new(run.replay().into(), from, catalogue)
}
