//! How comments are set.

use crate::{assert_has, pages, reader::Word, shuffle, text};

const BOOK: &str = "--layout book --diagrams none";
const ENGLISH: &str = "The isolated pawn is a permanent responsibility, although the initiative \
    usually compensates for it throughout a complicated middlegame with opportunities everywhere.";

/// The widest space of a line, in ems.
fn widest_space(line: &[&Word]) -> f32 {
    let spaces = line
        .windows(2)
        .map(|pair| (pair[1].x - pair[0].right) / pair[0].size);
    spaces.fold(0.0, f32::max)
}

#[test]
fn justified_text_is_hyphenated_and_has_no_holes() {
    let words: Vec<&str> = ENGLISH.split(' ').collect();
    let comment: Vec<&str> = (0..700).map(|n| words[(n + n / 9) % words.len()]).collect();
    let page = &pages(&format!("1. e4 {{{}}} *", comment.join(" ")), BOOK)[0];
    let lines = page.lines();
    let loose = lines.iter().filter(|line| widest_space(line) > 0.48);
    assert!(lines.len() > 90 && loose.count() <= 2);
    assert!(page.text().matches("- ").count() > 10);
    assert_has(&page.text().replace("- ", ""), &comment.join(" "));
}

#[test]
fn hyphens_follow_the_language() {
    let game = format!(
        "1. e4 {{{}}} *",
        "Die Bauernschwäche entscheidet das Turmendspiel. ".repeat(40)
    );
    let text = text(&game, &format!("{BOOK} --lang de --paper a5"));
    let starts: Vec<&str> = text.split(' ').filter(|word| word.ends_with('-')).collect();
    let right = [
        "Bau-",
        "Bauern-",
        "Bauernschwä-",
        "ent-",
        "entschei-",
        "Turm-",
        "Turmend-",
    ];
    assert!(
        !starts.is_empty() && starts.iter().all(|start| right.contains(start)),
        "{starts:?}"
    );
}

#[test]
fn lines_of_moves_are_not_stretched() {
    let page = &pages(&shuffle(60, ""), BOOK)[0];
    assert!(page.lines().len() > 8 && page.lines().iter().all(|line| widest_space(line) < 0.25));
}

#[test]
fn markup_shows_what_it_means() {
    let game = "1. e4 {A \"<em>fine</em>\" <b>move</b> @@StartBracket@@or so@@EndBracket@@ [% 60]<br>Next.} *";
    let page = &pages(game, BOOK)[0];
    assert_has(&page.text(), "A “fine” move (or so) [% 60] Next.");
    assert!(page.word("move").is_bold && page.word("Next.").y < page.word("move").y);
    assert!(
        pages("1. e4 {So <i>very</i> good.} *", BOOK)[0]
            .word("very")
            .is_italic
    );
}

#[test]
fn a_sentence_runs_on_through_a_variation() {
    let game = "1. e4 ({After} 1. d4 {, Black's \"best\" is} 1... d5 {.}) *";
    assert_has(&text(game, BOOK), "After 1.d4, Black’s “best” is 1...d5.");
}

#[test]
fn moves_and_signs_in_a_comment_are_set_as_the_main_texts_are() {
    let game = "1. e4 {Not 12. Nf3 $6 0-0, 20..Qh5+- or 8... b1=Q +/- (1/2-1/2) but Re1 - $2} *";
    for (options, printed) in [
        (
            "--notation figurine",
            "Not 12.♘f3?! O-O, 20...♕h5 +− or 8...b1=♕ ± (½–½) but ♖e1 –?",
        ),
        (
            "--lang de --notation fide",
            "Not 12.Sf3?! 0-0, 20...Dh5 +− or 8...b1=D ± (½–½) but Te1",
        ),
        ("", "Not 12.Nf3?! O-O, 20...Qh5 +−"),
    ] {
        assert_has(&text(game, &format!("{BOOK} {options}")), printed);
    }
}

#[test]
fn what_only_looks_like_notation_is_left_alone() {
    let comment = "In 1928. e4 won a $20 prize, or $5.50, at http://a.b/Nf3/1-0 on the c8-h3 line!";
    assert_has(
        &text(
            &format!("1. e4 {{{comment}}} *"),
            &format!("{BOOK} --notation figurine"),
        ),
        comment,
    );
}

#[test]
fn an_annotators_own_letters_are_not_taken_for_english_ones() {
    let printed = |comment: &str, options: &str| {
        text(
            &format!("1. e4 {{{comment}}} *"),
            &format!("{BOOK} {options}"),
        )
    };
    assert_has(&printed("Cf3 Rg8 Dh5", "--lang fr"), "Cf3 Rg8 Dh5");
    assert_has(&printed("Nf3 Rg8 Qh5", "--lang fr"), "Cf3 Tg8 Dh5");
    assert_has(
        &printed("Cf3 Rg8 Dh5", "--lang fr --notation figurine"),
        "♘f3 ♔g8 ♕h5",
    );
    assert_has(
        &printed("Cf3 Rg8 Dh5", "--notation figurine"),
        "Cf3 Rg8 Dh5",
    );
}
