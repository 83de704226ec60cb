//! Gives each part of a book its paragraphs and their styles.

use std::slice;

use maud::{Markup, html};
use pgnkit_book::{Edition, Figure, Item, Kind, Paragraph};
use pgnkit_core::Emphasis;
use pgnkit_publish::{Article, Content, Listing, Place, Plate, Summary};

use crate::{
    elements::{self, field, leading_paragraph, link, paragraph, plain, run},
    styles::{DEEPEST_HEADING, DEEPEST_IN_CONTENTS},
};

/// In millimetres: the width of a diagram, and the most that a logo takes either way.
const DIAGRAM: u32 = 64;
const DIAGRAM_IN_VARIATION: u32 = 54;
const LOGO: u32 = 50;
/// A paragraph of more runs is not kept with the next, since all of it would move to another page.
const LONGEST_KEPT: usize = 30;

/// Pictures and bookmarks are numbered through the whole document.
#[derive(Default)]
pub(crate) struct Counts {
    pub(crate) pictures: usize,
    bookmarks: usize,
}

pub(crate) struct Body<'a> {
    edition: &'a Edition,
    counts: &'a mut Counts,
    plates: slice::Iter<'a, Plate>,
}

/// What a stretch of text looks like and leads to.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    style: Option<&'static str>,
    target: Option<Place>,
}

impl<'a> Body<'a> {
    pub(crate) fn new(edition: &'a Edition, counts: &'a mut Counts, plates: &'a [Plate]) -> Self {
        Body {
            edition,
            counts,
            plates: plates.iter(),
        }
    }

    /// The title and the contents, whose page numbers a word processor adds when asked to update them.
    pub(crate) fn front(&mut self, summary: &Summary) -> Markup {
        let edition = self.edition;
        let is_listed = |line: &&Listing| line.depth < DEEPEST_IN_CONTENTS;
        let lines = Vec::from_iter(summary.contents.iter().filter(is_listed));
        html! {
            @if edition.logo.is_some() { (paragraph("Diagram", self.picture("", LOGO))) }
            @if edition.is_titled() { (plain("Title", &summary.title)) }
            @if let Some(author) = edition.author() { (plain("Subtitle", author)) }
            @if summary.prints_contents {
                (plain("TOCHeading", &edition.words.contents))
                @for (index, line) in lines.iter().enumerate() {
                    (paragraph(&format!("TOC{}", line.depth + 1), html! {
                        @if index == 0 { (field::begin(&format!(r#"TOC \o "1-{DEEPEST_IN_CONTENTS}" \h \z"#))) }
                        (link(line.place, run(None, &line.to_string())))
                    }))
                }
                w:p { (field::end()) w:r { w:br "w:type"="page" {} } }
            }
        }
    }

    pub(crate) fn article<A>(&mut self, article: &Article<A>) -> Markup {
        let number = article.number.map(|number| format!("{number}. "));
        let title = run(None, &(number.unwrap_or_default() + &article.title));
        html! {
            (self.heading(article.depth, article.place, title))
            @for line in &article.details { (plain("Details", line)) }
            @match &article.content {
                Content::Chapter => {},
                Content::Text(items, _) => (self.items(items, article.place, article.depth, 0)),
                Content::Table(table) => (elements::table(table)),
                Content::Index(parts) => @for part in parts {
                    (plain("IndexHeading", &part.title))
                    @if !part.note.is_empty() { (plain("Details", &part.note)) }
                    @for line in &part.lines { (paragraph("Index1", self.runs(line, false))) }
                },
            }
        }
    }

    fn heading(&mut self, depth: u8, place: Place, title: Markup) -> Markup {
        self.counts.bookmarks += 1;
        let style = format!("Heading{}", (depth + 1).min(DEEPEST_HEADING));
        paragraph(
            &style,
            elements::bookmark(self.counts.bookmarks, place, title),
        )
    }

    fn items(&mut self, items: &[Item], place: Place, depth: u8, indents: u8) -> Markup {
        let speller = &self.edition.speller;
        html! {
            @for (index, item) in items.iter().enumerate() {
                @match item {
                    Item::Paragraph(text) => {
                        @let has_figure = matches!(items.get(index + 1), Some(Item::Figure(..)));
                        (self.paragraph(text, indents, has_figure))
                    },
                    Item::Figure(figure, _) if indents > 0 => {
                        (self.figure(figure, DIAGRAM_IN_VARIATION))
                    },
                    Item::Figure(figure, _) => (self.figure(figure, DIAGRAM)),
                    Item::Variation(items) => (self.items(items, place, depth, indents + 1)),
                    Item::Fork(choices) => @for choice in choices {
                        @let text = [&*choice.label, &speller.copied(&choice.first_move)].join(" ");
                        (paragraph("Choice", link(place.branch(choice.branch), run(None, &text))))
                    },
                    Item::Branch(branch) => {
                        @let title = self.runs(&branch.title, true);
                        (self.heading(depth + 1 + branch.depth, place.branch(branch.number), title))
                        @if !branch.path.is_empty() {
                            (plain("Path", &speller.copied(&branch.path.to_string())))
                        }
                        @if let Some(figure) = &branch.figure {
                            (self.figure(figure, DIAGRAM_IN_VARIATION))
                        }
                    }
                }
            }
        }
    }

    fn paragraph(&self, text: &Paragraph, indents: u8, has_figure: bool) -> Markup {
        let style = match indents {
            0 if text.is_comment => "Comment",
            0 => "MainLine",
            _ => &format!("Variation{indents}"),
        };
        let runs = self.runs(text, style == "MainLine");
        match (has_figure || text.keeps_with_next) && text.runs().count() <= LONGEST_KEPT {
            true => leading_paragraph(style, runs),
            false => paragraph(style, runs),
        }
    }

    fn figure(&mut self, figure: &Figure, width: u32) -> Markup {
        html! {
            (paragraph("Diagram", self.picture(&figure.description(self.edition), width)))
            @if !figure.legend.is_empty() { (plain("Caption", &figure.legend)) }
        }
    }

    fn picture(&mut self, description: &str, millimetres: u32) -> Markup {
        let plate = self.plates.next().expect("every figure has a plate");
        self.counts.pictures += 1;
        elements::picture(self.counts.pictures, plate.size, millimetres, description)
    }

    /// What looks alike is one run, as if it had been typed. `is_bold` is of the paragraph's style.
    fn runs(&self, text: &Paragraph, is_bold: bool) -> Markup {
        let mut stretches: Vec<(Look, String)> = Vec::new();
        for run in text.runs() {
            let style = match (run.kind, run.emphasis) {
                (Kind::Sign, _) if !run.text.is_ascii() => Some("Sign"),
                (_, Emphasis::Italic) => Some("Emphasis"),
                (_, Emphasis::Bold) => (!is_bold).then_some("Strong"),
                (Kind::Move(_), Emphasis::Plain) => Some("VariationMove"),
                (_, Emphasis::Plain) => is_bold.then_some("Aside"),
            };
            let target = match run.kind {
                Kind::Reference(game) => Some(Place::Game(game)),
                _ => None,
            };
            let (look, printed) = (
                Look { style, target },
                self.edition.speller.copied_run(&run),
            );
            match stretches.last_mut() {
                Some((last, text)) if *last == look => text.extend([&*printed, run.joint.as_str()]),
                _ => stretches.push((look, printed.into_owned() + run.joint.as_str())),
            }
        }
        html! {
            @for (look, text) in &stretches {
                @match look.target {
                    Some(place) => (link(place, run(look.style, text))),
                    None => (run(look.style, text)),
                }
            }
        }
    }
}
