//! The rack of invaders: how it forms, marches and fires, wave after wave.

use super::cannon;
use super::components::{Bomb, Invader, World};
use super::cues::Cue;
use super::field::{LAST_LINE, LEFT_EDGE, RIGHT_EDGE};
use super::stage::{MOST_COLUMNS, Stage};
use super::tally::{Defeat, Tally};
use super::tuning::{Level, Tuning};
use coinop::ecs::{Id, Weapon};
use coinop::sim::{Body, Tick, ticks};
use coinop::{CANVAS, Random, TICK_SECONDS, Vec2, vec2};
use serde::{Deserialize, Serialize};

const SPACING: Vec2 = vec2(32.0, 23.0);
const TOP_ROW_Y: f32 = 62.0;
/// The rack comes down in a quick slide, which reads better than a jump.
const DROP_SPEED: f32 = 110.0;
/// The march has one beat for each stride.
const STRIDE: f32 = 13.0;
/// A new rack holds its fire while the player takes it in.
const FIRST_BOMB_TICKS: Tick = ticks(1.5);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rack {
    pub level: Level,
    pub wave: u32,
    /// When this wave arrives, or did.
    pub arrives: Tick,
    /// How many invaders it has when it is whole.
    pub strength: u32,
    pub march: March,
}

/// What starts afresh with each wave.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct March {
    /// 1 for right, -1 for left.
    pub direction: f32,
    drop_left: f32,
    since_beat: f32,
    pub beats: u32,
    pub next_bomb: Tick,
}

impl Rack {
    pub fn new(level: Level, strength: u32) -> Self {
        Self { level, wave: 1, arrives: 0, strength, march: March::default() }
    }

    /// How much fiercer this wave is than the first.
    fn pressure(&self, tuning: &Tuning) -> f32 {
        1.0 + tuning.wave_gain.0 * (self.wave - 1) as f32
    }

    /// Rises with every kill, gently at first, and is the wave's top speed for the last invader.
    pub fn speed(&self, world: &World, tuning: &Tuning) -> f32 {
        let killed =
            self.strength.saturating_sub(world.count::<Invader>() as u32) as f32 / (self.strength - 1) as f32;
        let squared = killed * killed;
        let rise = 0.25 * killed + 0.75 * squared * squared * squared;
        (self.level.start_speed.0 * (1.0 - rise) + self.level.top_speed.0 * rise) * self.pressure(tuning)
    }

    pub fn form(&mut self, world: &mut World, stage: &Stage, now: Tick) {
        let corner = vec2(CANVAS.x / 2.0 - SPACING.x * (stage.columns.0 - 1) as f32 / 2.0, TOP_ROW_Y);
        for (row, &kind) in (0..).zip(stage.rows.iter()) {
            for column in 0..stage.columns.0 {
                let at = corner + SPACING * vec2(column as f32, row as f32);
                world.build(kind).at(at).with(Invader { row, column }).spawn();
            }
        }
        self.march = March { direction: 1.0, next_bomb: now + FIRST_BOMB_TICKS, ..March::default() };
    }

    /// Sets every invader's velocity for the next step.
    pub fn march(&mut self, world: &mut World, tally: &mut Tally, tuning: &Tuning, cues: &mut Vec<Cue>) {
        let speed = self.speed(world, tuning);
        let march = &mut self.march;
        let mut at_edge = false;
        for (body, _) in world.query_mut::<(&Body, &Invader)>() {
            let bounds = body.bounds();
            at_edge |=
                if march.direction > 0.0 { bounds.max.x >= RIGHT_EDGE } else { bounds.min.x <= LEFT_EDGE };
            if bounds.max.y >= LAST_LINE && tally.defeat.is_none() {
                tally.defeat = Some(Defeat::Landed);
                cues.push(Cue::Landed(body.at));
            }
        }
        if at_edge {
            march.direction = -march.direction;
            march.drop_left = tuning.drop.0;
        }
        let fall = march.drop_left.min(DROP_SPEED * TICK_SECONDS);
        march.drop_left -= fall;
        let velocity =
            if fall > 0.0 { Vec2::Y * fall / TICK_SECONDS } else { Vec2::X * march.direction * speed };
        for (body, _) in world.query_mut::<(&mut Body, &Invader)>() {
            body.velocity = velocity;
        }

        march.since_beat += speed * TICK_SECONDS;
        if march.since_beat >= STRIDE && world.count::<Invader>() > 0 {
            march.since_beat = 0.0;
            march.beats += 1;
            cues.push(Cue::Beat(march.beats));
        }
    }

    /// The rack keeps time for all its weapons. A turn is lost if it falls to an invader that has none.
    pub fn drop_bombs(
        &mut self,
        world: &mut World,
        random: &mut Random,
        tuning: &Tuning,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) {
        if now < self.march.next_bomb {
            return;
        }
        let gap = self.level.bomb_gap.0 / self.pressure(tuning) * random.between(0.4, 1.6);
        self.march.next_bomb = now + ticks(gap).max(ticks(0.05));

        let front = front_line(world);
        let living = || front.iter().flatten();
        let bomber = if random.chance(self.level.aimed.0) {
            let aside = |at: &Vec2| (at.x - cannon::nearest(world, at.x).x).abs();
            living().min_by(|(_, a), (_, b)| aside(a).total_cmp(&aside(b)))
        } else {
            living().nth(random.below(living().count() as u32) as usize)
        };
        if let Some(&(id, _)) = bomber
            && let Some((&body, &weapon)) = world.get_mut::<(&Body, &Weapon)>(id)
        {
            let muzzle = body.at + Vec2::Y * body.size.y / 2.0;
            weapon.shoot(world, muzzle, Vec2::Y).with(Bomb).spawn();
            cues.push(Cue::Bombed(muzzle));
        }
    }

    /// Calls the next wave once this one is cleared, and brings it in after a break.
    pub fn renew(
        &mut self,
        world: &mut World,
        stage: &Stage,
        tally: &mut Tally,
        tuning: &Tuning,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) {
        if now == self.arrives {
            self.form(world, stage, now);
            tally.shots_this_wave = 0;
            cues.push(Cue::WaveArrived);
        } else if now > self.arrives && world.count::<Invader>() == 0 {
            self.wave += 1;
            self.arrives = now + tuning.wave_break.ticks();
            cannon::revive(world, tally, tuning, now, cues);
            cues.push(Cue::WaveCleared);
        }
    }
}

/// The lowest invader of each column.
pub fn front_line(world: &World) -> [Option<(Id, Vec2)>; MOST_COLUMNS] {
    let mut front = [None::<(Id, Vec2)>; MOST_COLUMNS];
    for (&id, body, invader) in &mut world.query::<(&Id, &Body, &Invader)>() {
        if let Some(lowest) = front.get_mut(invader.column as usize)
            && lowest.is_none_or(|(_, lowest)| body.at.y > lowest.y)
        {
            *lowest = Some((id, body.at));
        }
    }
    front
}
