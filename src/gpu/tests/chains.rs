//! Chains of effects: what each pass reads, at what size, and what it is told.

use super::*;
use crate::shader::Values;

const COPY_GLSL: (&str, &str) = (
    "copy.glsl",
    "void mainImage(out vec4 colour, in vec2 at) { colour = texture(iChannel0, at / iResolution.xy); }",
);

fn post(body: &str) -> String {
    format!("fn post(uv: vec2f) -> vec4f {{ {body} }}")
}

/// Red at the top left, green at the top right, and blue along the bottom.
fn flag() -> DrawList {
    let mut list = list_with(Studio::new("").unwrap());
    list.rect(Rect::new(0.0, 0.0, 320.0, 180.0), Colour::hex(0xc80000));
    list.rect(Rect::new(320.0, 0.0, 320.0, 180.0), Colour::hex(0x00c800));
    list.rect(Rect::new(0.0, 180.0, 640.0, 180.0), Colour::hex(0x0000c8));
    list
}

/// The colours of the flag's three parts, as the next frame has them.
fn parts(renderer: &mut Renderer, list: &DrawList) -> [[u8; 3]; 3] {
    let picture = renderer.capture(list, 64, 36).unwrap();
    [(8, 4), (56, 4), (8, 32)].map(|(x, y)| picture.get(x, y).0[..3].try_into().unwrap())
}

#[test]
fn each_effect_reads_the_one_before_in_order_and_can_still_read_the_untouched_frame() {
    on_each_back_end(|renderer| {
        let list = flag();
        let (half, invert) = (post("return frame(uv) * 0.5;"), post("return 1.0 - frame(uv);"));
        load(renderer, &[("a.wgsl", &half), ("b.wgsl", &invert)]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [155, 255, 255]);
        assert_eq!((renderer.counts().passes, renderer.counts().draws), (3, 3));
        load(renderer, &[("b.wgsl", &invert), ("a.wgsl", &post("return frame(uv) * 0.2;"))]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [11, 51, 51]);

        let both = post("return vec4f(frame(uv).r, original(uv).r, 0.0, 1.0);");
        load(renderer, &[("a.wgsl", &half), ("b.wgsl", &both)]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [100, 200, 0]);
        load(renderer, &[]).unwrap();
        assert_eq!((parts(renderer, &list)[0], renderer.counts().passes), ([200, 0, 0], 1));
    });
}

#[test]
fn a_pass_runs_at_its_own_scale_and_a_later_one_can_go_round_it() {
    on_each_back_end(|renderer| {
        let list = flag();
        let size = "return vec4f(screen.size, screen.scale * 1000.0, 1.0) / 255.0;";
        load(renderer, &[("a.wgsl", &format!("//#scale 1/4\n{}", post(size)))]).unwrap();
        assert_eq!(parts(renderer, &list), [[16, 9, 25]; 3]);

        let round = format!(
            "//#pass small 0.5\n//#pass small 0.25\n\
            fn small(uv: vec2f) -> vec4f {{ return vec4f(screen.size.x / 255.0, 0.0, 0.0, frame(uv).r); }}\n{}",
            post("return vec4f(frame(uv).r, frame(uv).a, bypass(uv).r, 1.0);")
        );
        load(renderer, &[("a.wgsl", &post("return frame(uv) * 0.5;")), ("b.wgsl", &round)]).unwrap();
        assert_eq!((parts(renderer, &list)[0], renderer.counts().passes), ([16, 32, 100], 5));
        assert!(
            [(1, 1), (3, 700)].iter().all(|&(width, height)| renderer.capture(&list, width, height).is_ok())
        );
    });
}

