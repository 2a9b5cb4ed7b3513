//! How one round gives way to the next: in Classic by its timer, and in the campaign as its last mob arrives.

use super::components::{Mob, World};
use super::cues::Cue;
use super::cursor::{Cursor, Hand};
use super::purse::Purse;
use super::round::Phase;
use super::state::TowerLine;
use super::tuning::CampaignFigures;
use super::{mobs, orders};
use coinop::sim::Whole;
use coinop::{Action, Input};

impl TowerLine {
    pub(super) fn step(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        let first_cue = cues.len();
        self.fight(inputs, cues);
        self.pay_income();
        self.round.count_down(self.now, cues);
        match self.tuning.campaign {
            None => self.keep_time(inputs, cues),
            Some(figures) => self.keep_coming(&figures, first_cue, cues),
        }
    }

    /// Breaks earn nothing. On an empty road the timer runs ahead, and pays for what it skips.
    fn pay_income(&mut self) {
        let Self { tuning, world, round, .. } = self;
        if round.phase != Phase::Attack || self.now == round.began {
            return;
        }
        let haste = tuning.idle_haste.filter(|_| world.count::<Mob>() == 0);
        let skipped = haste.map_or(0, |Whole(haste)| round.skip(haste - 1, self.now));
        if self.level.income > 0 {
            // Double money lasts by the clock, and so doubles nothing that is skipped.
            let ticks = self.powers.boosts(tuning, self.now).earnings + skipped;
            world
                .query_mut::<&mut Purse>()
                .into_iter()
                .for_each(|purse| purse.accrue(self.level.income, ticks));
        }
    }

    fn keep_time(&mut self, inputs: &[Input], cues: &mut Vec<Cue>) {
        let Self { tuning, world, round, gate, .. } = self;
        if round.phase == Phase::Attack && self.now >= round.ends && !gate.is_dead() {
            mobs::withdraw(world);
            orders::put_down(world, Hand::Aiming);
            let for_health = tuning.health_points.0.saturating_mul(gate.left);
            let is_last = round.number == self.stage.last_round();
            self.win_round(for_health, is_last, cues);
        } else if round.phase == Phase::Victory && inputs.iter().any(|input| input.pressed(Action::PLAY_ON)) {
            self.prepare_round();
        }
    }

    fn keep_coming(&mut self, figures: &CampaignFigures, first_cue: usize, cues: &mut Vec<Cue>) {
        let Some(director) = &mut self.director else { return };
        let called = director.watch(cues, first_cue, self.round.number);
        if director.refunds > 0 {
            director.refunds = director.refunds.min(all_money(&self.world));
        }
        let is_last = self.round.number == self.stage.last_round() && !director.itinerary.is_endless();
        if called > 0 {
            self.tally.add(figures.call_points.0.saturating_mul(called));
            self.pay_all(figures.call_money.0.saturating_mul(called), cues);
        }
        let (is_clear, is_all_in) = (self.world.count::<Mob>() == 0, self.round.arrivals.is_empty());
        match self.round.phase {
            _ if self.gate.is_dead() => {}
            Phase::Attack if is_all_in && !is_last => {
                self.pay_all(figures.wage.0, cues);
                self.tally.add(self.round_points());
                self.prepare_round();
            }
            Phase::Attack if is_all_in && is_clear => {
                let for_health = self.tuning.health_points.0.saturating_mul(self.gate.left);
                let for_money = figures.money_points.0.saturating_mul(self.savings());
                self.win_round(for_health.saturating_add(for_money), true, cues);
            }
            Phase::Break if is_clear && self.round.is_fighting() => {
                let excess = self.round.ticks_left(self.now).saturating_sub(figures.calm_time.ticks());
                self.round.skip(excess, self.now);
            }
            _ => {}
        }
    }

    /// The money in hand, for one seat on average. What sales brought in doesn't count, or every win would end with them.
    fn savings(&self) -> u32 {
        let refunds = self.director.as_ref().map_or(0, |director| director.refunds);
        all_money(&self.world).saturating_sub(refunds) / self.world.count::<Cursor>().max(1) as u32
    }

    fn pay_all(&mut self, sum: u32, cues: &mut Vec<Cue>) {
        self.world.query_mut::<&mut Purse>().into_iter().for_each(|purse| purse.earn(sum));
        cues.push(Cue::Paid { at: self.map.route.path().end(), sum });
    }

    fn round_points(&self) -> u32 {
        self.tuning.round_points.0.saturating_mul(self.round.number)
    }

    fn win_round(&mut self, bonus: u32, last: bool, cues: &mut Vec<Cue>) {
        let points = self.round_points().saturating_add(bonus);
        self.tally.add(points);
        cues.push(Cue::RoundWon { gate: self.map.route.path().end(), points, last });
        if last {
            self.round.declare_victory(self.now);
        } else {
            self.prepare_round();
        }
    }
}

fn all_money(world: &World) -> u32 {
    world.query::<&Purse>().iter().fold(0, |sum, purse| sum.saturating_add(purse.money))
}
