//! The pages about adventures: every example works as shown, and the reference leaves nothing out.

use serde::de::DeserializeOwned;
use skoolyard_content::adventure as schema;

use crate::adventure_plays::play;
use crate::scratch::Scratch;

const TUTORIAL: &str = include_str!("../docs/adventures.md");
const REFERENCE: &str = include_str!("../docs/adventures-reference.md");

/// Writes each `ron` block to the file that its first line names, and plays each `text` block of commands.
fn follow(page: &str) {
    let scratch = Scratch::new();
    let (mut adventure, mut games) = ("", 0);
    for (label, text) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let first_line = text.lines().next().unwrap();
        if let ("ron", Some(path)) = (label, first_line.strip_prefix("// ")) {
            scratch.write(path, text);
            adventure = path.split('/').next().unwrap();
            if path.contains("/quests/") {
                scratch.succeeds(&format!("sim springtide --mod {adventure} --ticks 1"));
            }
        } else if let Some(command) = first_line.strip_prefix("$ skoolyard ") {
            let run = scratch.run(command);
            let printed = [run.err, run.out].concat().replace('\\', "/");
            text.lines()
                .skip(1)
                .for_each(|line| assert!(printed.contains(line), "`{line}` is missing from:\n{printed}"));
        } else if first_line.starts_with("> ") {
            let typed = text.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("> ")?)));
            let output = play(&scratch, &[adventure], String::from_iter(typed));
            let shown = Vec::from_iter(text.lines().filter(|line| !line.starts_with("> "))).join("\n");
            assert!(output.replace("\n\n", "\n").trim_end().ends_with(&shown), "{text}\nis not:\n{output}");
            games += 1;
        } else {
            assert_eq!(label, "sh", "this block is not tested:\n{text}");
        }
    }
    assert!(games > 0);
}

#[test]
fn the_tutorial_can_be_followed() {
    follow(TUTORIAL);
}

#[test]
fn the_examples_of_the_reference_work() {
    follow(REFERENCE);
}

/// The fields or variants of a type, as serde lists them when it meets an unknown one.
fn names<T: DeserializeOwned>(unknown: &str) -> Vec<String> {
    let Err(error) = serde_json::from_str::<T>(unknown) else { panic!("{unknown} should be refused") };
    error.to_string().split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

#[test]
fn the_reference_has_every_field_and_term() {
    let (field, variant) = (r#"{"?": 0}"#, r#""?""#);
    let lists = [
        names::<schema::Adventure>(field),
        names::<schema::Room>(field),
        names::<schema::Exit>(field),
        names::<schema::Object>(field),
        names::<schema::Action>(field),
        names::<schema::Timer>(field),
        names::<schema::TimerStage>(field),
        names::<schema::Tune>(field),
        names::<schema::Trigger>(variant),
        names::<schema::Condition>(variant),
        names::<schema::Effect>(variant),
        names::<schema::Message>(variant),
    ];
    assert!(lists.iter().all(|names| !names.is_empty()));
    // The terms that only a game knows are in its own reference.
    let pages = [REFERENCE, crate::docs::REFERENCE].concat();
    for name in lists.concat().into_iter().filter(|it| !schema::Condition::OLD_NAMES.contains(&it.as_str())) {
        assert!(
            ["`", "("].iter().any(|end| pages.contains(&format!("`{name}{end}"))),
            "`{name}` is not described"
        );
    }
}
