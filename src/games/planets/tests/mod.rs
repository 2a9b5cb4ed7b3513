//! The rules, driven through input. This file has the boards that the others play on.

mod balance;
mod battle;
mod benchmark;
mod bosses;
mod campaign;
mod content;
mod controls;
mod galaxies;
mod ladder;
mod maps;
mod moves;
mod opponents;
mod routes;
mod screen;
mod seats;
mod shared_screen;
mod sides;
mod specials;

use super::board::{Circle, Placement};
use super::chart::Planet;
use super::components::*;
use super::cues::Refusal;
use super::info::{INVEST, LESS, MORE, ROUTE, SELECT_ALL, SEND, SEND_OR_CANCEL, tenths};
use super::orders::Order;
use super::seating::Seating;
use super::side::Side;
use super::standings::Standings;
use super::tuning::Level;
use super::war::War;
use super::*;
use coinop::ecs::Kind;
use coinop::ecs::hecs::Component;
use coinop::game::Teams;
use coinop::sim::{Body, Real, Tick, ticks};
use coinop::testing::Harness;
use coinop::{Action, Difficulty, TICKS_PER_SECOND, Vec2, vec2};
use moves::Moves;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

type Play = Harness<Planets>;

const PLAYER: Option<Side> = Some(Side::PLAYER);
const RIVAL: Option<Side> = Some(Side(1));

// Classic's kinds, by their places in the list.
const FIGHTER: Kind = Kind(0);
const SCOUT: Kind = Kind(1);
const BOMBER: Kind = Kind(2);
const FIGHTER_PLANET: Kind = Kind(3);

// The planets of `skirmish`.
const HOME: usize = 0;
const COLONY: usize = 1;
const NEUTRAL: usize = 2;
const ENEMY: usize = 3;
const VOID: Vec2 = vec2(320.0, 320.0);

/// Property tests give the same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn planet(x: f32, y: f32, owner: Option<Side>, ships: u32) -> Placement {
    let circle = Circle { at: vec2(x, y), radius: RADII[2] };
    Placement { owner, growth: Some(0), ..Placement::neutral(FIGHTER_PLANET, circle, ships) }
}

/// A game on exactly these planets, with brisk ships and no count, whose rivals give no orders.
fn seated_at(seating: Seating, planets: &[Placement]) -> Play {
    let mut setup = Setup::new(1, Difficulty::Medium);
    (setup.players, setup.rivals) = (seating.players(), u32::from(seating.players() == 1));
    let mut play = Play::set_up(&setup, |tuning| {
        [tuning.fighter_speed, tuning.scout_speed, tuning.bomber_speed] =
            [44.0, 74.0, 27.0].map(|speed| Speed(Real(speed)));
        tuning.count = None;
    });
    play.world.clear::<Globe>();
    play.world.clear::<Rival>();
    board::set_out(&mut play.world, planets).unwrap();
    play.standings = Standings::new(planets, 1000, seating);
    for seat in seating.seats() {
        play.world.insert(coinop::ecs::Id::of_seat(seat), (seating.side_of(seat),));
    }
    play
}

fn arena(planets: impl AsRef<[Placement]>) -> Play {
    seated_at(Seating::default(), planets.as_ref())
}

/// Four planets that don't grow, so that every ship can be counted.
fn skirmish_for(players: u32) -> Play {
    let planets = [
        planet(100.0, 100.0, PLAYER, 40),
        planet(100.0, 200.0, PLAYER, 20),
        planet(220.0, 100.0, None, 10),
        planet(500.0, 200.0, RIVAL, 30),
    ];
    seated_at(Seating::Shared(players), &planets)
}

fn skirmish() -> Play {
    skirmish_for(1)
}

fn galaxy(seed: u64, difficulty: Difficulty, rivals: u32) -> Play {
    let mut setup = Setup::new(seed, difficulty);
    setup.rivals = rivals;
    Play::set_up(&setup, |tuning| tuning.count = None)
}

