//! Joins WGSL files into one module.

use super::budget::Budget;
use super::{Checked, Compiled, Mistake, constants, guard, line_count, tokens, wording};
use crate::gpu::Source;
use crate::gpu::device::Gpu;
use crate::shader::{Effect, Language, Param};
use wgpu::naga;

struct Joined {
    text: String,
    glue_lines: usize,
    /// The shipped ones first.
    sources: Vec<Source>,
}

/// `glue` is what the renderer itself adds. Without `has_materials`, the lines marked as theirs are left out.
/// Of the `sources` that are edited, the last takes the blame for an error that has no line.
pub fn wgsl(gpu: &Gpu, sources: &[Source], glue: &str, has_materials: bool) -> Result<Compiled, String> {
    Joined::new(gpu, sources, glue, has_materials).compile(gpu, Budget::Sprites)
}

pub fn wgsl_effect(gpu: &Gpu, effect: &Effect, prelude: &Source, glue: &str) -> Result<Compiled, String> {
    check_names(&effect.source, &effect.params)?;
    Joined::new(gpu, &[effect.source.clone(), prelude.clone()], glue, false)
        .compile(gpu, Budget::of(effect, gpu))
}

/// Parameters become fields in the glue, where naga's own complaint would have no line of the user's.
pub fn check_names(source: &Source, params: &[Param]) -> Result<(), String> {
    let mut lines = source.directives("param").zip(params);
    match lines.find(|(_, param)| naga::keywords::wgsl::RESERVED.contains(&param.name())) {
        Some(((line, _), param)) => {
            Err(source.mistake(line, format!("WGSL reserves the word {}", param.name())))
        }
        None => Ok(()),
    }
}

impl Joined {
    fn new(gpu: &Gpu, sources: &[Source], glue: &str, has_materials: bool) -> Self {
        let mut sources = sources.to_vec();
        sources.sort_by_cached_key(|source| !source.is_shipped());
        let texts: Vec<&str> = [glue].into_iter().chain(sources.iter().map(|source| &*source.text)).collect();
        let mut text = texts.join("\n");
        if !has_materials {
            text = without_material_lines(&text);
        }
        // OpenGL ES can't skip the division for perspective, which with sprites changes nothing anyway.
        if gpu.is_gl() {
            text = text.replace("@interpolate(linear)", "");
        }
        Self { text, glue_lines: line_count(glue), sources }
    }

    fn compile(self, gpu: &Gpu, budget: Budget) -> Result<Compiled, String> {
        let suspect = self.suspect().to_owned();
        let checked = if self.sources.iter().all(Source::is_shipped) {
            self.check(None)
        } else {
            guard::watched(&suspect, move || self.vet().and_then(|()| self.check(Some(budget))))
        };
        checked?.load(gpu, &suspect)
    }

    /// Refuses what naga shouldn't even read.
    fn vet(&self) -> Result<(), String> {
        for source in &self.sources {
            if source.text.trim().is_empty() {
                return Err(source.mistake(1, "the file is empty"));
            }
            source.check_size()?;
        }
        let tokens = tokens::lex(&self.text, Language::Wgsl).into_iter().flatten();
        tokens::nest(tokens)
            .and_then(|tokens| constants::refuse_huge(&tokens))
            .map_err(|mistake| self.blame(mistake))
    }

    fn check(&self, budget: Option<Budget>) -> Result<Checked, String> {
        let parsed = naga::front::wgsl::parse_str(&self.text);
        let module = parsed.map_err(|error| self.blame(wording::of_wgsl(&error, &self.text)))?;
        Checked::new(module, &self.text, budget, |mistake| self.blame(mistake))
    }

    fn suspect(&self) -> &str {
        self.sources.last().map_or("", |source| &source.origin)
    }

    fn blame(&self, Mistake { lines, cause }: Mistake) -> String {
        let places =
            lines.iter().filter_map(|line| locate(&self.sources, line.checked_sub(self.glue_lines + 1)?));
        match places.min_by_key(|(source, _)| source.is_shipped()) {
            Some((source, line)) if source.is_shipped() => {
                format!("{} (used from {}, line {line}): {cause}", self.suspect(), source.origin)
            }
            Some((source, line)) => source.mistake(line, cause),
            None => format!("{}: {cause}", self.suspect()),
        }
    }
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
fn locate(sources: &[Source], mut skipped: usize) -> Option<(&Source, usize)> {
    for source in sources {
        match skipped.checked_sub(line_count(&source.text)) {
            Some(rest) => skipped = rest,
            None => return Some((source, skipped + 1)),
        }
    }
    None
}
