//! What every screen can see and do.

use super::controller::Controller;
use super::controllers::Controllers;
use super::notices::Notices;
use super::online::Online;
use super::party::Party;
use super::session::Session;
use crate::draw::{Atlas, Sound};
use crate::game::{CampaignFiles, Card, Cartridge, Day, Difficulty, Pick};
use crate::records::{Notice, Records};
use crate::run::{Edits, Header, Practice};
use crate::shader::Param;
use crate::sim::Random;
use std::collections::BTreeMap;

/// The menus' effects and tune.
pub const CABINET_SOUNDS: &str = include_str!("../../assets/cabinet/sounds.json");

pub enum Clipboard {
    Copy(String),
    Paste,
}

pub struct Context {
    pub catalogue: Vec<Cartridge>,
    pub records: Records,
    pub notices: Notices,
    /// Sounds to play, each with the name of its owner. Whoever runs the cabinet empties it.
    pub sounds: Vec<(&'static str, Sound)>,
    /// Pads to rumble, each with a strength from 0 to 1. It is emptied likewise.
    pub rumbles: Vec<(usize, f32)>,
    /// Edited tuning, kinds and stages, by game. They apply from the next run.
    pub edits: BTreeMap<String, Edits>,
    /// Those of the effects and materials in use.
    pub params: Vec<Param>,
    /// Whether the window system lets a folder be dropped on the window.
    pub takes_drops: bool,
    pub screenshot: bool,
    pub quit: bool,
    /// What a screen wants of the system's clipboard. Whoever runs the cabinet answers a paste in `pasted`.
    pub clipboard: Option<Clipboard>,
    pub pasted: Option<String>,
    /// Where a host listens, if not on every interface.
    pub bind: Option<std::net::SocketAddr>,
    pub(super) online: Option<Online>,
    pub(super) devices: Controllers,
    pub(super) party: Party,
    pub(super) session: Option<Session>,
    /// Seconds, for menus' animation.
    pub(super) clock: f32,
    seeds: Random,
}

impl Context {
    pub(super) fn new(catalogue: &[Cartridge], records: Records, seed: u64) -> Self {
        Self {
            catalogue: catalogue.to_vec(),
            records,
            notices: Notices::default(),
            sounds: Vec::with_capacity(64),
            rumbles: Vec::with_capacity(8),
            edits: BTreeMap::new(),
            params: Vec::new(),
            takes_drops: true,
            screenshot: false,
            quit: false,
            clipboard: None,
            pasted: None,
            bind: None,
            online: None,
            devices: Controllers::default(),
            party: Party::default(),
            session: None,
            clock: 0.0,
            seeds: Random::new(seed),
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        self.clock = (self.clock + seconds) % 3600.0;
        self.notices.advance(seconds);
        let mut has_saved = false;
        self.records.poll(seconds, |notice| match notice {
            Notice::Trouble(words) => self.notices.warn(&words),
            Notice::Saved => has_saved = true,
        });
        if has_saved {
            self.notices.say("Saved");
            self.play_sound("save");
        }
    }

    pub(super) fn play_sound(&mut self, name: &'static str) {
        self.sounds.push((Atlas::SHARED, Sound { name, pan: 0.0, pitch: 1.0 }));
    }

    /// Passes on the sounds and rumbles that the current run has asked for.
    pub(super) fn pass_on_effects(&mut self) {
        let Some(session) = &mut self.session else { return };
        let (owner, effects) = (session.game().info.id, &mut session.presenter.effects);
        self.sounds.extend(effects.sounds.drain(..).map(|sound| (owner, sound)));
        let strengths = std::mem::take(&mut effects.rumbles);
        for person in session.seating.people().iter().filter(|_| self.records.settings.rumble) {
            let pad = match person.controller {
                Controller::Pad(pad) => Some(pad),
                Controller::All => self.devices.pad_in_use(),
                _ => None,
            };
            self.rumbles
                .extend(pad.zip(Some(strengths[person.seat.index()]).filter(|strength| *strength > 0.0)));
        }
    }

    /// Shows an error as a notice.
    pub(super) fn or_warn<T>(&mut self, result: Result<T, String>) -> Option<T> {
        let trouble = |cause: String| {
            self.play_sound("refuse");
            self.notices.warn(&cause);
        };
        result.map_err(trouble).ok()
    }

    /// The place in the catalogue of the game that is being played, or else of the last that was opened.
    pub(super) fn current_game(&self) -> usize {
        let id = self.session.as_ref().map_or(&*self.records.recent().game, |session| session.game().info.id);
        self.catalogue.iter().position(|game| game.info.id == id).unwrap_or(0)
    }

    pub(super) fn pauses_in_view(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.game().info.pauses_in_view)
    }

    /// Over a field that must stay in view, two fit on the game's top bar.
    pub(super) fn notices_top_in_play(&self) -> f32 {
        if self.pauses_in_view() { 2.0 } else { Notices::USUAL_TOP }
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.seeds.below(u32::MAX).into()
    }

    /// The header for a new run, with a fresh seed and the edits that are in force.
    pub(super) fn header(
        &mut self,
        game: &Cartridge,
        pick: Pick,
        difficulty: Difficulty,
    ) -> Result<Header, String> {
        let mut header = Header::of(game, pick, self.fresh_seed(), difficulty)?;
        self.edits.get(game.info.id).map_or(Ok(()), |edits| header.use_edits(edits))?;
        header.practice.extend(match pick {
            _ if self.records.is_shut(game.info.id, pick) => Some(Practice::ShutStage),
            Pick::Daily(day) if day != Day::today() => Some(Practice::OtherDay),
            _ => None,
        });
        Ok(header)
    }

    /// Those of the game's campaign, as edited. There are none if it has no campaign.
    pub(super) fn cards(&self, game: &Cartridge) -> Vec<Card> {
        let edited = self.edits.get(game.info.id).and_then(|edits| edits.campaign.as_ref());
        let cards = edited.map_or_else(|| CampaignFiles::shipped(game)?.cards(), CampaignFiles::cards);
        cards.unwrap_or_default()
    }
}
