//! `--generate`: the manual page and shell completions, made from the command line itself.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use super::stdio;

pub(super) fn arg() -> Arg {
    Arg::new("generate")
        .long("generate")
        .value_name("WHAT")
        .value_parser(["man", "bash", "zsh", "fish", "powershell"])
        .help("Print the man page, or completions for a shell")
}

pub(super) fn print(matches: &ArgMatches, mut command: Command) -> io::Result<()> {
    let mut text = Vec::new();
    let what = matches.get_one::<String>("generate");
    match what.and_then(|what| what.parse::<Shell>().ok()) {
        Some(shell) => clap_complete::generate(shell, &mut command, "pgnkit", &mut text),
        None => man_page(command, &mut text)?,
    }
    stdio::stdout()?.write_all(&text)
}

/// One page for all formats: first what each has of its own, then what they share.
fn man_page(command: Command, out: &mut Vec<u8>) -> io::Result<()> {
    let page = Man::new(command.clone().disable_help_subcommand(true));
    page.render_title(out)?;
    page.render_name_section(out)?;
    writeln!(
        out,
        ".SH SYNOPSIS\n\\fBpgnkit\\fR FORMAT [FILE]... [\\-o PATH] [options]"
    )?;
    let first = Vec::from_iter(
        command
            .get_subcommands()
            .take(1)
            .flat_map(Command::get_arguments),
    );
    let headings = Vec::from_iter(first.iter().filter_map(|arg| arg.get_help_heading()));
    let is_shared = |arg: &&Arg| {
        arg.get_help_heading()
            .is_some_and(|it| headings.contains(&it))
    };
    for format in command.get_subcommands() {
        let heading = format!("pgnkit {}", format.get_name());
        let own = format.get_arguments().filter(|arg| !is_shared(arg));
        let own = own.map(|arg| arg.clone().help_heading(heading.clone()));
        options_section(own, out)?;
    }
    options_section(first.iter().copied().filter(is_shared).cloned(), out)?;
    let examples = String::from_iter(command.get_after_help().map(ToString::to_string));
    let examples = examples.replace("Examples:\n", "").replace('-', "\\-");
    writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")
}

fn options_section(args: impl Iterator<Item = Arg>, out: &mut Vec<u8>) -> io::Result<()> {
    // Relations between options would name some that are in another section.
    let alone = args.map(|arg| arg.conflicts_with(clap::builder::Resettable::Reset));
    Man::new(Command::new("pgnkit").disable_help_flag(true).args(alone)).render_options_section(out)
}
