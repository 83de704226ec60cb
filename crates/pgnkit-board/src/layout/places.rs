//! A finished layout, and the steps that all arrangements share.

use pgnkit_core::Letters;

use super::parts::Parts;
use crate::{Artist, Stamp, pages::PanelType, panel::Panel, rect::Rect};

/// The places of one game's pictures.
#[derive(Default)]
pub(crate) struct Layout {
    pub(crate) picture: Rect,
    pub(crate) board: Rect,
    pub(crate) gauge: Option<Rect>,
    /// The upper bar and the lower.
    pub(crate) bars: Option<[Rect; 2]>,
    /// The width of board whose bars have type of the size that suits these.
    pub(crate) bar_scale: i32,
    pub(crate) caption: Option<Rect>,
    pub(crate) graph: Option<Rect>,
    pub(crate) panel: Option<Rect>,
    pub(crate) moves: Option<Rect>,
    /// The font size of the panel and the list of moves.
    pub(crate) font: i32,
    /// What never changes and lies under all else: grounds, edges and the title.
    pub(crate) ground: Vec<Stamp>,
}

impl Layout {
    pub(crate) fn panel<'a>(
        &self,
        artist: &'a Artist,
        written_in: Option<Letters>,
    ) -> Option<Panel<'a>> {
        let measures = PanelType { font: self.font };
        self.panel.map(|area| Panel {
            artist,
            area,
            measures,
            written_in,
        })
    }

    /// Puts the board, and what touches it, at the top of an area of its width.
    pub(super) fn place_column(&mut self, mut free: Rect, parts: Parts) {
        let size = free.width;
        let [bar, gauge, caption] = parts.strip_heights(size);
        let upper = free.take(bar);
        self.board = free.take(size).unwrap_or_default();
        self.gauge = free.take(gauge);
        self.bars = upper.zip(free.take(bar)).map(Into::into);
        self.caption = free.take(caption);
        self.graph = free.take(parts.graph_height(size));
        self.bar_scale = parts.scale(size);
    }

    /// Lays the ground of these bars, of the panel and of the list, with round corners.
    pub(super) fn add_cards(&mut self, artist: &Artist, bars: impl Iterator<Item = Rect>) {
        let radius = self.picture.width.min(self.picture.height) / 72;
        let panels = [self.panel, self.moves].into_iter().flatten();
        let cards = bars.map(|area| (area, artist.trim.bar));
        let cards = cards.chain(panels.map(|area| (area, artist.trim.panel)));
        self.ground
            .extend(cards.map(|(area, color)| area.rounded(radius, color)));
    }
}