#[test]
fn feedback_is_a_passs_own_last_output_which_fades_right_out_and_survives_a_reload() {
    on_each_back_end(|renderer| {
        let trail = post("return max(frame(uv), feedback(uv) * 0.9);");
        let glsl = "void mainImage(out vec4 colour, in vec2 at) { vec2 uv = at / iResolution.xy;
            colour = max(texture(iChannel0, uv), texture(iChannel2, uv) * 0.9); }";
        for trail in [("trail.wgsl", &*trail), ("trail.glsl", glsl)] {
            let chain = [trail, ("b.wgsl", &post("return frame(uv).bgra;"))];
            let mut list = flag();
            load(renderer, &chain).unwrap();
            assert_eq!(parts(renderer, &list), [[0, 0, 200], [0, 200, 0], [200, 0, 0]]);
            list.clear();
            assert_eq!(parts(renderer, &list), [[0, 0, 180], [0, 180, 0], [180, 0, 0]]);
            load(renderer, &chain).unwrap();
            assert_eq!(renderer.preview(&list, [64, 36]).unwrap().get(8, 4).0, [0, 0, 162, 255]);
            assert_eq!(parts(renderer, &list)[0], [0, 0, 162]);
            // Eight bits would stick at 5.
            assert_eq!((0..60).map(|_| parts(renderer, &list)).last(), Some([[0; 3]; 3]));
        }
    });
}

#[test]
fn an_effect_is_told_the_time_the_frame_the_step_the_rate_and_the_pointer() {
    on_each_back_end(|renderer| {
        let list = flag();
        let mut told = |figures: &str| {
            load(renderer, &[("a.wgsl", &post(&format!("return vec4f({figures}, 0.0) / 255.0;")))]).unwrap();
            renderer.clock = Clock::at(1.5, 100.0);
            renderer.mouse.move_to(vec2(100.0, 200.0));
            [(); 2].map(|()| parts(renderer, &list)[0])
        };
        assert_eq!(
            told("screen.time * 10.0, f32(screen.frame), screen.step * 1e3"),
            [[15, 150, 10], [15, 151, 10]]
        );
        assert_eq!(told("screen.pointer, screen.refresh_rate")[0], [10, 20, 100]);
        assert_eq!(told("f32(screen.frame), feedback(uv).b * 255.0, 9.0"), [[0, 0, 9], [1, 9, 9]]);
    });
}

#[test]
fn parameters_have_their_defaults_until_they_are_set_and_stay_in_their_range() {
    on_each_back_end(|renderer| {
        let list = flag();
        let declared = "//#param red 10 0..100\n//#param green 20 0..100 How green\n";
        let wgsl = declared.to_owned() + &post("return vec4f(params.red, params.green, 0.0, 0.0) / 255.0;");
        let glsl = declared.to_owned()
            + "void mainImage(out vec4 colour, in vec2 at) {
                colour = texture(iChannel0, at / iResolution.xy); colour.b = (params.red + params.green) / 255.0; }";
        load(renderer, &[("one.wgsl", &wgsl), ("two.glsl", &glsl)]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [10, 20, 30]);
        renderer.set_params(&Values::from([("one.green".into(), 500.0), ("two.red".into(), 1.0)]));
        assert_eq!(parts(renderer, &list)[0], [10, 100, 21]);
        load(renderer, &[("one.wgsl", &wgsl)]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [10, 100, 0]);
    });
}

#[test]
fn wgsl_and_glsl_mix_in_one_chain_and_nothing_ends_upside_down() {
    on_each_back_end(|renderer| {
        let list = flag();
        let plain = parts(renderer, &list);
        let black = post("return vec4f(0.0);");
        let restore = "void mainImage(out vec4 colour, in vec2 at) { colour = texture(iChannel1, at / iResolution.xy); }";
        let (copy, small) = (post("return frame(uv);"), format!("//#scale 0.5\n{}", COPY_GLSL.1));
        for chain in [
            &[COPY_GLSL, COPY_GLSL][..],
            &[COPY_GLSL, ("a.wgsl", &copy), ("small.glsl", &small)],
            &[("a.wgsl", &black), ("restore.glsl", restore)],
            &[COPY_GLSL, ("small.glsl", &small), ("a.wgsl", &post("return bypass(uv);"))],
        ] {
            load(renderer, chain).unwrap();
            assert_eq!(parts(renderer, &list), plain, "{chain:?}");
        }
    });
}

