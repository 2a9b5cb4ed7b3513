//! The sprite batcher: one upload and one draw for a whole frame.

use super::backdrop::Backdrop;
use super::blueprint::{Blueprint, View};
use super::device::Gpu;
use super::framing::Framing;
use super::pipelines::Pipelines;
use super::strategies::{Batch, Sprites};
use super::tables::Tables;
use super::version_1::Translation;
use super::{STRATEGIES, Shaders, Strategy};
use crate::draw::{Atlas, DrawList, Outline, Plan, Quad};
use crate::shader::Values;
use crate::sim::{Vec2, vec2};
use std::sync::Arc;

pub struct Batcher {
    format: wgpu::TextureFormat,
    /// The last that worked.
    shaders: Shaders,
    params: Values,
    pipelines: Pipelines,
    /// Whether a frame may use the nearest pipeline that is ready, rather than wait for its own.
    pub never_waits: bool,
    /// Whether a frame may start as a copy of its bottom layer.
    pub copies_backdrop: bool,
    backdrop: Option<Backdrop>,
    /// These two grow to the largest frame so far, and are reused.
    tables: Option<Tables>,
    batch: Box<dyn Batch>,
    pub(super) plan: Plan,
    translation: Translation,
    /// What `draw` will use, unless the frame can't be drawn.
    call: Option<(wgpu::RenderPipeline, wgpu::BindGroup)>,
    /// Why the materials that came with the atlas can't be used.
    broken_materials: Option<String>,
    /// Whatever makes the last frame other than its list asks.
    pub faults: Vec<String>,
}

impl Batcher {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Result<Self, String> {
        let shaders = Shaders::default();
        let blueprint = Blueprint::new(format, &shaders, STRATEGIES[0], None)?;
        let (batch, layouts) = blueprint.start(gpu)?;
        Ok(Self {
            pipelines: Pipelines::new(gpu, blueprint, layouts)?,
            format,
            shaders,
            params: Values::new(),
            never_waits: false,
            copies_backdrop: Backdrop::is_possible(gpu, format),
            backdrop: None,
            tables: None,
            batch,
            plan: Plan::default(),
            translation: Translation::default(),
            call: None,
            broken_materials: None,
            faults: Vec::new(),
        })
    }

    /// After an error, the shaders that worked stay in use. The atlas stays on the GPU either way.
    pub fn set_shaders(
        &mut self,
        gpu: &Gpu,
        shaders: &Shaders,
        strategy: &'static Strategy,
    ) -> Result<(), String> {
        let atlas = self.tables.as_ref().map(|tables| &*tables.atlas);
        let blueprint = Blueprint::new(self.format, shaders, strategy, atlas)?;
        if !blueprint.is_like(&self.pipelines.blueprint) {
            let (batch, layouts) = blueprint.start(gpu)?;
            self.pipelines = Pipelines::new(gpu, blueprint, layouts)?;
            self.batch = batch;
            self.call = None;
        }
        self.shaders.clone_from(shaders);
        self.broken_materials = None;
        Ok(())
    }

    /// Gives the materials' parameters their values.
    pub fn set_params(&mut self, values: &Values) {
        self.params.clone_from(values);
    }

    pub fn is_compiling(&self) -> bool {
        self.pipelines.is_building()
    }

    /// Sends `list` to the GPU, and returns how many bytes that took.
    pub fn upload(&mut self, gpu: &Gpu, list: &DrawList, framing: Framing) -> usize {
        self.faults.clear();
        self.call = None;
        self.try_upload(gpu, list, framing).unwrap_or_else(|fault| {
            self.faults.push(fault);
            0
        })
    }

