//! The top of a score sheet or a worksheet: the logo, the title and a line under it.

use pgnkit_book::tag_text::join;

use crate::{
    canvas::{Canvas, Rect},
    label::Style,
    settings::Settings,
    shaper::Shaper,
};

const LOGO_HEIGHT: f32 = 36.0;
/// Between the last baseline and what is below the masthead.
const FOOT: f32 = 8.0;

pub(crate) fn height(settings: &Settings) -> f32 {
    match (
        &settings.edition.logo,
        settings.edition.title().or(settings.edition.author()),
    ) {
        (Some(_), _) => LOGO_HEIGHT + FOOT - 2.0,
        (None, Some(_)) => 24.0 + FOOT,
        (None, None) => 10.0 + FOOT,
    }
}

/// `kind` says what the page is. It is the title unless the user gave one.
pub(crate) fn draw(
    settings: &Settings,
    shaper: &mut Shaper,
    canvas: &mut Canvas,
    area: Rect,
    kind: &str,
) {
    let mut x = area.x;
    if let Some(logo) = &settings.edition.logo {
        let size = logo.size_within(area.width * 0.35, LOGO_HEIGHT);
        canvas.logo(x, area.y + LOGO_HEIGHT - size[1], size);
        x += size[0] + 10.0;
    }
    let (room, mut baseline) = (area.right() - x, area.y + height(settings) - FOOT);
    let author = settings.edition.author().unwrap_or("");
    let (title, below) = match settings.edition.title() {
        Some(title) => (title, join(" · ", [author, kind])),
        None => (kind, author.into()),
    };
    let below =
        (!below.is_empty()).then(|| (baseline, shaper.shrunk(&below, Style::italic(9.5), room)));
    baseline -= if below.is_some() { 14.0 } else { 0.0 };
    canvas.text(x, baseline, shaper.shrunk(title, Style::bold(15.0), room));
    if let Some((baseline, label)) = below {
        canvas.text(x, baseline, label);
    }
}
