//! Writes the PDF file. Nothing outside this folder knows printpdf or lopdf.
//!
//! A canvas is encoded and written as soon as it is drawn, and only its number is kept. A page is a
//! stack of such layers, so its place, its number and its running head can be settled later. Fonts,
//! art and bookmarks come last.

mod art;
mod encode;
mod fonts;
mod objects;
mod ops;
mod outline;
mod paint;
mod recorder;
mod text;

use std::{
    collections::HashMap,
    io::{self, Write},
    mem,
};

use lopdf::{Object, ObjectId, dictionary, text_string};

pub(crate) use self::outline::Bookmark;
use self::{
    art::Art, fonts::FontTable, objects::Objects, ops::round, recorder::Recorder, text::Resources,
};
use crate::{
    canvas::{Canvas, Place, Rect},
    frame::Frame,
    settings::Settings,
    shaper::Shaper,
};

/// A canvas that is already in the file.
#[derive(Clone, Copy)]
pub(crate) struct Layer(ObjectId);

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) layers: Vec<Layer>,
    /// How far everything is moved to the right.
    pub(crate) shift: f32,
    pub(crate) links: Vec<(Rect, Place)>,
}

pub(crate) struct File {
    objects: Objects,
    resources: Resources,
    tree_id: ObjectId,
    resources_id: ObjectId,
    /// The PDF's own pages, each of which holds one of ours or two. A link may name one ahead.
    leaves: Vec<ObjectId>,
    pages: usize,
    /// The content and the links of the leaf that is being filled.
    contents: Vec<Object>,
    links: Vec<Object>,
    /// The streams that move a page on its leaf, by their text.
    placings: HashMap<String, ObjectId>,
}

impl File {
    pub(crate) fn new(shaper: &Shaper) -> File {
        let mut objects = Objects::new();
        File {
            tree_id: objects.reserve(),
            resources_id: objects.reserve(),
            objects,
            resources: Resources {
                fonts: FontTable::new(shaper.clone()),
                art: Art::new(shaper.clone()),
                carrier: None,
            },
            leaves: Vec::new(),
            pages: 0,
            contents: Vec::new(),
            links: Vec::new(),
            placings: HashMap::new(),
        }
    }

    pub(crate) fn pages(&self) -> usize {
        self.pages
    }

    pub(crate) fn store(
        &mut self,
        settings: &Settings,
        canvas: &Canvas,
        out: &mut dyn Write,
    ) -> io::Result<Layer> {
        let ops = paint::paint(settings, &mut self.resources, canvas, Recorder::default());
        self.objects
            .add_content(&encode::content(ops), out)
            .map(Layer)
    }

    /// Adds the next page.
    pub(crate) fn add_page(
        &mut self,
        frame: &Frame,
        page: Page,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let left = (self.pages % frame.per_leaf) as f32 * frame.width + page.shift;
        let (scale, is_moved) = (frame.scale, left != 0.0 || frame.scale != 1.0);
        if is_moved {
            self.placing(
                format!("q {scale} 0 0 {scale} {} 0 cm\n", round(left * scale)),
                out,
            )?;
        }
        self.contents
            .extend(page.layers.iter().map(|layer| Object::from(layer.0)));
        if is_moved {
            self.placing("Q\n".into(), out)?;
        }
        for (area, place) in page.links {
            self.reserve_leaf(place.page / frame.per_leaf);
            let (bottom, top) = (frame.height - area.bottom(), frame.height - area.y);
            let corners = [left + area.x, bottom, left + area.right(), top];
            self.links.push(Object::from(dictionary! {
                "Subtype" => "Link",
                "Rect" => corners.map(|length| round(length * scale).into()).to_vec(),
                "Border" => vec![Object::from(0); 3],
                "Dest" => destination(frame, &self.leaves, place),
            }));
        }
        self.pages += 1;
        if self.pages.is_multiple_of(frame.per_leaf) {
            self.end_leaf(frame, out)?;
        }
        Ok(())
    }

