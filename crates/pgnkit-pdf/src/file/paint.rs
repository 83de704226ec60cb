//! Turns the marks of a canvas into printpdf's operations, in which y points up.

use printpdf::{Line, LinePoint, Op, PaintMode, Point, Pt, Rect, XObjectId};

use super::{
    art,
    ops::{self, round},
    recorder::Recorder,
    text::Resources,
};
use crate::{
    canvas::{Canvas, Ink, Mark},
    label::{BLACK, Widening},
    settings::Settings,
};

pub(super) fn paint(
    settings: &Settings,
    resources: &mut Resources,
    canvas: &Canvas,
    mut recorder: Recorder,
) -> Vec<Op> {
    for mark in &canvas.0 {
        paint_mark(settings, resources, &mut recorder, mark);
    }
    recorder.finish()
}

fn paint_mark(
    settings: &Settings,
    resources: &mut Resources,
    recorder: &mut Recorder,
    mark: &Mark,
) {
    let (x, y) = (round(mark.x), round(settings.frame.height - mark.y));
    let rectangle = |width: f32, height: f32, mode| {
        let [x, y, width, height] = [x, y - height, width, height].map(|length| Pt(round(length)));
        let mut rectangle = Rect::from_xywh(x, y, width, height);
        rectangle.mode = Some(mode);
        Op::DrawRectangle { rectangle }
    };
    if !matches!(mark.ink, Ink::Text(_)) {
        recorder.set_in_text(false);
    }
    match mark.ink {
        Ink::Text(ref label) => resources.label(recorder, label, [x, y]),
        Ink::Rule {
            dx,
            dy,
            weight,
            grey,
        } => {
            recorder.set_stroke(grey, weight);
            let point = |(x, y)| {
                let (x, y) = (Pt(round(x)), Pt(round(y)));
                LinePoint {
                    p: Point { x, y },
                    bezier: false,
                }
            };
            let points = [(x, y), (x + dx, y - dy)].map(point).into();
            let line = Line {
                points,
                is_closed: false,
            };
            recorder.ops.push(Op::DrawLine { line });
        }
        Ink::Fill {
            width,
            height,
            grey,
        } => {
            recorder.set_fill(grey);
            recorder.ops.push(rectangle(width, height, PaintMode::Fill));
        }
        Ink::Outline {
            width,
            height,
            weight,
        } => {
            recorder.set_stroke(BLACK, weight);
            recorder
                .ops
                .push(rectangle(width, height, PaintMode::Stroke));
        }
        Ink::Board { ref diagram, size } => {
            let scale = size / art::BOARD;
            let placing = ops::transform([scale, 0.0, 0.0, -scale, x, y]);
            recorder.ops.extend([Op::SaveGraphicsState, placing]);
            resources.art.diagram(diagram, &mut recorder.ops);
            recorder.ops.push(Op::RestoreGraphicsState);
        }
        Ink::Stamps { ref stamps, scale } => {
            let placing = ops::transform([scale, 0.0, 0.0, -scale, x, y]);
            recorder.ops.extend([Op::SaveGraphicsState, placing]);
            resources.art.stamps(stamps, &mut recorder.ops);
            recorder.ops.push(Op::RestoreGraphicsState);
        }
        Ink::Template(ref template) => {
            let id = XObjectId(template.name.clone());
            if !resources.art.has(&id) {
                let ops = paint(settings, resources, &template.canvas, Recorder::for_form());
                resources
                    .art
                    .define(id.clone(), settings.frame.height.ceil(), ops);
            }
            recorder.set_widening(Widening::default(), 0.0);
            recorder.ops.push(ops::place(id, 0.0, 0.0, 1.0));
        }
        Ink::Logo { width, height } => {
            let Some(logo) = &settings.edition.logo else {
                return;
            };
            recorder.ops.extend([
                Op::SaveGraphicsState,
                ops::transform([width, 0.0, 0.0, height, x, y - height].map(round)),
                ops::place(resources.art.logo(logo), 0.0, 0.0, 1.0),
                Op::RestoreGraphicsState,
            ]);
        }
    }
}
