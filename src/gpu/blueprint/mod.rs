//! The sources of the sprite pipeline, from which one can be built for any set of materials.

mod params;

pub use params::PARAMS_BYTES;

use super::device::{Gpu, SAMPLER, TEXTURE, WORDS, uniform};
use super::recipe::Recipe;
use super::strategies::{Batch, Layout};
use super::{Shaders, Source, Strategy, compiler, version_1};
use crate::draw::{Atlas, KnownMaterial, MaterialSet};
use crate::shader::{Values, is_identifier};
use params::MaterialParams;
use std::fmt::Write;

/// `View` in `shaders/sprite.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct View {
    pub scale: [f32; 2],
    pub offset: [f32; 2],
    pub texel: [f32; 2],
    pub pixels_per_unit: f32,
    pub time: f32,
}

const WIDEST_MARGIN: f32 = 256.0;

#[derive(Clone, Debug)]
pub struct Blueprint {
    pub strategy: &'static Strategy,
    pub format: wgpu::TextureFormat,
    /// The strategy's, `material.wgsl` and `sprite.wgsl`.
    sources: [Source; 3],
    pub known: Vec<KnownMaterial>,
    /// These two are in the same order.
    materials: Vec<Source>,
    params: Vec<Option<MaterialParams>>,
}

/// The layouts of a blueprint on one device.
pub struct Layouts {
    pub frame: wgpu::BindGroupLayout,
    strategy: Layout,
}

impl Blueprint {
    pub fn new(
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        strategy: &'static Strategy,
        atlas: Option<&Atlas>,
    ) -> Result<Self, String> {
        let (file, text) = strategy.shader;
        let vertex = shaders.replaced.get(file).cloned();
        let vertex = vertex.unwrap_or_else(|| Source { origin: file.into(), text: text.into() });
        let sources = [vertex, shaders.get("material.wgsl"), shaders.get("sprite.wgsl")];
        let mut blueprint =
            Self { strategy, format, sources, known: Vec::new(), materials: Vec::new(), params: Vec::new() };
        if blueprint.is_version_1() {
            return Ok(blueprint);
        }
        for (name, source) in shaders.materials_with(atlas) {
            let margin = check(&name, &source, blueprint.known.len());
            let margin = margin.map_err(|cause| format!("{}: {cause}", source.origin))?;
            let first = blueprint.params.iter().flatten().last().map_or(0, MaterialParams::end);
            blueprint.params.push(MaterialParams::of(&name, &source, first)?);
            blueprint.known.push(KnownMaterial { name, margin });
            blueprint.materials.push(source);
        }
        Ok(blueprint)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.strategy.name == other.strategy.name
            && (&self.sources, &self.known, &self.materials)
                == (&other.sources, &other.known, &other.materials)
    }

    /// Whether `sprite.wgsl` is written to version 1's tables. That had no texture of whole numbers to bind.
    pub fn is_version_1(&self) -> bool {
        !self.sources[2].text.contains("texture_2d<u32>")
    }

    /// Whether sprites are sure to lie where the list puts them, and to be opaque where their pictures are.
    pub fn is_unedited(&self) -> bool {
        let ([vertex, shared @ ..], (_, shipped)) = (&self.sources, self.strategy.shader);
        vertex.text.lines().eq(shipped.lines()) && shared.iter().all(Source::is_shipped)
    }

    pub fn all_materials(&self) -> MaterialSet {
        !MaterialSet::MAX.unbounded_shl(self.known.len() as u32)
    }

    /// What the uniform of parameters must hold.
    pub fn params(&self, values: &Values) -> impl Iterator<Item = f32> + Clone {
        self.params.iter().flatten().flat_map(|params| params.numbers(values))
    }

    /// The sets to build at once so as to find any mistake, each with as few suspects as can be.
    pub fn sets_to_try(&self) -> Vec<MaterialSet> {
        let edited = (0..).zip(&self.materials).filter(|(_, source)| !source.is_shipped());
        let mut sets = Vec::from_iter((!self.is_unedited()).then_some(0));
        sets.extend(edited.map(|(place, _)| 1 << place));
        sets.extend((!sets.is_empty()).then(|| self.all_materials()));
        sets.dedup();
        sets
    }

