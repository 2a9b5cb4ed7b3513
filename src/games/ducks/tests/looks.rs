//! What a player can see.

use super::*;

fn only(hunt: &Hunt, name: &str) -> Drawn {
    let sprites = hunt.screen(false).sprites(name);
    assert_eq!(sprites.len(), 1, "{name}");
    sprites[0]
}

#[test]
fn score_and_bullets_stand_at_the_bottom() {
    let mut hunt = Hunt::new(1);
    bag(&mut hunt, 7);
    click(&mut hunt, GRASS);
    let screen = hunt.screen(false);
    assert!(["Score", "35", "Bullets"].iter().all(|words| screen.text(words).min.y > 320.0));
    let lit: Vec<_> =
        screen.sprites("bullet").into_iter().filter(|bullet| bullet.tint.opacity() == 1.0).collect();
    assert_eq!(lit.len(), 4);
    assert!(lit.iter().all(|bullet| bullet.centre[1] > 320.0));
}

#[test]
fn the_flock_is_a_row_of_icons_with_a_flag_at_the_quota() {
    let mut hunt = Hunt::new(1);
    bag(&mut hunt, 3);
    wait_for(&mut hunt, |hunt| hunt.flock().escaped == 1);
    let screen = hunt.screen(false);
    let icons = ["tally", "tally-waiting", "tally-escaped"].map(|name| screen.sprites(name));
    assert_eq!(icons.each_ref().map(Vec::len), [3, 6, 1]);
    let flag = screen.sprites("flag")[0].centre;
    assert!(icons.iter().flatten().all(|icon| icon.centre[1] == flag[1]));
    assert_eq!(icons.iter().flatten().filter(|icon| icon.centre[0] < flag[0]).count(), 6);
}

#[test]
fn pausing_hides_the_ducks_and_their_reflections() {
    let mut hunt = Hunt::new(1);
    let empty_sky = hunt.screen(true).sprite_count();
    place_duck(&mut hunt, vec2(100.0, 100.0), 1.0);
    assert_eq!(hunt.screen(true).sprite_count(), empty_sky);
    place_duck(&mut hunt, vec2(300.0, 100.0), 1.0);
    click(&mut hunt, vec2(300.0, 100.0));
    for (paused, count) in [(false, 1), (true, 0)] {
        let screen = hunt.screen(paused);
        assert_eq!(["mallard", "mallard-hit"].map(|name| screen.sprites(name).len()), [count; 2]);
    }
}

#[test]
fn four_backgrounds_take_turns() {
    const SKIES: [&str; 4] = ["marsh-sky", "forest-sky", "winter-sky", "night-sky"];
    let mut hunt = Hunt::new(1);
    for expected in SKIES.iter().cycle().take(9) {
        hunt.wait(ticks(1.0));
        let screen = hunt.screen(false);
        let shown: Vec<_> = SKIES.iter().filter(|sky| !screen.sprites(sky).is_empty()).collect();
        assert_eq!(shown, [expected]);
        screen.assert_legible(expected);
        pass_level(&mut hunt);
    }
}

#[test]
fn the_hunter_turns_to_follow_the_aim() {
    let mut hunt = Hunt::new(1);
    let [left, up, right] = [vec2(20.0, 260.0), vec2(330.0, 20.0), vec2(620.0, 260.0)].map(|aim| {
        hunt.step(Input::default().at(aim));
        only(&hunt, "gun").centre - Peg::of(&hunt.world, Id::of_seat(Seat::FIRST)).feet()
    });
    assert!(left.x < -15.0 && right.x > 15.0 && up.y < right.y - 10.0, "{left} {up} {right}");
}

#[test]
fn a_shot_has_flash_recoil_and_smoke_and_a_hit_duck_sheds_feathers() {
    let (mut hunt, aim) = (Hunt::new(1), vec2(560.0, 200.0));
    place_duck(&mut hunt, aim, 1.0);
    hunt.step(Input::default().at(aim));
    let at_rest = only(&hunt, "gun").centre;
    click(&mut hunt, aim);
    assert!(only(&hunt, "gun").centre[0] < at_rest[0] - 3.0);
    assert!(only(&hunt, "muzzle-flash").centre[0] > at_rest[0]);

    hunt.wait(ticks(0.5));
    let screen = hunt.screen(false);
    assert!(["muzzle-flash", "puff", "feather"].iter().all(|name| screen.sprites(name).is_empty()));
    let screen = hunt.screen_with_effects();
    assert!(screen.sprites("puff").len() > 3 && screen.sprites("feather").len() > 3);
}

#[test]
fn a_hit_duck_tumbles_into_the_lake() {
    let (mut hunt, aim) = (Hunt::new(1), vec2(200.0, 60.0));
    place_duck(&mut hunt, aim, 1.0);
    click(&mut hunt, aim);
    let [early, late] = [0.4, 0.3].map(|pause| {
        hunt.wait(ticks(pause));
        only(&hunt, "mallard-hit")
    });
    assert!(late.centre[1] > early.centre[1] + 20.0 && late.angle != early.angle);
    wait_for(&mut hunt, |hunt| hunt.world.count::<Falling>() == 0);
    assert!(hunt.cues.iter().any(|cue| matches!(cue, Cue::Splashed(at) if (HORIZON..BANK).contains(&at.y))));
}

#[test]
fn the_art_keeps_to_its_share_of_the_atlas() {
    let studio = testing::studio::<Ducks>();
    let frames: Vec<_> = studio.pictures().collect();
    let pixels: i32 = frames.iter().map(|frame| frame.width() * frame.height()).sum();
    assert!(pixels <= 3_500_000 && frames.len() <= 600, "{pixels} pixels in {} frames", frames.len());
    assert!(
        studio.frames("logo")[0].size().cmple(vec2(300.0, 60.0)).all(),
        "{}",
        studio.frames("logo")[0].size()
    );
}
