//! Finds the files of an assets folder, in any letter case, and notices those that nothing will use.

use super::edits::TUNING_FILE;
use crate::draw::Atlas;
use crate::game::{CAMPAIGN_FOLDER, Cartridge, KINDS_FILE, SCRIPT_FILE};
use crate::store;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub const SHADERS: &str = "shaders";
pub const MATERIALS: &str = "materials";
const MOST_STRAYS_TOLD: usize = 3;

/// An assets folder, as it was when it was listed.
pub struct Folder {
    pub root: PathBuf,
    /// By `owner/name` in lower case, each in all its spellings.
    files: BTreeMap<String, Vec<PathBuf>>,
    /// Every name that has been looked for, in the same form.
    wanted: BTreeSet<String>,
}

/// Whether it is of a kind that an assets folder holds. A trace or a recording beside them isn't.
pub fn is_asset(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    [TUNING_FILE, KINDS_FILE, SCRIPT_FILE].contains(&&*name)
        || (name.starts_with("stage-") && name.ends_with(".json"))
        || is_of_a_stage(path)
        || name.ends_with(".png")
        || name.ends_with(".wgsl")
}

/// Whether it is a campaign's `stage-N` with one ending, as a stage's map is. An editor's copy has more.
pub(super) fn is_of_a_stage(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let parts = name.strip_prefix("stage-").and_then(|rest| rest.split_once('.'));
    path.parent().is_some_and(is_campaign)
        && parts.is_some_and(|(number, ending)| {
            number.parse::<u32>().is_ok() && ending.chars().all(char::is_alphanumeric)
        })
}

fn is_campaign(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(CAMPAIGN_FOLDER))
}

/// What is in the folders of `root`. What lies loose beside them may be anything, such as a capture.
pub fn files_in(root: &Path) -> Vec<PathBuf> {
    let found = inside(root).into_iter().flat_map(|folder| inside(&folder));
    found.flat_map(|path| if is_campaign(&path) { inside(&path) } else { vec![path] }).collect()
}

fn inside(folder: &Path) -> Vec<PathBuf> {
    store::entries(folder).unwrap_or_default()
}

impl Folder {
    pub fn open(root: &Path) -> Self {
        let mut folder = Self { root: root.to_owned(), files: BTreeMap::new(), wanted: BTreeSet::new() };
        folder.list_again();
        folder
    }

    pub fn list_again(&mut self) {
        self.files.clear();
        for path in files_in(&self.root) {
            let parts = path.strip_prefix(&self.root).into_iter().flatten();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy().to_lowercase()).collect();
            self.files.entry(parts.join("/")).or_default().push(path);
        }
    }

    /// Where that file is, or would be. The exact spelling wins over any other.
    pub fn path(&mut self, owner: &str, name: &str) -> PathBuf {
        let (exact, key) = (self.root.join(owner).join(name), format!("{owner}/{name}").to_lowercase());
        let found = self.files.get(&key).into_iter().flatten().max_by_key(|path| **path == exact).cloned();
        self.wanted.insert(key);
        found.unwrap_or(exact)
    }

    /// The files of materials, by name. Editors' hidden copies aren't among them.
    pub fn materials(&mut self) -> BTreeMap<String, PathBuf> {
        let name_in = |key: &String| {
            Some(key.strip_prefix(MATERIALS)?.strip_prefix('/')?.strip_suffix(".wgsl")?.to_owned())
        };
        let names: Vec<String> =
            self.files.keys().filter_map(name_in).filter(|name| !name.starts_with('.')).collect();
        names.into_iter().map(|name| (name.clone(), self.path(MATERIALS, &format!("{name}.wgsl")))).collect()
    }

    /// Leaves out the files that are used in some other way, so that they are neither materials nor strays.
    pub fn spare(&mut self, file: &Path) {
        self.files.retain(|_, paths| !store::is_same_file(&paths[0], file));
    }

    /// A warning for each of the first few assets that haven't been looked for, by now that everything has been.
    pub fn strays(&self) -> Vec<String> {
        let unwanted = self.files.iter().filter(|(key, _)| !self.wanted.contains(*key));
        let strays = unwanted.flat_map(|(_, paths)| paths).filter(|path| is_asset(path));
        let warn = |path: &PathBuf| format!("{}: nothing has that name, so it isn't used", path.display());
        strays.take(MOST_STRAYS_TOLD).map(warn).collect()
    }
}

/// A warning, if `root` is inside an assets folder or has one inside it, and isn't one itself.
pub fn wrong_level(root: &Path, catalogue: &[Cartridge]) -> Option<String> {
    let is_owner = |path: &Path| {
        let mut owners =
            catalogue.iter().map(|game| game.info.id).chain([SHADERS, MATERIALS, Atlas::SHARED, Atlas::OWN]);
        owners.any(|owner| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(owner)))
            && path.is_dir()
    };
    let has_owners = |folder: &Path| inside(folder).iter().any(|path| is_owner(path));
    let advice = if has_owners(root) {
        return None;
    } else if is_owner(&std::path::absolute(root).ok()?) || inside(root).iter().any(|path| is_asset(path)) {
        "--assets takes the folder above a game's own".to_owned()
    } else {
        format!("Did you mean --assets {}?", inside(root).iter().find(|inner| has_owners(inner))?.display())
    };
    Some(format!("{}: nothing here is used. {advice}", root.display()))
}
