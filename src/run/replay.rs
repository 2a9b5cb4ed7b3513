//! A finished recording.

use super::Header;
use crate::game::Outcome;
use crate::json::Stored;
use crate::sim::{Seat, TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

pub const MAX_REPLAY_TICKS: Tick = 4 * 3600 * TICKS_PER_SECOND;
/// How often a replay notes a checksum, which is how closely it can place a mismatch.
pub const CHECK_TICKS: Tick = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub header: Header,
    pub ending: Ending,
    #[serde(with = "as_base64")]
    pub(super) input: Vec<u8>,
    /// The tapes of the seats after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) other_inputs: Vec<OtherInput>,
    #[serde(with = "as_base64")]
    pub(super) checks: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OtherInput(#[serde(with = "as_base64")] pub Vec<u8>);

/// How a run stood when its recording stopped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub ticks: Tick,
    pub score: u32,
    pub outcome: Outcome,
    pub checksum: String,
}

impl Stored for Replay {
    const FORMAT: &'static str = "coinop-replay";
    const VERSION: u64 = 2;

    fn version(&self) -> u64 {
        let Header { setup, practice, .. } = &self.header;
        if setup.is_extended() || practice.iter().any(|reason| reason.is_extended()) { 2 } else { 1 }
    }
}

impl Replay {
    /// Plays it through, and returns the last state if everything came out as recorded.
    #[cfg(test)]
    pub fn verify(
        self: &std::sync::Arc<Self>,
        catalogue: &[crate::game::Cartridge],
    ) -> Result<super::State, String> {
        let mut playback = super::Playback::start(self.clone(), catalogue)?;
        while playback.step(None)? {}
        Ok(playback.state)
    }

    pub(super) fn check_length(&self) -> Result<(), String> {
        let ticks = self.ending.ticks;
        if ticks > MAX_REPLAY_TICKS {
            return Err(format!("its {ticks} ticks are past the limit of 4 hours for a replay"));
        }
        if self.checks.len() != (ticks / CHECK_TICKS) as usize * size_of::<u32>() {
            return Err(format!("its checksums don't cover its {ticks} ticks"));
        }
        let (tapes, players) = (self.other_inputs.len() + 1, self.header.setup.players);
        if tapes != players as usize {
            return Err(format!("it is for {players} players, and has input for {tapes}"));
        }
        Ok(())
    }

    pub(super) fn tape(&self, seat: Seat) -> &[u8] {
        let Some(other) = seat.index().checked_sub(1) else { return &self.input };
        self.other_inputs.get(other).map_or(&[], |OtherInput(bytes)| bytes)
    }

    pub(super) fn checks(&self) -> impl Iterator<Item = u32> {
        self.checks.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes))
    }

    /// The checksum noted after `tick`, if one was.
    pub(super) fn check_at(&self, tick: Tick) -> Option<u32> {
        let place = (tick / CHECK_TICKS).checked_sub(1).filter(|_| tick.is_multiple_of(CHECK_TICKS))?;
        self.checks.as_chunks().0.get(place as usize).map(|&bytes| u32::from_le_bytes(bytes))
    }
}

mod as_base64 {
    use base64::{Engine, prelude::BASE64_STANDARD};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
