//! Seeded edits of every kind, all over Springtide.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::shape::Shape;
use skoolyard_maker::{Path, Project, Step, Value, path};

use super::Bench;

const TABLES: [&str; 9] =
    ["routines", "heeds", "things", "uses", "days", "rules", "doors", "characters", "locations"];
const TEXTS: [&str; 5] = ["", "it's \\'", "\"), // no", "two\nlines\t/*", "né 🦭"];

/// Some part of one of the tables, at any depth.
fn somewhere(project: &Project, dice: &mut Pcg32) -> Path {
    let mut path = path![*TABLES.choose(dice).unwrap()];
    while let Some(value) = project.get(&path).filter(|_| path.len() < 2 || dice.random_bool(0.8)) {
        let keys = value.entries().map(|(key, _)| Step::from(key));
        let steps = Vec::from_iter(keys.chain((0..value.items().len()).map(Step::Item)));
        let Some(step) = steps.choose(dice) else { break };
        path.0.push(step.clone());
    }
    path
}

/// Makes an edit, and holds the project to it. Says whether it was of one plain value.
fn edit(project: &mut Project, dice: &mut Pcg32) -> bool {
    let path = somewhere(project, dice);
    let (old, shape) = (project.get(&path).unwrap().clone(), project.shape(&path).unwrap_or(&Shape::Any));
    let example = |shape| Value::example(shape, &mut |_| "X".into());
    let is_removable = matches!(project.shape(&path.parent()), Some(Shape::Table(..) | Shape::List(_)));
    let mut new = old.clone();
    match (&mut new, shape) {
        _ if is_removable && dice.random_bool(0.3) => {
            let size =
                |it: &Project| it.get(&path.parent()).map_or(0, |it| it.items().len() + it.entries().count());
            let before = size(project);
            project.remove(&path).unwrap();
            assert_eq!(size(project), before - 1, "{path}");
            return false;
        }
        (Value::Int(number), _) => *number += 1,
        (Value::Text(text), _) => text.push_str(TEXTS.choose(dice).unwrap()),
        (Value::List(items), Shape::List(item)) => match dice.random_range(0..=items.len()) {
            at if at > 0 && at < items.len() && dice.random() => items.swap(at - 1, at),
            at => items.insert(at, example(item)),
        },
        (Value::Table(rows), Shape::Table(_, row)) => {
            _ = rows.insert(TEXTS.choose(dice).unwrap().to_string(), example(row))
        }
        (Value::Record(_, fields), Shape::Record(parts)) => {
            let part = parts.choose(dice).unwrap();
            fields.entry(part.name.into()).or_insert_with(|| example(&part.shape));
        }
        (_, Shape::Choice(choice)) => {
            new = Value::example_of(choice.variants().choose(dice).unwrap(), &mut |_| "X".into())
        }
        _ => {}
    }
    project.set(&path, new.clone()).unwrap_or_else(|error| panic!("{path} = {new}: {error}"));
    assert_eq!(project.get(&path), Some(&new), "{path}");
    matches!(old, Value::Int(_) | Value::Text(_))
}

fn lines_lost<'a>(before: &'a BTreeMap<String, String>, after: &BTreeMap<String, String>) -> Vec<&'a str> {
    let changed = before.iter().filter(|(name, text)| after[*name] != **text);
    changed
        .flat_map(|(name, text)| text.lines().filter(|line| !after[name].lines().any(|it| it == *line)))
        .collect()
}

#[test]
fn edits_keep_to_their_lines_and_undoing_restores_every_byte() {
    for (seed, mut bench) in [(1, Bench::springtide()), (2, Bench::springtide().with_a_mod())] {
        let (mut dice, first) = (Pcg32::seed_from_u64(seed), bench.texts());
        let mut before = first.clone();
        for _ in 0..120 {
            let (is_plain, after) = (edit(&mut bench.project, &mut dice), bench.texts());
            let lost = lines_lost(&before, &after);
            assert!(!is_plain || bench.project.is_mod() || lost.len() <= 1, "{lost:?}");
            for comment in lost.iter().filter(|line| line.trim().starts_with("//")) {
                assert!(after.values().any(|text| text.contains(comment.trim())), "{comment}");
            }
            before = after;
        }
        while bench.project.can_undo() {
            bench.project.undo().unwrap();
        }
        assert_eq!(bench.texts(), first);
        while bench.project.can_redo() {
            bench.project.redo().unwrap();
        }
        assert_eq!(bench.texts(), before);
    }
}

#[test]
fn the_files_are_merged_just_as_the_loader_merges_them() {
    let own = Bench::springtide();
    let by_the_loader = Bench::springtide().with_a_mod();
    for table in own.project.keys(&[]).into_iter().filter(|table| *table != "mod") {
        let [ours, theirs] = [&own, &by_the_loader].map(|bench| bench.project.keys(&path![table]));
        assert_eq!(ours.len(), theirs.len(), "{table}");
        for row in ours.into_iter().filter(|_| TABLES.contains(&table)) {
            let [ours, theirs] = [&own, &by_the_loader].map(|it| it.project.get(&path![table, row]));
            assert_eq!(ours, theirs);
        }
    }
}

#[test]
fn any_scrap_of_a_file_is_read_or_refused() {
    let mut dice = Pcg32::seed_from_u64(3);
    let scraps = [
        "(", ")", "[", "]", "{", "}", ",", ":", "\"", "a", "r#", "1", "-", "//", "/*", "*/", "\n", "é", "#!",
        "Some",
    ];
    for _ in 0..5000 {
        let text =
            String::from_iter((0..dice.random_range(1..9)).map(|_| *scraps.choose(&mut dice).unwrap()));
        if let Some(value) = Value::parse(&text).filter(|value| !value.to_string().contains(['#', '"'])) {
            assert_eq!(Value::parse(&value.to_string()), Some(value), "{text}");
        }
    }
    assert_eq!(Value::parse(&"[".repeat(100_000)), None);
}
