//! Shadertoy-style files: what they are told, the idioms that naga alone trips on, and their errors.

use super::*;

const GREEN: [u8; 4] = [0, 255, 0, 255];

/// What goes before `mainImage`, and then what must be true there. `at` is the pixel, of a frame 64 by 36.
type Check = (&'static str, &'static str);

const INPUTS: &[Check] = &[
    ("", "iResolution == vec3(64, 36, 1) && at == gl_FragCoord.xy && fract(at) == vec2(0.5)"),
    ("", "iTime == 1.5 && iGlobalTime == 1.5 && iChannelTime[iFrame % 4] == 1.5"),
    ("", "iFrame == 192 && iFrameRate == 128.0 && iTimeDelta == 1.0 / 128.0 && iSampleRate == 44100.0"),
    ("", "iDate == vec4(2000, 0, 1, 1.5)"),
    ("", "distance(iMouse, vec4(30, 31, 10, 16)) < 0.01"),
    ("", "iChannelResolution[0] == iResolution && iChannelResolution[3] == iResolution"),
    ("", "dFdy(at.y) == 1.0 && dFdx(at.x) == 1.0"),
    ("", "texelFetch(iChannel0, ivec2(0, 35), 0).r == 1.0 && texelFetch(iChannel0, ivec2(0), 0).r == 0.0"),
    ("", "textureSize(iChannel1, 0) == ivec2(64, 36) && textureLod(iChannel3, vec2(0.1, 0.9), 3.0).r == 1.0"),
    ("", "texture2D(iChannel0, vec2(0.1, 0.9), -100.0).r == 1.0"),
    ("", "textureGrad(iChannel0, vec2(0.1, 0.9), vec2(0), vec2(0)).r == 1.0"),
    ("#if HW_PERFORMANCE == 1 && __VERSION__ >= 300\n#define FAST true\n#endif", "FAST"),
];

const IDIOMS: &[Check] = &[
    ("#version 300 es\n#ifdef GL_ES\nprecision highp float;\n#endif\n#pragma optimize(on)", "true"),
    (
        "uniform float iTime; uniform sampler2D iChannel0; uniform float spare;",
        "iTime == 1.5 && spare == 0.0",
    ),
    ("out vec4 result; void main() { mainImage(result, gl_FragCoord.xy); }", "true"),
    (
        "// Ünïcode, ☃ /*\n#if 0\nit's 100% @ prose\n#elif defined GL_ES\n#define SUM 1 + \\\n 2\n#endif",
        "SUM == 3",
    ),
    ("#define time iTime\n#define size 2.0\n#define frame 3.0", "time * size == frame"),
    (
        "#define iFrame (iFrame + 1)\n#define SAME(x) x\n#define GLUE(a, b) a##b",
        "SAME(SAME(iFrame)) == GLUE(19, 3)",
    ),
    (
        "float hidden(float iTime) { float step = iTime, sample = 1.0; return step + sample; }",
        "hidden(2.0) == 3.0",
    ),
    ("float early = iTime * 2.0, late = early + 1.0;", "late == 4.0"),
    (
        "const vec3 UP = normalize(vec3(0, 2, 0)); const float PICKED = 1 < 2 ? 3.0 : 4.0;",
        "UP.y + PICKED == 4.0",
    ),
    ("const mat2 TWICE = mat2(1, 0, 0, 1) * 2.0;", "TWICE * vec2(1, 2) == vec2(2, 4)"),
    (
        "const float ROOTS[] = float[](sqrt(4.0), 3.0); const vec2[2] PAIRS = {vec2(1), vec2(2)};",
        "ROOTS[iFrame - 193] + PAIRS[iFrame - 192].x == 4.0",
    ),
    ("struct Ray { vec2 from, to; }; const Ray RAY = Ray(vec2(1), vec2(2));", "RAY.to.y == 2.0"),
    ("struct Spot { float near, far; } spot = Spot(1.0, iTime);", "spot.far == 1.5"),
    (
        "float red(sampler2D sampler, vec2 uv) { return texture(sampler, uv).r; }",
        "red(iChannel0, vec2(0.1, 0.9)) == 1.0",
    ),
    ("", "mat2(vec4(1, 2, 3, iTime))[1] == vec2(3, 1.5) && matrixCompMult(mat2(2.0), mat2(3.0))[0].x == 6.0"),
    ("", "ivec2(7, iFrame) % 4 == ivec2(3, 1) && 1 + 2 * iFrame % 5 % 3 == 2"),
    (
        "void swap(inout vec2 v) { v = v.yx; } vec3 swapped(vec3 v) { swap(v.xz), swap(v.xy); return v; }",
        "swapped(vec3(1, 2, 3)) == vec3(2, 3, 1)",
    ),
    (
        "int count(const in highp int n) { int sum; for (int i; i++ < n;) for (int j; j++ < n;) sum++; return sum; }",
        "count(3) == 9",
    ),
    (
        "int calls; bool call() { calls++; return true; }",
        "(iTime < 0.0 && call() || iTime > 0.0 || call()) && calls == 0",
    ),
    (
        "int taps() { const int SIDE = 5, HALF = SIDE / 2; float all[SIDE], one = 1.0; int few[HALF] = int[HALF](1, 2); switch (few[1]) { case HALF: return all.length() + int(one); } }",
        "taps() == 6",
    ),
    ("float first(); float second() { return 2; } float first() { return second(); }", "first() == 2.0"),
    (
        "void twice(inout float x) { x *= 2.0; } vec2 parts(vec2 v) { twice(v.y); v.x = modf(iTime, v.x) + v.x; return v; }",
        "parts(vec2(0, 2)) == vec2(1.5, 4)",
    ),
    ("float round(float x) { return 7.0; }", "round(iTime) == 7.0"),
    (
        "int odds() { int i = 0, n = 0; do { if (i++ % 2 == 0) continue; n++; } while (i < 3); return n; }",
        "odds() == 1",
    ),
    ("", "smoothstep(1.0, 0.0, 0.5) == 0.5 && mod(-iTime, 2) == 0.5 && 1.0 / 0.0 > 1e30"),
];

