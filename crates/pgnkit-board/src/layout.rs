//! Where the parts of a picture go: stacked to make its size, or arranged to suit a canvas.
//!
//! Invariant: parts lie inside the picture and do not overlap.

use crate::{Align, Artist, Stamp, pages::PanelType, panel::Panel, rect::Rect, title::Title};

/// Apps lay their own heading and caption over these thousandths of an upright clip's height.
const COVERED_TOP: i32 = 125;
const COVERED_BOTTOM: i32 = 175;

/// What a picture has besides its board and title.
#[derive(Clone, Copy, Default)]
pub(crate) struct Parts {
    pub(crate) bars: bool,
    pub(crate) gauge: bool,
    /// A line that says who is to move, in a picture with nowhere else to say it.
    pub(crate) caption: bool,
    pub(crate) panel: Option<TextHeight>,
    /// Whether there are moves to list, should there be room beside the board.
    pub(crate) moves: bool,
    /// A narrower board has the bars of one this wide, so that names on a canvas stay legible.
    pub(crate) least_scale: i32,
}

/// The heights, in pixels, of the comments that a panel is to hold.
#[derive(Clone, Copy)]
pub(crate) struct TextHeight {
    /// The tallest comment. It gets a few lines, and turns the page for the rest.
    pub(crate) tallest: i32,
    /// The tallest that has to fit on one page, because it is in a still.
    pub(crate) unpaged: i32,
}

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
    pub(crate) panel: Option<Rect>,
    pub(crate) moves: Option<Rect>,
    /// The font size of the panel and the list of moves.
    pub(crate) font: i32,
    /// What never changes and lies under all else: grounds, edges and the title.
    pub(crate) ground: Vec<Stamp>,
}

impl Layout {
    pub(crate) fn new(artist: &Artist, parts: Parts) -> Self {
        let Some(canvas) = artist.options.canvas else {
            return Self::stacked(artist, parts);
        };
        let picture = Rect::new(0, 0, canvas.width.into(), canvas.height.into());
        let mut layout = Self {
            picture,
            ground: vec![picture.filled(artist.trim.backdrop)],
            ..Self::default()
        };
        let has_side = parts.bars || parts.caption || parts.moves || parts.panel.is_some();
        if picture.width * 4 >= picture.height * 5 && has_side {
            layout.arrange_wide(artist, parts);
        } else {
            layout.arrange_upright(artist, parts);
        }
        layout
    }

