//! What the benchmark draws: a swarm or a game's own frames, the same ones each time that it is rewound.

use super::DEFAULT_SIZE;
use crate::draw::{DrawList, Viewport};
use crate::lab::swarm::{self, Swarm};
use crate::platform::Launch;
use crate::shell::Footage;
use crate::sim::{CANVAS, Tick};

pub enum Workload {
    Swarm {
        /// Made for the first frame.
        swarm: Option<Box<Swarm>>,
        count: u32,
        pixels: u32,
        pixels_per_unit: f32,
        has_damage: bool,
        one_by_one: bool,
    },
    Scene {
        footage: Box<Footage>,
        from: Tick,
    },
}

impl Workload {
    /// `count` discs that are `pixels` wide.
    pub fn swarm(
        launch: &mut Launch,
        count: u32,
        pixels: u32,
        has_damage: bool,
        one_by_one: bool,
    ) -> Result<Self, String> {
        launch.loader.own = Some(swarm::studio()?);
        let pixels_per_unit = Viewport::fit(launch.size.unwrap_or(DEFAULT_SIZE), CANVAS, false).scale;
        Ok(Self::Swarm { swarm: None, count, pixels, pixels_per_unit, has_damage, one_by_one })
    }

    pub(super) fn rewind(&mut self) -> Result<(), String> {
        match self {
            Self::Swarm { swarm, .. } => *swarm = None,
            Self::Scene { footage, from } if footage.playback.state.tick() != *from => {
                let game = *footage.playback.state.cartridge();
                **footage = Footage::new(footage.playback.replay.clone(), *from, &[game])?;
            }
            Self::Scene { .. } => {}
        }
        Ok(())
    }

    /// A swarm moves as it is drawn.
    pub(super) fn draw(&mut self, list: &mut DrawList) {
        match self {
            Self::Scene { footage, .. } => footage.draw(list),
            Self::Swarm { swarm, count, pixels, pixels_per_unit, has_damage, one_by_one } => {
                let swarm = swarm.get_or_insert_with(|| {
                    Swarm::new(*count - u32::from(*has_damage), *pixels as f32 / *pixels_per_unit).into()
                });
                if *one_by_one {
                    swarm.step_and_draw_one_by_one(list)
                } else {
                    swarm.step_and_draw(list)
                }
                if *has_damage {
                    swarm.draw_damaged(list);
                }
            }
        }
    }
}
