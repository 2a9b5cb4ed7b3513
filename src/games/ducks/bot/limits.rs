//! What sets the bot, the regular and the novice apart.

use coinop::game::Skill;
use coinop::sim::{Tick, ticks};

/// How good a hunter is. Stages are tuned to these figures, so leave them as they are.
#[derive(Clone, Copy)]
pub struct Limits {
    pub reaction: Tick,
    /// The least time between two shots, and from choosing a target to trusting the aim.
    pub action_gap: Tick,
    pub settling: Tick,
    /// The standard deviation of its aim at something still, and what each unit of speed adds.
    pub tremor: f32,
    pub tremor_per_speed: f32,
    /// How many units of clear sky it wants between its aim and a swan or cover.
    pub caution: f32,
    /// Whether it picks its targets and its moments, as the manual says.
    pub follows_tips: bool,
    /// Whether it holds its fire for two birds that are about to cross, and does without sky lanterns.
    pub is_patient: bool,
}

impl Limits {
    pub const BOT: Self = Self {
        reaction: 0,
        action_gap: ticks(0.3),
        settling: ticks(0.1),
        tremor: 1.0,
        tremor_per_speed: 0.005,
        caution: 9.0,
        follows_tips: true,
        is_patient: true,
    };

    pub fn of(skill: Skill) -> Self {
        let human = Self {
            reaction: skill.reaction(),
            action_gap: skill.action_gap(),
            is_patient: false,
            ..Self::BOT
        };
        match skill {
            Skill::Novice => Self {
                settling: ticks(0.5),
                tremor: 10.0,
                tremor_per_speed: 0.04,
                caution: 4.0,
                follows_tips: false,
                ..human
            },
            _ => Self { settling: ticks(0.3), tremor: 6.0, tremor_per_speed: 0.025, caution: 14.0, ..human },
        }
    }
}