fn seat(place: usize) -> Seat {
    Seat::first(Seat::MOST).nth(place).unwrap()
}

fn party(seed: u64, players: u32, rivals: u32, teams: Teams) -> Setup {
    let mut setup = Setup::new(seed, Difficulty::Medium);
    (setup.players, setup.rivals, setup.teams) = (players, rivals, teams);
    setup
}

/// Classic on a row of four starts with these garrisons. Nothing grows, and rivals give no orders.
fn row_of_four(players: u32, teams: Teams, ships: [u32; 4]) -> Play {
    let lines = (0..4).map(|side| format!("P {side} 0 {} {} 0\n", side + 1, ships[side]));
    let mut setup = party(1, players, 0, teams);
    setup.map = Some(Planets::read_map(&lines.collect::<String>(), &mut Vec::new()).unwrap());
    let mut play =
        Play::set_up(&setup, |tuning| (tuning.count, tuning.fighter_speed) = (None, Speed(Real(200.0))));
    play.world.query_mut::<&mut Rival>().into_iter().for_each(|rival| rival.next_move = Tick::MAX);
    play
}

fn on_map(text: &str, difficulty: Difficulty) -> Play {
    let mut setup = Setup::new(1, difficulty);
    setup.map = Some(Planets::read_map(text, &mut Vec::new()).unwrap());
    Play::set_up(&setup, |tuning| tuning.count = None)
}

/// One of the campaign's galaxies, as it ships.
fn stage(number: u32, seed: u64, difficulty: Difficulty) -> Play {
    Play::stage(Some(number), &Setup::new(seed, difficulty), |_| ())
}

/// A plain planet of a campaign's script, with the keys of `extra` on top.
fn plot(x: u32, y: u32, side: Option<u32>, ships: u32, extra: Value) -> Value {
    let mut plot = json!({ "at": [x, y], "size": 3, "ships": ships, "kind": "@planet", "side": side });
    plot.as_object_mut().unwrap().extend(extra.as_object().cloned().unwrap_or_default());
    plot
}

/// The first galaxy with the keys of `script` in place of its own. There is no count, and rivals give no orders.
fn scripted(script: Value) -> Play {
    let mut play = Play::stage(Some(1), &Setup::new(1, Difficulty::Medium), |files| {
        files["tuning"]["count"] = Value::Null;
        files["tuning"]["fighter_speed"] = json!(24);
        files["tuning"]["bomber_speed"] = json!(16);
        let own = files["stages"][0]["script"].as_object_mut().unwrap();
        own.extend([
            ("muster".into(), json!([1, 1, 1])),
            ("lessons".into(), json!([])),
            ("introduces".into(), json!([])),
        ]);
        own.extend(script.as_object().cloned().unwrap());
    });
    play.world.query_mut::<&mut Rival>().into_iter().for_each(|rival| rival.next_move = Tick::MAX);
    play
}

/// The same, where nothing grows, so that every ship can be counted.
fn barren(script: Value) -> Play {
    let mut play = scripted(script);
    play.world.query_mut::<&mut Growth>().into_iter().for_each(|growth| growth.rate = 0);
    play
}

fn refusal(play: &Play) -> Option<Refusal> {
    play.cues.iter().rev().find_map(|cue| if let Cue::Refused { why, .. } = cue { Some(*why) } else { None })
}

fn note(play: &Play, pointer: Vec2) -> Option<String> {
    play.chart(|planets| {
        let hand = view::Hand::new(play, planets, Seat::FIRST, pointer, true);
        view::note(&hand, play.standings.teams).map(|words| words.to_string())
    })
}

/// Plays to the end, or for ten minutes, with the input that `player` gives.
fn play_out(mut play: Play, mut player: impl FnMut(&Planets) -> Input) -> Planets {
    while play.outcome() == Outcome::Playing && play.now < ticks(600.0) {
        play.step(player(&play));
        play.cues.clear();
    }
    play.game
}

