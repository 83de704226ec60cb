//! Text with `{names}` in it, as file names and labels are given.

use pgnkit_core::Game;

use crate::{Field, GameValues};

/// Each `{name}` in a text, with its braces. Any other brace is only text.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{').filter_map(|(start, _)| {
        let is_other = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let end = start + 1 + text[start + 1..].find(is_other)?;
        (end > start + 1 && text[end..].starts_with('}')).then(|| &text[start..=end])
    })
}

/// A line of text that is filled in from each game's tags and fields, and its number `{n}`.
///
/// ```
/// let label: pgnkit_fields::Template = "{White} in {plies} {} {Missing}".parse()?;
/// let game = r#"[White "Anna"] 1. e4 *"#.parse().unwrap();
/// assert_eq!(label.fill(&game), "Anna in 1 {}");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug)]
pub struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Number,
    Field(Field),
}

impl Template {
    /// What a game lacks is left empty.
    pub fn fill(&self, game: &Game<'_>) -> String {
        let values = GameValues::of(game);
        let text = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Number => game.number().to_string(),
            Part::Field(field) => values.text(field).unwrap_or_default().into_owned(),
        };
        String::from_iter(self.0.iter().map(text)).trim().to_owned()
    }

    /// The tags that it names.
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| match part {
            Part::Field(field) => field.tag(),
            _ => None,
        })
    }
}

impl std::str::FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Template, String> {
        let (mut parts, mut rest) = (Vec::new(), text);
        for placeholder in placeholders(text) {
            let (before, after) = rest.split_once(placeholder).expect("it was found there");
            parts.push(Part::Text(before.to_owned()));
            parts.push(match placeholder.trim_matches(['{', '}']) {
                "n" => Part::Number,
                name => Part::Field(Field::of_game(name)?),
            });
            rest = after;
        }
        parts.push(Part::Text(rest.to_owned()));
        Ok(Template(parts))
    }
}
