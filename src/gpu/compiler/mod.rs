//! Turns shader text into a module, with errors that name the file and the line.

mod shadertoy;
mod wgsl;

pub use shadertoy::shadertoy;
pub use wgsl::wgsl;

use super::device::Gpu;
use std::borrow::Cow;
use std::error::Error;
use wgpu::naga;

pub struct Compiled {
    pub module: wgpu::ShaderModule,
    /// The file to blame for an error that has no line.
    pub suspect: String,
    pub fragment_shaders: Vec<EntryPoint>,
}

pub struct EntryPoint {
    pub name: String,
    /// The numbers of those that it uses.
    pub bindings: Vec<u32>,
}

/// What is wrong, and on which line of the joined text.
struct Mistake {
    line: Option<usize>,
    cause: String,
}

fn finish(gpu: &Gpu, module: naga::Module, text: &str, suspect: &str) -> Result<Compiled, Mistake> {
    let mut validator = naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::all());
    let info = validator.validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&error| error.source());
        let cause = causes.map(ToString::to_string).collect::<Vec<_>>().join(": ");
        Mistake { line: error.location(text).map(|at| at.line_number as usize), cause }
    })?;
    let entry_points = module.entry_points.iter().enumerate();
    let fragment_shaders = entry_points
        .filter(|(_, entry)| entry.stage == naga::ShaderStage::Fragment)
        .map(|(place, entry)| {
            let used = module
                .global_variables
                .iter()
                .filter(|(handle, _)| !info.get_entry_point(place)[*handle].is_empty());
            let bindings = used.filter_map(|(_, global)| Some(global.binding?.binding)).collect();
            EntryPoint { name: entry.name.clone(), bindings }
        })
        .collect();
    let descriptor =
        wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Naga(Cow::Owned(module)) };
    let module = gpu.attempt(|| gpu.device.create_shader_module(descriptor));
    let module = module.map_err(|cause| Mistake { line: None, cause })?;
    Ok(Compiled { module, suspect: suspect.to_owned(), fragment_shaders })
}

fn line_count(text: &str) -> usize {
    text.matches('\n').count() + 1
}
