//! The screen of picture effects.

use super::*;
use crate::shader::{Param, Source};
use crate::sim::vec2;

/// On that screen, with `count` sliders as a loaded effect would bring them.
fn with_sliders(mut visit: Visit, count: usize) -> Visit {
    let text =
        (0..count).map(|place| format!("//#param knob_{place} 0.5 0..2 Turns knob {place}\n")).collect();
    visit.cabinet.context.params = Param::all_in("mine", &Source { origin: String::new(), text }).unwrap();
    visit.click("Options");
    visit.click("Picture effects and colour vision…");
    visit
}

fn stored(visit: Visit) -> (String, serde_json::Value) {
    let settings = visit.relaunch().cabinet.context.records.settings;
    (settings.post, serde_json::json!(settings.post_params))
}

#[test]
fn a_pad_builds_a_chain_from_built_in_effects_and_the_files_in_the_data_folder() {
    let visit = Visit::new();
    let file = visit.folder.path().join("post/a, b.glsl");
    crate::store::write(&file, b"").unwrap();
    let mut visit = with_sliders(visit, 0);
    visit.tap("PadDown PadDown PadRight PadUp PadLeft PadUp PadRight");
    visit.assert_shows("effects", &["Effect|<|>|CRT|Second effect|<|>|a, b|Colour vision|<|>|Red-blind|"]);

    let mut visit = with_sliders(visit.relaunch(), 0);
    visit.tap("PadLeft PadLeft");
    visit.assert_shows("effects", &["Effect|<|>|Vector|Second effect|<|>|a, b|"]);
    assert_eq!(stored(visit).0, format!("vector,{},protanopia", file.display()));
}

#[test]
fn a_longer_chain_is_shown_as_one_and_is_kept_until_that_row_changes() {
    let mut visit = Visit::new();
    visit
        .cabinet
        .context
        .records
        .change_settings(|settings| settings.post = "crt,tritanopia,bloom,vector".into());
    let mut visit = with_sliders(visit, 0);
    let chain = |visit: &Visit| visit.cabinet.context.records.settings.post.clone();
    visit.tap("ArrowLeft");
    assert!(visit.text().contains("Second effect|<|>|2 more|") && chain(&visit) == "bloom,vector,tritanopia");
    visit.tap("ArrowDown ArrowLeft");
    assert_eq!(chain(&visit), "crt,tritanopia");
}

#[test]
fn a_choice_is_stepped_by_its_arrows_and_r_resets_just_one() {
    let mut visit = with_sliders(Visit::new(), 0);
    let text = "//#param mask Slots Grille|Slots|Dots The pattern\n//#param glow 1 0..2".into();
    visit.cabinet.context.params = Param::all_in("mine", &Source { origin: String::new(), text }).unwrap();
    visit.click("Slots");
    visit.assert_shows("effects", &["Mask|<|Dots|>|", "The pattern"]);
    visit.click("<");
    visit.click("<");
    visit.tap("ArrowDown ArrowRight KeyR");
    assert_eq!(stored(visit).1, serde_json::json!({"mine.mask": 0.0}));
}

#[test]
fn sliders_follow_keys_and_the_mouse_stop_at_their_ends_and_are_remembered() {
    let mut visit = with_sliders(Visit::new(), 3);
    visit.tap("ArrowDown ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowDown");
    (0..30).for_each(|_| visit.tap("ArrowRight"));
    visit.assert_shows("effects", &["Knob 0|0.3|", "Knob 1|2|", "Turns knob 1"]);
    visit.click("Knob 2");
    visit.assert_shows("effects", &["Knob 2|0.5|", "Turns knob 2"]);
    let drag =
        [Event::Pointer(vec2(560.0, 142.0)), Event::Press(key("MouseLeft")), Event::Pointer(vec2(0.0, 0.0))];
    visit.send(
        drag.into_iter().chain([Event::Release(Trigger::MouseLeft), Event::Pointer(vec2(560.0, 142.0))]),
    );
    assert_eq!(
        stored(visit).1,
        serde_json::json!({"mine.knob_0": 0.3, "mine.knob_1": 2.0, "mine.knob_2": 0.0})
    );
}

#[test]
fn many_sliders_scroll_and_a_reset_leaves_other_effects_values_alone() {
    let mut visit = with_sliders(Visit::new(), 20);
    visit
        .cabinet
        .context
        .records
        .change_settings(|settings| _ = settings.post_params.insert("crt.glow".into(), 1.0));
    visit.tap("ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp ArrowRight");
    assert!(visit.text().contains("Knob 19|0.6|") && !visit.text().contains("Knob 0"));
    (0..20).for_each(|_| visit.tap("WheelUp"));
    visit.assert_shows("effects", &["Knob 0|0.5|"]);
    visit.click_at(vec2(627.0, 258.0));
    visit.assert_shows("effects", &["Knob 19|0.6|"]);
    visit.click_at(vec2(627.0, 100.0));
    visit.click("Reset sliders");
    // The file loses its parameters while one is held.
    visit.send([
        Event::Pointer(vec2(560.0, 142.0)),
        Event::Press(key("MouseLeft")),
        Event::Pointer(Vec2::NAN),
    ]);
    visit.cabinet.context.params.clear();
    visit.send([
        Event::Pointer(vec2(570.0, 142.0)),
        Event::Press(key("ArrowLeft")),
        Event::Release(Trigger::MouseLeft),
    ]);
    let (_, values) = stored(visit);
    assert!(
        values["crt.glow"] == 1.0 && values["mine.knob_19"].is_null() && values["mine.knob_2"].is_number(),
        "{values}"
    );
}

#[test]
fn full_size_puts_the_panel_away_until_a_press_that_does_nothing_else() {
    let mut visit = with_sliders(Visit::new(), 1);
    visit.click("Full size");
    assert!(!visit.text().contains("Knob"));
    visit.tap("Escape");
    visit.assert_shows("effects", &["Knob 0|0.5|"]);
}
