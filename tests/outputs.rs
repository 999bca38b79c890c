//! Writing a file destroys nothing else, and does not fail in silence.

use std::process::Command;
use std::{fs, io};

use crate::scratch::Scratch;

#[test]
fn no_output_goes_over_an_input_or_another_output() {
    let scratch = Scratch::new();
    scratch.succeeds("sim school --ticks 5 --save day.json");
    fs::hard_link(scratch.path("day.json"), scratch.path("same.json")).unwrap();
    scratch.write("hand.keys", "9 JUMP");
    scratch.write("mod.ron.ron", r#"(title: "Modded")"#);
    let inputs = ["day.json", "same.json", "hand.keys", "mod.ron.ron", "school/day.ron"];
    let before = inputs.map(|path| scratch.read(path));
    let sim = "sim school --mod mod.ron.ron --load day.json --inputs hand.keys";
    for (option, inputs) in [("record", &inputs[..]), ("trace", &inputs[..]), ("save", &inputs[2..])] {
        for input in inputs {
            scratch.refuses(&format!("{sim} --{option} school/../{input}"), &["being read"]);
        }
    }
    scratch.refuses(&format!("{sim} --save new --record ./new"), &["both"]);
    assert_eq!(inputs.map(|path| scratch.read(path)), before);
    scratch.run(&format!("{sim} --save day.json")).expect(0, &[]);
    assert_ne!(scratch.read("day.json"), before[0]);
}

#[test]
fn a_closed_pipe_costs_neither_the_save_nor_the_recording() {
    let scratch = Scratch::new();
    let (_, writer) = io::pipe().unwrap();
    let status = Command::new(env!("CARGO_BIN_EXE_skoolyard"))
        .args("sim school --ticks 300 --trace - --save day.json --record run.keys".split(' '))
        .current_dir(scratch.path("."))
        .stdout(writer)
        .status();
    assert!(status.unwrap().success());
    assert!(scratch.succeeds("sim school --load day.json").starts_with("{\"tick\":300,"));
    assert!(scratch.read("run.keys").ends_with("300 END\n"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_wherever_it_leads() {
    let scratch = Scratch::new();
    let link = |target: &str, name: &str| std::os::unix::fs::symlink(target, scratch.path(name)).unwrap();
    fs::create_dir(scratch.path("far")).unwrap();
    for (nth, call) in
        ["sim school --ticks 2 --save", "sim school --record", "pack school -o"].iter().enumerate()
    {
        let [first, second, end, lost, circle] =
            ["first", "second", "end", "lost", "circle"].map(|it| format!("{it}{nth}"));
        link(&format!("far/{second}"), &first);
        link(&end, &format!("far/{second}"));
        link("nowhere/file", &lost);
        link(&circle, &circle);
        scratch.succeeds(&format!("{call} {first}"));
        assert!(scratch.path(&format!("far/{end}")).is_file());
        scratch.refuses(&format!("{call} {lost}"), &[&lost]);
        scratch.refuses(&format!("{call} {circle}"), &[&circle]);
        assert!([first, lost, circle].iter().all(|name| scratch.path(name).is_symlink()));
    }
}

#[cfg(unix)]
#[test]
fn a_named_pipe_is_written_through() {
    let scratch = Scratch::new();
    let pipe = scratch.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    scratch.succeeds("sim school --ticks 5 --record pipe");
    assert!(reader.join().unwrap().ends_with("5 END\n"));
    assert!(!scratch.path("pipe").is_file());
}

#[cfg(unix)]
#[test]
fn a_command_that_is_advised_can_be_pasted_whatever_the_folder_is_called() {
    let scratch = Scratch::new();
    for name in ["cat$mouse", "a;b", "say\"so", "it's", "`date`", "stars*", "~", "back\\slash", "a!b", "-x"] {
        for kind in ["--base school", "--adventure"] {
            let advice = scratch.succeeds(&format!("new {kind} -- {name}"));
            let command = advice.lines().last().unwrap();
            let script = format!("skoolyard() {{ printf '%s\\n' \"$@\"; }}; {command}");
            let heard = Command::new("sh").args(["-c", &script]).current_dir(scratch.path(".")).output();
            let heard = String::from_utf8(heard.unwrap().stdout).unwrap();
            assert_eq!(heard.lines().last().unwrap().trim_start_matches("./"), name, "{command}");
            fs::remove_dir_all(scratch.path(name)).unwrap();
        }
    }
}
