//! What a book says, read back as plain text.

use clap::{Args, Command, FromArgMatches};
use pgnkit_book::{BookOptions, Edition, Entry, Index, Item, Layout, tag_text};
use pgnkit_core::{Game, Host};

fn edition(layout: Layout, options: &str) -> Edition {
    let words = ["book"].into_iter().chain(options.split_whitespace());
    let matches = BookOptions::augment_args(Command::new("book")).get_matches_from(words);
    let options = BookOptions::from_arg_matches(&matches).unwrap();
    Edition::new(options, layout, &Host::default()).unwrap()
}

/// The items with bars between them, and a diagram as its legend in brackets.
fn shown(items: &[Item]) -> String {
    let item = |item: &Item| match item {
        Item::Paragraph(text) => text.to_string().replace('\u{A0}', " "),
        Item::Figure(figure, _) => format!("[{}]", figure.legend),
        Item::Variation(items) => format!("({})", shown(items)),
        Item::Fork(_) => "fork".into(),
        Item::Branch(branch) => branch.title.to_string(),
    };
    Vec::from_iter(items.iter().map(item)).join("|")
}

fn text(pgn: &str, layout: Layout, options: &str) -> String {
    let (edition, game) = (edition(layout, options), pgn.parse().unwrap());
    shown(&Entry::of(&edition, &game, None).text.items)
}

#[test]
fn a_diagram_never_parts_a_sentence() {
    for (pgn, expected) in [
        (
            "1. e4 {A start. [#] Now wait.} *",
            "1.e4|A start.|[]|Now wait.",
        ),
        (
            "1. e4 {Here [#] the pawn is strong. Or not.} *",
            "1.e4|Here the pawn is strong.|[]|Or not.",
        ),
        (
            "1. e4 {[%csl Ge4] takes the centre.} e5 *",
            "1.e4|takes the centre.|[]|1...e5",
        ),
        (
            "1. e4 ({Better is} 1. d4 {[#]} d5 {, with a grip.} 2. c4) *",
            "1.e4|(Better is 1.d4 d5, with a grip.|[Position after 1.d4]|2.c4)",
        ),
        // An annotator who writes no stops is not in mid-sentence for want of one.
        (
            "1. e4 (1. d4 {a grip} d5 {[#]} 2. c4) *",
            "1.e4|(1.d4 a grip 1...d5|[]|2.c4)",
        ),
    ] {
        assert_eq!(text(pgn, Layout::Book, ""), expected);
    }
}

#[test]
fn a_repertoire_keeps_a_short_mate_as_a_note_and_ends_in_a_diagram() {
    let pgn = "1. f3 (1. e4 e5 2. d4 d5) 1... e5 2. e4 (2. h3 d5 3. g4 Qh4#) 2... d5 *";
    assert_eq!(
        text(pgn, Layout::Repertoire, "--notation san"),
        "fork|A) 1.e4|1...e5 2.d4 d5|B) 1.f3|1...e5 2.e4|(2.h3 d5 3.g4 Qh4#)|2...d5|[]"
    );
}

#[test]
fn castling_and_decimals_are_written_as_the_language_does() {
    let pgn = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O {Not O-O-O here.} *";
    for (options, expected) in [
        ("", "1.O-O|Not O-O-O here."),
        ("--lang de", "1.0-0|Not 0-0-0 here."),
        ("--lang de --notation san", "1.O-O|Not O-O-O here."),
    ] {
        assert_eq!(
            text(pgn, Layout::Book, &format!("--diagrams none {options}")),
            expected
        );
    }
    let game: Game<'_> = "[TimeControl \"60+0.5\"][Date \"2024.03.31\"] *"
        .parse()
        .unwrap();
    let words = edition(Layout::Book, "--lang de").words;
    assert_eq!(tag_text::time_control(game.tags(), &words), "1 min + 0,5 s");
    assert_eq!(
        tag_text::occasion(game.tags(), "", &words),
        "31.\u{A0}März 2024"
    );
}

#[test]
fn a_hyphen_that_ends_a_line_of_the_source_keeps_its_word_whole() {
    let pgn = "1. d4 {des Tartakower-\nSystems am Königs-\nund Damenflügel -\nso.} *";
    assert_eq!(
        text(pgn, Layout::Book, "--diagrams none"),
        "1.d4|des Tartakower-Systems am Königs- und Damenflügel – so."
    );
}

#[test]
fn the_index_sorts_names_without_accents_and_explains_only_the_signs_in_use() {
    let (edition, mut index) = (edition(Layout::Book, "--index"), Index::default());
    for (number, pgn) in (1..).zip([
        "[White \"Zoë\"][Black \"Émile\"] 1. e4! c5 $16 *",
        "[White \"Fay\"][Black \"ZOE\"][Opening \"Orang-Utan\"] 1. b4 (1. d4?!) *",
    ]) {
        let card = Entry::of(&edition, &pgn.parse().unwrap(), None).card;
        index.add(number, card.keywords.as_ref());
    }
    let lines = index
        .parts(&edition.words)
        .into_iter()
        .flat_map(|part| part.lines);
    assert_eq!(
        Vec::from_iter(lines.map(|line| line.to_string())).join("|"),
        "Émile, 1|Fay, 2|Zoë, 1, 2|Orang-Utan, 2|Sicilian Defense, 1|\
         ! good move|?! dubious move|± White is better"
    );
}

#[test]
fn each_stop_follows_the_one_that_its_move_is_played_from() {
    let pgn = "1. e4 c5 (1... e5 2. Nf3 (2. f4 exf4 3. Nf3) Nc6) (1... e6) 2. Nf3 (2. c3 d5) d6 *";
    for layout in [Layout::Book, Layout::Repertoire] {
        let (edition, game) = (edition(layout, "").replayed(), pgn.parse().unwrap());
        let stops = Entry::of(&edition, &game, None).text.stops;
        for stop in &stops[1..] {
            let mut position = stops[stop.from].position.clone();
            position.play(stop.step.unwrap());
            assert_eq!(position, stop.position);
        }
        let alternatives = stops.iter().filter(|stop| stop.is_alternative);
        let mut moves = Vec::from_iter(alternatives.map(|stop| stop.step.unwrap().numbered()));
        moves.sort();
        assert_eq!(
            (stops.len(), moves.join(" ")),
            (14, "1...e5 1...e6 2.c3 2.f4".into())
        );
    }
}
