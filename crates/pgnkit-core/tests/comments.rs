//! What other programs write in comments.

use pgnkit_core::{Comment, Emphasis, Export, Game, Passage, Pgn};

/// For each move, its values as standard commands, and after a bar the text that is left.
fn values(input: &str) -> Vec<String> {
    let pgn = Pgn::read(input.as_bytes()).unwrap();
    let game = pgn.games().next().unwrap().unwrap();
    let steps = game.main_line().map(|step| step.commands());
    let described = steps.map(|read| format!("{}|{}", read.written(), read.text.join("|")));
    described.collect()
}

/// The values in a comment on Black's move.
fn on_black(comment: &str) -> String {
    let read = values(&format!("1. e4 e5 {{{comment}}} *")).remove(1);
    let written = read.split('|').next().unwrap();
    let again = values(&format!("1. e4 e5 {{{written}}} *")).remove(1);
    assert_eq!(again, format!("{written}|"), "the standard form reads back");
    read
}

#[test]
fn a_whole_number_with_a_depth_is_centipawns() {
    for (comment, read) in [
        ("[%eval -35,20]", "[%eval -0.35,20]|"),
        (
            "[%eval 35, 20] Good. [%emt 0:00:04]",
            "[%eval 0.35,20] [%emt 0:00:04]|Good.",
        ),
        ("[%eval 1.00,20]", "[%eval 1.00,20]|"),
        ("[%eval 3]", "[%eval 3.00]|"),
        ("[%eval 0.21/14]", "[%eval 0.21,14]|"),
        ("[%eval -327.64/12]", "[%eval #-3,12]|"),
        ("[%eval 327.67/12]", "|[%eval 327.67/12]"),
        ("[%eval M3]", "[%eval #3]|"),
        ("[%eval -M2]", "[%eval #-2]|"),
        ("[%eval #–3,9]", "[%eval #-3,9]|"),
        ("[%eval -32746,28]", "|[%eval -32746,28]"),
        ("[%eval 20,13] (Nf3)", "[%eval 0.20,13]|(Nf3)"),
        ("(forced) [%eval 20,13]", "[%eval 0.20,13]|(forced)"),
    ] {
        assert_eq!(on_black(comment), read);
    }
}

#[test]
fn after_expected_replies_every_score_is_the_movers() {
    assert_eq!(
        values("1. e4 {[%eval 30,12]} e5 {[%eval -20,13]} 2. Nf3 {(O-O) [%eval 9,9]} *"),
        [
            "[%eval 0.30,12]|",
            "[%eval 0.20,13]|",
            "[%eval 0.09,9]|(O-O)"
        ]
    );
    let black_first = r#"[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"] 1... Kd7 {-5.00/9 1s} *"#;
    assert_eq!(
        values(black_first),
        ["[%eval 5.00,9] [%emt 0:00:01]|-5.00/9 1s"]
    );
}

