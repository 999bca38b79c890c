//! The download's `install.sh`, round a stand-in for the program.

use std::fs;
use std::process::{Command, Output};

use crate::scratch::Scratch;

/// It has every kind of character that a desktop entry has to escape.
const HOME: &str = r#"Pat's "100%" $home\"#;

fn unpacked() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("download/install.sh", include_str!("../packaging/linux/install.sh"));
    scratch.write("download/skoolyard.desktop", include_str!("../packaging/linux/skoolyard.desktop"));
    for name in ["skoolyard", "skoolyard.png", "web/index.html"] {
        scratch.write(&format!("download/{name}"), name);
    }
    scratch
}

fn install(scratch: &Scratch, args: &[&str]) -> Output {
    let mut command = Command::new("sh");
    command.arg(scratch.path("download/install.sh")).args(args);
    command.env("HOME", scratch.path(HOME)).env_remove("XDG_DATA_HOME").output().unwrap()
}

fn local(path: &str) -> String {
    format!("{HOME}/.local/{path}")
}

#[test]
fn it_installs_a_command_an_icon_and_an_entry_which_outlast_the_download() {
    let scratch = unpacked();
    assert!(install(&scratch, &[]).status.success());
    scratch.write("download/skoolyard", "newer");
    assert!(install(&scratch, &[]).status.success());
    fs::remove_dir_all(scratch.path("download")).unwrap();

    assert_eq!(scratch.read(&local("bin/skoolyard")), "newer");
    assert_eq!(scratch.read(&local("lib/skoolyard/web/index.html")), "web/index.html");
    assert_eq!(scratch.read(&local("share/icons/hicolor/256x256/apps/skoolyard.png")), "skoolyard.png");
    let entry = scratch.read(&local("share/applications/skoolyard.desktop"));
    let [exec] = Vec::from_iter(entry.lines().filter(|line| line.starts_with("Exec=")))[..] else {
        panic!("{entry}")
    };
    assert!(exec.ends_with(r#"/Pat's \\"100%%\\" \\$home\\\\/.local/lib/skoolyard/skoolyard""#), "{exec}");
}

#[test]
fn removing_it_leaves_the_saves() {
    let scratch = unpacked();
    scratch.write(&local("share/skoolyard/scores.json"), "mine");
    assert!(install(&scratch, &[]).status.success());
    assert!(install(&scratch, &["--remove"]).status.success());
    let left = walkdir::WalkDir::new(scratch.path(HOME)).into_iter().map(Result::unwrap);
    let left = Vec::from_iter(left.filter(|it| !it.file_type().is_dir()).map(|it| it.into_path()));
    assert_eq!(left, [scratch.path(&local("share/skoolyard/scores.json"))]);
}

#[test]
fn another_command_of_the_same_name_is_left_alone() {
    let scratch = unpacked();
    scratch.write(&local("bin/skoolyard"), "mine");
    assert!(!install(&scratch, &[]).status.success());
    assert!(install(&scratch, &["--remove"]).status.success());
    assert_eq!(scratch.read(&local("bin/skoolyard")), "mine");
}
