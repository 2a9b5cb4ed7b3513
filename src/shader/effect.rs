//! A post effect: its file, and the passes and parameters that it declares.

use super::{Param, Source};
use std::path::Path;

const SMALLEST_SCALE: f32 = 1.0 / 256.0;
const KINDS: &str = "Effects are WGSL files (.wgsl) that define `fn post`, and Shadertoy-style GLSL files (.glsl) \
    that define `mainImage`";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Wgsl,
    Shadertoy,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    /// `None` for the last, which is `post` or `mainImage`.
    pub function: Option<String>,
    /// Its width and height, as a fraction of the frame's.
    pub scale: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub name: String,
    pub source: Source,
    pub language: Language,
    pub passes: Vec<Pass>,
    pub params: Vec<Param>,
}

impl Language {
    pub fn of(source: &Source) -> Result<Self, String> {
        let ending = Path::new(&source.origin).extension().unwrap_or_default().to_ascii_lowercase();
        let has_main_image = source.words().any(|word| word == "mainImage");
        match ending.to_str() {
            Some("wgsl") => Ok(Self::Wgsl),
            Some("glsl") if has_main_image => Ok(Self::Shadertoy),
            // Version 1 took its effects under any name.
            _ if source.defines("post") => Ok(Self::Wgsl),
            _ if has_main_image => Err(misnamed(source)),
            _ => Err(format!("{}: this isn't an effect. {KINDS}", source.origin)),
        }
    }
}

impl Effect {
    /// Why it can't compile, if that is plain without the compiler's own words.
    pub fn plain_mistake(&self) -> Option<String> {
        let source = &self.source;
        if self.language != Language::Wgsl || source.defines("post") || source.text.trim().is_empty() {
            None
        } else if source.words().any(|word| word == "mainImage") {
            Some(misnamed(source))
        } else {
            Some(source.mistake(1, "it must define fn post(uv: vec2f) -> vec4f"))
        }
    }

    /// `name` is the owner of its parameters.
    pub fn parse(name: &str, source: Source) -> Result<Self, String> {
        let language = Language::of(&source)?;
        source.check_size()?;
        let mut passes = Vec::new();
        for (line, words) in source.directives("pass") {
            passes.push(pass(&source, language, words).map_err(|cause| source.mistake(line, cause))?);
            if passes.len() == super::Chain::MOST_PASSES {
                return Err(source.mistake(line, format!("it is past the limit of {} passes", passes.len())));
            }
        }
        let last = source.directives("scale").last();
        let scale =
            last.map_or(Ok(1.0), |(line, words)| scale(words).map_err(|cause| source.mistake(line, cause)))?;
        passes.push(Pass { function: None, scale });
        Ok(Self { name: name.to_owned(), params: Param::all_in(name, &source)?, language, passes, source })
    }
}

fn misnamed(source: &Source) -> String {
    format!("{}: its name must end in .glsl. {KINDS}", source.origin)
}

fn pass(source: &Source, language: Language, words: &str) -> Result<Pass, String> {
    if language == Language::Shadertoy {
        return Err("a GLSL file is one pass. For more, chain several files".into());
    }
    let (function, rest) = words.split_once(char::is_whitespace).unwrap_or((words, "1"));
    if function.is_empty() {
        return Err("write it as //#pass FUNCTION SCALE".into());
    }
    if !source.defines(function) {
        return Err(format!("the file must define fn {function}(uv: vec2f) -> vec4f"));
    }
    Ok(Pass { function: Some(function.to_owned()), scale: scale(rest)? })
}

/// Reads `0.25` or `1/4`, before any comment.
fn scale(words: &str) -> Result<f32, String> {
    let word = words.split("//").next().unwrap_or_default().replace(char::is_whitespace, "");
    let (above, below) = word.split_once('/').unwrap_or((&word, "1"));
    let fraction = above.parse().ok().zip(below.parse().ok()).map(|(above, below): (f32, f32)| above / below);
    (fraction.filter(|fraction| (SMALLEST_SCALE..=1.0).contains(fraction)))
        .ok_or(format!("a pass's scale is from 1/256 to 1, not '{word}'"))
}
