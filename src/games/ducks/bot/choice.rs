//! Which target to go for, and whether to shoot yet.

use super::super::field::BANK;
use super::limits::Limits;
use super::sight::{Glance, Role, Sighting};
use coinop::ecs::Id;
use coinop::sim::{Tick, seconds, ticks};
use coinop::{CANVAS, Rect, Vec2};

/// Where a shot is worth taking: not at the very edge.
const RANGE: Rect = Rect::new(14.0, 14.0, CANVAS.x - 28.0, BANK - 38.0);
/// How far ahead it looks for birds that will cross.
const PATIENCE: f32 = 3.5;
/// How near two must be for one shot to take both, as a share of the smaller one's size.
const OVERLAP: f32 = 0.55;
/// How far in a bird comes before a patient hunter fires, to see what follows it.
const LET_IN: f32 = 120.0;
const BOMB_REACH: f32 = 70.0;

pub struct Judgement<'a> {
    pub glance: &'a Glance,
    pub limits: Limits,
    /// How old the glance is.
    pub age: Tick,
    pub hand: Vec2,
}

impl Judgement<'_> {
    /// The target, and whether the shot is on.
    pub fn choose(&self, followed: Option<Id>) -> Option<(Sighting, bool)> {
        let is_wanted = |seen: &&Sighting| !(self.limits.is_patient && seen.role == Role::Flare);
        let in_range =
            self.glance.targets.iter().filter(is_wanted).filter(|seen| RANGE.contains(self.place(seen)));
        let ranked = in_range.map(|seen| {
            let loyalty = if followed == Some(seen.id) { 60.0 } else { 0.0 };
            let blocked = if self.is_clear(seen) { 0.0 } else { 400.0 };
            let left = if seen.is_anothers { 240.0 } else { 0.0 };
            (seen, self.appeal(seen) + loyalty - blocked - left)
        });
        let (seen, _) = ranked.max_by(|one, other| one.1.total_cmp(&other.1))?;
        let is_timely = !self.limits.follows_tips
            || (seen.steady.min(seen.stays) > self.age + ticks(0.06) && !self.is_worth_waiting_for(seen));
        let is_on = seen.is_plain && is_timely && self.is_clear(seen);
        // Between two that overlap, for one who knows that it pays.
        let partner = self.partners(seen).next().filter(|_| self.limits.is_patient);
        let aim = partner.map_or(*seen, |other| Sighting {
            at: seen.at.midpoint(other.at),
            velocity: seen.velocity.midpoint(other.velocity),
            ..*seen
        });
        Some((aim, is_on && self.is_clear(&aim)))
    }

    fn place(&self, seen: &Sighting) -> Vec2 {
        seen.place_after(seconds(self.age))
    }

    fn appeal(&self, seen: &Sighting) -> f32 {
        let near = -self.place(seen).distance(self.hand);
        let neighbours =
            || self.others(seen).filter(|other| other.at.distance(seen.at) < BOMB_REACH).count() as f32;
        let worth = match seen.role {
            Role::Threat => return 2000.0 - seconds(seen.stays) * 100.0,
            _ if !self.limits.follows_tips => return near,
            Role::Reload if self.glance.is_short_of_bullets => 500.0,
            Role::WeakPoint => 300.0,
            Role::Bomb => 60.0 * neighbours(),
            Role::Flare => 150.0,
            Role::Leader => -500.0,
            Role::Bird | Role::Reload => 0.0,
        };
        let pair = if self.partners(seen).next().is_some() { 300.0 } else { 0.0 };
        let wait = if self.is_worth_waiting_for(seen) { 250.0 } else { 0.0 };
        worth + pair - wait - self.seconds_left(seen).min(8.0) * 25.0 + near * 0.1
    }

    fn seconds_left(&self, seen: &Sighting) -> f32 {
        let edge = Vec2::select(seen.velocity.cmplt(Vec2::ZERO), RANGE.min, RANGE.max);
        ((edge - seen.at).abs() / seen.velocity.abs().max(Vec2::ONE)).min_element().min(seconds(seen.stays))
    }

    fn others(&self, seen: &Sighting) -> impl Iterator<Item = &Sighting> {
        let (id, is_quarry) =
            (seen.id, |seen: &Sighting| !matches!(seen.role, Role::Threat | Role::WeakPoint));
        let counts = is_quarry(seen);
        self.glance.targets.iter().filter(move |other| other.id != id && counts && is_quarry(other))
    }

    fn partners(&self, seen: &Sighting) -> impl Iterator<Item = &Sighting> {
        let (at, size) = (self.place(seen), seen.size);
        self.others(seen).filter(move |other| {
            self.place(other).distance(at) < size.min(other.size).min_element() * OVERLAP
        })
    }

    /// Whether it has only just come in, or will cross another well inside the range.
    fn is_worth_waiting_for(&self, seen: &Sighting) -> bool {
        let will_cross = |other: &Sighting| {
            let (gap, closing) = (other.at - seen.at, seen.velocity - other.velocity);
            let when = gap.dot(closing) / closing.length_squared().max(1.0);
            let is_steady =
                seconds(seen.steady.min(other.steady).min(seen.stays).min(other.stays)) > when + 0.5;
            (0.05..PATIENCE).contains(&when)
                && is_steady
                && (gap - closing * when).length() < seen.size.min(other.size).min_element() * OVERLAP * 0.7
                && RANGE.grown(-24.0).contains(seen.place_after(when + 0.6))
        };
        let from_entry = CANVAS.x / 2.0 + (seen.at.x - CANVAS.x / 2.0) * seen.velocity.x.signum();
        let is_new = seen.role == Role::Bird
            && from_entry < LET_IN
            && seen.velocity.x.abs() > LET_IN / 2.0
            && seen.steady == Tick::MAX;
        self.limits.is_patient
            && self.partners(seen).next().is_none()
            && (is_new || self.others(seen).any(will_cross))
    }

    fn is_clear(&self, seen: &Sighting) -> bool {
        let mut in_front = self.glance.obstacles.iter().filter(|obstacle| match seen.role {
            Role::Threat => false,
            role => !obstacle.is_limb || role == Role::WeakPoint,
        });
        in_front.all(|obstacle| {
            let area = Rect::around(obstacle.at + obstacle.velocity * seconds(self.age), obstacle.size);
            area.distance_to(self.place(seen))
                > if obstacle.costs_a_bullet { self.limits.caution } else { 0.0 }
        })
    }
}
