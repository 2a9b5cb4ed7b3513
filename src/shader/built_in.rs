//! The effects that come with the program.

#[derive(Debug, PartialEq)]
pub struct BuiltIn {
    /// Its name in an assets folder. Without `.wgsl`, that is its name in a chain.
    pub file: &'static str,
    /// What Options calls it, and says of it.
    pub title: &'static str,
    pub about: &'static str,
    /// Whether it is a filter for colour blindness, which belongs at the end of a chain.
    pub is_colour_filter: bool,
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
        is_colour_filter: false,
        text: include_str!("../../shaders/effects/crt.wgsl"),
    },
    BuiltIn {
        file: "bloom.wgsl",
        title: "Bloom",
        about: "Shots, sparks and other bright things glow",
        is_colour_filter: false,
        text: include_str!("../../shaders/effects/bloom.wgsl"),
    },
    BuiltIn {
        file: "vector.wgsl",
        title: "Vector",
        about: "Everything is drawn as glowing lines on black, as in the first arcades",
        is_colour_filter: false,
        text: include_str!("../../shaders/effects/vector.wgsl"),
    },
    BuiltIn {
        file: "protanopia.wgsl",
        title: "Red-blind",
        about: "Helps if reds look dark, and green looks like gold (protanopia)",
        is_colour_filter: true,
        text: concat!(
            include_str!("../../shaders/effects/protanopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
    BuiltIn {
        file: "deuteranopia.wgsl",
        title: "Green-blind",
        about: "Helps if red, green and gold look alike (deuteranopia). This is the most common kind",
        is_colour_filter: true,
        text: concat!(
            include_str!("../../shaders/effects/deuteranopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
    BuiltIn {
        file: "tritanopia.wgsl",
        title: "Blue-blind",
        about: "Helps if blue and green look alike (tritanopia)",
        is_colour_filter: true,
        text: concat!(
            include_str!("../../shaders/effects/tritanopia.wgsl"),
            include_str!("../../shaders/effects/daltonise.wgsl")
        ),
    },
];
