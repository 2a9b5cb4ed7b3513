//! A campaign run: one tick of it, and what comes after each wave, boss and stage.

use super::super::components::{Bomb, Cannon, Invader, Piece, Saucer, World};
use super::super::cues::Cue;
use super::super::rack::Rack;
use super::super::tally::Tally;
use super::super::tuning::{Level, Rules, Tuning};
use super::super::{cannon, saucer};
use super::attacks::Routine;
use super::boss::Fight;
use super::components::{Beam, Limb, Patch, Stray, Warning};
use super::formation::Formation;
use super::habits::Ranks;
use super::harm::Toll;
use super::hits::Books;
use super::ledger::Ledger;
use super::pace::{MOST_BOMBS, Pace};
use super::script::{self, Phase, Script, Wave};
use super::{arms, habits, harm, hits, ramparts, warnings};
use coinop::ecs::{Health, lifetime, motion};
use coinop::game::{Mode, Stage};
use coinop::sim::{Body, List, Real, Seconds, Tick, Words, seconds, ticks};
use coinop::{CANVAS, Difficulty, Input, Random, Setup, Vec2, vec2};
use serde::{Deserialize, Serialize};

pub const OPENING_TICKS: Tick = ticks(2.5);
pub const ALARM_TICKS: Tick = ticks(2.5);
pub const WRECK_TICKS: Tick = ticks(3.5);
pub const CLEARED_TICKS: Tick = ticks(3.0);
/// A wave that brings something new is this much calmer, so that it can be met safely.
const INTRODUCTION_PACE: f32 = 0.65;
const MOST_LIVES: u32 = 9;

/// Where a stage has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Opening,
    Wave,
    Break,
    Alarm,
    Boss,
    Wreck,
    Cleared,
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Director {
    stages: List<Stage<Script>, 1, 16>,
    /// How many of them are behind it.
    pub cleared: usize,
    /// The first one's number in the campaign.
    first: u32,
    pub twist: Option<Words<24>>,
    /// Whether the run can earn medals.
    pub shows_feat: bool,
    difficulty: Difficulty,
    pub rules: Rules,
    pub act: Act,
    /// When the act began.
    pub since: Tick,
    /// From 0. The boss counts as the one after the last.
    pub wave: usize,
    /// What the last wave, boss or stage paid for being quick or whole.
    pub bonus: u32,
    pub accuracy: f32,
    pub formation: Formation,
    pub fight: Option<Fight>,
    pub routine: Routine,
    pub ledger: Ledger,
}

/// What a campaign shares with Classic.
pub struct Field<'a> {
    pub world: &'a mut World,
    pub rack: &'a mut Rack,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub next_saucer: &'a mut Tick,
    pub tuning: &'a Tuning,
}

impl Director {
    pub fn new(setup: &Setup, tuning: &Tuning, world: &mut World) -> Result<Self, String> {
        let rules = tuning.campaign.ok_or("a campaign's tuning needs \"campaign\"")?;
        let stages = setup.stages(tuning, world.kinds(), |stage| script::check(stage, world.kinds()))?;
        let director = Self {
            stages: stages.try_into()?,
            cleared: 0,
            first: setup.stage.unwrap_or(1),
            twist: setup.twist.clone(),
            shows_feat: setup.mode == Mode::Campaign && setup.stage.is_some(),
            difficulty: setup.difficulty,
            rules,
            act: Act::Opening,
            since: 0,
            wave: 0,
            bonus: 0,
            accuracy: 0.0,
            formation: Formation::default(),
            fight: None,
            routine: Routine::default(),
            ledger: Ledger::new(rules.chain_seconds.ticks()),
        };
        cannon::deploy(world, director.stage().script.cannon, setup.players);
        let [easy, medium, hard] = rules.lives;
        for (lives, _) in world.query_mut::<(&mut Health, &Cannon)>() {
            *lives = Health::new(setup.difficulty.choose(easy, medium, hard).0);
        }
        ramparts::repair(world, &director.stage().script, u32::MAX, 0, &mut Vec::new());
        Ok(director)
    }

