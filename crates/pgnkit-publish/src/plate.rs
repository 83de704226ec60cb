//! Draws a diagram as a PNG file, which every e-reader and word processor can show.

use std::collections::HashMap;

use pgnkit_board::{
    Align, Artist, Glaze, Label, Motif, PictureOptions, PieceSet, Rgb, Sprite, Stamp, Style, Theme,
};
use pgnkit_book::{Figure, Logo, Text};
use pgnkit_core::{
    Host,
    shakmaty::{File, Rank},
};
use png::{BitDepth, ColorType, DeflateCompression, Encoder, Filter};

const SQUARE: i32 = 64;
const BOARD: i32 = 8 * SQUARE;
/// The room for the coordinates and the mark of the side to move.
const MARGIN: i32 = 36;
const FRAME: i32 = 3;
const WIDTH: usize = (BOARD + 2 * MARGIN) as usize;
const HEIGHT: usize = (BOARD + MARGIN + 2 * FRAME) as usize;
const STYLE: Style = Style {
    size: BOARD,
    theme: Theme::PRINT,
    pieces: PieceSet::Cburnett,
    coordinates: false,
};

/// A picture.
pub struct Plate {
    /// The file.
    pub png: Vec<u8>,
    /// Its width and height in pixels.
    pub size: [u32; 2],
}

/// A worker's store of drawn pieces.
pub struct Engraver {
    artist: Artist,
    sprites: HashMap<Motif, Sprite<Glaze>>,
    pixels: Vec<u8>,
}

impl Plate {
    /// The logo, at most so many pixels wide and high.
    pub fn of_logo(logo: &Logo, longest_side: u32) -> Plate {
        let picture = logo.reduced(longest_side);
        let size = [picture.width(), picture.height()];
        Plate::new(&picture, size, ColorType::Rgb, BitDepth::Eight)
    }

    fn new(data: &[u8], size: [u32; 2], color: ColorType, depth: BitDepth) -> Plate {
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, size[0], size[1]);
        encoder.set_color(color);
        encoder.set_depth(depth);
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::Up);
        (encoder
            .write_header()
            .and_then(|mut file| file.write_image_data(data)))
        .expect("a picture can be written to memory");
        Plate { png, size }
    }
}

impl Default for Engraver {
    fn default() -> Engraver {
        let artist = Artist::new(PictureOptions::default(), &Host::default());
        Engraver {
            artist: artist.expect("the usual options are sound"),
            sprites: HashMap::new(),
            pixels: Vec::new(),
        }
    }
}

impl Engraver {
    /// A plate for each of a text's figures, in order.
    pub fn plates(&mut self, text: &Text<'_>) -> Vec<Plate> {
        text.figures()
            .into_iter()
            .map(|it| self.plate(it))
            .collect()
    }

    /// Most diagrams have no colour, and in sixteen greys take a sixth of the bytes.
    fn plate(&mut self, figure: &Figure) -> Plate {
        let (stamps, size) = (stamps(figure), [WIDTH as u32, HEIGHT as u32]);
        if stamps.iter().any(|stamp| has_color(&stamp.motif)) {
            self.paint::<3>(stamps);
            return Plate::new(&self.pixels, size, ColorType::Rgb, BitDepth::Eight);
        }
        self.paint::<1>(stamps);
        let pairs = self.pixels.as_chunks().0.iter();
        let packed = Vec::from_iter(pairs.map(|[left, right]| left & 0xf0 | right >> 4));
        Plate::new(&packed, size, ColorType::Grayscale, BitDepth::Four)
    }

    fn paint<const CHANNELS: usize>(&mut self, stamps: Vec<Stamp>) {
        self.pixels.clear();
        self.pixels.resize(WIDTH * HEIGHT * CHANNELS, u8::MAX);
        let pixels = self.pixels.as_chunks_mut::<CHANNELS>().0;
        for Stamp { x, y, motif } in stamps {
            let sprite =
                (self.sprites.entry(motif)).or_insert_with_key(|it| self.artist.sprite(it));
            let rows = pixels
                .chunks_mut(WIDTH)
                .skip((y + 2 * FRAME + sprite.top) as usize);
            for (row, spans) in rows.zip(&sprite.rows) {
                for (columns, Glaze { color, opacity }) in spans {
                    let [from, to] =
                        [columns.start, columns.end].map(|at| (at + x + MARGIN) as usize);
                    if *opacity == u8::MAX {
                        row[from..to].fill(std::array::from_fn(|channel| color.0[channel]));
                        continue;
                    }
                    for pixel in &mut row[from..to] {
                        let under = Rgb(std::array::from_fn(|channel| pixel[channel % CHANNELS]));
                        pixel.copy_from_slice(&under.mix(*color, *opacity).0[..CHANNELS]);
                    }
                }
            }
        }
    }
}

fn has_color(motif: &Motif) -> bool {
    match motif {
        Motif::Block { color, .. } => color.0 != [color.0[0]; 3],
        Motif::Piece { .. } | Motif::Label(_) => false,
        _ => true,
    }
}

/// The board in its frame, the coordinates, and a white or black square for the side to move.
fn stamps(Figure { diagram, turn, .. }: &Figure) -> Vec<Stamp> {
    let square = |x, y, side, color| Stamp {
        x,
        y,
        motif: Motif::Block {
            width: side,
            height: side,
            radius: 0,
            color,
        },
    };
    let mark = if *turn == diagram.bottom {
        BOARD - 22
    } else {
        0
    };
    let mut stamps = vec![
        square(-FRAME, -FRAME, BOARD + 2 * FRAME, Rgb::BLACK),
        square(BOARD + 12, mark, 22, Rgb::BLACK),
        square(
            BOARD + 14,
            mark + 2,
            18,
            turn.fold_wb(Rgb::WHITE, Rgb::BLACK),
        ),
    ];
    for (index, (file, rank)) in (0..).zip(File::ALL.into_iter().zip(Rank::ALL)) {
        let along = SQUARE / 2 + SQUARE * diagram.bottom.fold_wb(index, 7 - index);
        for (name, x, y) in [
            (file.char(), along, BOARD + 27),
            (rank.char(), -19, BOARD - along + 8),
        ] {
            let motif = Motif::Label(Label {
                text: name.to_string().into(),
                size: 22,
                bold: false,
                color: Rgb([0x44; 3]),
                align: Align::Center,
            });
            stamps.push(Stamp { x, y, motif });
        }
    }
    stamps.extend(diagram.stamps(&STYLE));
    stamps
}
