//! A snapshot of a run with its input so far, so it loads at once and still ends with a whole replay.

use super::state::Clock;
use super::{Inputs, Player, Replay, Run, State};
use crate::game::Cartridge;
use crate::json::{self, Stored};
use crate::sim::{Checksum, Input, Tick};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    pub replay: Replay,
    /// A [`SavedClock`]. It stays JSON, so that the seal is checked against what was stored.
    clock: Value,
    state: Value,
    /// The game's [`Info::state_version`](crate::Info::state_version) when it was written.
    #[serde(default = "json::one", skip_serializing_if = "json::is_one")]
    state_version: u32,
    checksum: String,
    /// The digest of `state` and `clock` as stored. Games trust their own state, so an edited one is refused.
    seal: String,
    /// The state of `coinop sim`'s player. A later release may ignore it.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    player: Value,
}

#[derive(Serialize, Deserialize)]
struct SavedClock {
    tick: Tick,
    last_input: Input,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_last_inputs: Vec<Input>,
    all_input: Checksum,
}

impl SavedClock {
    fn of(state: &State) -> Self {
        let Clock { tick, last_inputs, all_input } = state.clock;
        let other_last_inputs = last_inputs.of(state.players)[1..].to_vec();
        Self { tick, last_input: state.input(), other_last_inputs, all_input }
    }

    fn into_clock(self, players: u32) -> Clock {
        let inputs = [vec![self.last_input], self.other_last_inputs].concat();
        let last_inputs = Inputs::from_fn(players, |seat| seat.input(&inputs));
        Clock { tick: self.tick, last_inputs, all_input: self.all_input }
    }
}

impl Stored for Save {
    const FORMAT: &'static str = "coinop-save";
    const VERSION: u64 = 2;

    fn version(&self) -> u64 {
        if self.state_version == 1 { self.replay.version() } else { 2 }
    }
}

impl Save {
    pub fn of(run: &Run, player: Option<&Player>) -> Self {
        let game = run.state.game();
        let player = player.map_or(Value::Null, |player| {
            let memory = Value::from([vec![json!(player)], game.bot_memories()].concat());
            json!({ "seal": json::digest(&memory), "memory": memory })
        });
        let (clock, state) = (json!(SavedClock::of(&run.state)), game.state());
        Self {
            replay: run.replay(),
            seal: seal(&state, &clock),
            clock,
            state,
            state_version: run.state.cartridge.info.state_version,
            checksum: run.state.checksum().to_string(),
            player,
        }
    }

    pub fn resume(&self, catalogue: &[Cartridge]) -> Result<Run, String> {
        let header = &self.replay.header;
        let (cartridge, players) = (*header.cartridge(catalogue)?, header.setup.players);
        header.check_setup(&cartridge)?;
        self.replay.check_length()?;
        if self.seal != seal(&self.state, &self.clock) {
            return Err("its state was edited or damaged: it doesn't match its seal".into());
        }
        let clock = SavedClock::deserialize(&self.clock).map_err(|cause| format!("clock: {cause}"))?;
        let bots = self.memory().get(1..).unwrap_or_default();
        let game = (cartridge.restore)(&header.setup, &self.state, self.state_version, bots)?;
        let state =
            State { game, clock: clock.into_clock(players), players, mode: header.setup.mode, cartridge };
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
        Player::deserialize(self.memory().first()?).ok()
    }

    /// The player, and then each seat's bot.
    fn memory(&self) -> &[Value] {
        let memory = &self.player["memory"];
        memory.as_array().filter(|_| self.player["seal"] == json::digest(memory)).map_or(&[], Vec::as_slice)
    }
}

fn seal(state: &Value, clock: &Value) -> String {
    json::digest(&json!([json::digest(state), clock]))
}
