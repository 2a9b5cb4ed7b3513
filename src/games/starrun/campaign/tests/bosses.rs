//! Bosses: their weak points, their warnings and their phases.

use super::super::components::{Beam, WeakPoint};
use super::*;
use std::collections::BTreeSet;

/// As the boss of `stage` arrives, with a ship that can't be hurt.
fn at_boss(stage: u32, kit: &str) -> Play {
    let mut play = Play::stage(Some(stage), &medium(1), |files| {
        let script = &mut files["stages"][0]["script"];
        script["sections"] = json!([{ "columns": 1, "speed": 300 }]);
        script["kit"] = kit.split_whitespace().collect();
    });
    spare(&mut play);
    play.until(ticks(8.0), idle(), |play| director(play).act == Act::Boss);
    play
}

#[test]
fn every_weapon_at_once_held_to_its_weak_point_still_meets_each_phase_for_seconds() {
    for stage in 1..=6 {
        let mut play = at_boss(stage, "missile missile double laser drone drone");
        *part::<Ship>(&mut play) = Ship { strong_bullets: 3, nukes: 3, ..Ship::default() };
        let mut phases = vec![];
        while director(&play).act == Act::Boss {
            let core = play.world.query::<(&Body, &WeakPoint)>().iter().next().unwrap().0.at;
            put_ship(&mut play, vec2(core.x.min(600.0) - 60.0, core.y));
            let is_due = play.ticks.is_multiple_of(60)
                && play.now > director(&play).fight.as_ref().unwrap().health.ready;
            phases.push(play.stat("boss_phase"));
            play.step(if is_due { fire().press(NUKE).press(FIRE_STRONG) } else { fire() });
        }
        let lengths: Vec<_> = phases.chunk_by(|a, b| a == b).map(|phase| phase.len() as Tick).collect();
        assert!(
            lengths.len() >= 3 && lengths.iter().all(|length| *length > ticks(2.5)),
            "{stage}: {lengths:?}"
        );
        assert!(phases.len() as Tick > ticks(15.0), "{stage}: {lengths:?}");
        play.until(ticks(8.0), idle(), |play| play.outcome() == Outcome::Won);
    }
}

#[test]
fn every_attack_comes_a_second_after_its_warning_and_the_boss_has_its_name_up() {
    for stage in 1..=6 {
        let mut play = at_boss(stage, "");
        let (mut warned, mut attacks) = (None, BTreeSet::new());
        play.screen(false).text(director(&play).itinerary.stage().card.boss.as_ref().unwrap());
        while director(&play).act == Act::Boss {
            let before = play.world.next_id();
            play.cues.clear();
            play.play_bot(1);
            if play.cues.iter().any(|cue| matches!(cue, Cue::Heard("warn" | "charge", _))) {
                warned = Some(play.now);
            }
            let is_new_fire = play.world.members::<Bolt>().iter().any(|id| *id >= before)
                && !play.cues.iter().any(|cue| matches!(cue, Cue::Heard("burst", _)));
            let is_new_beam = play.world.query::<&Beam>().iter().any(|beam| beam.burns == play.now);
            if is_new_fire || is_new_beam {
                assert!(play.now - warned.unwrap() >= ticks(1.0), "stage {stage}, tick {}", play.now);
                attacks.insert(warned);
            }
        }
        assert!(attacks.len() >= 5, "stage {stage}");
    }
}

#[test]
fn only_its_weak_point_hurts_it_and_its_wreck_hurts_nobody() {
    let mut play = at_boss(4, "");
    put_ship(&mut play, vec2(300.0, 240.0));
    let full = play.stat("boss_health");
    play.run(ticks(6.0), fire());
    assert_eq!(play.stat("boss_health"), full);
    while director(&play).act == Act::Boss {
        play.play_bot(1);
    }
    part::<Invulnerable>(&mut play).until = 0;
    put_ship(&mut play, vec2(600.0, 184.0));
    play.until(ticks(8.0), idle(), |play| play.outcome() == Outcome::Won);
    assert_eq!(hits(&play), 0);
}
