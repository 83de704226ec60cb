//! Decodes GIFs as a viewer would, and checks what it then sees.

use clap::{Args, Command, FromArgMatches};
use pgnkit_core::{Format, Host};
use pgnkit_gif::{Gif, Options};
use pgnkit_pipeline::convert;

/// Uses every feature at once, on a board whose moves can all be told apart.
const BUSY: &str = r#"[White "Anna"] [Black "Ben"] [WhiteTitle "WGM"] [WhiteElo "2400"]
[Variant "Crazyhouse"] [TimeControl "600+0"] [Result "0-1"]
{ [%csl Yd4] } 1. e4! { [%clk 0:09:59] [%eval 0.3] [%cal Gg1f3,Ra1h8,Bh1a8,Yd1d8] }
d5?! { [%clk 0:09:50] [%eval -4.2] [%cal Ra1h8,Gb8c6] [%csl Re4,Bd5,Ga1] } 2. exd5!? Qxd5??
{ [%eval #3] } 3. P@e4? Qxe4+!! { [%clk 0:00:07] [%cal Re4e1] } 4. Be2 Qxg2 5. Nc3 Qxh1! 6. -- h6 0-1"#;

struct Shown {
    width: usize,
    pixels: Vec<[u8; 3]>,
    delay: u16,
}

fn options(line: &str) -> Options {
    let command = Options::augment_args(Command::new("gif").no_binary_name(true));
    Options::from_arg_matches(&command.get_matches_from(line.split_whitespace())).unwrap()
}

fn encode(pgn: &str, line: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let converted = convert(
        &Gif::new(options(line), &Host::default()).unwrap(),
        pgn.as_bytes(),
        &mut bytes,
    );
    let diagnostics = converted.unwrap().diagnostics;
    assert!(diagnostics.is_empty(), "{diagnostics:?}");
    bytes
}

/// The screen after each frame.
fn play(pgn: &str, options: &str) -> Vec<Shown> {
    let bytes = encode(pgn, options);
    let mut decoding = gif::DecodeOptions::new();
    decoding.set_color_output(gif::ColorOutput::RGBA);
    decoding.check_frame_consistency(true);
    let decoder = decoding.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut pixels = vec![[255, 0, 255]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        let rows = frame.buffer.as_chunks::<4>().0.chunks(frame.width.into());
        for (row, y) in rows.zip(usize::from(frame.top)..) {
            for (&[red, green, blue, opacity], x) in row.iter().zip(usize::from(frame.left)..) {
                if opacity > 0 {
                    pixels[y * width + x] = [red, green, blue];
                }
            }
        }
        Shown {
            width,
            pixels: pixels.clone(),
            delay: frame.delay,
        }
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

fn delays(pgn: &str, options: &str) -> Vec<u16> {
    play(pgn, &format!("--size 64 {options}"))
        .iter()
        .map(|shown| shown.delay)
        .collect()
}

/// Which pixels of each square are pure black or white, from a8 to h1.
fn ink(shown: &Shown) -> Vec<Vec<Option<u8>>> {
    let size = shown.width / 8;
    let square = |number: usize| {
        let pixel = |i| {
            shown.pixels
                [(number / 8 * size + i / size) * shown.width + number % 8 * size + i % size]
        };
        (0..size * size)
            .map(pixel)
            .map(|color| [[0; 3], [255; 3]].contains(&color).then_some(color[0]))
            .collect()
    };
    (0..64).map(square).collect()
}

/// The ranks of the last picture, read by the look of the pieces in the initial array.
fn last_board(pgn: &str) -> String {
    const OPTIONS: &str = "--size 240 --no-names --no-coordinates";
    let letters = format!("rnbqkbnrpppppppp{}PPPPPPPPRNBQKBNR", ".".repeat(32));
    let known = ink(&play("1. e4 *", OPTIONS)[0]);
    // The outermost pixels of a piece depend on the colour of its square.
    let is_like =
        |look: &[_], seen: &[_]| look.iter().zip(seen).filter(|(a, b)| a != b).count() < 20;
    let read = |seen: &Vec<_>| {
        let found = known
            .iter()
            .zip(letters.chars())
            .find(|(look, _)| is_like(look, seen));
        found.map_or('?', |(_, letter)| letter)
    };
    let squares = ink(play(pgn, OPTIONS).last().unwrap());
    let ranks: Vec<String> = squares
        .chunks(8)
        .map(|rank| rank.iter().map(read).collect())
        .collect();
    ranks.join("/").replace("........", "8")
}

#[test]
fn castling_moves_king_and_rook() {
    let board = last_board(r#"[FEN "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"] 1. O-O O-O-O *"#);
    assert_eq!(board, "..kr...r/8/8/8/8/8/8/R....RK.");
}

#[test]
fn chess960_castling_may_swap_the_pieces_or_leave_the_king() {
    let pgn = r#"[Variant "Chess960"] [FEN "1rk5/8/8/8/8/8/8/5KR1 w Gb - 0 1"] 1. O-O O-O-O *"#;
    assert_eq!(last_board(pgn), "..kr..../8/8/8/8/8/8/.....RK.");
}

#[test]
fn en_passant_removes_the_passed_pawn() {
    let board = last_board(r#"[FEN "k7/3p4/8/4P3/8/8/8/K7 b - - 0 1"] 1... d5 2. exd6 *"#);
    assert_eq!(board, "k......./8/...P..../8/8/8/8/K.......");
}

#[test]
fn promotion_shows_the_new_piece() {
    let board = last_board(r#"[FEN "k6r/6P1/8/8/8/8/7p/K7 w - - 0 1"] 1. gxh8=N h1=Q+ *"#);
    assert_eq!(board, "k......N/8/8/8/8/8/8/K......q");
}

#[test]
fn an_atomic_explosion_clears_the_neighbours_but_pawns() {
    let board = last_board(r#"[Variant "Atomic"] 1. Nf3 a6 2. Ng5 a5 3. Nxh7 *"#);
    assert_eq!(board, "rnbqkb../.pppppp./8/p......./8/8/PPPPPPPP/RNBQKB.R");
}

#[test]
fn every_frame_is_the_picture_of_its_position_alone() {
    for options in [
        "--size 240",
        "--size 301 --flip --pieces noto --theme green",
        "--size 67",
        "--canvas 400x226 --bars light --title Game",
    ] {
        let (steps, slides) = (
            play(BUSY, options),
            play(BUSY, &format!("{options} --slide")),
        );
        let slides: Vec<&Shown> = slides.iter().filter(|shown| shown.delay > 3).collect();
        for ply in 0..=12 {
            let alone = &play(BUSY, &format!("{options} --ply {ply}"))[0].pixels;
            assert!(
                !alone.contains(&[255, 0, 255]),
                "{options}: ply {ply} has a hole"
            );
            assert!(
                steps[ply].pixels == *alone,
                "{options}: ply {ply} has stale pixels"
            );
            assert!(
                slides[ply].pixels == *alone,
                "{options}: the slide to ply {ply} left pixels"
            );
        }
    }
}

#[test]
fn delays_follow_the_options_and_end_with_a_frame_for_x_to_drop() {
    assert_eq!(delays("1. e4 e5 *", ""), [80, 80, 300, 2]);
    assert_eq!(delays("1. e4 e5 *", "--delay 0 --hold 1.5"), [2, 2, 150, 2]);
    assert_eq!(
        delays("1. e4 e5 2. d4 *", "--ply 0,last --slide"),
        [80, 300, 2]
    );
    assert_eq!(delays("1. e4 *", "--slide"), [62, 3, 3, 3, 3, 3, 3, 300, 2]);
    assert_eq!(delays("1. e4 *", "--slide --delay 0.1"), [7, 3, 300, 2]);
}

#[test]
fn real_time_scales_to_the_median_move_and_counts_the_increment() {
    let pgn = r#"[TimeControl "600+5"] 1. e4 { [%clk 0:10:00] } e5 { [%clk 0:10:00] }
        2. d4 { [%clk 0:09:55] } d5 { [%clk 0:10:05] } 3. c4 { [%clk 0:09:55] }
        c5 { [%clk 0:02:00] } 4. b4 { [%emt 0:00:10] } *"#;
    assert_eq!(
        delays(pgn, "--delay real"),
        [80, 80, 80, 25, 40, 200, 80, 300, 2]
    );
}

#[test]
fn loops_unless_told_not_to() {
    let repeat = |options| {
        gif::Decoder::new(&encode("1. e4 *", options)[..])
            .unwrap()
            .repeat()
    };
    assert_eq!(repeat("--size 64"), gif::Repeat::Infinite);
    assert_eq!(repeat("--size 64 --no-loop"), gif::Repeat::Finite(0));
}

#[test]
fn partial_frames_name_a_transparent_index_for_discord() {
    let bytes = encode(BUSY, "--size 64");
    let mut frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter().skip(1);
    assert!(frames.all(|frame| frame.unwrap().transparent.is_some()));
}

#[test]
fn the_palette_holds_every_feature_at_once_in_any_theme() {
    use pgnkit_board::{Animation, Artist, Painter, Rgb};

    let themes = [
        "brown", "blue", "green", "purple", "grey", "print", "ff0,00f", "000,fff",
    ];
    let plain = themes.map(|theme| format!("--size 360 --theme {theme}"));
    let canvases = ["dark", "light"]
        .map(|bars| format!("--canvas 640x360 --comments --title Game --bars {bars}"));
    for line in plain.into_iter().chain(canvases) {
        let Options { picture, pace, .. } = options(&line);
        let artist = Artist::new(picture, &Host::default()).unwrap();
        let pgn = pgnkit_core::Pgn::read(BUSY.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        let animation = Animation::new(&artist, &game, &pace, None).unwrap();
        let (mut painter, mut frames) = (Painter::default(), play(BUSY, &line).into_iter());
        painter.reset(animation.size());
        animation.play(|stamps, _| {
            painter.paint(stamps, &artist);
            let (exact, shown) = (painter.pixels(), frames.next().unwrap());
            let error = |(exact, seen): (&Rgb, &[u8; 3])| {
                (0..3)
                    .map(|i| u32::from(exact.0[i].abs_diff(seen[i])))
                    .sum::<u32>()
                    > 3 * 28
            };
            let wrong = exact
                .iter()
                .zip(&shown.pixels)
                .filter(|&pair| error(pair))
                .count();
            assert!(wrong < exact.len() / 1000, "{line}: {wrong} pixels");
        });
    }
}
