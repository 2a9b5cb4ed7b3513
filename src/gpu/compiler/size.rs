//! How large a module is once its calls are inlined, as a driver has it, and the limits on that.

use super::walk::{self, Fault};
use wgpu::naga::valid::{FunctionInfo, ModuleInfo};
use wgpu::naga::{
    AddressSpace, Block, Expression, Function, Handle, MathFunction, Module, Span, Statement, TypeInner,
};

const MOST_OPERATIONS: u32 = 100_000;
pub const MOST_BYTES: u32 = 64 << 10;
/// Each `else if` is one deeper.
const DEEPEST_BLOCKS: u32 = 256;
const DEEPEST_CALLS: u32 = 64;

// In operations, roughly as a software driver pays for them. It is the slowest both to compile and to run.
const SAMPLE: u32 = 128;
const TRANSCENDENTAL: u32 = 32;
const COMPILING_A_LOOP: u32 = 256;

// Mesa's software driver can take minutes over sixteen loops in a row, or over an index into a thousand floats.
const HEAVY_OPERATIONS: u32 = 20_000;
const HEAVY_LOOPS: u32 = 10;
const HEAVY_INDEXED_BYTES: u32 = 2 << 10;

pub struct Measures {
    /// The work in one turn of each loop, in the order of [`walk::each_mut`] through the functions and then the
    /// entry points.
    pub turns: Vec<u32>,
    /// Whether a software driver might take very long to compile it.
    pub is_heavy: bool,
}

#[derive(Clone, Copy, Default)]
struct Size {
    /// What it takes to compile.
    operations: u32,
    /// What it takes to run, with every branch taken and one turn of every loop.
    work: u32,
    /// Of the variables of the functions that are under way at once.
    bytes: u32,
    /// How deep its branches and loops go, and its calls.
    blocks: u32,
    calls: u32,
    loops: u32,
    /// Summed over each use of an index that isn't a constant.
    indexed_bytes: u32,
}

/// Measures the parts of one function.
struct Ruler<'a> {
    module: &'a Module,
    function: &'a Function,
    info: &'a FunctionInfo,
    /// Of the functions before it, which are all that it can call.
    callees: &'a [Size],
}

/// Refuses a module that is past a limit.
pub fn measure(module: &Module, info: &ModuleInfo) -> Result<Measures, Fault> {
    let mut globals = Size::default();
    for (handle, global) in module.global_variables.iter().filter(|(_, it)| it.space == AddressSpace::Private)
    {
        globals.bytes += bytes(module, &module.types[global.ty].inner);
        globals.check(module.global_variables.get_span(handle))?;
    }
    let functions = module.functions.iter().map(|(handle, function)| (function, &info[handle]));
    let entries =
        module.entry_points.iter().enumerate().map(|(at, it)| (&it.function, info.get_entry_point(at)));
    let (mut sizes, mut turns) = (Vec::new(), Vec::new());
    for (function, info) in functions.chain(entries) {
        let size = Ruler { module, function, info, callees: &sizes }.function(&mut turns)?;
        sizes.push(size);
    }
    let is_heavy = |size: &Size| {
        size.operations >= HEAVY_OPERATIONS
            || size.loops >= HEAVY_LOOPS
            || size.indexed_bytes >= HEAVY_INDEXED_BYTES
    };
    Ok(Measures { turns, is_heavy: sizes.iter().any(is_heavy) })
}

