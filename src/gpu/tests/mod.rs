//! Pixels read back from real drivers. A missing driver fails these tests: `tests/run` installs both.

mod built_in;
mod chains;
mod limits;
mod materials;
mod planning;
mod room;
mod shadertoy;
mod strategies;

use super::*;
use crate::draw::{Atlas, Camera, Colour, DrawList, Layer, Material, Picture, Sprite, Studio, palette};
use crate::shader::{BUILT_IN_EFFECTS, Effect, SHIPPED_MATERIALS};
use crate::sim::{CANVAS, Random, Rect, Vec2, vec2};
use std::sync::Arc;

const MAGENTA: Colour = Colour::hex(0xff00ff);
const HALF: &str = "fn post(uv: vec2f) -> vec4f { return frame(uv) * 0.5; }";
const GREY: Colour = Colour::hex(0x808080);

fn on_each_back_end(test: impl Fn(&mut Renderer)) {
    let on_linux = [wgpu::Backends::VULKAN, wgpu::Backends::GL];
    for &backends in if cfg!(target_os = "linux") { &on_linux[..] } else { &[wgpu::Backends::PRIMARY] } {
        let instance =
            wgpu::InstanceDescriptor { backends, ..wgpu::InstanceDescriptor::new_without_display_handle() };
        let mut renderer =
            Renderer::headless_on(instance).unwrap_or_else(|cause| panic!("{backends:?}: {cause}"));
        println!("{}", renderer.adapter());
        test(&mut renderer);
    }
}

fn list_with(studio: Studio) -> DrawList {
    DrawList::new(Arc::new(Atlas::new(studio).unwrap()))
}

fn invaders() -> DrawList {
    list_with(crate::games::CATALOGUE[0].studio().unwrap())
}

fn solid(side: i32, colour: Colour) -> Picture {
    Picture::from_fn(side, side, |_, _| colour)
}

fn pixels(picture: &Picture) -> impl Iterator<Item = [u8; 4]> {
    (0..picture.height()).flat_map(move |y| (0..picture.width()).map(move |x| picture.get(x, y).0))
}

/// How many pixels are more than `tolerance` apart in any channel.
fn differing(one: &Picture, other: &Picture, tolerance: u8) -> usize {
    let differs =
        |(one, other): &([u8; 4], [u8; 4])| (0..3).any(|at| one[at].abs_diff(other[at]) > tolerance);
    pixels(one).zip(pixels(other)).filter(differs).count()
}

fn mine(text: &str) -> Source {
    Source { origin: "mine.wgsl".into(), text: text.into() }
}

fn effect(source: Source) -> [Effect; 1] {
    [Effect::parse("mine", source).unwrap()]
}

/// Makes a chain of files with these names and texts.
fn load(renderer: &mut Renderer, files: &[(&str, &str)]) -> Result<(), String> {
    let parse = |&(file, text): &(&str, &str)| {
        Effect::parse(file.split('.').next().unwrap(), Source { origin: file.into(), text: text.into() })
    };
    renderer.set_post(&Shaders::default(), &files.iter().map(parse).collect::<Result<Vec<_>, _>>()?)
}

fn replacing(file: &str, text: &str) -> Shaders {
    Shaders { replaced: [(file.into(), mine(text))].into(), ..Shaders::default() }
}

/// The shipped shaders, with `old` turned to `new` in one of them.
fn edited(file: &str, old: &str, new: &str) -> Shaders {
    let text = Shaders::default().get(file).text;
    assert!(text.contains(old), "{file} has no {old}");
    replacing(file, &text.replacen(old, new, 1))
}

fn version_1_shaders() -> Shaders {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1/assets/shaders");
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap).map(|file| {
        (file.file_name().into_string().unwrap(), mine(&std::fs::read_to_string(file.path()).unwrap()))
    });
    Shaders { replaced: files.collect(), ..Shaders::default() }
}

