//! Writes the chapters and their diagrams as they come.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hasher},
    io::{self, Write},
    mem,
};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pgnkit_book::Edition;
use pgnkit_publish::{Article, Content, Package, Place, Plate, xhtml::Writer};

/// E-readers are slow to open a file of more bytes, so a long chapter goes on in another.
const LONGEST_FILE: usize = 200_000;

/// An e-book that is being written.
#[derive(Default)]
pub struct Volume {
    pub(crate) package: Package,
    is_begun: bool,
    /// The files of text in the order of reading, each named for its first article.
    pub(crate) files: Vec<Place>,
    /// The title and the text of the last of them.
    open: Option<(String, String)>,
    /// The file of each article that does not begin one.
    homes: HashMap<Place, Place>,
    pub(crate) diagrams: usize,
    /// Of all the text, so that the same book always has the same identifier.
    pub(crate) digest: DefaultHasher,
}

impl Volume {
    pub(crate) fn add(
        &mut self,
        edition: &Edition,
        article: &Article<Vec<Plate>>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let is_in_chapter = article.depth > 0 && !matches!(article.place, Place::Solution(_));
        let has_room = (self.open.as_ref()).is_some_and(|(_, text)| text.len() < LONGEST_FILE);
        match self.files.last() {
            Some(&file) if is_in_chapter && has_room => _ = self.homes.insert(article.place, file),
            _ => {
                self.end_file(edition, out)?;
                self.files.push(article.place);
            }
        }
        let mut number = self.diagrams;
        let markup = Writer {
            edition,
            top_level: 1,
            address: &|place| self.address(place),
            picture: &mut |_, description| {
                number += 1;
                html! { img src={ "diagrams/" (number) ".png" } alt=(description) {} }
            },
        }
        .article(article);
        if let Content::Text(_, plates) = &article.content {
            for plate in plates {
                self.diagrams += 1;
                let name = format!("EPUB/diagrams/{}.png", self.diagrams);
                self.package.store(&name, &plate.png, out)?;
            }
        }
        let is_part = matches!(article.place, Place::Part(_)) && article.depth == 0;
        let section = html! { section.part[is_part] id=(article.place) { (markup) } };
        let (_, text) = (self.open).get_or_insert_with(|| (article.title.clone(), String::new()));
        text.push_str(&section.0);
        Ok(())
    }

    pub(crate) fn address(&self, place: Place) -> String {
        let article = match place {
            Place::Branch(game, _) => Place::Game(game),
            article => article,
        };
        format!(
            "{}.xhtml#{place}",
            self.homes.get(&article).unwrap_or(&article)
        )
    }

    /// Writes the open file, or at the very start what must come first in the zip.
    pub(crate) fn end_file(&mut self, edition: &Edition, out: &mut dyn Write) -> io::Result<()> {
        if !mem::replace(&mut self.is_begun, true) {
            self.package
                .store("mimetype", b"application/epub+zip", out)?;
        }
        let Some(((title, text), file)) = self.open.take().zip(self.files.last()) else {
            return Ok(());
        };
        self.digest.write(text.as_bytes());
        let page = page(edition, &title, PreEscaped(text));
        self.package
            .pack_xml(&format!("EPUB/{file}.xhtml"), &page.0, out)
    }
}

pub(crate) fn page(edition: &Edition, title: &str, body: Markup) -> Markup {
    let language = edition.prose_language.code();
    html! {
        (DOCTYPE)
        html xmlns="http://www.w3.org/1999/xhtml" "xmlns:epub"="http://www.idpf.org/2007/ops"
            lang=(language) "xml:lang"=(language) {
            head {
                title { (title) }
                link rel="stylesheet" href="style.css" {}
            }
            body { (body) }
        }
    }
}
