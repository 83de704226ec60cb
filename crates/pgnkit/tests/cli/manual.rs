//! The manual is true: its examples run, and its option reference is the command line's.

use std::{fmt::Write, fs, path::PathBuf, process::Command};

use clap::Arg;
use expect_test::expect_file;

use crate::scratch::{Scratch, root};

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root().join(folder)).unwrap();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
}

/// Each `$ pgnkit` command in a `console` block, with the output shown under it.
fn examples(page: &str) -> Vec<(String, String)> {
    let blocks = page
        .split("```console\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next());
    let mut examples = Vec::new();
    for line in blocks.flat_map(|block| {
        block
            .replace("\\\n", "")
            .lines()
            .map(str::to_owned)
            .collect::<Vec<_>>()
    }) {
        match (line.strip_prefix("$ "), examples.last_mut()) {
            (Some(command), _) => examples.push((command.to_owned(), String::new())),
            (None, Some((_, shown))) => writeln!(shown, "{line}").unwrap(),
            (None, None) => panic!("a console block starts with a command"),
        }
    }
    examples
}

/// A line of `...` stands for the rest.
fn is_shown_by(output: &str, shown: &str) -> bool {
    let output = output.replace(std::path::MAIN_SEPARATOR, "/");
    match shown.strip_suffix("...\n") {
        Some(start) => output.starts_with(start),
        None => output.trim_end() == shown.trim_end(),
    }
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let mut count = 0;
    for page in files_in("docs").chain([root().join("README.md")]) {
        let scratch = Scratch::new();
        fs::create_dir(scratch.path("testdata")).unwrap();
        for file in files_in("testdata") {
            fs::copy(
                &file,
                scratch.path("testdata").join(file.file_name().unwrap()),
            )
            .unwrap();
        }
        for (line, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let words = shlex::split(&line).unwrap();
            assert_eq!(words[0], "pgnkit", "{}: {line}", page.display());
            let mut command = Command::new(env!("CARGO_BIN_EXE_pgnkit"));
            let ran = command
                .args(&words[1..])
                .current_dir(scratch.path(""))
                .env("NO_COLOR", "1")
                .output()
                .unwrap();
            let output = String::from_utf8([ran.stderr, ran.stdout].concat()).unwrap();
            assert!(
                is_shown_by(&output, &shown),
                "{}: {line} printed\n{output}",
                page.display()
            );
            assert_eq!(ran.status.success(), !shown.contains("error: "), "{line}");
            count += 1;
        }
    }
    assert!(count > 20);
}

fn row(arg: &Arg) -> String {
    let value = arg
        .get_value_names()
        .filter(|_| arg.get_action().takes_values());
    let short = arg.get_short().map(|short| format!("-{short},"));
    let long = arg.get_long().map(|long| format!("--{long}"));
    let words = [short, long, value.map(|names| names[0].to_string())];
    let mut meaning = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if value.is_some() {
        let choices = arg.get_possible_values();
        let choices: Vec<_> = choices
            .iter()
            .map(|choice| format!("`{}`", choice.get_name()))
            .collect();
        if !choices.is_empty() {
            write!(meaning, ". Values: {}", choices.join(", ")).unwrap();
        }
        if let [default] = arg.get_default_values() {
            write!(meaning, ". Default: `{}`", default.display()).unwrap();
        }
    }
    let words = Vec::from_iter(words.into_iter().flatten());
    let usage = match arg.is_require_equals_set() {
        true => words.join("[=") + "]",
        false => words.join(" "),
    };
    let cells = [format!("`{usage}`"), meaning.replace('<', "\\<")];
    let [usage, meaning] = cells.map(|cell| cell.replace('|', "\\|"));
    format!("| {usage} | {meaning} |\n")
}

#[test]
fn codegen_option_reference_is_fresh() {
    const TABLE: &str = "| option | meaning |\n|---|---|\n";
    let mut command = pgnkit::cli::command(pgnkit::FORMATS).disable_help_subcommand(true);
    command.build();
    let first = command.get_subcommands().next().unwrap();
    let is_shared = |arg: &&Arg| {
        arg.get_help_heading().is_some()
            && first
                .get_arguments()
                .any(|shared| shared.get_id() == arg.get_id())
    };

    let mut page = "# Options\n\n<!-- Generated from the command line by `cargo xtask codegen`. -->\n\n\
                    ```text\npgnkit FORMAT [FILE]... [-o PATH] [options]\n```\n\n## Every format\n\n"
        .to_owned();
    page += "`check` has all of these but `-o`, `--force` and `--group`.\n\n";
    page.extend(
        [TABLE.to_owned()]
            .into_iter()
            .chain(first.get_arguments().filter(is_shared).map(row)),
    );
    for format in command.get_subcommands() {
        write!(
            page,
            "\n## {}\n\n{}.\n\n{TABLE}",
            format.get_name(),
            format.get_about().unwrap()
        )
        .unwrap();
        page.extend(
            format
                .get_arguments()
                .filter(|arg| !is_shared(arg) && arg.get_id() != "help")
                .map(row),
        );
    }
    expect_file!["../../../../docs/options.md"].assert_eq(&page);
}
