//! What a player double-clicks on Windows: it starts the game with no console.
//!
//! A Windows program is built either to have a console or not, and `skoolyard` needs one for its subcommands.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode};
use std::{env, fs, io};

fn main() -> io::Result<ExitCode> {
    let Err(problem) = play() else { return Ok(ExitCode::SUCCESS) };
    // With no console, this is how the player learns why there is no game.
    let note = env::temp_dir().join("skoolyard-problem.txt");
    fs::write(&note, format!("Skoolyard has stopped.\n\n{problem}\n"))?;
    Command::new("notepad").arg(note).spawn()?;
    Ok(ExitCode::FAILURE)
}

fn play() -> io::Result<()> {
    let program = env::current_exe()?.with_file_name("bin").join("skoolyard.exe");
    let mut command = Command::new(&program);
    // A game that is dropped on the launcher arrives as an argument.
    command.arg("play").args(env::args_os().skip(1));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let output = command.output().map_err(|error| {
        io::Error::other(format!("{}: {error}\nUnpack the whole download first.", program.display()))
    })?;
    match output.status.success() {
        true => Ok(()),
        false => {
            Err(io::Error::other(format!("{}\n{}", String::from_utf8_lossy(&output.stderr), output.status)))
        }
    }
}
