//! What is on the screen at one moment, as a hunter makes it out.

use super::super::campaign::components::{
    Bursts, Cover, Erupts, Flares, Fused, Glows, Incoming, Open, Prop, Reloads, Scatters, Spared, Stays,
    Waiting, Wary,
};
use super::super::campaign::director::{Act, Director};
use super::super::campaign::habits::time_left;
use super::super::campaign::sights::Target;
use super::super::components::{Darts, Duck, World};
use super::super::rivalry;
use super::super::state::Ducks;
use coinop::ecs::boss::Limb;
use coinop::ecs::hecs::{Satisfies, With};
use coinop::ecs::{Id, Parent};
use coinop::sim::{Body, Seat, Tick};
use coinop::{Rect, TICK_SECONDS, Vec2, vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Glance {
    pub tick: Tick,
    pub targets: Vec<Sighting>,
    pub obstacles: Vec<Obstacle>,
    pub is_short_of_bullets: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sighting {
    pub id: Id,
    pub at: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
    pub role: Role,
    /// How long it will be there, and how long it will hold its course, as far as its habits can be learnt.
    pub stays: Tick,
    pub steady: Tick,
    /// Or else it is a shadow in the fog, or eyes in the dark.
    pub is_plain: bool,
    /// A partner's sights are nearer to it.
    #[serde(default)]
    pub is_anothers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Bird,
    Threat,
    Reload,
    Bomb,
    Flare,
    Leader,
    WeakPoint,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Obstacle {
    pub at: Vec2,
    pub velocity: Vec2,
    pub size: Vec2,
    /// Then it is behind every target but a weak point.
    pub is_limb: bool,
    pub costs_a_bullet: bool,
}

impl Sighting {
    pub fn place_after(&self, seconds: f32) -> Vec2 {
        self.at + self.velocity * seconds
    }
}

/// With the wind, as the eye sees it.
fn drift(body: &Body) -> Vec2 {
    (body.at - body.was) / TICK_SECONDS
}

impl Glance {
    pub fn of(game: &Ducks, seat: Seat) -> Self {
        let (_, bullets) = game.hunter(seat);
        let (targets, obstacles) = game
            .director()
            .filter(|_| !bullets.is_dead())
            .map(|director| {
                (targets(&game.world, director, seat, game.now), obstacles(&game.world, director, game.now))
            })
            .unwrap_or_default();
        Self { tick: game.now, targets, obstacles, is_short_of_bullets: bullets.left < bullets.full }
    }
}

fn targets(world: &World, director: &Director, seat: Seat, now: Tick) -> Vec<Sighting> {
    let (level, sky) = (director.level(), &director.sky);
    type Habits<'a> = (Option<&'a Stays>, Option<&'a Darts>, Option<&'a Wary>);
    let mut birds = world.query::<Target<(&Id, &Body, &Duck, Habits)>>().without::<&Fused>();
    let in_view =
        birds.iter().filter(|(_, body, duck, _)| Rect::CANVAS.contains(body.at) && now > duck.launched);
    let mut seen = Vec::from_iter(in_view.map(|(&id, body, duck, (stays, darts, wary))| {
        let role = role_of(world, id);
        let is_lit = world.has::<Glows>(id) || sky.is_lit(world, body.at, level.lantern);
        let steady = darts
            .map(|darts| darts.glide_left(duck, now))
            .or(wary.map(|wary| wary.steady_for(level.pace, now)));
        Sighting {
            id,
            at: body.at,
            velocity: drift(body),
            size: body.size,
            role,
            stays: time_left(duck, stays, level.pace, now).0,
            steady: steady.unwrap_or(Tick::MAX),
            is_plain: role == Role::Threat || (is_lit && sky.is_clear()),
            is_anothers: rivalry::is_anothers(world, seat, id, body.at),
        }
    }));
    if director.act == Act::Boss && director.fight.as_ref().is_some_and(|fight| fight.is_ready(now)) {
        seen.extend(world.query::<With<(&Id, &Body), &Open>>().iter().map(|(&id, body)| Sighting {
            id,
            at: body.at,
            velocity: drift(body),
            size: body.size,
            role: Role::WeakPoint,
            stays: Tick::MAX,
            steady: Tick::MAX,
            is_plain: sky.is_clear(),
            is_anothers: rivalry::is_anothers(world, seat, id, body.at),
        }));
    }
    seen.sort_unstable_by_key(|sighting| sighting.id);
    seen
}

fn role_of(world: &World, id: Id) -> Role {
    let is_followed =
        || world.query::<Target<(&Parent, &Scatters)>>().iter().any(|(parent, _)| parent.0 == id);
    if world.has::<Incoming>(id) {
        Role::Threat
    } else if world.has::<Reloads>(id) {
        Role::Reload
    } else if world.has::<Bursts>(id) {
        Role::Bomb
    } else if world.has::<Flares>(id) {
        Role::Flare
    } else if world.has::<Scatters>(id) && is_followed() {
        Role::Leader
    } else {
        Role::Bird
    }
}

fn obstacles(world: &World, director: &Director, now: Tick) -> Vec<Obstacle> {
    let obstacle = |body: &Body, is_limb, costs_a_bullet| Obstacle {
        at: body.at,
        velocity: drift(body),
        size: body.size,
        is_limb,
        costs_a_bullet,
    };
    let mut seen = Vec::new();
    for (body, prop, &cover, erupts) in &mut world.query::<(&Body, &Prop, &Cover, Option<&Erupts>)>() {
        match erupts {
            // It is seen as three tiers.
            None if cover == Cover::Peak => {
                seen.extend([(-1.0, 0.45), (0.0, 0.75), (1.0, 1.0)].map(|(tier, width)| Obstacle {
                    at: body.at + Vec2::Y * tier * body.size.y / 3.0,
                    velocity: body.velocity,
                    size: body.size * vec2(width, 1.0 / 3.0),
                    ..obstacle(body, false, true)
                }))
            }
            None => seen.push(Obstacle { velocity: body.velocity, ..obstacle(body, false, true) }),
            Some(erupts) if body.size.y > 0.0 || erupts.is_simmering(prop, director.level().pace, now) => {
                let column = Body::new(prop.foot / vec2(1.0, 2.0), vec2(body.size.x, prop.foot.y));
                seen.push(obstacle(&column, false, true));
            }
            Some(_) => {}
        }
    }
    let mut swans = world.query::<With<(&Body, Satisfies<&Limb>), &Spared>>().without::<&Waiting>();
    seen.extend(swans.iter().map(|(body, is_limb)| obstacle(body, is_limb, true)));
    let open = world.query::<With<&Id, &Open>>().iter().next().copied();
    let mut limbs = world.query::<With<(&Id, &Body), &Limb>>().without::<&Spared>();
    seen.extend(
        limbs.iter().filter(|(id, _)| Some(**id) > open).map(|(_, body)| obstacle(body, true, false)),
    );
    seen
}
