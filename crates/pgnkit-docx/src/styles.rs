//! The named styles, by which an editor changes the look of the whole book.

use maud::{Markup, html};

use crate::parts::WORDPROCESSING;

pub(crate) const DEEPEST_HEADING: u8 = 6;
pub(crate) const DEEPEST_IN_CONTENTS: u8 = 3;
const DEEPEST_VARIATION: u8 = 4;
const TYPEFACE: &str = "Times New Roman";
/// The document holds this font, since few others have signs such as `⩲`.
pub(crate) const SIGNS: &str = "Chess Symbols";

/// A paragraph style. Lengths are in points.
#[derive(Default)]
struct Style {
    id: String,
    /// Word knows its own styles by these names, in every language.
    name: String,
    size: u16,
    /// The space above and below.
    spacing: [u16; 2],
    indent: u16,
    hanging: u16,
    outline_level: Option<u8>,
    traits: &'static [Trait],
}

#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Bold,
    Italic,
    Centred,
    Barred,
    KeepsWithNext,
    /// No spelling is checked in it.
    Notation,
}

pub(crate) fn all(language: &str) -> Markup {
    html! {
        w:styles "xmlns:w"=(WORDPROCESSING) {
            w:docDefaults { w:rPrDefault { w:rPr {
                w:rFonts "w:ascii"=(TYPEFACE) "w:hAnsi"=(TYPEFACE) "w:cs"=(TYPEFACE) {}
                w:sz "w:val"="24" {}
                w:lang "w:val"=(language) {}
            } } }
            w:style "w:type"="paragraph" "w:default"="1" "w:styleId"="Normal" {
                w:name "w:val"="Normal" {}
                w:qFormat {}
                w:pPr { w:widowControl {} }
            }
            @for style in paragraph_styles() { (style.markup()) }
            (character("Emphasis", "Emphasis", html! { w:i {} }))
            (character("Strong", "Strong", html! { w:b {} }))
            (character("VariationMove", "Variation Move", html! { w:b {} w:noProof {} }))
            (character("Aside", "Aside", html! { w:i {} w:sz "w:val"="20" {} }))
            (character("Sign", "Sign", html! {
                w:rFonts "w:ascii"=(SIGNS) "w:hAnsi"=(SIGNS) "w:eastAsia"=(SIGNS) "w:cs"=(SIGNS) {}
            }))
            (table())
        }
    }
}

fn paragraph_styles() -> Vec<Style> {
    use Trait::*;
    let style = |id: &str, name: &str, size, spacing, traits| Style {
        id: id.into(),
        name: name.into(),
        size,
        spacing,
        traits,
        ..Style::default()
    };
    let mut styles = vec![
        style("Title", "Title", 26, [24, 6], &[Bold, Centred]),
        style("Subtitle", "Subtitle", 14, [0, 24], &[Italic, Centred]),
        style(
            "Details",
            "Game Details",
            11,
            [0, 0],
            &[Italic, KeepsWithNext],
        ),
        style("MainLine", "Main Line", 12, [8, 3], &[Bold, Notation]),
        style("Comment", "Comment", 12, [3, 3], &[]),
        style("Diagram", "Diagram", 12, [6, 6], &[Centred]),
        style("Caption", "caption", 10, [0, 6], &[Centred]),
        style(
            "Path",
            "Branch Path",
            11,
            [0, 3],
            &[Notation, KeepsWithNext],
        ),
        style(
            "TOCHeading",
            "TOC Heading",
            16,
            [18, 8],
            &[Bold, KeepsWithNext],
        ),
        style(
            "IndexHeading",
            "index heading",
            13,
            [12, 3],
            &[Bold, KeepsWithNext],
        ),
        style("TableName", "Table Name", 9, [1, 1], &[]),
        style("TableFigure", "Table Figure", 9, [1, 1], &[Centred]),
        style("Footer", "footer", 10, [0, 0], &[Centred]),
        Style {
            indent: 14,
            ..style("Choice", "Branch Choice", 12, [2, 0], &[Bold, Notation])
        },
        Style {
            indent: 14,
            hanging: 14,
            ..style("Index1", "index 1", 11, [1, 1], &[])
        },
    ];
    for level in 1..=DEEPEST_HEADING {
        let (id, name) = (format!("Heading{level}"), format!("heading {level}"));
        let size = 16u16.saturating_sub(level.into()).max(12);
        styles.push(Style {
            outline_level: Some(level - 1),
            ..style(&id, &name, size, [size + 6, 3], &[Bold, KeepsWithNext])
        });
    }
    for depth in 1..=DEEPEST_VARIATION {
        let (id, name) = (format!("Variation{depth}"), format!("Variation {depth}"));
        styles.push(Style {
            indent: 16 * u16::from(depth),
            ..style(&id, &name, 11, [2, 2], &[Barred])
        });
    }
    for level in 1..=DEEPEST_IN_CONTENTS {
        styles.push(Style {
            indent: 14 * u16::from(level - 1),
            ..style(
                &format!("TOC{level}"),
                &format!("toc {level}"),
                11,
                [2, 0],
                &[],
            )
        });
    }
    styles
}

impl Style {
    /// The schema fixes the order of the properties.
    fn markup(&self) -> Markup {
        let is = |it| self.traits.contains(&it);
        let [above, below] = self.spacing.map(|points| points * 20);
        html! {
            w:style "w:type"="paragraph" "w:styleId"=(self.id) {
                w:name "w:val"=(self.name) {}
                w:basedOn "w:val"="Normal" {}
                w:qFormat {}
                w:pPr {
                    @if is(Trait::KeepsWithNext) { w:keepNext {} }
                    @if is(Trait::Barred) {
                        w:pBdr {
                            w:left "w:val"="single" "w:sz"="6" "w:space"="6" "w:color"="B4B4B4" {}
                        }
                    }
                    w:spacing "w:before"=(above) "w:after"=(below) {}
                    w:ind "w:left"=(self.indent * 20) "w:hanging"=(self.hanging * 20) {}
                    @if is(Trait::Centred) { w:jc "w:val"="center" {} }
                    @if let Some(level) = self.outline_level { w:outlineLvl "w:val"=(level) {} }
                }
                w:rPr {
                    @if is(Trait::Bold) { w:b {} }
                    @if is(Trait::Italic) { w:i {} }
                    @if is(Trait::Notation) { w:noProof {} }
                    w:sz "w:val"=(self.size * 2) {}
                }
            }
        }
    }
}

fn character(id: &str, name: &str, look: Markup) -> Markup {
    html! {
        w:style "w:type"="character" "w:styleId"=(id) {
            w:name "w:val"=(name) {}
            w:qFormat {}
            w:rPr { (look) }
        }
    }
}

fn table() -> Markup {
    let sides = ["top", "left", "bottom", "right", "insideH", "insideV"];
    let borders =
        sides.map(|side| format!(r#"<w:{side} w:val="single" w:sz="4" w:color="999999"/>"#));
    html! {
        w:style "w:type"="table" "w:styleId"="Standings" {
            w:name "w:val"="Standings" {}
            w:tblPr {
                w:tblBorders { (maud::PreEscaped(borders.concat())) }
                w:tblCellMar {
                    w:left "w:w"="30" "w:type"="dxa" {}
                    w:right "w:w"="30" "w:type"="dxa" {}
                }
            }
        }
    }
}
