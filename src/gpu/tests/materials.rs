//! Materials: what the shipped ones do, how another is added, and what a frame pays for.

use super::*;
use crate::shader::Values;

const FILL: &str =
    "fn fill(texel: Texel) -> vec4f { return vec4f(texel.values.xy, texel.time, 1.0) * texel.colour.a; }";
const SWAP: Material = Material::PALETTE_SWAP.colours([palette::LEAF, MAGENTA]);

/// A leaf-green ball with a grey stripe, and a clear margin.
fn ball() -> Studio {
    let mut studio = Studio::new("").unwrap();
    let paint = |x: i32, y: i32| match (x - 12).pow(2) + (y - 12).pow(2) {
        100.. => Colour::CLEAR,
        _ if x % 6 == 0 => GREY,
        _ => palette::LEAF,
    };
    studio.add("ball", [Picture::from_fn(24, 24, paint)]);
    studio.add("neighbour", [solid(24, Colour::hex(0xff0000))]);
    studio
}

fn painted(renderer: &mut Renderer, list: &mut DrawList, material: Option<Material>, time: f32) -> Picture {
    list.clear();
    list.time(time);
    let ball = list.sprite("ball", CANVAS / 2.0).scale(8.0);
    material.map(|material| ball.material(material));
    renderer.capture(list, 160, 90).unwrap()
}

fn with_file(name: &str, text: &str) -> Shaders {
    Shaders { materials: [(name.into(), mine(text))].into(), ..Shaders::default() }
}

#[test]
fn each_shipped_material_does_nothing_at_0_and_has_a_look_of_its_own_that_grows_with_the_amount() {
    on_each_back_end(|renderer| {
        let mut list = list_with(ball());
        let mut looks = vec![painted(renderer, &mut list, None, 0.0)];
        for (name, _) in SHIPPED_MATERIALS {
            let material = if name == SWAP.name() { SWAP } else { Material::named(name) };
            let [none, some, full, later] = [(0.0, 1.0), (0.4, 1.0), (0.9, 1.0), (0.9, 1.7)]
                .map(|(amount, time)| painted(renderer, &mut list, Some(material.amount(amount)), time));
            assert_eq!(differing(&none, &looks[0], 2), 0, "{name}");
            assert!(differing(&some, &none, 8) > 30 && differing(&full, &some, 8) > 30, "{name}");
            assert!(looks.iter().all(|other| differing(&full, other, 8) > 100), "{name}");
            assert_eq!(later != full, ["burning", "frost", "shield", "water"].contains(&name), "{name}");
            assert!(
                pixels(&full).all(|[red, green, ..]| red < 200 || green > 8 || name == SWAP.name()),
                "{name}"
            );
            looks.push(full);
        }
        assert_eq!(brightness(&painted(renderer, &mut list, Some(Material::DISSOLVE), 0.0)), 0);
        let swapped = painted(renderer, &mut list, Some(SWAP), 0.0);
        assert_eq!([80, 84].map(|x| swapped.get(x, 45)), [GREY, MAGENTA]);
        let outlined = painted(renderer, &mut list, Some(Material::OUTLINE.colours([MAGENTA])), 0.0);
        assert_eq!([58, 60, 62].map(|x| outlined.get(x, 45)), [Colour::hex(0), MAGENTA, palette::LEAF]);
    });
}

#[test]
fn a_frame_gets_the_code_of_its_own_materials_alone_and_its_other_sprites_look_the_same() {
    on_each_back_end(|renderer| {
        let mut list = invaders();
        list.sprite("logo", vec2(300.3, 150.6)).angle(0.3).tint(palette::SKY.faded(0.8));
        list.sprite("brute", Vec2::splat(50.0)).flash(1.0).damage(0.0, 1);
        let plain = renderer.capture(&list, 640, 360).unwrap();
        assert_eq!(renderer.batcher.plan.materials, 0);
        for (count, material) in (1..).zip([Material::FROST, Material::DAMAGE]) {
            list.sprite("brute", Vec2::splat(-99.0)).material(material);
            assert_eq!(differing(&renderer.capture(&list, 640, 360).unwrap(), &plain, 1), 0);
            assert_eq!(renderer.batcher.plan.materials.count_ones(), count);
        }
    });
}

