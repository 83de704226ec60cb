//! Remembers what the viewer sees, and works out the pixels that the next frame has to change.
//!
//! Only the ground under stamps that came or went is painted again, one row at a time.

use std::ops::Range;

use pgnkit_board::{Area, Artist, Placed, Sprites, Stamp};

use crate::{
    lzw::Run,
    mixer::{Mixer, Paint},
    palette::TRANSPARENT,
};

/// The part of the picture that a frame covers, and its pixels.
pub(crate) struct Patch {
    pub(crate) area: Area,
    pub(crate) runs: Vec<Run>,
}

/// The picture after the frames so far.
#[derive(Default)]
pub(crate) struct Screen {
    width: i32,
    height: i32,
    pixels: Vec<u8>,
    sprites: Sprites<Paint>,
}

impl Screen {
    /// Starts another animation. No colour is `TRANSPARENT`, so its first frame has every pixel.
    pub(crate) fn reset(&mut self, width: u16, height: u16) {
        (self.width, self.height) = (width.into(), height.into());
        self.pixels.clear();
        self.pixels
            .resize(usize::from(width) * usize::from(height), TRANSPARENT);
        self.sprites.clear();
    }

    /// Shows another picture, and gives what differs from the last.
    pub(crate) fn show(&mut self, stamps: Vec<Stamp>, artist: &Artist, mixer: &mut Mixer) -> Patch {
        let all = Area {
            columns: 0..self.width,
            rows: 0..self.height,
        };
        let mut changed = self
            .sprites
            .show(stamps, &all, |motif| mixer.sprite(motif, artist));
        changed.sort_by_key(|area| area.columns.start);
        let Some(area) = changed.iter().cloned().reduce(Area::hull) else {
            return Patch::nothing();
        };

        let mut edges: Vec<i32> = changed
            .iter()
            .flat_map(|area| [area.rows.start, area.rows.end])
            .collect();
        edges.sort_unstable();
        edges.dedup();
        let mut patch = Patch {
            area,
            runs: Vec::with_capacity(4096),
        };
        for band in edges.windows(2) {
            self.repaint(
                band[0]..band[1],
                &stretches(&changed, band[0]),
                mixer,
                &mut patch,
            );
        }
        patch
    }

    /// Adds a band of rows to the patch, all of which have the same stretches to paint.
    fn repaint(
        &mut self,
        rows: Range<i32>,
        stretches: &[Range<i32>],
        mixer: &mut Mixer,
        patch: &mut Patch,
    ) {
        let on = |columns: &Range<i32>| {
            let area = Area {
                columns: columns.clone(),
                rows: rows.clone(),
            };
            let shown = self.sprites.shown().iter();
            shown
                .filter(|stamp| stamp.area().overlap(&area).is_some())
                .collect()
        };
        let layers: Vec<Vec<&Placed<Paint>>> = stretches.iter().map(on).collect();
        let mut row = vec![TRANSPARENT; self.width as usize];
        for y in rows {
            let mut x = patch.area.columns.start;
            for (columns, layers) in stretches.iter().zip(&layers) {
                let painted = &mut row[..columns.len()];
                for stamp in layers {
                    for (stretch, &paint) in stamp.spans(y, columns) {
                        mixer.apply(paint, &mut painted[stretch]);
                    }
                }
                let shown =
                    &mut self.pixels[(y * self.width + columns.start) as usize..][..painted.len()];
                patch.push(TRANSPARENT, (columns.start - x) as usize);
                patch.push_difference(shown, painted);
                shown.copy_from_slice(painted);
                x = columns.end;
            }
            patch.push(TRANSPARENT, (patch.area.columns.end - x) as usize);
        }
    }
}

impl Patch {
    /// A frame must have a pixel, even when nothing changes.
    pub(crate) fn nothing() -> Self {
        Self {
            area: Area {
                columns: 0..1,
                rows: 0..1,
            },
            runs: vec![Run {
                index: TRANSPARENT,
                length: 1,
            }],
        }
    }

    /// A run of one colour is sent whole if any of it changed: one run costs less than its parts.
    fn push_difference(&mut self, mut shown: &[u8], mut painted: &[u8]) {
        while let Some(&index) = painted.first() {
            let length = run_length(painted, index);
            let is_same = shown[0] == index && run_length(&shown[..length], index) == length;
            self.push(if is_same { TRANSPARENT } else { index }, length);
            (shown, painted) = (&shown[length..], &painted[length..]);
        }
    }

    fn push(&mut self, index: u8, length: usize) {
        let length = length as u32;
        match self.runs.last_mut() {
            Some(last) if last.index == index => last.length += length,
            _ if length > 0 => self.runs.push(Run { index, length }),
            _ => {}
        }
    }
}

/// The columns of row `y` that lie in any of the areas, which are sorted by their left edge.
fn stretches(areas: &[Area], y: i32) -> Vec<Range<i32>> {
    let mut stretches: Vec<Range<i32>> = Vec::new();
    for Area { columns, .. } in areas.iter().filter(|area| area.rows.contains(&y)) {
        match stretches.last_mut() {
            Some(last) if columns.start <= last.end => last.end = last.end.max(columns.end),
            _ => stretches.push(columns.clone()),
        }
    }
    stretches
}

/// How many pixels at the start are `index`, looking at eight at a time.
fn run_length(pixels: &[u8], index: u8) -> usize {
    let (words, rest) = pixels.as_chunks::<8>();
    for (i, &word) in words.iter().enumerate() {
        let others = u64::from_le_bytes(word) ^ u64::from_le_bytes([index; 8]);
        if others != 0 {
            return 8 * i + others.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|&&pixel| pixel == index).count()
}
