//! The modding docs: the reference lists exactly what can be written, and every example works.

use std::collections::BTreeSet;
use std::fmt::Debug;

use serde_json::from_str;
use skoolyard_content::schema::{Condition, Effect, Measure, Mechanic, Target, Trigger};
use skoolyard_content::shape::Shape;
use skoolyard_content::{Command, Offence, Pose, Trait};
use skoolyard_loader::Manifest;
use skoolyard_loader::testing::built_in;

use crate::scratch::Scratch;

pub const REFERENCE: &str = include_str!("../docs/reference.md");
const PAGES: [&str; 3] =
    [REFERENCE, include_str!("../docs/presentation.md"), include_str!("../docs/sound.md")];

fn in_backticks(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('`').skip(1).step_by(2)
}

/// Each heading of the reference pages that starts with these marks, and the text down to the next as high.
fn sections(marks: &str) -> Vec<(&'static str, &'static str)> {
    let start = format!("\n{marks} ");
    let sections = PAGES.into_iter().flat_map(|page| page.split(start.as_str()).skip(1));
    sections.filter_map(|section| section.split("\n## ").next()?.split_once('\n')).collect()
}

fn section(marks: &str, heading: &str) -> &'static str {
    sections(marks).into_iter().find(|(found, _)| *found == heading).expect("the heading should be there").1
}

/// The cells of each table row that is about some name.
fn rows(section: &str) -> impl Iterator<Item = Vec<&str>> {
    let rows = section.lines().filter(|line| line.starts_with("| `"));
    rows.map(|row| row.split('|').skip(1).map(str::trim).collect())
}

/// The names in the first column of a section's tables.
pub fn names(section: &str) -> impl Iterator<Item = &str> {
    rows(section).flat_map(|cells| in_backticks(cells[0]))
}

/// The names that serde offers in place of an unknown one.
fn choices<T: Debug>(attempt: serde_json::Result<T>) -> Vec<String> {
    in_backticks(&attempt.unwrap_err().to_string()).skip(1).map(str::to_owned).collect()
}

#[track_caller]
fn assert_documents(
    documented: impl IntoIterator<Item = impl ToString>,
    real: impl IntoIterator<Item = impl ToString>,
) {
    let documented: BTreeSet<_> = documented.into_iter().map(|name| name.to_string()).collect();
    let real: BTreeSet<_> = real.into_iter().map(|name| name.to_string()).collect();
    let (missing, stale) = (&real - &documented, &documented - &real);
    assert!(missing.is_empty() && stale.is_empty(), "docs/reference.md lacks {missing:?}, and has {stale:?}");
}

/// The label and the text of each fenced block of a page.
pub fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

#[test]
fn the_reference_has_every_field() {
    let mut documented = Vec::new();
    for (heading, text) in sections("###") {
        for table in in_backticks(heading) {
            documented.push(table.to_owned());
            documented.extend(names(text).map(|field| format!("{table}.{field}")));
        }
    }
    assert_documents(documented, fields(Shape::of_game()));
    assert_documents(names(section("##", "Files")), choices(from_str::<Manifest>(r#"{"?": 0}"#)));
}

/// The path of every field inside a record, such as `rooms.name`.
fn fields(shape: &Shape) -> Vec<String> {
    if let Shape::Table(_, rows) = shape {
        return fields(rows);
    }
    let paths = shape.parts().iter().flat_map(|part| {
        let inner = fields(&part.shape).into_iter().map(|inner| format!("{}.{inner}", part.name));
        inner.chain([part.name.to_owned()])
    });
    paths.collect()
}

#[test]
fn the_reference_has_every_command_trait_pose_and_offence() {
    let under = |heading| names(section("##", heading));
    // Each of these has a plainer spelling, which is the one that is taught.
    assert_documents(under("Commands"), Command::names().iter().filter(|name| !name.contains("Eric")));
    assert_documents(under("Traits"), choices(from_str::<Trait>(r#""?""#)));
    assert_documents(under("Poses"), Pose::KNOWN);
    assert_documents(under("Offences"), Offence::KNOWN.iter().chain([&Offence::COME_ALONG]));
}

#[test]
fn the_reference_has_every_term_of_the_language() {
    let under = |heading| names(section("##", heading));
    let conditions = choices(from_str::<Condition>(r#""?""#));
    assert_documents(
        under("Conditions"),
        conditions.iter().filter(|it| !Condition::OLD_NAMES.contains(&it.as_str())),
    );
    assert_documents(under("Effects"), choices(from_str::<Effect>(r#""?""#)));
    assert_documents(under("Triggers"), choices(from_str::<Trigger>(r#""?""#)));
    assert_documents(under("Mechanics"), choices(from_str::<Mechanic>(r#""?""#)));
    assert_documents(under("Measures of progress"), choices(from_str::<Measure>(r#""?""#)));
    assert_documents(under("Targets"), choices(from_str::<Target>(r#""?""#)));
}

#[test]
fn the_reference_has_the_true_default_of_every_setting() {
    let defaults = rows(section("###", "`settings`")).filter(|cells| cells[1] != "-");
    let defaults: String = defaults.map(|cells| format!("{}: {},", cells[0], cells[1])).collect();
    let with = |fields: &str| built_in("old_mill", &format!("(settings: (fresh: true, {fields}))"));
    assert_eq!(with(&defaults.replace('`', "")).settings, with("").settings);
}

/// It is only loaded, since `check` would warn of any walkthrough that it spoils.
#[test]
fn every_example_in_the_reference_is_a_sound_mod() {
    let scratch = Scratch::new();
    for (number, (label, example)) in blocks(REFERENCE).enumerate() {
        assert_eq!(label, "ron");
        scratch.write(&format!("example_{number}/example.ron"), example);
        scratch.succeeds(&format!("sim springtide --mod example_{number} --ticks 100"));
    }
}
