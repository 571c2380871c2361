//! The commands and output of whystuck.
//!
//! This library is internal. The program is the interface, and this API may change in any release.

mod cli;
mod commands;
mod completion;
mod connect;
mod error;
mod fix;
mod investigate;
mod node;
mod progress;
#[doc(hidden)]
pub mod render;
mod targets;
mod terminal;
mod watch;

use std::process::ExitCode;

use clap::Parser;
use whystuck_core::redact::Redacted;

use crate::{cli::Cli, error::Error};

/// The exit status when the program could not run.
const COULD_NOT_RUN: u8 = 2;

fn runtime() -> Result<tokio::runtime::Runtime, Error> {
    tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::Start)
}

/// Runs the program.
pub fn main() -> ExitCode {
    if completion::answer() {
        return ExitCode::SUCCESS;
    }
    let result = node::serve().unwrap_or_else(|| {
        let (cli, runtime) = (Cli::parse(), runtime()?);
        let result = runtime.block_on(commands::run(cli));
        // A credential plugin that hangs must not keep the program from ending.
        runtime.shutdown_background();
        result
    });
    ExitCode::from(result.unwrap_or_else(|error| {
        terminal::tell(&format!("whystuck: {}", Redacted::from(error.to_string()).clipped(600)));
        COULD_NOT_RUN
    }))
}
