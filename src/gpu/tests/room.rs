//! The camera, and the limits: each is far away, and none is silent.

use super::*;

fn plain() -> DrawList {
    list_with(Studio::new("").unwrap())
}

fn shade(number: u32) -> Colour {
    Colour::hex(0x400000 + number * 97)
}

/// One frame of a sprite with that many, in each unit from the top left.
fn frames(count: u32) -> DrawList {
    let mut studio = Studio::new("").unwrap();
    studio.add("many", (0..count).map(|frame| solid(1, shade(frame))));
    let mut list = list_with(studio);
    (0..count).for_each(|frame| {
        _ = list.frame("many", frame, vec2((frame % 640) as f32, (frame / 640) as f32) + 0.5)
    });
    list
}

fn groups(count: u32) -> DrawList {
    let mut list = plain();
    for place in 0..count {
        let area = Rect::new(place as f32 * 8.0, 100.0, 4.0, 4.0);
        list.group(area, 1.0, |list| _ = list.rect(Rect::CANVAS, MAGENTA));
    }
    list
}

fn long_bar() -> DrawList {
    let mut list = plain();
    list.rect(Rect::new(-19_900.0, 0.0, 20_000.0, 10.0), MAGENTA);
    list
}

fn magenta(picture: &Picture) -> usize {
    pixels(picture).filter(|pixel| *pixel == MAGENTA.0).count()
}

#[test]
fn twenty_thousand_frames_eighty_groups_and_a_very_long_bar_are_drawn_as_asked() {
    on_each_back_end(|renderer| {
        let picture = renderer.capture(&frames(20_000), 640, 360).unwrap();
        assert!((0..20_000).all(|frame| picture.get(frame as i32 % 640, frame as i32 / 640) == shade(frame)));
        assert_eq!(magenta(&renderer.capture(&groups(80), 640, 360).unwrap()), 80 * 16);
        assert_eq!(magenta(&renderer.capture(&long_bar(), 640, 360).unwrap()), 100 * 10);
    });
}

#[test]
fn version_1_shaders_draw_from_a_large_atlas_without_new_materials_and_name_their_limits() {
    on_each_back_end(|renderer| {
        renderer.set_batching(&version_1_shaders(), STRATEGIES[0]).unwrap();
        let mut many = frames(5000);
        for (list, limit) in
            [(&many, "2,048 different"), (&groups(16), "15 groups"), (&long_bar(), "4,096 units")]
        {
            let error = renderer.capture(list, 64, 36).err().unwrap();
            assert!(error.contains(limit), "{error}");
        }
        many.clear();
        many.frame("many", 4999, CANVAS / 2.0).scale(20.0).material(Material::FROST);
        assert_eq!(renderer.capture(&many, 640, 360).unwrap().get(320, 180), shade(4999));
        assert_eq!(magenta(&renderer.capture(&groups(15), 640, 360).unwrap()), 15 * 16);
    });
}

#[test]
fn too_many_frames_or_uses_of_materials_are_errors() {
    let mut studio = Studio::new("").unwrap();
    studio.add("many", vec![solid(1, GREY); 65_536]);
    assert!(Atlas::new(studio).unwrap_err().contains("limit of 65536"));
    on_each_back_end(|renderer| {
        let mut list = plain();
        for value in 0..=32_768 {
            list.add(Sprite::BLOCK, Vec2::ZERO).material(Material::WATER.values([value as f32; 4]));
        }
        assert!(renderer.capture(&list, 64, 36).err().unwrap().contains("32768 different uses"));
    });
}

#[test]
fn a_sprite_with_the_name_of_a_shape_or_the_font_replaces_neither() {
    on_each_back_end(|renderer| {
        let mut studio = Studio::new("").unwrap();
        for name in ["block", "stroke", "disc", "glow", "font"] {
            studio.add(name, [solid(8, MAGENTA)]);
        }
        let mut lists = [list_with(studio), plain()];
        for list in &mut lists {
            list.panel(Rect::new(10.0, 10.0, 200.0, 100.0), palette::NAVY, GREY);
            list.text("Words", vec2(20.0, 20.0), crate::draw::Text::new(GREY).outline());
            for shape in [Sprite::STROKE, Sprite::DISC, Sprite::GLOW] {
                list.add(shape, CANVAS * 0.7);
            }
        }
        let [own, shipped] = lists.each_ref().map(|list| renderer.capture(list, 640, 360).unwrap());
        assert_eq!(differing(&own, &shipped, 1), 0);
        lists[0].sprite("block", vec2(400.0, 40.0));
        assert_eq!(magenta(&renderer.capture(&lists[0], 640, 360).unwrap()), 64);
    });
}

#[test]
fn a_camera_pans_zooms_and_turns_the_world_and_leaves_the_hud() {
    on_each_back_end(|renderer| {
        let (mut list, bar) = (plain(), Rect::new(5020.0, 2995.0, 40.0, 10.0));
        let camera = Camera::at(vec2(5000.0, 3000.0)).zoom(2.0).angle(std::f32::consts::FRAC_PI_2);
        list.camera(camera);
        list.rect(bar, MAGENTA);
        list.layer(Layer::Hud);
        list.rect(Rect::new(0.0, 0.0, 10.0, 10.0), GREY);
        let picture = renderer.capture(&list, 640, 360).unwrap();
        // To the camera's right is up, once it has turned clockwise.
        let corners = [(310, 60), (329, 139), (5, 5)].map(|(x, y)| picture.get(x, y));
        assert_eq!((corners, magenta(&picture)), ([MAGENTA, MAGENTA, GREY], 20 * 80));
        assert!(camera.to_canvas(bar.centre(), CANVAS).abs_diff_eq(vec2(320.0, 100.0), 0.01));
        assert!(camera.to_world(vec2(320.0, 100.0), CANVAS).abs_diff_eq(bar.centre(), 0.01));
    });
}

#[test]
fn a_canvas_of_another_shape_is_fitted_to_the_picture() {
    on_each_back_end(|renderer| {
        let mut list = DrawList::with_canvas(plain().atlas, vec2(100.0, 200.0));
        list.rect(Rect::new(-50.0, 100.0, 500.0, 500.0), MAGENTA);
        let picture = renderer.capture(&list, 640, 400).unwrap();
        assert_eq!((picture.get(220, 200), magenta(&picture)), (MAGENTA, 200 * 200));
    });
}
