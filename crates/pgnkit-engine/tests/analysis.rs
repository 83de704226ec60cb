//! What is said to an engine, and what its answers make of a game.

use std::sync::Mutex;

use pgnkit_core::{Export, ExportedTags, Game, shakmaty::ByColor};
use pgnkit_engine::{
    Analysed, Answer, Dialogue, Engine, EngineError, Heard, Request, Settings, analyse, mistakes,
};

/// Speaks through a dialogue, and answers each search with its next lines, parted by bars.
struct Script {
    options: &'static str,
    searches: Mutex<std::str::Split<'static, char>>,
    sent: Mutex<Vec<String>>,
}

impl Script {
    fn new(options: &'static str, searches: &'static str) -> Script {
        Script {
            options,
            searches: Mutex::new(searches.split('\n')),
            sent: Mutex::default(),
        }
    }

    fn sent(&self) -> String {
        self.sent.lock().unwrap().join("\n")
    }

    fn say(&self, dialogue: &mut Dialogue, lines: &str) -> Result<Option<Answer>, EngineError> {
        for line in lines.split('|') {
            match dialogue.hear(line)? {
                Heard::Send(lines) => self.sent.lock().unwrap().extend(lines),
                Heard::Answer(answer) => return Ok(Some(answer)),
                _ => {}
            }
        }
        Ok(None)
    }
}

impl Engine for Script {
    fn search(&self, requests: &[Request]) -> Result<Vec<Option<Answer>>, EngineError> {
        let mut dialogue = Dialogue::new(&Settings::default());
        self.say(&mut dialogue, &format!("{}|uciok|readyok", self.options))?;
        let answer = |request| {
            let Some(lines) = dialogue.ask(request) else {
                return Ok(None);
            };
            self.sent.lock().unwrap().extend(lines);
            let search = self.searches.lock().unwrap().next().unwrap();
            let best = search.rsplit(" pv ").next().unwrap();
            self.say(&mut dialogue, &format!("readyok|{search}|bestmove {best}"))
        };
        requests.iter().map(answer).collect()
    }
}

fn movetext(game: &Game<'_>) -> String {
    let (mut text, mut export) = (Vec::new(), Export::default());
    export.tags = ExportedTags::None;
    export.write(game, &mut text);
    let text = String::from_utf8(text).unwrap();
    Vec::from_iter(text.rsplit("\n\n").next().unwrap().split_whitespace()).join(" ")
}

const FOOL: &str = "1. f3!? {Hm. [%eval 9.0]} e5 {[%clk 0:01:00]} 2. g4 (2. a3) Qh4# 0-1";
const FOOL_SEARCHES: &str = "info depth 5 score cp 30 pv e2e4 e7e5
info depth 5 score cp 60 pv e7e5
info depth 6 score cp -70 pv e2e4 a7a6 a2a3 b7b6 b2b3 c7c6 c2c3 d7d6 d2d3
info depth 7 score mate 1 pv d8h4";

#[test]
fn a_bad_move_gets_its_sign_and_line_and_a_second_analysis_changes_nothing() {
    let mut game: Game<'_> = FOOL.parse().unwrap();
    for _ in 0..2 {
        analyse(&mut game, &Script::new("", FOOL_SEARCHES)).unwrap();
        assert_eq!(
            movetext(&game),
            "1. f3 $5 {[%eval -0.60,5]} {Hm.} (1. e4 e5) 1... e5 {[%eval -0.70,6] \
             [%clk 0:01:00]} 2. g4 $4 \
             {[%eval #-1,7]} (2. e4 a6 3. a3 b6 4. b3 c6 5. c3 d6) (2. a3) 2... Qh4# 0-1"
        );
        game = game.to_string().parse().unwrap();
    }
}

