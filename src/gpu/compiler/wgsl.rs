//! Joins WGSL files into one module.

use super::{Compiled, Mistake, finish, line_count};
use crate::gpu::Source;
use crate::gpu::device::Gpu;
use wgpu::naga;

/// `glue` is what the renderer itself adds. Without `has_materials`, the lines marked as theirs are left out.
pub fn wgsl(gpu: &Gpu, sources: &[Source], glue: &str, has_materials: bool) -> Result<Compiled, String> {
    if let Some(empty) = sources.iter().find(|source| source.text.trim().is_empty()) {
        return Err(empty.mistake(1, "the file is empty"));
    }
    // An unclosed brace is noticed only at the very end, so the likeliest culprit goes last.
    let mut sources: Vec<&Source> = sources.iter().collect();
    sources.sort_by_cached_key(|source| !source.is_shipped());
    let suspect = sources.last().map_or("", |source| &source.origin);
    let texts: Vec<&str> = [glue].into_iter().chain(sources.iter().map(|source| &*source.text)).collect();
    let mut joined = texts.join("\n");
    if !has_materials {
        joined = without_material_lines(&joined);
    }
    // OpenGL ES can't skip the division for perspective, which with sprites changes nothing anyway.
    if gpu.is_gl() {
        joined = joined.replace("@interpolate(linear)", "");
    }
    let parsed = naga::front::wgsl::parse_str(&joined).map_err(|error| Mistake {
        line: error.location(&joined).map(|at| at.line_number as usize),
        cause: error.message().to_owned(),
    });
    parsed.and_then(|module| finish(gpu, module, &joined, suspect)).map_err(|Mistake { line, cause }| {
        let line = line.and_then(|line| line.checked_sub(line_count(glue) + 1));
        match line.and_then(|line| locate(&sources, line)) {
            Some((source, line)) if source.is_shipped() => {
                format!("{suspect} (used from {}, line {line}): {cause}", source.origin)
            }
            Some((source, line)) => source.mistake(line, cause),
            None => format!("{suspect}: {cause}"),
        }
    })
}

/// They are left blank, so that the rest keep their numbers. A software driver pays for outputs that nothing reads.
fn without_material_lines(text: &str) -> String {
    let mut is_left_out = false;
    let lines = text.split('\n').map(|line| {
        is_left_out = (is_left_out || line.trim() == "//#materials") && line.trim() != "//#end";
        if is_left_out { "" } else { line }
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The source that has the line after the first `skipped`, and that line's number in it.
fn locate<'a>(sources: &[&'a Source], mut skipped: usize) -> Option<(&'a Source, usize)> {
    for source in sources {
        match skipped.checked_sub(line_count(&source.text)) {
            Some(rest) => skipped = rest,
            None => return Some((source, skipped + 1)),
        }
    }
    None
}
