//! A game's tuning, kinds, stages and their maps, as somebody has edited them in an assets folder.

use super::Folder;
use crate::game::{CampaignFiles, Cartridge, Difficulty, Pick, Reader};
use crate::game::{KINDS_FILE, SCRIPT_FILE, check_kinds, in_campaign, stage_file};
use crate::json::Document;
use crate::run::{Edits, Header, State};
use crate::store;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

pub const TUNING_FILE: &str = "tuning.json";

/// Whichever of them are there, once they are known to start every run that they are for.
pub fn read_edits(
    game: &Cartridge,
    folder: &mut Folder,
    warnings: &mut Vec<String>,
) -> Result<Edits, String> {
    // Both are read before either fails, so that no file is taken for a stray.
    let (classic, campaign) = (read_classic(game, folder, warnings), read_campaign(game, folder, warnings));
    Ok(Edits { campaign: campaign?, ..classic? })
}

fn read_classic(game: &Cartridge, folder: &mut Folder, warnings: &mut Vec<String>) -> Result<Edits, String> {
    let [path, kinds, script] =
        [TUNING_FILE, KINDS_FILE, SCRIPT_FILE].map(|name| folder.path(game.info.id, name));
    let mut edits = Edits { tuning: read(game.read_tuning, &path, warnings)?, ..Edits::default() };
    if edits.tuning.is_some() {
        try_out(game, Pick::Classic, &edits).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    edits.kinds = read_document(&kinds, game.info.kinds)?;
    edits.script = read_document(&script, game.info.script)?;
    if edits.kinds.is_some() || edits.script.is_some() {
        try_out(game, Pick::Classic, &edits)
            .map_err(|cause| blame(&folder.root.join(game.info.id), cause))?;
    }
    if let Some(kinds) = &edits.kinds {
        check_kinds(&game.studio()?, kinds)?;
    }
    Ok(edits)
}

/// `None` unless something differs from the shipped campaign.
fn read_campaign(
    game: &Cartridge,
    folder: &mut Folder,
    warnings: &mut Vec<String>,
) -> Result<Option<CampaignFiles>, String> {
    let Ok(shipped) = CampaignFiles::shipped(game) else { return Ok(None) };
    let [tuning, kinds] = [TUNING_FILE, KINDS_FILE].map(|name| folder.path(game.info.id, &in_campaign(name)));
    let stages = shipped.campaign.numbers().map(|number| folder.path(game.info.id, &stage_file(number)));
    let paths: Vec<_> = stages.chain([kinds]).collect();
    let maps = shipped.campaign.maps.iter().map(|(name, _)| folder.path(game.info.id, &in_campaign(name)));
    let maps: BTreeMap<u32, _> = (1..).zip(maps).collect();
    let mut files = shipped.clone();
    files.tuning = read(game.read_tuning, &tuning, warnings)?.unwrap_or(files.tuning);
    for (path, document) in paths.iter().zip(files.stages.iter_mut().chain([&mut files.kinds])) {
        if let Some(text) = read_if_there(path)? {
            *document = Document::parse(&path.display().to_string(), &text)?;
        }
    }
    for (&number, path) in &maps {
        if let Some(map) = read(game.read_map, path, warnings)?
            && Some(&map) != shipped.map(number)?.as_ref()
        {
            files.edited_maps.insert(number, map);
        }
    }
    if (&files.tuning, &files.kinds, &files.stages) == (&shipped.tuning, &shipped.kinds, &shipped.stages)
        && files.edited_maps.is_empty()
    {
        return Ok(None);
    }
    let edits = Edits { campaign: Some(files.clone()), ..Edits::default() };
    let own = folder.root.join(game.info.id);
    for number in shipped.campaign.numbers() {
        let map = maps.get(&number).filter(|_| files.edited_maps.contains_key(&number));
        let endless = shipped.campaign.has_endless.then_some(Pick::Endless(number));
        let mut picks = std::iter::once(Pick::Stage(number)).chain(endless);
        picks.try_for_each(|pick| try_out(game, pick, &edits)).map_err(|cause| match map {
            Some(map) if !names(&own, &cause) => format!("{}: {cause}", map.display()),
            _ => blame(&own, cause),
        })?;
    }
    files.check_sprites(&game.studio()?).map(|()| Some(files))
}

fn try_out(game: &Cartridge, pick: Pick, edits: &Edits) -> Result<(), String> {
    Difficulty::ALL.into_iter().try_for_each(|difficulty| {
        let mut header = Header::of(game, pick, 0, difficulty)?;
        header.use_edits(edits)?;
        State::start(game, &header).map(drop)
    })
}

/// A mistake in one file names that file. One that lies between them gets their folder.
fn blame(folder: &Path, cause: String) -> String {
    if names(folder, &cause) { cause } else { format!("{}: {cause}", folder.display()) }
}

fn names(folder: &Path, cause: &str) -> bool {
    cause.to_lowercase().starts_with(&folder.display().to_string().to_lowercase())
}

/// A tuning or a map, if it is there.
fn read(reader: Reader, path: &Path, warnings: &mut Vec<String>) -> Result<Option<Value>, String> {
    let named = |words: String| format!("{}: {words}", path.display());
    let mut unknown = Vec::new();
    let value = read_if_there(path)?.map(|text| reader(&text, &mut unknown));
    // A misspelt key is both unknown and missing, and the first explains the second.
    warnings.extend(unknown.into_iter().map(named));
    value.transpose().map_err(named)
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
