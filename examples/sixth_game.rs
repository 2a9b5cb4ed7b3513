//! A sixth game in the cabinet, for one or two: `cargo run --release --example sixth_game`.
//! Menus, rebinding, saves, scores, replays and the command line all come for free.

use coinop::draw::Burst;
use coinop::ecs::{self, Animation, Id, Kind, Registry, motion};
use coinop::sim::{Body, Real, Seat};
use coinop::{palette::*, *};
use serde::{Deserialize, Serialize};

const LEFT: Action = Action::new(0);
const RIGHT: Action = Action::new(1);
const FLOOR: f32 = 330.0;
const GLITTER: Burst = Burst { sprite: Sprite::TWINKLE, count: 12, gravity: 240.0, ..Burst::SPARKS };
const FIGURES: Text = Text::new(WHITE).scale(2.0);
const KINDS: &str = r#"[
    { "name": "basket", "body": [52, 8], "animation": { "sprite": "basket" } },
    { "name": "coin", "body": [14, 14], "falls": "$fall", "animation": { "sprite": "coin", "rate": 8 } }
]"#;

type World = ecs::World<Catch>;

#[derive(Clone, Serialize, Deserialize)]
struct Catch {
    world: World,
    coin: Kind,
    random: Random,
    score: u32,
    lives: u32,
}

/// Our own component, which kinds list beside the toolkit's: how fast it comes down.
#[derive(Clone, Serialize, Deserialize)]
struct Falls(Real<1, 500>);

impl ecs::Components for Catch {
    fn register(registry: &mut Registry) {
        registry.part::<Falls>("falls");
    }
}

fn steer(world: &mut World, inputs: &[Input]) {
    for (seat, body) in world.query_mut::<(&Seat, &mut Body)>() {
        body.velocity.x = seat.input(inputs).axis(LEFT, RIGHT) * 430.0;
        body.advance();
        body.at.x = body.at.x.clamp(26.0, CANVAS.x - 26.0);
    }
}

fn rain(world: &mut World, coin: Kind, random: &mut Random, score: u32) {
    if world.query_mut::<(&Body, &Falls)>().into_iter().all(|(body, _)| body.at.y > 110.0) {
        world.build(coin).at(vec2(random.between(60.0, CANVAS.x - 60.0), -10.0)).spawn();
    }
    for (body, Falls(Real(speed))) in world.query_mut::<(&mut Body, &Falls)>() {
        body.velocity.y = *speed + score as f32 * 0.12;
    }
}

/// Each coin that a basket catches, or that gets past them, is a cue: where, and whether it was caught.
fn land(world: &mut World, score: &mut u32, lives: &mut u32, cues: &mut Vec<(Vec2, bool)>) {
    for coin in world.select::<&Falls>(|_| true) {
        let Some(body) = world.get::<Body>(coin) else { continue };
        let caught = world.first_hit::<Seat>(&body).is_some();
        if caught || body.at.y > FLOOR + 12.0 {
            *score += 10 * u32::from(caught);
            *lives = lives.saturating_sub(u32::from(!caught));
            cues.push((body.at, caught));
            world.despawn(coin);
        }
    }
}

impl Game for Catch {
    const INFO: Info = {
        let mut info = Info::new("catch", "Catch");
        info.tagline = "Don't let the money hit the floor";
        info.goal = "Catch the coins. Each one makes the rest fall faster, and you may drop only three.";
        info.controls = const {
            &[
                Control::new(LEFT, "Left", &["ArrowLeft", "KeyA", "StickLeft"]),
                Control::new(RIGHT, "Right", &["ArrowRight", "KeyD", "StickRight"]),
            ]
        };
        info.legend = &[["basket", "Basket", "Yours to move."], ["coin", "Coin", "10 points."]];
        info.sprites = "@basket mirror outline=0\nyyyyyyyyyyyy\nxwxxwxxwxxwx\n.xxwxxwxxwxx\n..wwwwwwwwww";
        info.sounds = r#"{ "effects": { "ding": [{ "hz": 990, "slide": 1.5 }], "thud": [{ "hz": 90 }] } }"#;
        info.tuning = r#"{ "easy": { "fall": 60 }, "medium": { "fall": 84 }, "hard": { "fall": 120 } }"#;
        info.kinds = KINDS;
        info.seats = 2;
        info
    };
    type Tuning = serde_json::Value;
    type Cue = (Vec2, bool);
    type Bot = ();

    fn new(setup: &Setup, tuning: serde_json::Value) -> Result<Self, String> {
        let mut world: World = setup.world(&Self::INFO, &tuning)?;
        let (basket, coin) = (world.kinds().find("basket")?, world.kinds().find("coin")?);
        world.kinds().require::<Falls>(coin)?;
        for (seat, x) in setup.seats().zip([280.0, 360.0]) {
            world.build(basket).seat(seat).at(vec2(x, FLOOR)).spawn();
        }
        Ok(Self { world, coin, random: Random::new(setup.seed), score: 0, lives: 3 })
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Self::Cue>) {
        self.tick_seats(&[*input], cues);
    }

    fn tick_seats(&mut self, inputs: &[Input], cues: &mut Vec<Self::Cue>) {
        let Self { world, coin, random, score, lives } = self;
        steer(world, inputs);
        rain(world, *coin, random, *score);
        motion::advance(world);
        land(world, score, lives, cues);
    }

    fn present((at, caught): Self::Cue, effects: &mut Effects) {
        effects.sound(if caught { "ding" } else { "thud" }, at);
        effects.burst(if caught { &GLITTER } else { &Burst::SMOKE }, at);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        list.layer(Layer::Backdrop);
        list.rect(Rect::CANVAS, NAVY);
        list.rect(Rect::new(0.0, FLOOR + 6.0, CANVAS.x, CANVAS.y), PINE);
        list.layer(Layer::Actors);
        for (body, animation, seat) in &mut self.world.query::<(&Body, &Animation, Option<&Seat>)>() {
            let at = body.shown(frame.blend) + seat.map_or(Vec2::ZERO, |&seat| frame.correction(seat));
            animation.draw(list, at, frame.time).scale(2.0);
            if let Some(&seat) = seat.filter(|_| self.world.count::<Seat>() > 1) {
                list.emblem(seat, at + Vec2::Y * 13.0);
            }
        }
        list.layer(Layer::Hud);
        list.text(format_args!("Score {}   Lives {}", self.score, self.lives), vec2(10.0, 10.0), FIGURES);
    }

    fn bot(&self, (): &mut ()) -> Input {
        self.bot_for(Seat::FIRST, &mut ())
    }

    /// It goes for the oldest coin, which is the lowest.
    fn bot_for(&self, seat: Seat, (): &mut ()) -> Input {
        let x = |id| self.world.get::<Body>(id).map_or(0.0, |body| body.at.x);
        let oldest = self.world.query::<(&Id, &Falls)>().iter().map(|(&id, _)| id).min();
        match oldest.map_or(0.0, |coin| x(coin) - x(Id::of_seat(seat))) {
            ..-4.0 => Input::default().hold(LEFT),
            4.0.. => Input::default().hold(RIGHT),
            _ => Input::default(),
        }
    }

    fn position_of(&self, seat: Seat) -> Option<Vec2> {
        self.world.get::<Body>(Id::of_seat(seat)).map(|body| body.at)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum.whole(self.lives));
        self.world.add_to::<()>(sum, |(), _| ());
    }
}

fn main() -> std::process::ExitCode {
    coinop::run(&[CATALOGUE, &[Cartridge::of::<Catch>()]].concat())
}
