//! Turns the world into sprites.

mod birds;
mod board;
mod boss;
mod dog;
mod hunter;
mod marks;
mod notices;
mod party;
mod props;
mod weather;

use super::campaign::components::{Glows, Incoming, Spared};
use super::campaign::director::{Act, Director};
use super::campaign::sights::mark_at;
use super::peg::Peg;
use super::places::{Place, Scene};
use super::state::{Classic, Ducks, Plan};
use super::tally::Loss;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Layer};
use coinop::ecs::Id;
use coinop::game::Frame;
use coinop::sim::Vec2;
use dog::Mood;

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let scene = match &game.plan {
        Plan::Classic(classic) => Place::of_level(classic.flock.level.number).scene(),
        Plan::Campaign(director) => director.script().place.scene(),
    };
    list.layer(Layer::Backdrop);
    (scene.backdrop)(list, frame.time);
    list.layer(Layer::Actors);
    match &game.plan {
        Plan::Campaign(director) => draw_stage(game, director, list, frame),
        // A pause would otherwise be a free chance to line up a shot.
        Plan::Classic(_) if frame.paused => {}
        Plan::Classic(_) => {
            birds::falling(&game.world, list, frame);
            birds::flying(&game.world, game.now, list, frame, scene.halo, |_, _| Some(Colour::PLAIN));
        }
    }
    dog::game_bag(game, list, scene.light);
    if game.director().is_none() || !dog::is_swimming(&game.dog, frame.time) {
        dog::draw(game, mood(game, frame), list, frame, scene.light);
    }
    for peg in Peg::all(&game.world) {
        hunter::draw(peg, game.hunter(peg.seat), list, &frame.of(peg.seat), scene.light);
    }
    list.layer(Layer::Front);
    (scene.weather)(list, frame.time);
    party::pegs(&game.world, list);
    if !frame.paused {
        party::claims(&game.world, list, frame);
    }
    match &game.plan {
        Plan::Classic(classic) => notices::of_classic(classic, game, list, frame),
        Plan::Campaign(director) => notices::of_stage(director, &game.tally, list, frame),
    }
    list.layer(Layer::Hud);
    board::draw(game, list, frame);
}

/// In the order that a shot meets things, from the back.
fn draw_stage(game: &Ducks, director: &Director, list: &mut DrawList, frame: &Frame) {
    let (world, sky, level) = (&game.world, &director.sky, director.level());
    let &Scene { halo, light, .. } = director.script().place.scene();
    let shines_through =
        |id: Id, at: Vec2| sky.dark > 0.0 && world.has::<Glows>(id) && mark_at(world, at).is_a_hit();
    let is_in_front = |id: Id, at: Vec2| world.has::<Incoming>(id) || shines_through(id, at);
    props::behind(world, level.pace, list, frame);
    if !frame.paused {
        boss::draw(world, director, list, frame);
    }
    weather::fog(sky, list, frame.time);
    if !frame.paused {
        marks::bubbles(world, list, frame);
        birds::falling(world, list, frame);
        marks::afterimages(world, list, frame);
        marks::ropes(world, list, frame);
        birds::flying(world, game.now, list, frame, halo, |id, at| {
            let light = sky.light_at(world, at, level.lantern);
            // What must be spared is never hidden by the weather.
            let tint = if world.has::<Spared>(id) {
                Colour::PLAIN
            } else {
                INK.mix(Colour::PLAIN, light).faded(sky.clarity())
            };
            (!is_in_front(id, at)).then_some(tint)
        });
    }
    if dog::is_swimming(&game.dog, frame.time) {
        dog::draw(game, mood(game, frame), list, frame, light);
    }
    props::cover(world, level.pace, game.now, list, frame);
    weather::draw(world, director, list, frame);
    if !frame.paused {
        marks::eyes(world, sky, level.lantern, list, frame);
        boss::weak_point(world, director, list, frame);
        marks::alarms(world, list, frame);
        birds::flying(world, game.now, list, frame, halo, |id, at| {
            is_in_front(id, at).then_some(Colour::PLAIN)
        });
        marks::draw(world, director, game.now, list, frame);
    }
}

fn mood(game: &Ducks, frame: &Frame) -> Mood {
    let hunters = || Peg::all(&game.world).map(|peg| game.hunter(peg.seat));
    let last_hit = hunters().filter_map(|(record, _)| record.last_hit).max();
    let last_loss = hunters().filter_map(|(_, bullets)| bullets.struck).max();
    let (verdict, is_threatened) = match &game.plan {
        Plan::Classic(Classic { flock, .. }) => (flock.judged.map(|_| flock.quota_met()), false),
        Plan::Campaign(director) => match director.act {
            Act::Verdict => (Some(director.bag.is_quota_met()), false),
            Act::Wreck | Act::Cleared | Act::Won => (Some(true), false),
            act => (None, matches!(act, Act::Alarm | Act::Boss) || marks::is_any_incoming(&game.world)),
        },
    };
    let has_just_lost = frame.afterglow(last_loss, 1.0) > 0.0;
    match verdict {
        Some(true) => Mood::Triumphant,
        Some(false) => Mood::Mortified,
        None if has_just_lost && game.tally.last_loss == Loss::Miss => Mood::Sulky,
        None if has_just_lost => Mood::Mortified,
        None if is_threatened => Mood::Fierce,
        None => Mood::Keen(frame.afterglow(last_hit, 0.36)),
    }
}
