//! Wind, fog and darkness, which ease in and out.

use super::super::components::{Flying, World};
use super::super::cues::Cue;
use super::super::tuning::Weather;
use super::components::{Incoming, Orbits, Sights, Surfaces};
use coinop::ecs::hecs::{Or, With, Without};
use coinop::sim::{Body, Tick, move_towards, seconds, ticks};
use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, heading, vec2};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;
use std::ops::Range;

/// The seconds that each takes to come round, at a pace of 1.
const GUSTS: f32 = 7.0;
const FOGS: f32 = 7.5;
const BOLTS: f32 = 4.6;
/// The part of its round for which the fog is down.
const FOG_DOWN: Range<f32> = 0.27..0.67;
/// The part of its round for which a bolt lights the scene.
const BOLT_LIGHT: f32 = 0.45;
/// How much of a bird shows through the thickest fog.
const FAINTEST: f32 = 0.1;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sky {
    /// Units a second.
    pub wind: Vec2,
    /// From 0 to 1.
    pub fog: f32,
    pub dark: f32,
    pub smoke_until: Tick,
    pub lit_until: Tick,
    /// When and where the lightning last struck.
    pub bolt: Option<(Tick, f32)>,
}

impl Sky {
    /// Its rhythms count from `since`, so that a flock always meets the weather that it was composed for.
    pub fn change(
        &mut self,
        weather: Weather,
        pace: f32,
        since: Tick,
        now: Tick,
        random: &mut Random,
        cues: &mut Vec<Cue>,
    ) {
        let round = |length: f32, now: Tick| (seconds(now.saturating_sub(since)) * pace / length).fract();
        let passes = |length: f32, mark: f32| round(length, now - 1) < mark && round(length, now) >= mark;

        let Vec2 { x: cos, y: sin } = heading(round(GUSTS, now) * TAU);
        let gust = vec2(sin * sin.abs(), -1.2 * sin * cos) * weather.wind.0 * pace;
        self.wind += (gust - self.wind) * 3.0 * TICK_SECONDS;
        if weather.wind.0 > 0.0 && (passes(GUSTS, 0.1) || passes(GUSTS, 0.6)) {
            cues.push(Cue::Heard("gust", CANVAS / 2.0 - gust.signum() * 200.0));
        }

        let is_foggy = now < self.smoke_until || (weather.fog && FOG_DOWN.contains(&round(FOGS, now)));
        self.fog = move_towards(self.fog, is_foggy.into(), 1.1 * TICK_SECONDS);
        if weather.fog && passes(FOGS, FOG_DOWN.start - 0.1) {
            cues.push(Cue::Heard("foghorn", CANVAS / 2.0));
        }

        if weather.lightning && passes(BOLTS, 0.25) {
            let x = random.between(60.0, CANVAS.x - 60.0);
            self.bolt = Some((now, x));
            self.light_up(now + ticks(BOLTS * BOLT_LIGHT / pace));
            cues.push(Cue::Lightning(x));
        }
        let is_dark = weather.dark && now >= self.lit_until;
        self.dark = move_towards(self.dark, is_dark.into(), if is_dark { 1.0 } else { 4.0 } * TICK_SECONDS);
    }

    pub fn light_up(&mut self, until: Tick) {
        self.lit_until = self.lit_until.max(until);
    }

    /// The wind carries whatever is flying free.
    pub fn blow(&self, world: &mut World) {
        type Held<'a> = Or<&'a Incoming, Or<&'a Orbits, &'a Surfaces>>;
        for body in world.query_mut::<Without<With<&mut Body, &Flying>, Held>>() {
            body.at += self.wind * TICK_SECONDS;
        }
    }

    /// How well a bird at `at` is lit, from 0 to 1, by lanterns that reach so far.
    pub fn light_at(&self, world: &World, at: Vec2, lantern: f32) -> f32 {
        if self.dark == 0.0 {
            return 1.0;
        }
        let nearest =
            world.query::<&Sights>().iter().map(|sights| sights.at.distance(at)).fold(f32::MAX, f32::min);
        ((lantern + 16.0 - nearest) / 24.0).clamp(0.0, 1.0).max(1.0 - self.dark)
    }

    /// Whether a bird at `at` is more than a pair of eyes. The view and the model players both go by this.
    pub fn is_lit(&self, world: &World, at: Vec2, lantern: f32) -> bool {
        self.light_at(world, at, lantern) > 0.5
    }

    /// Whether a bird is more than a shadow in the fog, likewise.
    pub fn is_clear(&self) -> bool {
        self.clarity() > 0.5
    }

    /// How much of a bird shows through the fog.
    pub fn clarity(&self) -> f32 {
        1.0 - self.fog * (1.0 - FAINTEST)
    }
}