#[test]
fn an_engines_report_gives_values_and_stays_text() {
    for (report, read) in [
        ("+0.25/12 1.2s", "[%eval -0.25,12] [%emt 0:00:01.2]"),
        (
            "0.00/40\n43s, Draw by adjudication",
            "[%eval 0.00,40] [%emt 0:00:43]",
        ),
        ("+M7/30 1.5s", "[%eval #-3,30] [%emt 0:00:01.5]"),
        ("-M2/2 0s", "[%eval #1,2] [%emt 0:00:00]"),
        ("+M1/5 0.013s, Black mates", "[%emt 0:00:00.013]"),
        ("-1.10/9", ""),
        (
            "+0.57 17/28 583 363004",
            "[%eval -0.57,17] [%emt 0:00:00.583]",
        ),
        ("(Rg6-g4+ Kc4-c3) +M4/8 0", "[%eval #-3,8] [%emt 0:00:00]"),
        ("(O-O e2e4) -M4/8 2", "[%eval #4,8] [%emt 0:00:02]"),
        ("(Rg6-g1+) +M1/2 0", "[%emt 0:00:00]"),
        ("-0.69/17 59 (Nf3)", "[%emt 0:00:59]"),
        ("book=1, wv=0.38, ev=-0.38, d=3", "[%eval 0.38,3]"),
        ("ev=-0.38, d=3, s=0 kN/s,", "[%eval -0.38,3]"),
        ("2.5/9 1s", ""),
        ("(Nf3) -1.10/9 1:05", "[%emt 0:01:05]"),
        ("0.52s", "[%emt 0:00:00.52]"),
        (
            "+0.25/12 1s, tl=61.5s, n=900",
            "[%eval -0.25,12] [%clk 0:01:01.5] [%emt 0:00:01]",
        ),
        (
            "d=34, pv=a4 a5, mt=1200,\ntl=61500, wv=1.38,",
            "[%eval 1.38,34] [%clk 0:01:01.5] [%emt 0:00:01.2]",
        ),
        (
            "ev=-9, d=20, mt=00:00:45, wv=-M26, White resigns",
            "[%eval #-13,20] [%emt 0:00:45]",
        ),
        ("book, mb=+0+0+0+0+0,", ""),
        ("1/2 a point", ""),
        ("1970s", ""),
        ("30s were left", ""),
        ("mt=5 is a setting", ""),
        ("d=30, n=5, but the old version said, wv=9.00", ""),
    ] {
        assert_eq!(on_black(report), format!("{read}|{report}"));
    }
    let both = on_black("[%eval 1.00] +0.25/12 2s");
    assert_eq!(both, "[%eval 1.00] [%emt 0:00:02]|+0.25/12 2s");
}

#[test]
fn a_clock_of_two_parts_is_read_by_the_time_control() {
    for (control, first, second) in [
        ("5400+30", "1:30", "1:29:00"),
        ("40/7200:3600", "1:55", "1:29:00"),
        ("90", "1:30", "0:01:29"),
        ("?", "1:30", "0:01:29"),
        ("5400+30", "1:30:00", "0:01:29"),
        ("5400+30", "89:10", "0:01:29"),
    ] {
        let moves = format!("1. e4 {{[%clk {first}]}} e5 {{[%clk 1:29]}} *");
        let read = values(&format!("[TimeControl \"{control}\"] {moves}"));
        assert_eq!(read[1], format!("[%clk {second}]|"), "{control} {first}");
    }
}

#[test]
fn every_programs_marks_are_drawn_in_the_nearest_colour() {
    for (comment, read) in [
        ("[%cal Gg1f3,Rd5]", "[%csl Rd5] [%cal Gg1f3]|"),
        (
            "[%cal Oe2e4, Gz9,\nd2d4,Ba1a1,]",
            "[%csl Ba1] [%cal Ye2e4,Gd2d4]|",
        ),
        ("[%csl nothing]", "|[%csl nothing]"),
        (
            "[%draw arrow,f3,e5,red][%draw full,e5,light blue]",
            "[%csl Be5] [%cal Rf3e5]|",
        ),
        (
            "[%draw e4] [%draw !,d4,#0c0] [%arrow c4 f7 orange]",
            "[%csl Re4,Gd4] [%cal Yc4f7]|",
        ),
        (
            "[%c_arrow\ne2e4;keyPressed;none;from;e2,d2d4;keyPressed;shift]",
            "[%cal Ye2e4,Gd2d4]|",
        ),
        (
            "[%c_highlight a1;keyPressed;none,b2;keyPressed;alt;opacity;0.8]",
            "[%csl Ra1,Bb2]|",
        ),
        ("[%c_highlight d2;color;%23ffaa00;square;d2]", "[%csl Yd2]|"),
        (
            "[%c_arrow h6f8;color;rgba(72%2C%20193%2C%20249%2C%200.8);to;f8]",
            "[%cal Bh6f8]|",
        ),
    ] {
        assert_eq!(on_black(comment), read);
    }
}

