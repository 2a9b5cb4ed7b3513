//! A pipeline for each set of materials that frames have had, so that a frame pays only for its own.

use super::STRATEGIES;
use super::blueprint::{Blueprint, Layouts};
use super::device::Gpu;
use super::rehearsal::rehearse;
use crate::draw::MaterialSet;
use std::sync::Arc;
use std::thread::JoinHandle;

/// The first material, which every game has sooner or later.
const DAMAGE: MaterialSet = 1;

type Built = Result<wgpu::RenderPipeline, String>;

pub struct Pipelines {
    pub blueprint: Arc<Blueprint>,
    pub layouts: Arc<Layouts>,
    /// The blueprint's answers, which take too long to get for each frame.
    pub is_unedited: bool,
    pub is_version_1: bool,
    is_software: bool,
    built: Vec<(MaterialSet, Built)>,
    building: Option<(MaterialSet, JoinHandle<Built>)>,
}

impl Pipelines {
    /// The default's shipped sources are known to be good, so nothing is built for them until a frame asks.
    pub fn new(gpu: &Gpu, blueprint: Blueprint, layouts: Layouts) -> Result<Self, String> {
        let (name, mut built) = (blueprint.strategy.name, Vec::new());
        // An adapter may offer what its shading language lacks, as OpenGL 3.3 does storage buffers.
        if name != STRATEGIES[0].name && blueprint.is_unedited() {
            let refusal = |cause| format!("this adapter can't run the {name} strategy: {cause}");
            built.push((0, Ok(blueprint.build(gpu, &layouts, 0).map_err(refusal)?)));
        }
        for set in blueprint.sets_to_try() {
            built.push((set, Ok(blueprint.build(gpu, &layouts, set)?)));
        }
        // They haven't been rehearsed, so they mustn't stand in.
        built.retain(|_| !gpu.is_software());
        Ok(Self {
            is_software: gpu.is_software(),
            is_unedited: blueprint.is_unedited(),
            is_version_1: blueprint.is_version_1(),
            blueprint: Arc::new(blueprint),
            layouts: Arc::new(layouts),
            built,
            building: None,
        })
    }

    /// The pipeline with just those materials, after whatever wait that takes.
    pub fn exactly(&mut self, gpu: &Gpu, set: MaterialSet) -> Built {
        self.collect(|building, _| building == set);
        let place = self.built.iter().position(|(built, _)| *built == set).unwrap_or_else(|| {
            self.built.push((set, self.blueprint.build(gpu, &self.layouts, set)));
            self.built.len() - 1
        });
        self.built[place].1.clone()
    }

    /// The pipeline that is ready and nearest to those materials, and the materials that it has. Meanwhile, the
    /// exact one is built on another thread.
    ///
    /// A GPU skips the branches that it doesn't take, so one with every material is built ahead to stand in. On a
    /// software driver that would take four times as long, so there a new material shows a few frames late instead.
    pub fn nearest(
        &mut self,
        gpu: &Gpu,
        set: MaterialSet,
    ) -> Result<(MaterialSet, wgpu::RenderPipeline), String> {
        self.collect(|_, thread| thread.is_finished());
        let usable = self.built.iter().filter(|(built, pipeline)| pipeline.is_ok() || *built == set);
        let distance = |built: MaterialSet| ((set & !built).count_ones(), (built & !set).count_ones());
        let Some((nearest, pipeline)) = usable.min_by_key(|(built, _)| distance(*built)).cloned() else {
            return Ok((set, self.exactly(gpu, set)?));
        };
        let all = self.blueprint.all_materials();
        let wanted = if self.is_software { [set, all & DAMAGE] } else { [all, set] };
        let next = wanted.into_iter().find(|wanted| self.built.iter().all(|(built, _)| built != wanted));
        if let Some(next) = next.filter(|_| self.building.is_none()) {
            let (gpu, blueprint, layouts) = (gpu.clone(), self.blueprint.clone(), self.layouts.clone());
            let build = move || {
                if gpu.is_software()
                    && let Err(cause) = rehearse(gpu.adapter.get_info().backend, &blueprint, next)
                {
                    log::debug!("a pipeline's first draw will be slow: {cause}");
                }
                blueprint.build(&gpu, &layouts, next)
            };
            self.building = Some((next, std::thread::spawn(build)));
        }
        Ok((nearest, pipeline?))
    }

    pub fn is_building(&self) -> bool {
        self.building.is_some()
    }

    fn collect(&mut self, is_due: impl FnOnce(MaterialSet, &JoinHandle<Built>) -> bool) {
        if let Some((set, thread)) = self.building.take_if(|(set, thread)| is_due(*set, thread)) {
            self.built
                .push((set, thread.join().unwrap_or_else(|_| Err("the shader compiler crashed".into()))));
        }
    }
}

/// A driver may crash if the program ends while it is compiling.
impl Drop for Pipelines {
    fn drop(&mut self) {
        self.collect(|_, _| true);
    }
}
