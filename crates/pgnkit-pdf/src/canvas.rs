//! What the layouts draw: a list of marks, with the origin at the top left and y pointing down.

use std::sync::Arc;

use pgnkit_board::{Diagram, Stamp};

use crate::label::{BLACK, Grey, Label};

#[derive(Clone, Default)]
pub(crate) struct Canvas(pub(crate) Vec<Mark>);

#[derive(Clone)]
pub(crate) struct Mark {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) ink: Ink,
}

#[derive(Clone)]
pub(crate) enum Ink {
    /// The mark is at the left end of its baseline.
    Text(Label),
    Rule {
        dx: f32,
        dy: f32,
        weight: f32,
        grey: Grey,
    },
    Fill {
        width: f32,
        height: f32,
        grey: Grey,
    },
    Outline {
        width: f32,
        height: f32,
        weight: f32,
    },
    Board {
        diagram: Box<Diagram>,
        size: f32,
    },
    /// A drawing of the board crate, with so many of the page's units to each of its own.
    Stamps {
        stamps: Vec<Stamp>,
        scale: f32,
    },
    Template(Arc<Template>),
    Logo {
        width: f32,
        height: f32,
    },
}

/// Marks that many pages share. The file holds those of each name once.
pub(crate) struct Template {
    pub(crate) name: String,
    pub(crate) canvas: Canvas,
}

/// A height on a page, counted from 0.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) page: usize,
    pub(crate) y: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Rect {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Canvas {
    pub(crate) fn add(&mut self, x: f32, y: f32, ink: Ink) {
        self.0.push(Mark { x, y, ink });
    }

    /// Adds another canvas, with its origin at `x`, `y`.
    pub(crate) fn place(&mut self, x: f32, y: f32, other: Canvas) {
        let moved = |mark: Mark| Mark {
            x: mark.x + x,
            y: mark.y + y,
            ink: mark.ink,
        };
        self.0.extend(other.0.into_iter().map(moved));
    }

    pub(crate) fn text(&mut self, x: f32, baseline: f32, label: Label) {
        self.add(x, baseline, Ink::Text(label));
    }

    pub(crate) fn text_ending(&mut self, x: f32, baseline: f32, label: Label) {
        self.text(x - label.width(), baseline, label);
    }

    pub(crate) fn text_centred(&mut self, x: f32, baseline: f32, label: Label) {
        self.text(x - label.width() / 2.0, baseline, label);
    }

    pub(crate) fn logo(&mut self, x: f32, y: f32, [width, height]: [f32; 2]) {
        self.add(x, y, Ink::Logo { width, height });
    }

    /// The right end of all the text.
    pub(crate) fn text_end(&self) -> f32 {
        let ends = self.0.iter().filter_map(|mark| match &mark.ink {
            Ink::Text(label) => Some(mark.x + label.width()),
            _ => None,
        });
        ends.fold(0.0, f32::max)
    }

    pub(crate) fn rule(&mut self, x: f32, y: f32, dx: f32, dy: f32, weight: f32) {
        self.add(
            x,
            y,
            Ink::Rule {
                dx,
                dy,
                weight,
                grey: BLACK,
            },
        );
    }

    /// A line that only guides the eye along a row.
    pub(crate) fn faint_rule(&mut self, x: f32, y: f32, dx: f32, dy: f32) {
        let (weight, grey) = (0.35, 0.75);
        self.add(
            x,
            y,
            Ink::Rule {
                dx,
                dy,
                weight,
                grey,
            },
        );
    }

    pub(crate) fn hairline(&mut self, x: f32, y: f32, dx: f32, dy: f32) {
        self.add(
            x,
            y,
            Ink::Rule {
                dx,
                dy,
                weight: 0.4,
                grey: 0.55,
            },
        );
    }

    pub(crate) fn fill(
        &mut self,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
        grey: Grey,
    ) {
        self.add(
            x,
            y,
            Ink::Fill {
                width,
                height,
                grey,
            },
        );
    }

    pub(crate) fn outline(
        &mut self,
        Rect {
            x,
            y,
            width,
            height,
        }: Rect,
        weight: f32,
    ) {
        self.add(
            x,
            y,
            Ink::Outline {
                width,
                height,
                weight,
            },
        );
    }
}

impl Rect {
    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn inset(self, dx: f32, dy: f32) -> Rect {
        Rect {
            x: self.x + dx,
            y: self.y + dy,
            width: self.width - 2.0 * dx,
            height: self.height - 2.0 * dy,
        }
    }

    /// One of `count` equal columns with gaps between them.
    pub(crate) fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let step = (self.width + gap) / count as f32;
        Rect {
            x: self.x + step * index as f32,
            width: step - gap,
            ..self
        }
    }

    /// One of `count` equal rows.
    pub(crate) fn row(self, index: usize, count: usize) -> Rect {
        let height = self.height / count as f32;
        Rect {
            y: self.y + height * index as f32,
            height,
            ..self
        }
    }

    /// Cuts off the top `height` and a gap after it, and gives the first.
    pub(crate) fn take(&mut self, height: f32, gap: f32) -> Rect {
        let taken;
        (taken, *self) = self.split(height, gap);
        taken
    }

    /// The top `height` of the rectangle, and what lies below a gap after that.
    pub(crate) fn split(self, height: f32, gap: f32) -> (Rect, Rect) {
        let rest = Rect {
            y: self.y + height + gap,
            height: self.height - height - gap,
            ..self
        };
        (Rect { height, ..self }, rest)
    }
}