impl Ruler<'_> {
    fn function(&self, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let Function { local_variables, expressions, body, .. } = self.function;
        let mut own = Size::default();
        for (handle, local) in local_variables.iter() {
            own.bytes += bytes(self.module, &self.module.types[local.ty].inner);
            own.check(local_variables.get_span(handle))?;
        }
        for (handle, _) in expressions.iter() {
            Size { bytes: self.bytes(handle), ..Size::default() }.check(expressions.get_span(handle))?;
        }
        let size = self.block(body, turns)?.and(Size::of_work(own.bytes / 16));
        let start = body.span_iter().map(|(_, span)| *span).find(Span::is_defined).unwrap_or_default();
        Size { bytes: size.bytes + own.bytes, ..size }.check(start)
    }

    fn block(&self, block: &Block, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let mut size = Size::default();
        for (statement, &span) in block.span_iter() {
            size = size.and(self.statement(statement, turns)?).check(span)?;
        }
        Ok(size)
    }

    fn statement(&self, statement: &Statement, turns: &mut Vec<u32>) -> Result<Size, Fault> {
        let mut size = Size::of_work(0);
        for block in walk::blocks(statement) {
            size = size.and(self.block(block, turns)?);
        }
        Ok(match statement {
            Statement::Emit(range) => {
                range.clone().map(|it| self.expression(it)).fold(Size::default(), Size::and)
            }
            Statement::Store { value, .. } => Size::of_work(self.bytes(*value) / 64),
            Statement::Call { function, .. } => {
                let callee = self.callees[function.index()];
                size.and(Size { calls: callee.calls + 1, ..callee })
            }
            Statement::If { .. } | Statement::Switch { .. } => Size { blocks: size.blocks + 1, ..size },
            Statement::Loop { .. } => {
                turns.push(size.work);
                let own = Size {
                    operations: COMPILING_A_LOOP,
                    loops: 1,
                    blocks: size.blocks + 1,
                    ..Size::default()
                };
                size.and(own)
            }
            _ => size,
        })
    }

    fn expression(&self, handle: Handle<Expression>) -> Size {
        use MathFunction::*;
        match self.function.expressions[handle] {
            Expression::ImageSample { .. } | Expression::ImageLoad { .. } => Size::of_work(SAMPLE),
            Expression::Math { fun: Sin | Cos | Tan | Asin | Acos | Atan | Atan2 | Tanh, .. }
            | Expression::Math { fun: Exp | Exp2 | Log | Log2 | Pow, .. } => Size::of_work(TRANSCENDENTAL),
            Expression::Math { .. } | Expression::Binary { .. } | Expression::Select { .. } => {
                Size::of_work(1)
            }
            // A driver may make a branch for each element that an index could choose.
            Expression::Access { base, .. } => {
                let indexed_bytes = self.bytes(base);
                Size { operations: 1 + indexed_bytes / 4, indexed_bytes, ..Size::of_work(4) }
            }
            _ => Size::of_work(0),
        }
    }

    /// Of its value, or of the variable that it points to.
    fn bytes(&self, handle: Handle<Expression>) -> u32 {
        match self.info[handle].ty.inner_with(&self.module.types) {
            TypeInner::Pointer { base, space: AddressSpace::Function | AddressSpace::Private } => {
                bytes(self.module, &self.module.types[*base].inner)
            }
            inner => bytes(self.module, inner),
        }
    }
}

impl Size {
    fn of_work(work: u32) -> Self {
        Self { operations: 1 + work, work, ..Self::default() }
    }

    fn and(self, next: Self) -> Self {
        Self {
            operations: self.operations.saturating_add(next.operations),
            work: self.work.saturating_add(next.work),
            bytes: self.bytes.max(next.bytes),
            blocks: self.blocks.max(next.blocks),
            calls: self.calls.max(next.calls),
            loops: self.loops + next.loops,
            indexed_bytes: self.indexed_bytes.saturating_add(next.indexed_bytes),
        }
    }

    fn check(self, span: Span) -> Result<Self, Fault> {
        let cause = if self.bytes > MOST_BYTES {
            format!("variables are past the limit of {} KiB", MOST_BYTES >> 10)
        } else if self.operations > MOST_OPERATIONS {
            format!("with its calls written out, the code is past the limit of {MOST_OPERATIONS} operations")
        } else if self.blocks > DEEPEST_BLOCKS {
            format!("branches and loops are nested past the limit of {DEEPEST_BLOCKS}")
        } else if self.calls > DEEPEST_CALLS {
            format!("calls are nested past the limit of {DEEPEST_CALLS}")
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
