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
        about: "An arcade's picture tube, with scan lines, a soft glow and faint trails",
        text: include_str!("../../shaders/effects/crt.wgsl"),
    },
    BuiltIn {
        file: "bloom.wgsl",
        title: "Bloom",
        about: "Shots, sparks and other bright things glow",
        text: include_str!("../../shaders/effects/bloom.wgsl"),
    },
    BuiltIn {
        file: "vector.wgsl",
        title: "Vector",
        about: "Everything is drawn as glowing lines on black, as in the first arcades",
        text: include_str!("../../shaders/effects/vector.wgsl"),
    },
    BuiltIn {
        file: "protanopia.wgsl",
        title: "Red-blind",
        about: "Helps if reds look dark, and green looks like gold (protanopia)",
        text: concat!(
            include_str!("../../shaders/effects/protanopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
    BuiltIn {
        file: "deuteranopia.wgsl",
        title: "Green-blind",
        about: "Helps if red, green and gold look alike (deuteranopia). This is the most common kind",
        text: concat!(
            include_str!("../../shaders/effects/deuteranopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
    BuiltIn {
        file: "tritanopia.wgsl",
        title: "Blue-blind",
        about: "Helps if blue and green look alike (tritanopia)",
        text: concat!(
            include_str!("../../shaders/effects/tritanopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
];