fn brightness(picture: &Picture) -> u32 {
    pixels(picture)
        .map(|[red, green, blue, _]| (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10)
        .sum()
}

#[test]
fn one_bunker_picture_has_three_looks_that_differ_in_greyscale_and_cracks_that_follow_the_seed() {
    on_each_back_end(|renderer| {
        let mut list = invaders();
        let mut piece = |damage, seed| {
            list.clear();
            list.sprite("bunker", CANVAS / 2.0).damage(damage, seed);
            renderer.capture(&list, 640, 360).unwrap()
        };
        let covered = |picture: &Picture| pixels(picture).filter(|pixel| pixel[..3] != [0; 3]).count();
        for seed in [0, 37, 74, 200] {
            let [whole, cracked, crumbling] = [0.0, 0.5, 1.0].map(|damage| piece(damage, seed));
            assert!(brightness(&cracked) * 10 < brightness(&whole) * 8);
            assert!(brightness(&crumbling) * 10 < brightness(&cracked) * 7);
            assert!(
                covered(&whole) == 18 * 14
                    && covered(&cracked) < covered(&whole)
                    && covered(&crumbling) < covered(&cracked)
            );
            assert!(piece(0.0, seed + 1) == whole && piece(0.5, seed + 1) != cracked);
        }
    });
}

#[test]
fn a_grey_tint_and_a_grey_texel_read_back_as_they_are() {
    on_each_back_end(|renderer| {
        let mut studio = Studio::new("").unwrap();
        studio.add("grey", [solid(8, GREY)]);
        let mut list = list_with(studio);
        list.sprite("grey", vec2(20.0, 20.0));
        list.rect(Rect::new(40.0, 16.0, 8.0, 8.0), GREY);
        let picture = renderer.capture(&list, 640, 360).unwrap();
        assert!(
            [20, 44]
                .iter()
                .flat_map(|&x| picture.get(x, 20).0.into_iter().take(3))
                .all(|level| level.abs_diff(128) <= 2)
        );
    });
}

#[test]
fn a_sprite_surrounded_by_magenta_shows_none_at_any_offset_scale_or_angle() {
    on_each_back_end(|renderer| {
        let mut studio = Studio::new("").unwrap();
        let green = solid(8, Colour::hex(0x00ff00));
        for neighbour in 0..700 {
            studio.add(&format!("magenta-{neighbour}"), [solid(8, MAGENTA)]);
            if neighbour == 350 {
                studio.add("tile", [green.clone()]);
                studio.add("between", [solid(8, MAGENTA)]);
                studio.insert(crate::draw::Art {
                    name: "smooth".into(),
                    frames: vec![green.clone()],
                    tile: false,
                });
            }
        }
        let (mut list, mut random) = (list_with(studio), Random::new(1));
        for _ in 0..600 {
            let (at, size) =
                (vec2(random.between(0.0, 640.0), random.between(0.0, 360.0)), random.between(0.02, 1.7));
            list.sprite(random.pick(&["tile", "smooth"]), at)
                .scale(size * size)
                .angle(random.between(0.0, 7.0));
        }
        for (width, height) in [(173, 97), (1001, 563)] {
            let picture = renderer.capture(&list, width, height).unwrap();
            assert!(
                brightness(&picture) > 0 && pixels(&picture).all(|[red, _, blue, _]| red == 0 && blue == 0)
            );
        }
    });
}

#[test]
fn layers_groups_and_glows_come_out_right_in_one_pass_and_one_draw() {
    on_each_back_end(|renderer| {
        let mut list = invaders();
        list.layer(Layer::Hud);
        list.rect(Rect::new(0.0, 0.0, 10.0, 10.0), palette::RED);
        list.layer(Layer::Backdrop);
        list.rect(Rect::CANVAS, Colour::hex(0x404040));
        list.rect(Rect::new(20.0, 0.0, 10.0, 10.0), Colour::hex(0x400000)).additive();
        list.group(Rect::new(100.0, 100.0, 50.0, 50.0), 0.5, |list| {
            _ = list.rect(Rect::CANVAS, palette::LEAF)
        });
        let picture = renderer.capture(&list, 640, 400).unwrap();
        let seen = [(5, 5), (25, 5), (101, 149), (99, 120), (151, 120), (5, -5)]
            .map(|(x, y)| picture.get(x, y + 20));
        let [dark, bar] = [0x404040, 0].map(Colour::hex);
        assert_eq!(seen, [palette::RED, Colour::hex(0x804040), palette::LEAF, dark, dark, bar]);
        assert_eq!((renderer.counts().passes, renderer.counts().draws), (1, 1));
    });
}

#[test]
fn an_edit_to_the_shader_shows_with_and_without_materials() {
    on_each_back_end(|renderer| {
        let shaders = edited("sprite.wgsl", "flashed * corner.tint", "flashed * corner.tint.bgra");
        renderer.set_batching(&shaders, STRATEGIES[0]).unwrap();
        let mut list = invaders();
        for _ in 0..2 {
            list.rect(Rect::CANVAS, Colour::hex(0xff0000));
            assert!(pixels(&renderer.capture(&list, 64, 36).unwrap()).all(|pixel| pixel == [0, 0, 255, 255]));
            list.sprite("brute", CANVAS / 2.0).damage(1.0, 0);
        }
    });
}

#[test]
fn a_field_added_to_a_uniform_is_refused_and_the_picture_stays() {
    on_each_back_end(|renderer| {
        let (mut list, shipped) = (invaders(), Shaders::default());
        list.sprite("logo", CANVAS / 2.0);
        renderer.set_post(&shipped, &effect(mine(HALF))).unwrap();
        let before = renderer.capture(&list, 160, 90).unwrap();
        let grown = |file, start: &str| edited(file, start, &format!("{start} extra: array<vec4f, 40>,"));
        let errors = [
            renderer.set_batching(&grown("sprite.wgsl", "struct View {"), STRATEGIES[0]),
            renderer.set_post(&grown("post.wgsl", "struct Screen {"), &effect(mine(HALF))),
        ];
        for error in errors.map(Result::unwrap_err) {
            assert!(error.starts_with("mine.wgsl: a uniform has grown"), "{error}");
        }
        assert!(renderer.capture(&list, 160, 90).unwrap() == before && renderer.failure().is_none());
    });
}

#[test]
fn a_post_effect_adds_one_pass_and_a_broken_shader_names_its_line_and_changes_nothing() {
    on_each_back_end(|renderer| {
        let (mut list, shipped) = (invaders(), Shaders::default());
        list.sprite("logo", CANVAS / 2.0);
        let plain = renderer.capture(&list, 640, 360).unwrap();
        for built_in in BUILT_IN_EFFECTS {
            renderer.set_post(&shipped, &effect(shipped.get(built_in.file))).unwrap();
            assert!(renderer.capture(&list, 640, 360).unwrap() != plain && renderer.counts().passes >= 2);
        }
        renderer
            .set_post(&shipped, &effect(mine("fn post(uv: vec2f) -> vec4f { return frame(uv); }")))
            .unwrap();
        for (text, place) in [
            ("", "mine.wgsl: line 1: "),
            ("fn post(uv: vec2f) -> vec4f {\n  return oops;\n}", "mine.wgsl: line 2: "),
            ("\n\nfn post(uv: vec2f) -> vec4f { return uv; }", "mine.wgsl: line 3: "),
            ("fn other() {}", "mine.wgsl"),
        ] {
            let error = renderer.set_post(&shipped, &effect(mine(text))).unwrap_err();
            assert!(error.starts_with(place), "{error}");
            let broken = replacing("sprite.wgsl", text);
            assert!(renderer.set_batching(&broken, STRATEGIES[0]).unwrap_err().starts_with("mine.wgsl"));
            assert!(renderer.capture(&list, 640, 360).unwrap() == plain);
        }
    });
}

#[test]
fn odd_sizes_and_odd_sprites_are_drawn_or_refused_and_a_lost_device_is_an_error() {
    on_each_back_end(|renderer| {
        let mut list = invaders();
        list.sprite("brute", Vec2::NAN).scale(f32::INFINITY).angle(f32::NAN);
        list.sprite("no such sprite", CANVAS).size(Vec2::NEG_ONE);
        assert!(
            [(1, 1), (1, 700), (5120, 3)]
                .iter()
                .all(|&(width, height)| renderer.capture(&list, width, height).is_ok())
        );
        assert!(
            [(0, 0), (u32::MAX, 1)]
                .iter()
                .all(|&(width, height)| renderer.capture(&list, width, height).is_err())
        );
        renderer.gpu.device.destroy();
        assert!(renderer.capture(&list, 64, 36).is_err() && renderer.failure().is_some());
    });
}
