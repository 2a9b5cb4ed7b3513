//! One decision. Of the present it knows only where the cannons are.

use super::super::components::Shot;
use super::super::field::{LAST_LINE, LEFT_EDGE, RIGHT_EDGE};
use super::super::state::Invaders;
use super::flank::Flank;
use super::limits::Limits;
use super::sight::{Danger, Glance, Mark};
use coinop::Vec2;
use coinop::draw::scatter;
use coinop::ecs::hecs::With;
use coinop::sim::{Body, Seat, move_towards};

pub struct Thought<'a> {
    pub game: &'a Invaders,
    pub seat: Seat,
    pub cannon: Body,
    pub limits: Limits,
    pub glance: Glance,
    /// Seconds since the glance.
    pub age: f32,
}

impl Thought<'_> {
    /// From -1 to 1, and the same for as long as `subject` is. Each seat makes its own mistakes.
    fn error(&self, subject: u32, what: i32) -> f32 {
        scatter(subject as i32, what + 8 * self.seat.index() as i32, self.game.tally.deaths) * 2.0 - 1.0
    }

    /// Where a body will be when a shot fired now gets to it.
    fn lead(&self, body: &Body) -> f32 {
        let flight = (LAST_LINE - body.at.y).max(0.0) / self.game.tuning.shot_speed.0;
        body.at.x + body.velocity.x.clamp(-160.0, 160.0) * (self.age + flight) * self.limits.lead
    }

    /// What a shot from `x` would meet before it got as high as `y`, and whether that punishes it.
    fn blocker(&self, x: f32, y: f32) -> Option<bool> {
        let in_way = |body: &Body| body.at.y > y && (self.lead(body) - x).abs() < body.size.x / 2.0 + 2.0;
        let blockers = self.glance.blockers.iter().filter(|blocker| in_way(&blocker.body));
        blockers
            .max_by(|one, other| one.body.at.y.total_cmp(&other.body.at.y))
            .map(|blocker| blocker.punishes)
    }

    pub fn wanted_place(&self) -> f32 {
        let (x, follows_tips) = (self.cannon.at.x, self.limits.follows_tips);
        let targets = self.glance.marks.iter().map(|mark| mark.body.at.x);
        let flank = Flank::of(&self.game.world, self.seat, x, targets);
        let is_in_reach = |gift: &&Vec2| {
            gift.y > 215.0
                && (gift.x - x).abs() < (LAST_LINE + 16.0 - gift.y) * 2.2
                && !flank.leaves(gift.x, x)
        };
        if let Some(gift) = self.glance.gifts.iter().find(is_in_reach).filter(|_| follows_tips) {
            return gift.x;
        }
        let cost = |Mark { body, urgency, .. }: &Mark| {
            let aim = self.lead(body);
            let wasted = self.blocker(aim, body.at.y).is_some() || !(LEFT_EDGE..RIGHT_EDGE).contains(&aim);
            (aim - x).abs() - body.at.y * 0.6 + 170.0 * f32::from(wasted) - urgency * f32::from(follows_tips)
                + flank.trespass(body.at.x)
        };
        let best = self
            .glance
            .marks
            .iter()
            .map(|mark| (cost(mark), mark))
            .min_by(|one, other| one.0.total_cmp(&other.0));
        // Its aim wanders, twice a second.
        let stray = self.limits.stray * self.error(self.game.now / 120, 0);
        // Two that want the same target stand under its two halves.
        let aim = |body: &Body| self.lead(body) + stray + flank.side * (body.size.x / 2.0 - 8.0).max(0.0);
        best.map_or(x, |(_, mark)| aim(&mark.body)).clamp(LEFT_EDGE, RIGHT_EDGE)
    }

    pub fn has_a_shot(&self) -> bool {
        let x = self.cannon.at.x;
        let is_near = |body: &Body| (self.lead(body) - x).abs() < body.size.x / 2.0 + self.limits.eagerness;
        let is_over = |body: &Body| (self.lead(body) - x).abs() < body.size.x / 2.0;
        let bodies = || self.glance.marks.iter().map(|mark| &mark.body);
        let first = bodies().filter(|body| is_over(body)).map(|body| body.at.y).fold(0.0, f32::max);
        let is_punished = [x - 8.0, x, x + 8.0].iter().any(|&x| self.blocker(x, first) == Some(true));
        bodies().any(is_near) && !is_punished && !(self.limits.is_thrifty && self.would_waste_a_shot(first))
    }

    /// On armour or a bunker, or on something that a shot is already on its way to.
    fn would_waste_a_shot(&self, y: f32) -> bool {
        let (x, world) = (self.cannon.at.x, &self.game.world);
        let is_over = |mark: &&Mark| (self.lead(&mark.body) - x).abs() < mark.body.size.x / 2.0;
        let needed: u32 = self.glance.marks.iter().filter(is_over).map(|mark| mark.hits).sum();
        let on_the_way =
            world.query::<With<&Body, &Shot>>().iter().filter(|shot| (shot.at.x - x).abs() < 16.0).count();
        self.blocker(x, y).is_some() || on_the_way as u32 >= needed
    }

    /// The dangers that it minds, with their times counted from now.
    fn worries(&self) -> Vec<Danger> {
        let Limits { oversight, misjudgement, follows_tips, foresight, attention, .. } = self.limits;
        let is_noticed = |danger: &&Danger| {
            self.error(danger.id.0, 1).abs() >= oversight && !(danger.is_covered && follows_tips)
        };
        let as_judged = |danger: &Danger| Danger {
            x: danger.x + misjudgement * self.error(danger.id.0, 2),
            from: danger.from - self.age,
            until: danger.until - self.age,
            ..*danger
        };
        let mut worries: Vec<_> = self.glance.dangers.iter().filter(is_noticed).map(as_judged).collect();
        worries.retain(|danger| danger.until > 0.0 && danger.from < foresight);
        let distance = |danger: &Danger| (danger.x - self.cannon.at.x).abs() + 90.0 * danger.from.max(0.0);
        worries.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        worries.truncate(attention);
        worries
    }

    pub fn safest_near(&self, wanted: f32) -> f32 {
        let (x, worries) = (self.cannon.at.x, self.worries());
        let room = self.cannon.size.x / 2.0 + 3.0 + self.limits.misjudgement * 0.75;
        let risk = |place: f32, danger: &Danger| {
            let (from, until) = (danger.from.max(0.0), danger.until.min(self.limits.foresight + 0.2));
            let gap_at = |step: u8| {
                let time = from + (until - from) * f32::from(step) / 8.0;
                let own = move_towards(x, place, self.game.tuning.cannon_speed.0 * time);
                (danger.x + danger.drift * (time - danger.from) - own).abs()
            };
            let overlaps = (0..=8).map(|step| (danger.reach + room - gap_at(step)).max(0.0));
            let depth: f32 = overlaps.sum();
            if depth > 0.0 { (300.0 + depth * 6.0) / (0.3 + from) } else { 0.0 }
        };
        let cost = |place: f32| {
            (place - wanted).abs() * 0.5
                + (place - x).abs() * 0.2
                + worries.iter().map(|danger| risk(place, danger)).sum::<f32>()
        };
        let steps = (-18..=18).map(|step| (x + step as f32 * 8.0).clamp(LEFT_EDGE, RIGHT_EDGE));
        let places = std::iter::once(wanted).chain(steps.filter(|_| !worries.is_empty()));
        places
            .map(|place| (cost(place), place))
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(x, |(_, place)| place)
    }
}
