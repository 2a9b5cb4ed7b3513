//! Pads, by the reports that the platform would make of them.

use super::*;
use PadChange::*;

impl Visit {
    pub(super) fn pad(&mut self, pad: usize, changes: &[PadChange]) {
        self.send(changes.iter().map(|&change| Event::Pad(PadReport { pad, change, is_stale: false })));
    }

    /// Which way the cannon goes.
    fn drift(&mut self) -> i64 {
        self.wait(0.05);
        let before = self.stat("x");
        self.wait(0.1);
        (self.stat("x") - before).signum()
    }
}

fn with_two_pads() -> Visit {
    let mut visit = Visit::new();
    visit.cabinet.play(crate::suite::endless_run());
    (0..2).for_each(|pad| visit.pad(pad, &[Connected]));
    visit.wait(1.0);
    visit
}

#[test]
fn two_pads_let_go_of_neither_each_others_buttons_nor_sticks() {
    let (mut visit, right) = (with_two_pads(), Trigger::DPad(Direction::Right));
    visit.pad(0, &[Pressed(right)]);
    visit.pad(1, &[Pressed(right), Released(right)]);
    assert_eq!(visit.drift(), 1);
    visit.pad(0, &[Released(right), X(-1.0)]);
    visit.pad(1, &[X(0.05), Y(0.02)]);
    assert_eq!(visit.drift(), -1);
    visit.pad(0, &[X(0.0)]);
    assert_eq!(visit.drift(), 0);
}

#[test]
fn only_a_pad_that_is_in_use_pauses_as_it_goes() {
    let (mut visit, tap) = (with_two_pads(), [Pressed(Trigger::PadSouth), Released(Trigger::PadSouth)]);
    visit.pad(1, &tap);
    visit.wait(31.0);
    visit.pad(0, &[X(1.0)]);
    visit.pad(1, &[X(0.04), Disconnected]);
    assert_eq!((visit.screen(), visit.drift()), ("play", 1));
    visit.pad(0, &[Disconnected]);
    assert_eq!(visit.screen(), "pause");
    visit.tap("Enter");
    visit.wait(1.0);
    assert_eq!((visit.screen(), visit.drift()), ("play", 0));
}

#[test]
fn a_digital_sticks_first_push_counts_and_an_axis_that_is_stuck_does_not() {
    let mut visit = with_two_pads();
    visit.pad(0, &[X(1.0)]);
    assert_eq!(visit.drift(), 1);
    visit.pad(0, &[X(0.0)]);
    visit.pad(2, &[Connected, X(-1.0)]);
    assert_eq!(visit.drift(), 0);
    visit.pad(2, &[X(0.0)]);
    visit.wait(0.5);
    visit.pad(2, &[X(-1.0)]);
    assert_eq!(visit.drift(), -1);
    visit.pad(2, &[X(0.0)]);

    // One that is reported late is given up on, and so stops outweighing a real stick.
    visit.pad(1, &[X(-1.0)]);
    visit.wait(5.5);
    visit.pad(0, &[X(0.8)]);
    assert_eq!(visit.drift(), 1);
}

#[test]
fn what_a_pad_did_while_the_window_was_away_is_not_played_but_what_it_still_holds_is() {
    let mut visit = with_two_pads();
    visit.send([Event::Focus(true), Event::Focus(false), Event::Focus(true)]);
    let backlog = [Y(1.0), Y(0.0), Pressed(Trigger::PadSouth), Released(Trigger::PadSouth), X(1.0)];
    visit.send(backlog.map(|change| Event::Pad(PadReport { pad: 0, change, is_stale: true })));
    visit.wait(1.0);
    assert_eq!(visit.screen(), "pause");
    visit.pad(0, &[Pressed(Trigger::PadSouth), Released(Trigger::PadSouth)]);
    visit.wait(1.0);
    assert_eq!((visit.screen(), visit.drift()), ("play", 1));
}

#[test]
fn hints_show_each_of_the_four_buttons_as_a_diamond_of_its_own() {
    let visit = Visit::new();
    let frames = ["PadSouth", "PadEast", "PadWest", "PadNorth"].map(|button| {
        visit.with_blank_list(|list| {
            let label = crate::game::Binding::from(button).label().unwrap();
            list.text(label, Vec2::ZERO, crate::draw::Text::new(palette::WHITE));
            let diamonds = list.cells_of(crate::draw::Sprite::built_in("pad-button"));
            Vec::from_iter(list.placed().map(|(quad, _)| quad.slot().wrapping_sub(diamonds.start)))
        })
    });
    assert_eq!(frames, [[0], [1], [2], [3]]);
}

#[test]
fn somebody_alone_is_told_why_unplugging_has_paused() {
    let mut visit = Visit::playing("invaders");
    visit.pad(0, &[Pressed(Trigger::PadSouth), Disconnected]);
    assert!(visit.screen() == "pause" && visit.says("Your gamepad is unplugged"));
}
