//! The board themes, and the colours that they are written in.

use std::{fmt, str::FromStr};

/// An sRGB colour. It is written and read as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// The colour of Black's pieces, and of every piece's outline.
    pub const BLACK: Self = Self::hex(0x000000);
    /// The colour of White's pieces.
    pub const WHITE: Self = Self::hex(0xffffff);

    pub(crate) const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// From 0 to 255, as the eye weighs the channels.
    fn brightness(self) -> u32 {
        let [red, green, blue] = self.0.map(u32::from);
        (3 * red + 6 * green + blue) / 10
    }

    /// This colour under a coat of `other`, whose opacity runs from 0 to 255.
    #[must_use]
    #[inline]
    pub fn mix(self, other: Self, opacity: u8) -> Self {
        let opacity = u32::from(opacity);
        Self(std::array::from_fn(|i| {
            let sum = u32::from(self.0[i]) * (255 - opacity) + u32::from(other.0[i]) * opacity;
            ((sum + 127) / 255) as u8
        }))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<u8>> = digits.map(|c| c.to_digit(16).map(|d| d as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red * 17, green * 17, blue * 17])),
            Some(six) if six.len() == 6 => Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]))),
            _ => Err(format!("`{text}` is not a hex colour such as f0d9b5")),
        }
    }
}

/// The colours of a board. It is read from a name, or from two hex colours with a comma between.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The light squares.
    pub light: Rgb,
    /// The dark squares.
    pub dark: Rgb,
    /// The tint on the squares of the last move.
    pub accent: Rgb,
}

impl Theme {
    /// Warm wood, the default.
    pub const BROWN: Self = Self::hex(0xf0d9b5, 0xb58863, 0xa5c414);
    /// White and a grey on which both armies stay clear in black-and-white print.
    pub const PRINT: Self = Self::hex(0xffffff, 0xc4c4c4, 0xf5d432);

    const NAMED: [(&str, Self); 6] = [
        ("brown", Self::BROWN),
        ("blue", Self::hex(0xdee5ea, 0x87a3b8, 0x9bc700)),
        ("green", Self::hex(0xeeeed2, 0x769656, 0xfff21f)),
        ("purple", Self::hex(0xe9e2f1, 0x9a80b9, 0x4cc8e0)),
        ("grey", Self::hex(0xdcdcdc, 0x969696, 0x46b4f0)),
        ("print", Self::PRINT),
    ];

    const fn hex(light: u32, dark: u32, accent: u32) -> Self {
        Self {
            light: Rgb::hex(light),
            dark: Rgb::hex(dark),
            accent: Rgb::hex(accent),
        }
    }

    /// The colour of a square that the last move touched.
    pub(crate) fn tinted(&self, square: Rgb) -> Rgb {
        square.mix(self.accent, 112)
    }

    /// The colour of a coordinate. On light squares it is darker than the dark ones, to stay
    /// legible on a tinted square. Where even the dark squares are pale it is dark on both.
    pub(crate) fn coordinate(&self, on_light: bool) -> Rgb {
        if self.dark.brightness() > 175 {
            self.dark.mix(Rgb::BLACK, 190)
        } else if on_light {
            self.dark.mix(Rgb::BLACK, 40)
        } else {
            self.light
        }
    }

    /// Whether the light squares could not be told from white paper.
    pub(crate) fn needs_border(&self) -> bool {
        self.light.brightness() >= 248
    }
}

impl FromStr for Theme {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((light, dark)) = text.split_once(',') {
            let accent = Rgb::hex(0xf5d432);
            return Ok(Self {
                light: light.parse()?,
                dark: dark.parse()?,
                accent,
            });
        }
        let wanted = text.to_lowercase().replace("gray", "grey");
        let found = Self::NAMED.iter().find(|(name, _)| *name == wanted);
        found.map(|&(_, theme)| theme).ok_or_else(|| {
            let names = Self::NAMED.map(|(name, _)| name).join(", ");
            format!("choose one of {names}, or give the light and dark squares as f0d9b5,b58863")
        })
    }
}
