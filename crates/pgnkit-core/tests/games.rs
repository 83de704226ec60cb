//! Games that are held, built, changed and printed.

use pgnkit_core::{Export, ExportedTags, Game, GameBuilder, GameResult, Nag, Pgn, Position, Sign};
use pgnkit_lab::{Games, Style};

fn game(text: &str) -> Game<'static> {
    text.parse().unwrap()
}

fn movetext(game: &Game<'_>) -> String {
    let (mut text, tags) = (Vec::new(), ExportedTags::None);
    Export {
        tags,
        ..Export::default()
    }
    .write(game, &mut text);
    Vec::from_iter(String::from_utf8(text).unwrap().split_whitespace()).join(" ")
}

const TREE: &str = "[Result \"1-0\"] [PlyCount \"3\"] 1. e4 e5 ({Or} 1... c5 2. Nf3 $1 (2. c3) (2. Nf3 e6)) (1... e6) 2. Nf3 1-0";

#[test]
fn an_owned_game_outlives_its_text_and_prints_the_same() {
    let mut games = Games::new(8);
    for _ in 0..40 {
        let pgn = Pgn::from(&*games.game(Style::Annotated).text);
        let borrowed = pgn.games().next().unwrap().unwrap();
        let (printed, owned) = (borrowed.to_string(), borrowed.into_owned());
        drop(pgn);
        assert_eq!(owned.clone().to_string(), printed);
    }
}

#[test]
fn a_followed_variation_swaps_places_with_the_main_line() {
    let mut tree = game(TREE);
    tree.follow_variation("2.c3").unwrap();
    assert_eq!(
        movetext(&tree),
        "1. e4 {Or} 1... c5 (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3 $1) (2. Nf3 e6) *"
    );
    assert_eq!((tree.tags().get("Result"), tree.plies()), (Some("*"), 3));
    let mistake = game(TREE).follow_variation("3...c5").unwrap_err();
    assert_eq!(mistake.help, "choose from 1...c5, 2.c3, 2.Nf3, 1...e6");
}

#[test]
fn further_moves_tell_variations_apart() {
    let twins = "1. e4 (1. d4 d5) (1. d4 f5) *";
    assert_eq!(
        game(twins).follow_variation("d4").unwrap_err().message,
        "2 variations start with d4"
    );
    let mut tree = game(twins);
    tree.follow_variation("1. d4 f5").unwrap();
    assert_eq!(movetext(&tree), "1. d4 (1. e4) (1. d4 d5) 1... f5 *");
}

#[test]
fn each_line_runs_from_the_start_and_keeps_its_tags_true() {
    let lines = Vec::from_iter(game(TREE).lines());
    let expected = [
        "1. e4 e5 2. Nf3 1-0",
        "1. e4 {Or} 1... c5 2. Nf3 $1 *",
        "1. e4 {Or} 1... c5 2. c3 *",
        "1. e4 {Or} 1... c5 2. Nf3 e6 *",
        "1. e4 e6 *",
    ];
    assert_eq!(Vec::from_iter(lines.iter().map(movetext)), expected);
    assert_eq!(lines[4].tags().get("PlyCount"), Some("2"));
}

#[test]
fn merging_a_trees_lines_gives_every_line_back() {
    let ends = |game: &Game<'_>| {
        Vec::from_iter(game.lines().map(|line| format!("{:?}", line.main_line())))
    };
    let mut games = Games::new(9);
    for _ in 0..60 {
        let whole = game(&games.game(Style::Annotated).text);
        let mut lines = whole.lines();
        let mut merged = lines.next().unwrap();
        lines.for_each(|line| merged.merge(&line).unwrap());
        let merged = ends(&game(&merged.to_string()));
        let is_kept = |line: &String| {
            merged
                .iter()
                .any(|kept| kept.starts_with(line.trim_end_matches(']')))
        };
        assert!(
            ends(&whole).iter().all(is_kept)
                && merged.iter().all(|line| ends(&whole).contains(line))
        );
    }
}