#[test]
fn version_1s_effects_keep_names_that_came_later_and_its_prelude_serves_new_effects() {
    on_each_back_end(|renderer| {
        let list = flag();
        let old = "//#define X\nconst params = 0.5; const feedback = 0.0;
            fn original(uv: vec2f) -> vec4f { return frame(uv) * params; }"
            .to_owned()
            + &post("return original(uv) + feedback;");
        load(renderer, &[("old.txt", &old)]).unwrap();
        assert_eq!(parts(renderer, &list)[0], [100, 0, 0]);

        let error = load(renderer, &[("old.txt", &old.replace("+ feedback", "+ typo"))]).unwrap_err();
        assert!(error.starts_with("old.txt: line 3: ") && error.contains("typo"), "{error}");

        let mut shaders = version_1_shaders();
        let prelude = &mut shaders.replaced.get_mut("post.wgsl").unwrap().text;
        *prelude = prelude.replace(".rgb, 1.0", ".bgr, 1.0");
        let new = post("return vec4f(original(uv).r, screen.refresh_rate / 255.0, 0.0, 1.0);");
        renderer.set_post(&shaders, &effect(mine(&new))).unwrap();
        assert_eq!(parts(renderer, &list)[0], [0, 60, 200]);
    });
}

#[test]
fn a_broken_link_keeps_its_last_good_code_or_is_left_out_and_says_what_is_wrong() {
    on_each_back_end(|renderer| {
        let list = flag();
        load(renderer, &[("a.wgsl", HALF), ("b.wgsl", HALF)]).unwrap();
        for (broken, said) in [
            (
                format!("//#param glow 1 0..2\n{}", post("return frame(uv) * params.gloom;")),
                "`params` has glow",
            ),
            (post("return vec4f(screen.resolution, 0.0, 1.0);"), "`screen` has size"),
            (format!("//#param filter 1 0..2\n{HALF}"), "line 1: WGSL reserves the word filter"),
            ("@fragment fn main() {}".into(), "must define fn post"),
            (COPY_GLSL.1.into(), "must end in .glsl"),
        ] {
            let error = load(renderer, &[("a.wgsl", HALF), ("b.wgsl", &broken)]).unwrap_err();
            assert!(error.starts_with("b.wgsl: ") && error.contains(said), "{error}");
            assert_eq!(parts(renderer, &list)[0], [50, 0, 0]);
        }
        assert!(load(renderer, &[("new.wgsl", "oops"), ("b.wgsl", HALF)]).is_err());
        assert_eq!(parts(renderer, &list)[0], [100, 0, 0]);
    });
}

#[test]
fn a_chain_that_is_too_large_for_the_frame_is_a_fault_and_the_frame_is_drawn_without_it() {
    on_each_back_end(|renderer| {
        let list = flag();
        let many = "//#pass post\n".repeat(63) + &post("return feedback(uv);");
        load(renderer, &[("many.wgsl", &many)]).unwrap();
        let error = renderer.capture(&list, 1600, 900).unwrap_err();
        assert!(error.contains("past the limit") && renderer.failure().is_none(), "{error}");
        assert_eq!(renderer.screenshot(&list, 1600, 900).unwrap().get(9, 9), Colour::hex(0xc80000));
    });
}

#[test]
fn the_manuals_blur_spreads_light_and_leaves_a_trail() {
    on_each_back_end(|renderer| {
        let block = include_str!("../../../docs/effects.md").split("```wgsl").nth(2).unwrap();
        load(renderer, &[("blur.wgsl", block.split("```").next().unwrap())]).unwrap();
        let mut list = flag();
        renderer.clock = Clock::at(0.0, 60.0);
        let [red, green, ..] = renderer.capture(&list, 64, 36).unwrap().get(29, 4).0;
        list.clear();
        assert!(red > 200 && (1..50).contains(&green) && parts(renderer, &list)[0][0] > 150);
    });
}

#[test]
fn an_overlay_goes_over_the_effects_and_without_any_it_is_part_of_the_one_draw() {
    on_each_back_end(|renderer| {
        for (chain, expected, draws) in [(&[("a.wgsl", HALF)][..], [0, 100, 0], 3), (&[], [0, 200, 0], 1)] {
            let mut list = flag();
            load(renderer, chain).unwrap();
            renderer.clear_overlay(&list);
            renderer.overlay(&mut list).rect(Rect::new(0.0, 0.0, 200.0, 100.0), GREY);
            assert_eq!(
                (&parts(renderer, &list)[..2], renderer.counts().draws),
                (&[[128; 3], expected][..], draws)
            );
        }
    });
}
