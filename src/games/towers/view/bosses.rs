//! A boss's bar, and the warning that it gives of each move.

use super::super::appearance::{Label, WeakPoint};
use super::super::components::{Boss, Mob, Move, Step, Tactics, Turn, Way};
use super::super::grid::{FIELD, TILE};
use super::super::state::TowerLine;
use super::super::tactics::WARNING;
use super::super::{looks, sprites};
use super::mobs::{faces_left, middle};
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Id, Kind, Kinds, OnPath, Shield};
use coinop::palette::*;
use coinop::sim::{Body, Real, angle_of};
use coinop::{DrawList, Frame, Rect, Text, Vec2, vec2};

const BAR: Rect = Rect::new(84.0, FIELD.min.y + 5.0, 200.0, 6.0);
/// Kinds may lead into one another in a ring.
const MOST_PHASES: usize = 8;

/// How many phases come before a kind, and how many after.
fn phases_round(kinds: &Kinds, kind: Kind) -> [usize; 2] {
    let next = |kind: &Kind| kinds.get::<Boss>(*kind)?.into;
    let last = |kind: &Kind| kinds.all().find(|other| next(other) == Some(*kind));
    let count = |step: &dyn Fn(&Kind) -> Option<Kind>| {
        std::iter::successors(step(&kind), step).take(MOST_PHASES).count()
    };
    [count(&last), count(&next)]
}

/// Of several bosses, the one that came first has it.
pub fn bar(game: &TowerLine, list: &mut DrawList) {
    let mut bosses =
        game.world.query::<With<(&Id, &Kind, &Health, &Label, Option<(&Tactics, &Turn)>), (&Boss, &Mob)>>();
    let Some((&id, &kind, health, label, plan)) = bosses.iter().min_by_key(|(id, ..)| **id) else { return };
    let [before, after] = phases_round(game.world.kinds(), kind);
    let phases = (before + 1 + after) as f32;
    list.rect(Rect::new(0.0, FIELD.min.y, BAR.max.x + 6.0, 15.0), INK.faded(0.8));
    list.text(&label.title, BAR.min - vec2(7.0, 1.0), Text::new(WHITE).right());
    list.bar(BAR, (after as f32 + health.left as f32 / health.full.max(1) as f32) / phases, RED);
    for notch in 1..=before + after {
        list.rect(
            Rect::new((BAR.min.x + BAR.size().x * notch as f32 / phases).floor(), BAR.min.y - 1.0, 1.0, 8.0),
            WHITE,
        );
    }
    let is_shielded = game.world.get::<Shield>(id).is_some_and(|shield| shield.left(game.now) > 0);
    let (words, colour) = match plan {
        Some((tactics, turn @ Turn { step: Step::Warning, .. })) => (looks::warning(tactics.next(turn)), RED),
        _ if is_shielded => ("Break its shield with quick shots", SKY),
        Some((_, Turn { step: Step::Spent, .. })) => ("Its weak point is bare: double damage!", YELLOW),
        _ => return,
    };
    let (middle, width) = (vec2(BAR.centre().x, BAR.max.y + 12.0), list.text_width(words) + 12.0);
    list.panel(Rect::around(middle, vec2(width, 14.0)), INK.faded(0.8), colour);
    list.text(words, middle - Vec2::Y * 4.0, Text::new(WHITE).centred());
}

/// A ring on the ground, which follows a boss under it too.
pub fn rings(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for body in &mut game.world.query::<With<&Body, (&Boss, &Mob)>>() {
        list.disc(body.shown(frame.blend), 20.0, INK.faded(0.35));
        list.ring(body.shown(frame.blend), 20.0, 1.5, PINK);
    }
}

pub fn warnings(game: &TowerLine, list: &mut DrawList, frame: &Frame) {
    for (&id, body, tactics, turn, weak_point) in
        &mut game.world.query::<With<(&Id, &Body, &Tactics, &Turn, Option<&WeakPoint>), &Mob>>()
    {
        let middle = middle(&game.world, id, frame);
        if turn.step == Step::Warning {
            let left = (turn.ends.saturating_sub(game.now) as f32 / WARNING as f32).min(1.0);
            warn(list, frame, tactics.next(turn), turn, [body.at, middle], left);
            if let Move::Charge { pace, time } = tactics.next(turn) {
                run_up(game, list, id, pace.0 * time.0);
            }
        } else if let (Step::Spent, Some(&WeakPoint(offset))) = (turn.step, weak_point) {
            let side = if faces_left(game, id) { -1.0 } else { 1.0 };
            let at = middle + Real::point(offset) * vec2(side, 1.0);
            list.glow(at, 16.0, YELLOW.faded(0.7));
            list.ring(at, 8.0 + libm::sinf(frame.time * 9.0), 1.0, YELLOW);
        }
    }
}

/// `left` falls from 1 to 0, when the move is made.
fn warn(list: &mut DrawList, frame: &Frame, next: Move, turn: &Turn, [feet, middle]: [Vec2; 2], left: f32) {
    let danger = |list: &mut DrawList, at: Vec2, tiles: f32| {
        list.disc(at, tiles * TILE * (1.0 - left), RED.faded(0.22));
        list.ring(at, tiles * TILE, 1.5, RED);
    };
    list.ring(middle, 31.0, 4.0, INK.faded(0.6));
    list.arc(middle, 31.0, 3.0, 1.0 - left, RED);
    for mark in turn.marks.iter().flatten().map(|tile| tile.centre()) {
        list.add(sprites::TARGET_MARK, mark).scale(1.2 + left).tint(RED);
        if let Move::Breath { radius, .. } = next {
            danger(list, mark, radius.0);
            for flake in 0..7 {
                list.glow(
                    middle.lerp(mark, (flake as f32 + frame.time * 5.0 % 1.0) / 7.0 * (1.0 - left)),
                    7.0,
                    SKY,
                );
            }
        } else if left < 0.3 {
            let at = mark + vec2(330.0, -660.0) * left;
            list.glow(at, 20.0, ORANGE);
            list.add(sprites::METEOR.frame((frame.time * 12.0) as u32), at).scale(1.5);
        }
    }
    if let Move::Stomp { radius, .. } = next {
        danger(list, feet, radius.0);
    }
}

/// Marks the road that a boss would walk in so many `seconds`.
fn run_up(game: &TowerLine, list: &mut DrawList, boss: Id, seconds: f32) {
    game.world.with::<(&Mob, &Way, &OnPath), _>(boss, |(mob, way, place)| {
        let path = way.path(&game.map);
        for step in 2..((mob.speed * seconds).min(path.length() - place.distance) / 14.0) as u32 {
            let walked = place.distance + 14.0 * step as f32;
            list.add(sprites::CHEVRON, path.at(walked))
                .angle(angle_of(path.leg_at(walked).direction))
                .scale(2.0)
                .tint(RED);
        }
    });
}
