//! What is counted, and the three ways to write it.

use clap::{Args, Command, FromArgMatches};
use insta::assert_snapshot;
use pgnkit_core::{Format, Game, Host};
use pgnkit_tree::{Tree, TreeOptions};
use serde_json::{Value, json};

fn bytes(games: &str, args: &str) -> Vec<u8> {
    let command = TreeOptions::augment_args(Command::new("tree").no_binary_name(true));
    let matches = command
        .try_get_matches_from(args.split_whitespace())
        .unwrap();
    let tree = Tree::new(
        TreeOptions::from_arg_matches(&matches).unwrap(),
        &Host::default(),
    );
    let mut out = Vec::new();
    pgnkit_pipeline::convert(&tree.unwrap(), games.as_bytes(), &mut out).unwrap();
    out
}

/// Each tree's FEN, if it has one, and its movetext. It must read back.
fn pgn(games: &str, args: &str) -> String {
    let text = String::from_utf8(bytes(games, args)).unwrap();
    text.split_inclusive("*\n\n")
        .for_each(|tree| _ = tree.parse::<Game<'_>>().unwrap());
    let is_shown =
        |line: &&str| line.starts_with("[FEN") || !line.is_empty() && !line.starts_with('[');
    Vec::from_iter(text.lines().filter(is_shown)).join("\n")
}

/// The key, the move and the weight of each entry.
fn book(games: &str) -> Vec<(u64, u16, u16)> {
    let book = bytes(games, "--polyglot");
    let entries = book.as_chunks().0.iter().copied().map(u128::from_be_bytes);
    entries
        .map(|it| ((it >> 64) as u64, (it >> 48) as u16, (it >> 32) as u16))
        .collect()
}

const TWO_ORDERS: &str = "1. c4 e6 2. d4 d5 0-1\n1. d4 e6 2. c4 d5 1-0\n1. d4 e6 2. c4 f5 *\n";

#[test]
fn a_position_is_continued_once_with_the_games_of_every_order() {
    assert_snapshot!(pgn(TWO_ORDERS, ""), @r"
    {3 games, 50%} 1. d4 {2 games, 100%} (1. c4 {1 game, 0%} 1... e6 {1 game, 0%}
    2. d4 {1 game, 0%} {Transposes to 1.d4 e6 2.c4.}) 1... e6 {2 games, 100%} 2. c4
    {2 games, 100%} 2... d5 {2 games, 50%} (2... f5 {1 game}) *
    ");
}

#[test]
fn a_repeated_move_counts_once() {
    assert_snapshot!(pgn("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 e5 1-0", "--ply all"), @r"
    {1 game, 100%} 1. Nf3 {1 game, 100%} 1... Nf6 {1 game, 100%} (1... e5
    {1 game, 100%}) 2. Ng1 {1 game, 100%} 2... Ng8 {1 game, 100%} {Transposes to
    the start.} *
    ");
}

#[test]
fn each_start_has_a_tree_of_its_own() {
    let after_e4 = "[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 7\"]";
    let games =
        format!("1. e4 e5 *\n\n{after_e4} c5 *\n\n{after_e4} c5 *\n\n[Variant \"Atomic\"] 1. e4 *");
    let trees = pgn(&games, "");
    assert_eq!(trees.matches('*').count(), 3);
    assert!(trees.starts_with(&format!("{after_e4}\n{{2 games}} 7... c5 {{2 games}} *")));
    assert!(trees.contains("{1 game} 1. e4 {1 game} 1... e5 {1 game} *"));
    assert_snapshot!(pgn(TWO_ORDERS, "--ply 3.. --min-games 2"), @r#"
    [FEN "rnbqkbnr/pppp1ppp/4p3/8/2PP4/8/PP2PPPP/RNBQKBNR b KQkq - 0 2"]
    {3 games, 50%} 2... d5 {2 games, 50%} *
    "#);
}

#[test]
fn json_is_the_same_tree() {
    let trees: Value = serde_json::from_slice(&bytes(TWO_ORDERS, "--json")).unwrap();
    let third = |first: usize| &trees[0]["moves"][first]["moves"][0]["moves"][0];
    assert_eq!(
        third(0)["moves"][0],
        json!({"san": "d5", "games": 2, "white": 1, "draws": 0, "black": 1, "moves": []})
    );
    assert_eq!(third(1)["transposes"], "1.d4 e6 2.c4");
}

/// The keys are among the examples in the description of Polyglot's format.
#[test]
fn a_book_has_polyglots_keys_and_the_movers_half_points() {
    let entries = book("1. e4 d5 2. e5 f5 3. Ke2 1-0\n1. e4 1/2-1/2\n1. d4 0-1");
    let (start, with_en_passant) = (0x463b_9618_1691_fc9c, 0x22a4_8b5a_8e47_ff78);
    assert_eq!(entries.len(), 3);
    assert!(entries.is_sorted());
    assert!(
        entries.contains(&(start, 0o1434, 3)) && entries.contains(&(with_en_passant, 0o0414, 2))
    );
}

#[test]
fn a_book_spells_castling_and_promotion() {
    let games = |moves| format!("[FEN \"8/P7/8/2k5/8/8/8/4K2R w K - 0 1\"] {moves}\n\n");
    let entries = book(&(games("O-O 1-0") + &games("a8=N 1/2-1/2")));
    let moves = Vec::from_iter(entries.iter().map(|&(_, code, weight)| (code, weight)));
    assert_eq!(moves, [(0o0407, 2), (0o1_6070, 1)]);
}

#[test]
fn a_key_that_is_updated_is_the_positions_own() {
    let moves = "e4 d5 exd5 c5 dxc6 Nf6 cxb7 h5 bxa8=Q Rh6 Nf3 Qxd2+ Qxd2 a5 Be2 a4 O-O a3";
    let game: Game<'_> = moves.parse().unwrap();
    let (mut replay, mut updates) = (game.replay(), 0);
    while let Some(turn) = replay.advance() {
        let (key, played) = (turn.before.zobrist_key(), turn.step.played().unwrap());
        if let Some(updated) = turn.before.zobrist_key_after(key, played) {
            assert_eq!(updated, turn.after.zobrist_key(), "{:?}", turn.step);
            updates += 1;
        }
    }
    assert!(updates > 4);
}
