//! The mixer and the synthesiser, on recorded samples.

use super::*;
use std::f64::consts::TAU;

const FULL: Levels = Levels { music: 1.0, effects: 1.0 };

fn bank() -> Clips {
    let tone = |hz, seconds, volume| {
        format!(
            r#"[{{ "wave": "sine", "hz": {hz}, "seconds": {seconds}, "volume": {volume}, "decay": 0, "cutoff": 20000 }}]"#
        )
    };
    let text = format!(
        r#"{{ "warnings": {{ "siren": 6, "beep": 2 }},
              "effects": {{ "hum": {}, "drone": {}, "siren": {}, "beep": {} }} }}"#,
        tone(600, 8.0, 0.2),
        tone(300, 8.0, 0.001),
        tone(1800, 0.5, 0.2),
        tone(3000, 1.5, 0.1),
    );
    clips(&Bank::read(&text).unwrap())
}

fn sound(name: &'static str) -> Sound {
    Sound { name, pan: 0.0, pitch: 1.0 }
}

/// The amplitude of the part of `samples` that goes through `cycles` in each of them.
fn amplitude(samples: &[f32], cycles: f64) -> f32 {
    let along = |wave: fn(f64) -> f64| -> f64 {
        (0..)
            .zip(samples)
            .map(|(place, &sample)| f64::from(sample) * wave(TAU * cycles * f64::from(place)))
            .sum()
    };
    (2.0 * libm::hypot(along(libm::sin), along(libm::cos)) / samples.len() as f64) as f32
}

/// At `hz`, in the last frame recorded.
fn level(recorder: &Recorder, hz: f64) -> f32 {
    let last = &recorder.samples[recorder.samples.len() - Recorder::SAMPLES_A_FRAME..];
    amplitude(&Vec::from_iter(last.iter().copied().step_by(2)), hz / f64::from(Recorder::RATE))
}

fn render(voice: &str) -> Vec<f32> {
    let bank = Bank::read(&format!(r#"{{ "effects": {{ "": [{voice}] }} }}"#)).unwrap();
    bank.render_effects().next().unwrap().1
}

#[test]
fn the_tune_and_other_effects_make_way_for_the_deepest_warning_and_then_come_back() {
    let (clips, mut recorder) = (bank(), Recorder::new(FULL));
    recorder.mixer.start_tune(&clips["drone"].data);
    for name in ["hum", "siren", "beep"] {
        recorder.play(sound(name), &clips[name]);
    }
    for (frames, decibels, beep) in [(12, -6.0, 0.1), (60, -2.0, 0.1), (60, 0.0, 0.0)] {
        recorder.pass(frames);
        for (hz, full) in [(600.0, 0.2), (300.0, 0.001)] {
            let change = 20.0 * libm::log10f(level(&recorder, hz) / full);
            assert!((change - decibels).abs() < 0.3, "{hz} Hz is at {change} dB, not {decibels}");
        }
        assert!((level(&recorder, 3000.0) - beep).abs() < 0.005);
    }
    assert!(!recorder.mixer.is_ducking());
}

#[test]
fn a_warning_plays_when_a_fight_has_taken_every_voice() {
    let (clips, mut recorder) = (bank(), Recorder::new(FULL));
    (0..200).for_each(|count| recorder.play(sound(format!("drone {count}").leak()), &clips["drone"]));
    for name in ["hum", "siren"] {
        recorder.play(sound(name), &clips[name]);
    }
    recorder.pass(6);
    assert!(level(&recorder, 600.0) < 0.005 && level(&recorder, 1800.0) > 0.19);
}

#[test]
fn an_effect_asked_for_twice_at_once_plays_once_and_a_muted_warning_leaves_the_tune_alone() {
    let (clips, mut recorder) = (bank(), Recorder::new(FULL));
    for _ in 0..2 {
        recorder.play(sound("hum"), &clips["hum"]);
        recorder.pass(1);
    }
    recorder.mixer.set_levels(Levels { effects: 0.0, ..FULL });
    recorder.play(sound("siren"), &clips["siren"]);
    recorder.pass(6);
    assert!((level(&recorder, 600.0) - 0.2).abs() < 0.005);
}

#[test]
fn gains_are_in_decibels_and_a_warning_must_be_an_effect() {
    let peaks = |effects_gain: &str, gain: &str| {
        let bank = Bank::read(&format!(
            r#"{{ {effects_gain} "effects": {{ "a": [{{}}] }},
                 "music": {{ {gain} "bpm": 400, "tracks": {{ "a": {{ "patterns": {{ "a": "a4" }}, "order": "a" }} }} }} }}"#
        ));
        let bank = bank.unwrap();
        let effect = bank.render_effects().next().unwrap().1;
        [effect, bank.music.unwrap().render().unwrap()].map(|samples| samples.into_iter().fold(0.0, f32::max))
    };
    let (plain, changed) = (peaks("", ""), peaks(r#""effects_gain": -20,"#, r#""gain": 20,"#));
    assert!((plain[0] / changed[0] - 10.0).abs() < 0.01 && (changed[1] / plain[1] - 10.0).abs() < 0.01);
    let refusal = Bank::read(r#"{ "warnings": { "siren": 6 } }"#).unwrap_err();
    assert_eq!(refusal, "warnings: there is no effect called siren");
}

#[test]
fn slow_noise_has_no_clicks_and_no_offset() {
    let samples = render(r#"{ "wave": "noise", "hz": 200, "seconds": 0.2, "volume": 1, "decay": 0 }"#);
    assert!(samples.iter().any(|sample| sample.abs() > 0.5));
    assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.15));
    assert!(amplitude(&samples, 0.0) < 0.001);
}

#[test]
fn high_notes_fold_little_back_into_the_middle_of_hearing() {
    for wave in ["triangle", "square", "pulse", "saw"] {
        let samples =
            render(&format!(r#"{{ "wave": "{wave}", "hz": 2700, "seconds": 0.5, "attack": 0.25 }}"#));
        let at = |hz: u32| amplitude(&samples, f64::from(hz) / f64::from(SAMPLE_RATE));
        let folded = 20.0 * libm::log10f(at(SAMPLE_RATE - 15 * 2700) / at(2700));
        assert!(folded < -60.0, "{wave}'s fifteenth harmonic comes back at {folded} dB");
    }
}
