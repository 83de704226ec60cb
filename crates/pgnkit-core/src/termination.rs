//! Why a game ended, from its board, its tags and its last comment.

use shakmaty::san::Suffix;

use crate::{Ending, Game, GameResult, names};

/// Why a game ended. Who gained by it is the game's [`result`](Game::result).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Termination {
    /// The position ended it, or let a player claim a draw.
    Position(Ending),
    /// A variant's own rule was met, such as a third check.
    VariantRule,
    /// A player gave up.
    Resignation,
    /// The players agreed on a draw.
    Agreement,
    /// A clock ran out. That is a draw if the other side could not have mated.
    Time,
    /// A player left, never came, or lost the connection.
    Abandonment,
    /// A player broke a rule.
    Infraction,
    /// An arbiter or a program decided.
    Adjudication,
}

/// What programs and annotators write, in small letters and without accents or punctuation. The
/// first row that suits the result counts. Other languages than English are model-translated.
const PHRASES: [(Termination, &str); 9] = [
    (
        Termination::Resignation,
        "resigns|resigned|resignation|gibt auf|gab auf|gaben auf|aufgegeben|abbandona|abbandono\
        |abandona|abandonan|abandonnent|se rinde|se rinden|geeft op|сдался|сдались|сдалась",
    ),
    (
        Termination::Time,
        "time forfeit|wins on time|won on time|loses on time|lost on time|forfeits on time\
        |forfeited on time|wins by time|won by time|draw by time|out of time|timeout|time out\
        |flag fell|lost by time|zeituberschreitung",
    ),
    (
        Termination::Agreement,
        "by agreement|mutual agreement|draw agreed|agreed draw|agreed drawn|draw was agreed\
        |agreed to a draw|agreed a draw",
    ),
    (
        Termination::Position(Ending::Repetition),
        "by repetition|fold repetition|threefold|fivefold",
    ),
    (
        Termination::Position(Ending::Fifty),
        "50 move rule|50 moves rule|fifty move rule|fifty moves rule|75 move rule",
    ),
    (
        Termination::Position(Ending::Insufficient),
        "insufficient material|insufficient mating material|neither player has mating material",
    ),
    (
        Termination::Abandonment,
        "game abandoned|by abandonment|left the game|disconnects|disconnection|disconnected\
        |stalled connection|connection stalls",
    ),
    (
        Termination::Infraction,
        "rules infraction|illegal move|cheat detected",
    ),
    (
        Termination::Adjudication,
        "adjudication|adjudicated|syzygytb|tcec draw rule|tcec win rule",
    ),
];

/// Words that are a reason only when they are the whole text.
const SINGLE_WORDS: [(Termination, &str); 6] = [
    (Termination::Resignation, "resign|aufgabe|abandon"),
    (Termination::Time, "time|on time|outoftime|flag|zeit"),
    (Termination::Agreement, "agreement|agreed"),
    (Termination::Position(Ending::Repetition), "repetition"),
    (Termination::Abandonment, "abandoned|abandonment"),
    (Termination::Infraction, "cheat"),
];

impl Termination {
    /// Why the game ended, if it did and says why. A reason that its result rules out is not
    /// believed, none is guessed from a bare result, and a game cut short has none.
    ///
    /// ```
    /// use pgnkit_core::{Pgn, Termination};
    ///
    /// let pgn = Pgn::read("1. e4 {Black resigns.} 1-0".as_bytes())?;
    /// let game = pgn.games().next().unwrap()?;
    /// assert_eq!(Termination::of(&game), Some(Termination::Resignation));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(game: &Game<'_>) -> Option<Termination> {
        let is_overruled =
            |winner| ![GameResult::won_by(winner), GameResult::Unknown].contains(&game.result());
        if game.is_cut_short() || game.end().winner().is_some_and(is_overruled) {
            return None;
        }
        let (result, ending, last) = (game.result(), Ending::of(game), game.main_line().last());
        let has_winner = result.winner().is_some();
        match ending {
            Some(Ending::Checkmate) => return ending.map(Termination::Position),
            Some(Ending::Stalemate) if !has_winner => return ending.map(Termination::Position),
            // A win by a variant's own rule is written `#` too.
            _ if last.is_some_and(|step| step.san().suffix == Some(Suffix::Checkmate)) => {
                return Some(Termination::VariantRule);
            }
            _ => {}
        }
        let tags = ["Termination", "TerminationDetails"].map(|name| game.tags().get(name));
        let in_tags = tags.into_iter().flatten().map(without_winner);
        let comments = last.into_iter().flat_map(|step| step.comments());
        let on_board = ending.map(Termination::Position);
        // Lichess calls a game normal unless it was lost on time, abandoned or lost by cheating.
        let is_normal = tags[0].is_some_and(|tag| tag.eq_ignore_ascii_case("normal"));
        (in_tags.chain(comments).flat_map(Termination::named_in))
            .chain(on_board)
            .chain(is_normal.then_some(Termination::Resignation))
            .find(|reason| reason.can_give(result))
    }

    fn named_in(text: &str) -> Vec<Termination> {
        let folded = names::fold(text);
        let words = Vec::from_iter(names::words(&folded)).join(" ");
        let spaced = format!(" {words} ");
        let has_phrase = |(_, phrases): &(Termination, &str)| {
            (phrases.split('|')).any(|phrase| spaced.contains(&format!(" {phrase} ")))
        };
        let is_word = |(_, all): &(Termination, &str)| all.split('|').any(|word| word == words);
        let whole = SINGLE_WORDS.into_iter().filter(is_word);
        let named = whole.chain(PHRASES.into_iter().filter(has_phrase));
        named.map(|(reason, _)| reason).collect()
    }

    fn can_give(self, result: GameResult) -> bool {
        match self {
            Termination::Position(_) | Termination::Agreement => result == GameResult::Draw,
            Termination::Time | Termination::Adjudication => result != GameResult::Unknown,
            _ => result.winner().is_some(),
        }
    }
}

/// Chess.com starts the tag with the winner's name, which may hold any word.
fn without_winner(tag: &str) -> &str {
    tag.rfind(" won ").map_or(tag, |at| &tag[at..])
}
