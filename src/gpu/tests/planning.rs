//! Skipping, trimming, cutting and merging draw fewer pixels, and the same picture.

use super::*;
use crate::draw::Effects;
use crate::game::{Difficulty, Frame};
use crate::run::{Header, Player, Run};
use crate::sim::{TICK_SECONDS, ticks};

type Draw<'a> = &'a dyn Fn(&mut DrawList);

/// Version 1's shader gets every sprite whole, so it shows what the list means.
fn whole_and_planned(
    renderer: &mut Renderer,
    lists: &[DrawList],
    size: [u32; 2],
) -> Vec<[(Picture, f32); 2]> {
    let [whole, planned] = [version_1_shaders(), Shaders::default()].map(|shaders| {
        renderer.set_batching(&shaders, STRATEGIES[0]).unwrap();
        let draw = |list| (renderer.capture(list, size[0], size[1]).unwrap(), renderer.overdraw(list));
        lists.iter().map(draw).collect::<Vec<_>>()
    });
    whole.into_iter().zip(planned).map(Into::into).collect()
}

fn scenery() -> DrawList {
    let mut studio = Studio::new("").unwrap();
    let paint = |x: i32, y: i32| Colour::hex(0x204060 + ((x / 3 % 8) << 20) as u32 + (y / 2 % 9 * 16) as u32);
    let within = |is_inside: fn(i32, i32) -> bool| {
        [Picture::from_fn(160, 90, |x, y| if is_inside(x, y) { paint(x, y) } else { Colour::CLEAR })]
    };
    studio.add("wall", within(|_, _| true));
    studio.add("islet", within(|x, y| (x - 60).abs() + (y - 50).abs() < 20));
    studio.add("ring", within(|x, y| (900..1900).contains(&((x - 80).pow(2) + (y - 45).pow(2)))));
    studio.add("specks", within(|x, y| x % 53 == 7 && y % 31 == 5));
    studio.add_tile("hills", within(|x, y| y > 30 + (x % 40 - 20).abs()));
    list_with(studio)
}

fn scatter(list: &mut DrawList, random: &mut Random) {
    for _ in 0..8 {
        let at = vec2(random.between(-40.0, 680.0), random.between(-40.0, 400.0));
        let sprite = list.sprite(random.pick(&["wall", "islet", "ring", "specks", "hills"]), at);
        let sprite = sprite.scale(random.between(0.2, 4.0)).flip_x(random.below(2) == 0);
        let sprite = sprite.flip_y(random.below(2) == 0).angle(random.pick(&[0.0, 0.0, 0.3, 2.0]));
        match random.below(6) {
            0 => sprite.additive(),
            1 => sprite.tint(palette::SKY.faded(0.6)),
            2 => sprite.flash(0.5),
            _ => sprite,
        };
    }
}

#[test]
fn any_heap_of_large_sprites_looks_the_same_when_planned() {
    on_each_back_end(|renderer| {
        let heap = |seed| {
            let (mut list, mut random) = (scenery(), Random::new(seed));
            scatter(&mut list, &mut random);
            list.camera(Camera::at(CANVAS / 3.0).zoom(1.3).angle(random.pick(&[0.0, 0.5])));
            scatter(&mut list, &mut random);
            list.group(Rect::new(100.0, 50.0, 300.0, 200.0), 0.7, |list| scatter(list, &mut random));
            list
        };
        let lists: Vec<_> = (0..8).map(heap).collect();
        for size in [[640, 360], [960, 600]] {
            for (seed, [whole, planned]) in whole_and_planned(renderer, &lists, size).iter().enumerate() {
                let differing = differing(&whole.0, &planned.0, 12);
                assert!(differing < 60, "{size:?}, seed {seed}: {differing} pixels");
                assert!(planned.1 < whole.1 * 0.8, "{size:?}, seed {seed}: {} of {}", planned.1, whole.1);
            }
        }
    });
}

#[test]
fn every_game_looks_the_same_when_planned_and_covers_its_canvas_about_twice_at_most() {
    let frame_of = |game: &crate::game::Cartridge| {
        let mut run = Run::start(game, Header::new(game, 1, Difficulty::Medium).unwrap()).unwrap();
        let (mut list, mut effects, mut bot) = (crate::testing::list_for(game), Effects::new(), Player::Bot);
        while run.state.tick() < ticks(20.0) {
            let input = bot.input(&mut run.state);
            run.step(input, Some(&mut effects));
            effects.advance(TICK_SECONDS);
        }
        run.state.game().draw(&mut list, &Frame::at(run.state.tick(), run.state.input().pointer()));
        effects.draw(&mut list);
        list
    };
    let lists: Vec<_> = crate::games::CATALOGUE.iter().map(frame_of).collect();
    on_each_back_end(|renderer| {
        let drawn = whole_and_planned(renderer, &lists, [1280, 720]);
        for (game, [whole, planned]) in crate::games::CATALOGUE.iter().zip(drawn) {
            // A still has one texel to a unit, so what is scaled within one moves by up to half a unit.
            let differing = differing(&whole.0, &planned.0, 24);
            assert!(differing < 1280 * 720 / 200, "{}: {differing} pixels", game.info.id);
            assert!((1.0..2.4).contains(&planned.1), "{}: {}", game.info.id, planned.1);
        }
    });
}