#[test]
fn in_a_window_a_frame_does_not_wait_for_a_new_material_and_a_later_one_has_it() {
    on_each_back_end(|renderer| {
        let mut list = list_with(ball());
        renderer.batcher.never_waits = true;
        let plain = painted(renderer, &mut list, None, 0.0);
        let mut frame = || painted(renderer, &mut list, Some(SWAP), 0.0);
        assert!(frame() == plain);
        let wait = || std::thread::sleep(std::time::Duration::from_millis(20));
        assert!((0..6000).inspect(|_| wait()).any(|_| frame().get(84, 45) == MAGENTA));
    });
}

#[test]
fn a_material_comes_from_rust_or_a_file_and_gets_its_values_and_the_time() {
    on_each_back_end(|renderer| {
        let mut studio = ball();
        let fill = Material::named("fill").values([1.0, 0.2, 0.0, 0.0]);
        let mut list = list_with(studio.clone());
        list.sprite("ball", CANVAS / 2.0).material(fill);
        assert_eq!(renderer.capture(&list, 64, 36).err().unwrap(), "there is no material called fill");

        studio.add_material("fill", FILL);
        let mut list = list_with(studio);
        assert_eq!(painted(renderer, &mut list, Some(fill), 0.6).get(80, 45), Colour::hex(0xff3399));
        renderer.set_batching(&with_file("fill", &FILL.replace(".xy", ".yx")), STRATEGIES[0]).unwrap();
        assert_eq!(painted(renderer, &mut list, Some(fill), 0.0).get(80, 45), Colour::hex(0x33ff00));
    });
}

#[test]
fn a_broken_material_names_its_file_and_cause_and_the_last_good_one_stays() {
    on_each_back_end(|renderer| {
        let (mut list, fill) = (list_with(ball()), Some(Material::named("fill")));
        renderer.set_batching(&with_file("fill", FILL), STRATEGIES[0]).unwrap();
        let good = painted(renderer, &mut list, fill, 1.0);
        for (name, text, cause) in [
            ("fill", "", "line 1: it must define fn fill("),
            ("fill", "fn fill(texel: Texel) -> vec4f {\n  return oops;\n}", "line 2: "),
            ("fill", "fn fill(texel: Texel) -> vec4f {", "line 1: "),
            ("fill", "fn fill() -> f32 { return 1.0; }", ""),
            ("fill", &format!("const fill_margin = 1 + 1;\n{FILL}"), "fill_margin must be a plain number"),
            ("fill", &format!("{FILL}\nfn frost() {{}}"), "line 2: "),
            ("my fill", FILL, "a material's name is"),
        ] {
            let error = renderer.set_batching(&with_file(name, text), STRATEGIES[0]).unwrap_err();
            assert!(error.starts_with(&format!("mine.wgsl: {cause}")), "{text}: {error}");
            assert!(painted(renderer, &mut list, fill, 1.0) == good);
        }
        let named = |number| (format!("fill{number}"), mine(&FILL.replace("fill", &format!("fill{number}"))));
        let crowd = Shaders { materials: (0..57).map(named).collect(), ..Shaders::default() };
        assert!(renderer.set_batching(&crowd, STRATEGIES[0]).unwrap_err().contains("limit of 64 materials"));
    });
}

/// A material that paints all of a sprite in that colour, after those lines.
fn dye(name: &str, lines: &str, rgb: &str) -> (String, Source) {
    let function = name.replace('-', "_");
    (
        name.into(),
        mine(&format!("{lines}\nfn {function}(texel: Texel) -> vec4f {{ return vec4f({rgb}, 1.0); }}")),
    )
}

fn dyes<const N: usize>(materials: [(String, Source); N]) -> Shaders {
    Shaders { materials: materials.into(), ..Shaders::default() }
}

