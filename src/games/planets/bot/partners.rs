//! Keeps a bot from doubling the orders of the others in its team, by what it can see of them.

use super::super::components::{Deeds, Drag, Selected};
use super::super::state::Planets;
use coinop::ecs::Id;
use coinop::sim::{Seat, Tick};

fn partners(game: &Planets, seat: Seat) -> impl Iterator<Item = Seat> {
    let team = game.standings.people_with(game.standings.seating.side_of(seat));
    team.seats().filter(move |&other| other != seat)
}

fn dragged_by(game: &Planets, seat: Seat) -> Option<usize> {
    if let Drag::Fleet(source) = game.world.get(Id::of_seat(seat))? { Some(source) } else { None }
}

/// The planets that partners are dragging from.
pub fn held(game: &Planets, seat: Seat) -> Selected {
    partners(game, seat).filter_map(|other| dragged_by(game, other)).collect()
}

/// Whether a partner has `source` in hand, or has given an order from it or to `target` `since` then.
pub fn have_forestalled(
    game: &Planets,
    seat: Seat,
    source: Option<usize>,
    target: usize,
    since: Tick,
) -> bool {
    partners(game, seat).any(|other| {
        let latest = game.world.get::<Deeds>(Id::of_seat(other)).and_then(|deeds| deeds.latest);
        let has_acted = latest.is_some_and(|deed| {
            deed.when > since
                && (deed.target == Some(target) || source.is_some_and(|place| deed.sources.contains(place)))
        });
        // Of two who have hold of one planet, the later seat lets go.
        let has_hold = source.is_some() && dragged_by(game, other) == source;
        has_acted || (has_hold && (other < seat || dragged_by(game, seat) != source))
    })
}
