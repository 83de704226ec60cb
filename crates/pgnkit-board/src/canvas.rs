//! The size of picture that `--canvas` asks for.

use std::str::FromStr;

/// A picture's width and height in pixels. It is read from text such as `1080x1920`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Canvas {
    /// From 200 to 4096.
    pub width: u16,
    /// From 200 to 4096.
    pub height: u16,
}

impl FromStr for Canvas {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |(width, height): (&str, &str)| {
            Some(Self {
                width: width.trim().parse().ok()?,
                height: height.trim().parse().ok()?,
            })
        };
        (text.split_once(['x', 'X', '×']).and_then(read)).ok_or_else(|| {
            "give a width and a height of up to 4096 pixels, such as 1080x1920".to_owned()
        })
    }
}
