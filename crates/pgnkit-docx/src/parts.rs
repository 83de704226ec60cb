//! The files that stand around a document's text in its zip.

use maud::{Markup, html};
use pgnkit_book::Edition;
use pgnkit_publish::Summary;

use crate::{
    elements::{field, paragraph},
    styles,
};

pub(crate) const WORDPROCESSING: &str =
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";

pub(crate) const DOCUMENT_START: &str = concat!(
    r#"<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#,
    r#" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships""#,
    r#" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing""#,
    r#" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main""#,
    r#" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture"><w:body>"#,
);
/// A4, with margins of an inch.
pub(crate) const DOCUMENT_END: &str = concat!(
    r#"<w:sectPr><w:footerReference w:type="default" r:id="footer"/>"#,
    r#"<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440""#,
    r#" w:left="1440" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr></w:body></w:document>"#,
);

/// The parts that the document names by their own kind, each in the file `word/KIND.xml`.
const KINDS: [&str; 3] = ["styles", "settings", "footer"];

/// Each file's name and root element.
pub(crate) fn others(
    edition: &Edition,
    summary: &Summary,
    pictures: usize,
) -> [(&'static str, Markup); 7] {
    [
        (
            "word/styles.xml",
            styles::all(edition.prose_language.code()),
        ),
        ("word/settings.xml", settings()),
        ("word/footer.xml", footer()),
        (
            "word/_rels/document.xml.rels",
            relationships(html! {
                @for kind in KINDS { Relationship Id=(kind) Type={ (OFFICE) "/" (kind) } Target={ (kind) ".xml" } {} }
                @for number in 1..=pictures {
                    Relationship Id={ "picture" (number) } Type={ (OFFICE) "/image" } Target={ "media/" (number) ".png" } {}
                }
            }),
        ),
        ("docProps/core.xml", properties(edition, summary)),
        (
            "_rels/.rels",
            relationships(html! {
                Relationship Id="document" Type={ (OFFICE) "/officeDocument" } Target="word/document.xml" {}
                Relationship Id="properties" Type={ (PACKAGE) "/relationships/metadata/core-properties" }
                    Target="docProps/core.xml" {}
            }),
        ),
        ("[Content_Types].xml", content_types()),
    ]
}

fn relationships(all: Markup) -> Markup {
    html! { Relationships xmlns={ (PACKAGE) "/relationships" } { (all) } }
}

/// Without this, Word opens the file in its mode for documents of 2007.
fn settings() -> Markup {
    html! {
        w:settings "xmlns:w"=(WORDPROCESSING) {
            w:compat {
                w:compatSetting "w:name"="compatibilityMode" "w:val"="15"
                    "w:uri"="http://schemas.microsoft.com/office/word" {}
            }
        }
    }
}

fn footer() -> Markup {
    let number = html! { (field::begin("PAGE")) (field::end()) };
    html! { w:ftr "xmlns:w"=(WORDPROCESSING) { (paragraph("Footer", number)) } }
}

fn properties(edition: &Edition, summary: &Summary) -> Markup {
    html! {
        cp:coreProperties "xmlns:cp"={ (PACKAGE) "/metadata/core-properties" }
            "xmlns:dc"="http://purl.org/dc/elements/1.1/" {
            dc:title { (summary.title) }
            @if let Some(author) = edition.author() { dc:creator { (author) } }
        }
    }
}

fn content_types() -> Markup {
    const FORMATS: &str = "application/vnd.openxmlformats-";
    const WORD: &str = "officedocument.wordprocessingml.";
    html! {
        Types xmlns={ (PACKAGE) "/content-types" } {
            Default Extension="png" ContentType="image/png" {}
            Default Extension="xml" ContentType="application/xml" {}
            Default Extension="rels" ContentType={ (FORMATS) "package.relationships+xml" } {}
            Override PartName="/docProps/core.xml" ContentType={ (FORMATS) "package.core-properties+xml" } {}
            Override PartName="/word/document.xml" ContentType={ (FORMATS) (WORD) "document.main+xml" } {}
            @for kind in KINDS {
                Override PartName={ "/word/" (kind) ".xml" } ContentType={ (FORMATS) (WORD) (kind) "+xml" } {}
            }
        }
    }
}
