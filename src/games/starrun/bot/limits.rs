//! What sets the bot, the regular and the novice apart.

use coinop::game::Skill;
use coinop::sim::Tick;

/// How good a pilot is. Stages are tuned to these figures, so leave them as they are.
#[derive(Clone, Copy)]
pub struct Limits {
    pub reaction: Tick,
    /// How many dangers it minds at once, and how many seconds ahead.
    pub attention: usize,
    pub foresight: f32,
    /// The share of dangers that it never notices.
    pub oversight: f32,
    /// How many units out it may be about a danger, and about where it stops its ship.
    pub misjudgement: f32,
    pub wobble: f32,
    /// How far it will go for a capsule.
    pub greed: f32,
    /// Whether it picks its targets, saves up its meter, and uses strong bullets and nukes.
    pub follows_tips: bool,
    /// Whether it courts near misses.
    pub is_daring: bool,
}

impl Limits {
    pub const BOT: Self = Self {
        reaction: 0,
        attention: 20,
        foresight: 0.9,
        oversight: 0.0,
        misjudgement: 0.0,
        wobble: 0.0,
        greed: 320.0,
        follows_tips: true,
        is_daring: true,
    };

    pub fn of(skill: Skill) -> Self {
        let reaction = skill.reaction();
        match skill {
            Skill::Novice => Self {
                reaction,
                attention: 1,
                foresight: 0.7,
                oversight: 0.1,
                misjudgement: 8.0,
                wobble: 9.0,
                greed: 140.0,
                follows_tips: false,
                is_daring: false,
            },
            _ => Self {
                reaction,
                attention: 4,
                foresight: 0.8,
                oversight: 0.03,
                misjudgement: 4.0,
                wobble: 5.0,
                greed: 240.0,
                follows_tips: true,
                is_daring: false,
            },
        }
    }
}
