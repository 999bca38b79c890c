//! Short ways to compile and play an adventure.

use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use skoolyard_content::adventure::Adventure;
use skoolyard_content::{Package, Report, Sources, read_ron};
use skoolyard_quest::{Output, Rules, Session};

/// Reads the fields of an adventure, and hands them to `compile`. Gives its result and the report.
pub fn examine<T>(fields: &str, compile: impl FnOnce(&Adventure, &mut Report) -> T) -> (T, String) {
    let (mut sources, mut report) = (Sources::default(), Report::default());
    let package = sources.add_package(Package::default());
    let file = sources.add_file(package, "test.ron", &format!("Adventure({fields})"));
    let adventure =
        read_ron(&sources, file).unwrap_or_else(|problem| panic!("{}", problem.render(&sources, false)));
    let result = compile(&adventure, &mut report);
    (result, report.render(&sources, false))
}

#[track_caller]
pub fn rules(fields: &str) -> Arc<Rules> {
    let (rules, report) = examine(fields, Rules::adventure);
    Arc::new(rules.unwrap_or_else(|| panic!("{report}")))
}

#[track_caller]
pub fn session(fields: &str) -> Session {
    Session::begin(rules(fields), 1, None).0
}

pub fn text(outputs: &[Output]) -> String {
    let texts = outputs.iter().filter_map(|output| match output {
        Output::Text(_, text) => Some(text.as_str()),
        _ => None,
    });
    Vec::from_iter(texts).join(" | ")
}

/// Types each line, which must get just that answer.
#[track_caller]
pub fn converse(session: &mut Session, exchanges: &[(&str, &str)]) {
    for (line, answer) in exchanges {
        assert_eq!(text(&session.answer(line)), *answer, "> {line}");
    }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, failure_persistence: None, rng_seed: RngSeed::Fixed(7), ..Config::default() }
}

pub const SHED: &str = r#"
    title: "Shed", start: "shed", flags: ["open"],
    synonyms: {"take": ["grab"], "open": ["prise open"]},
    hints: [(when: [Not(Flag("open"))], steps: ["Look at the box.", "Open it."])],
    rooms: {
        "shed": (name: "Shed", exits: [(dir: NorthEast, to: "lawn")]),
        "lawn": (name: "Lawn", exits: [(dir: In, to: "shed")]),
    },
    objects: {
        "box": (names: ["jack in the box"], at: ["shed"], text: "Gaudy.", actions: [
            (verbs: ["open"], with: "iron", say: "Boing!", fail: "It is locked.", then: [Set("open")]),
        ]),
        "brass": (names: ["key"], adjectives: ["brass"], at: ["shed"], portable: true, text: "Yellow."),
        "iron": (names: ["key"], adjectives: ["iron"], at: ["shed"], portable: true, text: "Grey."),
        "spade": (names: ["spade"], at: ["lawn"], portable: true),
    },
    actions: [(verbs: ["dig"], with: "spade", say: "Worms.", fail: "Not with that.")],
"#;
