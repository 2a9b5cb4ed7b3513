//! `coinop stages`.

use super::{Failure, Invocation, Outcome, output};
use crate::assets::{Folder, read_edits};
use crate::game::{CampaignFiles, Medal};
use crate::records::{Progress, Storage};
use crate::store::printable;

#[derive(clap::Args)]
pub struct Stages {
    /// invaders, starrun, ducks, towers or planets
    game: String,
    /// One JSON object for each stage
    #[arg(long)]
    json: bool,
}

impl Stages {
    pub fn run(self, invocation: &Invocation) -> Outcome {
        let (game, mut notices) = (invocation.game(&self.game)?, Vec::new());
        let mut files = CampaignFiles::shipped(game).map_err(Failure::Usage)?;
        if let Some(folder) = &invocation.flags.assets {
            files = read_edits(game, &mut Folder::open(folder), &mut notices)?.campaign.unwrap_or(files);
        }
        let storage = Storage { read_only: true, ..invocation.storage() };
        let progress = Progress::load(&storage, &mut notices);
        let opens_all = storage.settings(invocation.catalogue, &mut notices).open_all_stages;
        output::warn_all(notices);
        for (stage, card) in (1..).zip(files.cards()?) {
            let introduces: Vec<&str> = card.introduces.iter().map(|novelty| &*novelty.name).collect();
            let is_open = opens_all || progress.is_open(game.info.id, stage);
            let medals = progress.medals(game.info.id, [stage]);
            let is_endless_open =
                game.info.has_endless().then(|| opens_all || progress.is_cleared(game.info.id, stage));
            if self.json {
                output::print(serde_json::json!({
                    "stage": stage,
                    "name": card.name,
                    "introduces": introduces,
                    "boss": card.boss,
                    "medals": medals,
                    "open": is_open,
                    "endless_open": is_endless_open,
                    "score": card.score,
                    "feat": card.feat,
                }))?;
                continue;
            }
            let mut lines = vec![format!("{stage}. {}{}", card.name, if is_open { "" } else { " (locked)" })];
            lines.push(format!("   New: {}", introduces.join(", ")));
            lines.extend(card.boss.iter().map(|boss| format!("   Boss: {boss}")));
            lines.extend(Medal::ALL.map(|medal| match progress.medal(game.info.id, stage, medal) {
                Some(difficulty) => format!("   [x] {} ({})", medal.task(&card), difficulty.label()),
                None => format!("   [ ] {}", medal.task(&card)),
            }));
            lines.extend(
                is_endless_open
                    .map(|is_open| format!("   Endless: {}", if is_open { "open" } else { "locked" })),
            );
            lines.iter().try_for_each(|line| output::print(printable(line)))?;
        }
        Ok(())
    }
}
