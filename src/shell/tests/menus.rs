use super::*;
use crate::game::Binding;

#[test]
fn the_menu_leads_to_each_title_screen_and_from_there_to_how_to_play_and_back() {
    let mut visit = Visit::new();
    for game in CATALOGUE {
        visit.wait(0.5);
        visit.assert_shows("menu", &[game.info.title, game.info.tagline]);
        visit.tap("Enter");
        visit.assert_shows("title", &["Start|", "How to play|", "Medium|", "Best on", "Pause|"]);
        visit.click("How to play");
        visit.assert_shows("help", &game.info.legend.iter().map(|[_, name, _]| *name).collect::<Vec<_>>());
        visit.click("Back");
        visit.tap("PadEast PadRight");
    }
    visit.tap("Enter Enter");
    assert_eq!(visit.screen(), "play", "Start has the focus");
}

#[test]
fn every_screen_of_every_game_is_legible_on_a_pad_too() {
    use clap::ValueEnum;
    let mut visit = Visit::new();
    for game in CATALOGUE {
        let replay = Arc::new(crate::suite::played(game, 1, crate::run::Player::Bot, 20.0).replay());
        for &screen in CaptureScreen::value_variants() {
            visit.cabinet.screens.truncate(1);
            let needs_campaign = matches!(screen, CaptureScreen::Stages | CaptureScreen::Ending);
            let shown = visit.cabinet.show_for_capture(screen, replay.clone(), 4000, 0);
            assert_eq!(shown.is_ok(), !needs_campaign || game.info.campaign.is_some(), "{shown:?}");
            for on_pad in [false, true] {
                visit.cabinet.context.devices.on_pad = on_pad;
                assert!(visit.captions().len() > 2, "{screen:?}");
                tour::assert_plain(&visit.text());
            }
        }
    }
}

#[test]
fn a_captured_title_screen_shows_the_setup_that_was_asked_for() {
    use crate::game::Difficulty;
    use crate::run::{Header, Run};
    let title = |header: &Header| {
        let mut visit = Visit::new();
        let run = Run::start(header.cartridge(CATALOGUE).unwrap(), header.clone()).unwrap();
        visit.cabinet.show_for_capture(CaptureScreen::Title, run.replay().into(), 0, 0).unwrap();
        visit
    };
    for game in CATALOGUE {
        let visit = title(&Header::new(game, 1, Difficulty::Hard).unwrap());
        visit.assert_shows("title", &["Best on Hard|"]);
        assert_eq!(visit.text().contains("|Map|"), !game.info.maps.is_empty(), "{}", game.info.id);
    }
    let game = CATALOGUE.iter().find(|game| game.info.has_rivals).unwrap();
    let mut header = Header::new(game, 1, Difficulty::Easy).unwrap();
    let [(first_map, _), (second_map, _), ..] = *game.info.maps else { panic!("two maps") };
    header.setup.rivals = 2;
    title(&header).assert_shows("title", &["Rivals|<|>|2|", first_map]);
    header.setup.map = game.built_in_map(1).unwrap();
    title(&header).assert_shows("title", &[second_map]);
    header.use_custom_map((game.read_map)("P 1 1 1 50 3\nP 9 9 2 50 3\n", &mut Vec::new()).unwrap());
    title(&header).assert_shows("title", &["Custom|"]);
}

#[test]
fn any_key_starts_invaders_except_those_that_the_menu_and_the_shortcuts_need() {
    let mut visit = Visit::new();
    visit.tap("Enter ArrowDown ArrowDown ArrowRight Ctrl Alt KeyM F11 F12");
    visit.control("KeyS");
    visit.assert_shows("title", &["Hard|"]);
    visit.tap("ArrowUp Enter");
    assert_eq!(visit.screen(), "help");
    visit.tap("Escape Escape");
    assert_eq!(visit.screen(), "menu");
    for name in ["KeyX", "Space", "Shift", "Digit5"] {
        let mut visit = Visit::new();
        visit.tap("Enter");
        visit.tap(name);
        assert_eq!(visit.screen(), "play", "{name}");
    }
}

