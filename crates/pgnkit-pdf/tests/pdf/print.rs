//! Books for print on demand.

use pgnkit_core::Host;

use crate::{assert_has, convert, converter, pages, reader::Page, shuffle, text};

const NOVEL: &str = "--layout book --paper 6x9in --one-column";
const MILLIMETRE: f32 = 72.0 / 25.4;

/// Games of about a page each, three to a round.
fn tournament(games: usize) -> String {
    let moves = shuffle(
        20,
        "{The knights have come home again, and nothing at all has changed.}",
    );
    let game = |index| {
        format!(
            "[White \"Anna\"][Black \"Ben\"][Round \"{}\"]\n{moves}",
            index / 3 + 1
        )
    };
    (0..games).map(game).collect()
}

/// The room to the left and to the right of a page's text.
fn margins(page: &Page) -> [f32; 2] {
    let left = page
        .words
        .iter()
        .map(|word| word.x)
        .fold(f32::MAX, f32::min);
    let right = page.words.iter().map(|word| word.right).fold(0.0, f32::max);
    [left, page.size[0] - right]
}

#[test]
fn paper_of_any_size_takes_every_layout() {
    let puzzle = "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"] 1. Ra8# 1-0";
    for (paper, size) in [
        ("6x9in", [432, 648]),
        ("170x240mm", [482, 680]),
        ("29.7cmx42CM", [842, 1191]),
        ("11x8.5in", [792, 612]),
    ] {
        for layout in ["sheet", "book", "puzzles"] {
            let page = &pages(puzzle, &format!("--layout {layout} --paper {paper}"))[0];
            assert_eq!(page.size.map(|side| side.round() as u32), size);
        }
    }
    for paper in ["6x9", "b5", "10x10mm", "infxinfin", "-6x9in"] {
        assert!(paper.parse::<pgnkit_pdf::Paper>().is_err(), "{paper}");
    }
}

#[test]
fn one_column_has_the_type_and_the_gutter_that_are_asked_for() {
    let pages = pages(
        &tournament(4),
        &format!("{NOVEL} --type-size 11 --gutter 19mm"),
    );
    assert_eq!(pages[0].word("knights").size.round(), 11.0);
    let ([inner, outer], [_, facing]) = (margins(&pages[2]), margins(&pages[1]));
    for gutter in [inner, facing] {
        assert!((gutter - 19.0 * MILLIMETRE).abs() < 1.0, "{gutter}");
    }
    assert!(outer < inner);
    let (first, last) = (pages[0].word("knights"), pages[0].word("nothing"));
    assert!(first.y == last.y && last.right > pages[0].size[0] / 2.0);
}

#[test]
fn a_bound_book_begins_its_parts_on_new_pages_and_the_first_on_the_right() {
    let pages = pages(
        &tournament(6),
        "--layout book --paper a5 --one-column --title Cup --chapters Round",
    );
    let starts = Vec::from_iter(
        pages
            .iter()
            .map(|page| page.words.first().map_or("", |it| &it.text)),
    );
    assert_eq!(starts[..5], ["Cup", "", "Contents", "", "Round"]);
    assert!(
        pages[5..]
            .iter()
            .any(|page| page.text().starts_with("Round 2 "))
    );
    assert!((margins(&pages[4])[0] - 16.0 * MILLIMETRE).abs() < 1.0);
}

#[test]
fn a_gutter_too_narrow_for_the_pages_and_chapters_with_nothing_to_part_by_are_reported() {
    let slips = |options: &str| {
        convert(&tournament(3), &format!("{NOVEL} {options}"))
            .1
            .summary
            .slips()
    };
    assert_has(&slips("--gutter 8mm")[0], "needs an inner margin of 9.6 mm");
    assert_has(&slips("--chapters year")[0], "--chapters made no chapter");
    assert_eq!(slips("--gutter 10mm --chapters Round"), [""; 0]);
}

#[test]
fn type_that_does_not_fit_is_refused() {
    for (options, cause) in [
        ("--layout book --paper a5 --type-size 14", "--one-column"),
        (
            "--layout book --one-column --gutter 20cm",
            "too little room",
        ),
        ("--layout book --type-size NaN", "6 to 24"),
        ("--one-column", "--layout book"),
    ] {
        assert_has(
            &converter(options, &Host::default()).err().unwrap().0,
            cause,
        );
    }
}

#[test]
fn the_index_is_in_the_contents_and_ends_the_book() {
    let text = text(&tournament(5), "--layout book --index");
    assert_eq!(text.matches("Index").count(), 2);
    assert_has(&text, "Anna, 1, 2, 3, 4, 5 Ben, 1, 2, 3, 4, 5 Openings");
}

#[test]
fn a_diagram_that_waits_for_the_next_column_parts_no_paragraph() {
    let moves = (20..50).map(|length| {
        let words = "and so it goes on ".repeat(length);
        format!("Nf3 Nf6 Ng1 Ng8 {{[#]}} {{Begin {words}end.}} ")
    });
    let text = text(&(String::from_iter(moves) + "*"), "--layout book");
    let (mut is_in_paragraph, mut captions) = (false, 0);
    for word in text.split(' ') {
        match word {
            "Begin" | "end." => is_in_paragraph = word == "Begin",
            "Position" => {
                captions += 1;
                assert!(!is_in_paragraph);
            }
            _ => {}
        }
    }
    assert!(captions > 0);
}

#[test]
fn a_study_is_named_once() {
    let chapter = |name| {
        format!("[StudyName \"Sicilian\"][ChapterName \"{name}\"][Date \"2020.03.01\"] 1. e4 *\n\n")
    };
    let text = text(
        &(chapter("Alapin") + &chapter("Morra")),
        "--layout repertoire --lang fr",
    );
    assert_eq!(
        text.replace('\u{A0}', " ")
            .matches("Sicilian, 1er mars 2020")
            .count(),
        1,
        "{text}"
    );
}
