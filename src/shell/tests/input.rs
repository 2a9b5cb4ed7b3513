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
    let mut input_mapper =
        InputMapper::new(game("ducks").info, crate::game::Mode::Classic, &Default::default());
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
    visit.wait(1.5);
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
fn the_click_that_starts_resumes_or_focuses_and_a_click_in_the_bars_or_on_the_hud_are_no_shots() {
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
    visit.tap("MouseLeft");
    visit.wait(1.1);
    visit.click_at(vec2(100.0, 340.0));
    visit.tap("Space");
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
    visit.wait(1.1);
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
    visit.wait(1.1);
    visit.send([Event::Release(Trigger::MouseLeft)]);
    visit.wait(0.1);
    assert_eq!(visit.stat("fleets"), 0);
}

#[test]
fn what_is_held_through_a_pause_or_goes_down_during_it_acts_when_play_resumes() {
    let (pause, right) = (Event::Press(key("KeyP")), Event::Press(key("KeyD")));
    let away = [Event::Focus(true), Event::Focus(false)];
    for (events, fire) in [
        (vec![right.clone(), pause.clone()], "Space"),
        (vec![pause.clone(), right], "Space"),
        (vec![Event::Stick(Vec2::X), pause], "PadSouth"),
        ([&away[..], &[Event::Held(Trigger::Letter('D')), Event::Focus(true)]].concat(), "Space"),
        ([&away[..], &[Event::Press(key("PadRight")), Event::Focus(true)]].concat(), "PadSouth"),
    ] {
        let mut visit = Visit::playing("invaders");
        visit.send(events.clone());
        let x = visit.stat("x");
        // The button that resumes is Fire too, and stays down.
        visit.send([Event::Press(key(fire))]);
        visit.wait(1.3);
        assert!(visit.stat("x") > x + 20 && visit.stat("shots") > 0, "{events:?}");
    }
}

#[test]
fn the_key_that_starts_a_game_is_no_shot_and_a_held_click_or_percentage_key_is_no_new_press() {
    let mut visit = Visit::new();
    visit.tap("Enter");
    visit.send([Event::Press(key("Space"))]);
    visit.wait(0.3);
    assert_eq!(visit.stat("shots"), 0);

    for (id, held, stat, value) in [("ducks", "Enter", "bullets", 5), ("planets", "Equal", "percent", 50)] {
        let mut visit = Visit::playing(id);
        visit.tap("KeyP KeyP");
        visit.send([Event::Press(key(held))]);
        visit.wait(1.5);
        assert_eq!((visit.screen(), visit.stat(stat)), ("play", value));
    }
}

#[test]
fn the_second_half_of_a_double_click_on_play_again_is_no_shot_and_chooses_nothing_on_a_menu() {
    for second in ["MouseLeft", "Enter"] {
        let mut visit = Visit::playing("ducks");
        visit.tap("Escape ArrowUp ArrowUp Enter");
        visit.wait(1.1);
        if second == "Enter" {
            visit.tap("Enter")
        } else {
            visit.click("Play again")
        }
        visit.wait(0.4);
        visit.tap(second);
        assert_eq!((visit.screen(), visit.stat("bullets")), ("play", 5));
        visit.wait(0.2);
        visit.tap(second);
        assert_eq!(visit.stat("bullets"), 4);
    }
    let mut visit = Visit::playing("ducks");
    visit.tap("Escape");
    visit.click("Quit to menu");
    visit.tap("MouseLeft");
    assert_eq!(visit.screen(), "menu");
}

#[test]
fn the_numpad_works_wherever_the_top_row_does_unless_it_is_bound_itself() {
    let mut visit = Visit::playing("planets");
    visit.tap("Numpad3 NumpadAdd NumpadAdd NumpadSubtract");
    assert_eq!(visit.stat("percent"), 35);
    let less = game("planets").info.controls.iter().find(|control| control.name == "Send 5% less").unwrap();
    visit
        .cabinet
        .context
        .records
        .change_settings(|settings| settings.bindings.set("planets", less, vec!["Numpad9".into()]));
    visit.tap("KeyP KeyP");
    visit.wait(1.1);
    visit.tap("Numpad9");
    assert_eq!(visit.stat("percent"), 30);

    visit.tap("KeyP ArrowUp Enter Numpad4");
    visit.assert_shows("title", &["Pick a tower"]);
}
