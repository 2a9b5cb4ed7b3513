//! GLSL's preprocessor. naga has one, but it can't be stopped once a macro grows without end, and its tokens
//! can't be rewritten.

use super::condition;
use crate::gpu::compiler::Mistake;
use crate::gpu::compiler::tokens::{Token, lex};
use crate::shader::Language;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// Of text that macros may produce, on the way or in the end.
const MOST_BYTES: usize = 1 << 21;
const DEEPEST_ARGUMENTS: usize = 64;

struct Macro {
    parameters: Option<Vec<Token>>,
    body: Vec<Token>,
}

/// An `#if` that has had no `#endif`.
struct Branch {
    start: Token,
    is_live: bool,
    /// Whether the rest of its branches are skipped.
    is_settled: bool,
}

enum Pending {
    Token(Token),
    EndOf(Rc<str>),
}

#[derive(Default)]
pub struct Preprocessor {
    macros: FxHashMap<Rc<str>, Rc<Macro>>,
    expanding: FxHashSet<Rc<str>>,
    bytes: usize,
}

impl Preprocessor {
    /// Its macros stay defined for the next text. A macro's tokens get the line where it is used.
    pub fn run(&mut self, text: &str) -> Result<Vec<Token>, Mistake> {
        let (mut done, mut waiting, mut branches) = (Vec::new(), Vec::new(), Vec::<Branch>::new());
        for line in lex(&spliced(text), Language::Shadertoy) {
            let is_live = branches.last().is_none_or(|branch| branch.is_live);
            let (name, rest) = match &line[..] {
                [hash, name, rest @ ..] if hash.is("#") => (name, rest),
                _ => {
                    waiting.extend(line.into_iter().skip_while(|token| token.is("#")).filter(|_| is_live));
                    continue;
                }
            };
            let no_if = || name.mistake(format!("this #{} has no #if", name.text));
            match &*name.text {
                "if" | "ifdef" | "ifndef" => {
                    let holds = is_live && self.holds(name, rest)?;
                    branches.push(Branch {
                        start: name.clone(),
                        is_live: holds,
                        is_settled: holds || !is_live,
                    });
                }
                "elif" | "else" => {
                    let branch = branches.last_mut().ok_or_else(no_if)?;
                    branch.is_live = !branch.is_settled && self.holds(name, rest)?;
                    branch.is_settled |= branch.is_live;
                }
                "endif" => _ = branches.pop().ok_or_else(no_if)?,
                _ if is_live => {
                    done.extend(self.expand(std::mem::take(&mut waiting), 0)?);
                    self.obey(name, rest)?;
                }
                _ => {}
            }
        }
        if let Some(Branch { start, .. }) = branches.pop() {
            return Err(start.mistake(format!("this #{} has no #endif", start.text)));
        }
        done.extend(self.expand(waiting, 0)?);
        Ok(done)
    }

    fn obey(&mut self, directive: &Token, rest: &[Token]) -> Result<(), Mistake> {
        match (&*directive.text, rest) {
            ("define", [name, rest @ ..]) if name.is_word() => {
                let definition = Macro::parse(rest)
                    .ok_or_else(|| name.mistake("a macro's parameters are names, with commas between"))?;
                self.macros.insert(name.text.clone(), definition.into());
            }
            ("undef", [name, ..]) => _ = self.macros.remove(&name.text),
            ("define" | "undef", _) => return Err(needs_name(directive)),
            ("version" | "extension" | "pragma" | "line", _) => {}
            ("error", _) => {
                let spelt =
                    |token: &Token| format!("{}{}", if token.is_joined { "" } else { " " }, token.text);
                return Err(
                    directive.mistake(format!("#error{}", rest.iter().map(spelt).collect::<String>()))
                );
            }
            ("include", _) => return Err(directive.mistake("there is no #include. Paste that file in here")),
            (other, _) => return Err(directive.mistake(format!("#{other} isn't a directive of GLSL"))),
        }
        Ok(())
    }

    fn holds(&mut self, directive: &Token, mut rest: &[Token]) -> Result<bool, Mistake> {
        let is_defined = |name: &Token| self.macros.contains_key(&name.text);
        if directive.is_among(&["ifdef", "ifndef"]) {
            return Ok(
                is_defined(rest.first().ok_or_else(|| needs_name(directive))?) == directive.is("ifdef")
            );
        }
        if directive.is("else") {
            return Ok(true);
        }
        let mut tokens = Vec::new();
        while let [first, after @ ..] = rest {
            let answer = |name| Token::new(if is_defined(name) { "1" } else { "0" }, first.line);
            let token;
            (token, rest) = match after {
                [open, name, _, after @ ..] if first.is("defined") && open.is("(") => (answer(name), after),
                [name, after @ ..] if first.is("defined") => (answer(name), after),
                _ => (first.clone(), after),
            };
            tokens.push(token);
        }
        condition::holds(directive, self.expand(tokens, 0)?)
    }

