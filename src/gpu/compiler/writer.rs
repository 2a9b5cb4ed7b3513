//! Adds statements to a function of naga's IR.

use wgpu::naga::{Arena, Block, Expression, Handle, Literal, Range, Span, Statement};

pub struct Writer<'a> {
    expressions: &'a mut Arena<Expression>,
    pub block: Block,
}

impl<'a> Writer<'a> {
    pub fn new(expressions: &'a mut Arena<Expression>) -> Self {
        Self { expressions, block: Block::new() }
    }

    pub fn add(&mut self, expression: Expression) -> Handle<Expression> {
        let needs_emit = !expression.needs_pre_emit();
        let handle = self.expressions.append(expression, Span::UNDEFINED);
        if needs_emit {
            self.push(Statement::Emit(Range::new_from_bounds(handle, handle)));
        }
        handle
    }

    pub fn literal(&mut self, literal: Literal) -> Handle<Expression> {
        self.add(Expression::Literal(literal))
    }

    pub fn load(&mut self, variable: Expression) -> Handle<Expression> {
        let pointer = self.add(variable);
        self.add(Expression::Load { pointer })
    }

    pub fn store(&mut self, variable: Expression, value: Handle<Expression>) {
        let pointer = self.add(variable);
        self.push(Statement::Store { pointer, value });
    }

    pub fn copy(&mut self, from: Handle<Expression>, to: Handle<Expression>) {
        let value = self.add(Expression::Load { pointer: from });
        self.push(Statement::Store { pointer: to, value });
    }

    pub fn push(&mut self, statement: Statement) {
        self.block.push(statement, Span::UNDEFINED);
    }
}
