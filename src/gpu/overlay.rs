//! Panels that are drawn after the effects, so that they can be read whatever those do to the frame.

use super::batcher::Batcher;
use super::device::Gpu;
use crate::draw::DrawList;
use std::sync::Arc;

pub struct Overlay {
    pub list: DrawList,
    /// Of its own, so that no edited shader can spoil it. It takes nothing on the GPU until it first draws.
    pub batcher: Batcher,
}

impl Overlay {
    /// One with the sprites and canvas of `under`. It is `kept` if that will do.
    pub fn over(
        kept: Option<Self>,
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        under: &DrawList,
    ) -> Result<Self, String> {
        let fresh = || DrawList::with_canvas(under.atlas.clone(), under.canvas());
        match kept {
            Some(kept) if Arc::ptr_eq(&kept.list.atlas, &under.atlas) => Ok(kept),
            Some(kept) => Ok(Self { list: fresh(), ..kept }),
            None => {
                let mut batcher = Batcher::new(gpu, format)?;
                batcher.copies_backdrop = false;
                Ok(Self { list: fresh(), batcher })
            }
        }
    }
}
