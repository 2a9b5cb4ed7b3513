//! Star Run: a side-scrolling shooter, a minute to the sector, with a carrier at the end of each.

mod arrivals;
mod art;
mod bot;
mod carrier;
mod combat;
mod components;
mod cues;
mod foes;
mod formations;
mod nukes;
mod sector;
mod ship;
// TESTS
mod tuning;
mod view;

use crate::draw::{DrawList, Effects, Studio, palette};
use crate::game::{Control, Frame, Game, Info, Outcome, Pointer, Setup};
use crate::sim::{Action, CANVAS, Checksum, Input, Random, Rect, Tick, Vec2, World, vec2};
use components::{Armour, Bolt, Carrier, Entities, Inbound, Kind, NukeBox, Shot, Target};
use cues::Cue;
use sector::Sector;
use serde::{Deserialize, Serialize};
use ship::Ship;
use tuning::{Level, Tuning};

const UP: Action = Action::new(0);
const LEFT: Action = Action::new(1);
const DOWN: Action = Action::new(2);
const RIGHT: Action = Action::new(3);
const FIRE: Action = Action::new(4);
const FIRE_STRONG: Action = Action::new(5);
const NUKE: Action = Action::new(6);

/// The canvas below the HUD.
const FIELD: Rect = Rect { min: vec2(0.0, 24.0), max: CANVAS };

#[derive(Clone, Serialize, Deserialize)]
pub struct StarRun {
    tuning: Tuning,
    level: Level,
    random: Random,
    now: Tick,
    world: World<Entities>,
    ship: Ship,
    score: u32,
    kills: u32,
    carriers_beaten: u32,
    /// Whether a strong asteroid has reached the left edge.
    breached: bool,
}

impl StarRun {
    fn sector(&self) -> Sector {
        Sector::at(self.now)
    }

    /// The factor on enemy speeds and rates of fire.
    fn pace(&self) -> f32 {
        self.level.pace.0 * (1.0 + self.level.pace_gain.0 * self.sector().rank() as f32)
    }
}

impl Game for StarRun {
    const INFO: Info = Info {
        tagline: "Outgun the swarm and break the carrier",
        goal: "Fly as far as you can on three hits. Never let a strong asteroid reach the left edge. Kills earn \
            strong bullets and nukes, and each sector ends with a carrier: shoot its turrets as they open.",
        accent: palette::SKY,
        controls: &[
            Control::new(UP, "Up", &["KeyW", "ArrowUp", "StickUp", "PadUp"]).group("Fly"),
            Control::new(LEFT, "Left", &["KeyA", "ArrowLeft", "StickLeft", "PadLeft"]).group("Fly"),
            Control::new(DOWN, "Down", &["KeyS", "ArrowDown", "StickDown", "PadDown"]).group("Fly"),
            Control::new(RIGHT, "Right", &["KeyD", "ArrowRight", "StickRight", "PadRight"]).group("Fly"),
            Control::new(FIRE, "Fire", &["Space", "PadSouth", "PadR2"]),
            Control::new(FIRE_STRONG, "Strong bullet", &["KeyE", "MouseRight", "PadWest", "PadR1"]),
            Control::new(NUKE, "Nuke", &["Shift", "KeyQ", "PadNorth", "PadL1"]),
            Control::new(Action::CLICK, "Capture box", &["MouseLeft"]),
        ],
        legend: &[
            ["ship", "Your ship", "The third hit or collision ends the run."],
            ["asteroid-round", "Asteroid", "One bullet. 30 points."],
            ["raider", "Enemy ship", "One bullet. 50 points and 1 charge."],
            ["strong-asteroid", "Strong asteroid", "Three bullets. Stop it before the left edge!"],
            ["shooter", "Shooter", "Three bullets. 150 points and 2 charge."],
            ["bolt", "Enemy bullet", "Aimed at where you were, so keep moving."],
            ["strong-shot", "Strong bullet", "From a strong kill. Kills outright, and bursts."],
            ["nuke-box", "Nuke box", "Every 5 charge. Click it or fly into it."],
            ["nuke", "Nuke", "Destroys everything on screen. Hold up to 3."],
            ["carrier", "Carrier", "Its turrets open in three stages."],
        ],
        pointer: Pointer::Mouse,
        sprites: include_str!("../../../assets/starrun/sprites.txt"),
        sounds: include_str!("../../../assets/starrun/sounds.json"),
        tuning: include_str!("../../../assets/starrun/tuning.json"),
        ..Info::new("starrun", "Star Run")
    };
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        tuning.check()?;
        Ok(Self {
            level: setup.difficulty.choose(tuning.easy, tuning.medium, tuning.hard),
            tuning,
            random: Random::new(setup.seed),
            now: 0,
            world: World::default(),
            ship: Ship::default(),
            score: 0,
            kills: 0,
            carriers_beaten: 0,
            breached: false,
        })
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.now += 1;
        self.world.advance();
        ship::fly(self, input);
        ship::fire(self, input, cues);
        sector::announce(self, cues);
        arrivals::schedule(self);
        arrivals::admit(self);
        carrier::command(self, cues);
        foes::steer(self);
        foes::fire(self, cues);
        nukes::capture(self, input, cues);
        nukes::set_off(self, input, cues);
        combat::land_shots(self, cues);
        combat::hurt_ship(self, cues);
        foes::watch_left_edge(self, cues);
        foes::leave(self);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        cue.present(effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        bot::play(self, memory)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Outcome {
        if self.breached || self.ship.hull == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        self.ship.add_to(sum);
        sum.whole(self.score).whole(self.breached);
        self.world.add_to::<Target>(sum, Target::add_to);
        self.world.add_to::<Inbound>(sum, |inbound, sum| inbound.target.add_to(sum.whole(inbound.due)));
        self.world.add_to::<Shot>(sum, |shot, sum| _ = sum.whole(shot.strong));
        self.world.add_to::<Bolt>(sum, |_, _| ());
        self.world.add_to::<NukeBox>(sum, |nuke_box, sum| _ = sum.point(nuke_box.berth));
        self.world.add_to::<Carrier>(sum, |carrier, sum| {
            sum.whole(carrier.stage).whole(carrier.open).whole(carrier.since);
        });
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let ship = &self.ship;
        let first_box = nukes::oldest_box(self).unwrap_or(Vec2::NEG_ONE);
        vec![
            ("hull", ship.hull.into()),
            ("nukes", ship.nukes.into()),
            ("enemies", self.world.count::<Target>() as i64),
            ("strong", ship.strong_bullets.into()),
            ("charge", ship.charge.into()),
            ("shots", ship.shots_fired.into()),
            ("kills", self.kills.into()),
            ("sector", self.sector().number().into()),
            ("carriers", self.carriers_beaten.into()),
            ("x", ship.body.at.x as i64),
            ("y", ship.body.at.y as i64),
            ("boxes", self.world.count::<NukeBox>() as i64),
            ("box_x", first_box.x as i64),
            ("box_y", first_box.y as i64),
        ]
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Sector", self.sector().number().to_string()),
            ("Kills", self.kills.to_string()),
            ("Carriers", self.carriers_beaten.to_string()),
        ]
    }

    fn verdict(&self) -> &'static str {
        if self.breached { "A strong asteroid got through" } else { "Your ship was destroyed" }
    }
}
