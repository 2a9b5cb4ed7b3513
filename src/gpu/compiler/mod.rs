//! Turns shader text into a module, with errors that name the file and the line.
//!
//! Code that isn't shipped is held to limits on the way, so that no file can end the program or stall the device.

mod budget;
mod constants;
mod endless;
mod guard;
mod shadertoy;
mod size;
mod tokens;
mod walk;
mod wgsl;
mod wording;
mod writer;

pub use guard::watched;
pub use shadertoy::shadertoy;
pub use wgsl::{check_names, wgsl, wgsl_effect};

use super::device::Gpu;
use budget::{Budget, Metered};
use size::Measures;
use std::borrow::Cow;
use walk::Fault;
use wgpu::naga::valid::{Capabilities, ModuleInfo, Validator};
use wgpu::naga::{self, Module, Span};

pub struct Compiled {
    pub module: wgpu::ShaderModule,
    /// The file to blame for an error that has no line.
    pub suspect: String,
    pub fragment_shaders: Vec<EntryPoint>,
    /// For a user's effect that has loops.
    pub trial: Option<Box<Trial<Compiled>>>,
    /// Whether it is a user's, and a software driver might take very long to compile it.
    pub is_heavy: bool,
    is_shipped: bool,
}

pub struct EntryPoint {
    pub name: String,
    /// The numbers of those that it uses.
    pub bindings: Vec<u32>,
}

/// The same code, but black unless a loop overruns. Then red is full, and green is the place of what to say.
pub struct Trial<Code> {
    pub code: Code,
    pub errors: Vec<String>,
}

/// A module that is fit to hand to a driver.
struct Checked {
    module: Module,
    fragment_shaders: Vec<EntryPoint>,
    trial: Option<Trial<Module>>,
    is_heavy: bool,
    is_shipped: bool,
}

/// What is wrong, and the lines that it concerns, with the likeliest first.
struct Mistake {
    lines: Vec<usize>,
    cause: String,
}

impl Compiled {
    /// Runs `work`, in which a driver compiles this code.
    pub fn guarded<T: Send>(&self, work: impl FnOnce() -> Result<T, String> + Send) -> Result<T, String> {
        if self.is_shipped { work() } else { guard::awaited(&self.suspect, work) }
    }
}

impl Checked {
    /// `module` was read from `text`. Shipped code has no budget, and is left as it is.
    fn new(
        module: Module,
        text: &str,
        budget: Option<Budget>,
        blame: impl Fn(Mistake) -> String,
    ) -> Result<Self, String> {
        let validate = |module: &Module| {
            let info = Validator::new(Default::default(), Capabilities::all()).validate(module);
            info.map_err(|error| blame(wording::of_validator(&error, text)))
        };
        let fragment_shaders = fragment_shaders(&module, &validate(&module)?);
        let mut checked =
            Self { module, fragment_shaders, trial: None, is_shipped: budget.is_none(), is_heavy: false };
        let Some(budget) = budget else { return Ok(checked) };
        let (module, fail) = (&mut checked.module, |fault: Fault| blame(fault.within(text)));
        // What nothing calls can do no harm.
        naga::compact::compact(module, naga::compact::KeepUnused::No);
        let Measures { turns, is_heavy } = size::measure(module, &validate(module)?).map_err(fail)?;
        endless::refuse(module).map_err(fail)?;
        if !turns.is_empty() {
            let metered = Metered::new(std::mem::take(module), budget, &turns);
            *module = metered.module(false);
            checked.trial = (budget != Budget::Sprites).then(|| {
                let spans = [Span::UNDEFINED].iter().chain(&metered.loops).take(1 << u8::BITS);
                let errors = spans.map(|&span| blame(Mistake::at([span], text, budget.overrun()))).collect();
                Trial { code: metered.module(true), errors }
            });
        }
        Ok(Self { is_heavy, ..checked })
    }

    fn load(self, gpu: &Gpu, suspect: &str) -> Result<Compiled, String> {
        let Self { module, fragment_shaders, trial, is_heavy, is_shipped } = self;
        let load = |module, fragment_shaders, trial| {
            let source = wgpu::ShaderSource::Naga(Cow::Owned(module));
            let descriptor = wgpu::ShaderModuleDescriptor { label: None, source };
            let module = gpu.attempt(|| gpu.device.create_shader_module(descriptor));
            let module = module.map_err(|cause| format!("{suspect}: {cause}"))?;
            Ok(Compiled {
                module,
                suspect: suspect.to_owned(),
                fragment_shaders,
                trial,
                is_heavy,
                is_shipped,
            })
        };
        let load_trial = |Trial { code, errors }| {
            load(code, Vec::new(), None).map(|code| Box::new(Trial { code, errors }))
        };
        let work = || load(module, fragment_shaders, trial.map(load_trial).transpose()?);
        if is_shipped { work() } else { guard::awaited(suspect, work) }
    }
}

impl Mistake {
    fn at(spans: impl IntoIterator<Item = Span>, text: &str, cause: String) -> Self {
        let starts = spans.into_iter().filter_map(|span| text.get(..span.to_range()?.start));
        Self { lines: starts.map(line_count).collect(), cause }
    }
}

fn fragment_shaders(module: &Module, info: &ModuleInfo) -> Vec<EntryPoint> {
    let entry_points = module.entry_points.iter().enumerate();
    entry_points
        .filter(|(_, entry)| entry.stage == naga::ShaderStage::Fragment)
        .map(|(place, entry)| {
            let used = module
                .global_variables
                .iter()
                .filter(|(handle, _)| !info.get_entry_point(place)[*handle].is_empty());
            let bindings = used.filter_map(|(_, global)| Some(global.binding?.binding)).collect();
            EntryPoint { name: entry.name.clone(), bindings }
        })
        .collect()
}

fn line_count(text: &str) -> usize {
    text.matches('\n').count() + 1
}
