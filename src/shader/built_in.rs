//! The effects that come with the program.

#[derive(Debug, PartialEq)]
pub struct BuiltIn {
    /// Its name in an assets folder. Without `.wgsl`, that is its name in a chain.
    pub file: &'static str,
    /// What Options calls it, and says of it.
    pub title: &'static str,
    pub about: &'static str,
    pub text: &'static str,
}

impl BuiltIn {
    pub fn name(&self) -> &'static str {
        self.file.trim_end_matches(".wgsl")
    }
}

pub const BUILT_IN_EFFECTS: &[BuiltIn] = &[
    BuiltIn {
        file: "crt.wgsl",
        title: "CRT",
        about: "An arcade's picture tube",
        text: include_str!("../../shaders/effects/crt.wgsl"),
    },
    BuiltIn {
        file: "bloom.wgsl",
        title: "Bloom",
        about: "Bright things spill their light",
        text: include_str!("../../shaders/effects/bloom.wgsl"),
    },
];
