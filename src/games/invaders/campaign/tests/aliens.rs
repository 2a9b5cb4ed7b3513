//! What each kind of alien does.

use super::*;

#[test]
fn a_diver_warns_and_rams_a_cannon_that_stays_but_goes_round_if_it_steps_aside() {
    for (input, lives, aliens) in [(idle(), 2, 6), (idle().hold(LEFT), 3, 7)] {
        let mut play = facing("d", hurry("diver"));
        play.until(ticks(5.0), idle(), |play| count::<Diving>(play) == 1);
        let before = body_of::<Diving>(&play).at;
        play.wait(ticks(0.5));
        assert!(body_of::<Diving>(&play).at.distance(before) < 2.0);
        play.until(ticks(4.0), input, |play| count::<Diving>(play) == 0);
        assert_eq!((play.stat("lives"), play.stat("invaders"), play.score()), (lives, aliens, 0));
    }
}

#[test]
fn a_diver_shot_in_its_dive_is_worth_double() {
    let mut play = facing("d", hurry("diver"));
    play.until(ticks(8.0), idle(), |play| count::<Diving>(play) == 1 && body_of::<Diving>(play).at.y > 240.0);
    shoot(&mut play);
    assert_eq!((play.score(), director(&play).ledger.counts[Count::DiversShot]), (80, 1));
}

#[test]
fn a_keg_blows_up_its_neighbours_and_they_theirs() {
    let mut play = facing("bbbkbk", |_| ());
    shoot(&mut play);
    assert_eq!(play.tally.kills, 5, "all but the one that is three rows from a keg");
}

#[test]
fn a_bulwark_outlasts_slow_fire_but_not_three_quick_hits() {
    let mut play = facing("u", |_| ());
    for _ in 0..3 {
        shoot(&mut play);
        play.wait(ticks(1.2));
    }
    assert_eq!(play.tally.kills, 0);
    play.run(ticks(1.2), fire());
    assert_eq!(play.tally.kills, 1);
}

#[test]
fn a_mirror_sends_a_shot_back_only_while_its_plate_is_out() {
    let rises_in = |play: &Play| play.world.query::<&Reflects>().iter().next().unwrap().rises_in(play.now);
    let mut play = facing("m", |_| ());
    play.until(ticks(5.0), idle(), |play| rises_in(play) == 1);
    shoot(&mut play);
    assert_eq!(
        (play.tally.kills, count::<Bomb>(&play), play.screen(false).sprites("mirror-shield").len()),
        (0, 1, 1)
    );
    spare(&mut play);
    play.until(ticks(5.0), idle(), |play| rises_in(play) > 0);
    shoot(&mut play);
    assert_eq!(play.tally.kills, 1);
}

#[test]
fn a_splitter_breaks_into_two_mites_that_weave_to_the_ground() {
    let mut play = facing("p", |_| ());
    shoot(&mut play);
    assert_eq!(count::<Stray>(&play), 2);
    spare(&mut play);
    assert!(play.until(ticks(6.0), idle(), |play| count::<Stray>(play) == 0) > ticks(3.0));
}

#[test]
fn a_sniper_fires_along_its_line_unless_it_is_killed_first() {
    for (input, lives, kills) in [(idle(), 2, 0), (idle().hold(RIGHT), 3, 0), (fire(), 3, 1)] {
        let mut play = facing("x", hurry("sniper"));
        play.until(ticks(5.0), idle(), |play| count::<Warning>(play) == 1);
        play.run(ticks(2.0), input);
        assert_eq!((play.stat("lives"), play.tally.kills), (lives, kills));
    }
}

#[test]
fn a_phantom_cannot_be_hit_while_it_is_gone_and_fires_as_it_comes_back() {
    let mut play = facing("h", hurry("phantom"));
    play.until(ticks(5.0), idle(), |play| count::<Cloaked>(play) == 1);
    shoot(&mut play);
    assert_eq!((play.tally.kills, count::<Bomb>(&play)), (0, 0));
    play.until(ticks(2.0), idle(), |play| count::<Cloaked>(play) == 0);
    assert_eq!(count::<Bomb>(&play), 1);
}

#[test]
fn however_fierce_the_stage_a_phantom_stays_in_sight_for_a_second() {
    let mut play = facing("h", |files| kind(files, "phantom")["every"] = json!(1));
    spare(&mut play);
    play.until(ticks(5.0), idle(), |play| count::<Cloaked>(play) == 1);
    play.until(ticks(2.0), idle(), |play| count::<Cloaked>(play) == 0);
    let back = play.now;
    play.until(ticks(2.0), idle(), |play| count::<Cloaked>(play) == 1);
    assert!(play.now - back >= ticks(1.0));
}

#[test]
fn a_mender_brings_back_the_fallen_who_then_score_nothing() {
    let mut play = facing("ws", |_| ());
    shoot(&mut play);
    assert_eq!(play.score(), 30);
    play.until(ticks(6.0), idle(), |play| play.stat("invaders") == 8);
    shoot(&mut play);
    assert_eq!((play.tally.kills, play.score()), (2, 30));
}

#[test]
fn a_waves_last_few_charge_and_do_not_come_back() {
    let mut play =
        facing("b", |files| files["stages"][0]["script"]["waves"][0]["rows"][0] = json!("bb...........bb"));
    spare(&mut play);
    play.until(ticks(9.0), idle(), |play| director(play).act == Act::Break);
    assert_eq!(play.tally.kills, 0);
}

#[test]
fn a_formation_that_reaches_the_ground_ends_the_run_whatever_its_drill() {
    for drill in ["rigid", "breathe", "ripple", "shear", "part", "swing", "wheel"] {
        let mut play = facing("bb", |files| {
            files["tuning"]["medium"]["start_speed"] = json!(60);
            files["tuning"]["medium"]["top_speed"] = json!(61);
            files["stages"][0]["script"]["waves"][0]["drill"] = json!(drill);
        });
        spare(&mut play);
        play.wait(ticks(300.0));
        assert_eq!((play.outcome(), play.verdict()), (Outcome::Lost, "The invaders have landed"), "{drill}");
    }
}

#[test]
fn six_quick_kills_raise_the_multiplier_and_a_pause_takes_it_down() {
    let mut play = facing("bbbbbbb", |_| ());
    play.until(ticks(4.0), fire(), |play| play.tally.kills == 7);
    assert_eq!((play.score(), director(&play).ledger.multiplier()), (5 * 10 + 2 * 20, 2));
    play.wait(ticks(1.6));
    assert_eq!((play.stat("chain"), director(&play).ledger.multiplier()), (0, 1));
}