/// The cheapest trick: select everything, and right-click the weakest enemy, as often as `regular` could.
fn rush(tenths_sent: u8) -> impl FnMut(&Planets) -> Input {
    move |game| {
        if game.now % Skill::Regular.action_gap() != 1 {
            return Input::default();
        }
        let weakest = game.chart(|planets| {
            let enemies = planets.iter().filter(|planet| {
                planet.owner.is_some() && !game.standings.teams.is_with(Side::PLAYER, planet.owner)
            });
            enemies
                .min_by_key(|planet| planet.boss.map_or(planet.ships, |boss| boss.health.left))
                .map(|planet| planet.at)
        });
        Input::default()
            .at(weakest.unwrap_or(VOID))
            .press(SELECT_ALL)
            .press(tenths(tenths_sent))
            .press(SEND_OR_CANCEL)
    }
}

/// The part of a planet's entry in the chart that borrows nothing.
fn detached(planet: &Planet) -> Planet<'static> {
    let &Planet { at, radius, owner, ships, growth, class, armour, supplies, stake, .. } = planet;
    Planet { at, radius, owner, ships, growth, class, armour, supplies, stake, ..Planet::BLANK }
}

/// Reading the state, and rigging it.
impl Planets {
    fn planets(&self) -> Vec<Planet<'static>> {
        self.chart(|planets| planets.iter().map(detached).collect())
    }

    fn planet(&self, place: usize) -> Planet<'static> {
        self.chart(|planets| detached(&planets[place]))
    }

    fn part<T: Component>(&mut self, place: usize) -> &mut T {
        self.world.get_mut::<&mut T>(board::id_of(place)).unwrap()
    }

    fn set_ships(&mut self, place: usize, ships: u32) {
        self.part::<Garrison>(place).ships = ships;
    }

    fn set_class(&mut self, place: usize, class: Kind) {
        *self.part(place) = Shipyard(class);
    }

    fn add_rival(&mut self, side: Side, level: Level) {
        let kind = self.world.kinds().find("rival").unwrap();
        let id = rivals::spawn(&mut self.world, kind, side);
        let pace = Pace { opening: level.opening, order_gap: level.order_gap };
        rivals::brief(&mut self.world, id, pace, level.tactics());
    }

    /// In the campaign, has `side` played by a rival of this rank and temper.
    fn appoint(&mut self, side: Side, rank: u32, temper: Temper) {
        let strength = self.tuning.campaign.unwrap().strength(coinop::sim::Whole(rank), temper);
        let kind = self.world.kinds().find("pell").unwrap();
        let id = rivals::spawn(&mut self.world, kind, side);
        rivals::brief(&mut self.world, id, strength.pace, strength.tactics);
    }

    fn garrison(&self, place: usize) -> (Option<Side>, u32) {
        let planet = self.planet(place);
        (planet.owner, planet.ships)
    }

    fn cursor(&self) -> Cursor {
        Cursor::of(&self.world, Seat::FIRST)
    }

    fn selected(&self) -> Vec<usize> {
        self.cursor().selected.places().collect()
    }

    fn in_flight(&self) -> u32 {
        self.world.query::<&Ship>().iter().map(|ship| ship.count).sum()
    }

    /// Of the ships, in their order.
    fn positions(&self) -> Vec<Vec2> {
        self.world.members::<Ship>().iter().map(|&ship| self.world.get::<Body>(ship).unwrap().at).collect()
    }

    /// The least space between two planets.
    fn tightest_gap(&self) -> f32 {
        let planets = self.planets();
        let gaps = planets.iter().enumerate().flat_map(|(place, planet)| {
            planets[..place].iter().map(|other| other.circle().altitude_of(planet.at) - planet.radius)
        });
        gaps.fold(f32::MAX, f32::min)
    }
}
