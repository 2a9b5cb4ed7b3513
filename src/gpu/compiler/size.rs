//! How large a module is once its calls are inlined, as a driver has it, and the limits on that.

use super::walk::{self, Fault};
use wgpu::naga::valid::{FunctionInfo, ModuleInfo};
use wgpu::naga::{AddressSpace, Block, Expression, Function, Module, Span, Statement, TypeInner};

const MOST_OPERATIONS: u32 = 1 << 16;
const MOST_BYTES: u32 = 64 << 10;
const DEEPEST_BLOCKS: u32 = 64;
/// In operations, as a software driver pays for them.
const SAMPLE: u32 = 20;
const BUILT_IN_FUNCTION: u32 = 4;

#[derive(Clone, Copy, Default)]
struct Size {
    operations: u32,
    /// Of the variables of the functions that are under way at once.
    bytes: u32,
    depth: u32,
}

/// Measures the parts of one function.
struct Ruler<'a> {
    module: &'a Module,
    function: &'a Function,
    info: &'a FunctionInfo,
    /// Of the functions before it, which are all that it can call.
    callees: &'a [Size],
}

/// Refuses a module that is past a limit. Otherwise, returns the operations in one turn of each loop, in the order
/// of [`walk::each_mut`] through the functions and then the entry points.
pub fn measure(module: &Module, info: &ModuleInfo) -> Result<Vec<u32>, Fault> {
    let mut globals = 0;
    for (handle, global) in module.global_variables.iter().filter(|(_, it)| it.space == AddressSpace::Private)
    {
        globals += bytes(module, &module.types[global.ty].inner);
        Size { bytes: globals, ..Size::default() }.check(module.global_variables.get_span(handle))?;
    }
    let functions = module.functions.iter().map(|(handle, function)| (function, &info[handle]));
    let entries =
        module.entry_points.iter().enumerate().map(|(at, it)| (&it.function, info.get_entry_point(at)));
    let (mut sizes, mut turns) = (Vec::new(), Vec::new());
    for (function, info) in functions.chain(entries) {
        let size = Ruler { module, function, info, callees: &sizes }.function(&mut turns)?;
        sizes.push(size);
    }
    Ok(turns)
}

impl Ruler<'_> {
    fn function(&self, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let Function { local_variables, expressions, body, .. } = self.function;
        let mut size = self.block(body, turns)?;
        for (handle, local) in local_variables.iter() {
            let bytes = bytes(self.module, &self.module.types[local.ty].inner);
            size = Size { operations: size.operations + bytes / 16, bytes: size.bytes + bytes, ..size };
            size.check(local_variables.get_span(handle))?;
        }
        // These belong to no statement.
        for (handle, _) in expressions.iter().filter(|(_, expression)| expression.needs_pre_emit()) {
            let bytes = bytes(self.module, self.info[handle].ty.inner_with(&self.module.types));
            Size { bytes, ..Size::default() }.check(expressions.get_span(handle))?;
            size.operations += bytes / 64;
        }
        size.check(Span::UNDEFINED)
    }

    fn block(&self, block: &Block, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let mut size = Size::default();
        for (statement, &span) in block.span_iter() {
            size = size.and(self.statement(statement, turns)?).check(span)?;
        }
        Ok(size)
    }

    fn statement(&self, statement: &Statement, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let mut size = Size { operations: 1, ..Size::default() };
        for block in walk::blocks(statement) {
            size = size.and(self.block(block, turns)?);
        }
        match statement {
            Statement::Emit(range) => {
                let each = range.clone().map(|handle| match self.function.expressions[handle] {
                    Expression::ImageSample { .. } | Expression::ImageLoad { .. } => SAMPLE,
                    Expression::Math { .. } => BUILT_IN_FUNCTION,
                    _ => 1 + bytes(self.module, self.info[handle].ty.inner_with(&self.module.types)) / 64,
                });
                size.operations = each.fold(0, u32::saturating_add);
            }
            Statement::Call { function, .. } => size = size.and(self.callees[function.index()]),
            Statement::If { .. } | Statement::Switch { .. } => size.depth += 1,
            Statement::Loop { .. } => {
                size.depth += 1;
                turns.push(size.operations);
            }
            _ => {}
        }
        Ok(size)
    }
}

impl Size {
    fn and(self, next: Self) -> Self {
        Self {
            operations: self.operations.saturating_add(next.operations),
            bytes: self.bytes.max(next.bytes),
            depth: self.depth.max(next.depth),
        }
    }

    fn check(self, span: Span) -> Result<Self, Fault> {
        let cause = if self.bytes > MOST_BYTES {
            format!("variables are past the limit of {} KiB", MOST_BYTES >> 10)
        } else if self.operations > MOST_OPERATIONS {
            format!("with its calls written out, the code is past the limit of {MOST_OPERATIONS} operations")
        } else if self.depth > DEEPEST_BLOCKS {
            format!("branches and loops are nested past the limit of {DEEPEST_BLOCKS}")
        } else {
            return Ok(self);
        };
        Err(Fault::new(span, cause))
    }
}

/// Held to just past the limit, so that sums can't overflow.
fn bytes(module: &Module, inner: &TypeInner) -> u32 {
    inner.try_size(module.to_ctx()).unwrap_or(u32::MAX).min(MOST_BYTES + 1)
}