fn image(body: &str) -> String {
    format!("void mainImage(out vec4 colour, in vec2 at) {{ {body} }}")
}

/// White at the top left.
fn corner() -> DrawList {
    let mut list = list_with(Studio::new("").unwrap());
    list.rect(Rect::new(0.0, 0.0, 320.0, 180.0), Colour::hex(0xffffff));
    list
}

/// Puts them all in one file, where each colours a column.
fn assert_all(checks: &[Check]) {
    let before: String = checks.iter().map(|(before, _)| format!("{before}\r\n")).collect();
    let tests: String = (0..)
        .zip(checks)
        .map(|(x, (_, test))| {
            format!("bool ok{x} = {test};\nif (int(at.x) == {x}) colour.g = float(ok{x});\n")
        })
        .collect();
    let file = before + &image(&tests) + " // No final newline.";
    on_each_back_end(|renderer| {
        load(renderer, &[("all.glsl", &file)]).unwrap_or_else(|error| panic!("{error}\n{file}"));
        renderer.clock = Clock::at(1.5, 128.0);
        renderer.mouse.move_to(vec2(100.0, 200.0));
        renderer.mouse.hold(true);
        renderer.mouse.move_to(vec2(300.0, 50.0));
        let picture = renderer.capture(&corner(), 64, 36).unwrap();
        let failed: Vec<_> = (0..).zip(checks).filter(|(x, _)| picture.get(*x, 9).0 != GREEN).collect();
        assert!(failed.is_empty(), "{failed:#?}");
    });
}

#[test]
fn every_input_is_there_and_counts_from_the_bottom_left() {
    assert_all(INPUTS);
}

#[test]
fn a_browsers_idioms_mean_what_they_do_there() {
    assert_all(IDIOMS);
}

#[test]
fn a_file_that_only_copies_changes_no_pixel_at_any_size() {
    on_each_back_end(|renderer| {
        let (mut list, mut random) = (invaders(), Random::new(3));
        for _ in 0..300 {
            list.sprite("brute", vec2(random.between(0.0, 640.0), random.between(0.0, 360.0))).angle(0.3);
        }
        let draw = |renderer: &mut Renderer| {
            [(1, 1), (333, 187), (641, 97), (3839, 31)].map(|(w, h)| renderer.capture(&list, w, h).unwrap())
        };
        let plain = draw(renderer);
        for copy in [
            image("colour = texture(iChannel0, at / iResolution.xy);"),
            "uniform vec2 iResolution;".to_owned()
                + &image("colour = texture2D(iChannel0, at / iResolution);"),
            image("colour = texelFetch(iChannel0, ivec2(at), 0);"),
        ] {
            load(renderer, &[("copy.glsl", &copy)]).unwrap();
            assert!(draw(renderer) == plain, "{copy}");
        }
    });
}

