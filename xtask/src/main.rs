//! The workspace's own commands, run as `cargo xtask COMMAND`.

mod gallery;
mod pages;
mod workspace;

use std::{
    env,
    ffi::OsString,
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};

use crate::workspace::{build_pgnkit, cargo, run};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  convert FORMAT [FILE]... [options]   build pgnkit at release speed, and run it
  codegen                              write the JSON Schema, TypeScript types and option reference
  gallery                              remake the pictures in docs/images (needs pdftoppm)";

fn main() -> ExitCode {
    let mut args = env::args_os().skip(1);
    let command = args.next().unwrap_or_default();
    dispatch(&command.to_string_lossy(), args.collect()).unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::from(2)
    })
}

fn dispatch(command: &str, args: Vec<OsString>) -> Result<ExitCode> {
    match command {
        "convert" => return convert(&args),
        "codegen" => codegen()?,
        "gallery" => {
            gallery::run()?;
            pages::run()?;
        }
        "help" | "--help" | "-h" => println!("{USAGE}"),
        _ => bail!(USAGE),
    }
    Ok(ExitCode::SUCCESS)
}

fn convert(args: &[OsString]) -> Result<ExitCode> {
    let status = Command::new(build_pgnkit()?).args(args).status()?;
    Ok(status
        .code()
        .map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
}

/// Each generated file has a test that compares it; this makes those tests write instead.
fn codegen() -> Result<()> {
    run(cargo(&["test", "--quiet", "--workspace", "--tests", "codegen_"]).env("UPDATE_EXPECT", "1"))
}
