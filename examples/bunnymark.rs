//! How many bunnies can it draw? `cargo run --release --example bunnymark`
//!
//! It needs nothing but the `coinop` crate, so this file can be the `main.rs` of a new project. Give it a folder,
//! and it paints them with that folder's `materials/fur.wgsl`, again each time that you save it.

use coinop::draw::rayon::prelude::*;
use coinop::palette::*;
use coinop::{
    Camera, Colour, DrawList, Layer, Material, Moment, Present, Random, Rect, Sketch, Studio, Text, Vec2,
    vec2,
};

const FIELD: Vec2 = vec2(960.0, 540.0);
const FLOOR: f32 = FIELD.y - 60.0;
const GRAVITY: f32 = 700.0;
/// How many come in each frame that the button is held for.
const LITTER: usize = 1000;

/// The left half, with a letter of the palette for each pixel. `#` is white, which takes a tint.
const SHEET: &str = "
@bunny mirror outline=0
.##..
.#u..
.#u..
.#u..
.####
#####
##0##
#u##t
.5###
..555
.####
.5###
.##55
";

/// Stripes that roll up the picture. A file of the same name replaces it.
const FUR: &str = "
fn fur(texel: Texel) -> vec4f {
    let stripe = step(0.5, fract(texel.grid.y / 4.0 + texel.time));
    return texel.colour * vec4f(vec3f(1.0 - 0.4 * stripe), 1.0);
}";

const MATERIALS: [&str; 6] = ["none", "fur", "burning", "frost", "shield", "outline"];

struct Bunny {
    at: Vec2,
    velocity: Vec2,
    colour: Colour,
}

impl Bunny {
    fn new(at: Vec2, random: &mut Random) -> Self {
        let velocity = vec2(random.between(-260.0, 260.0), random.between(-420.0, 120.0));
        Self { at, velocity, colour: random.pick(&[WHITE, BLUSH, SKY, LIME, YELLOW, SAND]) }
    }

    fn hop(&mut self, seconds: f32) {
        // Half before the move and half after, so that a bounce keeps its height at any frame rate.
        self.velocity.y += GRAVITY * seconds / 2.0;
        self.at += self.velocity * seconds;
        self.velocity.y += GRAVITY * seconds / 2.0;
        if (self.at.x < 0.0 && self.velocity.x < 0.0) || (self.at.x > FIELD.x && self.velocity.x > 0.0) {
            self.velocity.x = -self.velocity.x;
        }
        if self.at.y > FLOOR && self.velocity.y > 0.0 {
            self.velocity.y = -self.velocity.y;
        }
    }
}

fn main() -> Result<(), String> {
    let mut studio = Studio::new(SHEET)?;
    studio.add_material("fur", FUR);
    let bunny = studio.sprite("bunny")?;

    let mut sketch =
        Sketch::new("Coinop bunnymark", studio).canvas(FIELD).window(960, 540).present(Present::Immediate);
    let mut material = 0;
    if let Some(folder) = std::env::args_os().nth(1) {
        sketch = sketch.assets(folder);
        material = 1;
    }
    let (mut random, mut camera) = (Random::new(1), Camera::at(FIELD / 2.0));
    let mut bunnies: Vec<Bunny> = (0..LITTER).map(|_| Bunny::new(FIELD / 2.0, &mut random)).collect();
    let mut frame_seconds = 1.0 / 60.0;

    sketch.run(|list, moment| {
        steer(&mut camera, moment);
        if moment.held("MouseLeft") {
            let at = camera.to_world(moment.pointer, FIELD);
            bunnies.extend((0..LITTER).map(|_| Bunny::new(at, &mut random)));
        }
        if moment.pressed("Backspace") {
            bunnies.clear();
        }
        if moment.pressed("Space") {
            material = (material + 1) % MATERIALS.len();
        }
        frame_seconds += (moment.step - frame_seconds) * 0.1;

        list.layer(Layer::Backdrop);
        list.rect(Rect { min: Vec2::ZERO, max: FIELD }, NAVY);
        // The sky stays put, and so does the HUD.
        list.camera(camera);
        list.rect(Rect::new(0.0, FLOOR + 7.0, FIELD.x, FIELD.y), FOREST);

        list.layer(Layer::Actors);
        let stamp = match MATERIALS[material] {
            "none" => list.stamp(bunny),
            name => list.stamp_of(bunny, Material::named(name)),
        };
        // A tint multiplies all that a material paints, and blue flames won't do.
        let (step, is_tinted) = (moment.step, matches!(MATERIALS[material], "none" | "fur"));
        // Moving and adding in one sweep reads each bunny once, on every core.
        list.par_extend(bunnies.par_iter_mut().map(|bunny| {
            bunny.hop(step);
            stamp.at(bunny.at).tint(if is_tinted { bunny.colour } else { Colour::PLAIN })
        }));
        hud(list, bunnies.len(), MATERIALS[material], frame_seconds);
    })
}

fn steer(camera: &mut Camera, moment: &Moment) {
    let pan = vec2(moment.axis("ArrowLeft", "ArrowRight"), moment.axis("ArrowUp", "ArrowDown"));
    camera.centre += coinop::heading(camera.angle).rotate(pan) * 400.0 * moment.step / camera.zoom;
    camera.angle += moment.axis("KeyQ", "KeyE") * moment.step;
    camera.zoom = (camera.zoom * (1.0 + moment.wheel * 0.1)).clamp(0.25, 16.0);
}

fn hud(list: &mut DrawList, count: usize, material: &str, frame_seconds: f32) {
    list.layer(Layer::Hud);
    list.rect(Rect::new(0.0, 0.0, FIELD.x, 34.0), INK);
    list.rect(Rect::new(0.0, FIELD.y - 30.0, FIELD.x, 30.0), INK);
    let words = format_args!("{count} bunnies  ·  {:.0} fps  ·  material: {material}", 1.0 / frame_seconds);
    list.text(words, vec2(10.0, 10.0), Text::new(WHITE).scale(2.0));
    let keys =
        [("Click", "Add"), ("Backspace", "Clear"), ("Space", "Material"), ("←↑↓→", "Pan"), ("Wheel", "Zoom")];
    list.hints(vec2(10.0, FIELD.y - 22.0), keys.into_iter().chain([("Q E", "Turn"), ("F3", "Figures")]));
}