    pub(crate) fn panel<'a>(&self, artist: &'a Artist) -> Option<Panel<'a>> {
        let measures = PanelType { font: self.font };
        self.panel.map(|area| Panel {
            artist,
            area,
            measures,
        })
    }

    /// With no canvas the parts are as wide as the board, and touch.
    fn stacked(artist: &Artist, parts: Parts) -> Self {
        let (size, trim) = (artist.options.size as i32, &artist.trim);
        let font = (size / 26).max((size / 16).min(14));
        let title = Title::new(artist, size - 2 * font, font * 5 / 4);
        let title_height = title.as_ref().map_or(0, |title| title.height() + font);
        let panel_height = parts.panel_height(font, 4, 40);
        let height = title_height + parts.column_height(size) + panel_height;
        let mut layout = Self {
            picture: Rect::new(0, 0, size, height),
            font,
            ..Self::default()
        };
        let mut free = layout.picture;
        let title_area = free.take(title_height);
        layout.place_column(free, parts);
        free.take(parts.column_height(size));
        layout.panel = free.take(panel_height);

        let panels = [title_area, layout.panel].into_iter().flatten();
        let bars = layout.bars.into_iter().flatten().chain(layout.caption);
        let mut ground = Vec::from_iter(bars.map(|area| area.filled(trim.bar)));
        ground.extend(panels.clone().map(|area| area.filled(trim.panel)));
        // The board covers these lines where it reaches the picture's edge.
        let line = (size / 360).max(1);
        if !ground.is_empty() {
            ground.extend(layout.picture.outline(line, trim.edge));
        }
        if trim.panel == trim.bar {
            ground.extend(panels.flat_map(|area| area.outline(line, trim.edge)));
        }
        if let Some((title, area)) = title.zip(title_area) {
            ground.extend(title.stamps(area, Align::Center));
        }
        Self { ground, ..layout }
    }

    /// The title, the board between its bars, and the panel, one above the other. A square has
    /// too little height for a board as wide as its text, so there the moves are listed beside it.
    fn arrange_upright(&mut self, artist: &Artist, parts: Parts) {
        let Rect { width, height, .. } = self.picture;
        let unit = width.min(height);
        let parts = Parts {
            least_scale: unit * 2 / 3,
            ..parts
        };
        let (margin, gap) = (unit / 27, unit / 45);
        let (top, bottom) = if height * 10 >= width * 16 {
            (height * COVERED_TOP / 1000, height * COVERED_BOTTOM / 1000)
        } else {
            (margin, margin)
        };
        let mut free = Rect::new(margin, top, width - 2 * margin, height - top - bottom);
        let is_square = height * 5 < width * 6;
        let (font, lines, most_lines) = if is_square {
            (unit / 34, 3, 6)
        } else {
            (unit / 29, 4, 7)
        };
        self.font = font;
        let title = Title::new(artist, free.width, unit / if is_square { 22 } else { 18 });
        let spaced = |height: i32| if height > 0 { height + gap } else { 0 };
        let title_height = title.as_ref().map_or(0, Title::height);
        let panel_height = parts.panel_height(font, lines, most_lines);
        let others = spaced(title_height) + spaced(panel_height);
        let size = parts.largest_board(free.width, free.height - others);
        let column_height = parts.column_height(size);

        free.take((free.height - others - column_height) / 2);
        if let Some((title, area)) = title.zip(free.take(title_height)) {
            self.ground.extend(title.stamps(area, Align::Center));
            free.take(gap);
        }
        let spare = free.width - size - gap;
        let has_list = is_square && parts.moves && panel_height > 0 && spare >= 9 * font;
        // Names and comments keep a good measure, however small they leave the board.
        let measure = free.width * 7 / 8;
        let is_padded = panel_height > 0 && !has_list && size < 21 * font;
        let wide = if is_padded { measure } else { size };
        let left = if has_list { margin } else { (width - size) / 2 };
        let column = Rect::new(left & !1, free.y & !1, size, column_height);
        let widened = |area: Rect| Rect {
            x: area.x - (wide - size) / 2,
            width: wide,
            ..area
        };
        self.place_column(column, parts);
        self.bars = self.bars.map(|bars| bars.map(widened));
        let mut below = widened(Rect {
            y: column.bottom() + gap,
            ..column
        });
        if has_list {
            self.moves = Some(Rect::new(
                column.right() + gap,
                column.y,
                spare,
                column_height,
            ));
            below.width = free.width;
        }
        self.panel = below.take(panel_height);

        let has_card = parts.bars || parts.caption || is_padded;
        self.add_cards(artist, has_card.then(|| widened(column)).into_iter());
    }

    /// The board on the left, and all else in a column beside it.
    fn arrange_wide(&mut self, artist: &Artist, parts: Parts) {
        let Rect { width, height, .. } = self.picture;
        let (margin, gap) = (height / 24, height / 54);
        let bare = Parts {
            gauge: parts.gauge,
            ..Parts::default()
        };
        let size = bare.largest_board(width * 3 / 5 - margin, height - 2 * margin);
        let side = (width - size - 3 * margin).min(size);
        let (left, tall) = ((width - size - margin - side) / 2, bare.column_height(size));
        let column = Rect::new(left & !1, ((height - tall) / 2) & !1, size, tall);
        self.place_column(column, bare);
        self.bar_scale = size.min(side * 11 / 10);
        self.font = (size / 24).min(side / 17).max(1);

        let title = Title::new(artist, side, self.font * 7 / 5);
        let title_height = title.as_ref().map_or(0, Title::height);
        let bar = self.bar_scale / 10;
        let (caption, bar) = (bar * i32::from(parts.caption), bar * i32::from(parts.bars));
        let spaced = |height: i32| if height > 0 { height + gap } else { 0 };
        let middle = tall
            - [title_height, caption, bar, bar]
                .map(spaced)
                .iter()
                .sum::<i32>();
        let mut panel = parts
            .panel_height(self.font, if parts.moves { 6 } else { 99 }, 99)
            .min(middle);
        let mut moves = (middle - spaced(panel)) * i32::from(parts.moves);
        if parts.moves && moves < 5 * self.font {
            (panel, moves) = (middle, 0);
        }

        let heights = [title_height, bar, caption, moves, panel, bar];
        let used = heights.map(spaced).iter().sum::<i32>() - gap;
        let mut free = Rect::new(
            column.right() + margin,
            column.y + (tall - used) / 2,
            side,
            used,
        );
        let [title_area, upper, caption, moves, panel, lower] =
            heights.map(|height| free.take(height).inspect(|_| _ = free.take(gap)));
        (self.caption, self.moves, self.panel) = (caption, moves, panel);
        self.bars = upper.zip(lower).map(Into::into);
        self.add_cards(artist, [upper, caption, lower].into_iter().flatten());
        if let Some((title, area)) = title.zip(title_area) {
            self.ground.extend(title.stamps(area, Align::Left));
        }
    }

    /// Puts the board, and what touches it, at the top of an area of its width.
    fn place_column(&mut self, mut free: Rect, parts: Parts) {
        let size = free.width;
        let [bar, gauge, caption] = parts.strip_heights(size);
        let upper = free.take(bar);
        self.board = free.take(size).unwrap_or_default();
        self.gauge = free.take(gauge);
        self.bars = upper.zip(free.take(bar)).map(Into::into);
        self.caption = free.take(caption);
        self.bar_scale = size.max(parts.least_scale);
    }

    /// Lays the ground of these bars, of the panel and of the list, with round corners.
    fn add_cards(&mut self, artist: &Artist, bars: impl Iterator<Item = Rect>) {
        let radius = self.picture.width.min(self.picture.height) / 72;
        let panels = [self.panel, self.moves].into_iter().flatten();
        let cards = bars.map(|area| (area, artist.trim.bar));
        let cards = cards.chain(panels.map(|area| (area, artist.trim.panel)));
        self.ground
            .extend(cards.map(|(area, color)| area.rounded(radius, color)));
    }
}

