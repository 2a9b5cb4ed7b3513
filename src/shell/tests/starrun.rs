//! What the cabinet does for Star Run: the checkpoint, the meter's key and option, and the idle crosshair.

use super::*;
use crate::game::{Medal, Pick};
use crate::run::{Player, Practice, Run};
use crate::sim::ticks;
use crate::suite::{finished, start_pick};

fn first_stage(seconds: f32) -> Run {
    let mut run = start_pick(game("starrun"), Pick::Stage(1), 1, Difficulty::Medium);
    Player::Bot.play(&mut run, ticks(seconds));
    run
}

impl Visit {
    fn losing_after(seconds: f32) -> Self {
        let mut visit = Self::new();
        visit.cabinet.play(finished(first_stage(seconds), Player::Idle));
        visit.wait(2.0);
        visit
    }

    /// With Speed lit on the meter.
    fn holding_a_capsule(mut self) -> Self {
        let mut run = first_stage(0.0);
        while run.state.stats()["meter"] == 0 {
            let input = run.state.bot();
            run.step(input, None);
        }
        self.cabinet.play(run);
        self.wait(1.2);
        self
    }
}

#[test]
fn a_loss_past_the_checkpoint_offers_it_as_practice_which_opens_the_next_stage_but_earns_no_medal() {
    let mut visit = Visit::losing_after(110.0);
    visit.click("From checkpoint");
    assert_eq!((visit.screen(), visit.stat("section")), ("play", 7));
    assert_eq!(visit.header().practice, [Practice::Checkpoint].into());
    visit.wait_for_the_end();
    visit.wait(1.1);
    visit.assert_shows("results", &["begun at the checkpoint"]);
    visit.tap("Enter");
    assert!(visit.screen() == "play" && visit.header().setup.from_checkpoint, "one press practises again");

    let header = visit.header().clone();
    visit.cabinet.play(finished(Run::start(game("starrun"), header.clone()).unwrap(), Player::Bot));
    visit.wait(2.0);
    visit.cabinet.context.records.finish_writing();
    let progress = &visit.cabinet.context.records.progress;
    assert!(progress.is_cleared("starrun", 1) && progress.medal("starrun", 1, Medal::Clear).is_none());

    let unmarked = crate::run::Header { practice: [].into(), ..header };
    assert!(Run::start(game("starrun"), unmarked).is_err_and(|cause| cause.contains("practice")));
}

#[test]
fn a_loss_before_it_offers_none_and_retry_is_always_from_the_start() {
    assert!(!Visit::losing_after(0.0).text().contains("checkpoint"));
    let mut visit = Visit::losing_after(110.0);
    visit.click("Retry");
    assert!(visit.stat("section") == 1 && visit.header().practice.is_empty());
}

#[test]
fn the_meter_is_spent_by_its_key_or_by_the_option_and_either_way_the_replay_needs_no_settings() {
    let mut visit = Visit::new().holding_a_capsule();
    visit.assert_shows("play", &["F|Take|"]);
    assert_eq!(visit.stat("power"), 0);
    visit.tap("KeyF");
    assert_eq!(visit.stat("power"), 1);

    let mut visit = Visit::new();
    visit.click("Options");
    visit.click("Automatic power-ups");
    let visit = visit.relaunch().holding_a_capsule();
    let run = &visit.cabinet.context.session.as_ref().unwrap().run;
    assert!(visit.stat("power") == 1 && run.header.practice.is_empty());
    assert_eq!(std::sync::Arc::new(run.replay()).verify(CATALOGUE).unwrap().ending(), run.ending());
}

#[test]
fn the_meters_key_yields_to_a_stored_binding_and_is_no_part_of_classic() {
    let mut visit = Visit::new();
    let fire = game("starrun").info.controls.iter().find(|control| control.name == "Fire").unwrap();
    visit.cabinet.context.records.change_settings(|it| it.bindings.set("starrun", fire, vec!["KeyF".into()]));
    visit.tap("Digit2");
    assert!(!visit.text().contains("Power up"));
    visit.click("Campaign");
    visit.assert_shows("title", &["Power up|X|"]);
    let mut visit = visit.holding_a_capsule();
    visit.tap("KeyF");
    assert_eq!(visit.stat("power"), 0);
}

#[test]
fn an_idle_crosshair_fades_until_the_mouse_moves_but_not_where_the_pointer_is_the_game() {
    let opacity = |visit: &Visit| visit.cabinet.top().cursor_opacity(&visit.cabinet.context);
    for (id, when_idle) in [("starrun", 0.0), ("ducks", 1.0)] {
        let mut visit = Visit::playing(id);
        visit.send([Event::Pointer(Vec2::splat(100.0))]);
        visit.wait(2.1);
        assert_eq!(opacity(&visit), when_idle);
        visit.send([Event::Pointer(Vec2::splat(101.0))]);
        assert_eq!(opacity(&visit), 1.0);
    }
}
