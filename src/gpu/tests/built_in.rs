//! What each of the shipped effects promises. Most canvases here are tiny, so that 4K's scale is quick to draw.

use super::*;
use crate::shader::{Chain, Values};
use crate::sim::Seat;
use std::ops::Range;

const WHITE: Colour = Colour::hex(0xffffff);

fn turn_on(renderer: &mut Renderer, name: &str) -> Effect {
    let mut effects = Chain::parse(name).read(&Shaders::default(), &[], &mut Vec::new());
    renderer.set_post(&Shaders::default(), &effects).unwrap();
    renderer.clock = Clock::at(1.0, 60.0);
    effects.remove(0)
}

fn set(renderer: &mut Renderer, values: &[(&str, f64)]) {
    renderer.set_params(&values.iter().map(|&(key, value)| (key.to_owned(), value)).collect());
}

fn canvas(width: f32, height: f32) -> DrawList {
    let (mut studio, ramp) = (Studio::new("").unwrap(), [palette::DUSK, palette::SLATE]);
    studio.add("shot", [solid(3, palette::AMBER).outlined(Colour::hex(0))]);
    studio.add("dither", [Picture::from_fn(64, 32, |x, y| Colour::dithered(&ramp, 0.5, x, y))]);
    DrawList::with_canvas(Arc::new(Atlas::new(studio).unwrap()), vec2(width, height))
}

/// With `scale` pixels to a unit.
fn drawn(renderer: &mut Renderer, list: &DrawList, scale: f32) -> Picture {
    let size = (list.canvas() * scale).round().as_uvec2();
    renderer.capture(list, size.x, size.y).unwrap()
}

fn linear(level: u8) -> f32 {
    libm::powf(f32::from(level) / 255.0, 2.2)
}

/// The mean of those pixels' light, where white is 1.
fn light(picture: &Picture, columns: Range<i32>, rows: Range<i32>) -> f32 {
    let count = columns.len() * rows.len() * 3;
    let places = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
    places.flat_map(|(x, y)| picture.get(x, y).0.into_iter().take(3)).map(linear).sum::<f32>() / count as f32
}

/// The greatest of `figures` over the least.
fn spread(figures: &[f32]) -> f32 {
    figures.iter().copied().fold(0.0, f32::max) / figures.iter().copied().fold(f32::MAX, f32::min)
}

/// The second of two frames in which a light moves.
fn in_motion(renderer: &mut Renderer, list: &mut DrawList) -> Picture {
    // A frame of another size wipes any trail.
    let [.., last] = [(0.0, 0.25), (2.0, 2.0), (12.0, 2.0)].map(|(left, scale)| {
        list.clear();
        list.rect(Rect::new(0.0, 16.0, 32.0, 16.0), palette::GREEN);
        list.rect(Rect::new(4.0, 20.0, 8.0, 8.0), Colour::hex(0x2fb848));
        list.rect(Rect::new(20.0, 20.0, 8.0, 8.0), palette::BLUE);
        list.rect(Rect::new(left, 4.0, 8.0, 8.0), WHITE);
        drawn(renderer, list, scale)
    });
    last
}

#[test]
fn every_slider_changes_the_picture_and_no_end_of_one_blacks_it_out() {
    on_each_back_end(|renderer| {
        let mut list = canvas(32.0, 32.0);
        for built_in in BUILT_IN_EFFECTS {
            for param in turn_on(renderer, built_in.name()).params {
                let [low, high] = [param.low, param.high].map(|end| {
                    set(renderer, &[(&param.key, end)]);
                    in_motion(renderer, &mut list)
                });
                assert!(differing(&low, &high, 2) > 20, "{}", param.key);
                // A NaN would come out black, or on some drivers white.
                for picture in [low, high] {
                    assert!(light(&picture, 24..40, 8..24) > 0.2, "{}", param.key);
                    assert!(light(&picture, 56..60, 4..8) < 0.2, "{}", param.key);
                }
            }
            renderer.set_params(&Values::new());
            let mut filled = canvas(1.0, 1.0);
            filled.rect(Rect::new(0.0, 0.0, 1.0, 1.0), WHITE);
            assert!(brightness(&drawn(renderer, &filled, 1.0)) > 20, "{} at 1 x 1", built_in.file);
        }
    });
}

