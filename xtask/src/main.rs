//! The workspace's own commands, run as `cargo xtask COMMAND`.

mod convert;
mod dist;
mod gallery;
mod notices;
mod pages;
mod web;
mod wheel;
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

  convert FORMAT [FILE]... [options]   build pgnkit with that format, and run it
  bench [FILE]... [options]            time every format beside a peer; see --help
  codegen                              write the JSON Schema, TypeScript types and option reference
  dist [--target TRIPLE]               make a release archive, and for this machine the Python wheel
  gallery                              remake the pictures in docs/images (needs pdftoppm)
  web [serve|build|test|bench FILE]    build the npm package and the page, and serve it (needs Node)";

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
        "convert" => return convert::run(&args),
        "bench" => bench(&args)?,
        "dist" => dist::run(&args)?,
        "web" => web::run(args)?,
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

fn bench(args: &[OsString]) -> Result<()> {
    let pgnkit = build_pgnkit()?;
    run(cargo(&["build", "--release", "--package", "pgnkit-lab"]).args(["--features", "bench"]))?;
    run(Command::new(pgnkit.with_file_name("bench")).args(args))
}

/// Each generated file has a test that compares it; this makes those tests write instead.
fn codegen() -> Result<()> {
    run(cargo(&["test", "--quiet", "--workspace", "--tests", "codegen_"]).env("UPDATE_EXPECT", "1"))
}