#[test]
fn a_nan_stays_in_its_pixel_and_alpha_is_kept_only_by_a_file_that_reads_itself() {
    on_each_back_end(|renderer| {
        let spoil = image("colour = vec4(0, ivec2(at) == ivec2(9) ? sqrt(-at.x) : 1.0, 0, 0);");
        let weigh = image("colour = texture(iChannel0, at / iResolution.xy); colour *= colour.a;");
        load(renderer, &[("spoil.glsl", &spoil), ("weigh.glsl", &weigh)]).unwrap();
        let picture = renderer.capture(&corner(), 63, 35).unwrap();
        assert_eq!(pixels(&picture).filter(|pixel| *pixel != GREEN).count(), 1);

        load(renderer, &[("count.glsl", &image("colour = vec4(texture(iChannel2, at).a + 0.2);"))]).unwrap();
        assert_eq!([(); 2].map(|()| renderer.capture(&corner(), 8, 8).unwrap().get(0, 0).0[0]), [51, 102]);
    });
}

#[test]
fn a_mistake_names_the_users_own_line_in_plain_words() {
    // Each is on line 4, before `mainImage` or inside it.
    let outside = [
        ("float broken( { }", "this '(' is never closed"),
        ("}", "this '}' closes nothing"),
        ("#if 1", "this #if has no #endif"),
        ("#else", "this #else has no #if"),
        ("#if 1.5", "#if needs an expression of whole numbers"),
        ("#error Too old!", "#error Too old!"),
        ("#include \"common.glsl\"", "there is no #include"),
        ("struct Turn { mat2 by; };", "a struct can't have a matrix of two rows"),
        ("float odd = 1e;", "'1e' isn't part of GLSL"),
        ("oops;", "expected a declaration, found 'oops'"),
        ("float early = missing;", "'missing' isn't declared"),
        ("uniform samplerCube sky;", "the only pictures are iChannel0 to iChannel3"),
        ("vec3 wrong() { return vec2(iTime); }", "this isn't the type that the function returns"),
        ("float again(); float again() { return again(); }", "again calls itself"),
        ("float absent(); float use() { return absent(); }", "absent is declared, but never defined"),
    ];
    let inside = [
        ("colour = vec4(1) colour.r = 0.0;", "expected ';', found 'colour'"),
        ("colour = ;", "expected an expression, found ';'"),
        ("colour.r = 1.0 @ 2.0;", "'@' isn't part of GLSL"),
        ("colour = TWO(1.0);", "the number of arguments to TWO must be 2, not 1"),
        ("colour = TWO(colour, at);", "there is no '+' between vec4 and vec2"),
        ("colour = at;", "this value isn't of the type that is needed"),
        ("colour = texture(iChannel0, vec3(1));", "no function 'texture' takes these arguments"),
        ("colour.r = at.x % 2.0;", "% takes whole numbers"),
        ("sin(at.x) = 2.0;", "this can't be assigned to"),
        ("if (at.x) discard;", "The `if` condition is not a boolean scalar"),
    ];
    let head = "//#param glow 1 0..2\n#define TWO(a, b) \\\n (a + b)";
    let outside = outside.map(|(line, cause)| (format!("{head}\n{line}\n{}", image("")), cause));
    let inside = inside.map(|(line, cause)| (format!("{head}\n{}", image(line)), cause));
    let others = [(format!("{head}\nvec4 mainImage(vec2 at) {{}}"), "the file must define void mainImage(")];
    let mut renderer = Renderer::headless().unwrap();
    let wrong = outside.into_iter().chain(inside).chain(others).filter_map(|(file, cause)| {
        let error = load(&mut renderer, &[("mine.glsl", &file)]).err().unwrap_or_default();
        (!error.starts_with(&format!("mine.glsl: line 4: {cause}"))).then_some((cause, error))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), []);
}

#[test]
fn a_mistake_in_wgsl_keeps_nagas_labels_and_blames_the_users_file() {
    let mut renderer = Renderer::headless().unwrap();
    for (line, words) in [
        ("fn frame() {}", "redefinition of `frame`"),
        ("const a = b; const b = a;", "ending the cycle"),
        ("fn other() { let a = 1.0; a = 2.0; }", "consider declaring `a` with `var`"),
        ("fn other() { let a = screen.size + frame(screen.size); }", "vec2"),
        ("fn unclosed() {", "this '{' is never closed"),
    ] {
        let error = load(&mut renderer, &[("mine.wgsl", &format!("\n{line}\n{HALF}"))]).unwrap_err();
        assert!(error.starts_with("mine.wgsl: line 2: ") && error.contains(words), "{error}");
        assert!(!error.contains(['[', '\n']) && !error.contains("Scalar"), "{error}");
    }
}
