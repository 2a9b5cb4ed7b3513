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
    for (statement, span) in block.span_iter_mut() {
        match statement {
            Statement::Block(block) => each_mut(block, visit),
            Statement::If { accept: one, reject: other, .. }
            | Statement::Loop { body: one, continuing: other, .. } => {
                each_mut(one, visit);
                each_mut(other, visit);
            }
            Statement::Switch { cases, .. } => {
                cases.iter_mut().for_each(|case| each_mut(&mut case.body, visit))
            }
            _ => {}
        }
        visit(statement, span.map_or(Span::UNDEFINED, |span| *span));
    }
}
