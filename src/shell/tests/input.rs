use super::*;
use crate::shell::input_mapper::InputMapper;
use crate::sim::{Action, vec2};

#[test]
fn two_hundred_and_forty_ticks_pass_a_second_at_any_frame_rate_with_one_checksum() {
    let checksums = [30, 60, 144, 240, 1000].map(|rate| {
        let mut visit = Visit::new();
        visit.cabinet.play(crate::suite::start(game("invaders"), 1, Difficulty::Medium));
        visit.send([Event::Press(key("Space"))]);
        (0..rate * 10).for_each(|_| visit.cabinet.advance(1.0 / rate as f32));
        visit.cabinet.advance(0.002);
        assert_eq!(visit.tick(), 2400, "at {rate} frames a second");
        visit.state().checksum()
    });
    assert_eq!(checksums, [checksums[0]; 5]);
}

#[test]
fn fifty_instant_clicks_are_fifty_presses_each_where_it_was_made() {
    let mut input_mapper = InputMapper::new(game("ducks").info, &Default::default());
    let places: Vec<Vec2> = (0..50_u8).map(|click| vec2(f32::from(click / 2), 7.0)).collect();
    for &at in &places {
        input_mapper.press(&key("MouseLeft"), at);
        input_mapper.release(Trigger::MouseLeft, at);
    }
    let inputs = std::iter::repeat_with(|| input_mapper.take(vec2(600.0, 300.0))).take(200);
    assert_eq!(
        inputs.filter(|input| input.pressed(Action::CLICK)).map(|input| input.pointer()).collect::<Vec<_>>(),
        places
    );
}

#[test]
fn a_held_escape_pauses_once_and_a_key_released_elsewhere_is_not_stuck() {
    let mut visit = Visit::playing("invaders");
    let repeat = |name| Event::Press(Press { repeat: true, ..key(name) });
    visit.send([Event::Focus(true), Event::Press(key("Escape")), repeat("Escape")]);
    assert_eq!(visit.screen(), "pause");
    visit.tap("Enter");
    visit.send([Event::Press(key("KeyD")), Event::Focus(false), Event::Focus(true), repeat("Enter")]);
    assert_eq!(visit.screen(), "pause");
    let x = visit.stat("x");
    visit.tap("Enter");
    visit.wait(0.5);
    assert_eq!(visit.stat("x"), x);
}

#[test]
fn play_follows_key_positions_shortcuts_follow_letters_and_the_game_wins_a_clash() {
    let mut visit = Visit::playing("starrun");
    let printed = |name, letter| Press { letter: Some(letter), ..Press::of(Trigger::from(name)) };
    let height = visit.stat("y");
    visit.send([Event::Press(printed("KeyW", 'p'))]);
    visit.wait(0.3);
    assert!(visit.screen() == "play" && visit.stat("y") < height);
    visit.stroke(printed("KeyR", 'p'));
    assert_eq!(visit.screen(), "pause");
    visit.stroke(Press { command: true, ..printed("KeyA", 'q') });
    assert!(visit.cabinet.context.quit);
}

#[test]
fn stick_noise_and_an_unfocused_pad_move_nothing_but_stick_and_arrows_move_the_pointer() {
    let mut visit = Visit::playing("ducks");
    let pointer_after = |visit: &mut Visit, events: &[Event]| {
        let before = visit.cabinet.context.devices.pointer;
        visit.send(events.to_vec());
        visit.wait(0.2);
        visit.cabinet.context.devices.pointer - before
    };
    assert_eq!(pointer_after(&mut visit, &[Event::Stick(vec2(0.15, -0.15))]), Vec2::ZERO);
    assert!(pointer_after(&mut visit, &[Event::Stick(Vec2::X)]).x > 40.0);
    assert!(pointer_after(&mut visit, &[Event::Stick(Vec2::ZERO), Event::Press(key("ArrowUp"))]).y < -20.0);
    visit.send([
        Event::Focus(true),
        Event::Focus(false),
        Event::Press(key("PadSouth")),
        Event::Stick(Vec2::Y),
    ]);
    assert_eq!(visit.screen(), "pause");
}

#[test]
fn the_click_that_starts_resumes_or_focuses_and_a_click_in_the_bars_are_no_shots() {
    let mut visit = Visit::new();
    visit.send([Event::Focus(true)]);
    visit.tap("Digit3");
    visit.click("Start");
    visit.tap("MouseLeft");
    visit.wait(0.5);
    visit.click_at(vec2(-5.0, 100.0));
    visit.send([Event::Focus(false), Event::Focus(true)]);
    visit.click("Resume");
    assert_eq!(visit.screen(), "pause");
    visit.wait(0.5);
    visit.click("Resume");
    visit.wait(0.5);
    assert_eq!((visit.screen(), visit.stat("bullets")), ("play", 5));
    visit.click_at(vec2(100.0, 322.0));
    assert_eq!(visit.stat("bullets"), 4);
}

#[test]
fn only_a_lone_tap_of_shift_or_alt_steps_the_percentage() {
    let mut visit = Visit::playing("planets");
    visit.tap("Shift Shift Alt");
    assert_eq!(visit.stat("percent"), 55);
    visit.send([
        Event::Press(key("Alt")),
        Event::Press(Press { alt: true, ..key("Tab") }),
        Event::Release(Trigger::Alt),
    ]);
    visit.send([Event::Focus(true), Event::Press(key("Alt")), Event::Focus(false), Event::Focus(true)]);
    visit.tap("Enter");
    visit.send([Event::Release(Trigger::Alt)]);
    visit.wait(0.1);
    assert_eq!(visit.stat("percent"), 55);
}

#[test]
fn escape_cancels_before_it_pauses_and_a_pause_drops_a_drag() {
    let mut visit = Visit::playing("towers");
    visit.tap("Digit1 Escape");
    assert_eq!(visit.screen(), "play");
    visit.tap("Escape");
    assert_eq!(visit.screen(), "pause");

    let mut visit = Visit::playing("planets");
    let [home, near] = ["home", "near"]
        .map(|planet| ["x", "y"].map(|axis| visit.stat(&format!("{planet}_{axis}")) as f32).into());
    visit.send([Event::Pointer(home), Event::Press(key("MouseLeft")), Event::Pointer(near)]);
    visit.wait(0.1);
    visit.tap("KeyP KeyP");
    visit.send([Event::Release(Trigger::MouseLeft)]);
    visit.wait(0.1);
    assert_eq!(visit.stat("fleets"), 0);
}
