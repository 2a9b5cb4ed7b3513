//! The buffer that holds a frame's sprites, and the staging memory that feeds it.

use super::device::Gpu;
use crate::draw::{DrawList, Sprite};
use wgpu::util::StagingBelt;
use wgpu::{BufferSize, BufferUsages};

const FIRST_CAPACITY: usize = 4096;
const ALIGNMENT: BufferSize = BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();

pub struct SpriteBuffer {
    pub buffer: wgpu::Buffer,
    /// `Queue::write_buffer` takes fresh memory for a large frame, and its page faults cost more than the copy.
    belt: StagingBelt,
    /// The chunk, offset and length of sprites that have yet to be copied.
    staged: Option<(wgpu::Buffer, u64, u64)>,
}

impl SpriteBuffer {
    /// With room for `count` sprites and a quarter more.
    pub fn new(gpu: &Gpu, usage: BufferUsages, count: usize) -> Self {
        let bytes = (count * 5 / 4).max(FIRST_CAPACITY) * size_of::<Sprite>();
        Self {
            buffer: gpu.buffer("sprites", bytes, usage | BufferUsages::COPY_DST),
            belt: StagingBelt::new(gpu.device.clone(), bytes as u64),
            staged: None,
        }
    }

    pub fn capacity(&self) -> usize {
        self.buffer.size() as usize / size_of::<Sprite>()
    }

    /// Writes the layers straight into staging memory, with no joined copy of our own.
    pub fn stage(&mut self, list: &DrawList) {
        self.staged = BufferSize::new((list.len() * size_of::<Sprite>()) as u64).and_then(|size| {
            let room = self.belt.allocate(size, ALIGNMENT);
            // Not the belt's own `write_buffer`, which panics here once the device is lost.
            let (mut memory, mut filled) = (room.get_mapped_range_mut().ok()?, 0);
            for run in list.runs().map(bytemuck::cast_slice::<Sprite, u8>) {
                memory.slice(filled..filled + run.len()).copy_from_slice(run);
                filled += run.len();
            }
            Some((room.buffer().clone(), room.offset(), size.get()))
        });
    }

    pub fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        if let Some((chunk, offset, length)) = self.staged.take() {
            encoder.copy_buffer_to_buffer(&chunk, offset, &self.buffer, 0, length);
            self.belt.finish_and_recall_on_submit(encoder);
        }
    }
}