/// The colours that those materials paint, in one frame.
fn swatches<const N: usize>(
    renderer: &mut Renderer,
    list: &mut DrawList,
    names: [&'static str; N],
) -> [Colour; N] {
    list.clear();
    for (place, name) in names.into_iter().enumerate() {
        list.rect(Rect::new(place as f32 * 100.0, 0.0, 100.0, 100.0), Colour::PLAIN)
            .material(Material::named(name));
    }
    let picture = renderer.capture(list, 64, 36).unwrap();
    std::array::from_fn(|place| picture.get(place as i32 * 10 + 5, 5))
}

#[test]
fn each_material_reads_its_own_parameters_and_a_new_value_builds_no_pipeline() {
    let many: String = (0..31).map(|number| format!("//#param p{number} {number} 0..255\n")).collect();
    let shaders = dyes([
        dye("one", "//#param level 0.2 0..1", "params.level, 0.0, 0.0"),
        dye("own", "const params = vec3f(0.0, 1.0, 1.0);", "params"),
        dye(
            "two-more",
            &format!(
                "{many}//#param level 0.4 0..0.8\nfn scaled(params: f32) -> f32 {{ return params / 255.0; }}"
            ),
            "scaled(params.p30), params . level, scaled(params.p5)",
        ),
    ]);
    on_each_back_end(|renderer| {
        let (mut list, all) = (list_with(ball()), ["one", "own", "two-more"]);
        renderer.set_batching(&shaders, STRATEGIES[0]).unwrap();
        assert_eq!(swatches(renderer, &mut list, all), [0x330000, 0x00ffff, 0x1e6605].map(Colour::hex));

        // From here on, a frame that lacked its pipeline would go without its materials.
        renderer.batcher.never_waits = true;
        renderer.set_params(&Values::from([("one.level".into(), 0.6), ("two-more.level".into(), 7.0)]));
        let set = [0x990000, 0x00ffff, 0x1ecc05].map(Colour::hex);
        assert_eq!(swatches(renderer, &mut list, all), set);

        renderer.batcher.never_waits = false;
        assert_eq!(swatches(renderer, &mut list_with(ball()), all), set, "with a new atlas");
        renderer.set_batching(&shaders, STRATEGIES[2]).unwrap();
        assert_eq!(swatches(renderer, &mut list, ["two-more"]), [set[2]]);
    });
}

#[test]
fn a_value_outlasts_an_edit_that_moves_its_parameter_and_is_sent_only_when_it_changes() {
    on_each_back_end(|renderer| {
        let mut list = list_with(ball());
        renderer.set_params(&Values::from([("one.green".into(), 1.0)]));
        for lines in ["//#param green 0 0..1", "//#param red 1 0..1\n//#param green 0 0..1"] {
            renderer
                .set_batching(&dyes([dye("one", lines, "0.0, params.green, 0.0")]), STRATEGIES[0])
                .unwrap();
            let [first, second] =
                [(); 2].map(|()| (swatches(renderer, &mut list, ["one"]), renderer.counts().bytes));
            assert_eq!([first.0, second.0], [[Colour::hex(0x00ff00)]; 2]);
            assert_eq!(first.1 - second.1, 4 * lines.lines().count());
        }
    });
}

#[test]
fn a_mistake_with_a_parameter_names_its_file_and_line() {
    let too_many: Vec<_> = (0..33).map(|number| format!("//#param p{number} 0 0..1")).collect();
    on_each_back_end(|renderer| {
        for (lines, cause) in [
            ("\n//#param level 3 0..1", "line 2: level must go from low to high"),
            ("//#param level", "line 1: write it as"),
            ("//#param level 0 0..1\n//#param target 0 0..1", "line 2: WGSL reserves the word target"),
            (&too_many.join("\n"), "line 33: it is past the limit of 32"),
            ("//#param other 0 0..1\n", "line 3: invalid field accessor `level`"),
            ("", "line 2: no definition in scope for identifier: `params`"),
        ] {
            let shaders = dyes([dye("one", lines, "vec3f(params.level)")]);
            let error = renderer.set_batching(&shaders, STRATEGIES[0]).unwrap_err();
            assert!(error.starts_with(&format!("mine.wgsl: {cause}")), "{error}");
        }
    });
}
