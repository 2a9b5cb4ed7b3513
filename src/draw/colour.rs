//! Colours, and the palette that the whole cabinet shares.

use serde::{Deserialize, Serialize};

/// Red, green, blue and alpha in sRGB, not premultiplied.
///
/// In JSON it is a [`palette`] name such as `"amber"`, or `"#rrggbb"`, or `"#rrggbbaa"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub(crate) [u8; 4]);

impl Colour {
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);
    /// The tint that leaves a picture as it is.
    pub const PLAIN: Self = Self([255; 4]);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// This colour with its alpha multiplied by `opacity`, from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    /// The colour `amount` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| (f32::from(from) * (1.0 - amount) + f32::from(to) * amount + 0.5) as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// Red, green, blue and alpha.
    pub const fn rgba(self) -> [u8; 4] {
        self.0
    }

    /// How opaque it is, from 0 to 1.
    pub fn opacity(self) -> f32 {
        f32::from(self.0[3]) / 255.0
    }

    /// Whether it is wholly transparent.
    pub fn is_clear(self) -> bool {
        self.0[3] == 0
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let named = palette::named().find(|(name, _)| *name == text).map(|(_, colour)| colour);
        let digits =
            text.strip_prefix('#').filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let hex = digits.and_then(|digits| match (digits.len(), u32::from_str_radix(digits, 16).ok()?) {
            (6, rgb) => Some(Self::hex(rgb)),
            (8, rgba) => Some(Self(rgba.to_be_bytes())),
            _ => None,
        });
        named.or(hex).ok_or_else(|| format!("{text:?} is neither a name in the palette nor like #rrggbb"))
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> Self {
        let named = palette::named().find(|(_, known)| *known == colour);
        named.map_or_else(|| format!("#{:08x}", u32::from_be_bytes(colour.0)), |(name, _)| name.to_owned())
    }
}

/// The cabinet's colours, in ramps from cool shadow to warm light. Each one's doc gives its character
/// in a sprite sheet.
pub mod palette {
    use super::Colour;

    /// `0`
    pub const INK: Colour = Colour::hex(0x0b0a1a);
    /// `1`
    pub const NIGHT: Colour = Colour::hex(0x1b1b35);
    /// `2`
    pub const DUSK: Colour = Colour::hex(0x2f3154);
    /// `3`
    pub const SLATE: Colour = Colour::hex(0x4d5478);
    /// `4`
    pub const STEEL: Colour = Colour::hex(0x7d86a6);
    /// `5`
    pub const SILVER: Colour = Colour::hex(0xb4bcd0);
    /// `6`
    pub const WHITE: Colour = Colour::hex(0xf6f3e8);
    /// `a`
    pub const NAVY: Colour = Colour::hex(0x16285c);
    /// `b`
    pub const BLUE: Colour = Colour::hex(0x1f4f9e);
    /// `c`
    pub const AZURE: Colour = Colour::hex(0x2f8fdd);
    /// `d`
    pub const SKY: Colour = Colour::hex(0x62d0f0);
    /// `e`
    pub const ICE: Colour = Colour::hex(0xbdf6f2);
    /// `f`
    pub const PINE: Colour = Colour::hex(0x0f3436);
    /// `g`
    pub const FOREST: Colour = Colour::hex(0x17603f);
    /// `h`
    pub const GREEN: Colour = Colour::hex(0x2f9a48);
    /// `i`
    pub const LEAF: Colour = Colour::hex(0x7fd04e);
    /// `j`
    pub const LIME: Colour = Colour::hex(0xd2f07c);
    /// `k`
    pub const WINE: Colour = Colour::hex(0x4a1330);
    /// `l`
    pub const CRIMSON: Colour = Colour::hex(0x9a1f3c);
    /// `m`
    pub const RED: Colour = Colour::hex(0xe5383f);
    /// `n`
    pub const ORANGE: Colour = Colour::hex(0xf7793a);
    /// `o`
    pub const AMBER: Colour = Colour::hex(0xfdb744);
    /// `p`
    pub const YELLOW: Colour = Colour::hex(0xffe97f);
    /// `q`
    pub const PLUM: Colour = Colour::hex(0x2e1650);
    /// `r`
    pub const VIOLET: Colour = Colour::hex(0x5c2a8c);
    /// `s`
    pub const PURPLE: Colour = Colour::hex(0xa043c0);
    /// `t`
    pub const PINK: Colour = Colour::hex(0xf065b8);
    /// `u`
    pub const BLUSH: Colour = Colour::hex(0xffb3c7);
    /// `v`
    pub const BARK: Colour = Colour::hex(0x36211f);
    /// `w`
    pub const BROWN: Colour = Colour::hex(0x66392b);
    /// `x`
    pub const CLAY: Colour = Colour::hex(0xa2653d);
    /// `y`
    pub const SAND: Colour = Colour::hex(0xd9a066);
    /// `z`
    pub const TEAL: Colour = Colour::hex(0x1d8a8a);

    /// In the order of their characters.
    const IN_ORDER: [Colour; 33] = [
        INK, NIGHT, DUSK, SLATE, STEEL, SILVER, WHITE, NAVY, BLUE, AZURE, SKY, ICE, PINE, FOREST, GREEN,
        LEAF, LIME, WINE, CRIMSON, RED, ORANGE, AMBER, YELLOW, PLUM, VIOLET, PURPLE, PINK, BLUSH, BARK,
        BROWN, CLAY, SAND, TEAL,
    ];
    const NAMES: &str = "ink night dusk slate steel silver white navy blue azure sky ice pine forest green leaf lime \
        wine crimson red orange amber yellow plum violet purple pink blush bark brown clay sand teal";

    pub(super) fn named() -> impl Iterator<Item = (&'static str, Colour)> {
        NAMES.split(' ').zip(IN_ORDER)
    }

    /// The colour of a sheet's character: `.` is clear, `#` takes any tint, and `_` is a shadow.
    pub(crate) fn of_character(character: char) -> Option<Colour> {
        match character {
            '.' => Some(Colour::CLEAR),
            '#' => Some(Colour::PLAIN),
            '_' => Some(INK.faded(0.4)),
            _ => "0123456abcdefghijklmnopqrstuvwxyz".find(character).map(|place| IN_ORDER[place]),
        }
    }
}
