//! Games that are edited at a move, merged, or made one with their copies.

use std::collections::BTreeSet;

use fastrand::Rng;
use pgnkit_core::{Commands, Eval, Export, ExportedTags, Game, Line, MoveId, Nag, Score};
use pgnkit_lab::{Games, Style};

fn game(text: &str) -> Game<'static> {
    text.parse().unwrap()
}

fn movetext(game: &Game<'_>) -> String {
    let (mut text, mut export) = (Vec::new(), Export::default());
    export.tags = ExportedTags::None;
    export.write(game, &mut text);
    Vec::from_iter(String::from_utf8(text).unwrap().split_whitespace()).join(" ")
}

fn absorbed(first: &str, copy: &str) -> Game<'static> {
    let mut first = game(first);
    first.absorb(&game(copy)).unwrap();
    first
}

#[test]
fn any_move_can_be_edited() {
    let mut tree = game("1. e4 e5 $2 {Old. [%eval 1.00]} (1... c5 2. c3) (1... e6) {Back.} *");
    let reply = tree.main_line().nth(1).unwrap();
    let firsts = Vec::from_iter(reply.variations().map(|mut line| line.next().unwrap().id()));
    let (reply, inner) = (
        reply.id(),
        reply.variations().flatten().nth(1).unwrap().id(),
    );
    let (score, depth) = (Score::Centipawns(-5), Some(9));
    tree.edit(reply)
        .retain_nags(|_| false)
        .add_nag(Nag(1))
        .add_nag(Nag(1))
        .set_eval(Some(Eval { score, depth }))
        .add_comment("New.")
        .retain_comments(|text| text != "Back.")
        .retain_variations(|first| first == firsts[0]);
    let added = tree.edit(inner).add_variation("g1f3 d6").unwrap();
    tree.edit(added).add_comment("Open.");
    assert!(tree.edit(inner).add_variation("Nf3 Nf3").is_err());
    assert!(tree.edit(inner).add_variation("").is_err());
    assert_eq!(
        movetext(&tree),
        "1. e4 e5 $1 {[%eval -0.05,9]} {Old.} {New.} (1... c5 2. c3 (2. Nf3 {Open.} 2... d6)) *"
    );
    tree.edit(reply).set_eval(None);
    assert!(movetext(&tree).starts_with("1. e4 e5 $1 {Old.} {New.}"));
}

#[test]
fn a_game_that_ends_elsewhere_has_no_termination() {
    let text = "[Termination \"Time forfeit\"] 1. e4 e5 (1... c5) 1-0";
    let has_reason = |game: &Game<'_>| game.tags().get("Termination").is_some();
    let [mut cut, mut tail, mut followed, mut longer] = [text; 4].map(game);
    cut.keep_plies(0..=1);
    tail.keep_plies(1..=2);
    followed.follow_variation("c5").unwrap();
    longer.merge(&game("1. e4 e5 2. f4 *")).unwrap();
    let changed = [&cut, &tail, &followed, &longer];
    assert_eq!(changed.map(has_reason), [false, true, false, false]);
    let lines = game(text).into_lines().map(|line| has_reason(&line));
    assert_eq!(Vec::from_iter(lines), [true, false]);
}

#[test]
fn merging_ignores_counters_and_drops_the_later_games_clocks_and_evaluations() {
    let start = |counters| format!("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - {counters}\"]");
    let mut tree = game(&format!("{} Ra2 {{[%clk 0:01:00]}} *", start("0 1")));
    let later = "Ra2 {[%clk 0:02:00] [%eval 5.0] Slow.} Kd7 {-5.00/9 1s} *";
    tree.merge(&game(&format!("{} {later}", start("7 30"))))
        .unwrap();
    assert!(movetext(&tree).ends_with("1. Ra2 {[%clk 0:01:00]} {Slow.} 1... Kd7 *"));
}

#[test]
fn a_copy_adds_only_what_is_new() {
    for (first, copy, whole) in [
        ("{Good\nmove. [%clk 0:01:00]}", "{Good move.}", None),
        ("{One.\n\nTwo}", "{One.} {Two}", None),
        ("{Good. Strong.}", "{Good.} {Strong.}", None),
        ("{[%eval 0.10]}", "{+0.25/12}", None),
        (
            "{+0.25/12 1s, book}",
            "$0 {+0.30/14 2s, book}",
            Some("$0 {+0.25/12 1s, book}"),
        ),
        ("{Good.}", "{Good. Strong.}", Some("{Good.} {Strong.}")),
        (
            "{[%clk 0:01:00] [%cal Ge2e4]} (1. d4)",
            "{[%clk 0:02:00] [%eval 0.3] [%cal Ge2e4,Rd2d4]} (1. d4 d5) (1. c4)",
            Some("{[%clk 0:01:00] [%cal Ge2e4]} {[%eval 0.30] [%cal Rd2d4]} (1. d4 d5) (1. c4)"),
        ),
        ("", "(1. e4 {Then} e5)", Some("(1. e4 {Then} 1... e5)")),
        ("(1. d4 d5) (1. d4 f5)", "(1. d4 f5)", None),
    ] {
        let [first, copy, whole] =
            [first, copy, whole.unwrap_or(first)].map(|it| format!("1. e4 {it} *"));
        assert_eq!(movetext(&absorbed(&first, &copy)), movetext(&game(&whole)));
    }
    assert!(game("1. e4 *").absorb(&game("1. e4 e5 *")).is_err());
}

