//! Ends an e-book: the title page, the contents, the styles and the list of all its files.

use std::{
    hash::Hasher,
    io::{self, Write},
};

use maud::{Markup, html};
use pgnkit_book::Edition;
use pgnkit_publish::{
    Plate, Summary,
    xhtml::{self, Writer},
};

use crate::volume::{Volume, page};

const XHTML: &str = "application/xhtml+xml";
const FONTS: [(&str, &[u8]); 2] = [
    (
        "figurines.ttf",
        include_bytes!("../fonts/Figurines-Regular.ttf"),
    ),
    (
        "figurines-bold.ttf",
        include_bytes!("../fonts/Figurines-Bold.ttf"),
    ),
];
/// A date is required, and the clock's would make the same games give different files.
const MODIFIED: &str = "2000-01-01T00:00:00Z";

pub(crate) fn bind(
    edition: &Edition,
    mut volume: Volume,
    summary: &Summary,
    out: &mut dyn Write,
) -> io::Result<()> {
    volume.end_file(edition, out)?;
    volume.digest.write(summary.title.as_bytes());
    let files = [
        ("EPUB/title.xhtml", title_page(edition, summary)),
        ("EPUB/contents.xhtml", contents(edition, &volume, summary)),
        ("EPUB/package.opf", manifest(edition, &volume, summary)),
        ("META-INF/container.xml", container()),
    ];
    let mut package = volume.package;
    for (name, root) in files {
        package.pack_xml(name, &root.0, out)?;
    }
    let styles =
        xhtml::font_faces(edition, FONTS.map(|(name, _)| name)) + include_str!("style.css");
    package.pack("EPUB/style.css", styles.as_bytes(), out)?;
    for (name, font) in FONTS {
        package.pack(&format!("EPUB/{name}"), font, out)?;
    }
    if let Some(logo) = &edition.logo {
        package.store("EPUB/logo.png", &Plate::of_logo(logo, 1200).png, out)?;
    }
    package.close(out)
}

fn title_page(edition: &Edition, summary: &Summary) -> Markup {
    let body = html! {
        section.title "epub:type"="titlepage" {
            @if edition.logo.is_some() { img src="logo.png" alt="" {} }
            h1 { (summary.title) }
            @if let Some(author) = edition.author() { p { (author) } }
        }
    };
    page(edition, &summary.title, body)
}

fn contents(edition: &Edition, volume: &Volume, summary: &Summary) -> Markup {
    let writer = Writer {
        edition,
        top_level: 1,
        address: &|place| volume.address(place),
        picture: &mut |_, _| Markup::default(),
    };
    let body = html! {
        nav "epub:type"="toc" role="doc-toc" {
            h1 { (edition.words.contents) }
            // The list may not be empty.
            @if summary.contents.is_empty() {
                ol { li { a href="title.xhtml" { (summary.title) } } }
            } @else {
                (writer.contents(&summary.contents, &|line| html! { (line) }))
            }
        }
    };
    page(edition, &edition.words.contents, body)
}

fn manifest(edition: &Edition, volume: &Volume, summary: &Summary) -> Markup {
    // Shops in the European Union must say whether a book can be read without sight.
    let access = [
        ("accessMode", "textual"),
        ("accessMode", "visual"),
        ("accessModeSufficient", "textual"),
        ("accessibilityFeature", "alternativeText"),
        ("accessibilityFeature", "tableOfContents"),
        ("accessibilityHazard", "none"),
    ];
    html! {
        package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" {
            metadata "xmlns:dc"="http://purl.org/dc/elements/1.1/" {
                dc:identifier id="id" { (format!("pgnkit-{:016x}", volume.digest.finish())) }
                dc:title { (summary.title) }
                dc:language { (edition.prose_language.code()) }
                @if let Some(author) = edition.author() { dc:creator { (author) } }
                meta property="dcterms:modified" { (MODIFIED) }
                @for (name, value) in access { meta property={ "schema:" (name) } { (value) } }
            }
            manifest {
                item id="title" href="title.xhtml" media-type=(XHTML) {}
                item id="contents" href="contents.xhtml" media-type=(XHTML) properties="nav" {}
                item id="style" href="style.css" media-type="text/css" {}
                @for (name, _) in FONTS { item id=(name) href=(name) media-type="font/ttf" {} }
                @if edition.logo.is_some() {
                    item id="logo" href="logo.png" media-type="image/png" {}
                }
                @for file in &volume.files {
                    item id=(file) href={ (file) ".xhtml" } media-type=(XHTML) {}
                }
                @for number in 1..=volume.diagrams {
                    item id={ "d" (number) } href={ "diagrams/" (number) ".png" }
                        media-type="image/png" {}
                }
            }
            spine {
                itemref idref="title" {}
                @if summary.prints_contents { itemref idref="contents" {} }
                @for file in &volume.files { itemref idref=(file) {} }
            }
        }
    }
}

fn container() -> Markup {
    html! {
        container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container" {
            rootfiles {
                rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml" {}
            }
        }
    }
}
