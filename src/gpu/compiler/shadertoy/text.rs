//! Tokens from a template, and back to the text that naga reads.

use crate::gpu::compiler::tokens::{Token, lex, nest};
use crate::shader::Language;

/// The tokens of `template` as if they were on the line of `at`, with one of `pieces` for each `$`.
pub fn quote(template: &str, at: &Token, pieces: &[&[Token]]) -> Vec<Token> {
    fn fill(tokens: Vec<Token>, line: usize, pieces: &mut &[&[Token]]) -> Vec<Token> {
        let filled = |token: Token| match &*token.text {
            "$" => pieces.split_off_first().map_or(Vec::new(), |piece| piece.to_vec()),
            _ => vec![Token { line, inner: fill(token.inner, line, pieces), ..token }],
        };
        tokens.into_iter().flat_map(filled).collect()
    }
    let tokens = nest(lex(template, Language::Shadertoy).concat()).unwrap_or_default();
    fill(tokens, at.line, &mut &*pieces)
}

pub struct Printed {
    pub text: String,
    /// For each of its lines, the user's line that it came from, or 0.
    origins: Vec<usize>,
}

impl Printed {
    pub fn of(tokens: &[Token]) -> Self {
        // The first version that allows a stray semicolon after a function.
        let mut printed = Self { text: "#version 460\n".into(), origins: vec![0, 0] };
        printed.add(tokens);
        printed
    }

    pub fn origin(&self, line: usize) -> Option<usize> {
        self.origins.get(line.checked_sub(1)?).copied()
    }

    fn add(&mut self, tokens: &[Token]) {
        for token in tokens {
            if self.origins.last() != Some(&token.line) {
                self.text.push('\n');
                self.origins.push(token.line);
            }
            self.text.extend([&token.text, " "]);
            self.add(&token.inner);
            self.text.extend(token.closer());
        }
    }
}
