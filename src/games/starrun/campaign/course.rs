//! Feeds a stage's sections in from the right, a column at a time, with whatever each brings.

use super::super::components::{Armour, Target};
use super::super::cues::Cue;
use super::components::{Anchored, Beacon, Squad, Stands, Strokes};
use super::context::Field;
use super::guns::MOST_TARGETS;
use super::script::{ROCK, SOFT_ROCK, Script, Section};
use super::terrain::{CELL, COLUMNS, Column, ROWS};
use super::{harm, waves};
use coinop::ecs::{Health, Kind};
use coinop::sim::{Body, Real, Tick, Words, move_towards};
use coinop::{CANVAS, TICK_SECONDS, Vec2};
use serde::{Deserialize, Serialize};

/// Units a second, each second.
const ACCELERATION: f32 = 45.0;
/// A section that is this much faster than the one before is announced.
const RUSH: f32 = 35.0;
/// The arena's columns that come in before its boss is called.
const RUN_IN: u32 = 26;

/// Which column comes in next. Past the last section is the boss's arena.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Course {
    pub section: usize,
    column: u32,
    /// When the section began to come in.
    pub entered: Tick,
    pub has_passed_checkpoint: bool,
}

impl Course {
    pub fn starting(section: usize, has_passed_checkpoint: bool, now: Tick) -> Self {
        Self { section, column: 0, entered: now, has_passed_checkpoint }
    }

    pub fn is_run(&self, script: &Script) -> bool {
        self.section >= script.sections.len() && self.column >= RUN_IN
    }

    /// How far it is to the boss, from 0 to 1.
    pub fn share_flown(&self, script: &Script) -> f32 {
        Self::share_at(script, script.length_before(self.section).saturating_add(self.column))
    }

    /// The same, at the moment that the checkpoint is passed.
    pub fn checkpoint_share(script: &Script) -> Option<f32> {
        Some(Self::share_at(script, script.length_before(script.checkpoint()?) + COLUMNS as u32 / 2))
    }

    fn share_at(script: &Script, column: u32) -> f32 {
        (column as f32 / (script.length_before(usize::MAX) + RUN_IN) as f32).min(1.0)
    }

    pub fn introduces<'a>(&self, script: &'a Script) -> &'a [Words<16>] {
        script
            .sections
            .get(self.section)
            .and_then(|section| section.introduces.as_deref())
            .unwrap_or_default()
    }

    pub fn advance(&mut self, field: &mut Field) {
        let script = field.script;
        let section = script.sections.get(self.section);
        if field.terrain.slide() {
            match section {
                Some(section) => self.feed(section, field),
                None => self.feed_arena(field),
            }
        }
        // The last section keeps its own speed until the ships are through it.
        let last = script.sections[self.section.min(script.sections.len() - 1)].speed;
        let speed = script.boss.as_ref().filter(|_| self.is_run(script)).map_or(last, |boss| boss.speed);
        field.terrain.speed = move_towards(field.terrain.speed, speed.0, ACCELERATION * TICK_SECONDS);
        self.pass_beacon(field);
    }

    fn feed(&mut self, section: &Section, field: &mut Field) {
        let letters: [char; ROWS as usize] = std::array::from_fn(|row| section.letter(self.column, row));
        let bits =
            |wanted| letters.iter().rev().fold(0, |bits, &letter| bits << 1 | u32::from(letter == wanted));
        let column = Column { rock: bits(ROCK), soft: bits(SOFT_ROCK) };
        field.terrain.feed(column);
        for (row, letter) in (0..).zip(letters) {
            if let Some(&kind) = field.script.legend.get(&letter.to_ascii_lowercase()) {
                place(field, kind, row, column, letter.is_ascii_uppercase());
            }
        }
        for wave in section.waves().iter().filter(|wave| wave.column.0 == self.column) {
            waves::queue(field, wave);
        }
        if self.column == 0 {
            self.announce(section, field);
        }
        self.column += 1;
        if self.column >= section.length() {
            *self = Self::starting(self.section + 1, self.has_passed_checkpoint, field.now);
        }
    }

    fn announce(&self, section: &Section, field: &mut Field) {
        if section.speed.0 >= field.terrain.speed + RUSH {
            field.cues.push(Cue::Rushed);
        }
        if section.checkpoint.is_some() && !self.has_passed_checkpoint {
            let middle = field.terrain.centre(COLUMNS - 1, ROWS / 2);
            let body = Body::new(middle.with_y(field.terrain.open_height(middle, CELL)), Vec2::ZERO);
            field.world.spawn((body, Beacon, Anchored { hangs: false }));
        }
    }

    fn feed_arena(&mut self, field: &mut Field) {
        let thickness = field.script.boss.as_ref().map_or(0, |boss| boss.walls.0);
        let wall = (1 << thickness) - 1;
        field.terrain.feed(Column { rock: wall | wall << (ROWS as u32 - thickness), soft: 0 });
        self.column = self.column.saturating_add(1);
    }

    fn pass_beacon(&mut self, field: &mut Field) {
        let Some(&beacon) = field.world.members::<Beacon>().first() else { return };
        if let Some(Body { at, .. }) =
            field.world.get::<Body>(beacon).filter(|body| body.at.x < CANVAS.x / 2.0)
        {
            self.has_passed_checkpoint = true;
            field.world.despawn(beacon);
            harm::mend(field.world, field.now, |_| true);
            field.cues.push(Cue::CheckpointPassed(at));
        }
    }
}

/// Spawns what a letter stands for. With no health, it is an obstacle.
fn place(field: &mut Field, kind: Kind, row: i32, column: Column, has_capsule: bool) {
    let Field { world, terrain, random, .. } = field;
    if world.count::<Target>() + world.count::<Armour>() >= MOST_TARGETS {
        return;
    }
    let is_solid = |row: i32| (0..ROWS).contains(&row) && (column.rock | column.soft) >> row & 1 == 1;
    let anchor = Anchored { hangs: is_solid(row - 1) && !is_solid(row + 1) };
    let stands = f32::from(world.kinds().get::<Stands>(kind).is_some());
    let (is_target, squad) = (world.kinds().get::<Health>(kind).is_some(), Squad(world.next_id()));
    let cell = terrain.centre(COLUMNS - 1, row);
    let spawn = world
        .build(kind)
        .edit(|body: &mut Body| body.teleport(cell + anchor.down() * stands * (CELL - body.size.y) / 2.0))
        .moving(Vec2::NEG_X * terrain.speed)
        // Shut, as its letter shows it, and a little out of step with its neighbours.
        .edit(|gate: &mut Strokes| gate.age = Real(gate.period() - random.between(0.0, gate.shut.0)))
        .with(anchor)
        .with_some(has_capsule.then_some(squad));
    if is_target { spawn.with(Target { armed: 0 }) } else { spawn.with(Armour) }.spawn();
}
