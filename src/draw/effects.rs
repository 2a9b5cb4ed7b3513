//! Cosmetics: particles, floating scores, shake, flashes and requests for sound.
//!
//! They live outside the world, on a random stream of their own, so they can never change a game.

use super::thinning::{Sort, Thinning};
use super::{Colour, DrawList, Layer, Sprite, Text, palette};
use crate::sim::{CANVAS, Random, Rect, Seat, Vec2, heading, vec2};
use std::collections::VecDeque;
use std::f32::consts::TAU;

const MAX_PARTICLES: usize = 1200;
const MAX_LABELS: usize = 32;
const MAX_SOUNDS: usize = 32;
const LABEL_SECONDS: f32 = 0.9;
/// Keeps whole-screen flashes under three a second.
const FLASH_GAP_SECONDS: f64 = 0.4;

/// A recipe for a handful of particles. Start from one of the constants, with `..Burst::SPARKS`, so
/// that it still compiles when a field is added.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// Its frames are spread over each particle's life.
    pub sprite: Sprite<'static>,
    /// How many particles.
    pub count: u32,
    /// Least and most, in units a second at birth. A particle slows to a halt as it ages.
    pub speed: [f32; 2],
    /// Least and most.
    pub seconds: [f32; 2],
    /// At birth and at death.
    pub scale: [f32; 2],
    /// From birth to death.
    pub colours: &'static [Colour],
    /// The angle of the fan that they leave in.
    pub spread: f32,
    /// Units a second squared, downwards.
    pub gravity: f32,
    /// The most radians a second.
    pub spin: f32,
    /// Whether they add their light to what is behind.
    pub additive: bool,
}

impl Burst {
    /// Short bright streaks that cool to red.
    pub const SPARKS: Self = Self {
        sprite: Sprite::STROKE,
        count: 10,
        speed: [40.0, 170.0],
        seconds: [0.2, 0.5],
        scale: [2.0, 1.0],
        colours: &[palette::WHITE, palette::YELLOW, palette::ORANGE, palette::RED],
        spread: TAU,
        gravity: 0.0,
        spin: 0.0,
        additive: false,
    };
    /// One soft light that dies away.
    pub const GLOW: Self = Self {
        sprite: Sprite::GLOW,
        count: 1,
        speed: [0.0; 2],
        seconds: [0.25; 2],
        scale: [1.0, 0.5],
        colours: &[palette::AMBER],
        additive: true,
        ..Self::SPARKS
    };
    /// One ring that grows to a radius of 48 units times its last scale.
    pub const SHOCKWAVE: Self = Self {
        sprite: Sprite::SHOCKWAVE,
        seconds: [0.35; 2],
        scale: [0.1, 0.8],
        colours: &[palette::STEEL],
        ..Self::GLOW
    };
    /// A few rolling flames.
    pub const FIREBALL: Self = Self {
        sprite: Sprite::BLAST,
        count: 3,
        speed: [10.0, 50.0],
        seconds: [0.25, 0.45],
        scale: [1.0, 1.2],
        colours: &[Colour::PLAIN],
        ..Self::SPARKS
    };
    /// Spinning shards.
    pub const DEBRIS: Self = Self {
        sprite: Sprite::SHARD,
        count: 7,
        speed: [30.0, 140.0],
        seconds: [0.4, 0.8],
        scale: [1.4, 0.7],
        colours: &[palette::STEEL, palette::SLATE],
        spin: 12.0,
        ..Self::SPARKS
    };
    /// Grey puffs that rise.
    pub const SMOKE: Self = Self {
        sprite: Sprite::PUFF,
        count: 4,
        speed: [8.0, 36.0],
        seconds: [0.4, 0.9],
        scale: [0.8, 1.6],
        colours: &[palette::SILVER, palette::STEEL, palette::SLATE],
        gravity: -25.0,
        ..Self::SPARKS
    };
}

/// A request to play one of the game's sound effects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub name: &'static str,
    /// -1 at the left edge, 1 at the right.
    pub pan: f32,
    /// A factor on the playback rate.
    pub pitch: f32,
}

/// A tune: its owner, and its name, which is empty for the owner's main one.
pub type Music = (&'static str, &'static str);

/// Its whole flight is a function of its age, so nothing is updated between frames.
#[derive(Clone, Copy, Debug)]
struct Particle {
    burst: &'static Burst,
    born: f64,
    seconds: f32,
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    tint: Option<Colour>,
}

#[derive(Clone, Copy, Debug)]
struct Label {
    born: f64,
    at: Vec2,
    words: &'static str,
    number: Option<u32>,
    colour: Colour,
}

