//! The options that review games.

use std::{path::PathBuf, sync::Arc};

use clap::value_parser;
use pgnkit_core::UsageError;
use pgnkit_engine::{Engine, EngineOption, Settings, Watch};

use super::NamedEngine;

/// How to review each game. The default is not at all.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Reviewing")]
pub struct ReviewOptions {
    /// Have an engine evaluate each position, and give each bad move its sign and a better line
    #[arg(long, alias = "analyze")]
    pub analyse: bool,

    /// Analyse with this UCI engine [default: stockfish]
    #[arg(long, value_name = "PROGRAM")]
    pub engine: Option<PathBuf>,

    /// The engine's work for each position [default: 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,

    /// Set a UCI option, as in Hash=64; repeat it for more
    #[arg(long = "engine-option", value_name = "NAME=VALUE")]
    pub engine_options: Vec<EngineOption>,

    /// Make a game of each mistake and blunder, from the position before it; with --player, of that player's
    #[arg(long)]
    pub mistakes: bool,

    /// An engine to analyse with in place of a program, which WebAssembly cannot start.
    #[arg(skip)]
    pub supplied: Option<Arc<dyn Engine>>,
}

impl ReviewOptions {
    /// Whether an engine is used.
    pub fn analyses(&self) -> bool {
        self.analyse || self.engine.is_some() || self.supplied.is_some()
    }

    /// How the engine is set up.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.nodes = self.nodes.unwrap_or(settings.nodes);
        settings.options.clone_from(&self.engine_options);
        settings
    }

    /// The engine, if one is used, with up to a process for each thread.
    pub(crate) fn open(
        &self,
        threads: usize,
        watch: Watch,
    ) -> Result<Option<NamedEngine>, UsageError> {
        if let Some(engine) = &self.supplied {
            Ok(Some(NamedEngine::new("the engine".into(), engine.clone())))
        } else if self.analyses() {
            self.start(threads, watch).map(Some)
        } else if self.nodes.is_some() || !self.engine_options.is_empty() {
            let message = "--nodes and --engine-option are for an engine\nadd --analyse";
            Err(UsageError(message.to_owned()))
        } else {
            Ok(None)
        }
    }

    #[cfg(not(target_family = "wasm"))]
    fn start(&self, threads: usize, watch: Watch) -> Result<NamedEngine, UsageError> {
        let program = pgnkit_engine::find_program(self.engine.as_deref())?;
        let processes = pgnkit_engine::Processes::new(&program, self.settings(), threads, watch);
        let name = self.engine.as_ref().unwrap_or(&program).display();
        Ok(NamedEngine::new(
            format!("the engine {name}"),
            Arc::new(processes),
        ))
    }

    #[cfg(target_family = "wasm")]
    fn start(&self, _: usize, _: Watch) -> Result<NamedEngine, UsageError> {
        let message = "there is no engine to analyse with\nsupply one, as none can be started here";
        Err(UsageError(message.to_owned()))
    }
}
