//! Duck Shoot: bag each flock's quota, with only five misses to spare in the whole hunt.
//! Start with `state.rs`.

mod art;
mod bot;
mod campaign;
mod components;
mod cues;
mod dog;
mod field;
mod flight;
mod flock;
mod gun;
mod info;
mod migration;
mod peg;
mod places;
mod rivalry;
mod show;
mod sprites;
mod stage;
mod stance;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use state::Ducks;

use campaign::components::{Incoming, Open};
use campaign::director::{Act, Director};
use campaign::ledger::Count;
use campaign::sights;
use coinop::draw;
use coinop::ecs::Id;
use coinop::ecs::health;
use coinop::ecs::hecs::{Or, With};
use coinop::game::{Headway, Skill};
use coinop::sim::{Body, Seat};
use coinop::{Checksum, DrawList, Effects, Frame, Game, Info, Input, Outcome, Rect, Setup, Studio, Vec2};
use components::{Flying, Hunter};
use cues::Cue;
use peg::Peg;
use places::Place;
use state::Plan;
use tuning::Tuning;

impl Game for Ducks {
    const INFO: Info = info::INFO;
    type Tuning = Tuning;
    type Cue = Cue;
    type Bot = bot::Memory;

    fn new(setup: &Setup, tuning: Tuning) -> Result<Self, String> {
        Self::start(setup, tuning)
    }

    fn migrate(_version: u32, setup: &Setup, state: &serde_json::Value) -> Result<Self, String> {
        migration::from_version_1(setup, state)
    }

    fn tick(&mut self, input: &Input, cues: &mut Vec<Cue>) {
        self.step(&[*input], cues);
    }

    fn tick_seats(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        self.step(inputs, cues);
    }

    fn present(cue: Cue, effects: &mut Effects) {
        show::present(cue, effects);
    }

    fn draw(&self, list: &mut DrawList, frame: &Frame) {
        view::draw(self, list, frame);
    }

    fn bot(&self, memory: &mut bot::Memory) -> Input {
        self.bot_for(Seat::FIRST, memory)
    }

    fn bot_for(&self, seat: Seat, memory: &mut bot::Memory) -> Input {
        bot::play(self, seat, memory)
    }

    fn model_player(&self, skill: Skill, seat: Seat, memory: &mut bot::Memory) -> Option<Input> {
        bot::model(self, skill, seat, memory)
    }

    fn draw_ending(list: &mut DrawList, seconds: f32) {
        places::draw_ending(list, seconds);
    }

    fn tune(&self) -> &'static str {
        self.director().map_or("", |director| match (director.act, director.script().place) {
            (Act::Alarm | Act::Boss | Act::Wreck, place) if place != Place::Storm => "boss",
            (_, place) => place.tune(),
        })
    }

    fn has_feat(&self) -> bool {
        self.director().is_some_and(Director::has_feat)
    }

    fn paint(studio: &mut Studio) {
        art::paint(studio);
    }

    fn score(&self) -> u32 {
        self.tally.score
    }

    fn outcome(&self) -> Outcome {
        match self.director().map(|director| director.act) {
            _ if self.tally.is_over() => Outcome::Lost,
            Some(Act::Won) => Outcome::Won,
            _ => Outcome::Playing,
        }
    }

    fn take_work(&mut self, allowance: u64) -> u64 {
        self.world.take_work(allowance)
    }

    fn headway(&self) -> Headway {
        match &self.plan {
            Plan::Classic(classic) => {
                Headway::at("Level", classic.flock.level.number).deaths(health::lost_by_seats(&self.world))
            }
            Plan::Campaign(director) => Headway::at("Flock", director.flock as u32 + 1)
                .boss(director.fight.is_some())
                .deaths(director.ledger.counts[Count::BulletsLost])
                .stages_cleared(director.itinerary.cleared()),
        }
    }

    fn checksum(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let mut ducks = self.world.query::<With<(&Id, &Body), Or<&Flying, &Open>>>();
        let can_be_hit = |at: Vec2| Rect::CANVAS.contains(at) && sights::mark_at(&self.world, at).is_a_hit();
        let in_the_open = ducks.iter().filter(|(_, body)| can_be_hit(body.at));
        let first = in_the_open.min_by_key(|&(&id, _)| (!self.world.has::<Incoming>(id), id));
        let [at, velocity] = first.map_or([Vec2::NEG_ONE; 2], |(_, body)| [body.at, body.velocity]);
        let (hunter, bullets) = self.hunter(Seat::FIRST);
        let mut stats = vec![
            ("bullets", bullets.left.into()),
            ("hits", hunter.hits.into()),
            ("level", self.level().into()),
            ("missed_quotas", self.tally.missed_quotas.into()),
            ("ducks", self.world.count::<Flying>() as i64),
            ("duck_x", at.x as i64),
            ("duck_y", at.y as i64),
            ("duck_vx", velocity.x as i64),
            ("duck_vy", velocity.y as i64),
        ];
        if let Some(director) = self.director() {
            let health = director.fight.as_ref().map(|fight| &fight.health);
            stats.retain(|(name, _)| *name != "level");
            stats.extend([
                ("stage", self.level().into()),
                ("flock", director.flock as i64 + 1),
                ("multiplier", director.rules.multiplier(hunter.streak).into()),
                ("boss_phase", health.map_or(0, |health| health.phase as i64 + 1)),
                ("boss_health", health.map_or(0, |health| health.left.into())),
                ("feat", director.feat_so_far().into()),
                ("deaths", director.ledger.counts[Count::BulletsLost].into()),
            ]);
        }
        stats
    }

    fn summary(&self) -> Vec<(&'static str, String)> {
        let hunters = Peg::all(&self.world).map(|peg| self.hunter(peg.seat).0);
        let hunter = hunters.fold(Hunter::default(), Hunter::with);
        let first = match self.director() {
            None => ("Level", self.level()),
            Some(director) => {
                let feat = Some(director.script().feat.count).filter(|_| director.itinerary.has_medals());
                let count =
                    feat.filter(|count| *count != Count::LongestStreak).unwrap_or(Count::PerfectFlocks);
                (count.label(), director.ledger.counts[count])
            }
        };
        vec![
            (first.0, first.1.to_string()),
            (if self.director().is_some() { "Hits" } else { "Ducks" }, hunter.hits.to_string()),
            ("Accuracy", format!("{}%", hunter.accuracy())),
            ("Longest streak", hunter.longest_streak.to_string()),
        ]
    }

    fn tally(&self, seat: Seat) -> String {
        let (hunter, _) = self.hunter(seat);
        format!("{} points · {}% hit", draw::Count(hunter.points), hunter.accuracy())
    }

    /// The best shot has the most points. Where all have the same, nobody is.
    fn is_winner(&self, seat: Seat) -> bool {
        let rivals = || Peg::all(&self.world).map(|peg| rivalry::points(&self.world, peg.seat));
        let own = rivalry::points(&self.world, seat);
        rivals().all(|points| points <= own) && rivals().any(|points| points < own)
    }

    fn verdict(&self) -> &'static str {
        match self.outcome() {
            Outcome::Won => "A good day's hunting",
            _ if self.tally.out_of_bullets && peg::guns(&self.world) > 1 => "Every gun is empty",
            _ if self.tally.out_of_bullets => self.tally.last_loss.verdict(),
            _ => "Three flocks got the better of you",
        }
    }
}
