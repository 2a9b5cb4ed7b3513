//! `coinop lab`.

use super::{Failure, Invocation, Outcome};
use crate::lab::{open_lab, scene_names};
use crate::records::Settings;

#[derive(clap::Args)]
pub struct Lab {
    /// Where to open it: swarm, materials, a game, motion or latency
    #[arg(long, value_name = "NAME", default_value = "swarm")]
    scene: String,
}

impl Lab {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let names = scene_names(invocation.catalogue);
        let scene = names.iter().find(|name| **name == self.scene).ok_or_else(|| {
            Failure::Usage(format!(
                "there is no scene called '{}'. The scenes are {}",
                self.scene,
                names.join(", ")
            ))
        })?;
        let (storage, mut settings) = (invocation.storage(), Settings::default());
        settings.post_params = invocation.stored_settings().post_params;
        invocation.override_settings(&mut settings);
        Ok(open_lab(invocation.launch("Coinop lab"), settings, storage, invocation.catalogue, scene)?)
    }
}
