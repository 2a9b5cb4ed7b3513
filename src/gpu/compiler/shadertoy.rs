//! Wraps a Shadertoy-style file into a whole GLSL fragment shader.

use super::{Compiled, Mistake, finish, line_count};
use crate::gpu::device::Gpu;
use crate::shader::Effect;
use wgpu::naga;

const PRELUDE: &str = include_str!("../../../shaders/shadertoy.glsl");
const MAIN: &str =
    "void main() { vec4 colour = vec4(0.0); mainImage(colour, gl_FragCoord.xy); coinop_colour = colour; }";

pub fn shadertoy(gpu: &Gpu, Effect { source, params, .. }: &Effect) -> Result<Compiled, String> {
    let mut before = format!("#version 450\n{PRELUDE}");
    if !params.is_empty() {
        let fields: String = params.iter().map(|param| format!("float {}; ", param.name())).collect();
        before += &format!("layout(set = 0, binding = 3) uniform CoinopParams {{ {fields}}} params;");
    }
    let joined = format!("{before}\n{}\n{MAIN}", source.text);
    let options = naga::front::glsl::Options::from(naga::ShaderStage::Fragment);
    let parsed = naga::front::glsl::Frontend::default().parse(&options, &joined).map_err(|errors| Mistake {
        line: errors
            .errors
            .first()
            .and_then(|error| error.location(&joined))
            .map(|at| at.line_number as usize),
        cause: errors.errors.first().map(|error| error.kind.to_string()).unwrap_or_default(),
    });
    parsed.and_then(|module| finish(gpu, module, &joined, &source.origin)).map_err(
        |Mistake { line, cause }| match line.and_then(|line| line.checked_sub(line_count(&before))) {
            Some(line) => source.mistake(line, cause),
            None => format!("{}: {cause}", source.origin),
        },
    )
}
