//! The pages about rules, scripts and quests: every example does what is shown, and the API is all there.

use std::collections::BTreeSet;

use crate::docs::{blocks, names};
use crate::scratch::Scratch;

pub const SCRIPTING: &str = include_str!("../docs/scripting.md");
pub const RULES: &str = include_str!("../docs/rules.md");
pub const QUESTS: &str = include_str!("../docs/quests.md");

/// Saves each block under the name in its first line, or runs it and looks for its other lines in order.
fn follow(page: &str) {
    let scratch = Scratch::new();
    let mut untried = BTreeSet::new();
    for (label, text) in blocks(page) {
        let (first, rest) = text.split_once('\n').unwrap();
        let Some(command) = first.strip_prefix("$ skoolyard ") else {
            let (_, path) = first.split_once(' ').expect("a block should start with the name of its file");
            scratch.write(path, text);
            untried.insert((path.split('/').next().unwrap(), label.ends_with("broken")));
            continue;
        };
        let run = scratch.run(command);
        let is_broken = untried.iter().any(|(_, is_broken)| *is_broken);
        assert_eq!(run.status, i32::from(is_broken), "`{command}`: {}", run.err);
        assert!(is_broken || rest.contains(run.err.replace('\\', "/").trim()), "`{command}`: {}", run.err);
        untried.retain(|(name, _)| !command.split(' ').any(|word| word == *name));
        let printed = format!("{}{}", run.err.replace('\\', "/"), run.out);
        rest.lines().fold(printed.as_str(), |printed, line| {
            &printed[printed.find(line).unwrap_or_else(|| panic!("`{command}` does not go on to {line}"))..]
        });
    }
    assert!(untried.is_empty(), "nothing runs {untried:?}");
}

#[test]
fn the_examples_of_scripting_work() {
    follow(SCRIPTING);
}

#[test]
fn the_game_on_the_page_of_rules_can_be_won() {
    follow(RULES);
}

#[test]
fn the_examples_of_quests_work() {
    follow(QUESTS);
}

/// The first column of the tables under a heading of the scripting page.
fn documented(heading: &str) -> impl Iterator<Item = &'static str> {
    let (_, section) = SCRIPTING.split_once(&format!("\n## {heading}\n")).unwrap();
    names(section.split("\n## ").next().unwrap())
}

fn without_parameters(signature: &str) -> String {
    signature.split('(').next().unwrap().to_owned()
}

/// The names that `check` lists after `lead` when it meets the slip in this script.
fn choices(script: &str, lead: &str) -> Vec<String> {
    let scratch = Scratch::new();
    scratch.write("slip/scripts/slip.rhai", script);
    let complaint = scratch.run("check school --mod slip").err;
    let (_, list) = complaint.lines().find_map(|line| line.split_once(lead)).expect(&complaint);
    list.split(", ").map(str::to_owned).collect()
}

#[test]
fn the_page_has_every_hook_with_its_parameters() {
    let real = choices("fn on_xyzzy_plugh(me) {}", "the hooks are ");
    assert_eq!(Vec::from_iter(documented("Hooks").map(without_parameters)), real);

    let scratch = Scratch::new();
    let hooks = documented("Hooks").map(|hook| ["fn ", &hook.replace(", ...", ""), " {}\n"].concat());
    scratch.write("hooks/scripts/all.rhai", String::from_iter(hooks));
    scratch.succeeds("check school --mod hooks");
}

#[test]
fn the_page_has_every_member_of_me() {
    let real = ["fn run(me) { me.xyzzy }", "fn run(me) { me.xyzzy() }"].map(|it| choices(it, "it has "));
    let real = BTreeSet::from_iter(real.concat().iter().map(|member| format!("me.{member}")));
    assert_eq!(BTreeSet::from_iter(documented("`me`").map(without_parameters)), real);
}
