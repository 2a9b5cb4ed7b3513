//! A pilot who acts on glances: the campaign's bot, and with a person's limits the two model players.

mod fairway;
mod sight;
mod thought;

use super::campaign::power::Loadout;
use super::components::Ship;
use super::info::{DOWN, FIRE, FIRE_STRONG, LEFT, NUKE, POWER_UP, RIGHT, UP};
use super::state::StarRun;
use coinop::ecs::Id;
use coinop::game::Skill;
use coinop::sim::{Body, Seat, Tick, seconds};
use coinop::{Input, Vec2};
use serde::{Deserialize, Serialize};
use sight::Glance;
use std::collections::VecDeque;
use thought::Thought;

/// It looks three times while the oldest picture is on its way.
const GLANCES: Tick = 3;

/// How good a pilot is. Stages are tuned to these figures, so leave them as they are.
#[derive(Clone, Copy)]
pub struct Limits {
    reaction: Tick,
    /// How many dangers it minds at once, and how many seconds ahead.
    attention: usize,
    foresight: f32,
    /// The share of dangers that it never notices.
    oversight: f32,
    /// How many units out it may be about a danger, and about where it stops its ship.
    misjudgement: f32,
    wobble: f32,
    /// How far it will go for a capsule.
    greed: f32,
    /// Whether it picks its targets, saves up its meter, and uses strong bullets and nukes.
    follows_tips: bool,
    /// Whether it courts near misses.
    is_daring: bool,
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pilot {
    seen: VecDeque<Glance>,
    heading_for: Option<Vec2>,
}

impl Pilot {
    pub fn play(&mut self, game: &StarRun, seat: Seat, limits: Limits) -> Input {
        let (mut input, id) = (Input::default().hold(FIRE), Id::of_seat(seat));
        let Some(body) = game.world.get::<Body>(id) else { return input };
        if game.now.is_multiple_of(limits.reaction.div_ceil(GLANCES).max(20)) {
            self.seen.push_back(Glance::of(game));
            if let Some(glance) = self.seen.pop_front_if(|glance| glance.tick + limits.reaction <= game.now) {
                let ship: Ship = game.world.get(id).unwrap_or_default();
                let loadout: Loadout = game.world.get(id).unwrap_or_default();
                let age = seconds(game.now - glance.tick);
                let thought = Thought::new(game, body, &loadout, limits, glance, age);
                let (place, is_cornered) = thought.safest_place();
                self.heading_for = Some(place);
                let can_buy = loadout.lit.is_some_and(|lit| loadout.has_room_for(lit));
                let presses = [
                    (POWER_UP, if limits.follows_tips { loadout.is_worth_spending() } else { can_buy }),
                    (
                        FIRE_STRONG,
                        limits.follows_tips && ship.strong_bullets > 0 && thought.has_a_strong_shot(),
                    ),
                    (NUKE, limits.follows_tips && ship.nukes > 0 && is_cornered),
                ];
                input = presses
                    .into_iter()
                    .filter(|(_, is_due)| *is_due)
                    .fold(input, |input, (key, _)| input.press(key));
            }
        }
        let gap = self.heading_for.map_or(Vec2::ZERO, |place| place - body.at);
        let ways = [(LEFT, -gap.x), (RIGHT, gap.x), (UP, -gap.y), (DOWN, gap.y)];
        ways.into_iter()
            .filter(|(_, distance)| *distance > 1.0)
            .fold(input, |input, (key, _)| input.hold(key))
    }
}
