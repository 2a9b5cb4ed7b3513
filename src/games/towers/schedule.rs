//! Who comes when. A round is settled as its break begins, so that it can be previewed.

use super::components::{Boss, Pack};
use super::grid::TILE;
use super::level::Level;
use super::round::{Arrival, Round};
use super::stage::Stage;
use super::tuning::Tuning;
use coinop::Random;
use coinop::ecs::{Kinds, Path};
use coinop::sim::{Tick, ticks};
use std::cmp::Reverse;

/// A boss has the road to itself for this long.
const FIRST_PACK_SECONDS: f32 = 0.5;

pub fn plan(
    round: &mut Round,
    random: &mut Random,
    stage: &Stage,
    kinds: &Kinds,
    level: &Level,
    path: &Path,
    tuning: &Tuning,
) {
    round.arrivals.clear();
    for (kind, listed) in stage.mobs_of(round.number) {
        let Some(&pack) = kinds.get::<Pack>(kind) else { continue };
        let leads = kinds.get::<Boss>(kind).is_some();
        let variety = tuning.variety.0 * random.between(-1.0, 1.0);
        let count = if leads { listed } else { (listed as f32 * (1.0 + variety)).round() as u32 };
        let speed = level.speed_of(kinds, kind);
        let gap = pack.spacing.0 * TILE / speed;
        let latest = (tuning.round_time.0 - path.length() / speed * tuning.walk_margin.0).max(0.0);
        let timetable = Timetable { pack, leads, gap, latest };
        timetable.spread(count, random, |due| round.arrivals.push(Arrival { due, kind }));
    }
    round.arrivals.sort_unstable_by_key(|arrival| (Reverse(arrival.due), stage.mob_number(arrival.kind)));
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
    fn spread(&self, count: u32, random: &mut Random, mut book: impl FnMut(Tick)) {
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
                book(ticks((start + self.gap * member as f32).min(self.latest)));
            }
        }
    }
}
