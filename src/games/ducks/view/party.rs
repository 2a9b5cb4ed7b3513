//! What tells several hunters apart: a plate each on the board, and an emblem on each peg and each hit.

use super::super::components::{Claim, World};
use super::super::peg::{self, Peg};
use super::super::rivalry::CLAIM_TICKS;
use super::super::state::Ducks;
use coinop::palette::*;
use coinop::sim::{Seat, seconds};
use coinop::{CANVAS, Colour, DrawList, Frame, Text, Vec2, vec2};

/// A plate that is wider than this has its points beside its bullets, and large.
const NARROW: f32 = 100.0;

/// All of it but the bullets.
pub fn plate(game: &Ducks, peg: Peg, list: &mut DrawList) {
    let ((hunter, bullets), area, colour) = (game.hunter(peg.seat), peg.plate(), Colour::of_seat(peg.seat));
    let is_out = bullets.is_dead();
    list.panel(area, if is_out { INK } else { INK.mix(colour, 0.2) }, if is_out { SLATE } else { colour });
    let style = Text::new(if is_out { STEEL } else { WHITE }).shadow();
    if area.size().x > NARROW {
        list.emblem(peg.seat, area.min + vec2(10.5, 14.5));
        // A longer one would run into the bullets.
        let (scale, top) = if hunter.points < 100_000 { (2.0, 7.0) } else { (1.0, 11.0) };
        list.text(hunter.points, area.min + vec2(21.0, top), style.scale(scale));
        if !is_out {
            list.text("Bullets", vec2(area.max.x - 75.0, area.min.y + 3.0), Text::new(SAND).shadow());
        }
    } else {
        list.emblem(peg.seat, area.min + vec2(8.5, 6.5));
        list.text(hunter.points, area.min + vec2(17.0, 3.0), style);
    }
    if is_out {
        list.text("No bullets", vec2(area.max.x - 40.0, area.min.y + 15.0), Text::new(WHITE).centred());
    } else if let Some(director) = game.director() {
        let factor = director.rules.multiplier(hunter.streak);
        let style = Text::new(if factor > 1 { LIME } else { SAND }).right().shadow();
        list.text(format_args!("x{factor}"), vec2(area.max.x - 4.0, area.min.y + 3.0), style);
    }
}

/// At each hunter's feet, and in front of whatever stands on the bank.
pub fn pegs(world: &World, list: &mut DrawList) {
    for peg in Peg::all(world).filter(|peg| !peg.is_alone()) {
        badge(peg.seat, peg.feet() - Vec2::Y * 5.0, 1.0, list);
    }
}

/// An emblem on ink, so that its shape reads against any scene.
fn badge(seat: Seat, at: Vec2, opacity: f32, list: &mut DrawList) {
    list.disc(at, 7.5, INK.faded(opacity));
    list.emblem(seat, at).tint(Colour::of_seat(seat).mix(WHITE, 0.3).faded(opacity));
}

/// They are drawn from the world, and not started by a cue, so that a hit that a rollback gives to another
/// hunter changes its colour.
pub fn claims(world: &World, list: &mut DrawList, frame: &Frame) {
    for claim in world.members::<Claim>().iter().filter_map(|&id| world.get::<Claim>(id)) {
        let left = frame.afterglow(claim.since, seconds(CLAIM_TICKS));
        let (peg, opacity) = (Peg { seat: claim.by, guns: peg::guns(world) }, left * 4.0);
        let half = if claim.points > 0 {
            list.text_width(format_args!("+{}", claim.points)) / 2.0 + 1.0
        } else {
            0.0
        };
        let risen = claim.at - vec2(half, 36.0 - 14.0 * left * left);
        let at = risen.clamp(Vec2::splat(10.0), CANVAS - 40.0);
        badge(claim.by, at, opacity, list);
        if claim.points > 0 {
            let style = Text::new(peg.colour(YELLOW).faded(opacity)).outline();
            list.overlay(|list| {
                _ = list.text(format_args!("+{}", claim.points), at + vec2(9.0, -3.5), style)
            });
        }
    }
}
