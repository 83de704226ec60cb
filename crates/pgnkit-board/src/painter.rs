//! Paints pictures in full colour, one after another, going over only what changed.

use crate::{Area, Artist, Glaze, Rgb, Sprites, Stamp};

/// The pixels of the last picture. One painter serves one [`Artist`].
#[derive(Default)]
pub struct Painter {
    sprites: Sprites<Glaze>,
    size: (u16, u16),
    pixels: Vec<Rgb>,
}

impl Painter {
    /// Starts afresh with pictures of this width and height.
    pub fn reset(&mut self, size: (u16, u16)) {
        self.sprites.clear();
        self.size = size;
        self.pixels
            .resize(usize::from(size.0) * usize::from(size.1), Rgb::BLACK);
    }

    /// Paints a picture whose stamps cover every pixel, and gives the areas that changed.
    pub fn paint(&mut self, stamps: Vec<Stamp>, artist: &Artist) -> Vec<Area> {
        let (width, height) = self.size;
        let all = Area {
            columns: 0..width.into(),
            rows: 0..height.into(),
        };
        let is_first = self.sprites.shown().is_empty();
        let changed = self
            .sprites
            .show(stamps, &all, |motif| artist.sprite(motif));
        let changed = if is_first { vec![all] } else { merged(changed) };
        for area in &changed {
            for stamp in self.sprites.shown() {
                let Some(Area { columns, rows }) = stamp.area().overlap(area) else {
                    continue;
                };
                for y in rows {
                    let row = &mut self.pixels
                        [y as usize * usize::from(width) + columns.start as usize..];
                    for (stretch, glaze) in stamp.spans(y, &columns) {
                        glaze.cover(&mut row[stretch]);
                    }
                }
            }
        }
        changed
    }

    /// The picture, row by row.
    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }
}

/// Joins areas that overlap, so that little is painted twice.
fn merged(areas: Vec<Area>) -> Vec<Area> {
    let mut apart: Vec<Area> = Vec::new();
    for mut area in areas {
        while let Some(at) = apart
            .iter()
            .position(|other| other.overlap(&area).is_some())
        {
            area = area.hull(apart.swap_remove(at));
        }
        apart.push(area);
    }
    apart
}
