//! Bunkers that burn, freeze and are eaten away.

use super::*;

/// Under a bunker of three by two.
fn sheltered(column: &str) -> Play {
    facing(column, |files| {
        files["stages"][0]["script"]["bunkers"] = json!([{ "x": 320, "y": 278, "width": 3, "rows": 2 }]);
        hurry("gnawer")(files);
    })
}

fn bombed(bomb: &str, x: f32) -> Play {
    let mut play = sheltered(".");
    put(&mut play, bomb, vec2(x, 250.0), Vec2::Y * 400.0, Bomb);
    play.until(ticks(1.0), idle(), |play| count::<Bomb>(play) == 0);
    play
}

fn health(play: &Play) -> u32 {
    play.world.query::<(&Health, &Piece)>().iter().map(|(health, _)| health.left).sum()
}

#[test]
fn a_bunker_stops_its_own_sides_shots_unharmed() {
    let mut play = sheltered("b");
    play.run(ticks(3.0), fire());
    assert_eq!((health(&play), play.tally.kills), (24, 0));
}

#[test]
fn fire_spreads_and_burns_pieces_away_unless_a_shot_puts_it_out() {
    let [mut left, mut doused] = [(); 2].map(|()| bombed("fire-bomb", 320.0));
    assert!(!left.screen(false).painted_with("burning").is_empty());
    shoot(&mut doused);
    [&mut left, &mut doused].into_iter().for_each(|play| play.wait(ticks(10.0)));
    assert!(count::<Piece>(&left) < 6 && health(&left) < 17);
    assert_eq!((health(&doused), director(&doused).ledger.counts[Count::FiresDoused]), (23, 1));
}

#[test]
fn a_frozen_bunker_shatters_at_any_shot_until_it_thaws() {
    let mut play = bombed("frost-bomb", 302.0);
    assert!(play.screen(false).painted_with("frost").len() >= 6);
    shoot(&mut play);
    assert_eq!(count::<Piece>(&play), 5);
    play.wait(ticks(6.0));
    shoot(&mut play);
    assert_eq!(count::<Piece>(&play), 5);
}

#[test]
fn acid_eats_down_through_a_bunker_and_drips_on_whoever_shelters_there() {
    let mut play = bombed("acid-bomb", 320.0);
    assert!(!play.screen(false).painted_with("acid").is_empty());
    assert!(play.until(ticks(6.0), idle(), |play| play.stat("lives") == 2) > ticks(4.0));
    assert_eq!(count::<Piece>(&play), 4);
}

#[test]
fn flames_on_the_ground_kill_and_ice_only_slows() {
    let drive = |bomb| {
        let mut play = bombed(bomb, 380.0);
        play.run(ticks(0.8), idle().hold(RIGHT));
        (play.stat("lives"), play.stat("x"))
    };
    let [(_, free), (lives, slowed), (burnt, _)] = ["bomb", "frost-bomb", "fire-bomb"].map(drive);
    assert!(lives == 3 && slowed < free - 30 && burnt == 2);
}

#[test]
fn a_gnawer_eats_a_bunker_from_below_where_it_can_be_shot_off() {
    let mut play = sheltered("g");
    play.until(ticks(12.0), idle(), |play| count::<Piece>(play) == 5);
    play.until(ticks(2.0), idle(), |play| health(play) == 19);
    let side = if body_of::<Raiding>(&play).at.x < 320.0 { LEFT } else { RIGHT };
    play.until(ticks(1.0), idle().hold(side), |play| {
        (body_of::<Raiding>(play).at.x - play.stat("x") as f32).abs() < 3.0
    });
    play.run(ticks(0.6), fire());
    assert_eq!(play.tally.kills, 1);
}

#[test]
fn a_repair_heals_cures_and_rebuilds() {
    let mut play = bombed("acid-bomb", 302.0);
    play.wait(ticks(3.0));
    assert_eq!((count::<Piece>(&play), count::<Tainted>(&play)), (5, 1));
    give(&mut play, "gift-repair");
    assert_eq!((health(&play), count::<Tainted>(&play)), (24, 0));
}

#[test]
fn a_bunker_on_rails_moves_as_one() {
    let plan = json!([{ "x": 320, "y": 278, "width": 3, "rows": 2, "swing": [100, 0], "seconds": 8 }]);
    let mut play = facing(".", |files| files["stages"][0]["script"]["bunkers"] = plan);
    for (moment, middle) in [(6.0, 220.0), (10.0, 420.0)] {
        play.until(ticks(8.0), idle(), |play| play.now == ticks(moment));
        let walls = play.screen(false).sprites("bunker");
        assert!(walls.len() == 6 && walls.iter().all(|wall| (wall.centre.x - middle).abs() < 18.5));
    }
}
