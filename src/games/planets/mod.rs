//! Planet Conquest: send swarms from planet to planet until one side is left.

mod art;
mod bot;
mod command;
mod components;
mod cues;
mod fleets;
mod flight;
mod forecast;
mod galaxy;
mod hud;
mod layout;
mod map;
mod planner;
mod rivals;
mod standings;
mod survey;
// TESTS
mod tuning;
mod view;

use crate::draw::{DrawList, Effects, Studio, palette};
use crate::game::{Control, Frame, Game, Info, Outcome, Pointer, Setup};
use crate::sim::{Action, Checksum, Input, Random, Tick, World};
use command::Drag;
use components::{Entities, Planet, Ship, Side};
use cues::Cue;
use map::Map;
use rivals::Rival;
use serde::{Deserialize, Serialize};
use standings::Standings;
use tuning::Tuning;

const SEND: Action = Action::new(0);
/// Sends when the pointer is on a planet, and cancels anywhere else.
const SEND_OR_CANCEL: Action = Action::new(1);
const SELECT_ALL: Action = Action::new(2);
const MORE: Action = Action::new(3);
const LESS: Action = Action::new(4);

/// The action that sets the percentage to `count` tenths, from 1 to 10.
const fn tenths(count: u8) -> Action {
    Action::new(4 + count)
}