    pub fn stage(&self) -> &Stage<Script> {
        &self.stages[self.cleared.min(self.stages.len() - 1)]
    }

    pub fn stage_number(&self) -> u32 {
        self.first.saturating_add(self.cleared.min(self.stages.len() - 1) as u32)
    }

    pub fn has_more_stages(&self) -> bool {
        self.cleared + 1 < self.stages.len()
    }

    pub fn current_wave(&self) -> Option<&Wave> {
        self.stage().script.waves.get(self.wave)
    }

    pub fn phase(&self) -> Option<&Phase> {
        self.stage().script.boss.as_ref()?.phases.get(self.fight.as_ref()?.phase)
    }

    fn level(&self, [easy, medium, hard]: [Real<0, 4>; 3]) -> f32 {
        self.difficulty.choose(easy, medium, hard).0
    }

    fn stage_pace(&self) -> f32 {
        let is_gentle = self.current_wave().is_some_and(|wave| wave.introduces.is_some());
        self.level(self.stage().script.pace) * if is_gentle { INTRODUCTION_PACE } else { 1.0 }
    }

    fn pace(&self) -> Pace {
        let rate = self.level(self.rules.rate) * self.stage_pace();
        Pace { rate: rate.max(0.1), speed: self.level(self.rules.speed).max(0.1) }
    }

    pub fn step(&mut self, field: &mut Field, inputs: &[Input], now: Tick, cues: &mut Vec<Cue>) {
        let (stages, pace) = (self.stages.clone(), self.pace());
        let script = &stages[self.cleared.min(stages.len() - 1)].script;
        motion::advance(field.world);
        cannon::steer(field.world, inputs, field.tuning, now);
        arms::fire(field.world, inputs, &self.rules, field.tally, now, cues);
        self.command(field, script, pace, now, cues);

        let Field { world, random, tally, tuning, .. } = field;
        let Self { ledger, fight, rules, .. } = self;
        arms::home(world);
        habits::drift(world, pace, now);
        saucer::patrol(world, random, tuning, now, cues);
        ramparts::patrol(world, script, now);
        ramparts::fester(world, ledger, pace, now, cues);
        warnings::carry_out(world, pace, now, cues);
        warnings::shine(world, ledger, now, cues);
        let books = &mut Books { tally, ledger, fight: fight.as_mut() };
        hits::land_shots(world, books, pace, now, cues);
        hits::detonate(world, books, now, cues);
        arms::collect(world, script, rules, now, cues);
        cannon::award_extra_life(world, tally, tuning, cues);
        let toll = &mut Toll { tally, ledger, tuning };
        harm::land_bombs(world, toll, now, cues);
        harm::ram(world, toll, now, cues);
        harm::scald(world, toll, now, cues);
        lifetime::expire(world);
        self.go_on(field, script, now, cues);
    }

    /// Moves and fires whichever is on the field: a wave or the boss.
    fn command(&mut self, field: &mut Field, script: &Script, pace: Pace, now: Tick, cues: &mut Vec<Cue>) {
        let Field { world, rack, random, tally, next_saucer, tuning } = field;
        let Self { formation, ledger, routine, .. } = self;
        if let (Act::Wave, Some(wave)) = (self.act, script.waves.get(self.wave)) {
            let speed = rack.speed(world, tuning);
            formation.march(world, speed, tuning.drop.0, tally, now, cues);
            formation.admit(world, now);
            habits::dive(world, formation, now);
            habits::raid(world, ledger, pace, now, cues);
            habits::uncloak(world, pace, now, cues);
            ramparts::crush(world, ledger, now, cues);
            if now >= formation.formed && world.count::<Bomb>() < MOST_BOMBS {
                habits::prompt(world, &Ranks { formation, script, wave, pace }, random, now, cues);
                habits::charge(world, pace, now, cues);
                rack.drop_bombs(world, random, tuning, now, cues);
                saucer::launch(world, script.saucer, next_saucer, random, tuning, now);
                ledger.run_down(cues);
            }
        } else if let (Act::Boss, Some(fight), Some(boss)) = (self.act, &mut self.fight, &script.boss) {
            let phase = &boss.phases[fight.phase];
            fight.fly(world, phase, now);
            if now >= fight.ready {
                routine.go_on(world, phase, pace, random, now, cues);
                ledger.run_down(cues);
            }
        }
    }

