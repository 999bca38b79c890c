//! The `skoolyard` command. Each subcommand is a module with its `Args` and a `run`.

mod check;
mod failure;
mod import;
mod loading;
#[cfg(feature = "window")]
mod play;
mod sim;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about, arg_required_else_help = cfg!(not(feature = "window")))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window
    #[cfg(feature = "window")]
    Play(play::Args),
    /// Run a game with no window, as fast as it can go, and print its last state as JSON
    Sim(sim::Args),
    /// Find the mistakes in a game and its mods
    Check(check::Args),
    /// Write a Pyskool game or mod as RON
    Import(import::Args),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        #[cfg(feature = "window")]
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Import(args)) => import::run(args),
        #[cfg(feature = "window")]
        None => play::run(play::Args::default()),
        #[cfg(not(feature = "window"))]
        None => unreachable!("clap has shown the help"),
    };
    outcome.map_or_else(failure::Failure::exit, |()| ExitCode::SUCCESS)
}
