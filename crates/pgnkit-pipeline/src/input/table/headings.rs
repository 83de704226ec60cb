//! The headings that pgnkit knows, and those that the user explains.

use std::{collections::HashMap, str::FromStr, sync::LazyLock};

use pgnkit_core::{Mistake, Tags, names};

/// What a column holds, and what it may be headed, in any case and whatever the accents, spaces
/// and punctuation. Of two such columns, the earlier heading counts. `*` is White or Black, by the
/// column's place. Words in the languages of `--lang` are model-translated.
const HEADINGS: [(&str, &str); 22] = [
    (
        "Moves",
        "PGN|Movetext|Moves|ucimoves|moves_san|moves_uci|san_moves|Solution|AN|transcript",
    ),
    ("FEN", "startfen|initial_fen|initial_setup|FEN"),
    (
        "White",
        "White|white_username|white_name|white_player|player_white|Weiß|Blancs|Blanc|Blancas|Bianco\
        |Wit|Hvit|Vit|Hvid|Białe|Biały|Bílý|Bílé|Beyaz|Белые|white_id",
    ),
    (
        "Black",
        "Black|black_username|black_name|black_player|player_black|Schwarz|Noirs|Noir|Negras|Nero\
        |Zwart|Svart|Sort|Czarne|Czarny|Černý|Černé|Siyah|Чёрные|black_id",
    ),
    (
        "Board",
        "Board|Bo.|Bd|Brd|Brett|Br.|Échiquier|Éch.|Tablero|Mesa|M.|Scacchiera|Sc.|Bord|Bræt\
        |Szachownica|Szach.|Šachovnice|Šach.|Masa|Доска|Table|Tisch",
    ),
    (
        "Round",
        "Round|Rd.|Rnd|Runde|Ronde|Ronda|Turno|Rond|Runda|Kolo|Tur|Тур",
    ),
    ("Date", "Date|Datum|Fecha|Data|Dato|Tarih|Дата"),
    (
        "Result",
        "Result|Res.|Ergebnis|Erg.|Résultat|Resultado|Risultato|Uitslag|Resultaat|Wynik|Výsledek\
        |Sonuç|Результат",
    ),
    (
        "Event",
        "Event|Turnier|Tournoi|Torneo|Toernooi|Turnering|Tävling|Turniej|Turnaj|Turnuva|Турнир",
    ),
    ("WhiteElo", "WhiteElo|white_rating|WhiteRtg|EloWhite"),
    ("BlackElo", "BlackElo|black_rating|BlackRtg|EloBlack"),
    ("ECO", "ECO|opening_eco|opening_code"),
    ("Opening", "Opening|opening_name|opening_fullname"),
    ("Winner", "Winner"),
    ("Variant", "Variant"),
    ("PuzzleId", "PuzzleId"),
    (
        "*",
        "Name|Player|Spieler|Teilnehmer|Nom|Joueur|Nombre|Jugador|Nome|Giocatore|Naam|Speler|Navn|Namn\
        |Nazwisko|Zawodnik|Jméno|İsim|Имя",
    ),
    (
        "*Elo",
        "Rating|Rtg|RtgI|Elo|EloI|RtgN|EloN|DWZ|TWZ|Ranking|Rank.|UKD|Рейтинг|Рейт.",
    ),
    (
        "*Title",
        "Title|Titel|Titre|Título|Titolo|Tittel|Tytuł|Titul|Unvan|Звание",
    ),
    (
        "*Team",
        "Team|Club|Club/City|Mannschaft|Verein|Verein/Ort|Équipe|Equipo|Klub|Команда",
    ),
    (
        "*Points",
        "Points|Pts.|Pkt.|Punkte|Puntos|Punti|Punten|Poeng|Body|Puan|Очки",
    ),
    ("*No", "No.|Nr.|TNr|SNo|Čís.|Ном."),
];

/// What a heading says that its column holds, and how many other headings say so better.
pub(super) fn meaning(heading: &str) -> Option<(&'static str, usize)> {
    static BY_KEY: LazyLock<HashMap<String, (&str, usize)>> = LazyLock::new(|| {
        let rows = HEADINGS.into_iter().flat_map(|(tag, headings)| {
            let ranked = headings.split('|').enumerate();
            ranked.map(move |(rank, heading)| (key(heading), (tag, rank)))
        });
        rows.collect()
    });
    BY_KEY.get(&key(heading)).copied()
}

/// The same for all spellings of a heading. pandas calls a second `Rtg` `Rtg.1`.
pub(super) fn key(heading: &str) -> String {
    let heading = heading.strip_suffix(".1").unwrap_or(heading);
    names::words(&names::fold(heading)).collect()
}

/// `White Team` and `white_team` become `WhiteTeam`. pgnkit's `tag.c9` is `c9`.
pub(super) fn tag_name(heading: &str) -> Option<String> {
    let is_name = |name: &str| Tags::new([(name, "")]).is_ok();
    if let Some(name) = heading.strip_prefix("tag.").filter(|name| is_name(name)) {
        return Some(name.to_owned());
    }
    let is_in_name =
        |c: char| c.is_ascii_alphanumeric() || (c.is_alphanumeric() && is_name(&c.to_string()));
    let capitalised = heading.split(|c| !is_in_name(c)).flat_map(|word| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters)
    });
    Some(String::from_iter(capitalised)).filter(|name| is_name(name))
}

/// What one column of a table holds, read from text such as `Partie=Moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnName {
    pub(super) heading: String,
    /// `Moves`, or a tag.
    pub(super) holds: String,
}

impl FromStr for ColumnName {
    type Err = Mistake;

    fn from_str(text: &str) -> Result<ColumnName, Mistake> {
        let help = "write the column's heading, =, and Moves, FEN or a tag, as in Partie=Moves";
        let (heading, holds) = (text.rsplit_once('='))
            .ok_or_else(|| Mistake::new("it does not say what the column holds", help))?;
        let holds = holds.trim();
        let usual = HEADINGS.into_iter().map(|(tag, _)| tag);
        let mut usual = usual.filter(|tag| !tag.starts_with('*') && key(tag) == key(holds));
        let holds = usual.next().unwrap_or(holds).to_owned();
        Tags::new([(&holds, "")])?;
        let heading = heading.trim().to_owned();
        Ok(ColumnName { heading, holds })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_heading_has_two_meanings() {
        for (tag, headings) in HEADINGS {
            for heading in headings.split('|') {
                assert_eq!(meaning(heading).unwrap().0, tag, "{heading}");
            }
        }
    }
}
