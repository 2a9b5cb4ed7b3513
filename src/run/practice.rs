//! Why a run isn't ranked.

use serde::{Deserialize, Serialize};

/// A reason for a run to go in the practice tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Practice {
    LoadedSave,
    Slowed,
    TakenOver,
    Bot,
    ChosenSeed,
    CustomMap,
    EditedTuning,
    EditedContent,
    PlayedOn,
    Rewound,
    Retried,
    ShutStage,
    OtherDay,
    Checkpoint,
    RoundRetried,
}

impl Practice {
    pub fn reason(self) -> &'static str {
        match self {
            Self::LoadedSave => "a save was loaded",
            Self::Slowed => "the game was slowed",
            Self::TakenOver => "taken over from a replay",
            Self::Bot => "played by a bot",
            Self::ChosenSeed => "set up on the command line",
            Self::CustomMap => "a custom map",
            Self::EditedTuning => "edited rules",
            Self::EditedContent => "edited stage or enemies",
            Self::PlayedOn => "played on after a win",
            Self::Rewound => "it was rewound",
            Self::Retried => "the same game again",
            Self::ShutStage => "the stage is still locked",
            Self::OtherDay => "another day's Daily",
            Self::Checkpoint => "begun at the checkpoint",
            Self::RoundRetried => "a round was retried",
        }
    }

    /// Whether a stage that is cleared in this way still opens the next. It does if the player did it.
    pub fn opens_stages(self) -> bool {
        matches!(
            self,
            Self::LoadedSave
                | Self::Slowed
                | Self::ChosenSeed
                | Self::Rewound
                | Self::Checkpoint
                | Self::RoundRetried
        )
    }

    /// Whether version 1 of the replay format lacks it.
    pub(super) fn is_extended(self) -> bool {
        self > Self::PlayedOn
    }
}
