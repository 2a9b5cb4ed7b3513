//! What the end screen says.

use super::campaign::script::Goal;
use super::components::{Boss, Deeds};
use super::seating::Crew;
use super::side::Side;
use super::state::Planets;
use coinop::Outcome;
use coinop::draw::Count;
use coinop::ecs::Id;
use coinop::sim::Seat;

pub fn summary(game: &Planets) -> Vec<(&'static str, String)> {
    let standings = &game.standings;
    let is_foe = |&rival: &Side| standings.seating.sides().any(|side| !standings.teams.is_with(side, rival));
    vec![
        ("Rivals", game.rivals().filter(is_foe).count().to_string()),
        ("Planets taken", standings.total(|record| record.captures).to_string()),
        ("Ships sent", standings.total(|record| record.sent).to_string()),
    ]
}

pub fn tally(game: &Planets, seat: Seat) -> String {
    let Deeds { sent, captures, .. } = game.world.get(Id::of_seat(seat)).unwrap_or_default();
    let plural = if captures == 1 { "" } else { "s" };
    format!("{} planet{plural} taken · {} sent", Count(captures), Count(sent))
}

/// The people who have beaten other people.
pub fn winners(game: &Planets) -> Option<Crew> {
    game.standings.victors().filter(|_| game.standings.is_contest())
}

pub fn verdict(game: &Planets) -> &'static str {
    let (standings, director) = (&game.standings, game.director.as_ref());
    let goal = director.filter(|_| standings.settled.is_some()).map(|director| director.script().goal);
    match (standings.outcome(), goal) {
        (Outcome::Playing, _) => "The war goes on without you",
        (Outcome::Won, Some(_)) if game.world.count::<Boss>() > 0 => "The machine is broken",
        (Outcome::Won, Some(Goal::HoldOut(_))) => "You held out",
        (Outcome::Won, Some(Goal::Beacons(_))) => "The light is yours",
        (Outcome::Won, _) => winners(game).and_then(triumph).unwrap_or("The galaxy is yours"),
        (Outcome::Lost, _) if director.is_some_and(|director| director.has_lost_capital) => {
            "The capital has fallen"
        }
        (Outcome::Lost, Some(_)) => "The enemy held the beacon first",
        (Outcome::Lost, None) if standings.seating.is_split() => "Every player is out",
        (Outcome::Lost, None) => "Your last planet has fallen",
    }
}

/// For each team that can have other people against it.
fn triumph(Crew(winners): Crew) -> Option<&'static str> {
    Some(match winners {
        0b0001 => "The galaxy is Player 1's",
        0b0010 => "The galaxy is Player 2's",
        0b0100 => "The galaxy is Player 3's",
        0b1000 => "The galaxy is Player 4's",
        0b0011 => "Players 1 and 2 have the galaxy",
        0b1100 => "Players 3 and 4 have the galaxy",
        0b0101 => "Players 1 and 3 have the galaxy",
        0b1010 => "Players 2 and 4 have the galaxy",
        _ => return None,
    })
}
