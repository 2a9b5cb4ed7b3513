//! Mends the functions that naga has read from GLSL, so that its own validator and back ends take them.

use crate::gpu::compiler::walk::{self, Fault};
use crate::gpu::compiler::writer::Writer;
use rustc_hash::FxHashMap;
use wgpu::naga::{
    Arena, Block, Expression, Function, Handle, LocalVariable, Module, Span, Statement, Type, TypeInner,
    UniqueArena,
};

struct Sorter<'a> {
    types: &'a UniqueArena<Type>,
    old: Arena<Function>,
    new: Arena<Function>,
    /// `None` while its own calls are being followed.
    moved: FxHashMap<Handle<Function>, Option<Handle<Function>>>,
}

/// Puts each function after those that it calls, which prototypes don't, and has each return a value.
pub fn mend(module: &mut Module) -> Result<(), Fault> {
    let mut sorter = Sorter {
        types: &module.types,
        old: module.functions.take(),
        new: Arena::new(),
        moved: FxHashMap::default(),
    };
    let defined: Vec<_> = sorter.old.iter().filter(|(_, it)| !it.body.is_empty()).map(|(it, _)| it).collect();
    for handle in defined {
        sorter.place(handle, Span::UNDEFINED)?;
    }
    for entry in &mut module.entry_points {
        sorter.follow_calls(&mut entry.function)?;
    }
    module.functions = sorter.new;
    Ok(())
}

impl Sorter<'_> {
    fn place(&mut self, handle: Handle<Function>, call: Span) -> Result<Handle<Function>, Fault> {
        let name = self.old[handle].name.clone().unwrap_or_default();
        if let Some(moved) = self.moved.get(&handle) {
            return moved
                .ok_or_else(|| Fault::new(call, format!("{name} calls itself, which a shader can't")));
        }
        if self.old[handle].body.is_empty() {
            return Err(Fault::new(call, format!("{name} is declared, but never defined")));
        }
        self.moved.insert(handle, None);
        let mut function = self.old[handle].clone();
        self.follow_calls(&mut function)?;
        self.pass_parts_by_copy(&mut function);
        return_zero_for_nothing(&mut function);
        let placed = self.new.append(function, self.old.get_span(handle));
        self.moved.insert(handle, Some(placed));
        Ok(placed)
    }

    /// SPIR-V can't point to a part of a variable, such as `p.x`, for an `out` parameter.
    fn pass_parts_by_copy(&self, Function { body, expressions, local_variables, .. }: &mut Function) {
        walk::surround(body, &mut |statement, span| {
            let Statement::Call { function, arguments, .. } = statement else { return Default::default() };
            let [mut before, mut after] = [Block::new(), Block::new()];
            for (argument, parameter) in arguments.iter_mut().zip(&self.new[*function].arguments) {
                if let TypeInner::Pointer { base: ty, .. } = self.types[parameter.ty].inner
                    && let Expression::Access { .. } | Expression::AccessIndex { .. } = expressions[*argument]
                {
                    let local = local_variables.append(LocalVariable { name: None, ty, init: None }, span);
                    let mut writer = Writer::new(expressions);
                    let copy = writer.add(Expression::LocalVariable(local));
                    writer.copy(*argument, copy);
                    before.append(&mut writer.block);
                    writer.copy(copy, std::mem::replace(argument, copy));
                    after.append(&mut writer.block);
                }
            }
            [before, after]
        });
    }

    fn follow_calls(&mut self, Function { body, expressions, .. }: &mut Function) -> Result<(), Fault> {
        let mut outcome = Ok(());
        walk::each_mut(body, &mut |statement, span| {
            if let (Statement::Call { function, .. }, Ok(())) = (statement, &outcome) {
                outcome = self.place(*function, span).map(|placed| *function = placed);
            }
        });
        outcome?;
        // A call after a `return` has lost its statement, but not its result.
        for (_, expression, span) in expressions.iter_mut_span() {
            if let Expression::CallResult(function) = expression {
                *function = self.place(*function, *span)?;
            }
        }
        Ok(())
    }
}

/// A browser lets a function end without a `return`.
fn return_zero_for_nothing(Function { body, expressions, result, .. }: &mut Function) {
    let Some(result) = result else { return };
    walk::each_mut(body, &mut |statement, span| {
        if let Statement::Return { value: value @ None } = statement {
            *value = Some(expressions.append(Expression::ZeroValue(result.ty), span));
        }
    });
}