#[test]
fn the_shortcuts_work_anywhere_and_m_types_when_typing() {
    let mut visit = Visit::new();
    let settings = |visit: &Visit| visit.cabinet.context.records.settings.clone();
    visit.tap("F11 KeyM F12");
    assert!(settings(&visit).fullscreen && settings(&visit).muted && visit.cabinet.context.screenshot);
    visit.stroke(Press { alt: true, ..key("Enter") });
    assert!(!settings(&visit).fullscreen && visit.screen() == "menu");
    visit.click("Options");
    visit.click("Shared scores: off…");
    visit.tap("KeyM");
    assert!(settings(&visit).muted && visit.text().contains("|m|"));
    visit.control("KeyQ");
    assert!(visit.cabinet.context.quit);
}

#[test]
fn left_alone_for_a_minute_it_runs_demos_until_a_key_that_does_nothing_else() {
    let mut visit = Visit::new();
    visit.wait(59.0);
    assert_eq!(visit.screen(), "menu");
    visit.wait(2.0);
    visit.assert_shows("demo", &["Press any key"]);
    visit.tap("Enter");
    assert_eq!(visit.screen(), "menu");
}

#[test]
fn every_option_can_be_changed_with_a_pad_and_survives_a_restart() {
    let mut visit = Visit::new();
    visit.tap("PadDown PadRight PadSouth");
    assert_eq!(visit.screen(), "options");
    (0..16).for_each(|_| visit.tap("PadLeft PadDown"));
    let [before, after] = [Default::default(), visit.relaunch().cabinet.context.records.settings]
        .map(|settings| serde_json::json!(settings));
    assert_eq!(before.as_object().unwrap().iter().filter(|(key, value)| after[key] != **value).count(), 15);
}

#[test]
fn a_rebound_key_plays_and_shows_and_a_conflict_is_named_until_the_reset() {
    let mut visit = Visit::new();
    visit.click("Options");
    visit.click("Keys and buttons…");
    visit.click("Space");
    visit.tap("KeyA");
    visit.assert_shows("bindings", &["Conflict: A is both Left and Fire"]);
    visit.tap("Enter KeyJ");
    assert!(!visit.text().contains("Conflict"));

    let mut visit = visit.relaunch();
    visit.tap("Enter");
    visit.assert_shows("title", &["Fire|J|"]);
    visit.tap("Enter Space");
    visit.wait(0.1);
    assert_eq!(visit.stat("shots"), 0);
    visit.tap("KeyJ");
    assert_eq!(visit.stat("shots"), 1);
    visit.tap("Escape");
    ["Options", "Keys and buttons…", "Reset this game"].iter().for_each(|button| visit.click(button));
    visit.assert_shows("bindings", &["Space"]);
}

#[test]
fn no_bindings_lock_a_player_out_of_the_menus() {
    let mut visit = Visit::new();
    visit.cabinet.context.records.change_settings(|settings| {
        let everything =
            ["Escape", "Enter", "KeyP", "ArrowDown", "PadStart", "PadSouth", "nonsense"].map(Binding::from);
        game("invaders")
            .info
            .controls
            .iter()
            .for_each(|control| settings.bindings.set("invaders", control, everything.to_vec()));
    });
    for keys in
        ["Enter Enter Escape ArrowUp Enter", "PadSouth PadSouth PadRight PadSouth PadStart PadUp PadSouth"]
    {
        visit.tap(keys);
        assert_eq!(visit.screen(), "menu");
    }
}

#[test]
fn a_name_that_options_would_refuse_keeps_its_slot_and_plays_if_it_is_a_real_key() {
    let mut visit = Visit::new();
    let fire = game("invaders").info.controls.iter().find(|control| control.name == "Fire").unwrap();
    let written = ["Space", "CapsLock", "nonsense", "PadSuoth"].map(Binding::from);
    visit
        .cabinet
        .context
        .records
        .change_settings(|settings| settings.bindings.set("invaders", fire, written.to_vec()));
    ["Options", "Keys and buttons…", "Space"].iter().for_each(|button| visit.click(button));
    visit.tap("F10 CapsLock PadSouth KeyJ");
    assert_eq!(visit.text().matches("?|").count(), 3);

    let mut visit = visit.relaunch();
    let stored = serde_json::json!(visit.cabinet.context.records.settings.bindings);
    assert_eq!(stored["invaders"]["Fire"], serde_json::json!(["KeyJ", "CapsLock", "nonsense", "PadSuoth"]));
    visit.tap("Enter Enter NumLock");
    visit.wait(0.1);
    assert_eq!(visit.stat("shots"), 0);
    visit.tap("CapsLock");
    assert_eq!(visit.stat("shots"), 1);
}

