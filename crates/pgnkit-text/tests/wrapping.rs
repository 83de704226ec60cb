//! Where lines end, and what odd text costs.

use pgnkit_text::{Chain, Face, Fonts, Joint, legible, words};

fn sans() -> Chain {
    Fonts::default().chain([Face::sans()])
}

/// The words, with `~` for a tie and `|` for a seam.
fn marked(text: &str) -> String {
    let mark = |joint| match joint {
        Joint::Space => ' ',
        Joint::Tie => '~',
        Joint::Seam => '|',
    };
    let all: String = words(text)
        .map(|word| format!("{}{}", word.text, mark(word.joint)))
        .collect();
    all.trim_end().to_owned()
}

#[test]
fn moves_stay_whole_and_with_their_numbers() {
    assert_eq!(
        marked("after 12.  O-O-O\n(12... e7-e5) a well-known idea"),
        "after 12.~O-O-O (12...~e7-e5) a well-|known idea"
    );
}

#[test]
fn scripts_without_spaces_have_seams_but_not_before_a_stop() {
    assert_eq!(marked("白方优势。好"), "白|方|优|势。|好");
    assert_eq!(marked("หมาก\u{200B}รุก"), "หมาก\u{200B}|รุก");
    assert_eq!(marked("백이 유리하다"), "백이 유리하다");
    assert_eq!(marked("Ver\u{AD}teidigung"), "Ver\u{AD}teidigung");
}

#[test]
fn no_word_is_long_whatever_the_text() {
    for unit in ["a", "\u{301}", "a\u{301}", "\u{200B}", "\u{1100}", "."] {
        let text = format!("a{}", unit.repeat(5000));
        assert!(words(&text).all(|word| word.text.len() <= 200), "{unit:?}");
    }
    let kept: String = words(&"ab".repeat(100)).map(|word| word.text).collect();
    assert_eq!(kept, "ab".repeat(100));
    assert_eq!(words("\u{200B} \u{FEFF}").count(), 0);
}

#[test]
fn text_that_takes_no_room_is_not_shaped_without_end() {
    let name = format!("a{}b", "\u{301}".repeat(50_000));
    let shown = format!("a{}b", "\u{301}".repeat(8));
    assert_eq!(legible(&name), shown);
    assert_eq!(sans().shape(&name).text, shown);
    assert_eq!(sans().fit(&name, 10.0).text, shown);
    assert_eq!(legible("Trường क्षत्रिय"), "Trường क्षत्रिय");
}

#[test]
fn lines_fit_and_lose_nothing() {
    let text = "White wins by 12. Nf3 白方优势很大 and Donaudampfschifffahrtsgesellschaft too";
    for room in [2.0, 5.0, 9.0, 30.0] {
        let lines = sans().wrap(text, room).lines;
        let fits = |line: &String| sans().shape(line).width <= room + 0.05;
        assert!(lines.iter().all(fits), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
    assert_eq!(
        sans().wrap("wins by 12. Nf3", 6.5).lines,
        ["wins by", "12. Nf3"]
    );
}

#[test]
fn each_line_reads_in_its_paragraphs_direction() {
    let wrapped = sans().wrap("המנצחים Nf3 טוב", 4.5);
    assert!(wrapped.is_rtl);
    let line = sans().shape(&wrapped.lines[1]);
    let mut runs = line.runs.iter().filter(|run| !run.glyphs.is_empty());
    assert!(line.text.contains("Nf3") && runs.next().unwrap().is_rtl);
}

#[test]
fn a_sentence_does_not_end_at_a_move_number_or_an_initial() {
    let text = "White should have tried 12. Nf3 at once. So wrote the great A. Alekhine. No. 白方优势很大。好";
    assert_eq!(
        Vec::from_iter(pgnkit_text::sentences(text)),
        [
            "White should have tried 12. Nf3 at once. ",
            "So wrote the great A. Alekhine. ",
            "No. 白方优势很大。",
            "好"
        ]
    );
}
