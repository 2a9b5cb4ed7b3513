//! A boss, its warnings and its blows.

use super::super::components::{Blow, DEATH, WARNING};
use super::super::hulks::{self, Pose};
use super::scene::Scene;
use coinop::palette::*;
use coinop::sim::{Tick, seconds};
use coinop::{DrawList, Frame, Layer};

const BLOW_SECONDS: f32 = 0.8;
const SHUTTER_SECONDS: f32 = 0.25;

pub fn draw(scene: &Scene, list: &mut DrawList, frame: &Frame) {
    let Some((hulk, boss)) = scene.planets.iter().find_map(|planet| Some((planet, planet.boss?))) else {
        return;
    };
    let (at, time, now) = (hulk.at, frame.time, scene.game.now);
    let since = |moment: Tick| seconds(now.saturating_sub(moment));
    let until = |moment: Tick| seconds(moment.saturating_sub(now));
    let charge = boss.winding_up().map_or(0.0, |_| 1.0 - until(boss.routine.until) / seconds(WARNING));
    let opening = boss.opening().filter(|_| boss.is_open(now));
    let open =
        opening.map_or(0.0, |[opens, shuts]| (since(opens).min(until(shuts)) / SHUTTER_SECONDS).min(1.0));
    let dying = boss.died.map_or(0.0, |died| (since(died) / seconds(DEATH)).clamp(0.001, 1.0));
    let (phase, struck) = (boss.health.phase as u32, scene.afterglow(boss.health.struck, 0.12));
    hulks::body(list, boss.plan.hulk, Pose { at, phase, open, charge, struck, dying, time });
    if let Some([_, shuts]) = opening {
        list.layer(Layer::Ground);
        list.arc(at, hulk.radius + 14.0, 2.0, until(shuts) / boss.plan.opening.0, WHITE);
    }

    let target = boss.target.and_then(|place| scene.planets.get(place));
    match (boss.winding_up(), target) {
        (Some(Blow::Pulse(range)), _) => hulks::pulse_warning(list, at, range.0, charge, time),
        (Some(_), Some(target)) => hulks::mark(list, at, target.at, target.radius, charge, time),
        _ => {}
    }
    let fade = scene.afterglow(boss.last.map(|(_, when)| when), BLOW_SECONDS);
    match (boss.last.filter(|_| fade > 0.0), target) {
        (Some((Blow::Pulse(range), _)), _) => hulks::pulse(list, at, range.0, fade),
        (Some((Blow::Siphon(_), _)), Some(target)) => {
            hulks::siphon(list, at, target.at, target.radius, fade, time)
        }
        (Some((Blow::Lance(_), _)), Some(target)) => {
            hulks::lance(list, at, target.at, target.radius, fade, time)
        }
        _ => {}
    }
}
