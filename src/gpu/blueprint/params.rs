//! How materials' parameters reach their code. All are in one uniform, so a new value builds nothing.
//!
//! Materials share a module, so each one's `params` is renamed, and is filled in just before it is called.

use crate::draw::MaterialSet;
use crate::gpu::compiler;
use crate::shader::{Param, Source, Values};

/// Room for every material to declare all that it may.
pub const PARAMS_BYTES: usize = MaterialSet::BITS as usize * Param::MOST * size_of::<f32>();

/// One material's, of which there is at least one.
#[derive(Clone, Debug)]
pub struct MaterialParams {
    declared: Vec<Param>,
    /// Where they start in the uniform, in numbers.
    first: usize,
    /// What its `params` becomes.
    variable: String,
}

impl MaterialParams {
    /// Those that `source` declares, if any. In the uniform, they follow `first` others.
    pub fn of(name: &str, source: &Source, first: usize) -> Result<Option<Self>, String> {
        let declared = Param::all_in(name, source)?;
        compiler::check_names(source, &declared)?;
        let variable = format!("coinop_params_of_{}", super::function_of(name));
        Ok((!declared.is_empty()).then_some(Self { declared, first, variable }))
    }

    /// Goes once into a module that has any.
    pub fn uniform() -> String {
        format!("@group(0) @binding(5) var<uniform> coinop_params: array<vec4f, {}>; ", PARAMS_BYTES / 16)
    }

    pub fn declaration(&self) -> String {
        let field = |param: &Param| format!("{}: f32, ", self.renamed(param.name()));
        let (variable, fields) = (&self.variable, self.declared.iter().map(field).collect::<String>());
        format!("struct Of_{variable} {{ {fields}}} var<private> {variable}: Of_{variable}; ")
    }

    pub fn assignment(&self) -> String {
        let read = |place| format!("coinop_params[{}][{}], ", place / 4, place % 4);
        let arguments: String = (self.first..self.end()).map(read).collect();
        format!("{0} = Of_{0}({arguments}); ", self.variable)
    }

    /// Every `params` alike, so that a local or a field of that name means what it did. No line moves.
    pub fn renamed(&self, code: &str) -> String {
        let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let pieces = code.split_inclusive(ends_word).flat_map(|piece| match piece.strip_prefix("params") {
            Some(rest) if rest.chars().all(ends_word) => [&*self.variable, rest],
            _ => [piece, ""],
        });
        pieces.collect()
    }

    pub fn end(&self) -> usize {
        self.first + self.declared.len()
    }

    pub fn numbers(&self, values: &Values) -> impl Iterator<Item = f32> + Clone {
        self.declared.iter().map(|param| param.value(values) as f32)
    }
}
