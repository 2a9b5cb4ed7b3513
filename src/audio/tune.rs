//! A looping tune, written as in a tracker.
//!
//! A pattern is a line of steps: a note (`a3`, `f#4`, `bb2`), a chord (`c4+e4`), `-` to hold, `.` to rest,
//! or a drum (`k`ick, `s`nare, `h`at, `o`pen hat, `t`om). `|` marks bars for the reader. A track's `order`
//! names its patterns, each with an optional shift in semitones (`a+5`), and repeats to fill the tune.

use super::synth::{Voice, Wave, amplify, samples_in};
use crate::sim::{Chance, Real};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    /// Beats a minute, with four steps to the beat.
    bpm: Real<30, 400>,
    /// Decibels added to the whole.
    gain: Option<Real<-24, 24>>,
    pub tracks: BTreeMap<String, Track>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// Its `hz` and `seconds` come from the notes. Drums use its volume alone.
    #[serde(default)]
    voice: Voice,
    /// How loud each note is repeated, three steps later.
    echo: Option<Chance>,
    patterns: BTreeMap<String, String>,
    order: String,
}

impl Tune {
    pub fn render(&self) -> Result<Vec<f32>, String> {
        let step_seconds = 15.0 / self.bpm.0;
        let tracks: Vec<_> = self.tracks.values().map(Track::steps).collect::<Result<_, _>>()?;
        let length = tracks.iter().map(Vec::len).max().unwrap_or(0);
        let sample_at = |step: usize| samples_in(step as f32 * step_seconds);
        let mut mix = vec![0.0; sample_at(length)];
        for ((name, track), steps) in self.tracks.iter().zip(&tracks) {
            if steps.is_empty() || length % steps.len() != 0 {
                return Err(format!(
                    "{name} has {} steps, which don't divide the tune's {length}",
                    steps.len()
                ));
            }
            for (step, &(word, shift)) in steps.iter().cycle().take(length).enumerate() {
                let held =
                    steps[step % steps.len() + 1..].iter().take_while(|(next, _)| *next == "-").count();
                for part in word.split('+').filter(|part| !matches!(*part, "-" | ".")) {
                    for voice in track.voices(part, shift, (held + 1) as f32 * step_seconds)? {
                        voice.add_to(&mut mix, sample_at(step));
                        if let Some(echo) = track.echo {
                            Voice { volume: Real(voice.volume.0 * echo.0), ..voice }
                                .add_to(&mut mix, sample_at(step + 3));
                        }
                    }
                }
            }
        }
        amplify(&mut mix, self.gain);
        Ok(mix)
    }
}

impl Track {
    /// Each step's word, and the semitones that it is shifted by.
    fn steps(&self) -> Result<Vec<(&str, i32)>, String> {
        let mut steps = Vec::new();
        for entry in self.order.split_whitespace() {
            let (name, shift) = entry.split_at(entry.find(['+', '-']).unwrap_or(entry.len()));
            let pattern =
                self.patterns.get(name).ok_or_else(|| format!("there is no pattern called {name}"))?;
            let shift = if shift.is_empty() { Ok(0) } else { shift.parse() }
                .map_err(|_| format!("{entry} is no shift"))?;
            steps.extend(pattern.split_whitespace().filter(|word| *word != "|").map(|word| (word, shift)));
        }
        Ok(steps)
    }

    fn voices(&self, word: &str, shift: i32, seconds: f32) -> Result<Vec<Voice>, String> {
        let drum = |wave, hz, slide, seconds, loudness: f32| Voice {
            wave,
            hz: Real(hz),
            slide: Real(slide),
            seconds: Real(seconds),
            volume: Real(self.voice.volume.0 * loudness),
            decay: Real(2.5),
            cutoff: Real(14_000.0),
            ..Voice::default()
        };
        Ok(match word {
            "k" => vec![drum(Wave::Sine, 150.0, 0.15, 0.2, 1.5)],
            "s" => {
                vec![drum(Wave::Noise, 9000.0, 0.7, 0.16, 0.7), drum(Wave::Triangle, 210.0, 0.6, 0.09, 0.6)]
            }
            "h" => vec![drum(Wave::Noise, 30_000.0, 1.0, 0.04, 0.3)],
            "o" => vec![drum(Wave::Noise, 26_000.0, 1.0, 0.2, 0.26)],
            "t" => vec![drum(Wave::Triangle, 190.0, 0.45, 0.2, 1.0)],
            note => {
                let semitones =
                    semitones_from_a4(note).ok_or_else(|| format!("{note} is neither note nor drum"))?;
                let hz = 440.0 * libm::exp2f((semitones as f32 + shift as f32) / 12.0);
                vec![Voice { hz: Real(hz), seconds: Real(seconds), ..self.voice }]
            }
        })
    }
}

fn semitones_from_a4(note: &str) -> Option<i32> {
    let (letter, rest) = note.split_at_checked(1)?;
    let natural = "c.d.ef.g.a.b".find(letter).filter(|_| letter != ".")? as i32;
    let accidental = i32::from(rest.starts_with('#')) - i32::from(rest.starts_with('b'));
    let octave: u8 = rest.trim_start_matches(['#', 'b']).parse().ok()?;
    Some(natural + accidental + 12 * (i32::from(octave) - 4) - 9)
}
