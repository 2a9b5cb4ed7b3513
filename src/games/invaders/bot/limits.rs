//! What sets the bot, the regular and the novice apart.

use coinop::game::Skill;
use coinop::sim::Tick;

/// How good a gunner is. Stages are tuned to these figures, so leave them as they are.
#[derive(Clone, Copy)]
pub struct Limits {
    pub reaction: Tick,
    /// How many dangers it minds at once, and how many seconds ahead.
    pub attention: usize,
    pub foresight: f32,
    /// The share of dangers that it never notices.
    pub oversight: f32,
    /// How many units out it may be, about a danger and about a target.
    pub misjudgement: f32,
    pub stray: f32,
    /// How far off a target it will still fire.
    pub eagerness: f32,
    /// How much of a target's motion it allows for.
    pub lead: f32,
    /// Whether it uses cover, picks its targets, holds its fire and catches gifts.
    pub follows_tips: bool,
    pub is_thrifty: bool,
}

impl Limits {
    pub const BOT: Self = Self {
        reaction: 0,
        attention: usize::MAX,
        foresight: 1.3,
        oversight: 0.0,
        misjudgement: 0.0,
        stray: 0.0,
        eagerness: -2.0,
        lead: 1.0,
        follows_tips: true,
        is_thrifty: true,
    };

    pub fn of(skill: Skill) -> Self {
        let reaction = skill.reaction();
        match skill {
            Skill::Novice => Self {
                reaction,
                attention: 1,
                foresight: 0.9,
                oversight: 0.1,
                misjudgement: 8.0,
                stray: 16.0,
                eagerness: f32::MAX,
                lead: 0.5,
                follows_tips: false,
                is_thrifty: false,
            },
            _ => Self {
                reaction,
                attention: 4,
                foresight: 1.0,
                oversight: 0.03,
                misjudgement: 4.0,
                stray: 7.0,
                eagerness: 15.0,
                lead: 0.85,
                follows_tips: true,
                is_thrifty: false,
            },
        }
    }
}
