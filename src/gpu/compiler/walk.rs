//! Ways through the statements of naga's IR.

use super::Mistake;
use wgpu::naga::{Block, Span, Statement};

/// What is wrong with a part of a module.
pub struct Fault {
    span: Span,
    cause: String,
}

impl Fault {
    pub fn new(span: Span, cause: impl Into<String>) -> Self {
        Self { span, cause: cause.into() }
    }

    /// `text` is what the module was read from.
    pub fn within(self, text: &str) -> Mistake {
        Mistake::at([self.span], text, self.cause)
    }
}

/// The blocks right inside `statement`.
pub fn blocks(statement: &Statement) -> Vec<&Block> {
    match statement {
        Statement::Block(block) => vec![block],
        Statement::If { accept, reject, .. } => vec![accept, reject],
        Statement::Loop { body, continuing, .. } => vec![body, continuing],
        Statement::Switch { cases, .. } => cases.iter().map(|case| &case.body).collect(),
        _ => Vec::new(),
    }
}

/// Visits every statement, before those inside it.
pub fn each<'a>(block: &'a Block, visit: &mut impl FnMut(&'a Statement, Span)) {
    for (statement, &span) in block.span_iter() {
        visit(statement, span);
        blocks(statement).into_iter().for_each(|block| each(block, visit));
    }
}

/// Visits every statement, after those inside it.
pub fn each_mut(block: &mut Block, visit: &mut impl FnMut(&mut Statement, Span)) {
    surround(block, &mut |statement, span| {
        visit(statement, span);
        Default::default()
    });
}

/// The same, and `visit` returns what goes before the statement and after it.
pub fn surround(block: &mut Block, visit: &mut impl FnMut(&mut Statement, Span) -> [Block; 2]) {
    for (mut statement, span) in std::mem::take(block).span_into_iter() {
        match &mut statement {
            Statement::Block(block) => surround(block, visit),
            Statement::If { accept: one, reject: other, .. }
            | Statement::Loop { body: one, continuing: other, .. } => {
                surround(one, visit);
                surround(other, visit);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| surround(&mut case.body, visit))
            }
            _ => {}
        }
        let [before, after] = visit(&mut statement, span);
        block.extend_block(before);
        block.push(statement, span);
        block.extend_block(after);
    }
}