    /// Starts the next act, if this one is over.
    fn go_on(&mut self, field: &mut Field, script: &Script, now: Tick, cues: &mut Vec<Cue>) {
        let age = now - self.since;
        let next = match self.act {
            _ if field.tally.defeat.is_some() => return,
            Act::Opening if age >= OPENING_TICKS => self.call_wave(field, script, now, cues),
            Act::Wave if field.world.count::<Invader>() == 0 => {
                let bonus = self.skill_bonus(self.rules.bonus.wave_par, now);
                self.pay(field.tally, bonus);
                revive_partners(field.world, now);
                cues.push(Cue::WaveCleared);
                Act::Break
            }
            Act::Break if age >= field.tuning.wave_break.ticks() => {
                self.wave += 1;
                self.call_wave(field, script, now, cues)
            }
            Act::Alarm if age >= ALARM_TICKS => {
                let strength = field.world.count::<Cannon>() as f32 * self.level(self.rules.boss_health);
                self.fight = script.boss.as_ref().map(|boss| Fight::begin(field.world, boss, strength, now));
                self.routine = Routine::default();
                Act::Boss
            }
            Act::Boss if self.fight.as_ref().is_none_or(|fight| fight.health == 0) => {
                let Some(next) = self.end_phase(field, script, now, cues) else { return };
                next
            }
            Act::Wreck if age < WRECK_TICKS => return rumble(field, age, cues),
            Act::Wreck => {
                let limbs = field.world.select::<&Limb>(|_| true).filter_map(|id| field.world.get(id));
                cues.extend(limbs.map(|Body { at, .. }| Cue::BossBurst(at)));
                field.world.clear::<Limb>();
                self.clear_stage(field, cues)
            }
            Act::Cleared if age >= CLEARED_TICKS => self.leave_stage(field, now),
            _ => return,
        };
        self.act = next;
        self.since = now;
    }

    fn skill_bonus(&mut self, Seconds(par): Seconds, now: Tick) -> u32 {
        self.accuracy = self.ledger.take_accuracy();
        let haste = (par - seconds(now - self.since)).max(0.0) * self.rules.bonus.a_second.0 as f32;
        (haste + self.accuracy * self.accuracy * self.rules.bonus.aim.0 as f32) as u32
    }

    fn pay(&mut self, tally: &mut Tally, bonus: u32) {
        self.bonus = bonus / 10 * 10;
        tally.add(self.bonus);
    }

    fn call_wave(&mut self, field: &mut Field, script: &Script, now: Tick, cues: &mut Vec<Cue>) -> Act {
        let Field { world, rack, random, tuning, next_saucer, .. } = field;
        let Some(wave) = script.waves.get(self.wave) else {
            cues.extend(script.boss.is_some().then_some(Cue::Alarm));
            return if script.boss.is_some() { Act::Alarm } else { self.clear_stage(field, cues) };
        };
        self.formation = Formation::call(world, script, wave, random, now);
        let level = self.difficulty.choose(tuning.easy, tuning.medium, tuning.hard);
        let bomb_gap = Seconds((level.bomb_gap.0 / self.stage_pace().max(0.1)).clamp(0.01, 3600.0));
        rack.level = Level { bomb_gap, ..level };
        rack.wave = self.wave as u32 + 1;
        rack.strength = (world.count::<Invader>() as u32).max(2);
        rack.march.next_bomb = self.formation.formed;
        if self.wave == 0 {
            **next_saucer = saucer::schedule(random, tuning, now);
        }
        cues.push(Cue::Heard("enter", CANVAS / 2.0));
        cues.extend(wave.introduces.is_some().then_some(Cue::Heard("introduce", CANVAS / 2.0)));
        Act::Wave
    }

