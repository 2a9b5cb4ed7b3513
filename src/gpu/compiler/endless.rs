//! Finds a loop that plainly never ends: it has no way out, or nothing in it changes what its ways out depend on.

use super::walk::{self, Fault};
use rustc_hash::FxHashSet;
use wgpu::naga::{AddressSpace, Block, Expression, Function, Handle, Literal, Module, Statement};

/// A condition that is any deeper is taken to change.
const DEEPEST_CONDITION: u32 = 6;

struct Loop<'a> {
    module: &'a Module,
    function: &'a Function,
    /// The places of the local variables that it may change.
    changed: FxHashSet<usize>,
}

pub fn refuse(module: &Module) -> Result<(), Fault> {
    let entries = module.entry_points.iter().map(|entry| &entry.function);
    let mut endless = None;
    for function in module.functions.iter().map(|(_, function)| function).chain(entries) {
        walk::each(&function.body, &mut |statement, span| {
            if let Statement::Loop { body, continuing, break_if: None } = statement
                && !Loop::new(module, function, [body, continuing]).may_leave(body, true)
            {
                endless.get_or_insert(span);
            }
        });
    }
    endless.map_or(Ok(()), |span| Err(Fault::new(span, "this loop never ends")))
}

impl<'a> Loop<'a> {
    fn new(module: &'a Module, function: &'a Function, blocks: [&Block; 2]) -> Self {
        let mut this = Self { module, function, changed: FxHashSet::default() };
        for block in blocks {
            walk::each(block, &mut |statement, _| {
                let pointers = match statement {
                    Statement::Store { pointer, .. } => std::slice::from_ref(pointer),
                    Statement::Call { arguments, .. } => arguments,
                    _ => &[],
                };
                for &pointer in pointers {
                    if let Expression::LocalVariable(local) = this.root(pointer) {
                        this.changed.insert(local.index());
                    }
                }
            });
        }
        this
    }

    /// `owns_breaks` is false inside an inner loop or a `switch`.
    fn may_leave(&self, block: &Block, owns_breaks: bool) -> bool {
        block.iter().any(|statement| match statement {
            Statement::Return { .. } | Statement::Kill => true,
            Statement::Break => owns_breaks,
            Statement::Block(block) => self.may_leave(block, owns_breaks),
            Statement::If { condition, accept, reject } => {
                let [accept, reject] = [accept, reject].map(|block| self.may_leave(block, owns_breaks));
                match self.function.expressions[*condition] {
                    Expression::Literal(Literal::Bool(holds)) => [reject, accept][usize::from(holds)],
                    // It tests a variable that the loop forgets to change. A constant may be meant to end it at once.
                    _ if is_bare_break(statement)
                        && self.steady_variables(*condition, DEEPEST_CONDITION) > Some(0) =>
                    {
                        false
                    }
                    _ => accept || reject,
                }
            }
            _ => walk::blocks(statement).into_iter().any(|block| self.may_leave(block, false)),
        })
    }

    /// How many variables it reads, if it is the same on every turn.
    fn steady_variables(&self, handle: Handle<Expression>, depth: u32) -> Option<u32> {
        let within = |operand| self.steady_variables(operand, depth.checked_sub(1)?);
        match self.function.expressions[handle] {
            Expression::Literal(_) | Expression::Constant(_) => Some(0),
            Expression::LocalVariable(local) => (!self.changed.contains(&local.index())).then_some(1),
            Expression::GlobalVariable(it) => {
                (self.module.global_variables[it].space == AddressSpace::Uniform).then_some(0)
            }
            Expression::FunctionArgument(place) => {
                let argument = &self.function.arguments[place as usize];
                self.module.types[argument.ty].inner.pointer_space().is_none().then_some(0)
            }
            Expression::Load { pointer: operand }
            | Expression::AccessIndex { base: operand, .. }
            | Expression::Unary { expr: operand, .. }
            | Expression::As { expr: operand, .. } => within(operand),
            Expression::Binary { left, right, .. } => Some(within(left)? + within(right)?),
            _ => None,
        }
    }

    fn root(&self, mut pointer: Handle<Expression>) -> &'a Expression {
        let expressions = &self.function.expressions;
        while let Expression::Access { base, .. } | Expression::AccessIndex { base, .. } =
            expressions[pointer]
        {
            pointer = base;
        }
        &expressions[pointer]
    }
}

/// What naga makes of the condition of a `for` or a `while`.
fn is_bare_break(statement: &Statement) -> bool {
    let Statement::If { accept, reject, .. } = statement else { return false };
    matches!((&accept[..], &reject[..]), ([Statement::Break], []) | ([], [Statement::Break]))
}
