//! With no canvas, the parts are as wide as the board, and touch.

use super::{parts::Parts, places::Layout};
use crate::{Align, Artist, rect::Rect, title::Title};

pub(super) fn arrange(artist: &Artist, parts: Parts) -> Layout {
    let (size, trim) = (artist.options.size as i32, &artist.trim);
    let font = (size / 26).max((size / 16).min(14));
    let title = Title::new(artist, size - 2 * font, font * 5 / 4);
    let title_height = title.as_ref().map_or(0, |title| title.height() + font);
    let panel_height = parts.panel_height(font, 4, 40);
    let height = title_height + parts.column_height(size) + panel_height;
    let mut layout = Layout {
        picture: Rect::new(0, 0, size, height),
        font,
        ..Layout::default()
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
    Layout { ground, ..layout }
}