#[test]
fn diagram_marks_are_found_and_not_shown() {
    for mark in "#|[#]|D|(D)|Diagram|diagramm.|Diagramme|Diagram #|[%clk 0:01:00] D".split('|') {
        let comment = Comment::new(mark);
        assert!(
            comment.has_diagram() && comment.paragraphs().is_empty(),
            "{mark}"
        );
    }
    for marked in [
        "# White wins.",
        "White [#]wins.",
        "White wins. (D)",
        "White wins. #",
        "White wins.\n# [%clk 0:01:00]",
        "Diagram [#] White wins.",
    ] {
        assert!(Comment::new(marked).has_diagram(), "{marked}");
        assert_eq!(Comment::new(marked).paragraphs(), ["White wins."]);
    }
    for prose in
        "Diagram 3 shows it|D'altra parte|#1 seed|It is Qh7#|Game #2|Plan (D) fails|d".split('|')
    {
        assert!(!Comment::new(prose).has_diagram(), "{prose}");
        assert_eq!(Comment::new(prose).paragraphs(), [prose]);
    }
}

#[test]
fn prose_shows_what_markup_means() {
    for (comment, shown) in [
        (
            "A <em>fine</em>, <a href=\"x\">old</a> idea",
            "A fine, old idea",
        ),
        (
            "¤bd7 ¥xc4, ¢g1 £d1 ¦1e2 §e4: £5, § 3",
            "♘bd7 ♗xc4, ♔g1 ♕d1 ♖1e2 ♙e4: £5, § 3",
        ),
        ("One<br>two<BR />three<p>four</p>", "One|two|three|four"),
        (
            "@@StartBracket@@or @@SANStart@@d4@@SANEnd@@@@EndBracket@@",
            "(or d4)",
        ),
        (
            "@@HeaderStart@@Plan@@HeaderEnd@@Go @@StartFEN@@8/8 w@@EndFEN@@",
            "Plan|Go",
        ),
        ("R&amp;B &#189;&#x21; R&B; a<b", "R&B ½! R&B; a<b"),
        (
            "[%timestamp 8] [% 60] <I would urge this> [%cut",
            "[% 60] <I would urge this> [%cut",
        ),
        (
            "Wrapped\n[%cal Ge2e4]\nlines\n\nNext\na) one",
            "Wrapped lines|Next|a) one",
        ),
    ] {
        assert_eq!(Comment::new(comment).paragraphs().join("|"), shown);
    }
}

#[test]
fn stripping_takes_every_programs_times_or_evaluations() {
    for (comment, no_clocks, no_evals, neither) in [
        (
            "[%eval 0.1] [%clk 0:01:00] Hm",
            "[%eval 0.1] Hm",
            "[%clk 0:01:00] Hm",
            "Hm",
        ),
        (
            "[%timestamp 8][%evp 0,1,9]",
            "[%evp 0,1,9]",
            "[%timestamp 8]",
            "",
        ),
        (
            "+0.25/12 1.2s, Draw",
            "+0.25/12, Draw",
            "1.2s, Draw",
            "Draw",
        ),
        (
            "[%eval 0.1,9] +0.25/12 1.2s",
            "[%eval 0.1,9] +0.25/12",
            "1.2s",
            "",
        ),
        (
            "(e2-e4) +0.25/12 3",
            "(e2-e4) +0.25/12",
            "(e2-e4) 3",
            "(e2-e4)",
        ),
        (
            "d=3, mt=12, tl=61, wv=1.38,",
            "d=3, wv=1.38,",
            "mt=12, tl=61,",
            "",
        ),
    ] {
        let strip = |clocks, evals| Comment::new(comment).strip(clocks, evals);
        assert_eq!(
            [strip(true, false), strip(false, true), strip(true, true)],
            [no_clocks, no_evals, neither]
        );
    }
}

