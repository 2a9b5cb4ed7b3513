//! A pilot who acts on glances: the campaign's bot, and with a person's limits the two model players.

use super::super::campaign::loadout::Loadout;
use super::super::components::Ship;
use super::super::info::{DOWN, FIRE, FIRE_STRONG, LEFT, NUKE, POWER_UP, RIGHT, UP};
use super::super::state::StarRun;
use super::limits::Limits;
use super::sight::Glance;
use super::thought::Thought;
use super::wingman::Wingman;
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick, seconds};
use coinop::{Input, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// It looks three times while the oldest picture is on its way.
const GLANCES: Tick = 3;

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
                let thought = Thought::new(game, seat, body, &loadout, limits, glance, age);
                let (place, is_cornered) = thought.safest_place();
                self.heading_for = Some(Wingman::of(&game.world, seat).haven(&ship).unwrap_or(place));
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
