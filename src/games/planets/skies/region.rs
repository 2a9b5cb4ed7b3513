//! The four parts of the campaign, from the rim inwards.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Region {
    Shallows,
    Rust,
    Glass,
    Eclipse,
}