#[test]
fn trails_fade_alike_at_60_and_240_hz_and_then_go_right_out() {
    on_each_back_end(|renderer| {
        let mut list = canvas(16.0, 16.0);
        for name in ["crt", "vector"] {
            turn_on(renderer, name);
            let [slow, fast] = [60, 240].map(|rate| {
                renderer.clock = Clock::at(1.0, rate as f32);
                list.rect(Rect::new(6.0, 6.0, 4.0, 4.0), WHITE);
                drawn(renderer, &list, 2.0);
                list.clear();
                (0..rate / 20).map(|_| drawn(renderer, &list, 2.0)).last().unwrap()
            });
            assert!(light(&slow, 12..20, 12..20) > 0.02 && differing(&slow, &fast, 1) == 0, "{name}");
            renderer.clock = Clock::at(1.0, 1.0);
            assert_eq!(brightness(&drawn(renderer, &list, 2.0)), 0, "{name}");
        }
    });
}

#[test]
fn the_crts_lines_follow_the_rows_without_bands_and_keep_the_pictures_light() {
    on_each_back_end(|renderer| {
        turn_on(renderer, "crt");
        let mut list = canvas(24.0, 96.0);
        list.rect(Rect::new(0.0, 0.0, 24.0, 96.0), GREY);
        // Those of 640 x 360, 1000 x 700, 720p, 1366 x 768, 900p, 1080p, 1440p and 4K, and one just short of whole.
        for scale in [1.0, 1.5625, 2.0, 2.125, 2.5, 3.0, 4.0, 6.0, 2.96] {
            for kind in [0.0, 1.0, 2.0] {
                set(renderer, &[("crt.vignette", 0.0), ("crt.mask_kind", kind)]);
                let picture = drawn(renderer, &list, scale);
                // Lines this fine run together in the eye, so only what is left by a blur can be seen as a band.
                let rows: Vec<f32> =
                    (16..picture.height() - 16).map(|y| light(&picture, 6..18, y..y + 1)).collect();
                let blur = |rows: &[f32]| rows.windows(6).map(|six| six.iter().sum::<f32>() / 6.0).collect();
                let bands: Vec<f32> = (0..3).fold(rows.clone(), |rows, _| blur(&rows));
                assert!(spread(&bands) < 1.04, "{scale}, {kind}: {bands:?}");
                assert!((0.95..1.1).contains(&(bands[0] / linear(128))), "{scale}, {kind}: {}", bands[0]);
                assert_eq!(spread(&rows) > 1.5, scale > 1.0, "{scale}, {kind}");
            }
        }

        // Under a bar of 5 pixels, each row's third pixel is still its gap. A bright beam leaves less of one.
        set(renderer, &[("crt.vignette", 0.0)]);
        list.rect(Rect::new(0.0, 48.0, 24.0, 48.0), palette::WHITE);
        let picture = renderer.capture(&list, 72, 298).unwrap();
        let gap = |row: i32| {
            let [beam, gap] = [5, 7].map(|y| light(&picture, 24..48, row * 3 + y..row * 3 + y + 1));
            gap / beam
        };
        assert!(gap(20) < 0.5 && gap(70) > 0.8, "{} and {}", gap(20), gap(70));
    });
}

