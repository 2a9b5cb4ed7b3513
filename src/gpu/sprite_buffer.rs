//! The buffer that holds a frame's sprites, the staging memory that feeds it, and the call that draws it.

use super::Strategy;
use super::blueprint::Layouts;
use super::device::Gpu;
use super::tables::Tables;
use crate::draw::Quad;
use wgpu::util::StagingBelt;
use wgpu::{BufferSize, BufferUsages, WriteOnly};

const FIRST_CAPACITY: usize = 4096;
const ALIGNMENT: BufferSize = BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();
/// One core can't fill the memory bus, so a longer copy is shared.
const MOST_BYTES_FOR_A_THREAD: usize = 3 << 20;

pub struct SpriteBuffer {
    strategy: &'static Strategy,
    buffer: wgpu::Buffer,
    count: usize,
    group: Option<wgpu::BindGroup>,
    /// `Queue::write_buffer` takes fresh memory for a large frame, and its page faults cost more than the copy.
    belt: StagingBelt,
    /// The chunk and offset of sprites that have yet to be copied.
    staged: Option<(wgpu::Buffer, u64)>,
}

/// All that the one draw of a frame takes.
pub struct DrawCall {
    pipeline: wgpu::RenderPipeline,
    groups: [Option<wgpu::BindGroup>; 2],
    strategy: &'static Strategy,
    sprites: wgpu::Buffer,
    count: u32,
}

impl DrawCall {
    pub fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        (0..).zip(&self.groups).for_each(|(index, group)| pass.set_bind_group(index, group.as_ref(), &[]));
        (self.strategy.draw)(pass, &self.sprites, self.count);
    }
}

impl SpriteBuffer {
    /// Writes `slices` straight into staging memory, with no joined copy of our own. It keeps the buffer in
    /// `kept` if that has room.
    pub fn stage<'a, 'b, Slices: Iterator<Item = &'b [Quad]>>(
        kept: &'a mut Option<Self>,
        gpu: &Gpu,
        strategy: &'static Strategy,
        slices: impl Fn() -> Slices,
    ) -> Result<&'a mut Self, String> {
        let (count, most) = (slices().map(<[Quad]>::len).sum::<usize>(), most_sprites(gpu, strategy));
        if count > most {
            return Err(format!("{count} sprites is past this adapter's limit of {most}"));
        }
        kept.take_if(|kept| (kept.buffer.size() as usize) < count * size_of::<Quad>());
        let this = kept
            .get_or_insert_with(|| Self::new(gpu, strategy, (count * 5 / 4).max(FIRST_CAPACITY).min(most)));
        this.count = count;
        this.staged = BufferSize::new(this.bytes() as u64).and_then(|size| {
            let room = this.belt.allocate(size, ALIGNMENT);
            // Not the belt's own `write_buffer`, which panics here once the device is lost.
            let (mut memory, mut filled) = (room.get_mapped_range_mut().ok()?, 0);
            for bytes in slices().map(bytemuck::cast_slice::<Quad, u8>) {
                copy(bytes, memory.slice(filled..filled + bytes.len()));
                filled += bytes.len();
            }
            Some((room.buffer().clone(), room.offset()))
        });
        Ok(this)
    }

    fn new(gpu: &Gpu, strategy: &'static Strategy, capacity: usize) -> Self {
        let bytes = capacity * size_of::<Quad>();
        Self {
            buffer: gpu.buffer("sprites", bytes, strategy.usage | BufferUsages::COPY_DST),
            strategy,
            count: 0,
            group: None,
            belt: StagingBelt::new(gpu.device.clone(), bytes as u64),
            staged: None,
        }
    }

    pub fn bytes(&self) -> usize {
        self.count * size_of::<Quad>()
    }

    /// The draw of what was staged.
    pub fn call(
        &mut self,
        gpu: &Gpu,
        pipeline: wgpu::RenderPipeline,
        layouts: &Layouts,
        tables: &mut Tables,
    ) -> DrawCall {
        let bind = |layout| gpu.bind(layout, &[self.buffer.as_entire_binding()]);
        self.group = self.group.take().or_else(|| layouts.sprites.as_ref().map(bind));
        let groups = [Some(tables.group(gpu, &layouts.frame)), self.group.clone()];
        DrawCall {
            pipeline,
            groups,
            strategy: self.strategy,
            sprites: self.buffer.clone(),
            count: self.count as u32,
        }
    }

    pub fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        if let Some((chunk, offset)) = self.staged.take() {
            encoder.copy_buffer_to_buffer(&chunk, offset, &self.buffer, 0, self.bytes() as u64);
            self.belt.finish_and_recall_on_submit(encoder);
        }
    }
}

fn most_sprites(gpu: &Gpu, strategy: &Strategy) -> usize {
    let limits = gpu.device.limits();
    let bound = strategy.binding.map_or(u64::MAX, |_| limits.max_storage_buffer_binding_size);
    usize::try_from(limits.max_buffer_size.min(bound)).unwrap_or(usize::MAX) / size_of::<Quad>()
}

fn copy(from: &[u8], mut to: WriteOnly<[u8]>) {
    if from.len() <= MOST_BYTES_FOR_A_THREAD {
        return to.copy_from_slice(from);
    }
    let ((first, second), (to_first, to_second)) =
        (from.split_at(from.len() / 2), to.split_at(from.len() / 2));
    rayon::join(|| copy(first, to_first), || copy(second, to_second));
}