    /// Writes all that the pages refer to, and ends the file.
    pub(crate) fn close(
        mut self,
        settings: &Settings,
        title: &str,
        bookmarks: Vec<Bookmark>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let frame = &settings.frame;
        if !self.pages.is_multiple_of(frame.per_leaf) {
            self.end_leaf(frame, out)?;
        }
        let (objects, leaves) = (&mut self.objects, &self.leaves);
        encode::resources(settings, self.resources, self.resources_id, objects, out)?;
        let kids: Vec<Object> = leaves.iter().map(|&leaf| leaf.into()).collect();
        let tree = dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids };
        objects.put(self.tree_id, tree, out)?;

        let mode = if leaves.len() > 1 {
            "UseOutlines"
        } else {
            "UseNone"
        };
        let mut catalog = dictionary! {
            "Type" => "Catalog",
            "Pages" => self.tree_id,
            "Lang" => text_string(settings.edition.prose_language.code()),
            "ViewerPreferences" => dictionary! { "DisplayDocTitle" => true },
            "PageMode" => mode,
        };
        if !bookmarks.is_empty() {
            let destination = |place| destination(frame, leaves, place);
            catalog.set(
                "Outlines",
                outline::write(bookmarks, destination, objects, out)?,
            );
        }
        let mut info = dictionary! {
            "Title" => outline::short_text(settings.edition.title().unwrap_or(title)),
            "Producer" => text_string("pgnkit"),
        };
        if let Some(author) = settings.edition.author() {
            info.set("Author", outline::short_text(author));
        }
        let trailer = dictionary! {
            "Root" => objects.add(catalog, out)?,
            "Info" => objects.add(info, out)?,
        };
        self.objects.close(&trailer, out)
    }

    fn placing(&mut self, text: String, out: &mut dyn Write) -> io::Result<()> {
        let id = match self.placings.get(&text) {
            Some(&id) => id,
            None => self.objects.add_content(text.as_bytes(), out)?,
        };
        self.placings.insert(text, id);
        self.contents.push(id.into());
        Ok(())
    }

    fn reserve_leaf(&mut self, index: usize) -> ObjectId {
        while self.leaves.len() <= index {
            self.leaves.push(self.objects.reserve());
        }
        self.leaves[index]
    }

    fn end_leaf(&mut self, frame: &Frame, out: &mut dyn Write) -> io::Result<()> {
        let corners = [0.0, 0.0, frame.width * frame.per_leaf as f32, frame.height];
        if frame.per_leaf > 1 {
            // Ticks show where to cut.
            let (x, top) = (
                round(frame.width * frame.scale),
                round(frame.height * frame.scale),
            );
            let (from, to) = (top - 18.0, top - 7.0);
            let ticks = format!("0.55 G 0.35 w {x} 7 m {x} 18 l {x} {from} m {x} {to} l S\n");
            self.placing(ticks, out)?;
        }
        let mut leaf = dictionary! {
            "Type" => "Page",
            "Parent" => self.tree_id,
            "MediaBox" => corners.map(|length| round(length * frame.scale).into()).to_vec(),
            "Resources" => self.resources_id,
            "Contents" => mem::take(&mut self.contents),
        };
        if !self.links.is_empty() {
            leaf.set("Annots", mem::take(&mut self.links));
        }
        let id = self.reserve_leaf((self.pages - 1) / frame.per_leaf);
        self.objects.put(id, leaf, out)
    }
}

fn destination(frame: &Frame, leaves: &[ObjectId], place: Place) -> Object {
    let top = round((frame.height - place.y + 12.0) * frame.scale);
    let leaf = leaves[place.page / frame.per_leaf];
    vec![
        leaf.into(),
        "XYZ".into(),
        Object::Null,
        top.into(),
        Object::Null,
    ]
    .into()
}