#[test]
fn bloom_spreads_from_a_shot_steadily_and_alike_at_any_size_and_spares_dark_and_bright_scenes() {
    on_each_back_end(|renderer| {
        turn_on(renderer, "bloom");
        let mut list = canvas(96.0, 96.0);
        // The light that a shot spills near it and far from it, in strips that it moves along.
        let mut glow = |renderer: &mut Renderer, scale: f32, shift: f32| {
            list.clear();
            list.sprite("shot", vec2(48.0, 48.0 + shift));
            let picture = drawn(renderer, &list, scale);
            let column = |x: f32| (x * scale).round() as i32;
            [(36.0, 44.0), (16.0, 24.0)]
                .map(|(from, to)| light(&picture, column(from)..column(to), 0..picture.height()))
        };
        let sized = [1.0, 1.5, 2.0, 3.0, 4.0].map(|scale| glow(renderer, scale, 0.0));
        let moving = [0.0, 0.25, 0.5, 0.75, 2.25, 5.0].map(|shift| glow(renderer, 2.0, shift));
        assert!(sized.iter().all(|&[near, far]| near > 0.001 && near > far * 20.0 && far > 0.0), "{sized:?}");
        assert!(spread(&sized.map(|[near, _]| near)) < 1.35, "{sized:?}");
        assert!(spread(&moving.map(|[near, _]| near)) < 1.1, "{moving:?}");

        for (sky, most_change) in [(palette::DUSK, 1), (palette::SKY, 24)] {
            list.rect(Rect::new(0.0, 0.0, 96.0, 96.0), sky);
            list.rect(Rect::new(44.0, 44.0, 8.0, 8.0), palette::SLATE);
            let picture = drawn(renderer, &list, 1.0);
            let plain = Picture::from_fn(96, 96, |x, y| {
                if (44..52).contains(&x) && (44..52).contains(&y) { palette::SLATE } else { sky }
            });
            assert_eq!(differing(&picture, &plain, most_change), 0);
        }
    });
}

#[test]
fn the_vector_monitor_draws_outlines_and_dim_strokes_but_neither_flat_colour_nor_dither() {
    on_each_back_end(|renderer| {
        turn_on(renderer, "vector");
        let mut list = canvas(64.0, 64.0);
        list.sprite("dither", vec2(32.0, 48.0));
        list.rect(Rect::new(4.0, 4.0, 24.0, 24.0), palette::STEEL);
        list.rect(Rect::new(48.0, 4.0, 1.0, 24.0), palette::STEEL);
        for scale in [1, 2, 3] {
            let picture = drawn(renderer, &list, scale as f32);
            let [outline, stroke, inside, dither] = [(4, 1, 12), (48, scale, 12), (14, 4, 12), (28, 8, 44)]
                .map(|(x, width, y)| light(&picture, x * scale..x * scale + width, y * scale..y * scale + 8));
            assert!(outline > 0.25 && stroke > 0.25, "{scale}: {outline} and {stroke}");
            assert!(inside < 0.01 && dither < 0.01, "{scale}: {inside} and {dither}");
        }
    });
}

#[test]
fn the_vector_monitor_lights_a_button_but_not_a_sky_and_dims_weak_edges() {
    on_each_back_end(|renderer| {
        turn_on(renderer, "vector");
        let mut list = canvas(96.0, 160.0);
        list.rect(Rect::new(8.0, 8.0, 80.0, 16.0), palette::AMBER);
        list.rect(Rect::new(20.0, 12.0, 1.0, 8.0), palette::INK);
        list.rect(Rect::new(0.0, 64.0, 96.0, 96.0), palette::SKY);
        list.rect(Rect::new(16.0, 104.0, 16.0, 16.0), palette::INK);
        list.rect(Rect::new(64.0, 104.0, 16.0, 16.0), palette::AZURE);
        let picture = drawn(renderer, &list, 2.0);
        let [plate, letter, sky, strong, weak] = [(60, 16), (20, 16), (48, 140), (15, 112), (63, 112)]
            .map(|(x, y)| light(&picture, x * 2..x * 2 + 2, y * 2..y * 2 + 2));
        assert!(plate > 0.4 && plate > letter * 8.0 && sky < 0.02, "{plate}, {letter} and {sky}");
        assert!(strong > weak * 3.0 && weak > sky * 2.0, "{strong} and {weak}");
    });
}