#[test]
fn a_longer_game_lengthens_the_main_line_and_notes_are_not_doubled() {
    let mut tree = game("[Result \"1-0\"] 1. e4 {Best.} 1-0");
    tree.merge(&game("1. e4 $1 {Best.} e5 *")).unwrap();
    assert_eq!(movetext(&tree), "1. e4 $1 {Best.} 1... e5 *");
    assert_eq!(tree.end(), game("e4 e5").end());
    assert!(
        tree.merge(&game("[FEN \"4k3/8/8/8/8/8/8/4K3 w\"] *"))
            .is_err()
    );
}

#[test]
fn a_game_cut_at_its_start_gets_a_fen_and_keeps_its_result() {
    let mut tail = game("1. f3 e5 2. g4 (2. e4 Nf6 3. d4) Qh4# 0-1");
    tail.keep_plies(2..=4);
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    assert_eq!(
        movetext(&tail),
        format!("[FEN \"{fen}\"] [SetUp \"1\"] 2. g4 (2. e4 Nf6) 2... Qh4# 0-1")
    );
}

#[test]
fn tags_on_which_the_moves_depend_cannot_be_set() {
    let mut game = game("1. e4 *");
    game.set_tag("result", "½-½").unwrap();
    assert_eq!(game.result(), GameResult::Draw);
    for (name, value) in [
        ("FEN", "8/8/8/8/8/8/8/8"),
        ("Result", "won"),
        ("Two words", ""),
        ("A \"x\"] [B", ""),
    ] {
        assert!(game.set_tag(name, value).is_err(), "{name}");
    }
}

#[test]
fn the_builder_refuses_what_pgn_could_not_hold() {
    let mut builder = GameBuilder::default();
    assert!(builder.start_variation().is_err() && builder.end_variation().is_err());
    assert!(builder.play("e4 {good}").is_err() && builder.play("e5").is_err());
    builder.play("1. e4!").unwrap().comment("a } b\u{1b}[2J");
    assert_eq!(
        movetext(&builder.finish(GameResult::Unknown)),
        "1. e4 {a b [2J} *"
    );
}

#[test]
#[should_panic(expected = "does not follow")]
fn a_position_does_not_play_another_games_step() {
    let other = game("1. e4 e5 2. Bc4 *");
    Position::default().play(other.main_line().last().unwrap());
}

#[test]
fn every_printed_sign_reads_back_as_a_nag_that_prints_the_same() {
    for nag in (0..=u8::MAX).map(Nag) {
        if let Sign::Verdict(sign) | Sign::After(sign) = nag.sign() {
            assert_eq!(
                Nag::from_sign(sign).map(Nag::sign),
                Some(nag.sign()),
                "{nag}"
            );
        }
    }
}

#[test]
fn the_export_has_no_control_characters_and_suicide_keeps_its_name() {
    let printed = game("[White \"a\u{1b}\u{9b}b\"] [Variant \"suicide\"] 1. e3 {x\u{7}\u{7f} y} *")
        .to_string();
    assert!(
        !printed.contains(|c: char| c.is_control() && c != '\n'),
        "{printed:?}"
    );
    assert!(printed.contains("[Variant \"Suicide\"]") && printed.contains("{x y}"));
}

#[test]
fn a_game_remembers_where_its_main_line_left_what_was_played() {
    let pgn = "1. e4 e5 (1... c5 2. Nf3 {Usual.} ({Or} {even} 2. c3) d6) 2. Nf3 1-0";
    let mut tree = game(pgn);
    let played = |line: pgnkit_core::Game<'_>| line.detour().map(|detour| detour.played);
    assert_eq!(
        Vec::from_iter(tree.lines().map(played)),
        [None, Some(1), Some(1)]
    );
    tree.follow_variation("2.c3").unwrap();
    let detour = tree.detour().unwrap();
    assert_eq!(
        (detour.played, detour.branch, detour.introduction),
        (1, 2, 2)
    );
}
