//! Where the parts of a picture go: stacked to make its size, or arranged to suit a canvas.
//!
//! Invariant: parts lie inside the picture and do not overlap.

mod full_width;
mod parts;
mod places;
mod stacked;
mod upright;
mod wide;

pub(crate) use self::{
    parts::{Parts, TextHeight},
    places::Layout,
};
use crate::{Artist, rect::Rect};

pub(crate) fn arrange(artist: &Artist, parts: Parts) -> Layout {
    let Some(canvas) = artist.options.canvas else {
        return stacked::arrange(artist, parts);
    };
    let picture = Rect::new(0, 0, canvas.width.into(), canvas.height.into());
    let mut layout = Layout {
        picture,
        ground: vec![picture.filled(artist.trim.backdrop)],
        ..Layout::default()
    };
    let has_side =
        parts.bars || parts.caption || parts.moves || parts.graph || parts.panel.is_some();
    if picture.width * 4 >= picture.height * 5 && has_side {
        wide::arrange(&mut layout, artist, parts);
    } else {
        upright::arrange(&mut layout, artist, parts);
    }
    layout
}