/// Where a game answers its cues with picture and sound.
///
/// While the game is fast-forwarded, the effects that it asks for often are thinned out to match.
#[derive(Debug)]
pub struct Effects {
    /// Seconds. An `f32` would get too coarse for smooth motion within an hour.
    now: f64,
    random: Random,
    particles: VecDeque<Particle>,
    labels: VecDeque<Label>,
    shake: f32,
    flash: (f64, Colour),
    thinning: Thinning,
    pub(crate) sounds: Vec<Sound>,
    /// The strongest that each seat has been given since the cabinet last took them.
    pub(crate) rumbles: [f32; Seat::MOST as usize],
    pub(crate) seats_here: [bool; Seat::MOST as usize],
    pub(crate) may_shake: bool,
    pub(crate) may_flash: bool,
}

impl Effects {
    pub(crate) fn new() -> Self {
        Self {
            now: 0.0,
            random: Random::default(),
            particles: VecDeque::with_capacity(MAX_PARTICLES),
            labels: VecDeque::with_capacity(MAX_LABELS),
            shake: 0.0,
            flash: (f64::NEG_INFINITY, Colour::CLEAR),
            thinning: Thinning::new(),
            sounds: Vec::with_capacity(MAX_SOUNDS),
            rumbles: Default::default(),
            seats_here: [true; _],
            may_shake: true,
            may_flash: true,
        }
    }

    /// Plays a sound effect, panned towards `at` and slightly varied in pitch.
    pub fn sound(&mut self, name: &'static str, at: Vec2) {
        let pitch = self.random.between(0.95, 1.05);
        self.pitched(name, at, pitch);
    }

    /// Plays a sound effect at exactly `pitch` times its own.
    pub fn pitched(&mut self, name: &'static str, at: Vec2, pitch: f32) {
        let has_room =
            self.sounds.len() < MAX_SOUNDS && self.sounds.iter().all(|waiting| waiting.name != name);
        if has_room && self.thinning.keeps(Sort::Sound(name), self.now) {
            self.sounds.push(Sound { name, pan: (at.x / CANVAS.x * 2.0 - 1.0).clamp(-1.0, 1.0), pitch });
        }
    }

    /// Throws sparks of one colour in every direction.
    pub fn sparks(&mut self, at: Vec2, colour: Colour) {
        self.emit(&Burst::SPARKS, at, 0.0, Some(colour));
    }

    /// Floats `+points` up from `at`.
    pub fn score(&mut self, points: u32, at: Vec2, colour: Colour) {
        self.label("+", Some(points), at, colour);
    }

    /// As [`Self::score`] in the colour `alone`. With a seat, it says whose they are, in words and in colour.
    pub fn score_by(&mut self, by: Option<Seat>, points: u32, at: Vec2, alone: Colour) {
        let Some(seat) = by else { return self.score(points, at, alone) };
        let words = ["P1 +", "P2 +", "P3 +", "P4 +"][seat.index()];
        self.label(words, Some(points), at, Colour::of_seat(seat).mix(palette::WHITE, 0.4));
    }

    /// Shakes the scene by up to `units`, unless the player has turned shake off.
    pub fn shake(&mut self, units: f32) {
        if self.thinning.keeps(Sort::Shake(units), self.now) {
            self.shake = self.shake.max(units);
        }
    }

    /// Whether whoever sits in `seat` is at this screen. A click, a refusal or a fanfare is for them alone, so
    /// those of a bot, or of somebody on another machine, should be left out. In a replay everybody is here.
    pub fn is_here(&self, seat: Seat) -> bool {
        self.seats_here[seat.index()]
    }

    /// Rumbles the pad in `seat` for a moment, with a `strength` from 0 to 1, unless the player has turned that off.
    pub fn rumble(&mut self, seat: Seat, strength: f32) {
        self.rumbles[seat.index()] = self.rumbles[seat.index()].max(strength).min(1.0);
    }

    /// Flashes the whole screen, unless the player has turned flashes off or it flashed just now.
    pub fn flash(&mut self, colour: Colour) {
        if self.now - self.flash.0 >= FLASH_GAP_SECONDS {
            self.flash = (self.now, colour);
        }
    }

    /// Throws the particles of `burst` from `at`.
    pub fn burst(&mut self, burst: &'static Burst, at: Vec2) {
        self.emit(burst, at, 0.0, None);
    }