#[test]
fn a_copy_fills_in_tags_the_result_and_the_date() {
    let many = String::from_iter((0..100).map(|number| format!("[T{number} \"a\"]")));
    for padding in ["", &many] {
        let whole = absorbed(
            &format!(r#"{padding}[Event "A"][Site "?"][Date "2024.??.??"][WhiteElo "0"] e4 *"#),
            r#"[Event "B"][Site "Oslo"][Date "2024.03.09"][WhiteElo "1500"][Board "2"][Result "1-0"] e4"#,
        );
        let values = ["Event", "Site", "Date", "WhiteElo", "Board", "Result"];
        let values = values.map(|name| whole.tags().get(name).unwrap());
        assert_eq!(values, ["A", "Oslo", "2024.03.09", "1500", "2", "1-0"]);
    }
    let other_year = absorbed(r#"[Date "2023.??.??"] e4"#, r#"[Date "2024.03.09"] e4"#);
    assert_eq!(other_year.tags().get("Date"), Some("2023.??.??"));
}

#[test]
fn each_copys_values_keep_their_meaning() {
    let whole = absorbed(
        r#"[TimeControl "60"] 1. e4 e5 {[%eval 40,9]} 2. f4 d5 *"#,
        r#"[TimeControl "5400"] 1. e4 {(e5) [%eval 30,9] [%clk 1:30]} e5 2. f4 d5 {[%eval -20,9]} *"#,
    );
    let again = game(&whole.to_string());
    let values = again.main_line().map(|step| step.commands().written());
    assert_eq!(
        Vec::from_iter(values).join("|"),
        "[%eval 0.30,9] [%clk 1:30:00]|[%eval 0.40,9]||[%eval 0.20,9]"
    );
}

/// Each move, sign, word and kind of value, with the moves that lead to it.
fn contents(line: Line<'_>, mut path: String, found: &mut BTreeSet<String>) {
    for step in line {
        for variation in step.variations() {
            contents(variation, path.clone(), found);
        }
        path += &format!("{} ", step.san());
        let Commands {
            clock,
            eval,
            arrows,
            ..
        } = step.commands();
        let texts = step.comments_before().chain(step.comments());
        let is_value = |word: &&str| word.starts_with("[%") || word.ends_with(']');
        let words = texts
            .flat_map(str::split_whitespace)
            .filter(|word| !is_value(word));
        let said = (words
            .filter(|word| !word.contains(['{', '}']))
            .map(str::to_owned))
        .chain(step.nags().map(|nag| nag.to_string()))
        .chain(clock.map(|_| "a clock".to_owned()))
        .chain(eval.map(|_| "an evaluation".to_owned()))
        .chain(arrows.iter().map(|arrow| format!("{arrow:?}")));
        found.extend(
            said.map(|said| format!("{path}: {said}"))
                .chain([path.clone()]),
        );
    }
}

fn ids(line: Line<'_>) -> Vec<MoveId> {
    let within = line
        .clone()
        .flat_map(|step| step.variations())
        .flat_map(ids);
    within.chain(line.map(|step| step.id())).collect()
}

#[test]
fn absorbing_loses_no_word_and_no_variation_and_a_second_time_adds_nothing() {
    let contents_of = |game: &Game<'_>| {
        let mut found = BTreeSet::new();
        contents(game.main_line(), String::new(), &mut found);
        found
    };
    let (mut games, mut rng, mut gains) = (Games::new(21), Rng::with_seed(21), 0);
    for _ in 0..40 {
        let mut original = game(&games.game(Style::Annotated).text);
        original.keep_plies(0..=50);
        let copies = [(); 3].map(|()| {
            let mut copy = original.clone();
            for id in ids(copy.main_line()) {
                let own = format!("Note {}.", rng.u8(..8));
                copy.edit(id)
                    .retain_comments(|_| rng.bool())
                    .retain_nags(|_| rng.bool())
                    .retain_variations(|_| rng.bool())
                    .add_comment(if rng.u8(..8) == 0 { &own } else { "" });
            }
            copy
        });
        let mut whole = copies[0].clone();
        copies.iter().for_each(|it| whole.absorb(it).unwrap());
        let all = BTreeSet::from_iter(copies.iter().flat_map(contents_of));
        let text = whole.to_string();
        let kept = contents_of(&game(&text));
        assert_eq!(kept.symmetric_difference(&all).next(), None, "{text}");
        assert_eq!(whole.plies(), original.plies());
        gains += all.len() - contents_of(&copies[0]).len();
        whole.set_tag("Black", "Ben").unwrap();
        copies.iter().for_each(|it| whole.absorb(it).unwrap());
        assert_eq!(whole.to_string(), text);
    }
    assert!(gains > 2000, "{gains}");
}
