//! The campaign for two.

use super::*;

fn second() -> Seat {
    Seat::first(2).last().unwrap()
}

fn pair(stage: u32, edit: impl FnOnce(&mut Value)) -> Play {
    let mut setup = medium(1);
    setup.players = 2;
    Play::stage(Some(stage), &setup, |files| edit(&mut files["stages"][0]["script"]))
}

/// At the first boss, whose first phase has only this attack.
fn at_boss(does: Value) -> Play {
    let mut play = pair(1, |script| {
        script["waves"] = json!([{ "name": "None", "rows": ["."], "entrance": "warp", "drill": "rigid" }]);
        script["boss"]["phases"][0]["attacks"] = json!([{ "from": "@dredger", "rest": 5, "does": does }]);
    });
    play.until(ticks(10.0), idle(), |play| director(play).act == Act::Boss);
    play
}

fn partners_lives(play: &mut Play) -> &mut u32 {
    &mut play.world.get_mut::<&mut Health>(Id::of_seat(second())).unwrap().left
}

#[test]
fn each_starts_with_a_life_fewer_and_a_cleared_wave_brings_a_fallen_partner_back() {
    let mut play = pair(1, |_| ());
    assert_eq!(std::mem::take(partners_lives(&mut play)), 2);
    while director(&play).act != Act::Break {
        play.play_bot(1);
    }
    assert_eq!(*partners_lives(&mut play), 1);
}

#[test]
fn so_does_the_end_of_a_bosss_phase() {
    let mut play = at_boss(json!({ "beam": { "width": 2, "seconds": 0.1 } }));
    *partners_lives(&mut play) = 0;
    spare(&mut play);
    play.shared_screen().text("Back next phase");
    while play.stat("boss_phase") == 1 {
        assert_eq!(*partners_lives(&mut play), 0);
        play.play_bot(1);
    }
    assert_eq!(*partners_lives(&mut play), 1);
}

#[test]
fn a_curtain_has_an_opening_within_reach_of_each_cannon() {
    let mut play =
        at_boss(json!({ "curtain": { "shot": "@bomb", "speed": 100, "spacing": 20, "opening": 70 } }));
    while count::<Warning>(&play) == 0 {
        play.step_seats(&[idle().hold(LEFT), idle().hold(RIGHT)]);
    }
    let lines: Vec<f32> = play.world.query::<(&Body, &Warning)>().iter().map(|(body, _)| body.at.x).collect();
    let is_open = |x: f32| (24.0..=616.0).contains(&x) && lines.iter().all(|line| (line - x).abs() > 25.0);
    for seat in Seat::first(2) {
        let x = play.position_of(seat).unwrap().x;
        assert!((-135..=135_i16).any(|aside| is_open(x + f32::from(aside))), "{seat:?}: {lines:?}");
    }
    assert!(lines.len() > 20);
}

#[test]
fn a_weapon_is_its_catchers_alone_and_its_blasts_score_for_them() {
    let mut play = pair(1, |script| script["bunkers"] = json!([]));
    play.until(ticks(10.0), idle(), |play| {
        director(play).act == Act::Wave && play.now > director(play).formation.formed
    });
    let at = play.position_of(second()).unwrap();
    put(&mut play, "gift-mortar", at, Vec2::ZERO, Gift);
    (0..ticks(3.0)).for_each(|_| play.step_seats(&[idle(), fire()]));
    let [first, second, ..] = play.tally.shares;
    assert!(first.points == 0 && second.points == play.score() && second.kills > play.tally.shots);
    let screen = play.shared_screen();
    assert!(screen.text("Mortar").min.x > 500.0 && !play.world.has::<Armed>(CANNON));
    play.tally.credit(Seat::FIRST, 999_000);
    play.shared_screen().assert_legible("a long score");
}

#[test]
fn a_mender_and_a_phantom_work_no_faster_against_two() {
    let deeds = |alien: &str, players| {
        let mut setup = medium(1);
        setup.players = players;
        let mut play = Play::stage(Some(6), &setup, |files| {
            let script = &mut files["stages"][0]["script"];
            script["legend"] = json!({ "b": "@brute", "x": alien });
            script["waves"] =
                json!([{ "name": "Test", "rows": ["bbbbbbxbbbbbb"], "entrance": "warp", "drill": "rigid" }]);
        });
        Seat::first(players)
            .for_each(|seat| play.world.insert(Id::of_seat(seat), (Invulnerable { until: Tick::MAX },)));
        for _ in 0..20 {
            play.wait(ticks(1.0));
            play.world.retain::<(&Invader, Option<&Cloaks>)>(|(place, cloaks)| {
                place.column > 3 || cloaks.is_some()
            });
        }
        play.cues.iter().filter(|cue| matches!(cue, Cue::Mended { .. } | Cue::Vanished(_))).count()
    };
    for alien in ["@mender", "@phantom"] {
        let [alone, together] = [1, 2].map(|players| deeds(alien, players));
        assert!(alone >= 5 && together.abs_diff(alone) <= 2, "{alien}: {alone} against {together}");
    }
}

#[test]
fn only_its_owner_hears_a_weapon_run_out() {
    let hears = |seat| {
        let mut play = pair(1, |_| ());
        let at = play.position_of(second()).unwrap();
        put(&mut play, "gift-mortar", at, Vec2::ZERO, Gift);
        play.step(idle());
        let now = play.now;
        play.world.get_mut::<&mut Armed>(Id::of_seat(second())).unwrap().until = now;
        play.step(idle());
        play.sounds_for(seat).contains(&"expire")
    };
    assert_eq!([Seat::FIRST, second()].map(hears), [false, true]);
}

#[test]
fn a_floating_score_says_whose_it_is() {
    let mut play = pair(1, |_| ());
    let scorer = |play: &Play| {
        play.cues.iter().find_map(|cue| if let Cue::Killed { by, .. } = cue { Some(*by) } else { None })
    };
    while scorer(&play).is_none() && play.now < ticks(30.0) {
        play.step_seats(&[idle(), if play.now % 60 < 30 { fire() } else { idle() }]);
    }
    assert_eq!(scorer(&play), Some(Some(second())));
}
