//! Shader sources, and turning them into pipelines with errors that name the file and the line.

use super::device::Gpu;

/// The files in `shaders/` that a user can replace, by name.
pub const SHIPPED_SHADERS: [(&str, &str); 6] = [
    ("sprite.wgsl", include_str!("../../shaders/sprite.wgsl")),
    ("instanced.wgsl", include_str!("../../shaders/instanced.wgsl")),
    ("pulled.wgsl", include_str!("../../shaders/pulled.wgsl")),
    ("post.wgsl", include_str!("../../shaders/post.wgsl")),
    ("crt.wgsl", include_str!("../../shaders/crt.wgsl")),
    ("bloom.wgsl", include_str!("../../shaders/bloom.wgsl")),
];

/// The post effects that are among the shipped shaders.
pub const BUILT_IN_POSTS: [&str; 2] = ["crt", "bloom"];

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// What to call it in a message.
    pub origin: String,
    pub text: String,
}

impl Source {
    pub fn is_shipped(&self) -> bool {
        SHIPPED_SHADERS.iter().any(|(_, text)| *text == self.text)
    }
}

/// The shipped shaders, with any that the user has replaced.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shaders {
    pub replaced: std::collections::BTreeMap<String, Source>,
}

impl Shaders {
    pub fn get(&self, file: &str) -> Source {
        let shipped = SHIPPED_SHADERS.iter().find(|(name, _)| *name == file).map_or("", |(_, text)| text);
        self.replaced
            .get(file)
            .cloned()
            .unwrap_or_else(|| Source { origin: file.into(), text: shipped.into() })
    }
}

/// The parts of a pipeline that differ between ours.
pub struct Recipe<'a> {
    /// Joined into one module. The first takes the blame for an error that has no line of its own.
    pub sources: [Source; 2],
    /// Needed only where there are several.
    pub fragment_entry: Option<&'a str>,
    pub groups: &'a [Option<&'a wgpu::BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub topology: wgpu::PrimitiveTopology,
    pub target: wgpu::ColorTargetState,
}

impl Recipe<'_> {
    pub fn build(self, gpu: &Gpu) -> Result<wgpu::RenderPipeline, String> {
        let module = self.compile(gpu)?;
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
                entry_point: self.fragment_entry,
                compilation_options: Default::default(),
                targets: &[Some(self.target)],
            }),
            multiview_mask: None,
            cache: None,
        };
        gpu.attempt(|| gpu.device.create_render_pipeline(&descriptor))
            .map_err(|cause| format!("{}: {cause}", self.sources[0].origin))
    }

    fn compile(&self, gpu: &Gpu) -> Result<wgpu::ShaderModule, String> {
        let [first, second] = &self.sources;
        if let Some(empty) = self.sources.iter().find(|source| source.text.trim().is_empty()) {
            return Err(format!("{}: line 1: the file is empty", empty.origin));
        }
        // An unclosed brace is noticed only at the very end, so the likelier culprit goes last.
        let source = wgpu::ShaderSource::Wgsl(format!("{}\n{}", second.text, first.text).into());
        let mut module = None;
        let outcome = gpu.attempt(|| {
            module =
                Some(gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }));
        });
        let module = module.ok_or("the shader was not compiled")?;
        let Err(whole_report) = outcome else { return Ok(module) };

        let info = pollster::block_on(module.get_compilation_info());
        let Some(error) = info.messages.first() else {
            return Err(format!("{}: {whole_report}", first.origin));
        };
        let lines_before = second.text.matches('\n').count() as u32 + 1;
        let place = match error.location.map(|location| location.line_number) {
            Some(line) if line > lines_before => format!("{}: line {}", first.origin, line - lines_before),
            Some(line) if second.is_shipped() => {
                format!("{} (used from {}, line {line})", first.origin, second.origin)
            }
            Some(line) => format!("{}: line {line}", second.origin),
            None => first.origin.clone(),
        };
        Err(format!("{place}: {}", cause(&error.message)))
    }
}

/// naga's report without its picture of the source, whose line numbers are those of the joined text.
fn cause(report: &str) -> String {
    let lines = report.lines().map(str::trim).filter(|line| !line.is_empty() && !line.contains(['│', '┌']));
    let joined = lines.collect::<Vec<_>>().join(" ");
    joined.split_once("error: ").map_or(joined.as_str(), |(_, cause)| cause).to_owned()
}
