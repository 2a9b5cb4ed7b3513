//! Gives each pixel only so much work in loops, so that a frame always ends. A pixel that runs out is magenta.

use super::walk;
use super::writer::Writer;
use crate::gpu::device::Gpu;
use crate::shader::Effect;
use wgpu::naga::{
    self, AddressSpace, Arena, BinaryOperator, Block, Expression, Function, GlobalVariable, Handle, Literal,
    Module, Scalar, Span, Statement, Type, TypeInner, VectorSize,
};

/// However small a loop is, a turn counts as this many operations.
const CHEAPEST_TURN: u32 = 128;

/// In operations, for one pixel or vertex.
#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    /// Sprites overlap, and nothing watches how long their frames take.
    Sprites,
    Effect(u32),
}

/// A module whose loops count their work.
pub struct Metered {
    module: Module,
    meter: Meter,
    /// By number, from 1.
    pub loops: Vec<Span>,
}

#[derive(Clone, Copy)]
struct Meter {
    budget: u32,
    spent: Handle<GlobalVariable>,
    /// The number of the last loop to finish a turn, over 255. Once the budget is spent none can start one, so that
    /// is the outermost of those that were running.
    culprit: Handle<GlobalVariable>,
    colour: Handle<Type>,
}

impl Budget {
    /// Its passes share it by their areas.
    pub fn of(effect: &Effect, gpu: &Gpu) -> Self {
        let whole = if gpu.is_software() { 1 << 20 } else { 1 << 24 };
        let area: f32 = effect.passes.iter().map(|pass| pass.scale * pass.scale).sum();
        Self::Effect((whole as f32 / area.max(1.0)) as u32)
    }

    fn operations(self) -> u32 {
        match self {
            Self::Sprites => 1 << 17,
            Self::Effect(operations) => operations,
        }
    }

    pub fn overrun(self) -> String {
        let (operations, turns) = (self.operations(), self.operations() / CHEAPEST_TURN);
        format!(
            "this loop never ends, or takes a pixel past the limit of {turns} turns or {operations} operations"
        )
    }
}

impl Metered {
    /// `turns` has the operations in one turn of each loop.
    pub fn new(mut module: Module, budget: Budget, turns: &[u32]) -> Self {
        let mut add_type = |inner| module.types.insert(Type { name: None, inner }, Span::UNDEFINED);
        let [whole, float] = [Scalar::U32, Scalar::F32].map(|scalar| add_type(TypeInner::Scalar(scalar)));
        let colour = add_type(TypeInner::Vector { size: VectorSize::Quad, scalar: Scalar::F32 });
        let [spent, culprit] = [whole, float].map(|ty| {
            let (space, memory_decorations) = (AddressSpace::Private, naga::MemoryDecorations::empty());
            let init = Some(module.global_expressions.append(Expression::ZeroValue(ty), Span::UNDEFINED));
            let variable = GlobalVariable { name: None, space, binding: None, ty, init, memory_decorations };
            module.global_variables.append(variable, Span::UNDEFINED)
        });
        let (meter, mut loops) = (Meter { budget: budget.operations(), spent, culprit, colour }, Vec::new());
        let entries = module.entry_points.iter_mut().map(|entry| &mut entry.function);
        for Function { body, expressions, .. } in module.functions.iter_mut().map(|(_, it)| it).chain(entries)
        {
            walk::each_mut(body, &mut |statement, span| {
                if let Statement::Loop { body, continuing, .. } = statement {
                    body.splice(..0, meter.charge(expressions, turns[loops.len()].max(CHEAPEST_TURN)));
                    loops.push(span);
                    continuing.splice(..0, meter.sign(expressions, loops.len()));
                }
            });
        }
        Self { module, meter, loops }
    }

    /// A pixel that ran out has the number of its loop in green. In a trial, every other pixel is black.
    pub fn module(&self, is_trial: bool) -> Module {
        let mut module = self.module.clone();
        for entry in module.entry_points.iter_mut().filter(|entry| entry.stage == naga::ShaderStage::Fragment)
        {
            let Function { body, expressions, result, .. } = &mut entry.function;
            let Some(result) = result else { continue };
            let output = (result.ty, &module.types[result.ty].inner);
            walk::each_mut(body, &mut |statement, _| {
                if let Statement::Return { value } = *statement {
                    *statement =
                        Statement::Block(self.meter.mark(expressions, output, value.filter(|_| !is_trial)));
                }
            });
        }
        module
    }
}

impl Meter {
    /// `if spent > budget { break; } spent += operations;`
    fn charge(&self, expressions: &mut Arena<Expression>, operations: u32) -> Block {
        let mut writer = Writer::new(expressions);
        self.if_spent(&mut writer, Statement::Break);
        let (left, right) =
            (writer.load(Expression::GlobalVariable(self.spent)), writer.literal(Literal::U32(operations)));
        let sum = writer.add(Expression::Binary { op: BinaryOperator::Add, left, right });
        writer.store(Expression::GlobalVariable(self.spent), sum);
        writer.block
    }

    /// `culprit = number / 255;`
    fn sign(&self, expressions: &mut Arena<Expression>, number: usize) -> Block {
        let mut writer = Writer::new(expressions);
        let level = writer.literal(Literal::F32(u8::try_from(number).map_or(0.0, f32::from) / 255.0));
        writer.store(Expression::GlobalVariable(self.culprit), level);
        writer.block
    }

    /// `if spent > budget { return vec4(1, culprit, 1, 1); } return value;`
    fn mark(
        &self,
        expressions: &mut Arena<Expression>,
        (ty, inner): (Handle<Type>, &TypeInner),
        value: Option<Handle<Expression>>,
    ) -> Block {
        let mut writer = Writer::new(expressions);
        // naga wraps GLSL's one output in a struct.
        let is_wrapped = matches!(inner, TypeInner::Struct { members, .. } if members.iter().map(|it| it.ty).eq([self.colour]));
        if is_wrapped || ty == self.colour {
            let (one, culprit) =
                (writer.literal(Literal::F32(1.0)), writer.load(Expression::GlobalVariable(self.culprit)));
            let mut marked =
                writer.add(Expression::Compose { ty: self.colour, components: vec![one, culprit, one, one] });
            if is_wrapped {
                marked = writer.add(Expression::Compose { ty, components: vec![marked] });
            }
            self.if_spent(&mut writer, Statement::Return { value: Some(marked) });
        }
        let value = Some(value.unwrap_or_else(|| writer.add(Expression::ZeroValue(ty))));
        writer.push(Statement::Return { value });
        writer.block
    }

    fn if_spent(&self, writer: &mut Writer, statement: Statement) {
        let (left, right) =
            (writer.load(Expression::GlobalVariable(self.spent)), writer.literal(Literal::U32(self.budget)));
        let condition = writer.add(Expression::Binary { op: BinaryOperator::Greater, left, right });
        writer.push(Statement::If {
            condition,
            accept: Block::from_vec(vec![statement]),
            reject: Block::new(),
        });
    }
}
