//! A wave's formation: it flies in, marches as Classic's rack does, and drills within itself.

use super::super::components::{Invader, Points, World};
use super::super::cues::Cue;
use super::super::field::{CEILING, LAST_LINE, LEFT_EDGE, RIGHT_EDGE};
use super::super::tally::{Defeat, Tally};
use super::components::{Carries, Diving, Entering, Entrance, Mends, Raiding};
use super::script::{Drill, Script, Wave};
use coinop::ecs::hecs::{Or, Without};
use coinop::sim::{Body, Tick, Whole, seconds};
use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, heading, vec2};
use serde::{Deserialize, Serialize};

const SPACING: Vec2 = vec2(29.0, 22.0);
/// Under the saucer's lane.
const TOP_ROW_Y: f32 = CEILING + 38.0;
const DROP_SPEED: f32 = 60.0;
/// Half an alien.
const MARGIN: f32 = 10.0;

/// Those that have left their places, or not reached them.
pub type Away<'a> = Or<&'a Entering, Or<&'a Diving, &'a Raiding>>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Formation {
    pub centre: Vec2,
    /// The column and the row that are in its middle.
    middle: Vec2,
    drill: Drill,
    since: Tick,
    /// When its last alien has arrived.
    pub formed: Tick,
    direction: f32,
    drop_left: f32,
}

/// Sets the velocity that takes a body to `goal` on the next tick.
pub fn head_for(body: &mut Body, goal: Vec2) {
    body.velocity = (goal - body.at) / TICK_SECONDS;
}

impl Formation {
    pub fn call(world: &mut World, script: &Script, wave: &Wave, random: &mut Random, now: Tick) -> Self {
        let middle = vec2(wave.columns() as f32 - 1.0, wave.rows.len() as f32 - 1.0) / 2.0;
        let half = middle * SPACING;
        let headroom = match wave.drill {
            Drill::Wheel => half.x.max(half.y) * 0.8,
            Drill::Swing => half.y + half.x * 0.2,
            _ => half.y + 6.0,
        };
        let mut formation = Self {
            centre: vec2(CANVAS.x / 2.0, TOP_ROW_Y + headroom),
            middle,
            drill: wave.drill,
            since: now,
            formed: now,
            direction: random.pick(&[-1.0, 1.0]),
            drop_left: 0.0,
        };
        let count = wave.places().count() as f32;
        for (number, (row, column, letter)) in wave.places().enumerate() {
            let Some(&kind) = script.legend.get(&letter.to_ascii_lowercase()) else { continue };
            let place = Invader { row, column };
            let entering = wave.entrance.begin(now, place, column as f32 - middle.x, number as f32 / count);
            formation.formed = formation.formed.max(entering.starts + wave.entrance.ticks());
            let gift = wave.gift.filter(|_| letter.is_ascii_uppercase()).map(Carries);
            let at = entering.position(formation.position(place, now), now);
            world.build(kind).at(at).with(place).with(entering).with_some(gift).spawn();
        }
        formation
    }

    pub fn position(&self, place: Invader, now: Tick) -> Vec2 {
        self.centre + self.offset(place, &self.pose(now))
    }

    /// What its drill needs of the clock, worked out once for all its aliens.
    fn pose(&self, now: Tick) -> Pose {
        let time = seconds(now.saturating_sub(self.since));
        let beat = libm::sinf(time * 1.3);
        Pose { time, beat, turn: heading(if self.drill == Drill::Wheel { time * 0.45 } else { beat * 0.26 }) }
    }

    fn offset(&self, Invader { row, column }: Invader, &Pose { time, beat, turn }: &Pose) -> Vec2 {
        let cell = vec2(column as f32, row as f32) - self.middle;
        let plain = cell * SPACING;
        match self.drill {
            Drill::Rigid => plain,
            Drill::Breathe => plain * (1.08 + 0.16 * beat),
            Drill::Ripple => plain + Vec2::Y * 10.0 * libm::sinf(time * 2.4 + cell.x * 0.7),
            Drill::Shear => plain + Vec2::X * beat * if row.is_multiple_of(2) { 26.0 } else { -26.0 },
            Drill::Part => plain + Vec2::X * cell.x.clamp(-0.5, 0.5) * 64.0 * (1.0 + beat),
            Drill::Swing => turn.rotate(plain),
            Drill::Wheel => turn.rotate(cell * SPACING.x) * vec2(1.0, 0.8),
        }
    }

