//! Times the jobs on one input, and prints them as Markdown tables.

use std::{
    env, io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::{
    jobs,
    race::{Lap, race},
};

pub(crate) struct Bench<'a> {
    pub(crate) input: &'a Path,
    pub(crate) rounds: u32,
    pub(crate) peer: Option<&'a Path>,
    pub(crate) is_wide: bool,
}

/// Cargo builds pgnkit and the peer into the same folder as this program.
fn beside_this(name: &str) -> io::Result<PathBuf> {
    let path = env::current_exe()?.with_file_name(name);
    Ok(path.with_extension(env::consts::EXE_EXTENSION))
}

fn pgnkit(job: &str, input: &Path, output: Option<&Path>) -> io::Result<Command> {
    let mut command = Command::new(beside_this("pgnkit")?);
    command.args(job.split(' ')).arg(input);
    if let Some(output) = output {
        command.arg("--force").arg("-o").arg(output);
    }
    Ok(command)
}

/// The job on one thread, and on all cores.
fn both_ways(job: &str, input: &Path, output: Option<&Path>) -> io::Result<Vec<Command>> {
    let jobs = [&format!("{job} --threads 1"), job];
    jobs.into_iter()
        .map(|job| pgnkit(job, input, output))
        .collect()
}

fn megabytes(file: &Path) -> io::Result<f64> {
    Ok(file.metadata()?.len() as f64 / 1e6)
}

impl Bench<'_> {
    pub(crate) fn print(&self, title: &str) -> Result<()> {
        println!("\n## {title}, {:.0} MB\n", megabytes(self.input)?);
        println!("| job | peer, MB/s | one thread | all cores | peak MiB |\n|---|---|---|---|---|");
        for job in jobs::MAIN {
            let mut peer = Command::new(self.peer.map_or(beside_this("peer")?, Path::to_owned));
            peer.args(job.split(' ').next()).arg(self.input);
            self.text_row(job, self.input, Some(peer))?;
        }
        if self.is_wide {
            jobs::WIDE
                .iter()
                .try_for_each(|job| self.text_row(job, self.input, None))?;
            for (name, job) in jobs::INPUTS {
                let other = self.input.with_file_name(name);
                race(&mut [pgnkit(job, self.input, Some(&other))?], 1)?;
                self.text_row("check", &other, None)?;
            }
        }

        let games = jobs::PICTURE_GAMES;
        println!(
            "\n| first {games} games | one thread, ms | all cores | peak MiB |\n|---|---|---|---|"
        );
        let wide = jobs::WIDE_PICTURES.iter().filter(|_| self.is_wide);
        for (job, output) in jobs::PICTURES.iter().chain(wide) {
            let (chosen, output) = (
                format!("{job} --limit {games}"),
                self.input.with_file_name(output),
            );
            let laps = race(
                &mut both_ways(&chosen, self.input, Some(&output))?,
                self.rounds,
            )?;
            let [one, all] = [0, 1].map(|at| laps[at].seconds * 1e3);
            println!("| `{job}` | {one:.0} | {all:.0} | {} |", laps[1].peak_mib);
        }
        Ok(())
    }

    fn text_row(&self, job: &str, input: &Path, peer: Option<Command>) -> Result<()> {
        let (mut commands, megabytes) = (both_ways(job, input, None)?, megabytes(input)?);
        commands.extend(peer);
        let laps = race(&mut commands, self.rounds)?;
        let speed = |lap: &Lap| format!("{:.0}", megabytes / lap.seconds);
        let [one, all] = [&laps[0], &laps[1]].map(|lap| match laps.get(2) {
            Some(peer) => format!("{} ({:.2}×)", speed(lap), peer.seconds / lap.seconds),
            None => speed(lap),
        });
        let other_input = input.file_name().filter(|_| input != self.input);
        let other_input = other_input.map_or(String::new(), |name| format!(" {}", name.display()));
        let peer = laps.get(2).map_or(String::new(), speed);
        println!(
            "| `{job}{other_input}` | {peer} | {one} | {all} | {} |",
            laps[1].peak_mib
        );
        Ok(())
    }
}
