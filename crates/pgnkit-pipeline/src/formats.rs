//! A row in the table of formats.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use pgnkit_core::{
    Format, Host, Plies, UsageError,
    names::{Player, Subject},
    shakmaty::Color,
};

use crate::Conversion;

type Build = fn(&ArgMatches, &Host) -> Result<Box<dyn Conversion>, UsageError>;

/// A [`Format`] with its types erased, as a table of formats holds it.
#[derive(Clone, Copy, Debug)]
pub struct FormatEntry {
    /// [`Format::NAME`]
    pub name: &'static str,
    /// [`Format::ABOUT`]
    pub about: &'static str,
    /// [`Format::EXAMPLES`]
    pub examples: &'static str,
    /// [`Format::EXTENSIONS`]
    pub extensions: &'static [&'static str],
    /// Adds the format's options to a command.
    pub add_options: fn(Command) -> Command,
    /// Makes the converter from what such a command parsed.
    pub build: Build,
}

impl FormatEntry {
    /// The row for one format.
    pub const fn of<F: Format>() -> FormatEntry {
        FormatEntry {
            name: F::NAME,
            about: F::ABOUT,
            examples: F::EXAMPLES,
            extensions: F::EXTENSIONS,
            add_options: F::Options::augment_args,
            build: |matches, host| {
                check_options(matches)?;
                let options = F::Options::from_arg_matches(matches)
                    .map_err(|error| UsageError(error.to_string()))?;
                let subject = subject(matches).or_else(|| host.subject.clone());
                let host = Host {
                    subject,
                    ..host.clone()
                };
                Ok(Box::new(F::new(options, &host)?))
            },
        }
    }
}

/// The player whom the reading options name, where one command has both and they name one.
fn subject(matches: &ArgMatches) -> Option<Subject> {
    let options = [
        ("players", None),
        ("white", Some(Color::White)),
        ("black", Some(Color::Black)),
    ];
    let mut named = options.into_iter().flat_map(|(id, side)| {
        let players = matches.try_get_many::<Player>(id).ok().flatten();
        (players.into_iter().flatten().cloned()).map(move |player| Subject { player, side })
    });
    named.next().filter(|_| named.next().is_none())
}

/// Checks a format's options against the reading options, where one command has both.
pub fn check_options(matches: &ArgMatches) -> Result<(), UsageError> {
    let plies = matches.try_get_one::<Plies>("ply").ok().flatten();
    let is_left_out = |id| matches.try_contains_id(id).is_ok_and(|is_given| !is_given);
    if plies.is_some_and(Plies::needs_match)
        && ["positions", "materials", "repertoire"]
            .into_iter()
            .all(is_left_out)
    {
        let message = "--ply match is the position that --position, --material or --repertoire finds; give one of them";
        return Err(UsageError(message.into()));
    }
    Ok(())
}
