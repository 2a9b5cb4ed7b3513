//! The effects that `--post` names, in the order that they run.

use super::{BUILT_IN_EFFECTS, BuiltIn, Effect, Shaders, Source};
use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

const OFF: &str = "off";
/// No path has more commas than this, in practice.
const MOST_PIECES_A_PATH: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    BuiltIn(&'static BuiltIn),
    File(PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    pub links: Vec<Link>,
}

impl Link {
    fn named(name: &str) -> Self {
        let built_in = BUILT_IN_EFFECTS.iter().find(|effect| effect.name() == name);
        built_in.map_or_else(|| Self::File(name.into()), Self::BuiltIn)
    }

    /// The same, in a form that holds from any working folder.
    pub fn absolute(self) -> Self {
        match self {
            Self::File(path) => Self::File(std::path::absolute(&path).unwrap_or(path)),
            built_in => built_in,
        }
    }

    /// The owner of its parameters.
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Self::BuiltIn(effect) => effect.name().into(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
        }
    }

    pub fn source(&self, shaders: &Shaders) -> Result<Source, String> {
        match self {
            Self::BuiltIn(effect) => Ok(shaders.get(effect.file)),
            Self::File(path) if path.is_file() => Ok(Source::read(path)?),
            // Reading a pipe might never end.
            Self::File(path) if path.exists() => {
                Err(format!("{}: it isn't a file. {}", path.display(), Chain::usage()))
            }
            Self::File(path) => Err(format!("{}: no such file. {}", path.display(), Chain::usage())),
        }
    }
}

impl Chain {
    pub const MOST_EFFECTS: usize = 16;
    pub const MOST_PASSES: usize = 64;

    /// Splits `text` at its commas, except those in the path of a file that is there.
    pub fn parse(text: &str) -> Self {
        // Enough to be past the limit, however long the text is.
        let pieces: Vec<&str> = text.split(',').take((Self::MOST_EFFECTS + 1) * MOST_PIECES_A_PATH).collect();
        let (mut links, mut rest) = (Vec::new(), &pieces[..]);
        while let [first, ..] = rest {
            let mut paths =
                (1..=rest.len().min(MOST_PIECES_A_PATH)).rev().map(|count| (count, rest[..count].join(",")));
            let (count, name) =
                paths.find(|(_, path)| Path::new(path).is_file()).unwrap_or((1, first.trim().into()));
            links.extend((name != OFF).then(|| Link::named(&name)));
            rest = &rest[count..];
        }
        Self { links }
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.links.iter().filter_map(|link| if let Link::File(path) = link { Some(&**path) } else { None })
    }

    pub fn check_length(&self) -> Result<(), String> {
        if self.links.len() > Self::MOST_EFFECTS {
            return Err(format!("the chain is past the limit of {} effects", Self::MOST_EFFECTS));
        }
        Ok(())
    }

    /// A link that can't be read keeps what it has in `last`, or is left out. A chain past a limit is `last` itself.
    pub fn read(&self, shaders: &Shaders, last: &[Effect], troubles: &mut Vec<String>) -> Vec<Effect> {
        let read = |link: &Link| {
            let effect = link.source(shaders).and_then(|source| Effect::parse(&link.name(), source));
            let kept = || last.iter().find(|effect| effect.name == link.name()).cloned();
            effect.map_err(|cause| troubles.push(cause)).ok().or_else(kept)
        };
        let effects =
            self.check_length().and_then(|()| within_limit(self.links.iter().filter_map(read).collect()));
        effects.map_err(|cause| troubles.push(cause)).unwrap_or_else(|()| last.to_vec())
    }

    pub fn usage() -> String {
        let names: Vec<&str> = BUILT_IN_EFFECTS.iter().map(BuiltIn::name).collect();
        format!("An effect is {OFF}, {}, a .wgsl file or a Shadertoy-style .glsl file", names.join(", "))
    }
}

fn within_limit(effects: Vec<Effect>) -> Result<Vec<Effect>, String> {
    match effects.iter().map(|effect| effect.passes.len()).sum() {
        ..=Chain::MOST_PASSES => Ok(effects),
        passes => Err(format!("the chain's {passes} passes are past the limit of {}", Chain::MOST_PASSES)),
    }
}

/// As [`Chain::parse`] reads it.
impl fmt::Display for Chain {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let spelt = self.links.iter().map(|link| match link {
            Link::BuiltIn(effect) => effect.name().into(),
            Link::File(path) => path.to_string_lossy(),
        });
        let text = spelt.collect::<Vec<_>>().join(",");
        formatter.write_str(if text.is_empty() { OFF } else { &text })
    }
}
