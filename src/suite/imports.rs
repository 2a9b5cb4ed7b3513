//! The games' files and the screens don't import one another in a circle.

use super::layout::{code_of, sources};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;

/// Takes a `use` tree such as `a::{b, c::d}` off the front of `rest`, and gives each of its paths.
fn paths(rest: &mut &str) -> Vec<Module> {
    *rest = rest.trim_start();
    if let Some(inside) = rest.strip_prefix('{') {
        *rest = inside;
        let mut all = paths(rest);
        while let Some(more) = rest.trim_start().strip_prefix(',') {
            *rest = more;
            all.extend(paths(rest));
        }
        *rest = rest.trim_start().trim_start_matches('}');
        return all;
    }
    let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_*".contains(letter));
    let (name, after) = rest.split_at(end.unwrap_or(rest.len()));
    *rest = after.strip_prefix("::").unwrap_or(after);
    match name {
        "" => Vec::new(),
        _ if after.starts_with("::") => {
            paths(rest).into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect()
        }
        _ => vec![vec![name.to_owned()]],
    }
}

/// What each file in `folder` imports from it. A module counts as importing those that it declares.
fn imports(folder: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let module_of = |file: &Path| -> Module {
        let parts = file.strip_prefix(folder).unwrap().with_extension("");
        parts.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect()
    };
    let files = sources(folder).into_iter().map(|file| (module_of(&file), code_of(&file)));
    let files: BTreeMap<_, _> = files.filter(|(module, _)| !module.contains(&"tests".into())).collect();
    let mut graph: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in &files {
        if let [parent @ .., _] = &module[..] {
            graph.entry(parent.to_vec()).or_default().insert(module.clone());
        }
        let starts = code.match_indices("super::").filter(|(start, _)| !code[..*start].ends_with("::"));
        for path in starts.flat_map(|(start, _)| paths(&mut &code[start..])) {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let Some(depth) = module.len().checked_sub(ups) else { continue };
            let mut target = [&module[..depth], &path[ups..]].concat();
            while !files.contains_key(&target) {
                target.pop();
            }
            graph.entry(module.clone()).or_default().insert(target);
        }
    }
    graph
}

#[track_caller]
fn assert_no_circle(folder: &str) {
    let mut graph = imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    assert!(graph.values().flatten().count() > 20, "{folder} has hardly any imports");
    // Peels off whatever imports nothing that is left. Only circles, and what leads to them, can't go.
    while let Some(leaf) = graph.iter().find(|(_, uses)| !uses.iter().any(|used| graph.contains_key(used))) {
        graph.remove(&leaf.0.clone());
    }
    let Some(mut module) = graph.keys().next() else { return };
    let mut trail = Vec::new();
    while !trail.contains(&module) {
        trail.push(module);
        module = graph[module].iter().find(|used| graph.contains_key(*used)).unwrap();
    }
    let circle: Vec<_> =
        trail.iter().skip_while(|step| **step != module).map(|step| step.join("/")).collect();
    panic!("these files of {folder} import one another in a circle: {circle:?}");
}

#[test]
fn the_screens_import_one_way() {
    assert_no_circle("src/shell/screens");
}

#[test]
fn each_games_files_import_one_way() {
    for game in super::games() {
        assert_no_circle(&format!("src/games/{}", game.info.id));
    }
}
