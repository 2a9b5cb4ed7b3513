//! Rewrites the declarations that naga refuses or gets wrong.
//!
//! It silently drops a global's initialiser that it can't work out, so those run in functions before `mainImage`.

use super::syntax::{Declaration, Variable, has, is_numeric, items};
use super::text::quote;
use crate::gpu::compiler::Mistake;
use crate::gpu::compiler::tokens::{Token, all};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use std::slice::from_ref;

/// naga copies every global into every function.
const MOST_GLOBALS: usize = 2000;
#[derive(Default)]
pub struct Program {
    pub tokens: Vec<Token>,
    /// The calls that give the globals their values.
    pub set_up: Vec<Token>,
    pub functions: FxHashSet<Rc<str>>,
    /// Those that naga can work out, each with its name among the globals.
    constants: FxHashMap<Rc<str>, Rc<str>>,
    globals: usize,
}

impl Program {
    /// Of the prelude's globals, only those that `own` names get a value, so that it pays for no other.
    pub fn new(prelude: &[Token], own: &[Token]) -> Result<Self, Mistake> {
        let mut program = Self::default();
        let named: FxHashSet<&str> = all(own).map(|token| &*token.text).collect();
        for item in items(prelude) {
            match Declaration::parse(item).filter(|declaration| declaration.qualifiers.is_empty()) {
                Some(input) if input.variables.iter().any(|it| named.contains(&*it.name.text)) => {
                    program.add_globals(&input)?;
                }
                Some(_) => {}
                None => program.tokens.extend_from_slice(item),
            }
        }
        for item in items(own) {
            match Declaration::parse(item) {
                Some(mut declaration) => {
                    if declaration.has("uniform") {
                        declaration.variables.retain(|variable| !is_given(prelude, variable.name));
                    }
                    program.add_globals(&declaration)?;
                    // Some players declare it so, and their files divide by it whole.
                    if declaration.has("uniform")
                        && declaration.kind[0].is("vec2")
                        && has(item, "iResolution")
                    {
                        let narrow = quote("vec2 iResolution = coinop_screen.size;", &item[0], &[]);
                        Declaration::parse(&narrow).map_or(Ok(()), |narrow| program.add_globals(&narrow))?;
                    }
                }
                None => program.add_other(item)?,
            }
        }
        Ok(program)
    }

    fn add_other(&mut self, item: &[Token]) -> Result<(), Mistake> {
        let mut item = item.to_vec();
        if let [kind, .., name, parameters, body] = &mut item[..]
            && parameters.is("(")
        {
            self.count(name)?;
            // A file from another player may call `mainImage` from a `main` of its own.
            if name.is("main") {
                return Ok(());
            }
            // naga has no use for a call without a value after a comma or a `?`.
            if kind.is("void") {
                kind.text = "bool".into();
            }
            self.functions.insert(name.text.clone());
            let outer = self.constants.clone();
            body.inner = self.locals(&body.inner)?;
            self.constants = outer;
        }
        self.tokens.extend(item);
        Ok(())
    }

    fn add_globals(&mut self, declaration: &Declaration) -> Result<(), Mistake> {
        let kind = declaration.kind;
        for variable @ &Variable { name, value, .. } in &declaration.variables {
            let number = self.count(name)?;
            if kind[0].text.starts_with("texture") || kind[0].text.starts_with("sampler") {
                return Err(name.mistake("the only pictures are iChannel0 to iChannel3, each a sampler2D"));
            }
            let (kind, size) = self.sized(kind, variable);
            let whole = [&kind, from_ref(name), &size].concat();
            if self.is_constant(declaration, variable) {
                self.tokens.extend(quote("const $ = $;", name, &[&whole, value]));
                if kind.len() == 1 && size.is_empty() {
                    self.constants.insert(name.text.clone(), name.text.clone());
                }
                continue;
            }
            self.constants.remove(&name.text);
            self.tokens.extend(quote("$;", name, &[&whole]));
            if !value.is_empty() {
                let set = format!("void coinop_set_{number}() {{ $ coinop_value $ = $; $ = coinop_value; }}");
                self.tokens.extend(quote(&set, name, &[&kind, &size, value, from_ref(name)]));
                self.set_up.extend(quote(&format!("coinop_set_{number}();"), name, &[]));
            }
        }
        Ok(())
    }

    fn locals(&mut self, mut rest: &[Token]) -> Result<Vec<Token>, Mistake> {
        let mut done: Vec<Token> = Vec::new();
        while let [token, after @ ..] = rest {
            let starts_statement = done.last().is_none_or(|last| last.is_among(&[";", "{", ":"]));
            if let Some(declaration) = starts_statement.then(|| Declaration::parse(rest)).flatten() {
                done.extend(self.add_locals(&declaration)?);
                rest = &rest[rest.iter().take_while(|token| !token.is(";")).count() + 1..];
                continue;
            }
            let inner = match &done[..] {
                [.., keyword, _] if keyword.is("struct") => token.inner.clone(),
                _ => self.locals(&token.inner)?,
            };
            let text = if done.last().is_some_and(|last| last.is("case")) {
                self.global(token)
            } else {
                &token.text
            };
            done.push(Token { inner, ..Token::new(text, token.line) });
            rest = after;
        }
        Ok(done)
    }

