//! Chooses a theme's 255 colours ahead of time, and finds the nearest of them.

use pgnkit_board::{Colors, Rgb};

/// The index that leaves a pixel as the frame before had it.
pub(crate) const TRANSPARENT: u8 = 0;

/// The edge of a piece or a letter gets a shade for each this much of its contrast, of 255.
const INK_STEP: u32 = 36;

/// Shades of such edges that are this close share a colour. The pixel can then stay as it is when
/// its square is tinted.
const ALIKE: u32 = distance(Rgb::BLACK, Rgb([13; 3]));

/// Other edges are sampled this finely, and get as many colours as there is room for.
const EDGE_STEPS: u32 = 12;

/// The colours of every frame. Those of a plain move come first, so that its codes are short.
#[derive(Clone, Debug)]
pub(crate) struct Palette {
    colors: Vec<Rgb>,
    /// The grounds and inks whose edges are most of a file's bytes. Each keeps to a few shades of
    /// its own, so that its rows repeat and compress.
    inks: Vec<(Rgb, Rgb)>,
}

impl Palette {
    pub(crate) fn new(wanted: &Colors) -> Self {
        let outlines = [Rgb::WHITE]
            .into_iter()
            .chain(wanted.squares)
            .map(|ground| (ground, Rgb::BLACK));
        let inks: Vec<(Rgb, Rgb)> = outlines.chain(wanted.writing.iter().copied()).collect();
        let mut palette = Self {
            colors: vec![Rgb::BLACK],
            inks: inks.clone(),
        };
        for shade in inks
            .iter()
            .flat_map(|&(ground, ink)| ramp(ground, ink, ink_steps(ground, ink)))
        {
            palette.add(shade, ALIKE);
        }
        for flat in inks
            .iter()
            .chain(&wanted.edges)
            .flat_map(|&(under, over)| [under, over])
        {
            palette.add(flat, 0);
        }
        let edges = wanted.edges.iter().chain(&wanted.rare_edges);
        palette.fill_gaps(edges.flat_map(|&(under, over)| ramp(under, over, EDGE_STEPS)));
        palette
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }

    fn add(&mut self, color: Rgb, tolerance: u32) {
        if self.first_within(color, tolerance).is_none() {
            self.colors.push(color);
        }
    }

    /// Adds whichever wanted colour is served worst, until the palette is full.
    fn fill_gaps(&mut self, wanted: impl Iterator<Item = Rgb>) {
        let mut gaps: Vec<(u32, Rgb)> = wanted
            .map(|color| (distance(color, self.color(self.nearest(color))), color))
            .collect();
        while self.colors.len() < 256
            && let Some(&(1.., worst)) = gaps.iter().max_by_key(|(gap, _)| *gap)
        {
            self.colors.push(worst);
            for (gap, color) in &mut gaps {
                *gap = distance(*color, worst).min(*gap);
            }
        }
    }

    /// The index for a pixel of index `under` with a coat of `color` on it.
    pub(crate) fn mix(&self, under: u8, color: Rgb, opacity: u8) -> u8 {
        let ground = self.color(under);
        if opacity == u8::MAX || !self.inks.contains(&(ground, color)) {
            return self.nearest(ground.mix(color, opacity));
        }
        match ink_shade(ground, color, opacity) {
            shade if shade == ground => under,
            shade => self.first_within(shade, ALIKE).unwrap_or(under),
        }
    }

    fn color(&self, index: u8) -> Rgb {
        self.colors[usize::from(index)]
    }

    /// Each index that can be drawn with, and how far its colour is from `color`.
    fn distances(&self, color: Rgb) -> impl Iterator<Item = (u32, u8)> {
        let indexed = self.colors.iter().enumerate().skip(1);
        indexed.map(move |(index, &other)| (distance(color, other), index as u8))
    }

    fn first_within(&self, color: Rgb, tolerance: u32) -> Option<u8> {
        self.distances(color)
            .find(|&(gap, _)| gap <= tolerance)
            .map(|(_, index)| index)
    }

    fn nearest(&self, color: Rgb) -> u8 {
        let ranked = self
            .distances(color)
            .map(|(gap, index)| gap << 8 | u32::from(index));
        ranked.min().map_or(TRANSPARENT, |best| best as u8)
    }
}

/// The shade between `ground` and `ink` that stands for this opacity.
pub(crate) fn ink_shade(ground: Rgb, ink: Rgb, opacity: u8) -> Rgb {
    let steps = ink_steps(ground, ink);
    // Both ends take a little more than their share, which leaves fewer edge pixels.
    let opacity = u32::from(opacity.clamp(12, 243) - 12);
    ground.mix(ink, step((opacity * steps + 115) / 231, steps))
}

fn ink_steps(ground: Rgb, ink: Rgb) -> u32 {
    let contrast = (distance(ground, ink) / distance(Rgb::BLACK, Rgb([1; 3]))).isqrt();
    ((contrast + INK_STEP / 2) / INK_STEP).max(3)
}

fn step(number: u32, steps: u32) -> u8 {
    (number * 255 / steps) as u8
}

fn ramp(from: Rgb, to: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    (0..=steps).map(move |number| from.mix(to, step(number, steps)))
}

/// The squared distance, with each channel weighted by how well the eye sees it.
const fn distance(Rgb(a): Rgb, Rgb(b): Rgb) -> u32 {
    let (red, green, blue) = (
        a[0].abs_diff(b[0]) as u32,
        a[1].abs_diff(b[1]) as u32,
        a[2].abs_diff(b[2]) as u32,
    );
    3 * red * red + 5 * green * green + 2 * blue * blue
}