const fn digit(count: u8, name: &'static str, key: &'static [&'static str]) -> Control {
    Control::new(tenths(count), name, key).group("10% to 100%")
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Planets {
    tuning: Tuning,
    random: Random,
    now: Tick,
    /// The board. Planets never move, come or go, so everything refers to them by index.
    planets: Vec<Planet>,
    world: World<Entities>,
    standings: Standings,
    rivals: Vec<Rival>,
    /// How many fleets have been launched, which numbers the next.
    launched: u32,
    percent: u32,
    drag: Option<Drag>,
}

impl Game for Planets {
    const INFO: Info = Info {
        tagline: "Send the swarm and take the galaxy",
        goal: "You are red. Your planets build ships: drag from one to any other planet to attack or \
            reinforce it. Grow on the cheap neutrals, strike where a rival is weak, and be the last side \
            left. A quick win scores most.",
        accent: palette::RED,
        controls: &[
            Control::new(Action::CLICK, "Select, drag", &["MouseLeft", "Enter", "PadSouth"]),
            Control::new(SEND, "Send selection", &["Ctrl+MouseLeft", "Ctrl+Enter", "PadWest"]),
            Control::new(SEND_OR_CANCEL, "Send or cancel", &["MouseRight"]),
            Control::new(Action::CANCEL, "Cancel", &["PadEast"]),
            Control::new(SELECT_ALL, "Select all", &["Space", "KeyA", "PadNorth"]),
            Control::new(MORE, "Send 5% more", &["Shift", "Equal", "WheelUp", "PadR1"]).lone_tap(),
            Control::new(LESS, "Send 5% less", &["Alt", "Minus", "WheelDown", "PadL1"]).lone_tap(),
            digit(1, "10%", &["Digit1"]),
            digit(2, "20%", &["Digit2"]),
            digit(3, "30%", &["Digit3"]),
            digit(4, "40%", &["Digit4"]),
            digit(5, "50%", &["Digit5"]),
            digit(6, "60%", &["Digit6"]),
            digit(7, "70%", &["Digit7"]),
            digit(8, "80%", &["Digit8"]),
            digit(9, "90%", &["Digit9"]),
            digit(10, "100%", &["Digit0"]),
        ],
        legend: &[
            ["own-planet", "Your planet", "Red, with a star. It builds a ship a second."],
            ["neutral-planet", "Neutral planet", "Never grows. Match its number to take it."],
            ["rival-planet", "Rival planet", "Each rival has its own colour and emblem."],
            ["fighter-key", "Fighter", "Power 1. The badge under a planet is its class."],
            ["scout-key", "Scout", "Power 1, and fast."],
            ["bomber-key", "Bomber", "Power 2, but slow enough to be answered."],
            ["alert", "Alert", "This planet will fall unless help comes."],
        ],
        pointer: Pointer::Steered,
        sprites: include_str!("../../../assets/planets/sprites.txt"),
        sounds: include_str!("../../../assets/planets/sounds.json"),
        tuning: include_str!("../../../assets/planets/tuning.json"),
        maps: &[
            ("Random", None),
            ("Twin Spiral", Some(include_str!("../../../assets/planets/maps/twin-spiral.txt"))),
            ("Four Crowns", Some(include_str!("../../../assets/planets/maps/four-crowns.txt"))),
        ],
        map_endings: &["txt"],
        has_rivals: true,
        ..Info::new("planets", "Planet Conquest")
    };
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        let mut random = Random::new(setup.seed);
        let planets = match &setup.map {
            Some(data) => layout::fit(&Map::from_data(data)?),
            None => galaxy::generate(setup.rivals, &tuning, &mut random),
        };
        let level = setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        let standings = Standings::new(&planets, level.prize.0);
        let rivals = standings.sides_in().skip(1).map(|side| Rival::new(side, level)).collect();
        Ok(Self {
            tuning,
            random,
            now: 0,
            planets,
            world: World::default(),
            standings,
            rivals,
            launched: 0,
            percent: command::FIRST_PERCENT,
            drag: None,
        })
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.now += 1;
        command::set_percentage(self, input, cues);
        command::select_and_send(self, input, cues);
        rivals::give_orders(self, cues);
        fleets::build_ships(self);
        flight::fly_and_land(self, cues);
        standings::retire_the_beaten(self, cues);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        cue.present(effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
        hud::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        bot::play(self, memory)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn read_map(text: &str, warnings: &mut Vec<String>) -> Result<serde_json::Value, String> {
        serde_json::to_value(Map::read(text, warnings)?).map_err(|error| error.to_string())
    }

    fn score(&self) -> u32 {
        standings::score(self)
    }

    fn outcome(&self) -> Outcome {
        self.standings.outcome()
    }

    fn can_cancel(&self) -> bool {
        self.drag.is_some() || self.selection().next().is_some()
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        self.standings.add_to(sum);
        sum.whole(self.launched).whole(self.percent);
        self.drag.iter().for_each(|drag| drag.add_to(sum));
        self.planets.iter().for_each(|planet| planet.add_to(sum));
        self.rivals.iter().for_each(|rival| rival.add_to(sum));
        self.world.add_to(sum, Ship::add_to);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let own = |planet: &&Planet| planet.owner == Some(Side::PLAYER);
        let mut stats = vec![
            ("planets", self.planets.len() as i64),
            ("players", self.standings.sides_in().count() as i64),
            ("fleets", self.standings.fleets().into()),
            ("percent", self.percent.into()),
            ("owned", self.planets.iter().filter(own).count() as i64),
            ("selected", self.selection().count() as i64),
            ("dragging", self.drag.is_some().into()),
            ("own_fleets", self.standings.of(Side::PLAYER).fleets.into()),
            ("sent", self.standings.of(Side::PLAYER).sent.into()),
        ];
        // Two places for a script to aim at.
        if let Some(home) = self.planets.get(self.standings.home) {
            let distance = |other: &Planet| other.at.distance(home.at);
            let others = self.planets.iter().filter(|other| other.at != home.at);
            let near = others.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(home);
            let figures = |planet: &Planet| [planet.at.x as i64, planet.at.y as i64, planet.ships.into()];
            stats.extend(["home_x", "home_y", "home_ships"].into_iter().zip(figures(home)));
            stats.extend(["near_x", "near_y", "near_ships"].into_iter().zip(figures(near)));
        }
        stats
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        let player = self.standings.of(Side::PLAYER);
        vec![
            ("Rivals", self.rivals.len().to_string()),
            ("Planets taken", player.captures.to_string()),
            ("Ships sent", player.sent.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        match self.outcome() {
            Outcome::Won => "The galaxy is yours",
            Outcome::Lost => "Your last planet has fallen",
            Outcome::Playing => "The war goes on without you",
        }
    }
}
