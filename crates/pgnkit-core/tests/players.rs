//! Names, ratings, rounds and points.

use pgnkit_core::{
    Earned, Game, Pgn,
    names::{Name, Player},
    shakmaty::Color,
};

fn game(text: &str) -> Game<'static> {
    let pgn = Pgn::read(text.as_bytes()).unwrap();
    pgn.games().next().unwrap().unwrap().into_owned()
}

#[test]
fn a_player_is_found_by_whole_words() {
    #[rustfmt::skip]
    let cases = [
        ("Magnus Carlsen", "Carlsen,M|CARLSEN, Magnus|M. Carlsen", "Carlsen,H|Carlsen|Carlsen, Tor M"),
        ("Carlsen, M.", "Carlsen, Magnus|Carlsen,M", "Carlsen, Emma|Carlsen"),
        ("Carlsen, C", "Carlsen, Cleo", "Carlsen, Magnus"),
        ("Magnus Carl*", "Carlsen, Magnus|Carlsen,M", "Carlsen,H|Magnus Scarlett"),
        ("magnus", "Carlsen, Magnus", "Carlsen,M|Magnusson"),
        ("Tal", "Tal, Mikhail|Mikhail Tal|tal_1960", "Vitaly|Talbot|T. Al"),
        ("Li,C", "Li Chao2|Li, Chao|Li,C", "Cramling, Pia|Li, Di|Lic"),
        ("Li Chao", "Li Chao2|Li,Ch", "Li Chaoyang"),
        ("Engine 1", "Engine 1|engine1", "Engine 17|Engine"),
        ("Engine 17", "Engine 17", "Engine 1|Engine 1.7|E 17"),
        ("maxime vachier", "Vachier Lagrave,M|Vachier Lagrave M|M. Vachier-Lagrave", "Vachier"),
        ("Anna Berg", "Anna B.|Berg A", "Anna B. Lund|Lund, Anna B"),
        ("Robert J. Fischer", "Fischer,R|Fischer, Robert James", "Fischer, Johannes"),
        ("Robert James Fischer", "Fischer, Robert J|Fischer,R.J.", "Fischer, Robert"),
        ("Judit Polgar", "Polgar,Ju|Polgár, Judit", "Polgar,Zs"),
        ("okelly", "O'Kelly de Galway, Albéric|O Kelly", "Kelly"),
        ("De Firmian", "DeFirmian, Nick|de Firmian,N", "Firmian"),
        ("Hübner", "Huebner|Hubner|HÜBNER|Hu\u{308}bner", "Hibner"),
        ("huebner", "Hübner|Huebner", "Hubner"),
        ("Łukasz SØRENSEN", "Sorensen, Lukasz|Soerensen,L", "Sorensen, Ole"),
        ("丁 立人", "丁立人|GM丁立人", "丁一"),
        ("이", "이상훈", "임상훈"),
        ("Таль", "Таль, Михаил", "Витальев"),
        ("?", "?", "Anna|Anna?"),
    ];
    for (typed, found, missed) in cases {
        let player = Player::new(typed);
        (found.split('|')).for_each(|name| assert!(player.matches(name), "{typed}: {name}"));
        (missed.split('|')).for_each(|name| assert!(!player.matches(name), "{typed}: {name}"));
    }
}

#[test]
fn two_names_are_one_player_only_if_the_shorter_fits_the_longer() {
    #[rustfmt::skip]
    let cases = [
        ("Ben Holm", "Holm,B|HOLM, Ben|Holm|Holm, Ben Erik", "Holm,H|Ben Dahl|B. H.|Holm, Bent|?"),
        ("Engine 16", "engine16", "Engine 17|Engine 1|E 16"),
        ("Hübner,R", "Huebner, Robert|Hubner", "Hübner,E"),
        ("A", "a|A.", "Anna|B|A B"),
        ("?", "|-", "Anna|+"),
        ("___", "___", "+++|?"),
    ];
    for (name, same, others) in cases {
        let own = Name::new(name);
        for other in same.split('|').map(Name::new) {
            assert!(
                own.is_same_player(&other) && other.is_same_player(&own),
                "{other:?}"
            );
            let is_shared = |word| other.whole_words().any(|other| other == word);
            assert_eq!(
                own.whole_words().any(is_shared),
                own.is_known(),
                "{other:?}"
            );
        }
        for other in others.split('|') {
            assert!(!own.is_same_player(&Name::new(other)), "{name}: {other}");
        }
    }
}

#[test]
fn a_rating_may_have_a_mark_but_no_unknown_digit() {
    let rating = |text| {
        game(&format!("[BlackElo \"{text}\"] *"))
            .tags()
            .rating(Color::Black)
    };
    assert_eq!([" 1600", "1600?", "1600 N"].map(rating), [Some(1600); 3]);
    assert_eq!(
        ["0", "?", "-5", "25??", "2,100", "1500-1600"].map(rating),
        [None; 6]
    );
}

#[test]
fn what_follows_a_rounds_dot_is_the_board_unless_a_tag_says_otherwise() {
    for (round, board, read) in [
        ("9.90", "?", ["9", "9", "90"]),
        ("09.05", "5", ["9", "9", "5"]),
        ("3.12", "2", ["3", "3.12", "2"]),
        ("3.1.2", "", ["3", "3.1.2", ""]),
        ("4.?", "1", ["4", "4", "1"]),
        ("Rd. 4", "", ["Rd. 4", "Rd. 4", ""]),
        ("-", "", ["", "", ""]),
    ] {
        let game = game(&format!("[Round \"{round}\"] [Board \"{board}\"] *"));
        let tags = game.tags();
        let found = [tags.main_round(), tags.round(), tags.board()];
        assert_eq!(found.map(Option::unwrap_or_default), read);
    }
}

#[test]
fn forfeits_and_byes_give_points() {
    use Earned::{Bye, Forfeit, Play};
    for (text, points) in [
        ("[Result \"0-1\"] 0-1", [Some((0, Play)), Some((2, Play))]),
        ("1. e4 *", [None, None]),
        ("[Result \"0-0\"] 0-0", [Some((0, Forfeit)); 2]),
        (
            "[Termination \"Unplayed\"] 1-0",
            [Some((2, Forfeit)), Some((0, Forfeit))],
        ),
        (
            "[Termination \"Time forfeit\"] 1-0",
            [Some((2, Play)), Some((0, Play))],
        ),
        (
            "[White \"Berg\"] [Black \"bye\"] 1/2-1/2",
            [Some((1, Bye)), None],
        ),
    ] {
        let found = [Color::White, Color::Black].map(|side| game(text).points(side));
        assert_eq!(
            found.map(|it| it.map(|it| (it.halves, it.by))),
            points,
            "{text}"
        );
    }
}
