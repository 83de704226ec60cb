//! What the parts of the printed form have in common.

use std::{collections::HashMap, sync::Arc};

use crate::{
    canvas::{Canvas, Ink, Template},
    label::Style,
    settings::Settings,
    shaper::Shaper,
};

pub(super) const COLUMNS: usize = 3;
pub(super) const COLUMN_GAP: f32 = 8.0;
/// The weight of the line around each part of the form.
pub(super) const FRAME: f32 = 0.9;
pub(super) const CAPTION: Style = Style::italic(7.5).muted();

/// The printed parts that have been drawn so far, by name.
pub(crate) type Templates = HashMap<String, Arc<Template>>;

/// What a sheet is drawn with.
pub(super) struct Pen<'a> {
    pub(super) settings: &'a Settings,
    pub(super) shaper: &'a mut Shaper,
    pub(super) templates: &'a mut Templates,
    /// Whether some of the game's text found no room.
    pub(super) is_cut: bool,
}

impl Pen<'_> {
    /// Adds a printed part of the form, which is drawn only the first time that its name is used.
    pub(super) fn template(
        &mut self,
        canvas: &mut Canvas,
        name: &str,
        draw: impl FnOnce(&mut Shaper, &mut Canvas),
    ) {
        let template = self.templates.entry(name.into()).or_insert_with(|| {
            let (name, mut canvas) = (name.into(), Canvas::default());
            draw(self.shaper, &mut canvas);
            Arc::new(Template { name, canvas })
        });
        canvas.add(0.0, 0.0, Ink::Template(template.clone()));
    }
}