#[test]
fn overdraw_counts_what_is_on_the_canvas_and_neither_hidden_nor_clear() {
    on_each_back_end(|renderer| {
        let mut list = scenery();
        let mut overdraw_of = |draw: Draw| {
            list.clear();
            draw(&mut list);
            renderer.capture(&list, 1280, 720).unwrap();
            renderer.overdraw(&list)
        };
        let veil = |list: &mut DrawList, area| _ = list.rect(area, GREY.faded(0.5));
        let wall = |list: &mut DrawList| _ = list.sprite("wall", CANVAS / 2.0).size(CANVAS);
        let cases: [(Draw, _); 7] = [
            (&|_| (), 0.0..0.001),
            (&|list| (0..3).for_each(|_| veil(list, Rect::CANVAS.grown(500.0))), 2.99..3.01),
            (&|list| veil(list, Rect::new(-320.0, 0.0, 640.0, 180.0)), 0.249..0.251),
            (&|list| (0..5).for_each(|_| wall(list)), 0.99..1.01),
            (&|list| _ = list.sprite("specks", CANVAS / 2.0).size(CANVAS), 0.001..0.1),
            (&|list| _ = list.sprite("islet", CANVAS / 2.0), 0.005..0.008),
            (
                &|list| list.still(Rect::CANVAS, |list| (0..9).for_each(|_| veil(list, Rect::CANVAS))),
                0.99..1.01,
            ),
        ];
        for (case, (draw, expected)) in cases.into_iter().enumerate() {
            let overdraw = overdraw_of(draw);
            assert!(expected.contains(&overdraw), "case {case}: {overdraw}");
        }
    });
}

#[test]
fn a_still_is_sent_once_and_again_when_it_changes_however_many_there_are() {
    on_each_back_end(|renderer| {
        let mut list = scenery();
        let mut draw = |stills: u32, colour| {
            list.clear();
            for place in 0..stills {
                let area = Rect::new(place as f32 * 100.0, 0.0, 100.0, 100.0);
                list.still(area, |list| {
                    list.rect(area, GREY);
                    list.rect(area.grown(-10.0), colour);
                });
            }
            let picture = renderer.capture(&list, 640, 360).unwrap();
            for left in (0..stills as i32).map(|place| place * 100) {
                assert_eq!([5, 50].map(|x| picture.get(left + x, 50)), [GREY, colour]);
            }
            renderer.counts().bytes > 100 * 100 * 4
        };
        let frames = [(1, MAGENTA), (1, MAGENTA), (1, palette::RED), (6, MAGENTA), (6, MAGENTA)];
        assert_eq!(frames.map(|(stills, colour)| draw(stills, colour)), [true, false, true, true, false]);
    });
}

#[test]
fn a_bottom_still_that_is_copied_looks_as_it_does_when_drawn() {
    on_each_back_end(|renderer| {
        let mut list = scenery();
        list.still(Rect::new(0.0, 20.0, 640.0, 300.0), |list| {
            list.sprite("wall", CANVAS / 2.0).size(CANVAS / 2.0);
            list.sprite("hills", CANVAS / 2.0).size(CANVAS);
        });
        list.sprite("ring", CANVAS / 2.0);
        for [width, height] in [[640, 360], [1001, 701], [333, 120]] {
            let [copied, drawn] = [true, false].map(|copies| {
                renderer.batcher.copies_backdrop = copies;
                renderer.capture(&list, width, height).unwrap()
            });
            assert!(brightness(&copied) > 0);
            assert_eq!(differing(&copied, &drawn, 3), 0, "{width} x {height}");
        }
    });
}

#[test]
fn sprites_added_one_by_one_all_at_once_or_on_threads_come_out_alike() {
    use rayon::prelude::*;
    on_each_back_end(|renderer| {
        let at = |place: u32| vec2((place * 7 % 641) as f32, (place % 359) as f32);
        let tint = |place: u32| Colour::hex(place.wrapping_mul(0x9e_3779) & 0xff_ffff);
        let pictures = [0, 1, 2].map(|way| {
            let mut list = scenery();
            list.sprite("wall", CANVAS / 2.0);
            let stamp = list.stamp(Sprite::BLOCK).scale(2.0);
            let copy = |place| stamp.at(at(place)).tint(tint(place));
            match way {
                0 => (0..140_000)
                    .for_each(|place| _ = list.add(Sprite::BLOCK, at(place)).scale(2.0).tint(tint(place))),
                1 => list.extend((0..140_000).map(copy)),
                _ => list.par_extend((0..140_000).into_par_iter().map(copy)),
            }
            list.layer(Layer::Front);
            list.rect(Rect::new(0.0, 0.0, 9.0, 9.0), MAGENTA);
            renderer.capture(&list, 640, 360).unwrap()
        });
        assert!(pictures[0].get(4, 4) == MAGENTA && brightness(&pictures[0]) > 5_000_000);
        assert!(pictures[1] == pictures[0] && pictures[2] == pictures[0]);
    });
}
