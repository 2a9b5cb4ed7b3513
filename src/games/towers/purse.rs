//! A seat's money.

use super::refusal::Refusal;
use coinop::TICKS_PER_SECOND;
use coinop::sim::Tick;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Purse {
    pub money: u32,
    /// Income that doesn't yet make a whole coin, in 240ths of one.
    pub change: u32,
}

impl Purse {
    /// `price`, if it can be paid.
    pub fn afford(&self, price: u32) -> Result<u32, Refusal> {
        if price <= self.money { Ok(price) } else { Err(Refusal::TooPoor) }
    }

    pub fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.money -= self.afford(price)?;
        Ok(())
    }

    pub fn earn(&mut self, sum: u32) {
        self.money = self.money.saturating_add(sum);
    }

    /// Earns so many ticks' share of an income.
    pub fn accrue(&mut self, per_second: u32, ticks: Tick) {
        let earned = self.change.saturating_add(per_second.saturating_mul(ticks));
        self.earn(earned / TICKS_PER_SECOND);
        self.change = earned % TICKS_PER_SECOND;
    }
}
