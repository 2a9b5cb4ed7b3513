//! Every strategy gives the default's picture, and says truly what it sends.

use super::*;

const EXPANDED: &Strategy = STRATEGIES[2];

/// Sprites of every sort, at every angle, with each flip.
fn scatter(list: &mut DrawList, random: &mut Random, count: u32, largest: f32) {
    for seed in 0..count {
        let at = vec2(random.between(0.0, 640.0), random.between(0.0, 360.0));
        let sprite = list.sprite(random.pick(&["brute", "bunker"]), at).scale(random.between(0.1, largest));
        let sprite = sprite.angle(random.pick(&[0.0, at.x])).flip_x(seed % 2 == 0).flip_y(seed % 3 == 0);
        match random.below(5) {
            0 => sprite.additive(),
            1 => sprite.tint(palette::SKY.faded(0.6)),
            2 => sprite.flash(0.5),
            _ => sprite,
        };
    }
}

/// In an order that makes each strategy's buffers grow, and then leaves them half used.
fn scenes() -> [(&'static str, DrawList); 4] {
    let (atlas, mut random) = (invaders().atlas, Random::new(2));
    let [mut cut, mut crowd, mut coated, empty] = [(); 4].map(|()| DrawList::new(atlas.clone()));

    cut.rect(Rect::new(-19_900.0, 0.0, 20_000.0, 300.0), GREY);
    cut.sprite("logo", vec2(-2000.0, 200.0)).size(vec2(5000.0, 90.0)).flip_x(true);
    scatter(&mut cut, &mut random, 12, 12.0);
    cut.group(Rect::new(100.0, 50.0, 300.0, 200.0), 0.7, |list| scatter(list, &mut random, 40, 6.0));
    cut.camera(Camera::at(CANVAS / 3.0).zoom(1.3).angle(0.5));
    scatter(&mut cut, &mut random, 20, 3.0);

    // Enough for the vertices to be made on several threads.
    scatter(&mut crowd, &mut random, 23_001, 0.15);
    crowd.layer(Layer::Front);
    scatter(&mut crowd, &mut random, 9, 2.0);

    coated.group(Rect::new(20.0, 20.0, 560.0, 300.0), 1.0, |list| {
        for seed in 0..60 {
            let material = random.pick(&[Material::DAMAGE, Material::OUTLINE.colours([MAGENTA])]);
            let at = vec2(random.between(0.0, 640.0), random.between(0.0, 360.0));
            let sprite = list.sprite("brute", at).scale(3.0).angle(at.x).flip_x(seed % 2 == 0);
            sprite.material(material.amount(at.y / 360.0).seed(seed));
        }
    });
    [("cut", cut), ("crowd", crowd), ("coated", coated), ("empty", empty)]
}

#[test]
fn every_strategy_gives_the_same_picture_also_after_its_buffers_have_grown() {
    let scenes = scenes();
    on_each_back_end(|renderer| {
        let [expected, others @ ..] = STRATEGIES.map(|strategy| {
            renderer.set_batching(&Shaders::default(), strategy).unwrap();
            scenes.each_ref().map(|(_, list)| (renderer.capture(list, 480, 270).unwrap(), renderer.counts()))
        });
        assert!(expected[..3].iter().all(|(picture, _)| brightness(picture) > 1_000_000));
        for (strategy, drawn) in STRATEGIES[1..].iter().zip(others) {
            for (((scene, _), (picture, counts)), (expected, _)) in scenes.iter().zip(drawn).zip(&expected) {
                // A triangle's corners may come in another order, which can round a few pixels the other way.
                let differing = differing(&picture, expected, 2);
                assert!(
                    differing < 50 && counts.draws == 1,
                    "{}, {scene}: {differing} pixels",
                    strategy.name
                );
            }
        }
    });
}

#[test]
fn each_sprite_adds_its_strategys_bytes_to_the_upload_and_no_strategy_allocates_for_it() {
    on_each_back_end(|renderer| {
        let mut list = list_with(Studio::new("").unwrap());
        for strategy in STRATEGIES {
            renderer.set_batching(&Shaders::default(), strategy).unwrap();
            let [_, _, few, many] = [3000, 3000, 1000, 3000].map(|count| {
                list.clear();
                (0..count).for_each(|_| _ = list.add(Sprite::BLOCK, Vec2::ONE));
                let allocated = allocation_counter::measure(|| renderer.upload(&list, [64, 36]));
                renderer.finish_off_screen();
                (renderer.counts().bytes, allocated.bytes_total)
            });
            assert_eq!(many.0 - few.0, 2000 * strategy.bytes_per_sprite, "{}", strategy.name);
            // wgpu's own bookkeeping takes some, and more with `RUST_BACKTRACE` set, but none for each sprite.
            assert!(many.1 < few.1 + 2000, "{}: {} bytes, and then {}", strategy.name, few.1, many.1);
        }
    });
}

#[test]
fn vertices_from_the_cpu_follow_an_edit_to_the_painting_and_refuse_one_to_the_placing() {
    on_each_back_end(|renderer| {
        let mut list = list_with(Studio::new("").unwrap());
        list.rect(Rect::CANVAS, Colour::hex(0xff0000));
        let repainted = edited("sprite.wgsl", "flashed * corner.tint", "flashed * corner.tint.bgra");
        renderer.set_batching(&repainted, EXPANDED).unwrap();
        for shaders in [edited("sprite.wgsl", "sprite.centre +", "sprite.centre.yx +"), version_1_shaders()] {
            let error = renderer.set_batching(&shaders, EXPANDED).unwrap_err();
            assert!(
                error.starts_with("mine.wgsl: the expanded strategy places sprites on the CPU"),
                "{error}"
            );
            assert!(pixels(&renderer.capture(&list, 64, 36).unwrap()).all(|pixel| pixel == [0, 0, 255, 255]));
        }
    });
}

#[test]
fn with_any_strategy_odd_sprites_are_drawn_and_a_lost_device_is_an_error() {
    for strategy in &STRATEGIES[1..] {
        on_each_back_end(|renderer| {
            let mut list = list_with(Studio::new("").unwrap());
            renderer.set_batching(&Shaders::default(), strategy).unwrap();
            list.add(Sprite::DISC, Vec2::NAN).scale(f32::INFINITY).angle(f32::NAN);
            list.add(Sprite::DISC, CANVAS).size(Vec2::NEG_ONE);
            assert!(renderer.capture(&list, 64, 36).is_ok());
            renderer.gpu.device.destroy();
            (0..5000).for_each(|_| _ = list.add(Sprite::BLOCK, Vec2::ONE));
            assert!(renderer.capture(&list, 64, 36).is_err() && renderer.failure().is_some());
        });
    }
}
