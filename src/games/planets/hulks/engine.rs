//! The Tithe Engine: a brass whale with a till on its back. Its core lies behind the baleen.

use super::art::{ENGINE_PIECE, GEAR, WHEEL};
use super::pose::{BURST, Pose, eased};
use super::signs;
use coinop::draw::{Sprite, scatter};
use coinop::palette::*;
use coinop::sim::through;
use coinop::{Colour, DrawList, Layer, Vec2, heading, vec2};

pub const COIN: Sprite = Sprite::named("boss-coin");
const HEAD: Sprite = Sprite::named("boss-engine");
const JAW: Sprite = Sprite::named("boss-jaw");
const TAIL: Sprite = Sprite::named("boss-tail");
const BALEEN: Sprite = Sprite::named("boss-baleen");
const GULLET: Sprite = Sprite::named("boss-gullet");
const CORE: Sprite = Sprite::named("boss-core");
const EYE: Sprite = Sprite::named("boss-eye");
const TAB: Sprite = Sprite::named("boss-tab");

const HEAD_AT: Vec2 = vec2(-5.0, -7.0);
const JAW_AT: Vec2 = vec2(-9.0, 19.0);
const TAIL_AT: Vec2 = vec2(25.0, -2.0);
pub const CORE_AT: Vec2 = vec2(-10.0, 8.0);
const WOUNDS: [Vec2; 4] = [vec2(-18.0, -15.0), vec2(32.0, -16.0), vec2(15.0, -10.0), vec2(3.0, -31.0)];

pub fn draw(list: &mut DrawList, pose: Pose) {
    list.layer(Layer::Ground);
    list.glow(pose.at, 64.0, AMBER.mix(PINK, pose.charge).faded(0.5 * through(pose.dying, 1.0, 0.7)));
    signs::wind_up(list, pose);
    list.layer(Layer::Actors);
    if pose.dying < BURST {
        whale(list, pose);
        small_change(list, pose);
        signs::smoke(list, pose, WOUNDS);
        signs::open_core(list, pose.at + CORE_AT, pose, ICE);
    } else {
        jackpot(list, pose);
    }
    signs::blasts(list, pose, 22);
}

fn whale(list: &mut DrawList, pose: Pose) {
    let Pose { phase, open, charge, dying, time, .. } = pose;
    let at = pose.shaken();
    let turn = time * (9.0 + 5.0 * phase as f32) + charge * charge * 120.0 + dying * 300.0;
    let chew = (0.5 + 0.5 * libm::sinf(time * 2.2)) * (1.0 - open) + libm::sinf(dying * 110.0) * 2.0;
    let mood = match () {
        () if dying > 0.0 || (open > 0.5 && pose.struck > 0.0) => 3,
        () if charge > 0.0 => 2,
        () => u32::from(time.rem_euclid(3.7) < 0.15),
    };
    list.disc(at, 20.0, NIGHT);
    let mut part = |sprite, offset: Vec2| _ = list.add(sprite, at + offset).flash(pose.flash());
    part(WHEEL.frame(turn as u32), Vec2::ZERO);
    part(TAIL.frame(phase), TAIL_AT + Vec2::Y * libm::sinf(time * 1.7) * 1.4);
    part(GULLET, vec2(-9.0, 9.0));
    part(CORE, CORE_AT);
    part(BALEEN, vec2(-11.0, 5.5 - 13.0 * open));
    part(JAW.frame(phase), JAW_AT + Vec2::Y * (6.0 * open - chew));
    part(HEAD.frame(phase), HEAD_AT);
    part(EYE.frame(mood), vec2(1.0, -9.0));
    part(GEAR.frame(7 - (turn * 1.5) as u32 % 8), vec2(15.0, 6.0));
    for tab in 0..3 - phase as i32 / 2 {
        // The flags ring up a warning, one after another.
        let roll = scatter(tab, (time * 1.5) as i32, 65);
        let flag = if charge * 3.0 > tab as f32 { 2 } else { u32::from(roll > 0.7) };
        if flag == 2 || roll > 0.2 {
            part(TAB.frame(flag), vec2(-8.0 + 5.0 * tab as f32, -30.5));
        }
    }
    let (hub, crank) = (at + vec2(15.0, 6.0), heading(turn * -0.17) * 8.0);
    list.line(hub, hub + crank, 3.5, INK);
    list.line(hub, hub + crank, 1.5, YELLOW);
    list.disc(hub + crank, 3.0, INK);
    list.disc(hub + crank, 2.0, TEAL.mix(SKY, 0.5));
}

/// It spouts coins, and drops more down its chute.
fn small_change(list: &mut DrawList, pose: Pose) {
    for coin in 0..6 {
        let age = (pose.time * 0.7 + coin as f32 / 6.0).rem_euclid(1.0);
        let offset = if coin % 3 == 0 {
            vec2(7.0 + 2.0 * age, 31.0 + 6.0 * pose.open + 8.0 * age)
        } else {
            vec2(-22.0 - (3.0 + 2.0 * coin as f32) * age, -21.0 + (age * 36.0 - 44.0) * age)
        };
        let spin = COIN.frame((age * 10.0) as u32);
        list.add(spin, pose.at + offset).tint(Colour::PLAIN.faded(through(age, 1.0, 0.75)));
    }
}

/// Everything that it ever took comes back out.
fn jackpot(list: &mut DrawList, pose: Pose) {
    let age = through(pose.dying, BURST, 1.0);
    let wheel = list.add(WHEEL.frame((age * 70.0) as u32), pose.at + vec2(90.0, 50.0 * age) * age);
    wheel.tint(Colour::PLAIN.faded(through(age, 0.8, 0.4)));
    signs::fling(list, TAIL.frame(2), TAIL_AT, pose, 20);
    signs::fling(list, JAW.frame(2), JAW_AT, pose, 21);
    signs::pieces(list, ENGINE_PIECE, HEAD_AT, 0.0, pose);
    for gear in 0..14 {
        let roll = scatter(gear, 0, 66);
        let flown = heading(gear as f32 * 2.4) * (10.0 + (50.0 + 100.0 * roll) * eased(age));
        let metal = if gear % 2 == 0 { AMBER } else { Colour::PLAIN };
        let at = pose.at + flown + Vec2::Y * 30.0 * age * age;
        list.add(GEAR, at).angle(age * (roll - 0.5) * 30.0).tint(metal.faded(through(age, 1.0, 0.7)));
    }
    list.glow(pose.at, 36.0, YELLOW.faded(through(age, 0.75, 0.4)));
    for coin in 0..130 {
        let roll = |what| scatter(coin, what, 67);
        let start = coin as f32 / 130.0 * 0.5;
        let flight = through(age, start, start + 0.5);
        if flight > 0.0 && flight < 1.0 {
            let speed = vec2((roll(0) - 0.5) * 190.0, flight * 300.0 - 190.0 - 150.0 * roll(1));
            let spin = (flight * 12.0 + roll(2) * 4.0) as u32;
            let (sprite, colour) =
                if coin % 6 == 0 { (Sprite::TWINKLE, YELLOW) } else { (COIN, Colour::PLAIN) };
            list.add(sprite.frame(spin), pose.at + speed * flight)
                .tint(colour.faded(through(flight, 1.0, 0.85)));
        }
    }
}
