//! `summary`.

use crate::scratch::Scratch;

fn has_row(summary: &str, row: &str) -> bool {
    summary.lines().any(|line| line.split_whitespace().eq(row.split(' ')))
}

#[test]
fn it_lists_what_a_game_holds() {
    let summary = Scratch::new().succeeds("summary school");
    for row in [
        "UpToAttic from Landing (19, 10) to Attic (12, 3)",
        "MapRoom Map Room Landing x 22 to 37 chairs: 3, blackboard",
        "PUPIL Kit Punchable",
        "Geography TEACHER MapRoom in period 2",
        "Teach waits for Sat raises Ready",
    ] {
        assert!(has_row(&summary, row), "`{row}` is missing from:\n{summary}");
    }
}

#[test]
fn it_shows_who_holds_a_secret() {
    let scratch = Scratch::new();
    scratch.write("sneak.ron", r#"(characters: { "PUPIL": (traits: (add: [Adult, KnowsSafeLetter])) })"#);
    assert!(has_row(
        &scratch.succeeds("summary school --mod sneak.ron"),
        "the safe's combination TEACHER, PUPIL"
    ));
}

#[test]
fn the_graph_links_things_up() {
    let graph = Scratch::new().succeeds("summary school --dot");
    assert!(graph.starts_with("digraph \"Tiny School\" {") && graph.ends_with("}\n"));
    assert!(graph.contains(r#""character TEACHER" -> "lesson Geography""#));
    assert!(graph.contains(r#""floor Ground" -> "floor Landing" [label="UpToLanding"]"#));
}

#[test]
fn names_stay_text() {
    let scratch = Scratch::new();
    scratch.edit("school/cast.ron", "Mr Chalk", r#"\"];\\N &lt;\n\x1b[2J"#);
    assert!(scratch.succeeds("summary school --dot").contains(r#"[label="\"];\\N &amp;lt;\\n\\u{1b}[2J", "#));
    assert!(scratch.succeeds("summary school").contains(r#""];\N &lt;\n\u{1b}[2J"#));
}
