//! Shader files that are endless, enormous or mangled: each is refused or cut short, and the picture stays.

use super::*;
use crate::testing::seeds;

const RED: [u8; 4] = [200, 0, 0, 255];

fn red() -> DrawList {
    let mut list = list_with(Studio::new("").unwrap());
    list.rect(Rect::CANVAS, Colour(RED));
    list
}

/// `before` is on line 1, and `body` on line 2.
fn wgsl(before: &str, body: &str) -> (&'static str, String) {
    (
        "mine.wgsl",
        format!("{before}\nfn post(uv: vec2f) -> vec4f {{ var x = uv.x; {body} return vec4f(x); }}"),
    )
}

fn glsl(before: &str, body: &str) -> (&'static str, String) {
    let entry = "void mainImage(out vec4 colour, vec2 at) { float x = at.x;";
    ("mine.glsl", format!("{before}\n{entry} {body} colour = vec4(x); }}"))
}

/// `step` with `NEW` and `OLD` as each number up to `count` and the one before.
fn ladder(step: &str, count: u32) -> String {
    (1..=count).map(|n| step.replace("NEW", &n.to_string()).replace("OLD", &(n - 1).to_string())).collect()
}

fn assert_refused(renderer: &mut Renderer, cases: &[((&str, String), usize, &str)]) {
    for ((file, text), line, cause) in cases {
        let error = load(renderer, &[(file, text)]).err().unwrap_or_default();
        let is_right = error.starts_with(&format!("{file}: line {line}: ")) && error.contains(cause);
        assert!(is_right, "'{error}' for {cause}, in {:.200}", text);
    }
    assert_eq!(renderer.capture(&red(), 16, 9).unwrap().get(8, 4).0, RED);
}

#[test]
fn a_loop_that_never_ends_is_refused_with_its_line() {
    let fine = "fn fine() -> f32 { var x = 0.0; for (var i = 0; i < 9; i++) { x += 1.0; } return x; }";
    let cases = [
        (wgsl("", "loop { x += 1.0; }"), 2, "never ends"),
        (wgsl("", "for (var i = 0; i < 9;) { x += 1.0; }"), 2, "never ends"),
        (wgsl(fine, "while x >= 0.0 { x = abs(sin(x + fine())); } x += fine();"), 2, "never ends"),
        (
            wgsl("", "while screen.time > 30.0 && uv.x > 0.9 && x >= 0.0 { x = abs(sin(x)); }"),
            2,
            "never ends",
        ),
        (glsl("", "while (true) x++;"), 2, "never ends"),
        (glsl("float down() { for (int i = 0; i < 9; i--); return 1.0; }", "x = down();"), 1, "never ends"),
        (glsl("", "for (int i = 0; i < 999; i++) for (int j = 0; j < 999; j++) x = sin(x);"), 2, "turns"),
    ];
    on_each_back_end(|renderer| assert_refused(renderer, &cases));
}

#[test]
fn long_loops_finish_and_one_that_becomes_endless_marks_only_its_own_pixels() {
    on_each_back_end(|renderer| {
        let unused = "fn unused() { loop {} }";
        let (file, text) = wgsl(
            unused,
            "x = 0.0; for (var i = 0; i < 8000 || (screen.time > 500.0 && uv.x < 0.5); i++) { x += 0.2 / 8000.0; }",
        );
        load(renderer, &[(file, &text)]).unwrap();
        for (seconds, left) in [(0.0, [51, 51]), (900.0, [255, 255])] {
            renderer.clock = Clock::at(seconds, 60.0);
            let picture = renderer.capture(&red(), 16, 9).unwrap();
            let red_and_blue = [2, 13].map(|x| picture.get(x, 4).0).map(|[red, _, blue, _]| [red, blue]);
            assert_eq!(red_and_blue, [left, [51, 51]]);
        }
    });
}

#[test]
fn heavy_code_that_a_driver_can_compile_still_loads() {
    let (file, text) = glsl(
        "float less(float x) { for (int i = 0; i < 2; i++) x -= 0.25; return x; }",
        &format!("x = 6.2; {}", "x = less(x);".repeat(12)),
    );
    on_each_back_end(|renderer| {
        load(renderer, &[(file, &text)]).unwrap();
        assert_eq!(renderer.capture(&red(), 16, 9).unwrap().get(8, 4).0[0], 51);
    });
}

#[test]
fn sane_code_that_only_looks_endless_or_huge_loads() {
    let ladder = format!("if x < 0.0 {{}}{}", " else if x > 2.0 { x += 1.0; }".repeat(95));
    let mut renderer = Renderer::headless().unwrap();
    for (file, text) in [
        wgsl("", "if 100000 > (i32(x) * i32(x)) { x = 0.0; }"),
        wgsl("const DEBUG = false;", "while DEBUG { x *= 0.5; }"),
        wgsl("", "let once = screen.time >= 0.0; loop { x += 1.0; if once { break; } }"),
        wgsl("", &ladder),
        glsl("#define N 3\n#define JOIN(a, b) a##b + b\nfloat vN = 1.0;", "x = JOIN(v, N);"),
    ] {
        assert_eq!(load(&mut renderer, &[(file, &text)]), Ok(()), "{text}");
    }
}

