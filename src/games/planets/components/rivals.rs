//! What sets one of the computer's players apart from another.

use super::super::orders::MAX_SOURCES;
use coinop::draw::SpriteName;
use coinop::sim::{Chance, Real, Seconds, Tick, Whole, Words};
use serde::{Deserialize, Serialize};

/// One of the computer's players.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rival {
    pub next_move: Tick,
}

/// How often a rival moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pace {
    /// How long it waits before its first order.
    pub opening: Seconds,
    /// The time between two orders.
    pub order_gap: Seconds,
}

/// How the planner weighs things up for a side.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tactics {
    /// Until this time it takes only neutral planets, and leaves the other sides to settle in.
    pub truce: Seconds,
    /// How many planets it can combine in one attack.
    pub sources: Whole<1, { MAX_SOURCES as u32 }>,
    /// Whether it reckons with other sides' fleets in flight.
    pub foresight: bool,
    /// The share of a neighbour's possible attack that it keeps ships at home for.
    pub caution: Chance,
    /// The share of a target's possible reinforcements that it sends extra ships for.
    pub wariness: Chance,
    /// The share of its ships that it will fall behind by to expand, and how far it will fly to attack.
    pub daring: Chance,
    /// How far it misjudges what a target is worth.
    pub whim: Chance,
    #[serde(default)]
    pub judgement: Judgement,
}

impl Tactics {
    /// For a mode that has supply routes, or lacks them.
    pub fn within(mut self, has_routes: bool) -> Self {
        self.judgement.routes &= has_routes;
        self
    }
}

/// What the planner thinks things are worth.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Judgement {
    /// What a second of flight adds to a plan's cost, in seconds of the target's growth.
    pub haste: Real<0, 20>,
    /// The seconds in which a neutral planet or a foundry must repay its cost, unless there are ships to burn.
    pub payback: Real<0, 600>,
    /// For how many seconds it would have all of its ships in the air, at a `daring` of 1.
    pub gamble: Real<0, 120>,
    /// The longest flight that it will make to attack, in seconds, at first and while it is not ahead.
    pub reach: Real<0, 600>,
    /// A factor on its taste for an enemy's planet, and on how far it will fly for one.
    pub aggression: Real<0, 10>,
    /// The same, for one that has just changed hands or sent its ships away.
    pub cunning: Real<0, 10>,
    /// A factor on its taste for investing in foundries.
    pub industry: Real<0, 10>,
    /// How much it prefers the strongest of several enemies.
    pub envy: Chance,
    /// The share of its decisions that overlook others' fleets. Even then, it leaves an attacked planet's guard alone.
    pub lapses: Chance,
    /// From then on its caution wanes, so that two great stacks can't stare at each other for ever.
    pub patience: Option<Seconds>,
    /// Whether it keeps supply routes, in a mode that has them.
    pub routes: bool,
}

/// That of a tuning which has none. Stored replays depend on these figures.
impl Default for Judgement {
    fn default() -> Self {
        Self {
            haste: Real(5.7),
            payback: Real(48.0),
            gamble: Real(11.0),
            reach: Real(600.0),
            aggression: Real(1.0),
            cunning: Real(1.0),
            industry: Real(1.0),
            envy: Real(0.0),
            lapses: Real(0.0),
            patience: None,
            routes: false,
        }
    }
}

/// Who a rival of the campaign is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Persona {
    pub title: Words<10>,
    /// Calm, blinking, smug and dismayed.
    pub face: SpriteName,
    pub temper: Temper,
    /// What it says on taking a planet, on losing one, and when it is out.
    pub lines: [Words<56>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Temper {
    Raider,
    Builder,
    Opportunist,
}

/// Which of the five strengths a rival has, from 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rank(pub Whole<1, 5>);
