//! Writes editable copies of the shipped assets.

use super::edits::TUNING_FILE;
use super::folder::{MATERIALS, SHADERS};
use super::{Folder, art};
use crate::draw::{Art, Picture};
use crate::game::{Cartridge, Info, KINDS_FILE, SCRIPT_FILE, in_campaign, stage_file};
use crate::shader::{SHIPPED_MATERIALS, shipped_files};
use crate::store;
use std::path::Path;

/// Each of a sprite's frames, with its file's name.
pub fn files_of(art: &mut Art) -> impl Iterator<Item = (String, &mut Picture)> {
    let (name, is_animated) = (&art.name, art.frames.len() > 1);
    let file = move |frame| if is_animated { format!("{name}.{frame}.png") } else { format!("{name}.png") };
    (0_u32..).map(file).zip(&mut art.frames)
}

/// Overwrites nothing. Returns how many files it wrote, and how many were already there.
pub fn export(catalogue: &[Cartridge], folder: &Path) -> Result<(usize, usize), String> {
    let (mut folder, mut files) = (Folder::open(folder), Vec::new());
    files.extend(shipped_files().map(|(name, text)| (folder.path(SHADERS, name), text.as_bytes().to_vec())));
    files.extend(
        SHIPPED_MATERIALS.map(|(name, text)| (folder.path(MATERIALS, &format!("{name}.wgsl")), text.into())),
    );
    for info in catalogue.iter().map(|game| game.info) {
        let blank = Info::new(info.id, info.title);
        let kinds = (info.kinds != blank.kinds).then_some((KINDS_FILE, info.kinds));
        let script = (info.script != blank.script).then_some((SCRIPT_FILE, info.script));
        let data = [(TUNING_FILE, info.tuning)].into_iter().chain(kinds).chain(script);
        files.extend(data.map(|(name, text)| (folder.path(info.id, name), text.into())));
        if let Some(campaign) = info.campaign {
            let shared =
                [(in_campaign(TUNING_FILE), campaign.tuning), (in_campaign(KINDS_FILE), campaign.kinds)];
            let data = campaign.numbers().map(stage_file).zip(campaign.stages.iter().copied()).chain(shared);
            let data = data.chain(campaign.maps.iter().map(|&(name, text)| (in_campaign(name), text)));
            files.extend(data.map(|(name, text)| (folder.path(info.id, &name), text.into())));
        }
    }
    let mut studios = art::paint_first(catalogue, None)?;
    art::paint_the_rest(catalogue, &mut studios)?;
    for (owner, mut studio) in studios {
        let frames = studio.sprites.iter_mut().flat_map(files_of);
        files.extend(frames.map(|(name, frame)| (folder.path(owner, &name), frame.to_png())));
    }
    let mut written = 0;
    for (path, contents) in &files {
        written += usize::from(store::write_new(path, contents)?);
    }
    Ok((written, files.len() - written))
}
