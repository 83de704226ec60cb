//! GIF's LZW compression, for pixels that come as runs.
//!
//! Most of a frame is long runs of one colour, and this encoder crosses such a run in a step for
//! each code instead of each pixel.

use crate::palette::TRANSPARENT;

/// Neighbouring pixels of one palette index. A run may go on into the next row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) index: u8,
    pub(crate) length: u32,
}

type Code = u16;

const MAX_CODES: usize = 4096;
const SLOT_BITS: u32 = 13;

/// A transparent run this long starts a code of its own. The gap between changed squares is the
/// same in every row, so one string then grows to hold the gap and the margin after it, which
/// saves 3% of a file.
const LONG_GAP: usize = 16;

/// Stands for "no such string". Code 0 is a single pixel, so it never extends another string.
const NONE: Code = 0;

/// The dictionary of strings. It is kept between frames only to reuse its memory.
pub(crate) struct Compressor {
    /// For each index, the codes of the strings of 1, 2, 3... pixels of it.
    runs: Vec<Vec<Code>>,
    /// For each other string, that string with its last pixel once more.
    repeats: Box<[Code; MAX_CODES]>,
    /// For each string in `slots`, the last that `repeats` leads to, and its pixels of that index.
    longest: Box<[(Code, u16); MAX_CODES]>,
    /// The remaining strings by hash, each as a prefix code, a last pixel and its own code.
    slots: Box<[u32; 1 << SLOT_BITS]>,
    next: Code,
    /// The code that empties the dictionary. Those below it are single pixels.
    clear: Code,
}

impl Default for Compressor {
    fn default() -> Self {
        Self {
            runs: vec![Vec::new(); 256],
            repeats: Box::new([NONE; _]),
            longest: Box::new([(NONE, 0); _]),
            slots: Box::new([0; _]),
            next: 0,
            clear: 0,
        }
    }
}

impl Compressor {
    /// The minimum code size, then the packed codes. No run may be empty, and neighbouring runs
    /// must differ in their index.
    pub(crate) fn compress(&mut self, runs: &[Run]) -> Vec<u8> {
        let highest = runs.iter().fold(3, |highest, run| run.index.max(highest));
        let pixel_bits = highest.ilog2() + 1;
        let mut out = Bits {
            bytes: vec![pixel_bits as u8],
            pending: 0,
            count: 0,
        };
        self.clear = 1 << pixel_bits;
        self.reset();
        self.put(self.clear, &mut out);

        // The string that ends the previous run, which the next may yet make longer.
        let mut open = None;
        for &Run { index, length } in runs {
            let mut left = length as usize;
            match open {
                Some(prefix) if index == TRANSPARENT && left >= LONG_GAP => {
                    _ = self.write(prefix, &mut out)
                }
                Some(prefix) => open = self.extend(prefix, index, &mut left, &mut out),
                None => {}
            }
            if left > 0 {
                open = Some(self.cross(index, left, &mut out));
            }
        }
        if let Some(code) = open {
            self.put(code, &mut out);
            // The decoder adds a string for this code too, which may widen the last one.
            self.next += 1;
        }
        self.put(self.clear + 1, &mut out);
        out.finish()
    }

    /// Lengthens the string `prefix` into a run of `index`, taking pixels from `left`. Gives the
    /// string if it takes them all, and otherwise writes it.
    fn extend(
        &mut self,
        prefix: Code,
        index: u8,
        left: &mut usize,
        out: &mut Bits,
    ) -> Option<Code> {
        let key = u32::from(prefix) << 8 | u32::from(index);
        let mut slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize;
        while self.slots[slot] != 0 && self.slots[slot] >> 12 != key {
            slot = (slot + 1) % self.slots.len();
        }
        let first = (self.slots[slot] % MAX_CODES as u32) as Code;
        if first == NONE {
            if let Some(new) = self.write(prefix, out) {
                self.slots[slot] = key << 12 | u32::from(new);
                self.longest[usize::from(new)] = (new, 1);
            }
            return None;
        }
        let (longest, pixels) = self.longest[usize::from(first)];
        if *left <= pixels.into() {
            let repeats = 1..std::mem::take(left);
            return Some(repeats.fold(first, |code, _| self.repeats[usize::from(code)]));
        }
        *left -= usize::from(pixels);
        if let Some(new) = self.write(longest, out) {
            self.repeats[usize::from(longest)] = new;
            self.longest[usize::from(first)] = (new, pixels + 1);
        }
        None
    }

