//! Chooses a theme's 255 colours ahead of time, and finds the nearest of them.

use pgnkit_board::{Colors, Rgb};

/// The index that leaves a pixel as the frame before had it.
pub(crate) const TRANSPARENT: u8 = 0;

/// From clear to opaque, the edge of a piece has this many steps. More are not seen, and cost bytes.
const PIECE_STEPS: u32 = 7;

/// The steps from black to white, which also serve the text in the bars.
const GREY_STEPS: u32 = 2 * PIECE_STEPS;

/// Other edges are sampled this finely, and get as many colours as there is room for.
const EDGE_STEPS: u32 = 12;

const MEMO_BITS: u32 = 12;

/// The colours of every frame. Those of a plain move come first, so its codes are shorter.
#[derive(Clone, Debug)]
pub(crate) struct Palette(Vec<Rgb>);

impl Palette {
    pub(crate) fn new(colors: &Colors) -> Self {
        let mut palette = Self(vec![Rgb::BLACK]);
        let outlines = colors
            .squares
            .iter()
            .flat_map(|&square| ramp(square, Rgb::BLACK, PIECE_STEPS));
        let greys = ramp(Rgb::BLACK, Rgb::WHITE, GREY_STEPS);
        let flats = colors.edges.iter().flat_map(|&(under, over)| [under, over]);
        for color in greys.chain(outlines).chain(flats) {
            if !palette.0[1..].contains(&color) {
                palette.0.push(color);
            }
        }
        let edges = colors.edges.iter().chain(&colors.rare_edges);
        palette.fill_gaps(edges.flat_map(|&(under, over)| ramp(under, over, EDGE_STEPS)));
        palette
    }

    /// Adds whichever wanted colour is served worst, until the palette is full.
    fn fill_gaps(&mut self, wanted: impl Iterator<Item = Rgb>) {
        let mut gaps: Vec<(u32, Rgb)> = wanted
            .map(|color| (distance(color, self.color(self.nearest(color))), color))
            .collect();
        while self.0.len() < 256
            && let Some(&(1.., worst)) = gaps.iter().max_by_key(|(gap, _)| *gap)
        {
            self.0.push(worst);
            for (gap, color) in &mut gaps {
                *gap = distance(*color, worst).min(*gap);
            }
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|color| color.0).collect()
    }

    fn color(&self, index: u8) -> Rgb {
        self.0[usize::from(index)]
    }

    fn nearest(&self, color: Rgb) -> u8 {
        let ranked = self
            .0
            .iter()
            .zip(0u32..)
            .skip(1)
            .map(|(&other, index)| distance(color, other) << 8 | index);
        ranked.min().map_or(TRANSPARENT, |best| best as u8)
    }
}

/// A palette that remembers its latest answers.
pub(crate) struct Mixer {
    palette: Palette,
    /// By hash: an index, a colour and an opacity, and the index that they mix to.
    memo: Box<[([u8; 5], u8); 1 << MEMO_BITS]>,
}

impl Mixer {
    pub(crate) fn new(palette: Palette) -> Self {
        Self {
            palette,
            memo: Box::new([Default::default(); _]),
        }
    }

    /// The index for a pixel of index `under` with a coat of `color` on it.
    pub(crate) fn mix(&mut self, under: u8, color: Rgb, opacity: u8) -> u8 {
        let Rgb([red, green, blue]) = color;
        let key = [under, red, green, blue, opacity];
        let hash = u64::from_le_bytes([under, red, green, blue, opacity, 0, 0, 0])
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &mut self.memo[(hash >> (64 - MEMO_BITS)) as usize];
        if slot.0 != key {
            *slot = (
                key,
                self.palette
                    .nearest(self.palette.color(under).mix(color, opacity)),
            );
        }
        slot.1
    }
}

/// Rounds a piece's opacity or grey to the steps that the palette has for it.
pub(crate) fn piece_step(level: u8) -> u8 {
    step((u32::from(level) * PIECE_STEPS + 127) / 255, PIECE_STEPS)
}

fn step(number: u32, steps: u32) -> u8 {
    (number * 255 / steps) as u8
}

fn ramp(from: Rgb, to: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    (0..=steps).map(move |number| from.mix(to, step(number, steps)))
}

/// The squared distance, with each channel weighted by how well the eye sees it.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let gap = |channel: usize| u32::from(a.0[channel].abs_diff(b.0[channel])).pow(2);
    3 * gap(0) + 5 * gap(1) + 2 * gap(2)
}
