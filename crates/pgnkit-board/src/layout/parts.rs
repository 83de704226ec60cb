//! What a layout has to find room for, and how tall each part is.

use crate::pages::PanelType;

/// What a picture has besides its board and title.
#[derive(Clone, Copy)]
pub(crate) struct Parts {
    pub(crate) bars: bool,
    pub(crate) gauge: bool,
    pub(crate) graph: bool,
    /// A line that says who is to move, in a picture with nowhere else to say it.
    pub(crate) caption: bool,
    pub(crate) panel: Option<TextHeight>,
    /// Whether there are moves to list, should there be room beside the board.
    pub(crate) moves: bool,
    /// The narrowest and the widest board whose bars any board has. So names beside a small board
    /// stay legible, and those of a large one leave room for a comment.
    pub(crate) bar_scale: (i32, i32),
}

/// The heights, in pixels, of the comments that a panel is to hold.
#[derive(Clone, Copy)]
pub(crate) struct TextHeight {
    /// The tallest comment. It gets a few lines, and turns the page for the rest.
    pub(crate) tallest: i32,
    /// The tallest that has to fit on one page, because it is in a still.
    pub(crate) unpaged: i32,
}

impl Parts {
    pub(crate) const NONE: Self = Self {
        bars: false,
        gauge: false,
        graph: false,
        caption: false,
        panel: None,
        moves: false,
        bar_scale: (0, i32::MAX),
    };

    /// The width of board whose bars one of this size has.
    pub(super) fn scale(self, size: i32) -> i32 {
        size.clamp(self.bar_scale.0, self.bar_scale.1)
    }

    /// Of each bar, the gauge and the caption. The gauge takes its room from both bars, so it does
    /// not change the size of a picture that has them.
    pub(super) fn strip_heights(self, size: i32) -> [i32; 3] {
        let size = self.scale(size);
        let half_gauge = (size / 51).max(1) * i32::from(self.gauge);
        [
            (size / 12 - half_gauge) * i32::from(self.bars),
            2 * half_gauge,
            size / 12 * i32::from(self.caption),
        ]
    }

    pub(super) fn column_height(self, size: i32) -> i32 {
        let [bar, gauge, caption] = self.strip_heights(size);
        size + 2 * bar + gauge + caption + self.graph_height(size)
    }

    pub(super) fn graph_height(self, size: i32) -> i32 {
        self.scale(size) / 12 * 2 * i32::from(self.graph)
    }

    /// Squares of an even width keep their colours apart in a video.
    pub(super) fn largest_board(self, width: i32, height: i32) -> i32 {
        let sizes = (1..=width / 16).rev().map(|sixteenth| sixteenth * 16);
        let mut fitting = sizes.filter(|&size| self.column_height(size) <= height);
        fitting.next().unwrap_or(16)
    }

    /// The panel has at most `lines` of text, or `most_lines` where it cannot turn the page.
    pub(super) fn panel_height(self, font: i32, lines: i32, most_lines: i32) -> i32 {
        let panel = PanelType { font };
        self.panel.map_or(0, |text| {
            let paged = text.tallest.min(lines * panel.leading());
            panel.height(paged.max(text.unpaged.min(most_lines * panel.leading())))
        })
    }
}
