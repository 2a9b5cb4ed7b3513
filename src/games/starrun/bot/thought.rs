//! One decision. Of the present it knows only the ships, and the terrain, which anyone can see coming.

use super::super::campaign::arms;
use super::super::campaign::harm::GRAZE_REACH;
use super::super::campaign::loadout::Loadout;
use super::super::campaign::terrain::Terrain;
use super::super::state::StarRun;
use super::fairway::Fairway;
use super::limits::Limits;
use super::sight::{Danger, Glance, Mark};
use super::wingman::Wingman;
use coinop::draw::scatter;
use coinop::sim::{Body, Seat, ticks};
use coinop::{Vec2, vec2};

const HOME_X: f32 = 140.0;
/// It goes forward, but only so far, to bring a target within its gun's range.
const STANDOFF: f32 = 310.0;
const FURTHEST_X: f32 = 250.0;
/// It tries each way out at this many moments.
const MOMENTS: usize = 7;
/// A margin round the ship, and what it costs to let a danger or a wall inside it.
const MARGINS: [(f32, f32); 2] = [(2.5, 420.0), (10.0, 30.0)];
/// What a near miss is worth.
const NEAR_MISS: f32 = 32.0;
/// A way that costs this much ends in a hit.
const DOOMED: f32 = 900.0;

pub struct Thought<'a> {
    game: &'a StarRun,
    terrain: Option<&'a Terrain>,
    seat: Seat,
    ship: Body,
    speed: f32,
    limits: Limits,
    /// Brought up to date by guesswork, and cut down to the dangers that it minds.
    glance: Glance,
}

impl<'a> Thought<'a> {
    /// The glance is `age` seconds old.
    pub fn new(
        game: &'a StarRun,
        seat: Seat,
        ship: Body,
        loadout: &Loadout,
        limits: Limits,
        mut glance: Glance,
        age: f32,
    ) -> Self {
        let director = game.director();
        let speed =
            director.map_or(game.tuning.ship_speed.0, |it| arms::speed(loadout, &game.tuning, &it.rules));
        let bodies = glance.marks.iter_mut().map(|mark| &mut mark.body).chain(&mut glance.gifts);
        bodies.for_each(|body| body.at += body.velocity * age);
        // Each seat makes its own mistakes.
        let roll = |danger: &Danger, what| scatter(danger.id.0 as i32, what, seat.index() as u32);
        for danger in &mut glance.dangers {
            let error = vec2(roll(danger, 0), roll(danger, 1)) * 2.0 - 1.0;
            danger.body.at += danger.body.velocity * age + error * limits.misjudgement;
            danger.times = danger.times.map(|time| time - age);
        }
        let nearness = |danger: &Danger| {
            let Body { at, velocity, size, .. } = danger.body;
            let when = time_to_pass(&danger.body, ship.at, limits.foresight);
            ((at + velocity * when - ship.at).abs() - size / 2.0).max(Vec2::ZERO).length() + 40.0 * when
        };
        // Nobody overlooks what is as large as a gate or a boss.
        let is_noticed =
            |danger: &Danger| roll(danger, 2) >= limits.oversight || danger.body.size.max_element() > 40.0;
        glance
            .dangers
            .retain(|danger| is_noticed(danger) && danger.times[1] > 0.0 && nearness(danger) < 130.0);
        glance.dangers.sort_by_cached_key(|danger| nearness(danger).to_bits());
        glance.dangers.truncate(limits.attention);
        Self { game, terrain: director.map(|director| &director.terrain), seat, ship, speed, limits, glance }
    }

    /// The place that best trades danger against being where it wants, and whether even that ends in a hit.
    pub fn safest_place(&self) -> (Vec2, bool) {
        let (from, goal) = (self.ship.at, self.goal());
        let fairway = self.terrain.map(|terrain| (Fairway::from(terrain, from), terrain.speed));
        let steps = [-84.0, -40.0, -15.0, 0.0, 15.0, 40.0, 84.0];
        let sidesteps = [-44.0, 0.0, 44.0].into_iter().flat_map(|x| steps.map(|y| from + vec2(x, y)));
        let direct = [from.move_towards(goal, 80.0), from.with_y(goal.y.clamp(from.y - 60.0, from.y + 60.0))];
        let mut best = (from, 0.0, f32::MAX);
        for place in direct.into_iter().chain(self.places_beside_bolts()).chain(sidesteps) {
            let place = place.clamp(arms::RANGE.min, arms::RANGE.max);
            let onward =
                fairway.as_ref().map_or(0.0, |(fairway, speed)| fairway.cost(place + Vec2::X * speed * 0.35));
            let detour = ((place - goal).abs() * vec2(0.25, 0.6)).element_sum();
            let cost = onward.min(2.0 * DOOMED) + detour - self.near_misses(place) * NEAR_MISS;
            if cost < best.2 {
                let risk = self.risk(place);
                if cost + risk < best.2 {
                    best = (place, risk, cost + risk);
                }
            }
        }
        let beat = (self.game.now / ticks(0.5)) as i32;
        let roll = |axis| scatter(beat, axis + 2 * self.seat.index() as i32, self.game.tally.kills);
        let wobble = vec2(roll(0), roll(1)) * 2.0 - 1.0;
        (best.0 + wobble * self.limits.wobble, best.1 >= DOOMED)
    }

    /// The bolts that it courts, and where each will pass closest to `place`.
    fn passes(&self, place: Vec2) -> impl Iterator<Item = (&Danger, Vec2)> {
        self.glance.dangers.iter().filter(|danger| self.courts(danger)).map(move |danger| {
            let Body { at, velocity, .. } = danger.body;
            (danger, at + velocity * time_to_pass(&danger.body, place, self.limits.foresight))
        })
    }

