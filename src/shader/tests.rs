//! What shader files declare, and what is said when they declare it wrongly.

use super::*;

const POST: &str = "fn post(uv: vec2f) -> vec4f { return frame(uv); }";

fn effect(file: &str, text: &str) -> Result<Effect, String> {
    Effect::parse("mine", Source { origin: file.into(), text: text.into() })
}

fn param(words: &str) -> Param {
    effect("mine.wgsl", &format!("  //#param {words}\n{POST}")).unwrap().params.remove(0)
}

#[test]
fn a_wrong_declaration_gets_its_line_and_its_cause() {
    for (line, cause) in [
        ("//#param", "write it as //#param NAME DEFAULT LOW..HIGH"),
        ("//#param glow 0.5 0 1", "write it as"),
        ("//#param glow = 0.5 0..1", "write it as"),
        ("//#param glow 0,5 0..1", "'0,5' isn't a number"),
        ("//#param glow NaN 0..1", "'NaN' isn't a number"),
        ("//#param glow 0 0..1e40", "'1e40' isn't a number"),
        ("//#param glow 2 0..1", "with its default of 2 in that range"),
        ("//#param glow 1 1..1", "from low to high"),
        ("//#param glow 1 0..2 by 0", "steps of more than 0"),
        ("//#param glow Dim Off|On", "Dim isn't one of Off|On"),
        ("//#param 2x 1 0..2", "name is an ASCII letter"),
        ("//#param first 1 0..2", "first is declared twice"),
        ("//#pass", "write it as //#pass FUNCTION SCALE"),
        ("//#pass blur 0.5", "must define fn blur"),
        ("//#pass post 2", "from 1/256 to 1, not '2'"),
        ("//#scale 0", "not '0'"),
        ("//#scale 0/0", "not '0/0'"),
    ] {
        let error = effect("mine.wgsl", &format!("//#param first 0 0..1\n{line}\n{POST}")).unwrap_err();
        assert!(error.starts_with("mine.wgsl: line 2: ") && error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_scale_is_a_decimal_or_a_fraction_and_is_1_if_it_is_left_out() {
    let text = format!("//#pass post\n//#pass post 1 / 4\n//#scale .5 // Half\n{POST}");
    let passes = effect("mine.wgsl", &text).unwrap().passes;
    assert_eq!(passes.iter().map(|pass| pass.scale).collect::<Vec<_>>(), [1.0, 0.25, 0.5]);
}

#[test]
fn other_comments_declare_nothing() {
    let plain =
        effect("mine.wgsl", &format!("//#parameter x\n//#define A\n// #pass it on\n//#scaled\n{POST}"))
            .unwrap();
    assert!(plain.params.is_empty() && plain.passes.len() == 1 && plain.passes[0].scale == 1.0);
}

#[test]
fn a_file_of_another_kind_is_told_which_kinds_are_read() {
    let main_image = "void mainImage(out vec4 colour, in vec2 at) {}";
    for (file, text) in
        [("a.hlsl", "float4 main()"), ("a.glsl", "void main() {}"), ("a.frag", main_image), ("a", "")]
    {
        let error = effect(file, text).unwrap_err();
        assert!(error.starts_with(file) && error.contains("(.wgsl)") && error.contains("(.glsl)"), "{error}");
    }
    assert_eq!(effect("A.GLSL", main_image).unwrap().language, Language::Shadertoy);
    assert_eq!(effect("old.txt", POST).unwrap().language, Language::Wgsl);
}

#[test]
fn a_slider_moves_by_round_steps_and_reaches_both_ends() {
    let walk = |words: &str, steps: &[i32]| {
        let (param, mut values) = (param(words), Values::new());
        let step = |&step| {
            param.nudge(&mut values, step);
            param.value(&values).to_string()
        };
        steps.iter().map(step).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(walk("a 0.2 0..1", &[1, 1, 99, -99]), "0.25 0.3 1 0");
    assert_eq!(walk("a 0.1 -1..1", &[-1, -1]), "0 -0.1");
    assert_eq!(walk("a 100 3..997", &[1, 99, -1, -99]), "120 997 980 3");
    assert_eq!(walk("a 1 1..9 by 2", &[1, 1, -1]), "3 5 3");
    assert_eq!(walk("a -0.1 -0.3..1 by 0.1", &[1, 1]), "0 0.1");
    assert_eq!(walk("a 1 0..2 by 1 The mask", &[1, 1, -1]), "2 2 1");
    assert_eq!(
        [param("a 1 0..2 by 1 The mask").about, param("a 1 0..2 by far the best").about],
        ["The mask", "by far the best"]
    );
}

#[test]
fn named_values_wrap_round_and_are_set_by_name_or_number() {
    let (params, mut values) = ([param("mask Slots Grille|Slots|Dots The pattern")], Values::new());
    let [mask] = &params;
    let names = [0, 1, 1, -1].map(|step| {
        mask.nudge(&mut values, step);
        mask.choice(&values).unwrap()
    });
    assert_eq!(names, ["Slots", "Dots", "Grille", "Dots"]);
    let set = |value| Param::assign(&params, "mask", value).map(|values| mask.value(&values));
    assert_eq!([set("dots"), set("0")], [Ok(2.0), Ok(0.0)]);
    assert_eq!(set("3").unwrap_err(), "mine.mask is Grille or Slots or Dots, so it can't be '3'");
}

#[test]
fn a_link_that_cannot_be_read_keeps_its_last_good_file_or_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut troubles) = (folder.path().join("mine.wgsl"), Vec::new());
    let chain = Chain::parse(&format!("{},bloom", file.display()));
    let without = chain.read(&Shaders::default(), &[], &mut troubles);
    std::fs::write(&file, POST).unwrap();
    let whole = chain.read(&Shaders::default(), &without, &mut troubles);
    std::fs::write(&file, "//#param").unwrap();
    assert!(
        whole.len() == 2
            && without == whole[1..]
            && chain.read(&Shaders::default(), &whole, &mut troubles) == whole
    );
    assert!(troubles.len() == 2 && troubles[0].contains("no such file") && troubles[1].contains("line 1"));
}

#[test]
fn a_chain_is_split_at_commas_except_in_the_name_of_a_file_that_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("one, two.wgsl");
    std::fs::write(&file, POST).unwrap();
    let chain = Chain::parse(&format!("bloom,{},off, crt", file.display()));
    assert_eq!(chain.links.iter().map(Link::name).collect::<Vec<_>>(), ["bloom", "one, two", "crt"]);
    assert_eq!(Chain::parse(&chain.to_string()), chain);
    assert_eq!((Chain::parse("off"), Chain::default().to_string()), (Chain::default(), "off".into()));
}

#[test]
fn there_are_limits_on_effects_passes_parameters_and_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let read = |text: String, copies: usize| {
        let file = folder.path().join("mine.wgsl");
        std::fs::write(&file, text + POST).unwrap();
        let (chain, mut troubles) =
            (Chain::parse(&vec![file.display().to_string(); copies].join(",")), Vec::new());
        let effects = chain.read(&Shaders::default(), &[], &mut troubles);
        troubles.pop().map_or(Ok(effects), Err)
    };
    let params = |count| (0..count).map(|place| format!("//#param p{place} 0 0..1\n")).collect::<String>();
    assert_eq!(read("//#pass post\n".repeat(3) + &params(32), 16).unwrap().len(), 16);
    for (text, copies, cause) in [
        (String::new(), 17, "limit of 16 effects"),
        (String::new(), 10_000, "limit of 16 effects"),
        ("//#pass post\n".repeat(4), 13, "65 passes are past the limit of 64"),
        ("//#pass post\n".repeat(9999), 1, "line 64: it is past the limit of 64 passes"),
        (params(33), 1, "line 33: it is past the limit of 32 parameters"),
        (" ".repeat(1 << 20), 1, "limit of 1 MiB"),
    ] {
        let error = read(text, copies).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
