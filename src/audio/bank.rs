//! One `sounds.json`: a game's effects, each a few voices sounding together, and its tunes.

use super::synth::Voice;
use super::tune::Tune;
use crate::json;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bank {
    effects: BTreeMap<String, Vec<Voice>>,
    pub music: Option<Tune>,
    /// Those that play asks for by name.
    pub tunes: BTreeMap<String, Tune>,
}

impl Bank {
    pub fn read(text: &str) -> Result<Self, String> {
        json::read(text, &mut Vec::new())
    }

    pub fn into_tune(mut self, name: &str) -> Option<Tune> {
        self.tunes.remove(name).or(self.music)
    }

    /// Each effect's name and mono samples.
    pub fn render_effects(&self) -> impl Iterator<Item = (&str, Vec<f32>)> {
        self.effects.iter().map(|(name, voices)| {
            let mut mix = vec![0.0; voices.iter().map(Voice::length).max().unwrap_or(0) + 1];
            voices.iter().for_each(|voice| voice.add_to(&mut mix, 0));
            (name.as_str(), mix)
        })
    }
}
