//! A sixth game in the cabinet: `cargo run --release --example sixth_game`.
//! Menus, rebinding, saves, scores, replays and the command line all come for free.

use coinop::*;
use serde::{Deserialize, Serialize};

const LEFT: Action = Action::new(0);
const RIGHT: Action = Action::new(1);
const FLOOR: f32 = 330.0;

#[derive(Clone, Serialize, Deserialize)]
struct Catch {
    random: Random,
    /// Where the basket was a tick ago, and where it is.
    basket: [f32; 2],
    coins: Vec<Vec2>,
    /// Units a tick.
    fall: f32,
    score: u32,
    lives: u32,
}

enum Cue {
    Caught(Vec2),
    Dropped(Vec2),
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
        info
    };
    type Tuning = ();
    type Cue = Cue;
    type Bot = ();

    fn new(setup: &Setup, (): ()) -> Result<Self, String> {
        let (random, fall) = (Random::new(setup.seed), setup.difficulty.choose(0.25, 0.35, 0.5));
        Ok(Self { random, basket: [CANVAS.x / 2.0; 2], coins: Vec::new(), fall, score: 0, lives: 3 })
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        let x = (self.basket[1] + input.axis(LEFT, RIGHT) * 1.8).clamp(24.0, CANVAS.x - 24.0);
        self.basket = [self.basket[1], x];
        if self.coins.last().is_none_or(|newest| newest.y > 110.0) {
            self.coins.push(vec2(self.random.between(60.0, CANVAS.x - 60.0), -10.0));
        }
        self.coins.iter_mut().for_each(|coin| coin.y += self.fall);
        for coin in self.coins.extract_if(.., |coin| coin.y >= FLOOR) {
            if (coin.x - x).abs() < 32.0 {
                (self.score, self.fall) = (self.score + 10, self.fall + 0.005);
                cues.push(Cue::Caught(coin));
            } else {
                self.lives -= 1;
                cues.push(Cue::Dropped(coin));
            }
        }
    }

    fn present(cue: Cue, effects: &mut Effects) {
        match cue {
            Cue::Caught(at) => {
                effects.sound("ding", at);
                effects.sparks(at, palette::YELLOW);
            }
            Cue::Dropped(at) => {
                effects.sound("thud", at);
                effects.shake(4.0);
            }
        }
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        list.layer(Layer::Backdrop);
        list.rect(Rect::CANVAS, palette::NAVY);
        list.rect(Rect::new(0.0, FLOOR + 6.0, CANVAS.x, CANVAS.y), palette::PINE);
        list.layer(Layer::Actors);
        for coin in &self.coins {
            let at = *coin - Vec2::Y * self.fall * (1.0 - frame.blend);
            list.frame("coin", (frame.time * 8.0) as u32, at).scale(2.0);
        }
        let [was, is] = self.basket;
        list.sprite("basket", vec2(was + (is - was) * frame.blend, FLOOR)).scale(2.0);
        list.layer(Layer::Hud);
        let figures = format_args!("Score {}   Lives {}", self.score, self.lives);
        list.text(figures, vec2(10.0, 10.0), Text::new(palette::WHITE).scale(2.0));
    }

    fn bot(&self, (): &mut ()) -> Input {
        match self.coins.first().map_or(0.0, |coin| coin.x - self.basket[1]) {
            ..-4.0 => Input::default().hold(LEFT),
            4.0.. => Input::default().hold(RIGHT),
            _ => Input::default(),
        }
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 { Outcome::Lost } else { Outcome::Playing }
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.random.add_to(sum);
        self.coins.iter().fold(sum.whole(self.lives).real(self.basket[1]), |sum, coin| sum.point(*coin));
    }
}

fn main() -> std::process::ExitCode {
    coinop::run(&[CATALOGUE, &[Cartridge::of::<Catch>()]].concat())
}
