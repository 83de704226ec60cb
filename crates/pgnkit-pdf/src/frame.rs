//! The part of a page that the layouts draw on.

use pgnkit_core::UsageError;

use crate::{
    canvas::Rect,
    columns,
    options::Options,
    paper::{MILLIMETRE, Paper},
};

/// Small paper is drawn on a larger canvas and scaled by this, which makes 10-point type 8.3.
const SMALL_SCALE: f32 = 0.83;
/// Paper of fewer points across is small.
const WIDEST_SMALL: f32 = 520.0;
/// The canvases that score sheets and worksheets are designed for lie between these.
const SMALLEST_FORM: [f32; 2] = [477.0, 717.0];
const LARGEST_FORM: [f32; 2] = [612.0, 842.0];
/// In units, of which a book's type has ten. A longer line is hard to read.
const WIDEST_COLUMN: f32 = 390.0;
const NARROWEST_COLUMN: f32 = 150.0;
const LOWEST_BODY: f32 = 280.0;
const BOUND_GUTTER: f32 = 16.0 * MILLIMETRE;
/// From so many pages on, printers on demand ask for so many millimetres.
const LEAST_GUTTERS: [(usize, f32); 5] =
    [(2, 9.6), (151, 12.7), (301, 15.9), (501, 19.1), (701, 22.3)];

/// A page in the layouts' units, which on large paper are points.
pub(crate) struct Frame {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// Points to a unit.
    pub(crate) scale: f32,
    /// How many such pages lie side by side on a page of the PDF.
    pub(crate) per_leaf: usize,
    /// How many columns of text a page has.
    pub(crate) columns: usize,
    /// At each side, and above and below.
    margins: [f32; 2],
    shift: f32,
}

impl Frame {
    /// A book that `is_titled` leaves room to be bound.
    pub(crate) fn new(options: &Options, is_titled: bool) -> Result<Frame, UsageError> {
        let ([width, height], margin) = page(options.paper, options.two_up);
        let (usual_scale, is_book) = (usual_scale(width), options.layout.is_book());
        let fitting = |[across, down]: [f32; 2]| (width / across).min(height / down);
        let scale = match options.type_size {
            Some(size) => size / 10.0,
            None if options.one_column => usual_scale.max(0.95) + 0.05,
            None if is_book || !matches!(options.paper, Paper::Custom { .. }) => usual_scale,
            None => fitting(SMALLEST_FORM).min(fitting(LARGEST_FORM).max(1.0)),
        };
        // A book's margins do not grow with its type.
        let margin = if is_book {
            margin * (usual_scale / scale)
        } else {
            margin.min(44.0)
        };
        let shift = (margin * 0.18).round();
        let mut frame = Frame {
            width: width / scale,
            height: height / scale,
            scale,
            per_leaf: 1 + usize::from(options.two_up),
            columns: 2 - usize::from(options.one_column),
            margins: [margin, margin.max(28.0)],
            shift,
        };
        if options.one_column {
            frame.margins[0] = margin.max((frame.width - WIDEST_COLUMN) / 2.0);
        }
        let is_bound = is_book && is_titled && !options.two_up && frame.gutter() < BOUND_GUTTER;
        if let Some(gutter) = (options.gutter.map(|it| it.0)).or(is_bound.then_some(BOUND_GUTTER)) {
            let (inner, mut outer) = (gutter / scale, margin - shift);
            if options.one_column {
                outer = outer.max(frame.width - WIDEST_COLUMN - inner);
            }
            (frame.margins[0], frame.shift) = ((inner + outer) / 2.0, (inner - outer) / 2.0);
        }
        let fault = match frame.columns {
            _ if !is_book => return Ok(frame),
            2 if frame.column_width() < NARROWEST_COLUMN => {
                "two columns of this type do not fit the page: add --one-column, or lower --type-size"
            }
            _ if frame.column_width() < NARROWEST_COLUMN || frame.body().height < LOWEST_BODY => {
                "the page has too little room for this type: lower --type-size or --gutter"
            }
            _ => return Ok(frame),
        };
        Err(UsageError(fault.into()))
    }

    /// All that lies inside the margins.
    pub(crate) fn printable(&self) -> Rect {
        Rect {
            x: 0.0,
            y: 0.0,
            width: self.width,
            height: self.height,
        }
        .inset(self.margins[0], self.margins[1])
    }

    /// How far a book's page moves away from its spine. Odd page numbers are on the right.
    pub(crate) fn mirror_shift(&self, index: usize) -> f32 {
        if index.is_multiple_of(2) {
            self.shift
        } else {
            -self.shift
        }
    }

    pub(crate) fn column_width(&self) -> f32 {
        columns::width(self.body(), self.columns)
    }

    /// Says so if a book of this many pages needs a wider gutter.
    pub(crate) fn binding_warning(&self, pages: usize) -> Option<String> {
        let (_, least) = *LEAST_GUTTERS.iter().rfind(|(fewest, _)| pages >= *fewest)?;
        let own = self.gutter() / MILLIMETRE;
        (self.per_leaf == 1 && own + 0.05 < least).then(|| {
            format!(
                "bound, a book of {pages} pages needs an inner margin of {least} mm, and this has \
                 {own:.1}: add --gutter {}mm",
                least.ceil() + 1.0
            )
        })
    }

    /// In points.
    fn gutter(&self) -> f32 {
        (self.margins[0] + self.shift) * self.scale
    }

    /// What is left between a running head and a page number.
    pub(crate) fn body(&self) -> Rect {
        let all = self.printable();
        Rect {
            y: all.y + 20.0,
            height: all.height - 32.0,
            ..all
        }
    }
}

/// The size of one page in points, and its margin in the units that such a page usually has.
fn page(paper: Paper, two_up: bool) -> ([f32; 2], f32) {
    match (paper, two_up) {
        (Paper::A4, false) => ([595.28, 841.89], 44.0),
        (Paper::Letter, false) => ([612.0, 792.0], 44.0),
        (Paper::A4 | Paper::A5, true) => ([420.945, 595.28], 32.0),
        (Paper::A5, false) => ([419.53, 595.28], 32.0),
        (Paper::Letter | Paper::HalfLetter, _) => ([396.0, 612.0], 30.0),
        (Paper::Custom { width, height }, _) => {
            let margin = (width.0.min(height.0) * 0.1).clamp(30.0, 48.0);
            ([width.0, height.0], margin / usual_scale(width.0))
        }
    }
}

fn usual_scale(width: f32) -> f32 {
    if width > WIDEST_SMALL {
        1.0
    } else {
        SMALL_SCALE
    }
}
