//! The board on the left, and all else in a column beside it.

use super::{parts::Parts, places::Layout};
use crate::{Align, Artist, rect::Rect, title::Title};

pub(super) fn arrange(layout: &mut Layout, artist: &Artist, parts: Parts) {
    let Rect { width, height, .. } = layout.picture;
    let (margin, gap) = (height / 24, height / 54);
    let bare = Parts {
        gauge: parts.gauge,
        ..Parts::NONE
    };
    let size = bare.largest_board(width * 3 / 5 - margin, height - 2 * margin);
    let side = (width - size - 3 * margin).min(size);
    let (left, tall) = ((width - size - margin - side) / 2, bare.column_height(size));
    let column = Rect::new(left & !1, ((height - tall) / 2) & !1, size, tall);
    layout.place_column(column, bare);
    layout.bar_scale = size.min(side * 11 / 10);
    layout.font = (size / 24).min(side / 17).max(1);

    // Beside a bare diagram, as in a thumbnail, the title is what there is to read.
    let is_poster = !parts.moves && !parts.graph && parts.panel.is_none();
    let title = Title::new(
        artist,
        side,
        layout.font * if is_poster { 13 } else { 7 } / 5,
    );
    let title_height = title
        .as_ref()
        .map_or(0, |title| title.height() + gap * i32::from(is_poster));
    let bar = layout.bar_scale / 10;
    let (caption, bar) = (bar * i32::from(parts.caption), bar * i32::from(parts.bars));
    let graph = tall / 5 * i32::from(parts.graph);
    let spaced = |height: i32| if height > 0 { height + gap } else { 0 };
    let middle = tall
        - [title_height, caption, bar, bar, graph]
            .map(spaced)
            .iter()
            .sum::<i32>();
    let mut panel = parts
        .panel_height(layout.font, if parts.moves { 6 } else { 99 }, 99)
        .min(middle);
    let mut moves = (middle - spaced(panel)) * i32::from(parts.moves);
    if parts.moves && moves < 5 * layout.font {
        (panel, moves) = (middle, 0);
    }

    let heights = [title_height, bar, caption, moves, panel, bar, graph];
    let used = heights.map(spaced).iter().sum::<i32>() - gap;
    let mut free = Rect::new(
        column.right() + margin,
        column.y + (tall - used) / 2,
        side,
        used,
    );
    let [title_area, upper, caption, moves, panel, lower, graph] =
        heights.map(|height| free.take(height).inspect(|_| _ = free.take(gap)));
    (layout.caption, layout.moves, layout.panel) = (caption, moves, panel);
    layout.graph = graph;
    layout.bars = upper.zip(lower).map(Into::into);
    layout.add_cards(artist, [upper, caption, lower].into_iter().flatten());
    if let Some((title, area)) = title.zip(title_area) {
        let align = if is_poster {
            Align::Center
        } else {
            Align::Left
        };
        layout.ground.extend(title.stamps(area, align));
    }
}