impl Parts {
    /// Of each bar, the gauge and the caption. The gauge takes its room from both bars, so it does
    /// not change the size of a picture that has them.
    fn strip_heights(self, size: i32) -> [i32; 3] {
        let size = size.max(self.least_scale);
        let half_gauge = (size / 51).max(1) * i32::from(self.gauge);
        [
            (size / 12 - half_gauge) * i32::from(self.bars),
            2 * half_gauge,
            size / 12 * i32::from(self.caption),
        ]
    }

    fn column_height(self, size: i32) -> i32 {
        let [bar, gauge, caption] = self.strip_heights(size);
        size + 2 * bar + gauge + caption
    }

    /// Squares of an even width keep their colours apart in a video.
    fn largest_board(self, width: i32, height: i32) -> i32 {
        let sizes = (1..=width / 16).rev().map(|sixteenth| sixteenth * 16);
        let mut fitting = sizes.filter(|&size| self.column_height(size) <= height);
        fitting.next().unwrap_or(16)
    }

    /// The panel has at most `lines` of text, or `most_lines` where it cannot turn the page.
    fn panel_height(self, font: i32, lines: i32, most_lines: i32) -> i32 {
        let panel = PanelType { font };
        self.panel.map_or(0, |text| {
            let paged = text.tallest.min(lines * panel.leading());
            panel.height(paged.max(text.unpaged.min(most_lines * panel.leading())))
        })
    }
}
