//! Turns shader sources into a pipeline, with errors that name the file and the line.

use super::Source;
use super::device::Gpu;

/// The parts of a pipeline that differ between ours.
pub struct Recipe<'a> {
    /// Joined into one module. Of those that are edited, the last takes the blame for an error that has no line.
    pub sources: &'a [Source],
    /// What the renderer itself adds to them.
    pub glue: &'a str,
    /// Whether to keep the lines that are marked as being for materials.
    pub has_materials: bool,
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub topology: wgpu::PrimitiveTopology,
    pub target: wgpu::ColorTargetState,
}

impl Recipe<'_> {
    pub fn build(&self, gpu: &Gpu) -> Result<wgpu::RenderPipeline, String> {
        // An unclosed brace is noticed only at the very end, so the likeliest culprit goes last.
        let mut sources: Vec<&Source> = self.sources.iter().collect();
        sources.sort_by_cached_key(|source| !source.is_shipped());
        let module = self.compile(gpu, &sources)?;
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.groups,
            ..Default::default()
        });
        let descriptor = wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(self.target.clone())],
            }),
            multiview_mask: None,
            cache: None,
        };
        gpu.attempt(|| gpu.device.create_render_pipeline(&descriptor))
            .map_err(|cause| format!("{}: {}", suspect(&sources), in_plain_words(cause)))
    }

    fn compile(&self, gpu: &Gpu, sources: &[&Source]) -> Result<wgpu::ShaderModule, String> {
        if let Some(empty) = sources.iter().find(|source| source.text.trim().is_empty()) {
            return Err(format!("{}: line 1: the file is empty", empty.origin));
        }
        let texts: Vec<&str> =
            [self.glue].into_iter().chain(sources.iter().map(|source| &*source.text)).collect();
        let mut joined = texts.join("\n");
        if !self.has_materials {
            joined = without_material_lines(&joined);
        }
        // OpenGL ES can't skip the division for perspective, which with sprites changes nothing anyway.
        if gpu.is_gl() {
            joined = joined.replace("@interpolate(linear)", "");
        }
        let descriptor =
            wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl(joined.into()) };
        let mut module = None;
        let outcome = gpu.attempt(|| module = Some(gpu.device.create_shader_module(descriptor)));
        let module = module.ok_or("the shader was not compiled")?;
        let Err(whole_report) = outcome else { return Ok(module) };

        let info = pollster::block_on(module.get_compilation_info());
        let Some(error) = info.messages.first() else {
            return Err(format!("{}: {whole_report}", suspect(sources)));
        };
        let line =
            error.location.and_then(|at| (at.line_number as usize).checked_sub(line_count(self.glue) + 1));
        let place = match line.and_then(|line| locate(sources, line)) {
            Some((source, line)) if source.is_shipped() => {
                format!("{} (used from {}, line {line})", suspect(sources), source.origin)
            }
            Some((source, line)) => format!("{}: line {line}", source.origin),
            None => suspect(sources).to_owned(),
        };
        Err(format!("{place}: {}", cause(&error.message)))
    }
}

/// They are left blank, so that the rest keep their numbers. A software driver pays for outputs that nothing reads.
fn without_material_lines(text: &str) -> String {
    let mut is_left_out = false;
    let lines = text.split('\n').map(|line| {
        is_left_out = (is_left_out || line.trim() == "//#materials") && line.trim() != "//#end";
        if is_left_out { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn suspect<'a>(sources: &[&'a Source]) -> &'a str {
    sources.last().map_or("", |source| &source.origin)
}

fn line_count(text: &str) -> usize {
    text.matches('\n').count() + 1
}

/// The source that has the line after the first `skipped`, and that line's number in it.
fn locate<'a>(sources: &[&'a Source], mut skipped: usize) -> Option<(&'a Source, usize)> {
    for source in sources {
        match skipped.checked_sub(line_count(&source.text)) {
            Some(rest) => skipped = rest,
            None => return Some((source, skipped + 1)),
        }
    }
    None
}

/// naga's report without its picture of the source, whose line numbers are those of the joined text.
fn cause(report: &str) -> String {
    let lines = report.lines().map(str::trim).filter(|line| !line.is_empty() && !line.contains(['│', '┌']));
    let joined = lines.collect::<Vec<_>>().join(" ");
    joined.split_once("error: ").map_or(joined.as_str(), |(_, cause)| cause).to_owned()
}

fn in_plain_words(cause: String) -> String {
    if cause.contains("min_binding_size") {
        return "a uniform has grown past what the renderer fills in. Use a const for a figure of your own"
            .into();
    }
    cause
}
