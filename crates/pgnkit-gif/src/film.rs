//! Writes pictures as the frames of one GIF, and hands the bytes on as they are made.

use std::{borrow::Cow, time::Duration};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use pgnkit_board::{Artist, Stamp, Timeline};
use pgnkit_core::Pieces;

use crate::{
    lzw::Compressor,
    mixer::Mixer,
    palette::{Palette, TRANSPARENT},
    screen::{Patch, Screen},
};

/// This many bytes are gathered before they are handed on.
const PIECE_BYTES: usize = 1 << 16;

/// Browsers show a frame that asks for fewer hundredths of a second for ten of them instead.
const SHORTEST: u16 = 2;

const IN_MEMORY: &str = "a valid frame can be written to memory";

/// What a worker keeps from game to game. None of it shows in the output.
#[derive(Default)]
pub struct Scratch {
    screen: Screen,
    mixer: Option<Mixer>,
    compressor: Compressor,
}

/// A GIF that is being written.
pub(crate) struct Film<'a, 'p> {
    artist: &'a Artist,
    palette: &'a Palette,
    scratch: &'a mut Scratch,
    out: &'a mut Pieces<'p, Vec<u8>>,
    encoder: Encoder<Vec<u8>>,
    timeline: Timeline,
    frames: usize,
}

impl<'a, 'p> Film<'a, 'p> {
    pub(crate) fn new(
        artist: &'a Artist,
        palette: &'a Palette,
        loops: bool,
        (width, height): (u16, u16),
        scratch: &'a mut Scratch,
        out: &'a mut Pieces<'p, Vec<u8>>,
    ) -> Self {
        scratch.screen.reset(width, height);
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.bytes()).expect(IN_MEMORY);
        if loops {
            encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        }
        Self {
            artist,
            palette,
            scratch,
            out,
            encoder,
            timeline: Timeline::new(100, SHORTEST.into()),
            frames: 0,
        }
    }

    /// Adds a picture that stays for this long.
    pub(crate) fn show(&mut self, stamps: Vec<Stamp>, time: Duration) {
        let Scratch { screen, mixer, .. } = self.scratch;
        let mixer = mixer.get_or_insert_with(|| Mixer::new(self.palette.clone()));
        let patch = screen.show(stamps, self.artist, mixer);
        let hundredths = u16::try_from(self.timeline.advance(time)).unwrap_or(u16::MAX);
        self.write(&patch, hundredths);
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
