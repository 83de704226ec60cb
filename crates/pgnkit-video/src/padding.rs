//! Writes the frames that repeat a picture, which OpenH264 would take as long over as any other.
//!
//! Such a frame is a slice header and one run of skipped blocks (H.264, 7.3.3 and 7.3.4). It takes a
//! frame number, so the encoder's own frames are numbered afresh. All this depends on the parameters
//! that OpenH264 gives the Baseline profile: CAVLC, one slice, one reference and no order counts.

use openh264::Error;

/// The bits of a frame number, after which it wraps around.
const NUMBER_BITS: u32 = 15;

const UNIT_KIND: u8 = 0x1f;
const SLICE: u8 = 1;
const KEY_SLICE: u8 = 5;
/// Marks a unit as one that the next frame builds on.
const REFERENCE: u8 = 0x60;

/// How a predicted slice starts: at block 0, of type 0, with parameter set 0.
const SLICE_START: u32 = 0b111;

/// Counts the frames since a key frame.
#[derive(Default)]
pub(crate) struct Padding {
    number: u32,
}

impl Padding {
    /// Gives a unit from the encoder the next frame number.
    pub(crate) fn renumber(&mut self, unit: &mut [u8]) -> Result<(), Error> {
        match unit {
            [kind, ..] if *kind & UNIT_KIND == KEY_SLICE => self.number = 0,
            // The bit after the number is set, so no number makes bytes that would need escaping.
            [_, first, second, third, ..]
                if u32::from(*first >> 5) == SLICE_START && *third & 0x20 != 0 =>
            {
                let start = (SLICE_START << NUMBER_BITS | self.next_number()) << 6;
                [_, *first, *second, *third] = (start | u32::from(*third & 0x3f)).to_be_bytes();
            }
            _ => return Err(Error::msg("the encoder wrote a frame of an unknown kind")),
        }
        Ok(())
    }

    /// A unit that shows the last frame again.
    pub(crate) fn repetition(&mut self, (width, height): (usize, usize)) -> Vec<u8> {
        // In an Exp-Golomb code, a number is one more than itself after one zero fewer than its bits.
        let blocks = (width.div_ceil(16) * height.div_ceil(16)) as u32 + 1;
        let fields = [
            (u32::from(REFERENCE | SLICE), 8),
            (SLICE_START, 3),
            (self.next_number(), NUMBER_BITS),
            (0b11, 2),  // One reference, said outright for the sake of the set bit.
            (0b00, 2),  // It is the last frame, and is replaced as usual.
            (0b1, 1),   // The same quantiser.
            (0b111, 3), // The usual deblocking, which leaves skipped blocks alone.
            (blocks, 2 * blocks.ilog2() + 1),
            (0b1, 1), // The end.
        ];
        let (bits, count) = (fields.into_iter())
            .fold((0u128, 0), |(bits, count), (value, width)| {
                (bits << width | u128::from(value), count + width)
            });
        (bits << (u128::BITS - count)).to_be_bytes()[..count.div_ceil(8) as usize].to_vec()
    }

    fn next_number(&mut self) -> u32 {
        self.number = (self.number + 1) % (1 << NUMBER_BITS);
        self.number
    }
}
