//! How everything sounds, recorded through the mixer. `docs/sound.md` has the method.

mod meters;
mod report;
mod takes;

use super::games;
use crate::audio::{Levels, Recorder, SAMPLE_RATE};
use crate::draw::Sound;
use crate::game::{Cartridge, Pick, Skill};
use crate::run::Player;
use crate::shell::CABINET_SOUNDS;
use crate::testing::is_thorough;
use kira::sound::static_sound::StaticSoundData;
use meters::{limited, loudness, peak, true_peak};
use std::ops::{Range, RangeInclusive};
use takes::{SECOND, Sounds, Take, default_levels};

const TUNE_LUFS: RangeInclusive<f32> = -24.5..=-22.5;
const SCENE_LUFS: RangeInclusive<f32> = -23.5..=-17.5;
/// For the middle one of a game's scenes.
const GAME_LUFS: RangeInclusive<f32> = -21.0..=-19.5;
const LEAST_CLEARANCE: f32 = 6.0;
/// How many of a warning's most crowded moments are measured, when all is.
const MOMENTS: usize = 12;
const FULL_VOLUME: Levels = Levels { music: 1.0, effects: 1.0 };

fn mono(data: &StaticSoundData) -> Vec<f32> {
    data.frames.iter().map(|frame| frame.left).collect()
}

fn banks() -> impl Iterator<Item = (&'static str, Sounds)> {
    let games = games().map(|game| (game.info.id, game.info.sounds));
    [("cabinet", CABINET_SOUNDS)].into_iter().chain(games).map(|(owner, text)| (owner, Sounds::read(text)))
}

/// Classic, and then every stage.
fn picks(game: &Cartridge) -> impl Iterator<Item = Pick> {
    [Pick::Classic]
        .into_iter()
        .chain(game.info.campaign.iter().flat_map(|all| all.numbers()).map(Pick::Stage))
}

/// Every pick, played by a novice and by two who mash the keys, since the bot is seldom in trouble.
fn troubled_takes<'a>(game: &'a Cartridge, sounds: &'a Sounds) -> impl Iterator<Item = Take<'a>> {
    picks(game).flat_map(move |pick| {
        [(Player::model(Skill::Novice), 1), (Player::random(1), 2)]
            .map(|(player, seats)| Take::of(game, sounds, pick, player, seats))
    })
}

/// The busiest part of each take, and of its boss, each with a name.
fn scenes<'a>(takes: &'a [Take]) -> impl Iterator<Item = (String, &'a Take<'a>, Range<usize>)> {
    takes.iter().flat_map(|take| {
        take.busiest().into_iter().map(move |(part, is_boss)| match take.pick {
            Pick::Stage(stage) => (format!("{}-{stage}", if is_boss { "boss" } else { "stage" }), take, part),
            _ => ("classic".to_owned(), take, part),
        })
    })
}

/// How often a warning plays, and its least clearance, with the band, over the `tried` most crowded of those times.
fn clearances(takes: &[Take], name: &str, tried: usize) -> (usize, Option<(f32, f32)>) {
    let mut times = Vec::new();
    for take in takes {
        let starts = take.requests().filter(|(_, sound)| sound.name == name);
        times.extend(starts.map(|(start, _)| (take.crowding(name, start), take, start)));
    }
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let measured = times.iter().take(tried).map(|(_, take, start)| take.clearance(name, *start));
    (times.len(), measured.min_by(|a, b| a.0.total_cmp(&b.0)))
}

#[test]
fn effects_are_audible_and_end_in_silence_and_all_at_once_at_full_volume_stay_under_the_ceiling() {
    for (owner, sounds) in banks() {
        let mut recorder = Recorder::new(FULL_VOLUME);
        for (name, clip) in sounds.clips.iter().collect::<std::collections::BTreeMap<_, _>>() {
            let samples = mono(&clip.data);
            assert!((0.02..1.0).contains(&peak(&samples)), "{owner} {name}: {}", peak(&samples));
            assert!(peak(&samples[samples.len() - 2..]) < 0.005, "{owner} {name}");
            recorder.play(Sound { name: name.clone().leak(), pan: 1.0, pitch: 1.05 }, clip);
        }
        recorder.pass(SECOND / 2);
        assert!(limited(&recorder.samples) > 0.0 || owner == "cabinet", "{owner}");
        assert!(true_peak(&recorder.samples) < -1.0, "{owner}: {}", true_peak(&recorder.samples));
    }
}

#[test]
fn tunes_loop_without_a_click_and_are_as_loud_as_one_another() {
    for (owner, sounds) in banks() {
        let bank = &sounds.bank;
        assert!(bank.music.is_some() || owner == "invaders", "only the march goes without a tune");
        assert!(bank.music.iter().chain(bank.tunes.values()).all(|tune| tune.tracks.len() >= 3), "{owner}");
        // Rendering takes the time, so a sample has every third, and records only the first.
        for (place, name) in sounds.tune_names().step_by(if is_thorough() { 1 } else { 3 }).enumerate() {
            let samples = mono(sounds.tune(name).unwrap());
            assert!(samples.len() >= 30 * SAMPLE_RATE as usize, "{owner} {name}");
            assert!((0.2..0.9).contains(&peak(&samples)), "{owner} {name}: {}", peak(&samples));
            assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.05, "{owner} {name}");
            if is_thorough() || place == 0 {
                let lufs = loudness(&sounds.record_tune(name));
                assert!(TUNE_LUFS.contains(&lufs), "{owner} {name}: {lufs} LUFS");
            }
        }
    }
}

/// A sample has each campaign's last stage, and the most crowded moment of each warning that it gives.
#[test]
fn fights_are_as_loud_as_one_another_and_warnings_stand_clear_of_them() {
    for game in games() {
        let (id, sounds) = (game.info.id, Sounds::read(game.info.sounds));
        let skipped = if is_thorough() { 0 } else { picks(game).count() - 1 };
        let play = |pick| Take::of(game, &sounds, pick, Player::Bot, 1);
        let (mut takes, mut all): (Vec<_>, Vec<_>) =
            (picks(game).skip(skipped).map(play).collect(), Vec::new());
        for (name, take, part) in scenes(&takes) {
            let samples = take.record(part, default_levels());
            let lufs = loudness(&samples);
            assert!(SCENE_LUFS.contains(&lufs), "{id} {name}: {lufs} LUFS");
            assert!(limited(&samples) < 0.03, "{id} {name}: {}", limited(&samples));
            all.push(lufs);
        }
        all.sort_by(f32::total_cmp);
        if is_thorough() {
            assert!(GAME_LUFS.contains(&all[all.len() / 2]), "{id}: {all:?}");
            takes.extend(troubled_takes(game, &sounds));
        }
        let mut heard = 0;
        for name in sounds.bank.warnings.keys() {
            if let (_, Some((clear, hz))) = clearances(&takes, name, if is_thorough() { MOMENTS } else { 1 })
            {
                assert!(clear >= LEAST_CLEARANCE, "{id} {name}: {clear} dB clear at {hz} Hz");
                heard += 1;
            }
        }
        assert!(
            !all.is_empty() && heard >= if is_thorough() { sounds.bank.warnings.len() } else { 1 },
            "{id}"
        );
    }
}
