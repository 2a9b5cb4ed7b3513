//! For strategies: a buffer with a record for each of a frame's sprites, and the staging memory that feeds it.

use super::device::Gpu;
use super::strategies::Sprites;
use crate::draw::Quad;
use wgpu::util::StagingBelt;
use wgpu::{BufferSize, BufferUsages, WriteOnly};

const FIRST_CAPACITY: usize = 4096;
const ALIGNMENT: BufferSize = BufferSize::new(wgpu::COPY_BUFFER_ALIGNMENT).unwrap();
/// One core can't fill the memory bus, so a longer write is shared.
const MOST_BYTES_FOR_A_THREAD: usize = 3 << 20;

pub struct SpriteBuffer {
    /// It grows to the largest frame so far, by being replaced.
    pub buffer: wgpu::Buffer,
    /// How many sprites were last staged.
    pub count: u32,
    bytes_per_sprite: usize,
    /// `Queue::write_buffer` takes fresh memory for a large frame, and its page faults cost more than the copy.
    belt: StagingBelt,
    /// The chunk and offset of sprites that have yet to be copied.
    staged: Option<(wgpu::Buffer, u64)>,
}

impl SpriteBuffer {
    pub fn new(gpu: &Gpu, usage: BufferUsages, bytes_per_sprite: usize) -> Self {
        Self::with_capacity(gpu, usage | BufferUsages::COPY_DST, bytes_per_sprite, FIRST_CAPACITY)
    }

    fn with_capacity(gpu: &Gpu, usage: BufferUsages, bytes_per_sprite: usize, capacity: usize) -> Self {
        let bytes = capacity * bytes_per_sprite;
        Self {
            buffer: gpu.buffer("sprites", bytes, usage),
            count: 0,
            bytes_per_sprite,
            belt: StagingBelt::new(gpu.device.clone(), bytes as u64),
            staged: None,
        }
    }

    pub fn capacity(&self) -> usize {
        self.buffer.size() as usize / self.bytes_per_sprite
    }

    /// Has `write` put the records of some quads straight into staging memory, until all are there. Returns how
    /// many bytes they take.
    pub fn stage(
        &mut self,
        gpu: &Gpu,
        Sprites { runs, count, .. }: Sprites,
        write: impl Fn(&[Quad], WriteOnly<[u8]>) + Sync,
    ) -> Result<usize, String> {
        if count > self.capacity() {
            self.grow(gpu, count)?;
        }
        self.count = count as u32;
        self.staged = BufferSize::new(self.bytes() as u64).and_then(|size| {
            let room = self.belt.allocate(size, ALIGNMENT);
            // Not the belt's own `write_buffer`, which panics here once the device is lost.
            let (mut memory, mut filled) = (room.get_mapped_range_mut().ok()?, 0);
            for quads in runs {
                let end = filled + quads.len() * self.bytes_per_sprite;
                share(quads, memory.slice(filled..end), &write);
                filled = end;
            }
            Some((room.buffer().clone(), room.offset()))
        });
        Ok(self.bytes())
    }

    pub fn copy_staged(&mut self, encoder: &mut wgpu::CommandEncoder) {
        if let Some((chunk, offset)) = self.staged.take() {
            encoder.copy_buffer_to_buffer(&chunk, offset, &self.buffer, 0, self.bytes() as u64);
            self.belt.finish_and_recall_on_submit(encoder);
        }
    }

    fn bytes(&self) -> usize {
        self.count as usize * self.bytes_per_sprite
    }

    fn grow(&mut self, gpu: &Gpu, count: usize) -> Result<(), String> {
        let (limits, usage) = (gpu.device.limits(), self.buffer.usage());
        let is_bound = usage.contains(BufferUsages::STORAGE);
        let bound = if is_bound { limits.max_storage_buffer_binding_size } else { u64::MAX };
        // A draw counts its vertices in 32 bits.
        let most = limits.max_buffer_size.min(bound).min(u32::MAX.into()) as usize / self.bytes_per_sprite;
        if count > most {
            return Err(format!("{count} sprites is past this adapter's limit of {most}"));
        }
        *self = Self::with_capacity(gpu, usage, self.bytes_per_sprite, (count * 5 / 4).min(most));
        Ok(())
    }
}

/// The `write` for records that are the quads as they are.
pub fn copy(quads: &[Quad], mut memory: WriteOnly<[u8]>) {
    memory.copy_from_slice(bytemuck::cast_slice(quads));
}

fn share(quads: &[Quad], memory: WriteOnly<[u8]>, write: &(impl Fn(&[Quad], WriteOnly<[u8]>) + Sync)) {
    if memory.len() <= MOST_BYTES_FOR_A_THREAD {
        return write(quads, memory);
    }
    let (first, second) = quads.split_at(quads.len() / 2);
    let middle = memory.len() / quads.len() * first.len();
    let (for_first, for_second) = memory.split_at(middle);
    rayon::join(|| share(first, for_first, write), || share(second, for_second, write));
}
