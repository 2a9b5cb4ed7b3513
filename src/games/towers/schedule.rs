//! Who comes when. A round is settled as its break begins, so that it can be previewed.

use super::components::{Boss, Pack};
use super::grid::TILE;
use super::level::Level;
use super::map::{Group, Map};
use super::round::{Arrival, Round};
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::Random;
use coinop::ecs::Kinds;
use coinop::sim::{Tick, Whole, ticks};
use std::cmp::Reverse;

/// A boss has the road to itself for this long.
const FIRST_PACK_SECONDS: f32 = 0.5;
/// How long a map's group takes to arrive, if it doesn't say.
const GROUP_SECONDS: f32 = 20.0;
/// The most that the seed delays one of its packs.
const JITTER_SECONDS: f32 = 0.5;
/// Endless play goes round so many of the campaign's last rounds.
const REPRISE: u32 = 4;

pub fn plan(
    round: &mut Round,
    random: &mut Random,
    stage: &Stage,
    kinds: &Kinds,
    level: &Level,
    map: &Map,
    tuning: &Tuning,
) {
    let wave = stage.wave(round.number, if round.overlaps { REPRISE } else { 1 });
    let lanes = map.lanes().count() as u32;
    let walk = |kind| level.road_length / level.speed_of(kinds, kind) * tuning.walk_margin.0;
    let timetable = |kind| {
        let pack = *kinds.get::<Pack>(kind)?;
        let gap = pack.spacing.0 * TILE / level.speed_of(kinds, kind);
        let latest = (level.round_time - walk(kind)).max(0.0);
        Some(Timetable { pack, leads: kinds.get::<Boss>(kind).is_some(), gap, latest })
    };
    round.arrivals.clear();
    round.length = ticks(level.round_time);
    for (&kind, &Whole(listed)) in stage.mobs.iter().zip(wave.mobs.iter()) {
        let Some(timetable) = timetable(kind) else { continue };
        let variety = tuning.variety.0 * random.between(-1.0, 1.0);
        let count = if timetable.leads { listed } else { (listed as f32 * (1.0 + variety)).round() as u32 };
        timetable.spread(count, random, |due, pack| {
            round.arrivals.push(Arrival { due, kind, lane: (pack % lanes) as u8 });
        });
    }
    for (place, &(kind, ref group)) in (0..).zip(wave.groups()) {
        let Some(timetable) = timetable(kind) else { continue };
        timetable.follow(group, random, |due, pack| {
            let lane = group.lane.map_or(place + pack, |Whole(number)| number - 1) % lanes;
            round.arrivals.push(Arrival { due, kind, lane: lane as u8 });
            round.length = round.length.max(due.saturating_add(ticks(walk(kind))));
        });
    }
    round.arrivals.sort_unstable_by_key(|next| (Reverse(next.due), stage.mob_number(next.kind), next.lane));
    if round.overlaps {
        round.length = round.arrivals.first().map_or(0, |last| last.due);
    }
}

/// When one kind of mob may come, in seconds.
struct Timetable {
    pack: Pack,
    leads: bool,
    /// Between the members of a pack.
    gap: f32,
    /// The last moment from which it can still reach the gate.
    latest: f32,
}

impl Timetable {
    /// Gives each pack an equal share of the round, and a random moment within it.
    /// `book` gets each mob's time and the number of its pack.
    fn spread(&self, count: u32, random: &mut Random, mut book: impl FnMut(Tick, u32)) {
        let size = self.pack.size.0;
        let packs = count.div_ceil(size);
        let window = (self.latest - self.gap * (size - 1) as f32 - FIRST_PACK_SECONDS).max(0.0);
        for pack in 0..packs {
            let start = if self.leads {
                self.gap * (pack * size) as f32
            } else if self.pack.opens && pack == 0 {
                FIRST_PACK_SECONDS
            } else {
                FIRST_PACK_SECONDS + window * (pack as f32 + random.between(0.3, 1.0)) / packs as f32
            };
            for member in 0..size.min(count - pack * size) {
                book(ticks((start + self.gap * member as f32).min(self.latest)), pack);
            }
        }
    }

    /// The same, at the times that a map gives.
    fn follow(&self, group: &Group, random: &mut Random, mut book: impl FnMut(Tick, u32)) {
        let (count, size) = (group.count.0, self.pack.size.0);
        let packs = count.div_ceil(size);
        let step = group.over.map_or(GROUP_SECONDS, |over| over.0) / (packs - 1).max(1) as f32;
        for pack in 0..packs {
            let start = group.at.0 + step * pack as f32 + random.between(0.0, JITTER_SECONDS);
            for member in 0..size.min(count - pack * size) {
                book(ticks(start + self.gap * member as f32), pack);
            }
        }
    }
}
