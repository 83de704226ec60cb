//! Plays an animation into the encoder, and puts the index before the frames.

use std::error::Error;

use pgnkit_board::{Animation, Artist, Painter, Timeline};

use crate::{
    encoder::{Encoder, FRAME_RATE, Parameters, Quality},
    index::{self, Frame},
    planes::Planes,
};

/// The index needs every frame's size. Up to this many bytes of frames wait for it in memory; a
/// longer video is encoded a second time instead, straight into the file.
pub(crate) const KEPT_BYTES: usize = 8 << 20;

/// A player that seeks has to decode at most about this many pictures.
const PICTURES_BETWEEN_KEYS: u32 = 240;

/// One game on its way into a video.
pub(crate) struct Recording<'a> {
    pub(crate) animation: &'a Animation<'a>,
    pub(crate) artist: &'a Artist,
    pub(crate) quality: Quality,
    pub(crate) painter: &'a mut Painter,
}

impl Recording<'_> {
    /// Hands the whole file to `put`, in order. It is given up once `is_stopped`.
    pub(crate) fn write(
        &mut self,
        kept_bytes: usize,
        is_stopped: &dyn Fn() -> bool,
        mut put: impl FnMut(&[u8]),
    ) -> Result<(), Box<dyn Error>> {
        let (mut frames, mut kept) = (Vec::new(), Some(Vec::new()));
        let parameters = self.encode(is_stopped, |frame, sample| {
            frames.push(frame);
            kept.take_if(|kept| kept.len() + sample.len() > kept_bytes);
            if let Some(kept) = &mut kept {
                kept.extend_from_slice(sample);
            }
        })?;
        let (width, height) = self.animation.size();
        let size = (width.next_multiple_of(2), height.next_multiple_of(2));
        put(&index::head(&frames, size, &parameters)?);
        match kept {
            Some(kept) => kept.chunks(1 << 16).for_each(put),
            None => _ = self.encode(is_stopped, |_, sample| put(sample))?,
        }
        Ok(())
    }

    fn encode(
        &mut self,
        is_stopped: &dyn Fn() -> bool,
        mut take: impl FnMut(Frame, &[u8]),
    ) -> Result<Parameters, openh264::Error> {
        let (mut encoder, mut planes) = (
            Encoder::new(self.quality)?,
            Planes::new(self.animation.size()),
        );
        let (mut sample, mut since_key) = (Vec::new(), 0);
        let mut add = |planes: &Planes, ticks: u32| {
            // The slight change that a key frame brings is least seen as a piece lands.
            if since_key >= PICTURES_BETWEEN_KEYS * if ticks > 1 { 1 } else { 2 } {
                encoder = Encoder::new(self.quality)?;
            }
            let is_key = encoder.encode(planes, &mut sample)?;
            since_key = if is_key { 1 } else { since_key + 1 };
            let mut put = |sample: &[u8], is_key| {
                let bytes = sample.len() as u32;
                take(Frame { bytes, is_key }, sample);
            };
            put(&sample, is_key);
            for _ in 1..ticks {
                encoder.repeat(planes, &mut sample);
                put(&sample, false);
            }
            Ok::<(), openh264::Error>(())
        };

        let (mut timeline, mut outcome) = (Timeline::new(FRAME_RATE, 1), Ok(()));
        self.painter.reset(self.animation.size());
        self.animation.play(|stamps, time| {
            if is_stopped() {
                outcome = Err(openh264::Error::msg("the run was stopped"));
            } else if outcome.is_ok() {
                for area in self.painter.paint(stamps, self.artist) {
                    planes.update(self.painter.pixels(), &area);
                }
                outcome = add(&planes, timeline.advance(time));
            }
        });
        outcome.map(|()| encoder.parameters)
    }
}

#[test]
fn a_video_too_long_to_keep_comes_out_the_same() {
    let picture = pgnkit_board::PictureOptions {
        size: 128,
        ..Default::default()
    };
    let artist = &Artist::new(picture, &pgnkit_core::Host::default()).unwrap();
    let pgn = pgnkit_core::Pgn::read("1. e4 d5 2. exd5 *".as_bytes()).unwrap();
    let game = pgn.games().next().unwrap().unwrap();
    let glide = Some(pgnkit_board::Glide {
        frames: 3,
        step: std::time::Duration::from_millis(33),
    });
    let animation = &Animation::new(artist, &game, &Default::default(), glide).unwrap();
    let [kept, repeated] = [KEPT_BYTES, 100].map(|kept_bytes| {
        let (painter, mut pieces) = (&mut Painter::default(), Vec::new());
        let mut recording = Recording {
            animation,
            artist,
            quality: Quality::Fine,
            painter,
        };
        recording
            .write(kept_bytes, &|| false, |bytes| pieces.push(bytes.to_vec()))
            .unwrap();
        pieces
    });
    assert_eq!((kept.len(), repeated.len()), (2, 1 + 3 * 24 + 90));
    assert_eq!(kept.concat(), repeated.concat());
}