#[test]
fn every_default_binding_is_a_real_key_and_none_conflict() {
    for game in CATALOGUE {
        let mut triggers: Vec<_> = game.info.bindable().flat_map(|control| control.triggers).collect();
        assert!(triggers.iter().all(|trigger| Binding::from(**trigger).is_valid()), "{triggers:?}");
        triggers.sort();
        assert!(triggers.windows(2).all(|pair| pair[0] != pair[1]), "{triggers:?}");
    }
}

#[test]
fn no_storm_of_events_panics() {
    let names = "Enter Enter Escape Space Tab ArrowUp ArrowDown ArrowDown ArrowLeft ArrowRight KeyA KeyP KeyS KeyT Digit9 Shift Alt \
        Delete End MouseLeft MouseLeft MouseRight WheelUp PadSouth PadEast PadStart PadWest PadL1";
    let names: Vec<&str> = names.split(' ').collect();
    let mut visit = Visit::new();
    let mut random = crate::sim::Random::new(1);
    let mut seen = std::collections::BTreeSet::new();
    let mut list = DrawList::new(crate::assets::AssetLoader::new(CATALOGUE, None).gather().unwrap().atlas);
    for _ in 0..12_000 {
        let name = random.pick(&names);
        let point = crate::sim::vec2(random.between(-0.1, 1.1), random.between(-0.1, 1.1));
        match random.below(20) {
            0 => visit.send([Event::Focus(false), Event::Focus(true), Event::PadUnplugged]),
            1 => visit.send([
                Event::Stick(point * 2.0 - 1.0),
                Event::Pointer(Vec2::NAN),
                Event::Stick(Vec2::ZERO),
            ]),
            2 => visit.cabinet.advance(0.25),
            3 => visit.send([Event::Press(Press {
                command: random.chance(0.5),
                repeat: random.chance(0.3),
                text: None,
                ..key(name)
            })]),
            4..9 => visit.send([Event::Pointer(point * crate::sim::CANVAS)]),
            // What it typed there might name some other machine.
            _ if visit.screen() == "online" => visit.stroke(Press { text: None, ..key(name) }),
            _ => visit.stroke(key(name)),
        }
        if seen.insert(visit.screen()) || random.chance(0.1) {
            list.clear();
            visit.cabinet.draw(&mut list);
            visit.cabinet.draw_overlay(&mut list);
        }
    }
    assert!(seen.len() >= 9, "{seen:?}");
}

#[test]
fn after_the_system_goes_fullscreen_by_itself_one_f11_comes_back() {
    let mut visit = Visit::new();
    visit.send([Event::Fullscreen(true)]);
    assert!(visit.cabinet.context.records.settings.fullscreen);
    visit.tap("F11");
    assert!(!visit.cabinet.context.records.settings.fullscreen);
}

#[test]
fn the_folder_screen_refuses_a_folder_that_is_not_there_and_invites_a_drop_only_where_one_works() {
    let mut visit = Visit::new();
    ["Options", "Shared scores: off…"].iter().for_each(|button| visit.click(button));
    assert!(visit.text().contains("drop"));
    visit.cabinet.context.takes_drops = false;
    assert!(!visit.text().contains("drop"));
    visit.send([Event::Dropped(visit.folder.path().join("Dorpbox"))]);
    visit.tap("Enter");
    assert!(visit.screen() == "folder" && visit.says("no such folder"));
    visit.send([Event::Dropped(visit.folder.path().into())]);
    visit.tap("Enter");
    assert!(visit.cabinet.context.records.settings.shared_folder.is_some());
}

#[test]
fn down_and_enter_from_the_last_card_opens_options_and_does_not_quit() {
    let mut visit = Visit::new();
    visit.tap("ArrowLeft ArrowDown Enter");
    assert_eq!(visit.screen(), "options");
}