    /// Writes `left` pixels of `index`, all but the last string of them, whose code it gives.
    fn cross(&mut self, index: u8, mut left: usize, out: &mut Bits) -> Code {
        loop {
            let known = &self.runs[usize::from(index)];
            if let Some(&code) = known.get(left - 1) {
                return code;
            }
            left -= known.len();
            if let Some(new) = self.write(known[known.len() - 1], out) {
                self.runs[usize::from(index)].push(new);
            }
        }
    }

    /// Writes a code and gives the one for the string that is a pixel longer. When the dictionary
    /// is full it starts afresh instead.
    fn write(&mut self, code: Code, out: &mut Bits) -> Option<Code> {
        self.put(code, out);
        if usize::from(self.next) == MAX_CODES {
            self.put(self.clear, out);
            self.reset();
            return None;
        }
        self.next += 1;
        Some(self.next - 1)
    }

    fn put(&self, code: Code, out: &mut Bits) {
        out.push(code, ((self.next - 1).ilog2() + 1).min(12));
    }

    fn reset(&mut self) {
        for (pixel, known) in (0..self.clear).zip(&mut self.runs) {
            known.clear();
            known.push(pixel);
        }
        self.slots.fill(0);
        self.next = self.clear + 2;
    }
}

/// Packs codes from the low bits up.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: Code, width: u32) {
        self.pending |= u64::from(code) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes
                .extend_from_slice(&(self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.count -= 32;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes
            .extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    /// Few colours make long strings, and thousands of runs fill the dictionary.
    fn runs() -> impl Strategy<Value = Vec<Run>> {
        let shape = (
            prop_oneof![1..4u8, 4..=255u8],
            prop_oneof![1..5u32, 5..400u32],
        );
        let runs = shape.prop_flat_map(|(highest, longest)| {
            let run = (0..=highest, 1..=longest).prop_map(|(index, length)| Run { index, length });
            prop_oneof![vec(run.clone(), 1..40), vec(run, 40..6000)]
        });
        runs.prop_map(|mut runs| {
            runs.dedup_by_key(|run| run.index);
            runs
        })
    }

    fn decode(compressed: &[u8]) -> Vec<u8> {
        let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, compressed[0]);
        decoder
            .decode(&compressed[1..])
            .expect("valid codes, up to an end code")
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn the_gif_crates_decoder_gives_the_pixels_back(first in runs(), second in runs()) {
            let mut compressor = Compressor::default();
            for runs in [first, second] {
                let pixels = runs.iter().flat_map(|run| std::iter::repeat_n(run.index, run.length as usize));
                prop_assert!(decode(&compressor.compress(&runs)).into_iter().eq(pixels));
            }
        }
    }

    #[test]
    fn a_frame_may_end_at_any_state_of_the_dictionary() {
        // No pair of pixels comes twice, so each pixel adds a string.
        let pixels: Vec<u8> = (0..4400u32)
            .map(|i| (i * (i / 256 * 2 + 1)) as u8)
            .collect();
        let runs: Vec<Run> = pixels
            .iter()
            .map(|&index| Run { index, length: 1 })
            .collect();
        let mut compressor = Compressor::default();
        for end in (1..800).chain(3800..3900) {
            assert_eq!(decode(&compressor.compress(&runs[..end])), pixels[..end]);
        }
    }
}
