//! A campaign's files, parsed: the shipped ones, or somebody's edits of them.

use super::cartridge::Reader;
use super::{Campaign, Card, Cartridge, KINDS_FILE};
use crate::json::Document;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// Where they are, within a game's folder of assets.
pub const CAMPAIGN_FOLDER: &str = "campaign";

#[derive(Clone, Debug)]
pub struct CampaignFiles {
    pub campaign: &'static Campaign,
    pub tuning: Value,
    pub kinds: Document,
    pub stages: Vec<Document>,
    /// By stage. The shipped ones are read only as they are needed.
    pub edited_maps: BTreeMap<u32, Value>,
    read_map: Reader,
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
            edited_maps: BTreeMap::new(),
            read_map: game.read_map,
        })
    }

    /// `None` in a campaign without maps.
    pub fn map(&self, stage: u32) -> Result<Option<Value>, String> {
        if let Some(edited) = self.edited_maps.get(&stage) {
            return Ok(Some(edited.clone()));
        }
        let read = |(name, text): &(&str, &str)| {
            (self.read_map)(text, &mut Vec::new()).map_err(|cause| format!("{}: {cause}", in_campaign(name)))
        };
        self.campaign.maps.get((stage as usize).wrapping_sub(1)).map(read).transpose()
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
