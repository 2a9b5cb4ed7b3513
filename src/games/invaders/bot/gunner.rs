//! A player who acts on glances: the campaign's bot, and with a person's limits the two model players.

use super::super::info::{FIRE, LEFT, RIGHT};
use super::super::state::Invaders;
use super::limits::Limits;
use super::sight::Glance;
use super::thought::Thought;
use coinop::Input;
use coinop::ecs::Id;
use coinop::sim::{Body, Seat, Tick, seconds};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// It looks four times while the oldest picture is on its way.
const GLANCES: Tick = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gunner {
    seen: VecDeque<Glance>,
    heading_for: Option<f32>,
    is_firing: bool,
}

impl Gunner {
    pub fn play(&mut self, game: &Invaders, seat: Seat, limits: Limits) -> Input {
        let mut input = Input::default();
        let Some(cannon) = game.world.get::<Body>(Id::of_seat(seat)) else { return input };
        if game.now.is_multiple_of(limits.reaction.div_ceil(GLANCES).max(12)) {
            self.seen.push_back(Glance::of(&game.world, game.now));
            if let Some(glance) = self.seen.pop_front_if(|glance| glance.tick + limits.reaction <= game.now) {
                let thought =
                    Thought { game, seat, cannon, limits, age: seconds(game.now - glance.tick), glance };
                self.heading_for = Some(thought.safest_near(thought.wanted_place()));
                self.is_firing = !limits.follows_tips || thought.has_a_shot();
            }
        }
        let gap = self.heading_for.map_or(0.0, |x| x - cannon.at.x);
        if gap.abs() > 1.0 {
            input = input.hold(if gap < 0.0 { LEFT } else { RIGHT });
        }
        if self.is_firing { input.hold(FIRE) } else { input }
    }
}
