//! `--post` and `--post-param`, in captures.

use crate::home::Home;
use coinop::Picture;

fn capture(home: &Home, flags: &str) -> Picture {
    home.succeeds(&format!("capture invaders --seconds 3 --size 161x97 --out a.png {flags}"));
    Picture::from_png(&std::fs::read(home.path("a.png")).unwrap(), 999).unwrap()
}

#[test]
fn a_chain_that_only_copies_changes_no_pixel_even_with_feedback_leading_up_to_it() {
    let home = Home::new();
    home.write(
        "copy.glsl",
        "void mainImage(out vec4 c, in vec2 at) { c = texture(iChannel0, at / iResolution.xy); }",
    );
    home.write("copy.wgsl", "fn post(uv: vec2f) -> vec4f { return max(frame(uv), -feedback(uv)); }");
    assert!(capture(&home, "--post copy.glsl,copy.wgsl") == capture(&home, ""));
}

#[test]
fn a_capture_gives_the_moments_time_and_the_flags_parameters_but_not_the_stored_ones() {
    let home = Home::new();
    home.write("data/settings.json", r#"{"post_params": {"told.blue": 99}}"#);
    home.write(
        "told.wgsl",
        "//#param green 1 0..100\n//#param blue 2 0..100
        fn post(uv: vec2f) -> vec4f { return vec4f(screen.time * 10.0, params.green, params.blue, 0.0) / 255.0; }",
    );
    let colour = |flags| capture(&home, &format!("--post told.wgsl {flags}")).get(0, 0).rgba();
    assert_eq!(colour("--post-param green=7"), [30, 7, 2, 255]);
    assert_eq!(colour("--post-param told.green=8 --post-param blue=9"), [30, 8, 9, 255]);
}

#[test]
fn a_wrong_chain_or_parameter_is_refused_with_its_cause() {
    let home = Home::new();
    home.write("a.wgsl", "//#param glow 1 0..2\nfn post(uv: vec2f) -> vec4f { return frame(uv); }");
    home.write("a.hlsl", "float4 main() : SV_Target { return 0; }");
    home.write("folder.wgsl/inside", "");
    home.write("typo.glsl", "void mainImage(out vec4 c, in vec2 at) {\n  c = oops;\n}");
    for (flags, status, cause) in [
        ("--post crt,blur", 2, "no effect called 'blur'. An effect is off, crt, bloom"),
        ("--post crt,,bloom", 2, "no effect called ''"),
        (&format!("--post {}", ["a.wgsl"; 17].join(",")), 2, "limit of 16 effects"),
        ("--post a.wgsl,gone.glsl", 1, "gone.glsl: no such file"),
        ("--post folder.wgsl", 1, "folder.wgsl: it isn't a file"),
        ("--post a.hlsl", 1, "Shadertoy-style GLSL files (.glsl)"),
        ("--post a.wgsl,typo.glsl", 1, "typo.glsl: line 2: "),
        ("--post a.wgsl --post-param glow", 2, "like glow=0.5"),
        ("--post a.wgsl --post-param glow=NaN", 2, "can't be 'NaN'"),
        ("--post a.wgsl --post-param glow=3", 2, "a.glow is from 0 to 2"),
        ("--post a.wgsl --post-param gloom=1", 2, "The parameters are a.glow"),
        ("--post-param glow=1", 2, "The effects in use have none"),
        ("--post crt,a.wgsl --trace a.wgsl", 2, "would overwrite a.wgsl"),
    ] {
        home.fails(&format!("capture ducks --seconds 0 --size 64x36 --out a.png {flags}"), status, cause);
    }
}
