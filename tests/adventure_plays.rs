//! Scripted games, piped into `skoolyard adventure`. Each `NAME.plays` in `adventures/` is for the adventure `NAME`.
//!
//! `== title` starts a play and `seed N` sets its seed. `> command` is a line of input, `20> command` is twenty,
//! and `relaunch` starts the program again. Of the whole output, `+ text` must come after the last `+`,
//! `- text` must not come between the `+` before it and the one after, `* text` must come somewhere and
//! `! text` nowhere.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::scratch::Scratch;

pub const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/adventures");

/// The command that plays an adventure, with its saves inside the scratch folder.
pub fn player(scratch: &Scratch) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_skoolyard"));
    command.arg("adventure").current_dir(scratch.path("")).env("SKOOLYARD_HOME", scratch.path("home"));
    command
}

/// What is printed when this is typed.
#[track_caller]
pub fn play(scratch: &Scratch, args: &[&str], typed: impl Into<Vec<u8>>) -> String {
    let run = Command::from_std(player(scratch)).args(args).write_stdin(typed).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn run_plays(name: &str, adventure: &str) {
    let plays = fs::read_to_string(Path::new(SAMPLES).join(name).with_extension("plays")).unwrap();
    for script in plays.split("\n== ").skip(1) {
        let lines = || script.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let (mut seed, mut launches, mut checks) = ("1", vec![String::new()], Vec::new());
        for (mark, rest) in lines().map(|line| line.split_once(' ').unwrap_or((line, ""))) {
            match (mark, mark.strip_suffix('>')) {
                ("seed", _) => seed = rest,
                ("relaunch", _) => launches.push(String::new()),
                (_, Some(times)) => {
                    *launches.last_mut().unwrap() += &format!("{rest}\n").repeat(times.parse().unwrap_or(1))
                }
                _ => checks.push((mark, rest)),
            }
        }
        let scratch = Scratch::new();
        let output = String::from_iter(
            launches.into_iter().map(|typed| play(&scratch, &[adventure, "--seed", seed], typed)),
        );
        let output = Vec::from_iter(output.split_whitespace()).join(" ");
        if let Some(check) = broken_check(&checks, &output) {
            panic!("{name}, {}: `{check}` fails on:\n{output}", script.lines().next().unwrap());
        }
    }
}

fn broken_check<'a>(checks: &[(&str, &'a str)], output: &str) -> Option<&'a str> {
    let (mut rest, mut barred) = (output, Vec::new());
    for &(mark, text) in checks {
        match mark {
            "-" => barred.push(text),
            "+" => {
                let Some((before, after)) = rest.split_once(text) else { return Some(text) };
                if let Some(found) = barred.drain(..).find(|text| before.contains(text)) {
                    return Some(found);
                }
                rest = after;
            }
            _ if output.contains(text) != (mark == "*") => return Some(text),
            _ => {}
        }
    }
    barred.into_iter().find(|text| rest.contains(text))
}

#[test]
fn lost_property() {
    run_plays("lost_property", &format!("{SAMPLES}/lost_property.ron"));
}

#[test]
fn lighthouse() {
    run_plays("lighthouse", &format!("{SAMPLES}/lighthouse"));
}

#[test]
fn fair() {
    run_plays("fair", &format!("{SAMPLES}/fair"));
}

#[test]
fn the_last_bell() {
    run_plays("the_last_bell", "the_last_bell");
}
