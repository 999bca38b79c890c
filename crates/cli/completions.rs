//! `skoolyard completions`: teaches a shell the subcommands and their options.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::failure::Outcome;

const EXAMPLES: &str = "\
Examples:
  skoolyard completions bash > ~/.local/share/bash-completion/completions/skoolyard
  skoolyard completions fish > ~/.config/fish/completions/skoolyard.fish
  skoolyard completions zsh > \"${fpath[1]}/_skoolyard\"
  skoolyard completions powershell >> $PROFILE";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to write the script for
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> Outcome {
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}
