//! Checks what a picture holds and where, without drawing it.

use pgnkit_board::{
    Align, Artist, Label, Moment, Motif, PictureOptions, Rgb, Scene, SideOptions, Stamp, Theme,
};
use pgnkit_core::{Host, Pgn, shakmaty::Color};

const PLAYERS: &str = r#"[White "Anna"] [Black "Ben"]"#;

struct Picture {
    artist: Artist,
    size: (u16, u16),
    stamps: Vec<Stamp>,
}

impl Picture {
    fn of(pgn: &str, ply: usize, change: impl FnOnce(&mut PictureOptions)) -> Self {
        let mut options = PictureOptions {
            no_coordinates: true,
            ..Default::default()
        };
        change(&mut options);
        let artist = Artist::new(options, &Host::default()).unwrap();
        let pgn = Pgn::read(pgn.as_bytes()).unwrap();
        let game = pgn.games().next().unwrap().unwrap();
        let scene = Scene::new(&artist, &game);
        let (size, stamps) = (
            scene.size(),
            scene.stamps(&Moment::all(&game).nth(ply).unwrap()),
        );
        Self {
            artist,
            size,
            stamps,
        }
    }

    /// Each label with its baseline and left end, in reading order.
    fn labels(&self) -> Vec<(i32, i32, &Label)> {
        let mut labels = Vec::new();
        for Stamp { x, y, motif } in &self.stamps {
            if let Motif::Label(label) = motif {
                let width = self.artist.width(label) as i32;
                let before = match label.align {
                    Align::Left => 0,
                    Align::Center => width / 2,
                    Align::Right => width,
                };
                labels.push((*y, x - before, label));
            }
        }
        labels.sort_by_key(|&(y, x, _)| (y, x));
        labels
    }

    fn text(&self) -> String {
        self.labels()
            .iter()
            .map(|(.., label)| &*label.text)
            .collect::<Vec<_>>()
            .join("|")
    }

    fn count(&self, is_wanted: impl Fn(&Motif) -> bool) -> usize {
        self.stamps
            .iter()
            .filter(|stamp| is_wanted(&stamp.motif))
            .count()
    }
}

fn text(pgn: &str, ply: usize) -> String {
    Picture::of(pgn, ply, |_| ()).text()
}

