//! What kills earn a ship: strong bullets, and charge, which releases nuke boxes.

use super::components::{NukeBox, Salvage, Ship, World};
use super::cues::Cue;
use super::field::{BOW_X, FIELD};
use super::tuning::Tuning;
use coinop::ecs::{Health, Id};
use coinop::sim::{Body, Seat};
use coinop::{Action, Input, Random, Vec2, vec2};

pub const MOST_STRONG_BULLETS: u32 = 3;
pub const CHARGE_FOR_A_BOX: u32 = 5;
pub const MOST_NUKES: u32 = 3;
/// Larger than its picture, to be easy to click and to fly into.
pub const BOX_SIZE: Vec2 = Vec2::splat(34.0);
/// Under a tuning in which spare boxes pay nothing, they stack up here.
pub const DEPOT: Vec2 = vec2(340.0, 340.0);
/// A box's speed for each unit that it still has to go.
const GLIDE: f32 = 5.0;

/// Gives the ship of `seat` what it has earned by a kill at `from`. Returns what a spare box pays.
pub fn earn(
    world: &mut World,
    seat: Seat,
    spoils: Salvage,
    from: Vec2,
    tuning: &Tuning,
    random: &mut Random,
    cues: &mut Vec<Cue>,
) -> u32 {
    let boxes = world.count::<NukeBox>();
    let Some((body, ship)) = world.get_mut::<(&Body, &mut Ship)>(Id::of_seat(seat)) else { return 0 };
    if spoils.strong_bullet && ship.strong_bullets < MOST_STRONG_BULLETS {
        ship.strong_bullets += 1;
        cues.push(Cue::EarnedStrongBullet(seat, body.at));
    }
    ship.charge += spoils.charge.0;
    if ship.charge < CHARGE_FOR_A_BOX {
        return 0;
    }
    ship.charge -= CHARGE_FOR_A_BOX;
    if let Some(points) = tuning.spare_box_points.filter(|_| ship.nukes >= MOST_NUKES && boxes > 0) {
        cues.push(Cue::SpareBox { at: from, points: points.0 });
        return points.0;
    }
    let is_spare = tuning.spare_box_points.is_none() && ship.nukes as usize + boxes >= MOST_NUKES as usize;
    // Clear of a carrier, so that it can always be flown into.
    let x = random.between(160.0, BOW_X - 70.0);
    let berth = if is_spare { DEPOT } else { vec2(x, from.y.clamp(FIELD.min.y + 30.0, DEPOT.y - 40.0)) };
    world.spawn((Body::new(from, BOX_SIZE), NukeBox { berth }));
    cues.push(Cue::BoxReleased(from));
    0
}

pub fn oldest_box(world: &World) -> Option<Vec2> {
    world.get::<Body>(*world.members::<NukeBox>().iter().min()?).map(|body| body.at)
}

pub fn glide_boxes(world: &mut World) {
    for (body, nuke_box) in world.query_mut::<(&mut Body, &NukeBox)>() {
        body.velocity = (nuke_box.berth - body.at) * GLIDE;
    }
}

/// A click takes one box, and a ship any that it touches. With no room on board, a box waits.
pub fn capture_boxes(world: &mut World, inputs: &[Input], cues: &mut Vec<Cue>) {
    let has_boxes = world.count::<NukeBox>() > 0;
    for (seat, input) in Seat::each(inputs).filter(|(_, input)| has_boxes || input.pressed(Action::CLICK)) {
        let id = Id::of_seat(seat);
        let Some((&hull, _)) = world.get_mut::<(&Body, &Health)>(id).filter(|(_, health)| !health.is_dead())
        else {
            continue;
        };
        let mut click = input.pressed(Action::CLICK).then(|| input.pointer());
        let is_under = |body: &Body, click: Option<Vec2>| click.is_some_and(|at| body.bounds().contains(at));
        for nuke_box in
            world.select::<(&Body, &NukeBox)>(|(body, _)| is_under(body, click) || hull.sweep(body).is_some())
        {
            let (Some(body), Some(ship)) = (world.get::<Body>(nuke_box), world.get_mut::<&mut Ship>(id))
            else {
                continue;
            };
            let clicked = click.take_if(|at| is_under(&body, Some(*at))).is_some();
            if ship.nukes < MOST_NUKES && (clicked || hull.sweep(&body).is_some()) {
                ship.nukes += 1;
                world.despawn(nuke_box);
                cues.push(Cue::BoxCaptured(body.at));
            } else if clicked {
                cues.push(Cue::Refused(seat, "Nukes full", body.at));
            }
        }
        cues.extend(click.map(|at| Cue::ClickMissed(seat, at)));
    }
}