#[test]
fn passages_keep_emphasis_and_the_place_of_a_diagram() {
    let paragraph = |stretches: &[(&str, Emphasis)]| {
        Passage::Paragraph(
            stretches
                .iter()
                .map(|&(text, how)| (text.into(), how))
                .collect(),
        )
    };
    assert_eq!(
        Comment::new("A <em>fine</em>, <b> bold [#] idea</b>\u{1}").passages(),
        [
            paragraph(&[
                ("A ", Emphasis::Plain),
                ("fine", Emphasis::Italic),
                (", ", Emphasis::Plain),
                ("bold", Emphasis::Bold)
            ]),
            Passage::Diagram,
            paragraph(&[("idea", Emphasis::Bold)]),
        ]
    );
}

#[test]
fn values_that_depend_on_the_game_can_outlive_its_tags_and_first_moves() {
    let input = r#"[TimeControl "5400"] 1. e4 {(e5) [%eval 30,12] [%clk 1:30]}
        e5 {[%eval -20,13] Hm [%clk 1:29] [%emt 0:05]} *"#;
    let mut game: pgnkit_core::Game<'_> = input.parse().unwrap();
    game.retain_tags(|_| false);
    game.keep_plies(1..=2);
    assert_eq!(values(&game.to_string()), values(input)[1..]);
    assert_eq!(
        values(input)[1],
        "[%eval 0.20,13] [%clk 1:29:00] [%emt 0:00:05]|Hm"
    );
}

/// A game with these comments on its moves.
fn scored(comments: &str) -> Game<'static> {
    let moves = "Nf3 Nf6 Ng1 Ng8".split(' ').cycle();
    let pairs = moves.zip(comments.split('|'));
    let text = String::from_iter(pairs.map(|(san, comment)| format!("{san} {{{comment}}} ")));
    text.parse().unwrap()
}

fn scores(pgn: &str) -> String {
    let score = |read: String| {
        read.strip_prefix("[%eval ")?
            .split(',')
            .next()
            .map(str::to_owned)
    };
    let scores = values(pgn).into_iter().map(score);
    Vec::from_iter(scores.map(|score| score.unwrap_or("?".into()))).join(" ")
}

#[test]
fn a_bare_score_is_from_the_side_that_the_last_three_clear_pairs_show() {
    for (comments, read) in [
        ("2.00/9 5|2.10/9 5|2.20/9|2.30/9", "2.00 2.10 2.20 2.30"),
        ("2.00/9|-2.10/9|2.20/9|-M8/9", "2.00 2.10 2.20 #4"),
        (
            "2.00/9 1s|2.10/9 1s|2.20/9 1s|2.30/9 1s",
            "2.00 2.10 2.20 2.30",
        ),
        (
            "2.00/9|-2.00/9|-2.00/9|-2.00/9|-2.00/9|0.10/9",
            "2.00 -2.00 -2.00 -2.00 -2.00 0.10",
        ),
        ("2.00/9|2.10/9|1.40/9|2.30/9", "2.00 ? 1.40 ?"),
        ("2.00/9|2.10/9|2.20/9|-2.30/9 1s", "2.00 ? 2.20 2.30"),
    ] {
        assert_eq!(scores(&scored(comments).to_string()), read, "{comments}");
    }
}

#[test]
fn a_score_keeps_its_side_when_the_evidence_is_cut_off_or_stripped() {
    let mut fritz = scored("0.10/9 5|0.20/9 5|2.00/9|2.10/9|2.20/9|2.30/9");
    fritz.keep_plies(0..=2);
    assert_eq!(scores(&fritz.to_string()), "0.10 0.20");

    let (mut pgn, mut export) = (Vec::new(), Export::default());
    export.clocks = false;
    export.write(
        &scored("+0.10/9 1s|-0.20/9 1s|+0.30 9/12 583 9000"),
        &mut pgn,
    );
    let pgn = String::from_utf8(pgn).unwrap();
    assert_eq!(scores(&pgn), "0.10 0.20 0.30");
    assert!(!pgn.contains("1s") && !pgn.contains("583"), "{pgn}");
}
