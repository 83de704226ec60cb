//! On a tall canvas the board takes the whole width, under the title and above the panel.

use super::{parts::Parts, places::Layout};
use crate::{Align, Artist, rect::Rect, title::Title};

/// Apps lay their own heading and caption over these thousandths of an upright clip's height.
const COVERED_TOP: i32 = 125;
const COVERED_BOTTOM: i32 = 175;

/// Gives `false`, and changes nothing, if a board as wide as the picture leaves too little height.
pub(super) fn arrange(layout: &mut Layout, artist: &Artist, parts: Parts) -> bool {
    let Rect { width, height, .. } = layout.picture;
    let parts = Parts {
        bar_scale: (0, width * 5 / 6),
        ..parts
    };
    let (font, margin) = (width / 29, width / 27);
    let title = Title::new(artist, width - 2 * margin, width / 18);
    let title_height = title.as_ref().map_or(0, |title| title.height() + margin);
    let above_panel = title_height + parts.column_height(width);
    let panels =
        [(3, 7), (3, 3), (2, 2)].map(|(lines, most)| parts.panel_height(font, lines, most));
    let Some(panel_height) = panels
        .into_iter()
        .find(|panel| above_panel + panel <= height)
    else {
        return false;
    };

    let spare = height - above_panel - panel_height;
    let top = if height * 10 >= width * 16 {
        let [top, bottom] = [COVERED_TOP, COVERED_BOTTOM].map(|part| height * part / 1000);
        // What does not fit between the two goes up first, since a heading hides less than a caption.
        let centred = top + (spare - top - bottom) / 2;
        centred.min(spare - bottom).max((top / 3).min(spare / 2))
    } else {
        spare / 2
    };
    let mut free = Rect::new(0, top, width, height - top);
    if let Some((title, area)) = title.zip(free.take(title_height)) {
        layout.ground.extend(title.stamps(area, Align::Center));
    }
    free.y &= !1;
    layout.place_column(free, parts);
    let column = free.take(parts.column_height(width));
    (layout.font, layout.panel) = (font, free.take(panel_height));
    let grounds = [(column, artist.trim.bar), (layout.panel, artist.trim.panel)];
    let filled = |(area, color): (Option<Rect>, _)| Some(area?.filled(color));
    layout.ground.extend(grounds.into_iter().filter_map(filled));
    true
}
