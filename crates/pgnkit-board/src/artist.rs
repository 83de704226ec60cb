//! Holds what every picture of a run shares: the options and the fonts.

use kurbo::{Affine, BezPath};
use pgnkit_core::{Game, Host, Piece, Pieces, Plies, Refusal, UsageError};
use pgnkit_text::{Chain, Face, Fonts, Segment};

use crate::{
    Align, Colors, Label, Moment, Motif, PictureOptions, Shape, Sprite, Stamp, Style, hinting,
};

/// The height of a capital or a digit in the built-in font, in ems.
const CAP_HEIGHT: f64 = 0.729;

/// Chooses what to draw, measures labels and turns motifs into pixels.
pub struct Artist {
    pub(crate) options: PictureOptions,
    pub(crate) style: Style,
    regular: Chain,
    bold: Chain,
}

impl Artist {
    /// Checks the options and loads the fonts.
    ///
    /// # Errors
    ///
    /// If the size is out of range, or the user's font cannot be read.
    pub fn new(options: PictureOptions, host: &Host) -> Result<Self, UsageError> {
        if !(64..=4096).contains(&options.size) {
            return Err(UsageError(format!(
                "--size must be from 64 to 4096 pixels, not {}",
                options.size
            )));
        }
        let fonts = Fonts::new(options.font.as_deref(), host)?;
        let style = Style {
            size: options.size as i32,
            theme: options.theme,
            pieces: options.pieces,
            coordinates: !options.no_coordinates,
        };
        let (regular, bold) = (
            fonts.chain([Face::sans()]),
            fonts.chain([Face::sans_bold(), Face::sans()]),
        );
        Ok(Self {
            options,
            style,
            regular,
            bold,
        })
    }

    /// The chosen moments of a game. What was asked for but is not in the game is told to `out`.
    ///
    /// # Errors
    ///
    /// If the game has none of them.
    pub fn moments<'g, P: Piece>(
        &self,
        game: &'g Game<'g>,
        plies: &Plies,
        out: &mut Pieces<'_, P>,
    ) -> Result<impl Iterator<Item = Moment<'g>> + use<'g, P>, Refusal> {
        let chosen = plies.of(game);
        let last = chosen.last().ok_or(Refusal::TooShort)?;
        if chosen.is_too_short() {
            out.count_as_too_short();
        }
        if let Some(side) = &self.options.side.side
            && self
                .options
                .side
                .asked(|name| game.tags().get(name))
                .is_none()
        {
            let help = "--side takes white, black or part of a name; --player keeps only one player's games";
            out.warn(
                format!("neither player is called `{side}`, so the board is not turned"),
                help,
            );
        }
        Ok(Moment::all(game)
            .take(last as usize + 1)
            .filter(move |moment| chosen.contains(moment.ply())))
    }

    /// The colours that can appear in any picture.
    pub fn colors(&self) -> Colors {
        Colors::of(&self.style.theme)
    }

    /// How wide a label is, in pixels.
    pub fn width(&self, label: &Label) -> f32 {
        self.chain(label).shape(&label.text).width * label.size as f32
    }

    /// The anti-aliased pixels of a motif.
    pub fn sprite(&self, motif: &Motif) -> Sprite {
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
        let line = self.chain(label).fit(text, room as f32 / label.size as f32);
        label.text = line.text.into();
        (line.width * label.size as f32).ceil() as i32
    }

    fn chain(&self, label: &Label) -> &Chain {
        if label.bold {
            &self.bold
        } else {
            &self.regular
        }
    }

    fn outline(&self, label: &Label) -> BezPath {
        let line = self.chain(label).shape(&label.text);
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

impl Label {
    /// Puts the label at `x`, with its capitals centred in the `height` pixels below `top`.
    pub(crate) fn within(self, x: i32, top: i32, height: i32) -> Stamp {
        let baseline = top + (height + self.cap_height()) / 2;
        Motif::Label(self).at(x, baseline)
    }

    fn cap_height(&self) -> i32 {
        (CAP_HEIGHT * f64::from(self.size)).round() as i32
    }
}
