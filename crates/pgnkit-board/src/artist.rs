//! Holds what every picture of a run shares: the options and the fonts.

use kurbo::{Affine, BezPath};
use pgnkit_core::{Host, Letters, UsageError};
use pgnkit_text::{Chain, Face, Fonts, Language, Segment};

use crate::{
    Align, Colors, Glaze, Label, Motif, PictureOptions, Shape, Sprite, Style, hinting,
    motif::CAP_HEIGHT, trim::Trim,
};

/// Chooses what to draw, measures labels and turns motifs into pixels.
pub struct Artist {
    pub(crate) options: PictureOptions,
    pub(crate) trim: Trim,
    pub(crate) words: Language,
    pub(crate) letters: Letters,
    regular: Chain,
    bold: Chain,
}

impl Artist {
    /// Checks the options and loads the fonts.
    ///
    /// # Errors
    ///
    /// If a size is out of range, or the user's font cannot be read.
    pub fn new(options: PictureOptions, host: &Host) -> Result<Self, UsageError> {
        options.check()?;
        let fonts = Fonts::new(options.font.as_deref(), host)?;
        Ok(Self {
            trim: options.shade().trim(),
            words: Language::of(options.lang.unwrap_or_default()),
            letters: options.letters.or(options.lang).unwrap_or_default(),
            options,
            regular: fonts.chain([Face::sans(), Face::chess_signs()]),
            bold: fonts.chain([Face::sans_bold(), Face::sans(), Face::chess_signs_bold()]),
        })
    }

    /// How a board of this width looks.
    pub(crate) fn style(&self, size: i32) -> Style {
        Style {
            size,
            theme: self.options.theme,
            pieces: self.options.pieces,
            coordinates: !self.options.no_coordinates,
        }
    }

    /// The colours that can appear in any picture.
    pub fn colors(&self) -> Colors {
        Colors::of(&self.options.theme, &self.trim)
    }

    /// How wide a label is, in pixels.
    pub fn width(&self, label: &Label) -> f32 {
        self.chain(label.bold).shape(&label.text).width * label.size as f32
    }

    /// The anti-aliased pixels of a motif.
    pub fn sprite(&self, motif: &Motif) -> Sprite<Glaze> {
        match *motif {
            Motif::Block {
                width,
                height,
                radius: 0,
                color,
            } => Sprite::rectangle(width, height, color),
            Motif::Piece { size, .. } => {
                let mut shapes = motif.shapes();
                for shape in &mut shapes {
                    hinting::sharpen(shape, size.into());
                }
                Sprite::of(&shapes)
            }
            Motif::Label(ref label) => {
                Sprite::of(&[Shape::filled(self.outline(label), label.color, u8::MAX)])
            }
            _ => Sprite::of(&motif.shapes()),
        }
    }

    /// Cuts `text` short so that it fits in `room` pixels, makes it the label's, and gives its width.
    pub(crate) fn fit(&self, label: &mut Label, text: &str, room: i32) -> i32 {
        let line = self
            .chain(label.bold)
            .fit(text, room as f32 / label.size as f32);
        label.text = line.text.into();
        (line.width * label.size as f32).ceil() as i32
    }

    pub(crate) fn chain(&self, bold: bool) -> &Chain {
        if bold { &self.bold } else { &self.regular }
    }

    fn outline(&self, label: &Label) -> BezPath {
        let line = self.chain(label.bold).shape(&label.text);
        let size = label.size as f32;
        let left = match label.align {
            Align::Left => 0.0,
            Align::Center => -line.width * size / 2.0,
            Align::Right => -line.width * size,
        };
        let point = |[x, y]: [f32; 2]| (f64::from(x), f64::from(y));
        let mut path = BezPath::new();
        for segment in line.outline(size, [left, 0.0]) {
            match segment {
                Segment::Move(to) => path.move_to(point(to)),
                Segment::Line(to) => path.line_to(point(to)),
                Segment::Quad(control, to) => path.quad_to(point(control), point(to)),
                Segment::Cubic(first, second, to) => {
                    path.curve_to(point(first), point(second), point(to))
                }
                Segment::Close => path.close_path(),
            }
        }
        // Capitals that are a whole number of pixels tall have sharp tops as well as feet.
        let stretch = f64::from(label.cap_height()) / (CAP_HEIGHT * f64::from(label.size));
        Affine::scale_non_uniform(1.0, stretch) * path
    }
}
