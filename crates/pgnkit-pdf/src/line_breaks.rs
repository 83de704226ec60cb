//! Chooses where the lines of a paragraph end, all at once, after Knuth and Plass.
//!
//! A choice costs more the further its spaces are from their natural width, and each hyphen costs
//! something too. This module sees only lengths.

use crate::label::Widening;

/// The natural, narrowest and widest space between words, in ems.
pub(crate) const SPACE: f32 = 0.24;
const TIGHT_SPACE: f32 = 0.17;
pub(crate) const LOOSEST_SPACE: f32 = 0.75;
/// Wider spaces begin to show as holes, and are worth any hyphen to avoid.
const LOOSE_SPACE: f32 = 0.45;
const EASY_SPACES: [f32; 2] = [0.2, 0.33];
const MOST_NARROWING: f32 = 0.7;

const LINE_COST: f64 = 10.0;
const LOOSE_COST: f32 = 4_000.0;
const OVERFULL_COST: f64 = 1e12;
const SECOND_HYPHEN_COST: f64 = 150.0;
const LAST_WORD_HYPHEN_COST: f64 = 2_000.0;
/// Keeps the work in proportion to the text, even if its words have no width.
const MOST_BREAKS_IN_A_LINE: usize = 250;

/// A point in a paragraph that is set as one endless line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Distance {
    /// The width of the words so far.
    pub(crate) ink: f64,
    /// The sum of the type sizes of the spaces so far.
    pub(crate) ems: f64,
}

/// A place where a line may end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Break {
    /// Where that line ends, and where the next begins.
    pub(crate) end: Distance,
    pub(crate) next: Distance,
    pub(crate) cost: f32,
    pub(crate) is_hyphen: bool,
}

/// The indices of the breaks to take. The first of `breaks` is the paragraph's start, and the last
/// is its end.
pub(crate) fn choose(breaks: &[Break], width: f32, is_justified: bool) -> Vec<usize> {
    let narrowest = 1.0
        - if is_justified {
            MOST_NARROWING * Widening::MOST
        } else {
            0.0
        };
    // The least cost of the text up to each break, and the break before it.
    let mut best: Vec<(f64, usize)> = vec![(0.0, 0)];
    for (index, end) in breaks.iter().enumerate().skip(1) {
        let is_last = index + 1 == breaks.len();
        let mut choice = (best[index - 1].0 + OVERFULL_COST, index - 1);
        for from in (index.saturating_sub(MOST_BREAKS_IN_A_LINE)..index).rev() {
            let start = &breaks[from];
            let ink = (end.end.ink - start.next.ink) as f32;
            let ems = (end.end.ems - start.next.ems) as f32;
            if ink * narrowest + ems * TIGHT_SPACE > width + 0.01 {
                break;
            }
            let mut cost = line_cost(ink, ems, width, is_justified, is_last) + f64::from(end.cost);
            if start.is_hyphen && (end.is_hyphen || is_last) {
                cost += SECOND_HYPHEN_COST;
            }
            if start.is_hyphen && is_last && ems == 0.0 {
                cost += LAST_WORD_HYPHEN_COST;
            }
            if best[from].0 + cost < choice.0 {
                choice = (best[from].0 + cost, from);
            }
        }
        best.push(choice);
    }
    let before = |&index: &usize| (index > 0).then(|| best[index].1);
    let mut chosen: Vec<usize> = std::iter::successors(Some(breaks.len() - 1), before).collect();
    chosen.reverse();
    chosen
}

/// How a line is brought to its full width: the spaces, in ems, and the widening of its letters as
/// a share of the most. Letters change only once the spaces have done what they easily can.
pub(crate) fn spread(ink: f32, ems: f32, width: f32) -> (f32, f32) {
    let easy = ((width - ink) / ems.max(0.01)).clamp(EASY_SPACES[0], EASY_SPACES[1]);
    let give = (ink * Widening::MOST).max(0.01);
    let widening = ((width - ink - easy * ems) / give).clamp(-MOST_NARROWING, 1.0);
    ((width - ink - widening * give) / ems.max(5.0), widening)
}

fn line_cost(ink: f32, ems: f32, width: f32, is_justified: bool, is_last: bool) -> f64 {
    let slack = width - ink - ems * SPACE;
    let cost = if slack >= 0.0 && is_last {
        // A lone short word would look lost.
        if ink < width * 0.12 { 90.0 } else { 0.0 }
    } else if slack >= 0.0 && !is_justified {
        (slack / width).powi(2) * 2_000.0
    } else if !is_justified {
        1_500.0 * (-slack / (ems * (SPACE - TIGHT_SPACE))).min(1.0).powi(3)
    } else {
        let (space, widening) = spread(ink, ems, width);
        let squeeze = ((SPACE - space) / (SPACE - TIGHT_SPACE)).clamp(0.0, 1.0);
        let stretch = ((space - SPACE) / (LOOSE_SPACE - SPACE)).max(0.0);
        // Past a point the line is left ragged, and only its length still matters.
        let holes = 400.0 * stretch.min(3.0).powi(3) + 20.0 * stretch;
        let loose = if stretch > 1.0 { LOOSE_COST } else { 0.0 };
        60.0 * squeeze.powi(3) + 130.0 * widening.powi(2) + holes + loose
    };
    LINE_COST + f64::from(cost)
}
