//! The enemy's fire.

use super::super::components::{Bolt, Target};
use super::super::cues::Cue;
use super::super::ship::Ships;
use super::components::{Anchored, Guns, Omen, Shutters, Steers};
use super::context::Field;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Kind, Volley};
use coinop::sim::{Body, Tick, Whole, ticks};
use coinop::{CANVAS, Vec2};

/// Past these, no more are made, so that no file can flood the field.
pub const MOST_BOLTS: usize = 240;
pub const MOST_TARGETS: usize = 80;
/// A gun this close holds its fire, since nobody could dodge it.
const POINT_BLANK: f32 = 64.0;

/// Whether a gun here can be seen well enough to be let fire.
pub fn is_in_view(at: Vec2) -> bool {
    (60.0..CANVAS.x - 8.0).contains(&at.x)
}

impl Field<'_> {
    /// How long the enemy takes over `seconds`, at its pace.
    pub fn wait(&self, seconds: f32) -> Tick {
        ticks((seconds / self.pace.rate).max(0.05))
    }

    /// Fires one shot. One with health is a target itself, and keeps its own speed on every difficulty.
    pub fn launch(&mut self, kind: Kind, from: Vec2, velocity: Vec2) {
        let world = &mut *self.world;
        if world.kinds().get::<Health>(kind).is_none() {
            if world.count::<Bolt>() < MOST_BOLTS {
                world.build(kind).at(from).moving(velocity * self.pace.shot_speed).with(Bolt).spawn();
            }
        } else if world.count::<Target>() < MOST_TARGETS {
            world.build(kind).at(from).moving(velocity).with(Target { armed: self.now }).spawn();
        }
    }

    /// One burst of a volley.
    pub fn loose(&mut self, volley: &Volley, burst: u32, is_mirrored: bool, from: Vec2, aim: Vec2) {
        for velocity in volley.velocities(aim, burst, is_mirrored) {
            self.launch(volley.shot, from, velocity);
        }
    }

    pub fn fire_guns(&mut self, ships: &Ships) {
        let now = self.now;
        for id in self
            .world
            .select::<With<(&Body, &Guns), &Target>>(|(body, guns)| now >= guns.ready && is_in_view(body.at))
        {
            let (Some(body), Some(mut guns)) = (self.world.get::<Body>(id), self.world.get::<Guns>(id))
            else {
                continue;
            };
            let to_ship = ships.nearest(body.at) - body.at;
            let is_shut = self.world.get::<Shutters>(id).is_some_and(|shutters| !shutters.is_open(now));
            if guns.ready == 0 || is_shut || to_ship.length() < POINT_BLANK {
                // Long enough for its muzzle to glow first, and uneven, so that only some of a formation fire.
                let share = self.random.between(0.0, if guns.ready == 0 { 0.5 } else { 0.1 });
                guns.ready = now + ticks(0.4) + self.wait(guns.reload.0 * share);
            } else {
                let ahead = self.world.get::<Anchored>(id).map_or(Vec2::NEG_X, |anchor| -anchor.down());
                let aim = if guns.volley.aimed { to_ship.normalize() } else { ahead };
                self.loose(&guns.volley, guns.burst.0, false, body.at + ahead * 4.0, aim);
                self.cues.push(self.report(guns.volley.shot, body.at + aim * body.size.x / 2.0));
                guns.burst = Whole((guns.burst.0 + 1) % guns.volley.bursts.0);
                let reload = guns.reload.0 * self.random.between(0.85, 1.15);
                guns.ready = now
                    + if guns.burst.0 == 0 {
                        self.wait(reload)
                    } else {
                        guns.volley.gap_ticks(self.pace.shot_speed)
                    };
            }
            self.world.insert(id, (guns,));
        }
    }

    /// The sound of firing `shot`.
    fn report(&self, shot: Kind, muzzle: Vec2) -> Cue {
        let kinds = self.world.kinds();
        match (kinds.get::<Health>(shot), kinds.get::<Steers>(shot)) {
            (None, _) => Cue::BoltFired(muzzle),
            (_, None) => Cue::Heard("hatch", muzzle),
            _ => Cue::Heard("launch", muzzle),
        }
    }

    pub fn fulfil_omens(&mut self) {
        let now = self.now;
        for id in self.world.select::<&Omen>(|omen| omen.due <= now) {
            if let (Some(Body { at, .. }), Some(Omen { shot, velocity, .. })) =
                (self.world.get(id), self.world.get(id))
            {
                self.launch(shot, at, velocity);
            }
            self.world.despawn(id);
        }
    }
}
