//! Turns the marks of a page into printpdf's operations, in which y points up.

mod text;

use printpdf::{
    Actions, BorderArray, ColorArray, Destination, LinePoint, LinkAnnotation, Op, PaintMode, Point,
    Pt, Rect, TextRenderingMode, XObjectId,
};

use super::{
    art::{self, Art},
    fonts::FontTable,
};
use crate::{
    canvas::{BLACK, Canvas, Grey, Ink, Mark, Page, Place},
    paper::Frame,
};

pub(super) struct Painter<'a, 'b> {
    frame: &'a Frame,
    fonts: &'a FontTable,
    art: &'a mut Art<'b>,
    ops: Vec<Op>,
    links: Vec<Op>,
    /// Where this page starts on its leaf.
    left: f32,
    state: State<'a>,
}

/// What the operations so far have set, so that nothing is set twice.
#[derive(Default)]
struct State<'a> {
    fill: Option<Grey>,
    stroke: Option<(Grey, f32)>,
    font: Option<(&'a str, f32)>,
    mode: Option<TextRenderingMode>,
    is_in_text: bool,
}

impl<'a, 'b> Painter<'a, 'b> {
    pub(super) fn new(frame: &'a Frame, fonts: &'a FontTable, art: &'a mut Art<'b>) -> Self {
        Painter {
            frame,
            fonts,
            art,
            ops: Vec::new(),
            links: Vec::new(),
            left: 0.0,
            state: State::default(),
        }
    }

    /// The drawing and the links of pages that lie side by side.
    pub(super) fn leaf(mut self, pages: impl Iterator<Item = Page>) -> (Vec<Op>, Vec<Op>) {
        let Frame {
            width,
            height,
            scale,
            ..
        } = *self.frame;
        if scale != 1.0 {
            self.ops
                .push(art::transform([scale, 0.0, 0.0, scale, 0.0, 0.0]));
        }
        for (index, mut page) in pages.enumerate() {
            if index > 0 {
                self.left += width;
                self.ops
                    .push(art::transform([1.0, 0.0, 0.0, 1.0, width, 0.0]));
                // Ticks show where to cut.
                [8.0, height - 22.0]
                    .into_iter()
                    .for_each(|y| page.canvas.hairline(0.0, y, 0.0, 14.0));
            }
            self.canvas(&page.canvas);
        }
        (self.ops, self.links)
    }

    fn canvas(&mut self, canvas: &Canvas) {
        canvas.0.iter().for_each(|mark| self.mark(mark));
        self.set_in_text(false);
    }

    fn mark(&mut self, mark: &Mark) {
        let (x, y) = (round(mark.x), round(self.frame.height - mark.y));
        let rectangle = |width: f32, height: f32, mode| {
            let area = Rect::from_xywh(
                Pt(x),
                Pt(round(y - height)),
                Pt(round(width)),
                Pt(round(height)),
            );
            Op::DrawRectangle {
                rectangle: Rect {
                    mode: Some(mode),
                    ..area
                },
            }
        };
        self.set_in_text(matches!(mark.ink, Ink::Text(_)));
        match mark.ink {
            Ink::Text(ref label) => self.label(label, x, y),
            Ink::Rule {
                dx,
                dy,
                weight,
                grey,
            } => {
                self.set_stroke(grey, weight);
                let point = |(x, y)| LinePoint {
                    p: Point {
                        x: Pt(round(x)),
                        y: Pt(round(y)),
                    },
                    bezier: false,
                };
                let points = [(x, y), (x + dx, y - dy)].map(point).into();
                self.ops.push(Op::DrawLine {
                    line: printpdf::Line {
                        points,
                        is_closed: false,
                    },
                });
            }
            Ink::Fill {
                width,
                height,
                grey,
            } => {
                self.set_fill(grey);
                self.ops.push(rectangle(width, height, PaintMode::Fill));
            }
            Ink::Outline {
                width,
                height,
                weight,
            } => {
                self.set_stroke(BLACK, weight);
                self.ops.push(rectangle(width, height, PaintMode::Stroke));
            }
            Ink::Board { ref diagram, size } => {
                let scale = size / art::BOARD;
                self.ops.extend([
                    Op::SaveGraphicsState,
                    art::transform([scale, 0.0, 0.0, -scale, x, y]),
                ]);
                self.art.diagram(diagram, &mut self.ops);
                self.ops.push(Op::RestoreGraphicsState);
            }
            Ink::Template(ref template) => {
                let id = XObjectId(template.name.clone());
                if !self.art.has(&id) {
                    let mut painter = Painter::new(self.frame, self.fonts, self.art);
                    painter.canvas(&template.canvas);
                    let ops = painter.ops;
                    self.art.define(id.clone(), self.frame.height.ceil(), ops);
                }
                self.ops.push(art::place(id, 0.0, 0.0, 1.0));
            }
            Ink::Link { width, height, to } => {
                self.link([self.left + x, y - height, width, height], to)
            }
        }
    }

    fn link(&mut self, area: [f32; 4], to: Place) {
        let in_points = |length: f32| round(length * self.frame.scale);
        let [x, y, width, height] = area.map(|length| Pt(in_points(length)));
        let page = to.page as usize / self.frame.per_leaf + 1;
        let top = Some(in_points(self.frame.height - to.y + 12.0));
        let action = Actions::go_to(Destination::Xyz {
            page,
            left: None,
            top,
            zoom: None,
        });
        let (border, color) = (
            Some(BorderArray::Solid([0.0; 3])),
            Some(ColorArray::Transparent),
        );
        let link = LinkAnnotation::new(
            Rect::from_xywh(x, y, width, height),
            action,
            border,
            color,
            None,
        );
        self.links.push(Op::LinkAnnotation { link });
    }

    fn set_in_text(&mut self, is_in_text: bool) {
        if std::mem::replace(&mut self.state.is_in_text, is_in_text) != is_in_text {
            self.ops.push(if is_in_text {
                Op::StartTextSection
            } else {
                Op::EndTextSection
            });
            self.state.font = None;
        }
    }

    fn set_fill(&mut self, grey: Grey) {
        if self.state.fill.replace(grey) != Some(grey) {
            self.ops.push(Op::SetFillColor {
                col: art::grey(grey),
            });
        }
    }

    fn set_stroke(&mut self, grey: Grey, weight: f32) {
        if self.state.stroke.replace((grey, weight)) != Some((grey, weight)) {
            self.ops.extend([
                Op::SetOutlineColor {
                    col: art::grey(grey),
                },
                Op::SetOutlineThickness { pt: Pt(weight) },
            ]);
        }
    }
}

/// Hundredths of a point are finer than any printer, and short to write.
pub(super) fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
