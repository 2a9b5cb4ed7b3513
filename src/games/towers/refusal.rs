//! Why an order can't be carried out.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OnThePath,
    Occupied,
    TooPoor,
    FullyUpgraded,
    NoSelection,
    NotReady,
    BetweenRounds,
    UnderWay,
    NoFooting,
    NotYours,
    NotOnSale,
    TooSoon,
    NotYourDesk,
}

impl Refusal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::OnThePath => "Can't build on the path",
            Self::Occupied => "A tower already stands here",
            Self::TooPoor => "Not enough money",
            Self::FullyUpgraded => "Fully upgraded",
            Self::NoSelection => "Select a tower first",
            Self::NotReady => "Not ready yet",
            Self::BetweenRounds => "Wait for the round to start",
            Self::UnderWay => "The round is under way",
            Self::NoFooting => "Nothing can stand here",
            Self::NotYours => "That is another player's tower",
            Self::NotOnSale => "A later map brings this tower",
            Self::TooSoon => "Upgrade it to level 3 first",
            Self::NotYourDesk => "That is another player's panel",
        }
    }
}