/// CIE 1976's difference. About 2 can just be seen.
fn distance(one: Colour, other: Colour) -> f32 {
    let lab = |colour: Colour| {
        let [red, green, blue, _] = colour.0.map(linear);
        let [x, y, z] = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]
            .map(|row| libm::cbrtf(row[0] * red + row[1] * green + row[2] * blue));
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(one).into_iter().zip(lab(other)).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

/// The WCAG's ratio of luminances, from 1 to 21.
fn contrast(colours: &[Colour]) -> f32 {
    let luminance = |colour: &Colour| {
        let [red, green, blue, _] = colour.0.map(linear);
        0.213 * red + 0.715 * green + 0.072 * blue + 0.05
    };
    spread(&colours.iter().map(luminance).collect::<Vec<_>>())
}

#[test]
fn each_colour_filter_parts_the_colours_that_its_player_confuses_and_leaves_greys_alone() {
    use palette::*;
    let red_and_green = [[RED, GREEN], [ORANGE, GREEN], [CRIMSON, FOREST], [AMBER, LEAF]];
    let blue_and_green = [[AZURE, GREEN], [AZURE, LEAF], [BLUE, FOREST]];
    // What Tower Line's imps and Invaders' bombs are seen against, and the contrast that they need there.
    let road_and_sky = [(CLAY.mix(BROWN, 0.2).mix(STEEL, 0.12), 2.0), (NIGHT, 6.0)];
    let seats: Vec<Colour> = Seat::first(Seat::MOST).map(Colour::of_seat).collect();
    on_each_back_end(|renderer| {
        let mut list = canvas(4.0, 1.0);
        for (name, confused, behind_red) in [
            ("protanopia", &red_and_green[..], &road_and_sky[..]),
            ("deuteranopia", &red_and_green, &road_and_sky),
            ("tritanopia", &blue_and_green, &[]),
        ] {
            turn_on(renderer, name);
            let mut seen = |colours: &[Colour], strength, simulate| -> Vec<Colour> {
                set(
                    renderer,
                    &[(&format!("{name}.strength"), strength), (&format!("{name}.simulate"), simulate)],
                );
                for (x, &colour) in colours.iter().enumerate() {
                    list.rect(Rect::new(x as f32, 0.0, 1.0, 1.0), colour);
                }
                let picture = drawn(renderer, &list, 4.0);
                (0..colours.len() as i32).map(|x| picture.get(x * 4 + 2, 2)).collect()
            };
            let greys = [0x000000, 0x404040, 0xa0a0a0, 0xffffff].map(Colour::hex);
            assert_eq!([seen(&greys, 2.0, 0.0), seen(&greys, 2.0, 1.0)], [greys; 2]);
            assert_eq!(seen(&seats, 0.0, 0.0), seats);
            for colours in confused.iter().map(|pair| &pair[..]).chain([&seats[..]]) {
                let [unaided, aided] = [0.0, 1.0].map(|strength| {
                    let seen = seen(colours, strength, 1.0);
                    let pairs = (0..seen.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
                    pairs.map(|(one, other)| distance(seen[one], seen[other])).fold(f32::MAX, f32::min)
                });
                println!("{name}: the closest of {colours:?} go from {unaided:.0} to {aided:.0} apart");
                assert!(aided > unaided * 1.5 && aided > 25.0);
            }
            for &(ground, least) in behind_red {
                let [unaided, aided] =
                    [0.0, 1.0].map(|strength| contrast(&seen(&[RED, ground], strength, 1.0)));
                println!("{name}: red's contrast with {ground:?} goes from {unaided:.1} to {aided:.1}");
                assert!(aided > unaided * 1.4 && aided > least);
                assert!(distance(seen(&[ground], 1.0, 0.0)[0], ground) < 2.0);
            }
        }
    });
}
