//! Knows a round without an opponent, which pairing lists write as a game against nobody.

use shakmaty::Color;

use crate::{Game, names};

/// What stands in place of the opponent, in small letters and without accents or punctuation. A row
/// is a language. Those other than English are model-translated.
const NOBODY: [&str; 13] = [
    "bye|not paired|unpaired|no opponent|half point bye|full point bye|zero point bye\
    |requested bye|pairing allocated bye",
    "spielfrei|freilos|frei|nicht ausgelost|nicht gepaart",
    "exempt|exempte|non apparie|non appariee|pas apparie",
    "descansa|descanso|libre|exento|sin emparejar|no emparejado|no pareado",
    "riposo|riposa|non abbinato|non accoppiato",
    "vrij|oneven|niet ingedeeld|niet gepaard",
    "frirunde|ikke satt opp|walkover",
    "frirond|ej lottad|inte lottad",
    "oversidder|ikke parret",
    "pauza|wolny los|nie kojarzony|niekojarzony|nieskojarzony",
    "volno|volny los|nenasazen|nenasazeny|nelosovan",
    "bay|tur atladi|eslendirilmedi|eslesmedi",
    "пропуск|свободен|свободна|без пары|нет пары",
];

impl Game<'_> {
    /// The side of the player who had no opponent, if this is a bye: a game without moves whose
    /// other player is `bye`, `not paired`, `spielfrei` or the like. Its result is the player's points.
    ///
    /// ```
    /// use pgnkit_core::{Game, shakmaty::Color};
    ///
    /// let against = |name: &str| format!("[White \"Berg\"] [Black \"{name}\"] 1-0").parse::<Game>();
    /// assert_eq!(against("- Not paired -")?.bye(), Some(Color::White));
    /// assert_eq!(against("Bye, Ola")?.bye(), None);
    /// # Ok::<(), pgnkit_core::Mistake>(())
    /// ```
    pub fn bye(&self) -> Option<Color> {
        let is_nobody = |side: Color| {
            let name = self.tags().get(side.fold_wb("White", "Black"));
            name.is_some_and(is_bye)
        };
        (Color::ALL.into_iter()).find(|side| self.plies() == 0 && is_nobody(side.other()))
    }
}

/// Whether a player's name only says that there is no opponent.
pub fn is_bye(name: &str) -> bool {
    let folded = names::fold(name);
    let words = Vec::from_iter(names::words(&folded)).join(" ");
    let rows = NOBODY.iter().filter(|row| row.contains(&words));
    rows.flat_map(|row| row.split('|')).any(|it| it == words)
}
