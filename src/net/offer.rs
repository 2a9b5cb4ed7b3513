//! The run that a host proposes: its header, as deflated JSON in parts that each fit a packet.

use super::news::{Mismatch, Trouble};
use super::table::TOP_SPEED;
use crate::game::Cartridge;
use crate::json;
use crate::run::{Header, Run};
use crate::store::MAX_FILE_BYTES;
use flate2::{Compression, read::ZlibDecoder, read::ZlibEncoder};
use std::collections::BTreeMap;
use std::io::Read;

const PART_BYTES: usize = 1024;
/// How many parts are asked for at a time.
pub const MOST_WANTED: usize = 48;

pub struct Offer {
    pub number: u16,
    pub run: Run,
    packed: Vec<u8>,
}

impl Offer {
    pub fn new(number: u16, game: &Cartridge, mut header: Header) -> Result<Self, String> {
        if header.setup.players < 2 {
            return Err("a game over a network takes at least 2 players".into());
        }
        header.setup.top_speed = Some(TOP_SPEED);
        let run = Run::start(game, header)?;
        let (text, mut packed) = (serde_json::json!(run.header).to_string(), Vec::new());
        let deflated = ZlibEncoder::new(text.as_bytes(), Compression::fast()).read_to_end(&mut packed);
        deflated.map_err(|error| error.to_string())?;
        // What a guest would refuse is better refused here, where there is a file to mend.
        json::read::<serde::de::IgnoredAny>(&text, &mut Vec::new())?;
        Ok(Self { number, run, packed })
    }

    pub fn parts(&self) -> u16 {
        self.packed.len().div_ceil(PART_BYTES) as u16
    }

    pub fn part(&self, place: u16) -> Option<Vec<u8>> {
        self.packed.chunks(PART_BYTES).nth(place.into()).map(Vec::from)
    }
}

/// An offer on its way to a guest.
pub struct Download {
    pub number: u16,
    count: u16,
    parts: BTreeMap<u16, Vec<u8>>,
}

impl Download {
    pub fn new(number: u16, count: u16) -> Self {
        Self { number, count, parts: BTreeMap::new() }
    }

    pub fn wanted(&self) -> Vec<u16> {
        (0..self.count).filter(|place| !self.parts.contains_key(place)).take(MOST_WANTED).collect()
    }

    /// Returns the whole, if that part completes it.
    pub fn add(&mut self, place: u16, bytes: Vec<u8>) -> Option<Vec<u8>> {
        let is_new =
            place < self.count && bytes.len() <= PART_BYTES && self.parts.insert(place, bytes).is_none();
        (is_new && self.parts.len() == usize::from(self.count))
            .then(|| self.parts.values().flatten().copied().collect())
    }
}

pub fn rules_of(header: &Header) -> Option<u64> {
    u64::from_str_radix(&header.rules, 16).ok()
}

/// The run that `packed` offers, under the limits and checks of a replay from somebody else. Their messages
/// quote what they refuse, so none is passed on.
pub fn accept(packed: &[u8], catalogue: &[Cartridge]) -> Result<Run, Trouble> {
    let mut text = String::new();
    ZlibDecoder::new(packed).take(MAX_FILE_BYTES).read_to_string(&mut text).or(Err(Trouble::Unreadable))?;
    let header: Header = json::read(&text, &mut Vec::new()).or(Err(Trouble::Unreadable))?;
    let game = header.cartridge(catalogue).or(Err(Trouble::UnknownGame))?;
    let own = Header::of(game, header.setup.pick(), header.setup.seed, header.setup.difficulty);
    match [Some(&header), own.as_ref().ok()].map(|header| header.and_then(rules_of)) {
        [Some(host), Some(guest)] if host != guest => Err(Trouble::Mismatch(Mismatch::Rules([host, guest]))),
        // The digest leaves out a stage's card, which says what earns a medal.
        _ if header.practice.is_empty() && own.is_ok_and(|own| own.setup.stages != header.setup.stages) => {
            Err(Trouble::Unreadable)
        }
        _ if header.setup.top_speed != Some(TOP_SPEED) => Err(Trouble::Unreadable),
        _ => header.check_claims(game).and_then(|()| Run::start(game, header)).or(Err(Trouble::Unreadable)),
    }
}
