//! A hunter, who is a puppet of three sprites that turns with the aim.

use super::super::components::Hunter;
use super::super::peg::Peg;
use super::super::sprites;
use super::super::stance::{MUZZLE, SHOULDER, Stance};
use coinop::ecs::Health;
use coinop::palette::*;
use coinop::{CANVAS, Colour, DrawList, Frame, Sprite, Vec2, vec2};

const GUN_CENTRE: Vec2 = vec2(19.0, 1.0);
const RECOIL_SECONDS: f32 = 0.26;
const FLASH_SECONDS: f32 = 0.08;

impl Stance {
    /// Places a sprite that was drawn facing right.
    fn place(self, list: &mut DrawList, sprite: Sprite, at: Vec2, light: Colour) {
        list.add(sprite, at).flip_x(self.facing < 0.0).angle(self.dip * self.facing).tint(light);
    }
}

/// `frame` is his own. One of several who has no bullets stands in the shade, with his gun down.
pub fn draw(
    peg: Peg,
    (hunter, bullets): (Hunter, Health),
    list: &mut DrawList,
    frame: &Frame,
    light: Colour,
) {
    let (feet, shirt) = (peg.feet(), peg.seat.index() as u32);
    let is_out =
        bullets.is_dead() && !peg.is_alone() && frame.afterglow(hunter.last_shot, RECOIL_SECONDS) == 0.0;
    let (aim, light) = if is_out {
        (Stance::new((CANVAS.x / 2.0 - feet.x).signum(), 0.8), light.mix(SLATE, 0.7))
    } else {
        (Stance::towards(frame.pointer, feet), light)
    };
    let recoil = frame.afterglow(hunter.last_shot, RECOIL_SECONDS);
    let kick = recoil * recoil;
    let breath = (frame.time * 1.4) as u32 % 2;
    let jolt = vec2(-aim.facing * kick * 2.5, breath as f32 * 0.5);
    let (coat, sleeves) = match shirt.checked_sub(1) {
        None => (sprites::HUNTER.frame(breath), sprites::GUN),
        Some(dye) => (sprites::HUNTER_COATS.frame(dye * 2 + breath), sprites::GUN_SLEEVES.frame(dye)),
    };
    list.disc(feet, 1.0, INK.faded(0.35)).size(vec2(38.0, 7.0));
    let body = Stance::new(aim.facing, -kick * 0.09);
    body.place(list, coat, feet + body.turn(vec2(0.0, -20.0)), light);

    let head = Stance::new(aim.facing, aim.dip * 0.4 - kick * 0.2);
    let squints = recoil > 0.2 || frame.time % 3.7 < 0.12;
    // He leans away from a raised gun, which would otherwise hide his face.
    let lean = vec2(aim.facing * aim.dip.min(0.0) * 3.0, 0.0);
    let neck = feet + SHOULDER + jolt + lean - Vec2::Y * 5.0;
    head.place(list, sprites::HUNTER_HEAD.frame(squints.into()), neck + head.turn(vec2(1.0, -7.0)), light);

    let gun = Stance::new(aim.facing, aim.dip - kick * 0.24);
    let butt = aim.butt(feet) + jolt - gun.along * kick * 4.0;
    gun.place(list, sleeves, butt + gun.turn(GUN_CENTRE), light);

    let flash = frame.afterglow(hunter.last_shot, FLASH_SECONDS);
    if flash > 0.0 {
        let muzzle = butt + gun.turn(MUZZLE);
        list.glow(muzzle, 56.0, ORANGE.faded(flash * 0.7));
        list.line(
            muzzle,
            frame.pointer,
            1.0,
            peg.colour(YELLOW).faded(flash * if peg.is_alone() { 0.5 } else { 1.0 }),
        )
        .additive();
        gun.place(
            list,
            sprites::MUZZLE_FLASH.frame((flash < 0.5).into()),
            muzzle + gun.along * 8.0,
            Colour::PLAIN,
        );
    }
}
