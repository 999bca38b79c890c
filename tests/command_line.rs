//! What all the subcommands have in common.

use std::io;
use std::process::Command;

use crate::scratch::{Scratch, a_built_in};

#[test]
fn a_wrong_call_exits_with_2() {
    let scratch = Scratch::new();
    scratch.run("chek school").expect(2, &["check"]);
    scratch.run("check").expect(2, &["GAME"]);
    scratch.run("pack school").expect(2, &["--output"]);
}

#[test]
fn an_unknown_game_mod_or_lesson_is_named() {
    let scratch = Scratch::new();
    let (name, _) = a_built_in();
    scratch.refuses(&format!("sim {name}x"), &[&format!("`{name}x`"), &format!("did you mean `{name}`")]);
    scratch.refuses("sim school --mod nowhere", &["no folder or file called `nowhere`"]);
    scratch.refuses("sim school --lesson Geografy", &["did you mean `Geography`"]);
}

#[test]
fn what_is_no_mod_is_refused_with_its_name() {
    let scratch = Scratch::new();
    scratch.write("notes/cast.ron.txt", "()");
    scratch.refuses("check school --mod notes", &["notes holds no `.ron` or `.ini` files"]);
    scratch.refuses("check school --mod notes/cast.ron.txt", &["cast.ron.txt is not a game or a mod"]);
}

#[test]
fn a_built_in_game_beats_a_folder_of_its_name_unless_that_is_written_as_a_path() {
    let scratch = Scratch::new();
    let (name, game) = a_built_in();
    std::fs::rename(scratch.path("school"), scratch.path(&name)).unwrap();
    assert!(scratch.succeeds(&format!("summary {name}")).starts_with(game.title.as_str()));
    assert!(scratch.succeeds(&format!("summary ./{name}")).starts_with("Tiny School"));
}

#[test]
fn mods_apply_in_the_order_given() {
    let scratch = Scratch::new();
    scratch.write("a.ron", r#"(title: "First")"#);
    scratch.write("b/deep/down.ron", r#"(title: "Second")"#);
    assert!(scratch.run("summary school --mod a.ron --mod b").out.starts_with("Second"));
    assert!(scratch.run("summary school --mod b --mod a.ron").out.starts_with("First"));
}

#[test]
fn a_closed_pipe_is_quiet_and_hides_no_error() {
    let scratch = Scratch::new();
    let run_into_closed_pipe = |subcommand| {
        let (_, writer) = io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_skoolyard"));
        command.arg(subcommand).arg(scratch.path("school")).stdout(writer).output().unwrap()
    };
    for subcommand in ["summary", "check"] {
        let output = run_into_closed_pipe(subcommand);
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
    scratch.edit("school/day.ron", "FindSeat", "FindSeet");
    assert_eq!(run_into_closed_pipe("check").status.code(), Some(1));
}

#[test]
fn a_stray_manifest_dir_does_not_redirect_the_assets() {
    let scratch = Scratch::new();
    let (name, game) = a_built_in();
    scratch.write(&format!("assets/games/{name}/cast.ron"), "broken");
    let mut command = Command::new(env!("CARGO_BIN_EXE_skoolyard"));
    command
        .args(["summary", &name])
        .current_dir(scratch.path(""))
        .env("CARGO_MANIFEST_DIR", scratch.path(""));
    assert!(command.output().unwrap().stdout.starts_with(game.title.as_str().as_bytes()));
}

#[test]
fn a_trace_does_not_go_over_the_save_that_is_loaded() {
    let scratch = Scratch::new();
    scratch.succeeds("sim school --ticks 5 --save save.json");
    scratch.refuses("sim school --ticks 5 --load save.json --trace ./save.json", &["being read"]);
    scratch.succeeds("sim school --ticks 5 --load save.json");
}

#[cfg(unix)]
#[test]
fn a_save_is_written_through_a_link_and_never_over_a_special_file() {
    let scratch = Scratch::new();
    scratch.write("target.json", "");
    std::os::unix::fs::symlink(scratch.path("target.json"), scratch.path("link.json")).unwrap();
    scratch.succeeds("sim school --ticks 5 --save link.json");
    assert!(scratch.read("target.json").contains("skoolyard_save"));
    let _socket = std::os::unix::net::UnixListener::bind(scratch.path("socket")).unwrap();
    scratch.refuses("sim school --ticks 5 --save socket", &["not an ordinary file"]);
}

#[test]
fn being_killed_with_a_save_open_loses_no_earlier_save() {
    let scratch = Scratch::new();
    scratch.succeeds("sim school --ticks 5 --save save.json");
    let earlier = scratch.read("save.json");
    // It cannot finish, because nobody reads the rest of its trace.
    let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_skoolyard"))
        .args("sim school --ticks 2000 --trace - --save save.json".split(' '))
        .current_dir(scratch.path("."))
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(scratch.read("save.json"), earlier);
}

#[test]
fn the_help_of_each_tool_has_examples() {
    let scratch = Scratch::new();
    for tool in ["adventure", "check", "completions", "import", "new", "pack", "sim", "summary"] {
        let help = scratch.succeeds(&format!("{tool} --help"));
        assert!(help.contains(&format!("Examples:\n  skoolyard {tool} ")), "{help}");
    }
}

#[test]
fn completions_name_the_subcommands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Scratch::new().succeeds(&format!("completions {shell}"));
        assert!(["adventure", "summary", "ticks"].iter().all(|word| script.contains(word)), "{shell}");
    }
}