#[test]
fn sprites_and_materials_have_the_same_guards() {
    on_each_back_end(|renderer| {
        let material = |body: &str| {
            let text = format!(
                "fn damage(texel: Texel) -> vec4f {{ var x = texel.amount;\n{body} return vec4f(x); }}"
            );
            Shaders { materials: [("damage".into(), mine(&text))].into(), ..Shaders::default() }
        };
        for (body, cause) in
            [("while x < 9.0 {}", "never ends"), ("var a: array<f32, 999999>; x = a[u32(x)];", "KiB")]
        {
            let error = renderer.set_batching(&material(body), STRATEGIES[0]).unwrap_err();
            assert!(error.starts_with("mine.wgsl: line 2: ") && error.contains(cause), "{error}");
        }
        assert_eq!(renderer.capture(&red(), 16, 9).unwrap().get(8, 4).0, RED);

        let endless = "while colour.a >= 0.0 { colour = abs(sin(colour)); } let flashed";
        renderer.set_batching(&edited("sprite.wgsl", "let flashed", endless), STRATEGIES[0]).unwrap();
        assert_eq!(renderer.capture(&red(), 16, 9).unwrap().get(8, 4).0, [255, 1, 255, 255]);
    });
}

#[test]
fn code_that_is_too_deep_or_grows_too_large_is_refused_with_its_line() {
    let brackets = format!("x = {}x{};", "(".repeat(5000), ")".repeat(5000));
    let (sum, signs) = (format!("x = x{};", " + x".repeat(5000)), format!("x = {}x;", "- ".repeat(5000)));
    let branches = |count| format!("if (x > 0.0) {{}}{}", " else if (x < 1.0) { x += 1.0; }".repeat(count));
    let calls = |value| {
        "fn g0(x: f32) -> f32 { return sin(x); }".to_owned()
            + &ladder(&format!("fn gNEW(x: f32) -> f32 {{ return {value}; }}"), 80)
    };
    let doubles = "const c0 = 1.0;".to_owned() + &ladder("const cNEW = array(cOLD, cOLD);", 27);
    let macros = "#define M0\n".to_owned() + &ladder("#define MNEW MOLD MOLD\n", 40);
    let twice = format!("x = {}x{};", "TWICE(".repeat(40), ")".repeat(40));
    let mut cases = vec![
        (wgsl(&calls("gOLD(gOLD(x))"), "x = g40(x);"), 1, "operations"),
        (wgsl(&calls("gOLD(x)"), "x = g80(x);"), 1, "calls are nested"),
        (
            glsl("int a[1];", &format!("{}0{};", "a[".repeat(30), "] += 1".repeat(30))),
            2,
            "indices are nested",
        ),
        (wgsl(&doubles, "let copy = c27;"), 1, "constant"),
        (wgsl("const all = array<f32, 200000000>();", "x = all[5];"), 1, "constant"),
        (wgsl("const N = 200000000; const all = array<f32, N>();", "x = all[5];"), 1, "constant"),
        (wgsl("var<private> all: array<vec4f, 9999999>;", "x = all[u32(x)].x;"), 1, "KiB"),
        (wgsl("", "x = array<f32, 9999 * 99>()[u32(x)];"), 2, "KiB"),
        (wgsl("fn again() { again(); }", "again();"), 1, "recursive"),
        (glsl(&macros, "M40"), 43, "macros grow"),
        (glsl("#define TWICE(x) x x", &twice), 2, "macros grow"),
        (glsl("float one[999999999], two[999999999];", ""), 1, "KiB"),
        (glsl("", "float all[999 * 999]; x = all[int(x)];"), 2, "KiB"),
        (glsl(&ladder("float gNEW;", 3000), ""), 1, "globals"),
    ];
    for language in [wgsl, glsl] {
        cases.push((language("", &brackets), 2, "brackets are nested"));
        cases.extend([&sum, &signs, &branches(5000)].map(|body| (language("", body), 2, "4096 tokens")));
        cases.push((language("", &branches(300)), 2, "branches and loops are nested"));
    }
    assert_refused(&mut Renderer::headless().unwrap(), &cases);
}

#[test]
fn a_file_on_which_naga_panics_is_an_error() {
    let (file, text) = glsl("float big[60000][60000][2];", "");
    let error = load(&mut Renderer::headless().unwrap(), &[(file, &text)]).unwrap_err();
    assert_eq!(error, "mine.glsl: the shader compiler crashed on this file");
}

#[test]
fn a_mangled_file_loads_or_is_refused_by_name() {
    let (_, whole) = glsl(
        "#define MIX( a , b ) ( a + b ) \n #if defined ( MIX ) && 1 \n const int N = 2 ; \n #endif \n
        struct S { float f [ N ] , g ; } ; float h ( in sampler2D s ) { return texture ( s , vec2 ( 1 ) ) . r ; }",
        "const int M = N % 2 ; float a [ ] = { 1. , x } , b ; do { x -- ; } while ( x > 0. && h ( iChannel0 ) > b ) ;
        x = MIX ( a [ M ] , mat2 ( vec4 ( x ) ) [ 0 ] . y ) ;",
    );
    let mut renderer = Renderer::headless().unwrap();
    load(&mut renderer, &[("mine.glsl", &whole)]).unwrap();
    for seed in seeds(20, 2000) {
        let (mut random, mut words) = (Random::new(seed), whole.split(' ').collect::<Vec<_>>());
        for _ in 0..2 {
            let [from, to] = [(); 2].map(|()| random.between(0.0, words.len() as f32) as usize % words.len());
            words[to] = words[from];
        }
        if let Err(error) = load(&mut renderer, &[("mine.glsl", &words.join(" "))]) {
            assert!(error.starts_with("mine.glsl: ") && !error.contains("coinop"), "seed {seed}: {error}");
        }
    }
    assert!(renderer.capture(&red(), 16, 9).is_ok());
}