#[test]
fn the_answer_is_the_last_whole_one_for_the_best_move() {
    for (search, eval) in [
        (
            "info depth 4 score cp 9 pv h1h2|info depth 5 score cp 50 lowerbound pv h1h2",
            "0.09,4",
        ),
        (
            "info depth 4 score cp 9 pv h1h3|info depth 5 score cp 50 lowerbound pv h1h2",
            "0.50,5",
        ),
        (
            "info depth 4 score cp 9 wdl 1 2 3 pv h1h2|info multipv 2 score cp 1 pv h1h3|bestmove h1h2",
            "0.09,4",
        ),
        (
            "info depth 2|info score mate 300|info string cp 7|bestmove h1h2",
            "#300,2",
        ),
    ] {
        let mut game: Game<'_> = "[FEN \"k7/8/8/8/8/8/8/K6R w\"] *".parse().unwrap();
        analyse(&mut game, &Script::new("", search)).unwrap();
        assert_eq!(movetext(&game), format!("{{[%eval {eval}]}} *"));
    }
}

#[test]
fn the_engine_sees_repetitions_but_no_null_move_and_is_stopped_past_the_limit() {
    let searches = "info score cp 0 pv e2e4\ninfo score cp 0 pv e7e5
info score cp 0 pv e2e4\ninfo nodes 400001 score cp 0 pv e7e5";
    let script = Script::new("option name Threads type spin", searches);
    analyse(&mut "1. Nf3 -- 2. Ng1 *".parse().unwrap(), &script).unwrap();
    let sent = script.sent();
    assert!(sent.starts_with("setoption name Threads value 1\nisready\nucinewgame\n"));
    assert!(sent.ends_with("5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2 moves f3g1\ngo nodes 100000\nstop"));
}

#[test]
fn what_the_engine_cannot_take_is_never_sent() {
    let variants = "option name UCI_Variant type combo default chess var chess var giveaway";
    for (tags, options, setting) in [
        (
            "[Variant \"Antichess\"]",
            variants,
            Some("UCI_Variant value giveaway"),
        ),
        ("[Variant \"Atomic\"]", variants, None),
        (
            "[Variant \"Chess960\"]",
            "option name UCI_Chess960 type check",
            Some("UCI_Chess960 value true"),
        ),
        ("[Variant \"Chess960\"]", "", None),
        ("[FEN \"8/8/8/8/8/8/8/R7 w\"]", "", None),
        ("[FEN \"k7/8/8/8/8/1PPPPPPP/1PPPPPPP/K7 w\"]", "", None),
    ] {
        let script = Script::new(options, "info score cp 0 pv e2e3");
        let analysed = analyse(&mut format!("{tags} *").parse().unwrap(), &script).unwrap();
        assert_eq!(analysed == Analysed::Done, setting.is_some(), "{tags}");
        assert_eq!(
            script.sent().contains("position"),
            setting.is_some(),
            "{tags}"
        );
        assert!(script.sent().contains(setting.unwrap_or_default()));
    }
}

#[test]
fn a_mistake_becomes_an_exercise_if_its_answer_is_the_only_one() {
    let text = "1. e4 {[%eval 0.2]} f5 {[%eval 1.6]} (1... e5 2. Nf3) 2. a3 {[%eval -1.0]} *";
    let found = |white, engine: Option<&dyn Engine>| {
        let sides = ByColor { white, black: true };
        let found = mistakes(&mut text.parse().unwrap(), sides, engine).unwrap();
        (
            String::from_iter(found.games.iter().map(movetext)),
            found.left_out,
        )
    };
    let exercise = "1... e5 (1... f5 $2 {[%eval 1.6]}) 2. Nf3 *".to_owned();
    assert_eq!(found(true, None), (exercise.clone(), 1));
    let clear = Script::new("", "info score cp -140 pv c7c5");
    assert_eq!(found(false, Some(&clear)), (exercise, 0));
    assert!(clear.sent().contains("searchmoves") && !clear.sent().contains("e7e5"));
    let close = Script::new("", "info score cp -120 pv c7c5");
    assert_eq!(found(false, Some(&close)), (String::new(), 1));
}

#[test]
fn an_option_must_be_the_engines_and_one_line() {
    assert!(
        "Hash=1\nquit"
            .parse::<pgnkit_engine::EngineOption>()
            .is_err()
    );
    let mut settings = Settings::default();
    settings.options = vec!["Hsah=64".parse().unwrap()];
    let mut dialogue = Dialogue::new(&settings);
    dialogue.hear("option name Clear Hash type button").unwrap();
    let error = dialogue.hear("uciok").unwrap_err();
    assert_eq!(error.0, "has no option \"Hsah\"; it has Clear Hash");
}
