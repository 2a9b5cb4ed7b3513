//! The figures that tell two games apart. Stored replays depend on which they are, and on their order.

use super::chart::{self, Planet};
use super::components::{
    Armour, Boss, Commander, Course, Drag, Foundry, Globe, Gun, Rival, Selected, Ship, Supply, World,
};
use super::cursor::Cursor;
use super::orders::Plan;
use super::side::{Side, Teams};
use coinop::Checksum;
use coinop::ecs::Kind;
use coinop::sim::Seat;

pub fn add_world(world: &World, sum: &mut Checksum) {
    let first = Cursor::of(world, Seat::FIRST);
    add_cursor(&first, sum);
    // The first seat's selection goes in planet by planet, and the others' at the end.
    chart::read(world, Teams::NONE, 0, |planets| add_planets(planets, first.selected, sum));
    add_rivals(world, sum);
    add_ships(world, sum);
    add_specials(world, sum);
    for seat in Seat::first(world.count::<Commander>() as u32).skip(1) {
        let cursor = Cursor::of(world, seat);
        add_cursor(&cursor, sum);
        sum.whole(cursor.selected.count());
        for place in cursor.selected.places() {
            sum.whole(place as u64);
        }
    }
}

fn add_cursor(cursor: &Cursor, sum: &mut Checksum) {
    sum.whole(cursor.percent);
    match cursor.drag {
        Some(Drag::Fleet(source)) => sum.whole(source as u64),
        Some(Drag::Box(corner)) => sum.point(corner),
        None => sum,
    };
}

fn add_planets(planets: &[Planet], selected: Selected, sum: &mut Checksum) {
    for (place, planet) in planets.iter().enumerate() {
        let Kind(class) = planet.class.kind;
        let owner = planet.owner.map_or(u8::MAX, |Side(side)| side);
        sum.point(planet.at).real(planet.radius).whole(class).whole(planet.growth.rate);
        sum.whole(owner).whole(planet.ships).whole(planet.growth.progress).whole(selected.contains(place));
        for fleet in planet.inbound {
            sum.whole(fleet.number).whole(fleet.side.0).whole(fleet.ships).whole(fleet.due);
        }
    }
}

fn add_rivals(world: &World, sum: &mut Checksum) {
    for &id in world.members::<Rival>() {
        world.with::<(&Side, &Rival, &Plan), _>(id, |(&Side(side), rival, plan)| {
            plan.add_to(sum.whole(side).whole(rival.next_move));
        });
    }
}

fn add_ships(world: &World, sum: &mut Checksum) {
    world.add_to::<(&Ship, &Side, &Kind, &Course)>(sum, |(ship, &Side(side), &Kind(class), course), sum| {
        sum.whole(ship.fleet).whole(side).whole(class).whole(course.target as u64);
        sum.whole(ship.count).real(course.lane).whole(course.next_look).whole(course.deadline);
        if let Some(mouth) = course.via {
            sum.whole(mouth);
        }
    });
}

/// A galaxy that has none of them adds nothing.
fn add_specials(world: &World, sum: &mut Checksum) {
    for &id in world.members::<Globe>() {
        let armour = world.get::<Armour>(id).map(|armour| armour.dents);
        let gun = world.get::<Gun>(id).map(|gun| gun.ready);
        let foundry = world.get::<Foundry>(id).map(|foundry| foundry.level);
        let supply = world.get::<Supply>(id).map(|supply| [supply.target as u32, supply.due]);
        let boss = world
            .with::<&Boss, _>(id, |boss| [boss.health.phase as u32, boss.health.left, boss.routine.until]);
        for figure in [armour, gun, foundry]
            .into_iter()
            .flatten()
            .chain(supply.into_iter().flatten())
            .chain(boss.into_iter().flatten())
        {
            sum.whole(figure);
        }
    }
}
