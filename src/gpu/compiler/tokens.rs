//! Shader text as tokens, with what lies between brackets nested in the one that opens them.

use super::Mistake;
use crate::shader::Language;
use std::rc::Rc;

const DEEPEST_BRACKETS: usize = 256;
/// naga reads an index twice where it is assigned to, and so the indices inside that four times.
const DEEPEST_INDICES: usize = 10;
/// naga and the drivers recurse once for each operator in a row.
const LONGEST_EXPRESSION: usize = 4096;
const BRACKETS: [[&str; 2]; 3] = [["(", ")"], ["[", "]"], ["{", "}"]];
const OPERATORS: [&str; 22] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "##",
];
const LINE_ENDS: [char; 7] = ['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

#[derive(Clone, Debug, Default)]
pub struct Token {
    pub text: Rc<str>,
    /// 0 for one of our own.
    pub line: usize,
    /// Whether it touches the token before.
    pub is_joined: bool,
    /// A macro's name that came out of that macro, and is never expanded again.
    pub is_final: bool,
    pub inner: Vec<Token>,
}

impl Token {
    pub fn new(text: &str, line: usize) -> Self {
        Self { text: text.into(), line, ..Self::default() }
    }

    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn is_among(&self, texts: &[&str]) -> bool {
        texts.contains(&&*self.text)
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    pub fn closer(&self) -> Option<&'static str> {
        BRACKETS.iter().find(|[opener, _]| self.is(opener)).map(|[_, closer]| *closer)
    }

    pub fn mistake(&self, cause: impl Into<String>) -> Mistake {
        Mistake { lines: vec![self.line], cause: cause.into() }
    }
}

/// The tokens of each line, not yet nested. A comment may join two lines into one.
pub fn lex(text: &str, language: Language) -> Vec<Vec<Token>> {
    let (mut lines, mut tokens) = (Vec::new(), Vec::new());
    let (mut rest, mut line, mut is_joined) = (text, 1, false);
    while let Some(first) = rest.chars().next() {
        let gap = comment(rest, language).or(first.is_whitespace().then(|| first.len_utf8()));
        let (piece, after) = rest.split_at(gap.unwrap_or_else(|| token(rest, first)));
        if first == '\n' {
            lines.push(std::mem::take(&mut tokens));
        } else if gap.is_none() {
            tokens.push(Token { is_joined, ..Token::new(piece, line) });
        }
        (rest, line, is_joined) = (after, line + piece.matches('\n').count(), gap.is_none());
    }
    lines.push(tokens);
    lines
}

/// The length of the comment that `text` starts with.
fn comment(text: &str, language: Language) -> Option<usize> {
    let is_wgsl = language == Language::Wgsl;
    if text.starts_with("//") {
        return text.find(if is_wgsl { &LINE_ENDS } else { &LINE_ENDS[..1] }).or(Some(text.len()));
    }
    let (mut rest, mut depth) = (text.strip_prefix("/*")?.as_bytes(), 1);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'*', b'/', after @ ..] => (after, depth - 1),
            [b'/', b'*', after @ ..] if is_wgsl => (after, depth + 1),
            [_, after @ ..] => (after, depth),
            [] => break,
        };
    }
    Some(text.len() - rest.len())
}

/// The length of the token that `text` starts with.
fn token(text: &str, first: char) -> usize {
    let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_number = text.strip_prefix('.').unwrap_or(text).starts_with(|digit: char| digit.is_ascii_digit());
    if !is_number && !is_letter(first) {
        return OPERATORS
            .iter()
            .find(|sign| text.starts_with(**sign))
            .map_or(first.len_utf8(), |sign| sign.len());
    }
    let goes_on = |at: usize, letter: char| match letter {
        '.' => is_number,
        '+' | '-' => is_number && text[..at].ends_with(['e', 'E']) && !text.starts_with("0x"),
        _ => is_letter(letter),
    };
    text.char_indices().find(|&(at, letter)| !goes_on(at, letter)).map_or(text.len(), |(at, _)| at)
}

/// Matches the brackets, and refuses what is too deep to be compiled by recursion.
pub fn nest(tokens: impl IntoIterator<Item = Token>) -> Result<Vec<Token>, Mistake> {
    let (mut open, mut level): (Vec<(Token, Vec<Token>)>, _) = (Vec::new(), Vec::new());
    for token in tokens {
        if token.closer().is_some() {
            if open.len() == DEEPEST_BRACKETS {
                return Err(
                    token.mistake(format!("brackets are nested past the limit of {DEEPEST_BRACKETS}"))
                );
            }
            if token.is("[") && open.iter().filter(|(opener, _)| opener.is("[")).count() == DEEPEST_INDICES {
                return Err(token.mistake(format!("indices are nested past the limit of {DEEPEST_INDICES}")));
            }
            open.push((token, std::mem::take(&mut level)));
        } else if BRACKETS.iter().any(|[_, closer]| token.is(closer)) {
            let (opener, outer) =
                open.pop().ok_or_else(|| token.mistake(format!("this '{}' closes nothing", token.text)))?;
            if opener.closer() != Some(&token.text) {
                return Err(if opener.is("{") {
                    token.mistake(format!("this '{}' closes nothing", token.text))
                } else {
                    unclosed(&opener)
                });
            }
            let inner = std::mem::replace(&mut level, outer);
            level.push(Token { inner, ..opener });
        } else {
            level.push(token);
        }
    }
    open.last().map_or_else(|| height(&level), |(opener, _)| Err(unclosed(opener)))?;
    Ok(level)
}

fn unclosed(opener: &Token) -> Mistake {
    opener.mistake(format!("this '{}' is never closed", opener.text))
}

/// No tree that a parser makes of `tokens` is higher than this.
fn height(tokens: &[Token]) -> Result<usize, Mistake> {
    let (mut highest, mut run, mut below) = (0, 0, 0);
    for (place, token) in tokens.iter().enumerate() {
        (run, below) = (run + 1, height(&token.inner)?.max(below));
        highest = highest.max(run + below);
        if highest > LONGEST_EXPRESSION {
            return Err(
                token.mistake(format!("a statement is past the limit of {LONGEST_EXPRESSION} tokens"))
            );
        }
        if token.is_among(&[",", ";", "{"]) && !tokens.get(place + 1).is_some_and(|next| next.is("else")) {
            (run, below) = (0, 0);
        }
    }
    Ok(highest)
}

/// Every token, however deep.
pub fn all(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let mut levels = vec![tokens.iter()];
    std::iter::from_fn(move || {
        loop {
            let Some(token) = levels.last_mut()?.next() else {
                levels.pop();
                continue;
            };
            levels.push(token.inner.iter());
            return Some(token);
        }
    })
}