    /// The strategy's state on `gpu`, and the layouts to build its pipelines with.
    pub fn start(&self, gpu: &Gpu) -> Result<(Box<dyn Batch>, Layouts), String> {
        let batch = (self.strategy.start)(gpu, &self.sources[2])?;
        let view = if self.is_version_1() { version_1::VIEW_BYTES } else { size_of::<View>() };
        let bindings =
            [uniform(view), uniform(version_1::CELLS_BYTES), TEXTURE, SAMPLER, WORDS, uniform(PARAMS_BYTES)];
        let frame = gpu.bind_layout(wgpu::ShaderStages::VERTEX_FRAGMENT, &bindings);
        let layouts = Layouts { frame, strategy: batch.layout() };
        Ok((batch, layouts))
    }

    /// A pipeline with the code of those materials and no others.
    pub fn build(
        &self,
        gpu: &Gpu,
        layouts: &Layouts,
        set: MaterialSet,
    ) -> Result<wgpu::RenderPipeline, String> {
        let [vertex, _, sprite] = &self.sources;
        let chosen = (0..self.known.len()).filter(|place| set & 1 << place != 0);
        let (sources, glue) = if set == 0 {
            (vec![vertex.clone(), sprite.clone()], String::new())
        } else {
            let materials = chosen.clone().map(|place| self.material(place));
            (self.sources.iter().cloned().chain(materials).collect(), self.glue(chosen))
        };
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let recipe = Recipe {
            groups: &[Some(&layouts.frame), layouts.strategy.group.as_ref()],
            buffers: layouts.strategy.buffers,
            topology: layouts.strategy.topology,
            target: wgpu::ColorTargetState { blend, ..self.format.into() },
        };
        let code = compiler::wgsl(gpu, &sources, &glue, set != 0)?;
        recipe.link(gpu, &code, &code, None)
    }

    fn material(&self, place: usize) -> Source {
        let mut source = self.materials[place].clone();
        if let Some(params) = &self.params[place] {
            source.text = params.renamed(&source.text);
        }
        source
    }

    fn glue(&self, chosen: impl Iterator<Item = usize>) -> String {
        let (mut calls, mut declarations, mut has_margins) = (String::new(), String::new(), false);
        for place in chosen {
            let (KnownMaterial { name, margin }, params) = (&self.known[place], self.params[place].as_ref());
            let assignment = params.map(MaterialParams::assignment).unwrap_or_default();
            write!(
                calls,
                "if number < {}.5 {{ {assignment}return {}(texel); }} ",
                place + 1,
                function_of(name)
            )
            .ok();
            declarations.extend(params.map(MaterialParams::declaration));
            has_margins |= *margin > 0.0;
        }
        if !declarations.is_empty() {
            declarations += &MaterialParams::uniform();
        }
        format!(
            "{declarations}const HAS_MARGINS = {has_margins}; \
            fn apply_material(number: f32, texel: Texel) -> vec4f {{ {calls} return texel.colour; }}"
        )
    }
}

fn function_of(name: &str) -> String {
    name.replace('-', "_")
}

/// Returns its margin, if it can be the material at `place`.
fn check(name: &str, source: &Source, place: usize) -> Result<f32, String> {
    let function = function_of(name);
    if place == MaterialSet::BITS as usize {
        return Err(format!("it is past the limit of {place} materials"));
    }
    if !is_identifier(&function) {
        return Err("a material's name is an ASCII letter, and then letters, digits, - and _".into());
    }
    if !source.defines(&function) {
        return Err(format!("line 1: it must define fn {function}(texel: Texel) -> vec4f"));
    }
    let code: Vec<&str> = source.text.lines().filter_map(|line| line.split("//").next()).collect();
    let code = code.join(" ");
    let constant = format!("{function}_margin");
    let mut statements =
        code.split([';', '}']).filter_map(|statement| statement.trim().strip_prefix("const "));
    let Some(declaration) = statements.find_map(|rest| rest.trim_start().strip_prefix(&constant)) else {
        return Ok(0.0);
    };
    let margin = declaration.split_once('=').and_then(|(_, value)| value.trim().parse().ok());
    (margin.filter(|margin| (0.0..=WIDEST_MARGIN).contains(margin)))
        .ok_or(format!("{constant} must be a plain number from 0 to {WIDEST_MARGIN}"))
}
