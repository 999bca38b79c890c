//! The `skoolyard` command. Each subcommand is a module with its `Args` and a `run`.

mod adventure;
mod capers;
mod check;
mod completions;
#[cfg(feature = "window")]
mod edit;
mod failure;
mod folder;
mod import;
mod loading;
mod log;
mod meter;
mod new;
mod output;
mod pack;
#[cfg(feature = "window")]
mod play;
mod replay;
mod session;
mod sim;
mod solve;
mod summary;
mod survey;
mod tape;
mod walkthroughs;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::failure::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  skoolyard play springtide                       Play the built-in game
  skoolyard new my_mod                            Start a mod of it
  skoolyard check springtide --mod my_mod         Find the mod's mistakes
  skoolyard pack my_mod -o my_mod.zip             Pack it for a friend
  skoolyard sim springtide --seed 1 --ticks 2400  Run a morning with no window";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, arg_required_else_help = cfg!(not(feature = "window")))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a window
    #[cfg(feature = "window")]
    Play(play::Args),
    /// Make or change a game in a window, with no text editor
    #[cfg(feature = "window")]
    Edit(edit::Args),
    /// Run a game with no window, as fast as it can go, and print its last state as JSON
    Sim(sim::Args),
    /// Find keys that win a day, or the whole game
    Solve(solve::Args),
    /// Play an adventure as text
    Adventure(adventure::Args),
    /// Find the mistakes in a game and its mods, or in an adventure
    Check(check::Args),
    /// Write a Pyskool game or mod as RON
    Import(import::Args),
    /// Start a mod, a game or an adventure that already works
    New(new::Args),
    /// List what a game or adventure holds and how it links up
    Summary(summary::Args),
    /// Check a game, mod or adventure, and pack it into one file
    Pack(pack::Args),
    /// Print a script that lets a shell complete these commands
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        // Left to itself, clap would say nothing if the help could not be written.
        Err(help) => return exit_code(help.print().map_err(Failure::from)),
    };
    exit_code(run(cli))
}

fn exit_code(outcome: Outcome) -> ExitCode {
    outcome.map_or_else(Failure::exit, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Outcome {
    match cli.command {
        #[cfg(feature = "window")]
        Some(Command::Play(args)) => play::run(args),
        #[cfg(feature = "window")]
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Sim(args)) => sim::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Adventure(args)) => adventure::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Summary(args)) => summary::run(args),
        Some(Command::Pack(args)) => pack::run(args),
        Some(Command::Completions(args)) => completions::run(args),
        #[cfg(feature = "window")]
        None => play::run(play::Args::default()),
        #[cfg(not(feature = "window"))]
        None => unreachable!("clap has shown the help"),
    }
}
