//! A snapshot of a run with its input so far, so it loads at once and still ends with a whole replay.

use super::state::Clock;
use super::{Player, Replay, Run, State};
use crate::game::Cartridge;
use crate::json::{self, Stored};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub replay: Replay,
    clock: Clock,
    state: Value,
    checksum: String,
    /// The digest of `state` and `clock` as stored. Games trust their own state, so an edited one is refused.
    seal: String,
    /// The state of `coinop sim`'s player. A later release may ignore it.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    player: Value,
}

impl Stored for Save {
    const FORMAT: &'static str = "coinop-save";
    const VERSION: u64 = 1;
}

impl Save {
    pub fn of(run: &Run, player: Option<&Player>) -> Self {
        let game = run.state.game();
        let player = player.map_or(Value::Null, |player| {
            let memory = json!([player, game.bot_memory()]);
            json!({ "seal": json::digest(&memory), "memory": memory })
        });
        let (clock, state, checksum) = (run.state.clock, game.state(), run.state.checksum().to_string());
        Self { replay: run.replay(), seal: seal(&state, clock), clock, state, checksum, player }
    }

    pub fn resume(&self, catalogue: &[Cartridge]) -> Result<Run, String> {
        let cartridge = *self.replay.header.cartridge(catalogue)?;
        self.replay.check_length()?;
        if self.seal != seal(&self.state, self.clock) {
            return Err("its state was edited or damaged: it doesn't match its seal".into());
        }
        let game = (cartridge.restore)(&self.state, &self.memory()[1])?;
        let state = State { game, clock: self.clock, cartridge };
        if state.checksum().to_string() != self.checksum {
            return Err("its state doesn't match its checksum".into());
        }
        if state.tick().min(super::MAX_REPLAY_TICKS) != self.replay.ending.ticks {
            return Err("its recording doesn't reach its state".into());
        }
        Ok(Run::continue_from(&self.replay, state))
    }

    /// Like [`Self::resume`], where only one game's save will do.
    pub fn resume_as(&self, game: &Cartridge) -> Result<Run, String> {
        if self.replay.header.game != game.info.id {
            return Err(format!("it is a save of {:?}, not of {}", self.replay.header.game, game.info.id));
        }
        self.resume(std::slice::from_ref(game))
    }

    pub fn player(&self) -> Option<Player> {
        Player::deserialize(&self.memory()[0]).ok()
    }

    fn memory(&self) -> &Value {
        let memory = &self.player["memory"];
        if self.player["seal"] == json::digest(memory) { memory } else { &Value::Null }
    }
}

fn seal(state: &Value, clock: Clock) -> String {
    json::digest(&json!([json::digest(state), clock]))
}