    fn courts(&self, danger: &Danger) -> bool {
        danger.pays && self.limits.is_daring
    }

    fn places_beside_bolts(&self) -> impl Iterator<Item = Vec2> {
        self.passes(self.ship.at).take(2).flat_map(|(danger, pass)| {
            let aside = danger.body.velocity.perp().normalize_or_zero() * (GRAZE_REACH - 2.0);
            [pass + aside, pass - aside]
        })
    }

    fn near_misses(&self, place: Vec2) -> f32 {
        self.passes(place).filter(|(_, pass)| pass.distance(place) < GRAZE_REACH - 0.5).count() as f32
    }

    /// Where a shot fired now would meet it.
    fn line_of(&self, body: &Body) -> f32 {
        let flight =
            (body.at.x - self.ship.at.x) / (self.game.tuning.shot_speed.0 - body.velocity.x).max(100.0);
        body.at.y + body.velocity.y.clamp(-90.0, 90.0) * flight * f32::from(self.limits.follows_tips)
    }

    fn goal(&self) -> Vec2 {
        let (from, wingman) = (self.ship.at, Wingman::of(&self.game.world, self.seat));
        if let Some(pod) = wingman.errand(self.game.now) {
            return pod;
        }
        let is_in_reach = |gift: &&Body| {
            gift.at.distance(from) < self.limits.greed && gift.at.x < 400.0 && !wingman.leaves(gift.at)
        };
        let gifts = self
            .glance
            .gifts
            .iter()
            .filter(is_in_reach)
            .map(|gift| (330.0 - gift.at.distance(from), gift.at));
        let marks = self.glance.marks.iter().filter(|mark| mark.body.at.x > from.x + 30.0).map(|mark| {
            let (ahead, y) = (mark.body.at.x - from.x, self.line_of(&mark.body));
            let urgency = if self.limits.follows_tips || mark.is_tough { mark.urgency } else { 0.0 };
            (
                urgency - (y - from.y).abs() - ahead * 0.2 - wingman.trespass(y),
                wingman.station(vec2(
                    HOME_X.max(mark.body.at.x - STANDOFF).min(mark.body.at.x - 70.0).min(FURTHEST_X),
                    y,
                )),
            )
        });
        let best = gifts.chain(marks).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(wingman.station(vec2(HOME_X, from.y + (184.0 - from.y) * 0.3)), |(_, place)| place)
    }

    /// The cost of flying to `place` and waiting there. The sooner something comes close, the higher it is.
    fn risk(&self, place: Vec2) -> f32 {
        let (gap, step) = (place - self.ship.at, self.limits.foresight / MOMENTS as f32);
        // Keys take it along a diagonal first, and then straight.
        let diagonal = gap.abs().min_element();
        let position = |time: f32| {
            let flown = self.speed * time;
            let across = (flown * std::f32::consts::FRAC_1_SQRT_2).min(diagonal);
            let along = across + (flown - across * std::f32::consts::SQRT_2).max(0.0);
            self.ship.at + gap.signum() * gap.abs().min(Vec2::splat(along))
        };
        let (mut risk, mut was) = (0.0, self.ship.at);
        for moment in 1..=MOMENTS {
            let (time, at) = (moment as f32 * step, position(moment as f32 * step));
            let within = |margin: f32| Body { was, at, size: self.ship.size + 2.0 * margin, ..self.ship };
            let [(tight, hit), (wide, scare)] = MARGINS;
            let mut cost = f32::from(self.meets_wall(&within(tight), time)) * hit
                + f32::from(self.meets_wall(&within(wide), time)) * scare;
            for danger in
                self.glance.dangers.iter().filter(|it| it.times[0] <= time && time - step <= it.times[1])
            {
                let Body { at, velocity, .. } = danger.body;
                let flight =
                    Body { was: at + velocity * (time - step), at: at + velocity * time, ..danger.body };
                if within(wide).sweep(&flight).is_some() {
                    cost += f32::from(within(tight).sweep(&flight).is_some()) * hit;
                    cost += f32::from(!self.courts(danger) || within(wide / 2.0).sweep(&flight).is_some())
                        * scare;
                }
            }
            risk += cost / (time + 0.15);
            was = at;
        }
        risk
    }

    /// Soft rock that is straight ahead will have been dug by the time that it gets there.
    fn meets_wall(&self, ship: &Body, time: f32) -> bool {
        let Some(terrain) = self.terrain else { return false };
        let at = ship.at + Vec2::X * terrain.speed * time;
        let will_be_dug = time > 0.3
            && (ship.at.y - ship.was.y).abs() < 1.0
            && !terrain.is_rock(at)
            && terrain.is_soft(at + Vec2::X * ship.size.x / 2.0);
        !will_be_dug && terrain.touches(at, ship.size)
    }

    /// Whether the first thing in its line of fire is worth a strong bullet. It thinks so once a second at most.
    pub fn has_a_strong_shot(&self) -> bool {
        let from = self.ship.at;
        let is_in_line = |mark: &&Mark| {
            mark.body.at.x > from.x && (self.line_of(&mark.body) - from.y).abs() < mark.body.size.y / 2.0
        };
        let first =
            self.glance.marks.iter().filter(is_in_line).min_by(|a, b| a.body.at.x.total_cmp(&b.body.at.x));
        first.is_some_and(|mark| mark.is_tough) && self.game.now % ticks(1.0) < ticks(0.1)
    }
}

/// When `body` will be nearest to `point`, within the next `most` seconds.
fn time_to_pass(body: &Body, point: Vec2, most: f32) -> f32 {
    ((point - body.at).dot(body.velocity) / body.velocity.length_squared().max(1.0)).clamp(0.0, most)
}
