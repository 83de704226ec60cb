//! A book's text as markup that is both HTML and XHTML. Each format brings its own style sheet.
//!
//! Where figurines stand for letters, the text has the letters, and a font draws them as pieces.

use maud::{Markup, PreEscaped, html};
use pgnkit_book::{
    Edition, Figure, Item, Kind, Paragraph,
    standings::{Column, ColumnKind, Table},
};
use pgnkit_core::Emphasis;

use crate::{Article, Content, Listing, Place};

/// Writes articles.
pub struct Writer<'a> {
    /// The book's options and language.
    pub edition: &'a Edition,
    /// The level of the topmost headings.
    pub top_level: u8,
    /// The address of a place.
    pub address: &'a dyn Fn(Place) -> String,
    /// The picture of the next figure, given its text alternative.
    pub picture: &'a mut dyn FnMut(&Figure, &str) -> Markup,
}

impl Writer<'_> {
    /// An article's heading, the lines under it and its content.
    pub fn article<A>(&mut self, article: &Article<A>) -> Markup {
        let title = html! {
            @if let Some(number) = article.number { span.number { (number) "." } " " }
            (article.title)
        };
        html! {
            header {
                (self.heading(article.depth, title))
                @for line in &article.details { p.details { (line) } }
            }
            (self.content(article))
            @if let Some((place, name)) = &article.link {
                p.link { a href=((self.address)(*place)) { (name) } }
            }
        }
    }

    /// What stands under an article's heading.
    pub fn content<A>(&mut self, article: &Article<A>) -> Markup {
        match &article.content {
            Content::Chapter => Markup::default(),
            Content::Text(items, _) => self.items(items, article.place, article.depth),
            Content::Table(grid) => table(grid),
            Content::Index(parts) => html! {
                @for part in parts {
                    (self.heading(1, html! { (part.title) }))
                    @if !part.note.is_empty() { p.details { (part.note) } }
                    ul.index { @for line in &part.lines { li { (self.runs(line)) } } }
                }
            },
        }
    }

    /// Lines of the contents as a list, with those that are deeper in lists within it.
    pub fn contents(&self, lines: &[Listing], line: &dyn Fn(&Listing) -> Markup) -> Markup {
        let depth = lines.first().map_or(0, |first| first.depth);
        html! {
            ol {
                @for family in lines.chunk_by(|_, next| next.depth > depth) {
                    li {
                        a href=((self.address)(family[0].place)) { (line(&family[0])) }
                        @if family.len() > 1 { (self.contents(&family[1..], line)) }
                    }
                }
            }
        }
    }

    fn heading(&self, depth: u8, title: Markup) -> Markup {
        let level = (self.top_level + depth).min(6);
        PreEscaped(format!("<h{level}>{}</h{level}>", title.0))
    }

    fn items(&mut self, items: &[Item], place: Place, depth: u8) -> Markup {
        html! {
            @for item in items {
                @match item {
                    Item::Paragraph(text) if text.is_comment => p.comment dir="auto" {
                        (self.runs(text))
                    },
                    Item::Paragraph(text) => p.moves { (self.runs(text)) },
                    Item::Figure(figure, _) => (self.figure(figure)),
                    Item::Variation(items) => div.variation { (self.items(items, place, depth)) },
                    Item::Fork(choices) => ul.fork {
                        @for choice in choices {
                            li {
                                a href=((self.address)(place.branch(choice.branch))) {
                                    (choice.label) " "
                                    span.sign { (self.edition.speller.copied(&choice.first_move)) }
                                }
                            }
                        }
                    },
                    Item::Branch(branch) => {
                        div.branch id=(place.branch(branch.number)) {
                            (self.heading(depth + 1 + branch.depth, self.runs(&branch.title)))
                            @if !branch.path.is_empty() { p.path { (self.runs(&branch.path)) } }
                        }
                        @if let Some(figure) = &branch.figure { (self.figure(figure)) }
                    }
                }
            }
        }
    }

    fn figure(&mut self, figure: &Figure) -> Markup {
        html! {
            figure {
                ((self.picture)(figure, &figure.description(self.edition)))
                @if !figure.legend.is_empty() { figcaption { (figure.legend) } }
            }
        }
    }

    fn runs(&self, paragraph: &Paragraph) -> Markup {
        html! {
            @for run in paragraph.runs() {
                @let text = self.edition.speller.copied_run(&run);
                // Capitals that are no figurines must stay out of the font that would make them so.
                @let has_capital = run.text.contains(char::is_uppercase);
                @let class = if has_capital { "notation" } else { "sign" };
                @let stop = |stop| self.edition.is_replayed().then_some(stop);
                @match (run.kind, run.emphasis) {
                    (Kind::Words, Emphasis::Plain) => (text),
                    (Kind::Words, Emphasis::Italic) => em { (text) },
                    (Kind::Words, Emphasis::Bold) => strong { (text) },
                    (Kind::Move(to), Emphasis::Bold) => b.move data-stop=[stop(to)] { (text) },
                    (Kind::Move(to), _) => span.move data-stop=[stop(to)] { (text) },
                    (Kind::Reference(game), emphasis) => {
                        a href=((self.address)(Place::Game(game))) {
                            @if emphasis == Emphasis::Bold { b { (text) } } @else { (text) }
                        }
                    },
                    (_, Emphasis::Plain) => span class=(class) { (text) },
                    (_, Emphasis::Italic) => em class=(class) { (text) },
                    (_, Emphasis::Bold) => b class=(class) { (text) },
                }
                (run.joint.as_str())
            }
        }
    }
}

/// The rules for the font of figurines and signs, given the addresses of its regular and bold files.
pub fn font_faces(edition: &Edition, files: [&str; 2]) -> String {
    let (family, letters) = match edition.speller.figurines_are_letters {
        true => ("pgnkit-figurines", "U+42,U+4B,U+4E,U+51-52,"),
        false => ("pgnkit-signs", ""),
    };
    let faces = [400, 700].into_iter().zip(files).map(|(weight, file)| {
        format!(
            "@font-face{{font-family:{family};font-weight:{weight};src:url({file});\
             unicode-range:{letters}U+80-2AFF}}"
        )
    });
    faces.collect()
}

fn table(table: &Table) -> Markup {
    html! {
        @if !table.scope.is_empty() { p { (table.scope) } }
        div.table {
            table {
                thead { tr {
                    @for Column { heading, kind } in &table.columns {
                        th.name[*kind == ColumnKind::Name] scope="col" { (heading) }
                    }
                } }
                tbody {
                    @for row in &table.rows {
                        tr {
                            @for (text, column) in row.iter().zip(&table.columns) {
                                @match column.kind {
                                    ColumnKind::Result if text == Table::OWN => td.void {},
                                    ColumnKind::Name => th.name scope="row" { (text) },
                                    ColumnKind::Points => td { b { (text) } },
                                    _ => td { (text) },
                                }
                            }
                        }
                    }
                }
            }
        }
        @if !table.key.is_empty() { p { i { (table.key) } } }
    }
}
