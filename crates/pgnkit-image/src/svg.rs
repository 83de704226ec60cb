//! Writes a picture as SVG that refers to nothing outside itself. Labels stay text.

use pgnkit_board::{Align, Artist, Label, Motif, Shape, Stamp, kurbo::Affine};
use xmlwriter::{Indent, Options, XmlWriter};

/// Verdana is as wide as DejaVu Sans, and is installed where that is not.
const FONTS: &str = "DejaVu Sans, Verdana, sans-serif";

pub(crate) fn write(stamps: &[Stamp], (width, height): (u16, u16), artist: &Artist) -> String {
    let mut svg = XmlWriter::new(Options {
        indent: Indent::None,
        ..Options::default()
    });
    svg.start_element("svg");
    svg.write_attribute("xmlns", "http://www.w3.org/2000/svg");
    svg.write_attribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    svg.write_attribute("width", &width);
    svg.write_attribute("height", &height);
    svg.write_attribute("viewBox", &format_args!("0 0 {width} {height}"));
    svg.write_attribute("font-family", FONTS);
    svg.write_attribute("stroke-linecap", "round");
    svg.write_attribute("stroke-linejoin", "round");
    define_pieces(&mut svg, stamps);
    for stamp in stamps {
        draw(&mut svg, stamp, artist);
    }
    svg.end_document() + "\n"
}

fn define_pieces(svg: &mut XmlWriter, stamps: &[Stamp]) {
    let mut defined = Vec::new();
    svg.start_element("defs");
    for Stamp { motif, .. } in stamps {
        if let Some(id) = piece_id(motif).filter(|id| !defined.contains(id)) {
            svg.start_element("g");
            svg.write_attribute("id", &id);
            draw_shapes(svg, motif, Affine::IDENTITY);
            svg.end_element();
            defined.push(id);
        }
    }
    svg.end_element();
}

/// The id says all about the drawing, so several pictures can be pasted into one web page.
fn piece_id(motif: &Motif) -> Option<String> {
    let Motif::Piece { set, piece, size } = motif else {
        return None;
    };
    Some(format!("{set:?}-{}-{:?}-{size}", piece.color, piece.role).to_lowercase())
}

fn draw(svg: &mut XmlWriter, stamp: &Stamp, artist: &Artist) {
    let start = |svg: &mut XmlWriter, element| {
        svg.start_element(element);
        svg.write_attribute("x", &stamp.x);
        svg.write_attribute("y", &stamp.y);
    };
    match (&stamp.motif, piece_id(&stamp.motif)) {
        (_, Some(id)) => {
            start(svg, "use");
            svg.write_attribute("xlink:href", &format_args!("#{id}"));
        }
        (
            Motif::Block {
                width,
                height,
                radius,
                color,
            },
            _,
        ) => {
            start(svg, "rect");
            svg.write_attribute("width", width);
            svg.write_attribute("height", height);
            svg.write_attribute("fill", color);
            match radius {
                // Scaled squares would otherwise show seams.
                0 => svg.write_attribute("shape-rendering", "crispEdges"),
                _ => svg.write_attribute("rx", radius),
            }
        }
        (Motif::Label(label), _) => {
            start(svg, "text");
            write_label(svg, label, artist);
        }
        (motif, _) => {
            return draw_shapes(
                svg,
                motif,
                Affine::translate((f64::from(stamp.x), f64::from(stamp.y))),
            );
        }
    }
    svg.end_element();
}

fn write_label(svg: &mut XmlWriter, label: &Label, artist: &Artist) {
    svg.write_attribute("font-size", &label.size);
    svg.write_attribute("fill", &label.color);
    if label.bold {
        svg.write_attribute("font-weight", "bold");
    }
    match label.align {
        Align::Left => {}
        Align::Center => svg.write_attribute("text-anchor", "middle"),
        Align::Right => svg.write_attribute("text-anchor", "end"),
    }
    // Whatever font the viewer has, a name keeps to the room that was measured for it.
    if label.text.chars().nth(2).is_some() {
        svg.write_attribute("textLength", &format_args!("{:.1}", artist.width(label)));
        svg.write_attribute("lengthAdjust", "spacingAndGlyphs");
    }
    // The writer escapes only `<`, and XML has no way at all to write the two non-characters.
    let text = label.text.replace('&', "&amp;").replace('>', "&gt;");
    svg.write_text(&text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"));
}

fn draw_shapes(svg: &mut XmlWriter, motif: &Motif, place: Affine) {
    for shape in motif.shapes() {
        let (
            path,
            Shape {
                fill,
                stroke,
                opacity,
                ..
            },
        ) = (shape.svg_path(place), shape);
        svg.start_element("path");
        svg.write_attribute("d", &path);
        svg.write_attribute(
            "fill",
            &fill.map_or("none".to_owned(), |color| color.to_string()),
        );
        if let Some(stroke) = stroke {
            svg.write_attribute("stroke", &stroke.color);
            svg.write_attribute("stroke-width", &hundredths(stroke.width));
        }
        if opacity < u8::MAX {
            svg.write_attribute("opacity", &hundredths(f64::from(opacity) / 255.0));
        }
        svg.end_element();
    }
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}
