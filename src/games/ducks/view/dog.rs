//! The dog, what it carries, and the game bag.

use super::super::components::Plumage;
use super::super::dog::{Dog, Errand};
use super::super::field::{BANK, DOG, GAME_BAG};
use super::super::sprites;
use super::super::state::Ducks;
use coinop::ecs::Kind;
use coinop::palette::*;
use coinop::{Colour, DrawList, Frame, Vec2, vec2};
use std::f32::consts::PI;

/// How large a bird is in its mouth, and afloat.
const CATCH_SCALE: f32 = 0.55;

/// What it thinks of the hunt. It shows when it has no errand.
#[derive(Clone, Copy)]
pub enum Mood {
    /// With what is left of a hop for the last hit, from 1 down to 0.
    Keen(f32),
    Sulky,
    Mortified,
    Fierce,
    Triumphant,
}

pub fn game_bag(game: &Ducks, list: &mut DrawList, light: Colour) {
    list.add(sprites::GAME_BAG.frame(game.dog.fetched.min(3)), GAME_BAG).tint(light);
}

pub fn is_swimming(dog: &Dog, time: f32) -> bool {
    dog.at(time).y < BANK + 6.0 && dog.errand != Errand::Leap
}

pub fn draw(game: &Ducks, mood: Mood, list: &mut DrawList, frame: &Frame, light: Colour) {
    let (dog, time) = (&game.dog, frame.time);
    let foot = dog.at(time);
    let is_swimming = is_swimming(dog, time);
    let (sprite, rate, hop) = match (dog.errand, mood) {
        _ if is_swimming => (sprites::DOG_SWIMMING, 8.0, 0.0),
        (Errand::Track(_), _) if foot.distance(dog.to) < 24.0 => (sprites::DOG_SNIFFING, 10.0, 0.0),
        (Errand::Track(_) | Errand::Fetch(_) | Errand::Carry(_) | Errand::Return, _) => {
            (sprites::DOG_RUNNING, 16.0, 0.0)
        }
        (Errand::Point, _) => (sprites::DOG_POINTING, 10.0, 0.0),
        (Errand::Leap, _) => (sprites::DOG_LEAPING.frame(1), 0.0, libm::sinf(dog.progress(time) * PI) * 22.0),
        (Errand::Shake, Mood::Keen(_)) => (sprites::DOG_SHAKING, 14.0, 0.0),
        (_, Mood::Keen(0.0)) => (sprites::DOG, 4.0, 0.0),
        (_, Mood::Keen(joy)) => (sprites::DOG_BARKING, 12.0, libm::sinf(joy * PI) * 7.0),
        (_, Mood::Sulky) => (sprites::DOG_SULKING, 1.5, 0.0),
        (_, Mood::Mortified) => (sprites::DOG_HIDING, 1.5, 0.0),
        (_, Mood::Fierce) => (sprites::DOG_GROWLING, 8.0, 0.0),
        (_, Mood::Triumphant) => (sprites::DOG_DANCING, 9.0, 0.0),
    };
    let facing = if dog.errand == Errand::Sit { (frame.pointer.x - DOG.x).signum() } else { dog.facing };
    let at = foot - Vec2::Y * (list.size(sprite).y / 2.0 - 1.0 + hop);
    if is_swimming {
        list.add(sprites::RIPPLE, foot - vec2(facing * 8.0, 2.0)).tint(light);
    } else {
        list.disc(foot, 1.0, INK.faded(0.35)).size(vec2(26.0, 5.0));
    }
    let sprite = if rate > 0.0 { sprite.frame((time * rate) as u32) } else { sprite };
    list.add(sprite, at).flip_x(facing < 0.0).tint(light);

    let mut catch = |kind: Kind, at: Vec2, angle: f32| {
        if let Some(plumage) = game.world.kinds().get::<Plumage>(kind) {
            list.add(plumage.hit_sprite.handle(), at)
                .scale(CATCH_SCALE)
                .flip_x(facing < 0.0)
                .angle(angle)
                .tint(light);
        }
    };
    match dog.errand {
        Errand::Fetch(kind) => catch(kind, dog.to - Vec2::Y * (4.0 + libm::sinf(time * 5.0)), 0.0),
        Errand::Carry(kind) => catch(kind, at + vec2(facing * 16.0, 1.0), facing * 0.5),
        _ => {}
    }
}