#[test]
fn only_what_the_game_has_takes_room() {
    let size = |pgn: &str| Picture::of(pgn, 0, |_| ()).size;
    assert_eq!(size(r#"[White "?"] [Black "?"] 1. e4 *"#), (720, 720));
    assert_eq!(size(&format!("{PLAYERS} 1. e4 *")), (720, 840));
    assert_eq!(
        size(&format!("{PLAYERS} 1. e4 {{[%eval 0.2]}} *")),
        (720, 840)
    );
    assert_eq!(size("1. e4 {[%eval 0.2]} *"), (720, 740));
    assert_eq!(size(r#"[Variant "Crazyhouse"] 1. e4 *"#), (720, 840));
}

#[test]
fn each_option_leaves_out_its_own_part() {
    let pgn = format!("{PLAYERS} 1. e4 {{[%eval -1.26] [%clk 1:00:05] [%cal Ge2e4]}} *");
    let without = |change: fn(&mut PictureOptions)| Picture::of(&pgn, 1, change);
    assert_eq!(without(|_| ()).text(), "Ben|−1.3|Anna|1:00:05");
    assert_eq!(
        without(|options| options.no_names = true).text(),
        "Black|−1.3|White|1:00:05"
    );
    assert_eq!(
        without(|options| options.no_clocks = true).text(),
        "Ben|−1.3|Anna"
    );
    assert_eq!(
        without(|options| options.no_eval = true).text(),
        "Ben|Anna|1:00:05"
    );
    let is_arrow = |motif: &Motif| matches!(motif, Motif::Arrow { .. });
    assert_eq!(without(|_| ()).count(is_arrow), 1);
    assert_eq!(
        without(|options| options.no_arrows = true).count(is_arrow),
        0
    );
}

#[test]
fn clocks_start_from_the_time_control_if_it_fits_them() {
    let start = |control| {
        let moves = "1. e4 {[%clk 0:02:58]} e5 {[%clk 0:02:51]} *";
        text(
            &format!(r#"{PLAYERS} [TimeControl "{control}"] {moves}"#),
            0,
        )
    };
    assert_eq!(start("180+2"), "Ben|3:00|Anna|3:00");
    assert_eq!(start("40/180:60"), "Ben|3:00|Anna|3:00");
    for control in ["3+2", "-", "1/259200", "1e300"] {
        assert_eq!(start(control), "Ben|2:51|Anna|2:58", "{control}");
    }
}

#[test]
fn the_result_comes_with_the_last_position_only() {
    let mate = "1. f3 e5 2. g4 Qh4# 0-1";
    assert_eq!(text(&format!("{PLAYERS} {mate}"), 3), "Ben|Anna");
    assert_eq!(
        text(&format!("{PLAYERS} {mate}"), 4),
        "Ben|Checkmate|1|Anna|0"
    );
    assert_eq!(text(mate, 4), "1|0");
    assert_eq!(
        text(&format!("{PLAYERS} 1. e4 1/2-1/2"), 1),
        "Ben|Draw|½|Anna|Draw|½"
    );
    let ended = |how| text(&format!(r#"{PLAYERS} [Termination "{how}"] 1. e4 1-0"#), 1);
    assert_eq!(ended("Time forfeit"), "Ben|0|Anna|Won on time|1");
    assert_eq!(
        ended("teatime won by resignation"),
        "Ben|0|Anna|Won by resignation|1"
    );
}

#[test]
fn a_badge_shows_the_verdict_on_a_move_and_no_other_nag() {
    let pgn = "1. e4 $14 $5 e5 $18 2. -- $2 *";
    assert_eq!([1, 2, 3].map(|ply| text(pgn, ply)), ["!?", "", ""]);
}

#[test]
fn pockets_show_each_kind_once_with_its_count() {
    let pgn = r#"[Variant "Crazyhouse"] [FEN "4k3/8/8/8/8/8/8/4K3[QPPPn] w - - 0 1"] *"#;
    let picture = Picture::of(pgn, 0, |_| ());
    assert_eq!(
        picture.count(|motif| matches!(motif, Motif::Piece { size: ..90, .. })),
        3
    );
    assert_eq!(picture.text(), "Black|White|3");
}

#[test]
fn long_tags_are_cut_before_they_meet_anything() {
    let long = "W丁ع ".repeat(2000);
    let tags =
        ["White", "WhiteTitle", "WhiteElo", "Black"].map(|tag| format!(r#"[{tag} "{long}"]"#));
    let pgn = format!(
        "{} 1. e4 {{[%clk 10:00:00]}} e5 {{[%clk 0:00:01]}} 1-0",
        tags.concat()
    );
    for (size, ply) in [64, 100, 241, 720, 4096]
        .into_iter()
        .flat_map(|size| [(size, 1), (size, 2)])
    {
        let picture = Picture::of(&pgn, ply, |options| options.size = size);
        let mut end = (0, 0);
        for (y, left, label) in picture.labels() {
            assert!((y, left) >= end, "{size}: {} overlaps", label.text);
            end = (y, left + picture.artist.width(label) as i32);
            assert!(
                left >= 0 && end.1 <= size as i32,
                "{size}: {} is outside",
                label.text
            );
        }
        assert!(picture.text().contains("10:00:00"));
    }
}

#[test]
fn the_side_at_the_bottom_is_asked_for_or_else_tagged_and_then_flipped() {
    let bottom = |side: Option<&str>, flip| {
        let tags = [
            ("White", "Ståhlberg"),
            ("Black", "White, Ben"),
            ("Orientation", "black"),
        ];
        let tag = |name: &str| tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1);
        SideOptions {
            flip,
            side: side.map(str::to_owned),
        }
        .bottom(tag, Color::White)
    };
    assert_eq!(bottom(None, false), Color::Black);
    assert_eq!(bottom(None, true), Color::White);
    assert_eq!(bottom(Some("STAHL"), false), Color::White);
    assert_eq!(bottom(Some("White"), false), Color::White);
    assert_eq!(bottom(Some("ben"), true), Color::White);
}

#[test]
fn a_theme_is_a_name_or_two_colours() {
    let theme: Theme = "#fff, 0a141E".parse().unwrap();
    assert_eq!((theme.light, theme.dark), (Rgb::WHITE, Rgb([10, 20, 30])));
    assert_eq!("Gray".parse::<Theme>(), "grey".parse());
    for wrong in ["pink", "ffffff", "fff,", "fff,ééé", "fff,000,111"] {
        assert!(wrong.parse::<Theme>().is_err(), "{wrong}");
    }
}
