//! Colours, and the palette that the whole cabinet shares.

/// Red, green, blue and alpha in sRGB, not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    pub(crate) fn is_clear(self) -> bool {
        self.0[3] == 0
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

    /// The colour of a sheet's character: `.` is clear, `#` takes any tint, and `_` is a shadow.
    pub(crate) fn of_character(character: char) -> Option<Colour> {
        const IN_ORDER: [Colour; 33] = [
            INK, NIGHT, DUSK, SLATE, STEEL, SILVER, WHITE, NAVY, BLUE, AZURE, SKY, ICE, PINE, FOREST, GREEN,
            LEAF, LIME, WINE, CRIMSON, RED, ORANGE, AMBER, YELLOW, PLUM, VIOLET, PURPLE, PINK, BLUSH, BARK,
            BROWN, CLAY, SAND, TEAL,
        ];
        match character {
            '.' => Some(Colour::CLEAR),
            '#' => Some(Colour::PLAIN),
            '_' => Some(INK.faded(0.4)),
            _ => "0123456abcdefghijklmnopqrstuvwxyz".find(character).map(|place| IN_ORDER[place]),
        }
    }
}
