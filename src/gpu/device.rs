//! Finds an adapter and opens it.

use crate::advice::ADVICE;
use std::sync::{Arc, OnceLock};

pub fn no_driver() -> String {
    format!("no graphics driver could be used. {}", ADVICE.driver)
}

#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// Why the device can't be used any more. wgpu reports this only through callbacks.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, String> {
        let wanted = wgpu::RequestAdapterOptions {
            compatible_surface: surface,
            power_preference: power_preference(wgpu::PowerPreference::from_env()),
            ..Default::default()
        };
        let best = pollster::block_on(instance.request_adapter(&wanted)).map_err(|_| no_driver())?;
        let failed = best.get_info();
        Self::on(best).or_else(|cause| {
            // A card is often on offer through several back ends, of which only some work.
            let mut others = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
            others.retain(|other| {
                other.get_info() != failed
                    && surface.is_none_or(|surface| other.is_surface_supported(surface))
            });
            others.sort_by_key(|other| other.get_info().device_type == wgpu::DeviceType::Cpu);
            let gpu = others.into_iter().find_map(|other| Self::on(other).ok()).ok_or(cause)?;
            log::warn!("{} ({:?}) can't be opened, so another driver is in use", failed.name, failed.backend);
            Ok(gpu)
        })
    }

    fn on(adapter: wgpu::Adapter) -> Result<Self, String> {
        let request = wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            // Whatever the adapter has: the downlevel defaults would cap the window at 2048 pixels.
            required_limits: adapter.limits(),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&request)).map_err(|error| {
            format!("{}. The cause: {}", no_driver(), known_fault(&adapter).unwrap_or(error.to_string()))
        })?;

        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(one_line(&error))));
        device.set_device_lost_callback(move |_, why| _ = on_loss.set(format!("the device was lost. {why}")));
        let gpu = Self { adapter, device, queue, failure };
        if gpu.is_software() {
            keep_freed_memory();
        }
        Ok(gpu)
    }

    /// A device apart from any other, on which a slow draw stalls nothing.
    pub fn spare(backend: wgpu::Backend) -> Result<Self, String> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        Self::open(
            &wgpu::Instance::new(wgpu::InstanceDescriptor { backends: backend.into(), ..descriptor }),
            None,
        )
    }

    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn is_gl(&self) -> bool {
        self.adapter.get_info().backend == wgpu::Backend::Gl
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(String::as_str)
    }

    /// Runs `build`, and turns a validation error into an `Err` instead of a failure of the device.
    pub fn attempt<T>(&self, build: impl FnOnce() -> T) -> Result<T, String> {
        let scopes =
            [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::OutOfMemory]
                .map(|filter| self.device.push_error_scope(filter));
        let built = build();
        let errors: Vec<_> =
            scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        errors.first().map_or(Ok(built), |error| Err(one_line(error)))
    }

    pub fn buffer(&self, label: &str, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let descriptor = wgpu::BufferDescriptor {
            label: Some(label),
            size: size as u64,
            usage,
            mapped_at_creation: false,
        };
        self.device.create_buffer(&descriptor)
    }

    pub fn texture(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        })
    }

    pub fn bilinear_sampler(&self, edges: wgpu::AddressMode) -> wgpu::Sampler {
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter,
            min_filter,
            address_mode_u: edges,
            address_mode_v: edges,
            ..Default::default()
        })
    }

    /// A layout whose bindings are numbered in the order given.
    pub fn bind_layout(
        &self,
        visibility: wgpu::ShaderStages,
        types: &[wgpu::BindingType],
    ) -> wgpu::BindGroupLayout {
        let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
        let entries: Vec<_> = (0..).zip(types).map(entry).collect();
        self.device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
    }

    pub fn bind(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: &[wgpu::BindingResource],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources.iter().cloned())
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub fn wait(&self) {
        // A device that fails here says so through its callback.
        self.device.poll(wgpu::PollType::wait_indefinitely()).ok();
    }

    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

/// With its size given, a shader whose struct has outgrown it is refused at once, and not at the draw.
pub fn uniform(bytes: usize) -> wgpu::BindingType {
    wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: wgpu::BufferSize::new(bytes as u64),
    }
}

pub const WORDS: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Uint,
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};
pub const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);

/// Where OpenGL before 4.2 has compute shaders as an extension, wgpu 31 takes it that shaders can number their
/// bindings, and they can't. Turning off its check of indirect draws opens the device, but no sprite is drawn.
fn known_fault(adapter: &wgpu::Adapter) -> Option<String> {
    let wgpu::AdapterInfo { backend, driver_info, .. } = adapter.get_info();
    let is_old = ["3.", "4.0", "4.1"].iter().any(|version| driver_info.starts_with(version));
    let computes = adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::COMPUTE_SHADERS);
    (backend == wgpu::Backend::Gl && is_old && computes).then(|| {
        format!(
            "wgpu can't use OpenGL {driver_info} while it has GL_ARB_compute_shader. Use Vulkan, or with Mesa \
            set MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader"
        )
    })
}

/// With no preference wgpu takes the first adapter that it finds, and finds software Vulkan before a GL card.
/// With one, it puts software last.
fn power_preference(asked: Option<wgpu::PowerPreference>) -> wgpu::PowerPreference {
    asked.unwrap_or(wgpu::PowerPreference::HighPerformance)
}

/// Mesa's software driver frees its triangles after every frame, and glibc hands their pages back to the system, to
/// be faulted in again. Freeing one large block, of at most 32 MiB, makes glibc keep twice that much (see mallopt(3)).
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(31 << 20)));
}

fn one_line(error: &wgpu::Error) -> String {
    error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use wgpu::PowerPreference::{HighPerformance, LowPower};

    #[test]
    fn adapters_are_ranked_unless_the_environment_says_how() {
        assert_eq!([None, Some(LowPower)].map(power_preference), [HighPerformance, LowPower]);
    }
}
