//! The tables of `docs/sound.md`, and the recordings behind them.

use super::meters::{limited, loudness, true_peak};
use super::takes::{Sounds, Take, default_levels};
use super::{FULL_VOLUME, MOMENTS, banks, clearances, picks, scenes, troubled_takes};
use crate::audio::Recorder;
use crate::run::Player;
use crate::suite::games;
use std::collections::BTreeMap;
use std::path::Path;

/// As a WAV file of 16-bit stereo.
fn keep(name: &str, samples: &[f32]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sound");
    let data: Vec<u8> =
        samples.iter().flat_map(|sample| ((sample * 32_767.0).round() as i16).to_le_bytes()).collect();
    let size = data.len() as u32;
    let format = [16, 0x2_0001, Recorder::RATE, Recorder::RATE * 4, 0x10_0004].map(u32::to_le_bytes);
    let file: [&[u8]; _] = [
        b"RIFF",
        &(size + 36).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ];
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(format!("{name}.wav")), file.concat()).unwrap();
}

#[test]
#[ignore = "prints figures and writes recordings"]
fn tunes() {
    println!("\n| Tune | LUFS | dBTP |\n|---|---|---|");
    for (owner, sounds) in banks() {
        for name in sounds.tune_names() {
            let (samples, name) = (sounds.record_tune(name), if name.is_empty() { "music" } else { name });
            println!("| {owner} {name} | {:.1} | {:.1} |", loudness(&samples), true_peak(&samples));
            keep(&format!("{owner}-tune-{name}"), &samples);
        }
    }
}

#[test]
#[ignore = "writes recordings"]
fn effects() {
    for (owner, sounds) in banks() {
        sounds
            .clips
            .keys()
            .for_each(|name| keep(&format!("{owner}-effect-{name}"), &sounds.record_effect(name)));
    }
}

#[test]
#[ignore = "prints figures and writes recordings"]
fn fights() {
    for game in games() {
        let (id, sounds) = (game.info.id, Sounds::read(game.info.sounds));
        let mut takes = Vec::from_iter(picks(game).map(|pick| Take::of(game, &sounds, pick, Player::Bot, 1)));
        println!("\n| Scene | LUFS | dBTP | Limited at full volume |\n|---|---|---|---|");
        for (name, take, part) in scenes(&takes) {
            let samples = take.record(part.clone(), default_levels());
            let share = 100.0 * limited(&take.record(part, FULL_VOLUME));
            println!(
                "| {id} {name} | {:.1} | {:.1} | {share:.0}% |",
                loudness(&samples),
                true_peak(&samples)
            );
            keep(&format!("{id}-{name}"), &samples);
        }
        let mut counts = BTreeMap::new();
        takes
            .iter()
            .flat_map(Take::requests)
            .for_each(|(_, sound)| *counts.entry(sound.name).or_insert(0) += 1);
        let mut commonest = Vec::from_iter(counts);
        commonest.sort_by_key(|&(_, count)| -count);
        println!("\nAsked for most: {:?}", &commonest[..commonest.len().min(8)]);

        takes.extend(troubled_takes(game, &sounds));
        println!("\n| Warning | Played | Least dB clear | Band, Hz |\n|---|---|---|---|");
        for name in sounds.bank.warnings.keys() {
            match clearances(&takes, name, MOMENTS) {
                (count, Some((clear, hz))) => println!("| {id} {name} | {count} | {clear:.0} | {hz:.0} |"),
                _ => println!("| {id} {name} | 0 | | |"),
            }
        }
    }
}