    /// Once it has formed, it turns and drops at each edge. Everyone in rank keeps their place.
    pub fn march(
        &mut self,
        world: &mut World,
        speed: f32,
        drop: f32,
        tally: &mut Tally,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) {
        let fall = self.drop_left.min(DROP_SPEED * TICK_SECONDS);
        self.drop_left -= fall;
        self.centre += vec2(f32::from(now >= self.formed) * self.direction * speed * TICK_SECONDS, fall);
        let (pose, mut is_at_edge) = (self.pose(now), false);
        for (body, &place, away) in world.query_mut::<(&mut Body, &Invader, Option<Away>)>() {
            let at = self.centre + self.offset(place, &pose);
            // Its drill may swing an alien past either edge, so only the leading half counts.
            is_at_edge |= (self.centre.x - CANVAS.x / 2.0) * self.direction > 24.0
                && if self.direction > 0.0 {
                    at.x >= RIGHT_EDGE - MARGIN
                } else {
                    at.x <= LEFT_EDGE + MARGIN
                };
            is_at_edge |= (at.x - CANVAS.x / 2.0) * self.direction > CANVAS.x / 2.0 - MARGIN;
            if away.is_none() {
                head_for(body, at);
            }
        }
        if is_at_edge && self.drop_left == 0.0 {
            self.direction = -self.direction;
            self.drop_left = drop;
        }
        let mut ranks = world.query::<Without<(&Body, &Invader), Away>>();
        if let Some((body, _)) = ranks.iter().find(|(body, _)| body.bounds().max.y >= LAST_LINE) {
            tally.defeat.get_or_insert(Defeat::Landed);
            cues.push(Cue::Landed(body.at));
        }
    }

    /// Flies newcomers along their paths, and into rank at the end.
    pub fn admit(&self, world: &mut World, now: Tick) {
        let arrived = world.select::<(&mut Body, &Invader, &Entering)>(|(body, &place, entering)| {
            head_for(body, entering.position(self.position(place, now), now));
            entering.progress(now) >= 1.0
        });
        arrived.for_each(|id| _ = world.remove::<Entering>(id));
    }

    /// Any of the wave's places that nobody has, with its letter.
    pub fn vacancy(
        world: &World,
        wave: &Wave,
        random: &mut Random,
        suits: impl Fn(char) -> bool,
    ) -> Option<(Invader, char)> {
        let mut taken = [0_u16; 8];
        for place in &mut world.query::<&Invader>() {
            taken[place.row as usize % taken.len()] |= 1 << (place.column % u16::BITS);
        }
        let is_free = |&(row, column, letter): &(u32, u32, char)| {
            taken[row as usize] >> column & 1 == 0 && suits(letter)
        };
        let count = wave.places().filter(is_free).count() as u32;
        let (row, column, letter) = wave.places().filter(is_free).nth(random.below(count) as usize)?;
        Some((Invader { row, column }, letter))
    }

    /// Brings back one of the fallen, which scores nothing. Returns where.
    pub fn revive(
        &self,
        world: &mut World,
        script: &Script,
        wave: &Wave,
        random: &mut Random,
        now: Tick,
    ) -> Option<Vec2> {
        let kind_of = |letter: char| script.legend.get(&letter.to_ascii_lowercase()).copied();
        let is_no_mender =
            |letter| kind_of(letter).is_some_and(|kind| world.kinds().get::<Mends>(kind).is_none());
        let (place, letter) = Self::vacancy(world, wave, random, is_no_mender)?;
        let (at, entering) =
            (self.position(place, now), Entering { starts: now, entrance: Entrance::Warp, side: 1.0 });
        world.build(kind_of(letter)?).at(at).with(place).with(entering).with(Points(Whole(0))).spawn();
        Some(at)
    }
}

struct Pose {
    time: f32,
    beat: f32,
    turn: Vec2,
}
