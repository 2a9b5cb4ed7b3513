//! Rounds and the breaks between them: who comes when, the timer, and income.

use super::components::Breed;
use super::grid::TILE;
use super::orders::{Hand, Refusal};
use super::{Cue, TowerLine, mobs};
use crate::sim::{Action, Checksum, Input, TICKS_PER_SECOND, Tick, ticks};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// Keeps health countable, however long somebody plays on.
const MAX_TOUGHNESS: f32 = 100_000.0;
/// The boss has the road to itself for this long.
const FIRST_PACK_SECONDS: f32 = 0.5;
const COUNTDOWN: Tick = ticks(3.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Break,
    Attack,
    Victory,
}

/// The round that is being fought, or that the break leads to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    pub phase: Phase,
    /// When the phase began, and when its timer runs out.
    pub began: Tick,
    pub ends: Tick,
    pub toughness: f32,
    /// The mobs still to come, each with its ticks from the round's start. The next one is last.
    pub arrivals: Vec<(Tick, Breed)>,
}

impl Round {
    pub fn still_to_come(&self, breed: Breed) -> usize {
        self.arrivals.iter().filter(|(_, coming)| *coming == breed).count()
    }

    pub fn add_to(&self, sum: &mut Checksum) {
        sum.whole(self.number).whole(self.phase as u8).whole(self.ends).real(self.toughness);
        self.arrivals.iter().for_each(|&(due, breed)| _ = sum.whole(due).whole(breed as u8));
    }

    fn enter(&mut self, phase: Phase, now: Tick, length: Tick) {
        (self.phase, self.began, self.ends) = (phase, now, now.saturating_add(length));
    }
}

impl TowerLine {
    pub(super) fn last_round(&self) -> u32 {
        self.tuning.rounds.len() as u32
    }

    /// The health that a `breed` arrives with in this round.
    pub(super) fn health_of(&self, breed: Breed) -> u32 {
        (self.tuning.species(breed).health.0 as f32 * self.round.toughness).round() as u32
    }
}

/// Begins the break before the next round, and settles that round's mobs so that they can be previewed.
pub fn prepare_next(game: &mut TowerLine) {
    let (round, tuning) = (&mut game.round, &game.tuning);
    let listed = tuning.rounds.get(round.number as usize);
    let grown = (round.toughness * tuning.endless_growth.0).min(MAX_TOUGHNESS);
    round.toughness = listed.map_or(grown, |muster| muster.toughness.0);
    round.number = round.number.saturating_add(1);
    round.enter(Phase::Break, game.now, tuning.break_time.ticks());
    round.arrivals.clear();
    let Some(&muster) = listed.or(tuning.rounds.last()) else { return };
    for (breed, count) in Breed::ALL.into_iter().zip(muster.mobs) {
        let variety = game.tuning.variety.0 * game.random.between(-1.0, 1.0);
        let varied = (count.0 as f32 * (1.0 + variety)).round() as u32;
        schedule(game, breed, if breed == Breed::Boss { count.0 } else { varied });
    }
    game.round.arrivals.sort_unstable_by_key(|&(due, breed)| (Reverse(due), breed as u8));
}

/// Spreads packs over the part of the round from which they can still reach the gate.
fn schedule(game: &mut TowerLine, breed: Breed, count: u32) {
    let (species, speed) = (*game.tuning.species(breed), mobs::speed_of(game, breed));
    let walk = game.map.route.length() / speed;
    let latest = (game.tuning.round_time.0 - walk * game.tuning.walk_margin.0).max(0.0);
    let (size, gap) = (species.pack.0, species.spacing.0 * TILE / speed);
    let window = (latest - gap * (size - 1) as f32 - FIRST_PACK_SECONDS).max(0.0);
    let packs = count.div_ceil(size);
    for pack in 0..packs {
        let start = match breed {
            Breed::Boss => gap * (pack * size) as f32,
            // Imps open the round promptly, and everything else may come at any point of its slot.
            Breed::Imp if pack == 0 => FIRST_PACK_SECONDS,
            _ => FIRST_PACK_SECONDS + window * (pack as f32 + game.random.between(0.3, 1.0)) / packs as f32,
        };
        let members = 0..size.min(count - pack * size);
        game.round
            .arrivals
            .extend(members.map(|member| (ticks((start + gap * member as f32).min(latest)), breed)));
    }
}

pub fn start(game: &mut TowerLine, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
    if game.round.phase != Phase::Break {
        return Err(Refusal::UnderWay);
    }
    attack(game, cues);
    Ok(())
}

fn attack(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    game.round.enter(Phase::Attack, game.now, game.tuning.round_time.ticks());
    cues.push(Cue::RoundStarted);
}

pub fn pay_income(game: &mut TowerLine) {
    if game.round.phase == Phase::Attack && game.now > game.round.began {
        let earned = game.change.saturating_add(game.level.income.0 * game.earnings());
        game.money = game.money.saturating_add(earned / TICKS_PER_SECOND);
        game.change = earned % TICKS_PER_SECOND;
    }
}

pub fn advance(game: &mut TowerLine, input: &Input, cues: &mut Vec<Cue>) {
    match (game.round.phase, game.round.ends.saturating_sub(game.now)) {
        (Phase::Victory, _) if input.pressed(Action::PLAY_ON) => prepare_next(game),
        (Phase::Break, 0) => attack(game, cues),
        (Phase::Attack, 0) if game.health > 0 => win(game, cues),
        (_, left @ 1..=COUNTDOWN) if left.is_multiple_of(TICKS_PER_SECOND) => cues.push(Cue::Countdown),
        _ => {}
    }
}

fn win(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    mobs::withdraw(game);
    let (tuning, last) = (&game.tuning, game.round.number == game.last_round());
    let for_round = tuning.round_points.0.saturating_mul(game.round.number);
    let points = for_round.saturating_add(tuning.health_points.0.saturating_mul(game.health));
    game.score = game.score.saturating_add(points);
    cues.push(Cue::RoundWon { gate: game.map.route.end(), points, last });
    if game.hand == Hand::Aiming {
        game.hand = Hand::Empty;
    }
    if last { game.round.enter(Phase::Victory, game.now, 0) } else { prepare_next(game) }
}