    /// `None` if the boss has another.
    fn end_phase(
        &mut self,
        field: &mut Field,
        script: &Script,
        now: Tick,
        cues: &mut Vec<Cue>,
    ) -> Option<Act> {
        let (Some(fight), Some(boss)) = (&mut self.fight, &script.boss) else { return Some(Act::Wreck) };
        let world = &mut *field.world;
        cues.extend(
            world
                .select::<&Limb>(|_| true)
                .filter_map(|id| world.get(id))
                .map(|Body { at, .. }| Cue::Rumbled(at)),
        );
        cues.push(Cue::PhaseEnded);
        sweep_away(world, cues);
        if let Some(next) = boss.phases.get(fight.phase + 1) {
            fight.enter(world, boss, fight.phase + 1, now);
            next.gift.into_iter().for_each(|gift| arms::drop_gift(world, gift, vec2(CANVAS.x / 2.0, 150.0)));
            self.routine = Routine::starting(now);
            return None;
        }
        Fight::founder(world);
        let bonus = self.skill_bonus(self.rules.bonus.boss_par, now);
        self.pay(field.tally, boss.points.0 + bonus);
        Some(Act::Wreck)
    }

    fn clear_stage(&mut self, field: &mut Field, cues: &mut Vec<Cue>) -> Act {
        sweep_away(field.world, cues);
        let lives: u32 =
            field.world.query_mut::<(&Health, &Cannon)>().into_iter().map(|(lives, _)| lives.left).sum();
        self.pay(
            field.tally,
            lives * self.rules.bonus.a_life.0
                + field.world.count::<Piece>() as u32 * self.rules.bonus.a_piece.0,
        );
        self.fight = None;
        cues.push(Cue::StageCleared);
        Act::Cleared
    }

    /// In a Full run, each stage brings new bunkers and one more life.
    fn leave_stage(&mut self, field: &mut Field, now: Tick) -> Act {
        let goes_on = self.has_more_stages();
        self.cleared += 1;
        if !goes_on {
            return Act::Won;
        }
        self.wave = 0;
        field.world.clear::<Piece>();
        ramparts::repair(field.world, &self.stage().script, u32::MAX, now, &mut Vec::new());
        for (lives, _) in field.world.query_mut::<(&mut Health, &Cannon)>() {
            lives.left = MOST_LIVES.min(lives.left + 1);
        }
        Act::Opening
    }
}

fn revive_partners(world: &mut World, now: Tick) {
    for (lives, cannon) in
        world.query_mut::<(&mut Health, &mut Cannon)>().into_iter().filter(|(lives, _)| lives.is_dead())
    {
        lives.left = 1;
        cannon.returns = now;
    }
}

/// Takes every threat off the field.
fn sweep_away(world: &mut World, cues: &mut Vec<Cue>) {
    cues.extend(world.query_mut::<(&Body, &Bomb)>().into_iter().map(|(body, _)| Cue::Missed(body.at)));
    world.clear::<Bomb>();
    world.clear::<Warning>();
    world.clear::<Beam>();
    world.clear::<Stray>();
    world.clear::<Patch>();
    world.clear::<Saucer>();
}

/// Explosions run over the wreck, ever faster.
fn rumble(Field { world, random, .. }: &mut Field, age: Tick, cues: &mut Vec<Cue>) {
    let limbs = world.members::<Limb>();
    if age.is_multiple_of(if age < WRECK_TICKS / 2 { 40 } else { 18 })
        && let Some(body) =
            limbs.get(random.below(limbs.len() as u32) as usize).and_then(|&id| world.get::<Body>(id))
    {
        let spread = vec2(random.between(-0.6, 0.6), random.between(-0.6, 0.6));
        cues.push(Cue::Rumbled(body.at + spread * body.size.max(Vec2::splat(40.0))));
    }
}
