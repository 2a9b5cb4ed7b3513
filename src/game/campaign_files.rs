//! A campaign's files, parsed: the shipped ones, or somebody's edits of them.

use super::{Campaign, Card, Cartridge, KINDS_FILE};
use crate::json::Document;
use serde::Deserialize;
use serde_json::Value;

/// Where they are, within a game's folder of assets.
pub const CAMPAIGN_FOLDER: &str = "campaign";

#[derive(Clone, Debug)]
pub struct CampaignFiles {
    pub campaign: &'static Campaign,
    pub tuning: Value,
    pub kinds: Document,
    pub stages: Vec<Document>,
}

impl CampaignFiles {
    pub fn shipped(game: &Cartridge) -> Result<Self, String> {
        let Some(campaign) = game.info.campaign.as_ref().filter(|campaign| !campaign.stages.is_empty())
        else {
            return Err(format!("{} has no campaign", game.info.title));
        };
        let stages = campaign.numbers().zip(campaign.stages);
        Ok(Self {
            campaign,
            tuning: (game.read_tuning)(campaign.tuning, &mut Vec::new())?,
            kinds: Document::parse(&in_campaign(KINDS_FILE), campaign.kinds)?,
            stages: stages
                .map(|(number, text)| Document::parse(&stage_file(number), text))
                .collect::<Result<_, _>>()?,
        })
    }

    /// Each stage's, from the first.
    pub fn cards(&self) -> Result<Vec<Card>, String> {
        self.stages.iter().map(card_of).collect()
    }
}

pub fn in_campaign(file: &str) -> String {
    format!("{CAMPAIGN_FOLDER}/{file}")
}

pub fn stage_file(number: u32) -> String {
    in_campaign(&format!("stage-{number}.json"))
}

pub(super) fn card_of(stage: &Document) -> Result<Card, String> {
    Card::deserialize(&stage.value["card"]).map_err(|cause| format!("a stage's card: {cause}"))
}
