//! The title, the board between its bars, and the panel, one above the other.
//!
//! A square has too little height for a board as wide as its text, so there the graph and the moves
//! go beside it.

use super::{full_width, parts::Parts, places::Layout};
use crate::{Align, Artist, rect::Rect, title::Title};

pub(super) fn arrange(layout: &mut Layout, artist: &Artist, parts: Parts) {
    let Rect { width, height, .. } = layout.picture;
    let unit = width.min(height);
    let is_square = height * 5 < width * 6;
    if !is_square && full_width::arrange(layout, artist, parts) {
        return;
    }
    let (margin, gap) = (unit / 27, unit / 45);
    let mut free = layout.picture.inset(margin);
    let parts = Parts {
        bar_scale: (unit * 2 / 3, i32::MAX),
        ..parts
    };
    let (font, lines, most_lines) = if is_square {
        (unit / 34, 3, 6)
    } else {
        (unit / 29, 4, 7)
    };
    layout.font = font;
    let title = Title::new(artist, free.width, unit / if is_square { 22 } else { 18 });
    let spaced = |height: i32| if height > 0 { height + gap } else { 0 };
    let title_height = title.as_ref().map_or(0, Title::height);
    let panel_height = parts.panel_height(font, lines, most_lines);
    let others = spaced(title_height) + spaced(panel_height);
    let room_beside = |size| free.width - size - gap;
    let has_side = |size| is_square && panel_height > 0 && room_beside(size) >= 9 * font;
    let bare = Parts {
        graph: false,
        ..parts
    };
    let is_graph_beside =
        parts.graph && has_side(bare.largest_board(free.width, free.height - others));
    let parts = if is_graph_beside { bare } else { parts };
    let size = parts.largest_board(free.width, free.height - others);
    let spare = room_beside(size);
    let has_list = has_side(size) && (parts.moves || is_graph_beside);
    let column_height = parts.column_height(size);

    free.take((free.height - others - column_height) / 2);
    if let Some((title, area)) = title.zip(free.take(title_height)) {
        layout.ground.extend(title.stamps(area, Align::Center));
        free.take(gap);
    }
    // Names and comments keep a good measure, however small they leave the board.
    let measure = free.width * 7 / 8;
    let is_padded = panel_height > 0 && !has_list && size < 19 * font;
    let wide = if is_padded { measure } else { size };
    let left = if has_list { margin } else { (width - size) / 2 };
    let column = Rect::new(left & !1, free.y & !1, size, column_height);
    let widened = |area: Rect| Rect {
        x: area.x - (wide - size) / 2,
        width: wide,
        ..area
    };
    layout.place_column(column, parts);
    layout.bars = layout.bars.map(|bars| bars.map(widened));
    layout.graph = layout.graph.map(|graph| widened(graph).inset(gap / 2));
    let mut below = widened(Rect {
        y: column.bottom() + gap,
        ..column
    });
    if has_list {
        let mut side = Rect::new(column.right() + gap, column.y, spare, column_height);
        if is_graph_beside {
            layout.graph = side.take(column_height / 4);
            side.take(gap);
        }
        layout.moves = parts.moves.then_some(side);
        below.width = free.width;
    }
    layout.panel = below.take(panel_height);

    let has_card = parts.bars || parts.caption || parts.graph || is_padded;
    layout.add_cards(artist, has_card.then(|| widened(column)).into_iter());
}
