//! Compiles one effect, and makes the pipeline of each of its passes.

use super::screen::Screen;
use super::trial;
use crate::gpu::compiler::{self, Compiled, EntryPoint};
use crate::gpu::device::Gpu;
use crate::gpu::recipe::Recipe;
use crate::shader::{Effect, Language, Param, Shaders, Source};

const CHAIN: &str = include_str!("../../../shaders/chain.wgsl");
const ENTRY_PREFIX: &str = "coinop_pass_";
const COPY: &str = "fn post(uv: vec2f) -> vec4f { return frame(uv); }";
const FLIP: &str = "fn post(uv: vec2f) -> vec4f { return frame(vec2f(uv.x, 1.0 - uv.y)); }";

pub struct Code {
    fragment: Compiled,
    /// A GLSL file has none of its own.
    vertex: Option<Compiled>,
    params: Vec<Param>,
}

impl Code {
    pub fn of(gpu: &Gpu, effect: &Effect, shaders: &Shaders) -> Result<Self, String> {
        let code = Self::compile(gpu, effect, shaders)?;
        if code.fragment.is_heavy && gpu.is_software() {
            let (backend, copy, shaders) = (gpu.adapter.get_info().backend, effect.clone(), shaders.clone());
            compiler::watched(&effect.source.origin, move || Self::rehearse(backend, &copy, &shaders))?;
        }
        Ok(code)
    }

    /// A software driver compiles at the first draw, and can't be stopped. So that draw is on a device of its own,
    /// which can be given up.
    fn rehearse(backend: wgpu::Backend, effect: &Effect, shaders: &Shaders) -> Result<(), String> {
        let gpu = Gpu::spare(backend)?;
        let (code, layout) = (Self::compile(&gpu, effect, shaders)?, super::layout(&gpu));
        (0..effect.passes.len()).try_for_each(|place| {
            let pipeline = code.link(&gpu, &code.fragment, place, &layout, trial::FORMAT)?;
            trial::overrun(&gpu, &pipeline, &layout, &effect.params).map(drop)
        })
    }

    fn compile(gpu: &Gpu, effect: &Effect, shaders: &Shaders) -> Result<Self, String> {
        if effect.language == Language::Shadertoy {
            return Ok(Self {
                fragment: compiler::shadertoy(gpu, effect)?,
                vertex: Some(Self::copy(gpu, false)?.fragment),
                params: effect.params.clone(),
            });
        }
        let prelude = with_every_field(shaders.get("post.wgsl"));
        let glue = [readers([&effect.source, &prelude]), params(effect), entry_points(effect)].concat();
        let fragment = compiler::wgsl_effect(gpu, effect, &prelude, &glue);
        let fragment =
            fragment.map_err(|error| effect.plain_mistake().unwrap_or_else(|| with_fields(error, effect)))?;
        Ok(Self { fragment, vertex: None, params: effect.params.clone() })
    }

    /// A pass that only copies the one before, perhaps upside down.
    pub fn copy(gpu: &Gpu, flips: bool) -> Result<Self, String> {
        let prelude = Shaders::default().get("post.wgsl");
        Ok(Self {
            fragment: compiler::wgsl(gpu, &[prelude], if flips { FLIP } else { COPY }, false)?,
            vertex: None,
            params: Vec::new(),
        })
    }

    /// That of the pass at `place` in its effect. The last pass's is the one that the glue didn't add.
    pub fn entry(&self, place: usize) -> Result<&EntryPoint, String> {
        let (entries, name) = (&self.fragment.fragment_shaders, format!("{ENTRY_PREFIX}{place}"));
        let last = || entries.iter().find(|entry| !entry.name.starts_with(ENTRY_PREFIX));
        let entry = entries.iter().find(|entry| entry.name == name).or_else(last);
        entry.ok_or_else(|| format!("{}: there is no fragment shader", self.fragment.suspect))
    }

    pub fn pipeline(
        &self,
        gpu: &Gpu,
        place: usize,
        layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
    ) -> Result<wgpu::RenderPipeline, String> {
        if let Some(trial) = &self.fragment.trial {
            let pipeline = self.link(gpu, &trial.code, place, layout, trial::FORMAT)?;
            let overrun = trial.code.guarded(|| trial::overrun(gpu, &pipeline, layout, &self.params))?;
            if let Some(error) = overrun.and_then(|number| trial.errors.get(number)) {
                return Err(error.clone());
            }
        }
        self.link(gpu, &self.fragment, place, layout, format)
    }

    fn link(
        &self,
        gpu: &Gpu,
        fragment: &Compiled,
        place: usize,
        layout: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
    ) -> Result<wgpu::RenderPipeline, String> {
        let recipe = Recipe {
            groups: &[Some(layout)],
            buffers: &[],
            topology: wgpu::PrimitiveTopology::TriangleList,
            target: format.into(),
        };
        recipe.link(gpu, self.vertex.as_ref().unwrap_or(fragment), fragment, Some(&self.entry(place)?.name))
    }
}

/// Brings a `post.wgsl` that version 1 exported up to date, with its edits and its line numbers.
fn with_every_field(mut prelude: Source) -> Source {
    if !prelude.words().any(|word| word == "refresh_rate") {
        prelude.text = prelude.text.replacen("scale: f32,", &format!("scale: f32, {}", Screen::ADDED), 1);
    }
    prelude
}

/// Adds the fields that there are to an error about one that there isn't.
fn with_fields(error: String, Effect { source, params, .. }: &Effect) -> String {
    let field = error.split_once("field accessor `").and_then(|(_, rest)| rest.split('`').next());
    let is_of = |owner| field.is_some_and(|field| source.text.contains(&format!("{owner}.{field}")));
    if is_of("params") {
        format!("{error}. `params` has {}", params.iter().map(Param::name).collect::<Vec<_>>().join(", "))
    } else if is_of("screen") {
        format!("{error}. `screen` has size, scale, origin, pointer, time, step, frame and refresh_rate")
    } else {
        error
    }
}

/// `chain.wgsl`, less the names that `sources` have their own use for, as version 1's were free to.
fn readers(sources: [&Source; 2]) -> String {
    let is_taken = |name: &&str| sources.iter().any(|source| source.declares(name));
    let taken = ["original", "feedback", "bypass"].into_iter().filter(is_taken);
    taken.fold(CHAIN.into(), |text: String, name| {
        text.replace(&format!("fn {name}"), &format!("fn coinop_{name}"))
    })
}

fn entry_points(effect: &Effect) -> String {
    let entry = |(place, function): (usize, &String)| {
        format!(
            "@fragment fn {ENTRY_PREFIX}{place}(@builtin(position) coinop_pixel: vec4f) -> @location(0) vec4f \
            {{ return {function}(coinop_pixel.xy / screen.size); }}"
        )
    };
    effect.passes.iter().filter_map(|pass| pass.function.as_ref()).enumerate().map(entry).collect()
}

fn params(effect: &Effect) -> String {
    if effect.params.is_empty() {
        return String::new();
    }
    let fields: String = effect.params.iter().map(|param| format!("{}: f32, ", param.name())).collect();
    format!("struct CoinopParams {{ {fields}}} @group(0) @binding(3) var<uniform> params: CoinopParams;")
}
