//! What the cabinet does for Duck Shoot: aiming with the arrows or a stick.

use super::*;
use crate::game::{Difficulty, Outcome, Pick, Skill};
use crate::run::Player;
use crate::sim::Action;
use crate::suite::{seeds, start_pick};

/// A thumb changes what it is doing ten times a second.
const THUMB_FRAMES: u32 = 6;
/// How near to where it wants the sights it is content to shoot.
const NEAR_ENOUGH: f32 = 18.0;

impl Visit {
    fn hunting(stage: u32, seed: u64) -> Self {
        let mut visit = Self::new();
        visit.cabinet.play(start_pick(game("ducks"), Pick::Stage(stage), seed, Difficulty::Easy));
        visit
    }

    fn sights(&self) -> Vec2 {
        self.cabinet.context.devices.pointer
    }

    fn steer(&mut self, gap: Vec2, with_stick: bool) {
        if with_stick {
            // The pointer goes by the square of the tilt.
            let tilt = gap.normalize_or_zero() * (gap.length() / 30.0).min(1.0).sqrt();
            return self.send([Event::Stick(tilt)]);
        }
        for (name, way) in [("Left", -gap.x), ("Right", gap.x), ("Up", -gap.y), ("Down", gap.y)] {
            let press = key(&format!("Arrow{name}"));
            let is_down = self.cabinet.context.devices.held().any(|held| held == press.trigger);
            match (way > 8.0, is_down) {
                (true, false) => self.send([Event::Press(press)]),
                (false, true) => self.send([Event::Release(press.trigger)]),
                _ => {}
            }
        }
    }

    /// `regular` does the looking and the judging. Its shot is taken only if the sights have kept up.
    fn clears_by_steering(mut self, with_stick: bool) -> bool {
        let (mut mind, mut wanted) = (Player::model(Skill::Regular), self.sights());
        for frame in 0.. {
            if self.screen() != "play" {
                break;
            }
            if frame % THUMB_FRAMES == 0 {
                self.steer(wanted - self.sights(), with_stick);
            }
            for _ in 0..4 {
                self.cabinet.advance(crate::sim::TICK_SECONDS);
                let input =
                    mind.input(&mut self.cabinet.context.session.as_mut().unwrap().run.state).of(1)[0];
                wanted = input.pointer();
                if input.pressed(Action::CLICK) && wanted.distance(self.sights()) < NEAR_ENOUGH {
                    let press = key(if with_stick { "PadSouth" } else { "Space" });
                    let release = Event::Release(press.trigger);
                    self.send([Event::Press(press), release]);
                }
            }
        }
        self.state().game().outcome() == Outcome::Won
    }
}

#[test]
fn every_stage_can_be_cleared_on_easy_with_the_arrows_and_with_a_stick() {
    for with_stick in [false, true] {
        let clears = |stage| {
            seeds().filter(|&seed| Visit::hunting(stage, seed).clears_by_steering(with_stick)).count()
        };
        let table = Vec::from_iter((1..=10).map(clears));
        println!("{}: {table:?} of {}", if with_stick { "stick" } else { "arrows" }, seeds().end);
        assert!(table.iter().all(|&clears| clears > 0), "{table:?}");
    }
}

#[test]
fn aim_is_assisted_while_the_arrows_move_the_sights_and_until_the_mouse_does_or_they_have_rested_for_a_second()
 {
    let mut visit = Visit::hunting(1, 1);
    let assist = game("ducks").info.campaign.unwrap().aim_assist.unwrap();
    let is_assisted = |visit: &mut Visit| {
        visit.wait(0.1);
        visit.state().inputs().of(1)[0].held(assist)
    };
    visit.wait(1.5);
    assert!(!is_assisted(&mut visit));
    visit.steer(Vec2::X * 50.0, false);
    assert!(is_assisted(&mut visit));
    visit.steer(Vec2::ZERO, false);
    assert!(is_assisted(&mut visit));
    visit.send([Event::Pointer(Vec2::splat(100.0))]);
    assert!(!is_assisted(&mut visit));
    visit.steer(Vec2::X * 50.0, true);
    assert!(is_assisted(&mut visit));
    visit.steer(Vec2::ZERO, true);
    visit.wait(1.0);
    assert!(!is_assisted(&mut visit));
}

#[test]
fn a_click_on_the_pause_button_costs_no_bullet() {
    let mut visit = Visit::playing("ducks");
    visit.wait(4.0);
    visit.click_at(Vec2::splat(4.0));
    visit.click("Resume");
    visit.wait(1.5);
    assert_eq!((visit.screen(), visit.stat("bullets")), ("play", 5));
    visit.click_at(Vec2::new(100.0, 322.0));
    assert_eq!(visit.stat("bullets"), 4);
}
