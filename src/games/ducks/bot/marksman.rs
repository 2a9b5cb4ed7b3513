//! A hunter who acts on glances: the campaign's bot, and with a person's limits the two model players.

use super::super::state::Ducks;
use super::choice::Judgement;
use super::hand::{Hand, tremor};
use super::limits::Limits;
use super::sight::{Glance, Sighting};
use coinop::ecs::Id;
use coinop::sim::{Seat, Tick, seconds, ticks};
use coinop::{Action, CANVAS, Input, Random, Vec2};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const GLANCE: Tick = ticks(0.05);
/// How long before it may shoot again that it starts to look for a target.
const READYING: Tick = ticks(0.8);
const HAND: Hand = Hand { gain: 16.0, top_speed: 1400.0 };
/// It fires when the sights are this near to where it means them to be.
const CLOSE_ENOUGH: f32 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Marksman {
    /// Glances that are still on their way.
    seen: VecDeque<Glance>,
    hand: Option<Vec2>,
    quarry: Option<Quarry>,
    next_shot: Tick,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Quarry {
    seen: Sighting,
    seen_at: Tick,
    /// Whether the shot looks safe, and worth taking now.
    is_on: bool,
    error: Vec2,
    ready: Tick,
}

impl Marksman {
    pub fn play(&mut self, game: &Ducks, seat: Seat, limits: Limits) -> Input {
        let (now, hand) = (game.now, self.hand.unwrap_or(CANVAS / 2.0));
        if now.is_multiple_of(GLANCE) && now + READYING + limits.reaction >= self.next_shot {
            self.seen.push_back(Glance::of(game, seat));
        }
        if let Some(glance) = self.seen.pop_front_if(|glance| glance.tick + limits.reaction <= now) {
            let judgement = Judgement { glance: &glance, limits, age: now - glance.tick + GLANCE / 2, hand };
            let followed = self.quarry.map(|quarry| quarry.seen.id);
            self.quarry = judgement.choose(followed).map(|(seen, is_on)| {
                let kept = self.quarry.filter(|quarry| quarry.seen.id == seen.id);
                let (error, ready) =
                    kept.map_or_else(|| nerves(&seen, seat, limits, now), |kept| (kept.error, kept.ready));
                Quarry { seen, seen_at: glance.tick, is_on, error, ready }
            });
        }
        let Some(quarry) = self.quarry else { return Input::default().at(hand) };
        let goal = quarry.seen.place_after(seconds(now.saturating_sub(quarry.seen_at))) + quarry.error;
        let hand = *self.hand.insert(HAND.swing(hand, goal, quarry.seen.velocity));

        let input = Input::default().at(hand);
        if quarry.is_on && now >= quarry.ready.max(self.next_shot) && hand.distance(goal) < CLOSE_ENOUGH {
            self.quarry = None;
            self.seen.clear();
            self.next_shot = now + limits.action_gap;
            return input.press(Action::CLICK);
        }
        input
    }
}

/// How far off its aim at a new target will be, and when it will trust it.
fn nerves(seen: &Sighting, seat: Seat, limits: Limits, now: Tick) -> (Vec2, Tick) {
    let Id(id) = seen.id;
    // Seeded from the target, the seat and the moment, so that no two shots are alike.
    let mut random =
        Random::new(u64::from(seen.at.y.to_bits() ^ id) << 32 | u64::from(now + seat.index() as u32));
    let error = tremor(&mut random) * (limits.tremor + limits.tremor_per_speed * seen.velocity.length());
    (error, now + limits.settling)
}