    fn add_locals(&mut self, declaration: &Declaration) -> Result<Vec<Token>, Mistake> {
        let mut done = Vec::new();
        for (place, variable @ &Variable { name, value, .. }) in declaration.variables.iter().enumerate() {
            let (kind, size) = self.sized(declaration.kind, variable);
            // naga would make every variable after an array one too.
            if place == 0 || !declaration.variables[place - 1].size.is_empty() {
                done.extend(quote(
                    if place == 0 { "$ $" } else { "; $ $" },
                    name,
                    &[declaration.qualifiers, &kind],
                ));
            } else {
                done.push(Token::new(",", name.line));
            }
            let is_single = kind.len() == 1 && size.is_empty() && is_numeric(&kind[0]);
            // A browser zeroes a variable on every turn of a loop, and files count on it.
            let given = if value.is_empty() && is_single { &quote("$(0)", name, &[&kind]) } else { value };
            done.extend(quote(
                if given.is_empty() { "$ $" } else { "$ $ = $" },
                name,
                &[from_ref(name), &size, &self.in_types(given)],
            ));
            // naga looks for an array's size only among the globals.
            if is_single
                && kind[0].is_among(&["int", "uint", "float"])
                && self.is_constant(declaration, variable)
            {
                let copy = format!("coinop_constant_{}", self.tokens.len());
                self.tokens.extend(quote(
                    &format!("const $ {copy} = $;"),
                    name,
                    &[&kind, &self.in_globals(value)],
                ));
                self.count(name)?;
                self.constants.insert(name.text.clone(), copy.into());
            } else if declaration.has("const") {
                self.constants.remove(&name.text);
            }
        }
        done.push(Token::new(";", done.last().map_or(0, |last| last.line)));
        Ok(done)
    }

    /// Its type and size, with any `[]` filled in from its value.
    fn sized(&self, kind: &[Token], variable: &Variable) -> (Vec<Token>, Vec<Token>) {
        let [mut kind, mut size] = [kind, variable.size].map(|tokens| self.in_globals(tokens));
        let list = variable.value.last().filter(|last| last.is_among(&["(", "{"]));
        let empty = kind.iter_mut().chain(&mut size).find(|token| token.is("[") && token.inner.is_empty());
        if let Some((empty, list)) = empty.zip(list) {
            let count = list.inner.split(|token| token.is(",")).filter(|piece| !piece.is_empty()).count();
            empty.inner.push(Token::new(&count.to_string(), empty.line));
        }
        (kind, size)
    }

    fn global<'a>(&'a self, token: &'a Token) -> &'a Rc<str> {
        self.constants.get(&token.text).unwrap_or(&token.text)
    }

    /// With each local constant's global copy in its place.
    fn in_globals(&self, tokens: &[Token]) -> Vec<Token> {
        let renamed = |(place, token): (usize, &Token)| {
            let text = if is_field(tokens, place) { &token.text } else { self.global(token) };
            Token { inner: self.in_globals(&token.inner), ..Token::new(text, token.line) }
        };
        tokens.iter().enumerate().map(renamed).collect()
    }

    /// The same, but only in the size of an array's constructor.
    fn in_types(&self, value: &[Token]) -> Vec<Token> {
        match value {
            [_, size, list] if size.is("[") && list.is("(") => {
                [&self.in_globals(&value[..2]), &value[2..]].concat()
            }
            _ => value.to_vec(),
        }
    }

    /// Whether naga can work it out. Only a whole number may have to be, so only that is trusted with a function.
    fn is_constant(&self, declaration: &Declaration, variable: &Variable) -> bool {
        let kind = &declaration.kind[0];
        let is_plain = |tokens: &[Token]| {
            tokens.iter().enumerate().all(|(place, token)| {
                let is_call = tokens.get(place + 1).is_some_and(|next| next.is("("));
                let may_call = kind.is_among(&["int", "uint"]) && !self.functions.contains(&token.text);
                let is_known = self.constants.contains_key(&token.text) || is_field(tokens, place);
                let is_type = is_numeric(token) && !token.text.starts_with("mat");
                if token.is_word() { is_known || is_type || is_call && may_call } else { !token.is("?") }
            })
        };
        declaration.has("const")
            && is_numeric(kind)
            && !kind.text.starts_with("mat")
            && !variable.value.is_empty()
            && is_plain(variable.value)
            && all(variable.value).all(|token| is_plain(&token.inner))
    }

    fn count(&mut self, name: &Token) -> Result<usize, Mistake> {
        self.globals += 1;
        if self.globals > MOST_GLOBALS {
            return Err(name.mistake(format!(
                "it is past the limit of {MOST_GLOBALS} functions, globals and constants"
            )));
        }
        Ok(self.globals)
    }
}

fn is_given(prelude: &[Token], name: &Token) -> bool {
    name.text.starts_with('i') && has(prelude, &name.text)
}

fn is_field(tokens: &[Token], place: usize) -> bool {
    tokens[..place].last().is_some_and(|before| before.is("."))
}