    /// A burst fanned out round `angle`, in `tint` instead of its own colours if one is given.
    pub fn emit(&mut self, burst: &'static Burst, from: Vec2, angle: f32, tint: Option<Colour>) {
        if !self.thinning.keeps(Sort::Burst(std::ptr::from_ref(burst).addr()), self.now) {
            return;
        }
        for _ in 0..burst.count {
            let random = &mut self.random;
            let direction = heading(angle + random.between(-0.5, 0.5) * burst.spread);
            let velocity = direction * random.between(burst.speed[0], burst.speed[1]);
            let seconds = random.between(burst.seconds[0], burst.seconds[1]);
            let spin = random.between(-burst.spin, burst.spin);
            if self.particles.len() == MAX_PARTICLES {
                self.particles.pop_front();
            }
            self.particles.push_back(Particle { burst, born: self.now, seconds, from, velocity, spin, tint });
        }
    }

    /// Floats `words`, and then `number` if there is one, up from `at`.
    pub fn label(&mut self, words: &'static str, number: Option<u32>, at: Vec2, colour: Colour) {
        if !self.thinning.keeps(Sort::label(words, colour, number), self.now) {
            return;
        }
        if self.labels.len() == MAX_LABELS {
            self.labels.pop_front();
        }
        self.labels.push_back(Label { born: self.now, at, words, number, colour });
    }

    /// Whether the same cues have been shown on both. Every particle and varied sound moves the stream on.
    pub(crate) fn are_like(&self, other: &Self) -> bool {
        let tally = |effects: &Self| {
            let mut stream = crate::sim::Checksum::default();
            effects.random.add_to(&mut stream);
            (stream, effects.particles.len(), effects.labels.len(), effects.sounds.clone())
        };
        tally(self) == tally(other)
    }

    /// Says how many seconds of play now pass in one of its own.
    pub(crate) fn set_speed(&mut self, speed: f32) {
        self.thinning.speed = speed;
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.now += f64::from(seconds);
        self.shake = (self.shake - seconds * (4.0 + self.shake * 6.0)).max(0.0);
        let now = self.now;
        while self.particles.pop_front_if(|oldest| now - oldest.born > oldest.seconds.into()).is_some() {}
        while self.labels.pop_front_if(|oldest| now - oldest.born > LABEL_SECONDS.into()).is_some() {}
    }

    /// Draws everything, and shakes what the list already holds.
    pub(crate) fn draw(&self, list: &mut DrawList) {
        let age = |born: f64| (self.now - born) as f32;
        list.layer(Layer::Effects);
        for particle in &self.particles {
            particle.draw(list, age(particle.born));
        }
        list.layer(Layer::Front);
        // Labels drift over one another by design.
        list.overlay(|list| {
            self.labels.iter().for_each(|label| label.draw(list, age(label.born) / LABEL_SECONDS))
        });
        if self.may_shake && self.shake > 0.0 {
            let phase = (self.now % 100.0) as f32;
            list.layers.shake(vec2(libm::sinf(phase * 83.0), libm::cosf(phase * 67.0)) * self.shake);
        }
        let brightness = 1.0 - age(self.flash.0) / 0.3;
        if self.may_flash && brightness > 0.0 {
            list.camera(None);
            list.rect(Rect::CANVAS.grown(16.0), self.flash.1.faded(brightness * 0.55)).additive();
        }
    }
}

impl Particle {
    fn draw(&self, list: &mut DrawList, age: f32) {
        let (burst, life) = (self.burst, age / self.seconds);
        if life >= 1.0 {
            return;
        }
        let at =
            self.from + self.velocity * age * (1.0 - life / 2.0) + Vec2::Y * burst.gravity * age * age / 2.0;
        let step = |count: usize| (life * count as f32) as usize;
        let colour =
            self.tint.or(burst.colours.get(step(burst.colours.len())).copied()).unwrap_or(Colour::PLAIN);
        let opacity = (1.0 - life) * if burst.additive { 1.3 } else { 4.0 };
        let frame = step(list.frame_count(burst.sprite) as usize) as u32;
        let grown = life * (2.0 - life);
        let sprite = list
            .add(burst.sprite.frame(frame), at)
            .scale(burst.scale[0] + (burst.scale[1] - burst.scale[0]) * grown)
            .angle(self.spin * age)
            .tint(colour.faded(opacity));
        if burst.additive {
            sprite.additive();
        }
    }
}

impl Label {
    fn draw(&self, list: &mut DrawList, life: f32) {
        let style = Text::new(self.colour.faded((1.0 - life) * 4.0)).centred().outline();
        let margin = vec2(list.text_width(self.words) / 2.0 + 12.0, 10.0);
        let risen = self.at - vec2(0.0, 4.0 + 14.0 * life * (2.0 - life));
        let at = if list.is_unmoved() { risen.max(margin).min(CANVAS - margin) } else { risen };
        match self.number {
            Some(number) => list.text(format_args!("{}{number}", self.words), at, style),
            None => list.text(self.words, at, style),
        };
    }
}
