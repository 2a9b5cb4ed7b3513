//! One `sounds.json`: a game's effects, each a few voices sounding together, and its tunes.

use super::synth::{Voice, amplify, remove_rumble};
use super::tune::Tune;
use crate::json;
use crate::sim::Real;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bank {
    effects: BTreeMap<String, Vec<Voice>>,
    /// Decibels added to every effect.
    effects_gain: Option<Real<-24, 24>>,
    /// The effects that must be heard, each with the decibels by which everything else makes way for it.
    pub warnings: BTreeMap<String, Real<0, 24>>,
    pub music: Option<Tune>,
    /// Those that play asks for by name.
    pub tunes: BTreeMap<String, Tune>,
}

impl Bank {
    pub fn read(text: &str) -> Result<Self, String> {
        let bank: Self = json::read(text, &mut Vec::new())?;
        match bank.warnings.keys().find(|name| !bank.effects.contains_key(*name)) {
            Some(name) => Err(format!("warnings: there is no effect called {name}")),
            None => Ok(bank),
        }
    }

    pub fn into_tune(mut self, name: &str) -> Option<Tune> {
        self.tunes.remove(name).or(self.music)
    }

    /// Each effect's name and mono samples.
    pub fn render_effects(&self) -> impl Iterator<Item = (&str, Vec<f32>)> {
        self.effects.iter().map(|(name, voices)| {
            let mut mix = vec![0.0; voices.iter().map(Voice::length).max().unwrap_or(0) + 1];
            voices.iter().for_each(|voice| voice.add_to(&mut mix, 0));
            remove_rumble(&mut mix);
            amplify(&mut mix, self.effects_gain);
            (name.as_str(), mix)
        })
    }
}
