//! How WordprocessingML spells a paragraph, a run, a link, a picture and a table.

use maud::{Markup, html};
use pgnkit_book::standings::{ColumnKind, Table};
use pgnkit_publish::Place;

/// A picture's lengths are in English metric units.
const UNITS_PER_MILLIMETRE: u64 = 36_000;
/// In twentieths of a point, between the margins of the page.
const TEXT_WIDTH: usize = 9000;
const NAME_WIDTH: usize = 2300;
const WIDEST_FIGURE: usize = 1100;

pub(crate) fn paragraph(style: &str, runs: Markup) -> Markup {
    html! { w:p { w:pPr { w:pStyle "w:val"=(style) {} } (runs) } }
}

/// A paragraph that stays on the page of the next.
pub(crate) fn leading_paragraph(style: &str, runs: Markup) -> Markup {
    html! { w:p { w:pPr { w:pStyle "w:val"=(style) {} w:keepNext {} } (runs) } }
}

pub(crate) fn plain(style: &str, text: &str) -> Markup {
    paragraph(style, run(None, text))
}

pub(crate) fn run(style: Option<&str>, text: &str) -> Markup {
    html! {
        w:r {
            @if let Some(style) = style { w:rPr { w:rStyle "w:val"=(style) {} } }
            w:t "xml:space"="preserve" { (text) }
        }
    }
}

pub(crate) fn link(to: Place, runs: Markup) -> Markup {
    html! { w:hyperlink "w:anchor"=(to) { (runs) } }
}

pub(crate) fn bookmark(number: usize, place: Place, runs: Markup) -> Markup {
    html! {
        w:bookmarkStart "w:id"=(number) "w:name"=(place) {}
        (runs)
        w:bookmarkEnd "w:id"=(number) {}
    }
}

/// Text that a word processor can work out afresh.
pub(crate) mod field {
    use maud::{Markup, html};

    pub(crate) fn begin(instruction: &str) -> Markup {
        html! {
            w:r { w:fldChar "w:fldCharType"="begin" {} }
            w:r { w:instrText { (instruction) } }
            w:r { w:fldChar "w:fldCharType"="separate" {} }
        }
    }

    pub(crate) fn end() -> Markup {
        html! { w:r { w:fldChar "w:fldCharType"="end" {} } }
    }
}

/// The picture with this number, whose longer side is so many millimetres.
pub(crate) fn picture(number: usize, pixels: [u32; 2], side: u32, description: &str) -> Markup {
    let longer = u64::from(pixels[0].max(pixels[1]));
    let [cx, cy] = pixels.map(|it| u64::from(it) * u64::from(side) * UNITS_PER_MILLIMETRE / longer);
    html! {
        w:r { w:drawing { wp:inline {
            wp:extent cx=(cx) cy=(cy) {}
            wp:docPr id=(number) name=(number) descr=(description) {}
            a:graphic {
                a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture" {
                    pic:pic {
                        pic:nvPicPr {
                            pic:cNvPr id=(number) name={ (number) ".png" } {} pic:cNvPicPr {}
                        }
                        pic:blipFill {
                            a:blip "r:embed"={ "picture" (number) } {} a:stretch { a:fillRect {} }
                        }
                        pic:spPr { a:xfrm { a:ext cx=(cx) cy=(cy) {} } a:prstGeom prst="rect" {} }
                    }
                }
            }
        } } }
    }
}

pub(crate) fn table(table: &Table) -> Markup {
    // Each column of figures gets a share of the width by its longest text.
    let longest = |index: usize| {
        let cells = table.rows.iter().map(|row| &row[index]);
        let lengths = cells
            .chain([&table.columns[index].heading])
            .map(|it| it.chars().count());
        lengths.max().unwrap_or(0) + 1
    };
    let is_name = |&index: &usize| table.columns[index].kind == ColumnKind::Name;
    let all: usize = (0..table.columns.len())
        .filter(|it| !is_name(it))
        .map(longest)
        .sum();
    let widths = Vec::from_iter((0..table.columns.len()).map(|index| match is_name(&index) {
        true => NAME_WIDTH,
        false => ((TEXT_WIDTH - NAME_WIDTH) * longest(index) / all).min(WIDEST_FIGURE),
    }));
    let cell = |index: usize, text: Option<&str>, is_strong: bool| {
        let style = if is_name(&index) {
            "TableName"
        } else {
            "TableFigure"
        };
        html! {
            w:tc {
                w:tcPr {
                    w:tcW "w:w"=(widths[index]) "w:type"="dxa" {}
                    @if text.is_none() { w:shd "w:val"="clear" "w:fill"="C8C8C8" {} }
                }
                (paragraph(style, run(is_strong.then_some("Strong"), text.unwrap_or(""))))
            }
        }
    };
    html! {
        (plain("Details", &table.scope))
        w:tbl {
            w:tblPr { w:tblStyle "w:val"="Standings" {} w:tblLayout "w:type"="fixed" {} }
            w:tblGrid { @for width in &widths { w:gridCol "w:w"=(width) {} } }
            w:tr {
                w:trPr { w:tblHeader {} }
                @for (index, column) in table.columns.iter().enumerate() {
                    (cell(index, Some(&column.heading), true))
                }
            }
            @for row in &table.rows {
                w:tr {
                    w:trPr { w:cantSplit {} }
                    @for (index, text) in row.iter().enumerate() {
                        @let text = Some(text.as_str()).filter(|text| *text != Table::OWN);
                        (cell(index, text, table.columns[index].kind == ColumnKind::Points))
                    }
                }
            }
        }
        @if !table.key.is_empty() { (plain("Caption", &table.key)) }
    }
}
