//! naga writes a WGSL constant out in full as it reads it, and nothing can stop it then. So they are sized first.

use super::Mistake;
use super::tokens::{Token, all};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_PARTS: u64 = 1 << 16;

#[derive(Default)]
struct Constants<'a> {
    values: FxHashMap<&'a str, &'a [Token]>,
    /// The names of the types that hold others.
    wholes: FxHashSet<&'a str>,
    parts: FxHashMap<&'a str, u64>,
}

pub fn refuse_huge(tokens: &[Token]) -> Result<(), Mistake> {
    let mut constants = Constants { wholes: FxHashSet::from_iter(["array"]), ..Constants::default() };
    let (mut names, mut counts) = (Vec::new(), Vec::new());
    for level in all(tokens).map(|token| &token.inner[..]).chain([tokens]) {
        for place in 0..level.len() {
            match &level[place..] {
                [keyword, name, ..] if keyword.is_among(&["struct", "alias"]) => {
                    constants.wholes.insert(&name.text);
                }
                [keyword, name, rest @ ..] if keyword.is("const") => {
                    constants
                        .values
                        .insert(&name.text, rest.split(|token| token.is(";")).next().unwrap_or(rest));
                    names.push(name);
                }
                // An array of zeros: `array<f32, 999>()`.
                [count, end, zeros, ..] if end.is(">") && zeros.is("(") && zeros.inner.is_empty() => {
                    counts.push(count)
                }
                _ => {}
            }
        }
    }
    counts.into_iter().try_for_each(|count| check(count, constants.count_of(count)))?;
    names.into_iter().try_for_each(|name| check(name, constants.parts_of(&name.text)))
}

fn check(place: &Token, parts: u64) -> Result<(), Mistake> {
    if parts > MOST_PARTS {
        return Err(place.mistake(format!("a constant is past the limit of {MOST_PARTS} parts")));
    }
    Ok(())
}

impl<'a> Constants<'a> {
    /// A number, or the largest in the constant that it names.
    fn count_of(&self, count: &Token) -> u64 {
        let value = self.values.get(&*count.text).copied().unwrap_or(std::slice::from_ref(count));
        all(value).filter_map(|token| token.text.trim_end_matches(['u', 'i']).parse().ok()).max().unwrap_or(0)
    }

    fn parts_of(&mut self, name: &'a str) -> u64 {
        // Taken out, so that one that names itself ends.
        let Some(value) = self.values.remove(name) else { return self.parts.get(name).copied().unwrap_or(1) };
        let is_whole = all(value).any(|token| self.wholes.contains(&*token.text));
        let operands = all(value).filter(|token| !token.is(",")).map(|token| self.parts_of(&token.text));
        let parts = operands.fold(1, if is_whole { u64::saturating_add } else { u64::max });
        self.parts.insert(name, parts);
        parts
    }
}
