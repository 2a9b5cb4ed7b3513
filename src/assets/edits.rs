//! A game's tuning, kinds and stage, as somebody has edited them in an assets folder.

use super::Folder;
use crate::game::{Cartridge, Difficulty, KINDS_FILE, SCRIPT_FILE, check_kinds};
use crate::json::Document;
use crate::run::{Edits, Header, State};
use crate::store;
use std::path::Path;

pub const TUNING_FILE: &str = "tuning.json";

/// Whichever of the three are there, once they are known to start a run at every difficulty.
pub fn read_edits(
    game: &Cartridge,
    folder: &mut Folder,
    warnings: &mut Vec<String>,
) -> Result<Edits, String> {
    let [path, kinds, script] =
        [TUNING_FILE, KINDS_FILE, SCRIPT_FILE].map(|name| folder.path(game.info.id, name));
    let start_with = |edits: &Edits| {
        Difficulty::ALL.into_iter().try_for_each(|difficulty| {
            let mut header = Header::new(game, 0, difficulty)?;
            header.use_edits(edits);
            State::start(game, &header).map(drop)
        })
    };
    let mut edits = Edits::default();
    if let Some(text) = read_if_there(&path)? {
        let named = |words: String| format!("{}: {words}", path.display());
        let mut unknown = Vec::new();
        let tuning = (game.read_tuning)(&text, &mut unknown);
        // A misspelt key is both unknown and missing, and the first explains the second.
        warnings.extend(unknown.into_iter().map(named));
        edits.tuning = Some(tuning.map_err(named)?);
        start_with(&edits).map_err(named)?;
    }
    edits.kinds = read_document(&kinds, game.info.kinds)?;
    edits.script = read_document(&script, game.info.script)?;
    if edits.kinds.is_some() || edits.script.is_some() {
        let name = folder.root.join(game.info.id).display().to_string();
        // A mistake in one file names that file. One that lies between them gets their folder.
        start_with(&edits)
            .map_err(|cause| if cause.starts_with(&name) { cause } else { format!("{name}: {cause}") })?;
    }
    if let Some(kinds) = &edits.kinds {
        check_kinds(&game.studio()?, kinds)?;
    }
    Ok(edits)
}

/// `None` if it means the same as the shipped one, so that an untouched export leaves runs ranked.
fn read_document(path: &Path, shipped: &str) -> Result<Option<Document>, String> {
    let Some(text) = read_if_there(path)? else { return Ok(None) };
    let document = Document::parse(&path.display().to_string(), &text)?;
    Ok(Some(document).filter(|edited| Document::parse("", shipped).as_ref() != Ok(edited)))
}

fn read_if_there(path: &Path) -> Result<Option<String>, String> {
    match store::read_text(path) {
        Err(error) if error.is_missing() => Ok(None),
        text => Ok(Some(text?)),
    }
}
