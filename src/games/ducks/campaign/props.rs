//! The parts of a scene that stand between the hunters and the birds, or carry them.

use super::super::components::{Flying, World};
use super::super::cues::Cue;
use super::super::field::{CEILING, covers};
use super::components::{Cover, Erupts, Incoming, Prop};
use super::context::Level;
use super::script::Placing;
use coinop::ecs::Kind;
use coinop::ecs::hecs::{With, Without};
use coinop::sim::{Body, Real, Tick, seconds};
use coinop::{CANVAS, TICK_SECONDS, Vec2, vec2};

/// The parts of a geyser's round at which it starts to simmer, to rise and to sink.
const SIMMERS: f32 = 0.3;
const RISES: f32 = 0.5;
const SINKS: f32 = 0.88;
/// The part that rising or sinking takes.
const CHANGE: f32 = 0.1;
const UPDRAUGHT: f32 = 75.0;

/// In place of any that there are.
pub fn set_up(world: &mut World, placings: &[Placing], level: Level) {
    world.clear::<Prop>();
    for placing in placings {
        let foot = Real::point(placing.foot);
        let stand = |body: &mut Body| body.teleport(foot - Vec2::Y * body.size.y / 2.0);
        let prop = world.build(placing.kind).edit(stand).moving(Vec2::X * placing.speed.0 * level.pace);
        prop.with(Prop { foot, tether: placing.tether.0, delay: placing.delay.0, is_leaving: false }).spawn();
    }
}

pub fn drift(world: &mut World) {
    world.retain::<(&mut Body, &Prop)>(|(body, prop)| {
        let (reach, way) = (CANVAS.x / 2.0 + body.size.x, body.velocity.x.signum());
        if prop.tether > 0.0 && !prop.is_leaving && (body.at.x - prop.foot.x) * way > prop.tether {
            body.velocity.x = -body.velocity.x;
        }
        let is_off = body.velocity.x != 0.0 && (body.at.x - CANVAS.x / 2.0) * way > reach;
        if is_off {
            body.teleport(body.at - Vec2::X * way * reach * 2.0);
        }
        !(is_off && prop.is_leaving)
    });
}

impl Erupts {
    fn round(self, prop: &Prop, pace: f32, now: Tick) -> f32 {
        ((seconds(now) * pace - prop.delay) / self.0.0).rem_euclid(1.0)
    }

    /// Whether it is about to go up.
    pub fn is_simmering(self, prop: &Prop, pace: f32, now: Tick) -> bool {
        (SIMMERS..RISES + CHANGE).contains(&self.round(prop, pace, now))
    }
}

pub fn erupt(world: &mut World, level: Level, now: Tick, cues: &mut Vec<Cue>) {
    for id in world.select::<(&Prop, &Erupts)>(|_| true) {
        let height = world.get::<Kind>(id).and_then(|kind| world.kinds().get::<Body>(kind));
        let height = height.map_or(0.0, |body| body.size.y);
        let Some((body, prop, erupts)) = world.get_mut::<(&mut Body, &Prop, &Erupts)>(id) else { continue };
        let round = erupts.round(prop, level.pace, now);
        let risen = ((round - RISES).min(SINKS + CHANGE - round) / CHANGE).clamp(0.0, 1.0) * height;
        if risen > 0.0 && body.size.y == 0.0 {
            cues.push(Cue::Erupted(vec2(body.at.x, prop.foot.y)));
        }
        body.size.y = risen;
        body.at.y = prop.foot.y - risen / 2.0;
        let column = body.bounds();
        for bird in world.query_mut::<Without<With<&mut Body, &Flying>, &Incoming>>() {
            if column.contains(bird.at) && bird.at.y > CEILING {
                bird.at.y -= UPDRAUGHT * level.pace * TICK_SECONDS;
            }
        }
    }
}

impl Cover {
    /// Whether it stops a shot at `point`, as `body`.
    pub fn stops(self, body: &Body, point: Vec2) -> bool {
        match self {
            Self::Square => body.size.y > 0.0 && body.bounds().contains(point),
            Self::Round => covers(body, point),
            Self::Dome => {
                let whole = Body::new(body.at + Vec2::Y * body.size.y / 2.0, body.size * vec2(1.0, 2.0));
                point.y <= whole.at.y && covers(&whole, point)
            }
            Self::Peak => {
                let across = (point.x - body.at.x).abs() / (body.size.x / 2.0);
                let down = (point.y - body.bounds().min.y) / body.size.y;
                down <= 1.0 && across * (1.0 + across) / 2.0 <= down
            }
        }
    }
}

pub fn is_covered(world: &World, point: Vec2) -> bool {
    world.query::<(&Body, &Cover)>().iter().any(|(body, cover)| cover.stops(body, point))
}

/// Sends off whatever drifts, so that nothing hides a boss.
pub fn strike_set(world: &mut World) {
    for (body, prop) in world.query_mut::<(&mut Body, &mut Prop)>() {
        body.velocity *= 4.0;
        prop.is_leaving = true;
    }
}
