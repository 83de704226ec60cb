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
const KINDS: [&str; 4] = ["styles", "settings", "footer", "fontTable"];
pub(crate) const FONT_FILE: &str = "word/signs.odttf";

/// Each file's name and root element.
pub(crate) fn others(
    edition: &Edition,
    summary: &Summary,
    pictures: usize,
) -> [(&'static str, Markup); 9] {
    [
        (
            "word/styles.xml",
            styles::all(edition.prose_language.code()),
        ),
        ("word/settings.xml", settings()),
        ("word/footer.xml", footer()),
        ("word/fontTable.xml", font_table()),
        (
            "word/_rels/fontTable.xml.rels",
            relationships(html! {
                Relationship Id="signs" Type={ (OFFICE) "/font" } Target={ "/" (FONT_FILE) } {}
            }),
        ),
        (
            "word/_rels/document.xml.rels",
            relationships(html! {
                @for kind in KINDS {
                    Relationship Id=(kind) Type={ (OFFICE) "/" (kind) } Target={ (kind) ".xml" } {}
                }
                @for number in 1..=pictures {
                    Relationship Id={ "picture" (number) } Type={ (OFFICE) "/image" }
                        Target={ "media/" (number) ".png" } {}
                }
            }),
        ),
        ("docProps/core.xml", properties(edition, summary)),
        (
            "_rels/.rels",
            relationships(html! {
                Relationship Id="document" Type={ (OFFICE) "/officeDocument" }
                    Target="word/document.xml" {}
                Relationship Id="properties"
                    Type={ (PACKAGE) "/relationships/metadata/core-properties" }
                    Target="docProps/core.xml" {}
            }),
        ),
        ("[Content_Types].xml", content_types()),
    ]
}

fn relationships(all: Markup) -> Markup {
    html! { Relationships xmlns={ (PACKAGE) "/relationships" } { (all) } }
}

/// Without a mode, Word opens the file as one of 2007.
fn settings() -> Markup {
    html! {
        w:settings "xmlns:w"=(WORDPROCESSING) {
            w:embedTrueTypeFonts {}
            w:compat {
                w:compatSetting "w:name"="compatibilityMode" "w:val"="15"
                    "w:uri"="http://schemas.microsoft.com/office/word" {}
            }
        }
    }
}

fn font_table() -> Markup {
    html! {
        w:fonts "xmlns:w"=(WORDPROCESSING) "xmlns:r"=(OFFICE) {
            w:font "w:name"=(styles::SIGNS) {
                w:altName "w:val"="Cambria Math" {}
                // A font's first bytes are scrambled with its key, and this key changes none.
                w:embedRegular "r:id"="signs" "w:fontKey"="{00000000-0000-0000-0000-000000000000}" {}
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
            Default Extension="odttf" ContentType={ (FORMATS) "officedocument.obfuscatedFont" } {}
            Default Extension="xml" ContentType="application/xml" {}
            Default Extension="rels" ContentType={ (FORMATS) "package.relationships+xml" } {}
            Override PartName="/docProps/core.xml"
                ContentType={ (FORMATS) "package.core-properties+xml" } {}
            Override PartName="/word/document.xml"
                ContentType={ (FORMATS) (WORD) "document.main+xml" } {}
            @for kind in KINDS {
                Override PartName={ "/word/" (kind) ".xml" }
                    ContentType={ (FORMATS) (WORD) (kind) "+xml" } {}
            }
        }
    }
}
