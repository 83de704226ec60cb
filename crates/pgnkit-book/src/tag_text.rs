//! Puts a game's tags into the words of a heading. What is unknown comes out empty.

use std::time::Duration;

use pgnkit_core::{Date, Game, Period, Tags, Variant, shakmaty::Color};

use crate::Language;

/// A tag's value.
pub fn tag<'a>(tags: &'a Tags<'_>, name: &str) -> &'a str {
    tags.known(name).unwrap_or("")
}

/// A tag such as `WhiteElo`, by what follows the colour.
pub fn tag_of<'a>(tags: &'a Tags<'_>, side: Color, suffix: &str) -> &'a str {
    tag(tags, &[side.fold_wb("White", "Black"), suffix].concat())
}

/// A player's name, with the space after the comma that databases leave out.
pub fn player(tags: &Tags<'_>, side: Color) -> String {
    spaced_name(tag_of(tags, side, ""))
}

pub(crate) fn spaced_name(name: &str) -> String {
    join(", ", name.split(',').map(str::trim))
}

/// A player's rating.
pub fn rating(tags: &Tags<'_>, side: Color) -> String {
    (tags.rating(side)).map_or_else(String::new, |rating| rating.to_string())
}

/// Both names, with a dash between them.
pub fn players(tags: &Tags<'_>) -> String {
    join(
        " – ",
        [&*player(tags, Color::White), &player(tags, Color::Black)],
    )
}

/// The date in words, or as it is written if its meaning is not sure.
pub fn date(tags: &Tags<'_>, words: &Language) -> String {
    let written = tag(tags, "Date");
    match tags.date() {
        Some(date) => words.spell_date(date),
        None if written.contains('?') && Date::read(written).is_ok() => String::new(),
        None => written.into(),
    }
}

/// `40/5400+30:1800+30` as `40 moves in 90 min + 30 s, 30 min + 30 s`.
pub fn time_control(tags: &Tags<'_>, words: &Language) -> String {
    let spelled = tags.time_control().and_then(|control| {
        let periods = control.periods().iter().map(|it| period(it, words));
        Some(periods.collect::<Option<Vec<_>>>()?.join(", "))
    });
    spelled.unwrap_or_else(|| tag(tags, "TimeControl").into())
}

/// That the moves are analysis, the variant, the ECO code and the opening's name.
pub fn opening(game: &Game<'_>, words: &Language) -> String {
    let tags = game.tags();
    let variant = if game.variant() == Variant::Standard {
        ""
    } else {
        game.variant().name()
    };
    let name = join(
        ", ",
        ["Opening", "Variation", "SubVariation"].map(|name| tag(tags, name)),
    );
    let analysis = if game.is_analysis_at(game.plies()) {
        &words.analysis
    } else {
        ""
    };
    join(
        " · ",
        [analysis, variant, &join(" ", [tag(tags, "ECO"), &name])],
    )
}

/// Where and when: the event, the site unless it is a web address, the round and the date. What
/// the event's name already says is not said again.
pub fn occasion(tags: &Tags<'_>, event: &str, words: &Language) -> String {
    let site = Some(tag(tags, "Site")).filter(|site| !site.contains("://"));
    let [round, board] = [tags.round(), tags.board()].map(Option::unwrap_or_default);
    let [round, board] =
        [(round, &words.in_round), (board, &words.on_board)].map(|(number, phrase)| {
            // A line does not end between a word and its number.
            let text =
                (!number.is_empty()).then(|| phrase.with(&[&number]).replacen(' ', "\u{A0}", 1));
            text.unwrap_or_default()
        });
    let site = site.filter(|site| !event.contains(site)).unwrap_or("");
    let mut date = date(tags, words);
    if event.contains(&date) || site.contains(&date) {
        date.clear();
    }
    if tags.date().is_some_and(|date| date.day().is_some()) {
        date = date.replacen(' ', "\u{A0}", 1);
    }
    join(", ", [event, site, &round, &board, &date])
}

/// The parts that are not empty, with a separator between them.
pub fn join<'a>(separator: &str, parts: impl IntoIterator<Item = &'a str>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(separator)
}

fn period(period: &Period, words: &Language) -> Option<String> {
    // People write 90+30 for minutes, against the standard, so such a value is left as it is.
    let seconds = period.time.as_secs();
    let is_odd = !seconds.is_multiple_of(60) || period.increment.as_secs() >= 30;
    let is_doubtful = is_odd && seconds < 180 && period.moves != Some(1);
    if is_doubtful || period.is_sandclock {
        return None;
    }
    let mut time = duration(period.time, words);
    if !period.increment.is_zero() {
        time = format!(
            "{time} + {}",
            words
                .seconds
                .with(&[&words.decimal(period.increment.as_secs_f64())])
        );
    }
    Some(match period.moves {
        None => time,
        Some(1) => words.for_each_move.with(&[&time]),
        Some(moves) => words
            .plural(&words.moves_in, moves.into())
            .with(&[&moves, &time]),
    })
}

fn duration(time: Duration, words: &Language) -> String {
    const DAY: u64 = 24 * 60 * 60;
    match time.as_secs() {
        seconds @ 1.. if seconds.is_multiple_of(DAY) => words
            .plural(&words.days, seconds / DAY)
            .with(&[&(seconds / DAY)]),
        seconds @ 1.. if seconds.is_multiple_of(60) => words.minutes.with(&[&(seconds / 60)]),
        _ => words.seconds.with(&[&words.decimal(time.as_secs_f64())]),
    }
}
