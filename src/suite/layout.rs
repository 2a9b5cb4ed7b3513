//! Holds the imports to the table in `docs/architecture.md`, which is read from there.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// A file without its comments and its tests.
pub fn code_of(path: &Path) -> String {
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The word after each `prefix` in `code`.
fn named_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix)
        .skip(1)
        .map(|rest| rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap())
}

#[test]
fn each_module_uses_only_what_the_layout_table_allows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = std::fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let mut allowed: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in manual.lines().filter(|line| line.starts_with("| `")) {
        let [_, module, _, uses, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else { continue };
        let uses: Vec<&str> = uses.split(", ").filter(|used| *used != "nothing").collect();
        assert!(
            uses.iter().all(|used| allowed.contains_key(used)),
            "{module} must come after all that it uses"
        );
        allowed.insert(module.trim_matches('`'), uses);
    }
    let owners = [
        ("wgpu::", "gpu"),
        ("winit::", "platform"),
        ("gilrs::", "platform"),
        ("kira::", "audio"),
        ("ggrs::", "net"),
        ("UdpSocket", "net"),
        ("notify::", "assets"),
        ("fs::", "store"),
    ];
    for path in sources(&root.join("src")) {
        let parts: Vec<&str> = path
            .strip_prefix(root)
            .unwrap()
            .iter()
            .map(|part| part.to_str().unwrap().trim_end_matches(".rs"))
            .collect();
        if ["lib", "main", "desktop", "suite"].contains(&parts[1])
            || parts.iter().any(|part| part.ends_with("tests") || *part == "rig")
        {
            continue;
        }
        let code = code_of(&path);
        let (module, file) = (parts[1], path.display());
        for used in named_after(&code, "crate::") {
            assert!(used == module || allowed[module].contains(&used), "{file} uses crate::{used}");
        }
        assert!(
            owners.iter().all(|(library, owner)| module == *owner || !names(&code, library)),
            "{file} uses another's library"
        );
        if module == "games" {
            // `tests/outside/games.rs` compiles them as another crate, where `coinop::` reaches only what is public.
            assert!(!code.contains("crate::"), "{file} should name the crate as coinop::");
            let way_out = "super::".repeat(parts.len() - 2 - usize::from(parts.last() == Some(&"mod")));
            assert!(parts[2] == "mod" || !code.contains(&way_out), "{file} reaches out of its game's folder");
        }
        if ["sim", "games", "run"].contains(&module) {
            assert!(
                ["HashMap", "HashSet", "std::time", "std::thread"].iter().all(|word| !code.contains(word)),
                "{file} isn't deterministic"
            );
        }
    }
}

/// As a whole word, so that `Cliffs::` isn't taken for `fs::`.
fn names(code: &str, library: &str) -> bool {
    code.match_indices(library).any(|(place, _)| !code[..place].ends_with(char::is_alphanumeric))
}
