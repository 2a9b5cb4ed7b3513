//! Makes a whole fragment shader of a Shadertoy-style file.
//!
//! naga reads only part of Vulkan's GLSL, and the site has a browser's. So the file is rewritten first, as tokens
//! that each keep their line.

mod condition;
mod declarations;
mod functions;
mod idioms;
mod macros;
mod syntax;
mod text;

use super::budget::Budget;
use super::tokens::{Token, all, nest};
use super::{Checked, Compiled, Mistake, guard, size, wording};
use crate::gpu::device::Gpu;
use crate::shader::{Effect, Source};
use declarations::Program;
use macros::Preprocessor;
use text::{Printed, quote};
use wgpu::naga;

const PRELUDE: &str = include_str!("../../../../shaders/shadertoy.glsl");
const SIGNATURE: &str = "the file must define void mainImage(out vec4 fragColor, in vec2 fragCoord)";

pub fn shadertoy(gpu: &Gpu, effect: &Effect) -> Result<Compiled, String> {
    let origin = &effect.source.origin;
    let (effect, budget) = (effect.clone(), Budget::of(effect, gpu));
    guard::watched(origin, move || check(&effect, budget))?.load(gpu, origin)
}

fn check(effect: &Effect, budget: Budget) -> Result<Checked, String> {
    let printed = Printed::of(&rewrite(effect).map_err(|mistake| blame(&effect.source, mistake))?);
    let blame = |Mistake { lines, cause }| {
        let lines = lines.into_iter().filter_map(|line| printed.origin(line)).collect();
        blame(&effect.source, Mistake { lines, cause: in_users_names(&cause) })
    };
    let options = naga::front::glsl::Options::from(naga::ShaderStage::Fragment);
    let parsed = naga::front::glsl::Frontend::default().parse(&options, &printed.text);
    let mut module = parsed.map_err(|errors| blame(wording::of_glsl(&errors, &printed.text)))?;
    functions::mend(&mut module).map_err(|fault| blame(fault.within(&printed.text)))?;
    Checked::new(module, &printed.text, Some(budget), blame)
}

fn rewrite(Effect { source, params, .. }: &Effect) -> Result<Vec<Token>, Mistake> {
    let mut prelude = PRELUDE.to_owned();
    if !params.is_empty() {
        let fields: String = params.iter().map(|param| format!("float {}; ", param.name())).collect();
        prelude += &format!("layout(set = 0, binding = 3) uniform CoinopParams {{ {fields}}} params;");
    }
    let mut preprocessor = Preprocessor::default();
    let prelude = nest(preprocessor.run(&prelude)?.into_iter().map(|token| Token { line: 0, ..token }))?;
    let own = idioms::words(&nest(preprocessor.run(&source.text)?)?);
    all(&own).try_for_each(vet)?;
    let entry = own.iter().rfind(|token| token.is("mainImage"));
    let entry = entry.ok_or(Mistake { lines: Vec::new(), cause: SIGNATURE.into() })?;

    let Program { mut tokens, set_up, functions, .. } = Program::new(&prelude, &own)?;
    // The prelude ends with its output.
    let first_own = tokens.iter().position(|token| token.is("coinop_colour")).unwrap_or_default();
    idioms::bodies(&mut tokens[first_own..], &functions);
    // The site shows no alpha, but a buffer that reads itself may keep anything there.
    let keeps_alpha = all(&own).any(|token| token.is("iChannel2"));
    let main = format!(
        "void main() {{ $ vec4 coinop_value = vec4(0); mainImage(coinop_value, gl_FragCoord.xy);
        coinop_colour = coinop_finite(coinop_value); if (!{keeps_alpha}) coinop_colour.a = 1.0; }}"
    );
    tokens.extend(quote(&main, entry, &[&set_up]));
    Ok(tokens)
}

/// Refuses what naga would give no line for, or panic on.
fn vet(token: &Token) -> Result<(), Mistake> {
    match &token.inner[..] {
        [count] if token.is("[") && count.text.parse().is_ok_and(|count: u32| count > size::MOST_BYTES) => {
            Err(token.mistake(format!("an array is past the limit of {} KiB", size::MOST_BYTES >> 10)))
        }
        _ if is_glsl(token) => Ok(()),
        _ => Err(token.mistake(format!("'{}' isn't part of GLSL", token.text))),
    }
}

fn is_glsl(token: &Token) -> bool {
    let is_allowed =
        |letter: char| letter.is_ascii_alphanumeric() || "_.+-*/%<>[({^|&~=!:;,?".contains(letter);
    let text = token.text.to_ascii_lowercase();
    let whole = text.trim_end_matches('u');
    let is_number = match whole.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).is_ok(),
        None => {
            whole.parse::<u32>().is_ok()
                || text.contains(['.', 'e']) && text.trim_end_matches('f').parse::<f32>().is_ok()
        }
    };
    if text.contains(char::is_numeric) && !token.is_word() { is_number } else { text.chars().all(is_allowed) }
}

fn in_users_names(cause: &str) -> String {
    match cause {
        _ if cause.starts_with("no function 'mainImage'") => SIGNATURE.into(),
        _ if cause.contains("coinop_remainder") => "% takes whole numbers. For floats, use mod".into(),
        _ => cause.replace("coinop_", ""),
    }
}

fn blame(source: &Source, Mistake { lines, cause }: Mistake) -> String {
    match lines.into_iter().find(|&line| line > 0) {
        Some(line) => source.mistake(line, cause),
        None => format!("{}: {cause}", source.origin),
    }
}