    fn expand(&mut self, tokens: Vec<Token>, depth: usize) -> Result<Vec<Token>, Mistake> {
        let mut pending: Vec<Pending> = tokens.into_iter().rev().map(Pending::Token).collect();
        let mut done = Vec::new();
        while let Some(mut token) = self.next(&mut pending) {
            token.is_final |= self.expanding.contains(&token.text);
            let is_call = pending.iter().rev().find_map(Pending::token).is_some_and(|next| next.is("("));
            let applies = |found: &&Rc<Macro>| !token.is_final && (found.parameters.is_none() || is_call);
            let Some(found) = self.macros.get(&token.text).filter(applies).cloned() else {
                done.push(token);
                continue;
            };
            let result = self.substitute(&token, &found, &mut pending, depth)?;
            self.expanding.insert(token.text.clone());
            pending.push(Pending::EndOf(token.text));
            pending.extend(result.into_iter().rev().map(Pending::Token));
        }
        Ok(done)
    }

    fn next(&mut self, pending: &mut Vec<Pending>) -> Option<Token> {
        loop {
            match pending.pop()? {
                Pending::Token(token) => return Some(token),
                Pending::EndOf(name) => _ = self.expanding.remove(&name),
            }
        }
    }

    fn substitute(
        &mut self,
        call: &Token,
        Macro { parameters, body }: &Macro,
        pending: &mut Vec<Pending>,
        depth: usize,
    ) -> Result<Vec<Token>, Mistake> {
        let mut arguments = FxHashMap::default();
        if let Some(parameters) = parameters {
            if depth == DEEPEST_ARGUMENTS {
                return Err(call.mistake(format!("macros are nested past the limit of {DEEPEST_ARGUMENTS}")));
            }
            let given = self.arguments(call, pending)?;
            let count = if parameters.is_empty() && given.concat().is_empty() { 0 } else { given.len() };
            if count != parameters.len() {
                let (name, wanted) = (&call.text, parameters.len());
                return Err(
                    call.mistake(format!("the number of arguments to {name} must be {wanted}, not {count}"))
                );
            }
            for (parameter, argument) in parameters.iter().zip(given) {
                arguments.insert(&parameter.text, (argument.clone(), self.expand(argument, depth + 1)?));
            }
        }
        let mut result: Vec<Token> = Vec::new();
        for (place, token) in body.iter().enumerate() {
            // Beside `##`, an argument is pasted as it was written.
            let is_pasted =
                body.iter().skip(place.saturating_sub(1)).take(2 + place.min(1)).any(|near| near.is("##"));
            let own = [Token { line: call.line, ..token.clone() }];
            let argument = arguments
                .get(&token.text)
                .map(|(written, expanded)| if is_pasted { written } else { expanded });
            for token in argument.map_or(&own[..], |argument| argument) {
                let token = match result.pop_if(|last| last.is("##")).and_then(|_| result.pop()) {
                    Some(left) => Token::new(&format!("{}{}", left.text, token.text), call.line),
                    None => token.clone(),
                };
                self.spend(call, &token)?;
                result.push(token);
            }
        }
        Ok(result)
    }

    fn arguments(&mut self, call: &Token, pending: &mut Vec<Pending>) -> Result<Vec<Vec<Token>>, Mistake> {
        let (mut arguments, mut argument, mut depth) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = self.next(pending) {
            self.spend(call, &token)?;
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            match (&*token.text, depth) {
                ("(", 1) => {}
                (",", 1) => arguments.push(std::mem::take(&mut argument)),
                (")", 0) => {
                    arguments.push(argument);
                    return Ok(arguments);
                }
                _ => argument.push(token),
            }
        }
        Err(call.mistake(format!("the '(' after {} is never closed", call.text)))
    }

    fn spend(&mut self, call: &Token, token: &Token) -> Result<(), Mistake> {
        self.bytes += token.text.len() + 1;
        if self.bytes > MOST_BYTES {
            return Err(call.mistake(format!("macros grow past the limit of {} MiB", MOST_BYTES >> 20)));
        }
        Ok(())
    }
}

impl Macro {
    /// From what follows its name.
    fn parse(tokens: &[Token]) -> Option<Self> {
        if !tokens.first().is_some_and(|first| first.is("(") && first.is_joined) {
            return Some(Self { parameters: None, body: tokens.to_vec() });
        }
        let end = tokens.iter().position(|token| token.is(")"))?;
        let parameters: Vec<Token> = tokens[1..end].iter().filter(|token| !token.is(",")).cloned().collect();
        let body = tokens[end + 1..].to_vec();
        parameters.iter().all(Token::is_word).then_some(Self { parameters: Some(parameters), body })
    }
}

impl Pending {
    fn token(&self) -> Option<&Token> {
        if let Self::Token(token) = self { Some(token) } else { None }
    }
}

fn needs_name(directive: &Token) -> Mistake {
    directive.mistake(format!("#{} needs a name", directive.text))
}

/// Joins each line that ends in a backslash to the next. Blank lines follow, so that the rest keep their numbers.
fn spliced(text: &str) -> String {
    let (mut joined, mut owed) = (String::new(), 0);
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        owed += 1;
        match line.strip_suffix('\\') {
            Some(start) => joined += start,
            None => joined.extend([line, &"\n".repeat(std::mem::take(&mut owed))]),
        }
    }
    joined
}