    /// Goes before the pass that draws into `target`, and says how that pass must start.
    pub fn finish_upload(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
    ) -> wgpu::LoadOp<wgpu::Color> {
        self.batch.copy_staged(encoder);
        let Some(backdrop) = &self.backdrop else { return wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
        backdrop.copy_to(encoder, target);
        wgpu::LoadOp::Load
    }

    /// Draws what was uploaded, and returns how many draw calls that took.
    pub fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let Some((pipeline, tables)) = &self.call else { return 0 };
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, tables, &[]);
        self.batch.draw(pass);
        1
    }

    /// Works out which quads to draw for `list`, and sends nothing.
    pub fn plan(&mut self, list: &DrawList, scale: f32) {
        if self.pipelines.is_version_1 {
            self.translation.make(list);
        } else {
            self.plan.saves_pixels = self.pipelines.is_unedited;
            self.plan.make(list, scale, &self.pipelines.blueprint.known);
        }
    }

    /// Visits each of those quads. `list` must be what was last planned or uploaded.
    pub fn outlines(&self, list: &DrawList, scale: f32, visit: impl FnMut(Outline)) {
        if self.pipelines.is_version_1 {
            Translation::outlines(list, scale).for_each(visit);
        } else {
            self.plan.outlines(list).for_each(visit);
        }
    }

    fn try_upload(&mut self, gpu: &Gpu, list: &DrawList, framing: Framing) -> Result<usize, String> {
        let kept = self.backdrop.take();
        self.use_atlas(gpu, &list.atlas)?;
        self.faults.extend(self.broken_materials.clone());
        let wanted = Plan::materials_of(list, &self.pipelines.blueprint.known);
        let (materials, pipeline) = if self.never_waits {
            self.pipelines.nearest(gpu, wanted)?
        } else {
            (wanted, self.pipelines.exactly(gpu, wanted)?)
        };
        self.plan.materials = materials;
        self.plan(list, framing.viewport.scale);

        let Self { pipelines, tables: Some(tables), plan, translation, batch, .. } = self else {
            return Ok(0);
        };
        let (atlas, pixels_per_unit) = (&*list.atlas, framing.viewport.scale);
        let mut bytes = tables.write_view(gpu, &view(list, framing));
        if pipelines.is_version_1 {
            self.faults.append(&mut translation.faults);
            bytes += tables.write_translation(gpu, translation);
            let (runs, count) = (&mut std::iter::once(&translation.quads[..]), translation.quads.len());
            bytes += batch.prepare(gpu, Sprites { runs, count, atlas, slots: &[], pixels_per_unit })?;
        } else {
            self.faults.append(&mut plan.faults);
            bytes += tables.write_plan(gpu, plan);
            bytes += tables.write_params(gpu, pipelines.blueprint.params(&self.params));
            let (still, copied) = plan.bottom().filter(|_| self.copies_backdrop).unzip();
            self.backdrop = still.map(|still| Backdrop::of(kept, gpu, still, framing, self.format));
            let slices = || plan.slices(list, copied.unwrap_or(0));
            let (runs, count) = (&mut slices(), slices().map(<[Quad]>::len).sum());
            bytes +=
                batch.prepare(gpu, Sprites { runs, count, atlas, slots: &plan.slots, pixels_per_unit })?;
        }
        self.call = Some((pipeline, tables.group(gpu, &pipelines.layouts.frame)));
        Ok(bytes)
    }

    fn use_atlas(&mut self, gpu: &Gpu, atlas: &Arc<Atlas>) -> Result<(), String> {
        if !self.tables.as_ref().is_some_and(|tables| Arc::ptr_eq(&tables.atlas, atlas)) {
            self.tables = Some(Tables::new(gpu, atlas.clone())?);
            let strategy = self.pipelines.blueprint.strategy;
            self.broken_materials = self.set_shaders(gpu, &self.shaders.clone(), strategy).err();
        }
        Ok(())
    }
}

fn view(list: &DrawList, Framing { size, viewport, seconds, .. }: Framing) -> View {
    let pixel = vec2(2.0, -2.0) / Vec2::from(size.map(|pixels| pixels as f32));
    View {
        scale: (pixel * viewport.scale).into(),
        offset: (pixel * viewport.origin + vec2(-1.0, 1.0)).into(),
        texel: list.atlas.size().map(|texels| 1.0 / texels as f32),
        pixels_per_unit: viewport.scale,
        time: list.seconds.unwrap_or(seconds),
    }
}
