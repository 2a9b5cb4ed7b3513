//! Bosses: their weak points, their warnings and their phases.

use super::*;
use std::collections::BTreeSet;

/// At that stage's boss, with a cannon that can't be hurt.
fn at_boss(stage: u32) -> Play {
    let mut play = Play::stage(Some(stage), &medium(1), |files| {
        files["stages"][0]["script"]["waves"] =
            json!([{ "name": "None", "rows": ["."], "entrance": "warp", "drill": "rigid" }]);
    });
    spare(&mut play);
    play.until(ticks(10.0), idle(), |play| director(play).act == Act::Boss);
    play
}

#[test]
fn no_weapon_skips_a_phase_or_melts_a_boss_and_its_death_clears_the_stage() {
    for (stage, gift) in
        (1..=6).flat_map(|stage| ["spread", "lance", "mortar", "seeker"].map(|gift| (stage, gift)))
    {
        let mut play = at_boss(stage);
        let (began, gift, mut phases) =
            (play.now, play.world.kinds().find(&format!("gift-{gift}")).unwrap(), BTreeSet::new());
        while director(&play).act == Act::Boss {
            assert!(play.now - began < ticks(400.0), "stage {stage} can't be won with {gift:?}");
            play.world.insert(CANNON, (Armed { gift, until: Tick::MAX },));
            phases.insert(play.stat("boss_phase"));
            play.play_bot(12);
        }
        assert!(
            phases.len() >= 3 && play.now - began > ticks(18.0),
            "stage {stage}, {gift:?}: {}",
            play.now - began
        );
        play.wait(ticks(7.0));
        assert!(
            play.outcome() == Outcome::Won && play.cues.iter().any(|cue| matches!(cue, Cue::BossBurst(_)))
        );
    }
}

#[test]
fn nothing_comes_from_a_boss_without_a_seconds_warning() {
    for stage in 1..=6 {
        let (mut play, mut warned) = (at_boss(stage), None);
        while director(&play).act == Act::Boss {
            play.cues.clear();
            play.play_bot(1);
            for cue in &play.cues {
                match cue {
                    Cue::Heard("warn" | "lob", _) => warned = Some(play.now),
                    Cue::PhaseEnded => warned = None,
                    Cue::Heard("volley" | "curtain" | "summon", _) | Cue::BeamLit(_) => {
                        assert!(
                            warned.is_some_and(|then| play.now - then >= ticks(1.0)),
                            "stage {stage}: {cue:?}"
                        );
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn only_its_weak_point_hurts_a_boss_which_shows_its_name_and_wears_away() {
    let mut play = at_boss(6);
    play.wait(ticks(3.0));
    play.screen(false).text("The Mothership");
    let (full, core) = (play.stat("boss_health"), body_of::<WeakPoint>(&play).at);
    let shot = super::super::super::components::Shot { seat: Seat::FIRST, number: 0 };
    for (at, lost) in [(core + vec2(60.0, -10.0), 0), (core + Vec2::Y * 8.0, 1)] {
        put(&mut play, "shot", at, Vec2::NEG_Y * 500.0, shot);
        play.wait(ticks(0.3));
        assert_eq!(full - play.stat("boss_health"), lost);
    }
    while play.stat("boss_phase") < 4 {
        play.play_bot(60);
    }
    assert!(play.screen(false).sprites("mother")[0].damage > 90);
}

#[test]
fn a_bunker_shelters_a_cannon_from_a_beam_until_it_is_burnt_through() {
    let mut play = facing("b", |files| {
        files["stages"][0]["script"]["bunkers"] = json!([{ "x": 320, "y": 278, "width": 3, "rows": 2 }])
    });
    let source = *play.world.members::<Invader>().last().unwrap();
    play.world.spawn((
        Body::new(Vec2::ZERO, vec2(12.0, 0.0)),
        Beam { source },
        coinop::ecs::Lifetime::new(ticks(9.0)),
    ));
    assert!(play.until(ticks(4.0), idle(), |play| play.stat("lives") == 2) > ticks(2.0));
    assert_eq!(count::<Piece>(&play), 4);
}
