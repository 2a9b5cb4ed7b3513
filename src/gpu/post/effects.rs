//! Which chain is in force: what could be loaded, unless it has proved too slow.

use super::Post;
use super::watchdog::Watchdog;
use crate::gpu::device::Gpu;
use crate::shader::{Effect, Shaders, Source, Values};

#[derive(Default)]
pub struct Effects {
    post: Option<Post>,
    /// What was last asked for, with its `post.wgsl`, and any error. Any saved asset asks again, and loading a second
    /// time would clear the feedback, or sit through a slow compile only to fail.
    asked: Option<(Vec<Effect>, Source)>,
    error: Option<String>,
    values: Values,
    watchdog: Option<Watchdog>,
    /// Why the chain is off, until something is saved or a parameter changes.
    pub given_up: Option<String>,
}

impl Effects {
    /// If it `is_for_a_window`, a user's own effect is watched.
    pub fn load(
        &mut self,
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        shaders: &Shaders,
        effects: &[Effect],
        is_for_a_window: bool,
    ) -> Result<(), String> {
        let asked = Some((effects.to_vec(), shaders.get("post.wgsl")));
        if self.asked != asked {
            self.asked = asked;
            self.error = None;
            self.build(gpu, format, shaders, effects.to_vec());
            self.post.iter().for_each(|post| post.set_params(gpu, &self.values));
            let is_watched = is_for_a_window && self.suspects().next().is_some();
            self.watchdog = is_watched.then(|| Watchdog::new(gpu));
        }
        self.given_up.take_if(|_| self.error.is_none());
        self.error.clone().map_or(Ok(()), Err)
    }

    /// A slip while editing keeps the last good picture. But a broken file that is new to the chain is left out, so
    /// that it doesn't take the others with it.
    fn build(&mut self, gpu: &Gpu, format: wgpu::TextureFormat, shaders: &Shaders, mut effects: Vec<Effect>) {
        let names = |effects: &[Effect]| effects.iter().map(|effect| effect.name.clone()).collect::<Vec<_>>();
        while !effects.is_empty() {
            let (culprit, cause) = match Post::new(gpu, format, shaders, &effects) {
                Ok(post) => {
                    self.post = Some(post);
                    return;
                }
                Err(error) => error,
            };
            self.error.get_or_insert(cause);
            if self.post.as_ref().is_some_and(|post| names(&post.effects) == names(&effects)) {
                return;
            }
            let broken = effects.remove(culprit);
            effects.retain(|effect| *effect != broken);
        }
        self.post = None;
    }

    /// Returns whether they are new.
    pub fn set_params(&mut self, gpu: &Gpu, values: &Values) -> bool {
        let are_new = self.values != *values;
        if are_new {
            self.values.clone_from(values);
            self.post.iter().for_each(|post| post.set_params(gpu, values));
            self.given_up = None;
        }
        are_new
    }

    pub fn running(&mut self) -> Option<&mut Post> {
        self.post.as_mut().filter(|_| self.given_up.is_none())
    }

    pub fn has_feedback(&self) -> bool {
        self.post.as_ref().is_some_and(Post::has_feedback)
    }

    pub fn submit(&mut self, gpu: &Gpu, frame: wgpu::CommandBuffer) {
        let submit = || _ = gpu.queue.submit([frame]);
        let Some(watchdog) = self.watchdog.as_mut().filter(|_| self.given_up.is_none()) else {
            return submit();
        };
        if watchdog.barks(gpu, submit) {
            let suspects = self.suspects().collect::<Vec<_>>().join(", ");
            let cause = "a frame took over a second, so the effects are off until you save or move a slider";
            self.given_up = Some(format!("{suspects}: {cause}"));
        }
    }

    /// The files in the chain that aren't shipped.
    fn suspects(&self) -> impl Iterator<Item = &str> {
        let sources = self.post.iter().flat_map(|post| &post.effects).map(|effect| &effect.source);
        sources.filter(|source| !source.is_shipped()).map(|source| &*source.origin)
    }
}
