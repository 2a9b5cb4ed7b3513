//! As much of GLSL's grammar as the rewriting needs. What doesn't fit is left for naga to judge.

use crate::gpu::compiler::tokens::{Token, all};

/// In tokens. A type is copied for each variable.
const LONGEST_TYPE: usize = 64;
const QUALIFIERS: [&str; 8] = ["const", "uniform", "in", "out", "varying", "flat", "layout", "("];

pub struct Declaration<'a> {
    pub qualifiers: &'a [Token],
    pub kind: &'a [Token],
    pub variables: Vec<Variable<'a>>,
}

pub struct Variable<'a> {
    pub name: &'a Token,
    pub size: &'a [Token],
    pub value: &'a [Token],
}

impl<'a> Declaration<'a> {
    /// The declaration of variables that `tokens` start with.
    pub fn parse(tokens: &'a [Token]) -> Option<Self> {
        let (qualifiers, rest) = take_while(tokens, |token| token.is_among(&QUALIFIERS));
        let name = rest
            .first()
            .filter(|name| name.is_word() && !name.is_among(&["return", "else", "do", "void"]))?;
        let (kind, rest) = rest.split_at(1 + take_while(&rest[1..], |token| token.is("[")).0.len());
        if qualifiers.first().is_some_and(|first| first.is("("))
            || name.is("struct")
            || !rest.first()?.is_word()
        {
            return None;
        }
        let list = &rest[..rest.iter().position(|token| token.is(";"))?];
        let variables = list.split(|token| token.is(",")).map(Variable::parse).collect::<Option<_>>()?;
        (all(kind).count() + all(qualifiers).count() <= LONGEST_TYPE).then_some(Self {
            qualifiers,
            kind,
            variables,
        })
    }

    pub fn has(&self, qualifier: &str) -> bool {
        has(self.qualifiers, qualifier)
    }
}

impl<'a> Variable<'a> {
    fn parse(tokens: &'a [Token]) -> Option<Self> {
        let (name, rest) = tokens.split_first().filter(|(name, _)| name.is_word())?;
        match take_while(rest, |token| token.is("[")) {
            (size, []) => Some(Self { name, size, value: &[] }),
            (size, [equals, value @ ..]) if equals.is("=") && !value.is_empty() => {
                Some(Self { name, size, value })
            }
            _ => None,
        }
    }
}

/// The declarations and functions of a file.
pub fn items(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut rest = tokens;
    std::iter::from_fn(move || {
        let ends = |&at: &usize| rest[at].is(";") || rest[at].is("{") && at > 0 && rest[at - 1].is("(");
        let last = (0..rest.len()).find(ends).or(rest.len().checked_sub(1))?;
        rest.split_off(..=last)
    })
}

fn take_while(tokens: &[Token], test: impl Fn(&Token) -> bool) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().take_while(|token| test(token)).count())
}

pub fn has(tokens: &[Token], text: &str) -> bool {
    tokens.iter().any(|token| token.is(text))
}

/// Whether it names a scalar, a vector or a matrix.
pub fn is_numeric(token: &Token) -> bool {
    let family = token.text.trim_end_matches(['2', '3', '4', 'x']);
    let is_sized = token.text.ends_with(['2', '3', '4']) && token.text.len() <= "mat2x2".len();
    token.is_among(&["float", "int", "uint", "bool"])
        || is_sized && ["vec", "ivec", "uvec", "bvec", "mat"].contains(&family)
}
