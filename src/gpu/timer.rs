//! Measures the GPU's time for a frame with timestamp queries, without ever waiting for the answer.

use super::device::Gpu;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use wgpu::BufferUsages;

pub struct Timer {
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
    /// Set while a measurement is on its way back. Frames drawn meanwhile go unmeasured.
    answer: Option<Receiver<bool>>,
    pub last_ms: Option<f32>,
}

impl Timer {
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let descriptor = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY).then(|| Self {
            queries: gpu.device.create_query_set(&descriptor),
            resolved: gpu.buffer("timestamps", 16, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: gpu.buffer("timestamps to read", 16, BufferUsages::MAP_READ | BufferUsages::COPY_DST),
            answer: None,
            last_ms: None,
        })
    }

    /// Takes in the last measurement if it has arrived. Returns whether another can start.
    pub fn collect(&mut self, gpu: &Gpu) -> bool {
        let Some(answer) = &self.answer else { return true };
        gpu.device.poll(wgpu::PollType::Poll).ok();
        match answer.try_recv() {
            Err(TryRecvError::Empty) => return false,
            Ok(true) => {
                if let Ok(bytes) = self.readable.get_mapped_range(..) {
                    let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
                    self.last_ms =
                        Some(end.saturating_sub(start) as f32 * gpu.queue.get_timestamp_period() / 1e6);
                }
                self.readable.unmap();
            }
            _ => self.last_ms = None,
        }
        self.answer = None;
        true
    }

    pub fn writes(&self, first_pass: bool, last_pass: bool) -> wgpu::RenderPassTimestampWrites<'_> {
        wgpu::RenderPassTimestampWrites {
            query_set: &self.queries,
            beginning_of_pass_write_index: first_pass.then_some(0),
            end_of_pass_write_index: last_pass.then_some(1),
        }
    }

    pub fn request(&mut self, encoder: &mut wgpu::CommandEncoder) {
        encoder.resolve_query_set(&self.queries, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, None);
        let (sender, receiver) = channel();
        encoder.map_buffer_on_submit(&self.readable, wgpu::MapMode::Read, .., move |mapped| {
            sender.send(mapped.is_ok()).ok();
        });
        self.answer = Some(receiver);
    }
}
