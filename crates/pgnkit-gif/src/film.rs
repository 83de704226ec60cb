//! Writes pictures as the frames of one GIF, and hands the bytes on as they are made.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pgnkit_board::Stamp;
use pgnkit_core::Pieces;

use crate::{
    Gif,
    lzw::Compressor,
    mixer::Mixer,
    pace::SHORTEST,
    palette::TRANSPARENT,
    screen::{Patch, Screen},
    sprites::Sprites,
};

/// This many bytes are gathered before they are handed on.
const PIECE_BYTES: usize = 1 << 16;

const IN_MEMORY: &str = "a valid frame can be written to memory";

/// What a worker keeps from game to game. None of it shows in the output.
#[derive(Default)]
pub struct Scratch {
    sprites: Sprites,
    screen: Screen,
    mixer: Option<Mixer>,
    compressor: Compressor,
}

/// A GIF that is being written.
pub(crate) struct Film<'a, 'p> {
    gif: &'a Gif,
    scratch: &'a mut Scratch,
    out: &'a mut Pieces<'p, Vec<u8>>,
    encoder: Encoder<Vec<u8>>,
    frames: usize,
}

impl<'a, 'p> Film<'a, 'p> {
    pub(crate) fn new(
        gif: &'a Gif,
        (width, height): (u16, u16),
        scratch: &'a mut Scratch,
        out: &'a mut Pieces<'p, Vec<u8>>,
    ) -> Self {
        scratch.screen.reset(width, height);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &gif.palette.bytes()).expect(IN_MEMORY);
        if gif.loops {
            encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        }
        Self {
            gif,
            scratch,
            out,
            encoder,
            frames: 0,
        }
    }

    /// Adds a picture that stays for `delay` hundredths of a second.
    pub(crate) fn show(&mut self, stamps: Vec<Stamp>, delay: u16) {
        let Scratch {
            sprites,
            screen,
            mixer,
            ..
        } = self.scratch;
        let mixer = mixer.get_or_insert_with(|| Mixer::new(self.gif.palette.clone()));
        let placed = stamps
            .into_iter()
            .map(|stamp| sprites.place(stamp, &self.gif.artist, mixer));
        let patch = screen.show(placed.collect(), mixer);
        self.write(&patch, delay);
    }

    pub(crate) fn finish(mut self) {
        // X drops the last frame of an animation, so it gets one that changes nothing.
        if self.frames > 1 {
            self.write(&Patch::nothing(), SHORTEST);
        }
        self.out
            .piece()
            .extend(self.encoder.into_inner().expect(IN_MEMORY));
    }

    fn write(&mut self, Patch { area, runs }: &Patch, delay: u16) {
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            // Discord flickers on a partial frame that names no transparent index.
            transparent: (self.frames > 0).then_some(TRANSPARENT),
            left: area.columns.start as u16,
            top: area.rows.start as u16,
            width: area.columns.len() as u16,
            height: area.rows.len() as u16,
            buffer: Cow::Owned(self.scratch.compressor.compress(runs)),
            ..Frame::default()
        };
        self.encoder
            .write_lzw_pre_encoded_frame(&frame)
            .expect(IN_MEMORY);
        self.frames += 1;
        self.out.piece().append(self.encoder.get_mut());
        if self.out.piece().len() >= PIECE_BYTES {
            self.out.flush();
        }
    }
}
