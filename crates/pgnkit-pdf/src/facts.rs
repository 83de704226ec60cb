//! Puts a game's tags into the words of a heading. What is unknown comes out empty.

use pgnkit_core::{Game, Tags, Variant, shakmaty::Color};

use crate::notation;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// What a game is called in headings, bookmarks and the table of contents.
#[derive(Default)]
pub(crate) struct Titles {
    /// Its chapter or its players.
    pub(crate) name: String,
    /// Its study or its event.
    pub(crate) collection: String,
    pub(crate) year: String,
    pub(crate) result: &'static str,
}

impl Titles {
    pub(crate) fn of(game: &Game<'_>) -> Titles {
        let tags = game.tags();
        let (event, players) = (tag(tags, "Event"), players(tags));
        let (collection, name) = match tags.known("ChapterName") {
            Some(chapter) => {
                let study = event
                    .strip_suffix(chapter)
                    .map(|rest| rest.trim_end_matches([':', ' ']));
                (tags.known("StudyName").or(study).unwrap_or(event), chapter)
            }
            None if !players.is_empty() => (event, &*players),
            // Older Lichess studies have only an Event, which reads "Study: Chapter".
            None => event.split_once(": ").unwrap_or(("", event)),
        };
        Titles {
            name: if name.is_empty() {
                format!("Game {}", game.number())
            } else {
                name.into()
            },
            collection: collection.into(),
            year: raw_date(tags)
                .get(..4)
                .filter(|year| year.parse::<u16>().is_ok())
                .unwrap_or("")
                .into(),
            result: notation::result(game.result()).unwrap_or(""),
        }
    }

    /// The collection with its year, unless its name already has that.
    pub(crate) fn occasion(&self) -> String {
        join(
            " ",
            [
                &*self.collection,
                if self.collection.contains(&self.year) {
                    ""
                } else {
                    &self.year
                },
            ],
        )
    }

    pub(crate) fn bookmark(&self) -> String {
        join(", ", [&*self.name, &self.occasion()])
    }
}

/// The title of a document: its one game, or the collection that all its games belong to.
pub(crate) fn shared_title<'a>(
    mut games: impl ExactSizeIterator<Item = &'a Titles>,
) -> Option<String> {
    let first = games.next()?;
    if games.len() == 0 {
        return Some(first.bookmark());
    }
    let mut is_one_year = true;
    let is_shared = !first.collection.is_empty()
        && games.all(|game| {
            is_one_year &= game.year == first.year;
            game.collection == first.collection
        });
    is_shared.then(|| {
        if is_one_year {
            first.occasion()
        } else {
            first.collection.clone()
        }
    })
}

pub(crate) fn tag<'a>(tags: &'a Tags<'_>, name: &str) -> &'a str {
    tags.known(name).unwrap_or("")
}

/// A tag such as `WhiteElo`, by what follows the colour.
pub(crate) fn tag_of<'a>(tags: &'a Tags<'_>, side: Color, suffix: &str) -> &'a str {
    tag(tags, &[side.fold_wb("White", "Black"), suffix].concat())
}

/// A player's name, with the space after the comma that databases leave out.
pub(crate) fn player(tags: &Tags<'_>, side: Color) -> String {
    join(", ", tag_of(tags, side, "").split(',').map(str::trim))
}

pub(crate) fn rating<'a>(tags: &'a Tags<'_>, side: Color) -> &'a str {
    Some(tag_of(tags, side, "Elo"))
        .filter(|&rating| rating != "0")
        .unwrap_or("")
}

pub(crate) fn players(tags: &Tags<'_>) -> String {
    join(
        " – ",
        [&*player(tags, Color::White), &player(tags, Color::Black)],
    )
}

/// `5 January 2001`, or as much of it as is known.
pub(crate) fn date(tags: &Tags<'_>) -> String {
    let raw = raw_date(tags);
    let parts: Vec<&str> = raw.split(['.', '-', '/']).collect();
    let [year, month, day] = parts[..] else {
        return raw.into();
    };
    let month_name = month
        .parse::<usize>()
        .ok()
        .and_then(|month| MONTHS.get(month.checked_sub(1)?));
    match (
        year.len() == 4 && year.parse::<u16>().is_ok(),
        month_name,
        day.parse::<u8>(),
    ) {
        (true, Some(month), Ok(day @ 1..)) => format!("{day} {month} {year}"),
        (true, Some(month), _) => format!("{month} {year}"),
        (true, None, _) if month.trim_matches(['?', '0']).is_empty() => year.into(),
        _ => raw.into(),
    }
}

/// `40/5400+30:1800+30` as `40 moves in 90 min + 30 s, 30 min + 30 s`.
pub(crate) fn time_control(tags: &Tags<'_>) -> String {
    let raw = tag(tags, "TimeControl");
    let periods: Option<Vec<String>> = raw.split(':').map(period).collect();
    periods.map_or(raw.into(), |periods| periods.join(", "))
}

/// The variant, the ECO code and the opening's name.
pub(crate) fn opening(game: &Game<'_>) -> String {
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
    join(" · ", [variant, &join(" ", [tag(tags, "ECO"), &name])])
}

/// Where and when: the event, the site unless it is a web address, the round and the date.
pub(crate) fn occasion(tags: &Tags<'_>, event: &str) -> String {
    let site =
        Some(tag(tags, "Site")).filter(|site| !site.contains("://") && !event.contains(site));
    let round = tags
        .known("Round")
        .map(|round| format!("round {round}"))
        .unwrap_or_default();
    join(", ", [event, site.unwrap_or(""), &round, &date(tags)])
}

/// The parts that are not empty, with a separator between them.
pub(crate) fn join<'a>(separator: &str, parts: impl IntoIterator<Item = &'a str>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(separator)
}

fn raw_date<'a>(tags: &'a Tags<'_>) -> &'a str {
    tags.known("Date").unwrap_or(tag(tags, "UTCDate"))
}

fn period(text: &str) -> Option<String> {
    let (moves, time) = match text.split_once('/') {
        Some(("1", time)) => return Some(format!("{} a move", duration(time.parse().ok()?))),
        Some((moves, time)) => (format!("{} moves in ", moves.parse::<u16>().ok()?), time),
        None => (String::new(), text),
    };
    let (base, increment) = time.split_once('+').unwrap_or((time, "0"));
    let (base, increment) = (base.parse().ok()?, increment.parse::<u32>().ok()?);
    // People write 90+30 for minutes, against the standard, so such a value is left as it is.
    if base % 60 != 0 && base < 180 {
        return None;
    }
    let increment = if increment == 0 {
        String::new()
    } else {
        format!(" + {increment} s")
    };
    Some(format!("{moves}{}{increment}", duration(base)))
}

fn duration(seconds: u32) -> String {
    const DAY: u32 = 24 * 60 * 60;
    match seconds {
        DAY => "1 day".into(),
        1.. if seconds.is_multiple_of(DAY) => format!("{} days", seconds / DAY),
        _ if seconds.is_multiple_of(60) => format!("{} min", seconds / 60),
        _ => format!("{seconds} s"),
    }
}
