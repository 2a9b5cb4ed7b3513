//! The hunter, who is a puppet of three sprites that turns with the aim, and his dog.

use super::{Ducks, flock};
use crate::draw::palette::*;
use crate::draw::{Colour, DrawList};
use crate::game::Frame;
use crate::sim::{Tick, Vec2, angle_of, heading, seconds, vec2};
use std::f32::consts::PI;

pub const FEET: Vec2 = vec2(320.0, 323.0);
pub const DOG: Vec2 = vec2(274.0, 324.0);
const SHOULDER: Vec2 = vec2(FEET.x, FEET.y - 35.0);
/// From the butt, for a hunter who faces right and aims level.
const MUZZLE: Vec2 = vec2(42.0, -3.0);
const GUN_CENTRE: Vec2 = vec2(19.0, 1.0);
const RECOIL_SECONDS: f32 = 0.26;
const FLASH_SECONDS: f32 = 0.08;

/// Which way the hunter points.
#[derive(Clone, Copy)]
pub struct Stance {
    /// The barrel's direction.
    pub along: Vec2,
    /// 1 to the right, -1 to the left.
    facing: f32,
    /// Radians below level, on whichever side he faces.
    dip: f32,
}

impl Stance {
    pub fn towards(aim: Vec2) -> Self {
        let reach = aim - SHOULDER;
        Self::new(reach.x.signum(), angle_of(vec2(reach.x.abs(), reach.y)).min(0.6))
    }

    fn new(facing: f32, dip: f32) -> Self {
        Self { along: heading(dip) * vec2(facing, 1.0), facing, dip }
    }

    pub fn muzzle(self) -> Vec2 {
        self.butt() + self.turn(MUZZLE)
    }

    /// The gun turns about this point, which comes forward across his chest as the barrel rises.
    fn butt(self) -> Vec2 {
        SHOULDER + vec2(self.facing * -4.5, -2.5) * self.dip.min(0.0)
    }

    fn turn(self, offset: Vec2) -> Vec2 {
        heading(self.dip).rotate(offset) * vec2(self.facing, 1.0)
    }

    /// Places a sprite that was drawn facing right.
    fn place(self, list: &mut DrawList, name: &str, frame: u32, at: Vec2, light: Colour) {
        list.frame(name, frame, at).flip_x(self.facing < 0.0).angle(self.dip * self.facing).tint(light);
    }
}

/// 1 at `moment`, falling to 0 over `duration` seconds.
pub fn afterglow(moment: Option<Tick>, duration: f32, frame: &Frame) -> f32 {
    moment.map_or(0.0, |moment| (1.0 - (frame.time - seconds(moment)) / duration).clamp(0.0, 1.0))
}

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame, light: Colour) {
    let aim = Stance::towards(frame.pointer);
    dog(game, list, frame, light);

    let recoil = afterglow(game.gun.last_shot, RECOIL_SECONDS, frame);
    let kick = recoil * recoil;
    let breath = (frame.time * 1.4) as u32 % 2;
    let jolt = vec2(-aim.facing * kick * 2.5, breath as f32 * 0.5);
    list.disc(FEET, 1.0, INK.faded(0.35)).size(vec2(38.0, 7.0));
    let body = Stance::new(aim.facing, -kick * 0.09);
    body.place(list, "hunter", breath, FEET + body.turn(vec2(0.0, -20.0)), light);

    let head = Stance::new(aim.facing, aim.dip * 0.4 - kick * 0.2);
    let squints = recoil > 0.2 || frame.time % 3.7 < 0.12;
    // He leans away from a raised gun, which would otherwise hide his face.
    let lean = vec2(aim.facing * aim.dip.min(0.0) * 3.0, 0.0);
    let neck = SHOULDER + jolt + lean - Vec2::Y * 5.0;
    head.place(list, "hunter-head", squints.into(), neck + head.turn(vec2(1.0, -7.0)), light);

    let gun = Stance::new(aim.facing, aim.dip - kick * 0.24);
    let butt = aim.butt() + jolt - gun.along * kick * 4.0;
    gun.place(list, "gun", 0, butt + gun.turn(GUN_CENTRE), light);

    let flash = afterglow(game.gun.last_shot, FLASH_SECONDS, frame);
    if flash > 0.0 {
        let muzzle = butt + gun.turn(MUZZLE);
        list.glow(muzzle, 56.0, ORANGE.faded(flash * 0.7));
        list.line(muzzle, frame.pointer, 1.0, YELLOW.faded(flash * 0.5)).additive();
        gun.place(list, "muzzle-flash", (flash < 0.5).into(), muzzle + gun.along * 8.0, Colour::PLAIN);
    }
}

fn dog(game: &Ducks, list: &mut DrawList, frame: &Frame, light: Colour) {
    let (passed, failed) = match game.flock.judged {
        Some(_) => (flock::quota_met(game), !flock::quota_met(game)),
        None => (false, false),
    };
    let joy = if passed { (frame.time * 2.6).fract() } else { afterglow(game.gun.last_hit, 0.36, frame) };
    let (sprite, wags) = if failed || afterglow(game.gun.last_miss, 1.0, frame) > 0.0 {
        ("dog-sulking", 1.5)
    } else if joy > 0.0 {
        ("dog-barking", 12.0)
    } else {
        ("dog", 4.0)
    };
    let lift = list.size_of(sprite).y / 2.0 - 1.0 + libm::sinf(joy * PI) * 7.0;
    list.disc(DOG, 1.0, INK.faded(0.35)).size(vec2(26.0, 5.0));
    list.frame(sprite, (frame.time * wags) as u32, DOG - Vec2::Y * lift)
        .flip_x(frame.pointer.x < DOG.x)
        .tint(light);
}
