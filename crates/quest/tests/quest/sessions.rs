//! Saves, transcripts, live editing and the other commands about the game.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use skoolyard_quest::Session;
use tempfile::TempDir;

use crate::support::{SHED, converse, rules, seeded, session, text};

const MOVES: [&str; 9] =
    ["take all", "drop all", "ne", "in", "wind", "open box with iron", "x box", "hint", "again"];

#[test]
fn a_save_keeps_the_dice() {
    let folder = TempDir::new().unwrap();
    let coin = r#"start: "a", rooms: {"a": ()}, actions: [(verbs: ["toss"], needs: [Chance(50)], say: "H", fail: "T")]"#;
    let begin = |seed| Session::begin(rules(coin), seed, Some(folder.path())).0;
    let tosses = "toss. ".repeat(30);
    let (mut first, mut second) = (begin(1), begin(2));
    first.answer("toss. save My Game");
    second.answer("restore my game");
    assert_eq!(first.answer(&tosses), second.answer(&tosses));
}

#[test]
fn a_saves_name_cannot_leave_its_folder() {
    let home = TempDir::new().unwrap();
    let saves = home.path().join("inner/saves");
    let (mut session, _) = Session::begin(rules(&SHED.replacen("Shed", "../..", 1)), 1, Some(&saves));
    for name in [
        "../out",
        "../../out",
        "a/b",
        "a\\b",
        "c:out",
        ".hidden",
        &"x".repeat(300),
        &home.path().join("out").to_string_lossy(),
    ] {
        assert!(text(&session.answer(&format!("save {name}"))).starts_with("Not saved: the name"), "{name}");
        assert!(
            text(&session.answer(&format!("restore {name}"))).starts_with("Not restored: the name"),
            "{name}"
        );
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    converse(&mut session, &[("save", "Saved as \"game\".")]);
    assert!(saves.join("_____/game.save.json").is_file());
}

#[test]
fn a_missing_damaged_or_foreign_save_is_refused_and_play_goes_on() {
    let folder = TempDir::new().unwrap();
    let (mut session, _) = Session::begin(rules(SHED), 1, Some(folder.path()));
    session.answer("save one. take iron");
    let file = folder.path().join("shed/one.save.json");
    let (mut other, _) = Session::begin(rules(&SHED.replacen("Shed", "Hut", 1)), 1, None);
    assert!(other.load(&file).unwrap_err().to_string().contains("another adventure"));
    fs::write(file, "{").unwrap();
    assert!(text(&session.answer("restore one")).contains("damaged"));
    converse(
        &mut session,
        &[
            ("restore two", "Not restored: there is no save called \"two\", but there is: one."),
            ("i", "You have the iron key."),
        ],
    );
}

#[test]
fn a_transcript_adds_the_seed_the_commands_and_the_replies_to_a_file() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("My Log.txt");
    fs::write(&file, "Earlier.\n").unwrap();
    let (mut session, _) = Session::begin(rules(SHED), 42, None);
    for line in [&format!("transcript {}", file.display()), "x box", "transcript off", "x iron"] {
        session.answer(line);
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "Earlier.\nShed, with seed 42\n\n> x box\nGaudy.\n");
}

#[test]
fn an_edit_keeps_the_state_by_id() {
    let mut session = session(SHED);
    session.answer("take iron. open box with iron. ne");
    let edited = (SHED.replace("Grey.", "Rusty {open}."))
        .replace(r#"flags: ["open"]"#, r#"flags: ["another", "open"]"#)
        .replace("rooms: {", r#"rooms: {"attic": (),"#)
        .replace("objects: {", r#"objects: {"ant": (at: ["lawn"], listed: true),"#);
    session.reload(Ok(rules(&edited)));
    converse(
        &mut session,
        &[
            ("x it", "You can't see that here."),
            ("x iron", "Rusty 1."),
            ("l", "Lawn | There is an ant here. | There is a spade here."),
            (
                "undo. undo. undo",
                "Undone. | Lawn | There is an ant here. | There is a spade here. | Undone. | Lawn | There is an ant here. | There is a spade here. | Undone. | Shed | There is a brass key here.",
            ),
        ],
    );
}

#[test]
fn a_player_whose_room_is_edited_away_goes_back_to_the_start() {
    let mut session = session(SHED);
    session.answer("take iron. ne. drop iron");
    session.reload(Ok(rules(&SHED.replace("\"lawn\"", "\"garden\""))));
    converse(&mut session, &[("l", "Shed | There is a brass key here. | There is an iron key here.")]);
}

#[test]
fn a_broken_edit_is_reported_and_the_old_rules_stay() {
    let mut session = session(SHED);
    assert!(text(&session.reload(Err("error: oh dear".into()))).starts_with("error: oh dear"));
    converse(&mut session, &[("x box", "Gaudy.")]);
}

#[test]
fn only_a_session_that_confirms_asks_before_losing_moves() {
    let mut session = session(SHED);
    session.confirms = true;
    session.answer("z. quit");
    converse(&mut session, &[("n", "Carry on, then.")]);
    session.answer("quit");
    assert!(!session.has_quit());
    session.answer("yes");
    assert!(session.has_quit());
}

#[test]
fn a_maker_can_start_in_any_room() {
    let mut session = session(SHED);
    assert_eq!(text(&session.jump_to("lawn".into())), "Lawn | There is a spade here.");
}

#[test]
fn an_adventure_does_not_save_over_one_with_a_like_title() {
    let folder = TempDir::new().unwrap();
    let begin = |title| Session::begin(rules(&SHED.replacen("Shed", title, 1)), 1, Some(folder.path())).0;
    converse(&mut begin("Shed!"), &[("save", "Saved as \"game\".")]);
    begin("Shed?").answer("take iron. save");
    for (title, has_key) in [("Shed!", false), ("Shed?", true)] {
        let answer = text(&begin(title).answer("restore. i"));
        assert!(
            answer.starts_with("Restored.") && answer.contains("You have the iron key") == has_key,
            "{answer}"
        );
    }
}

#[test]
fn a_wrong_number_is_not_corrected() {
    let safe = r#"title: "Safe", start: "study", rooms: {"study": (name: "Study", text: "Dusty.",
        actions: [(verbs: ["dial 1587"], then: [Win])])}"#;
    let (mut session, _) = Session::begin(rules(safe), 1, None);
    assert!(!text(&session.answer("dial 1578")).contains("1587"));
}

#[test]
fn repeating_the_authors_own_save_does_not_save_the_game() {
    let folder = TempDir::new().unwrap();
    let cat = r#"start: "a", rooms: {"a": ()},
        objects: {"cat": (at: ["a"], actions: [(verbs: ["save"], say: "Phew.", then: [Remove("cat")])])}"#;
    let (mut session, _) = Session::begin(rules(cat), 1, Some(folder.path()));
    converse(&mut session, &[("save cat", "Phew."), ("again", "You can't see that here.")]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_move_that_is_edited_into_a_word_for_again_does_not_repeat_itself() {
    let mut session =
        session(r#"start: "a", rooms: {"a": ()}, actions: [(verbs: ["encore"], say: "Bravo.")]"#);
    session.answer("encore");
    session.reload(Ok(rules(r#"start: "a", rooms: {"a": ()}, synonyms: {"again": ["encore"]}"#)));
    converse(&mut session, &[("again", "You can't see that here.")]);
}

#[test]
fn a_save_is_filed_under_the_title_as_it_has_been_edited() {
    let (folder, hut) = (TempDir::new().unwrap(), rules(&SHED.replacen("Shed", "Hut", 1)));
    let (mut session, _) = Session::begin(rules(SHED), 1, Some(folder.path()));
    session.reload(Ok(hut.clone()));
    session.answer("take iron. save");
    let file = folder.path().join("hut/game.save.json");
    fs::write(&file, format!("\u{feff}{}", fs::read_to_string(&file).unwrap())).unwrap();
    let (mut later, _) = Session::begin(hut, 1, Some(folder.path()));
    later.answer("restore");
    assert_eq!(later.state(), session.state());
}

#[test]
fn a_save_that_cannot_be_written_says_why_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut session, _) = Session::begin(rules(SHED), 1, Some(file.path()));
    let answer = text(&session.answer("take iron. save. quit"));
    assert!(answer.contains("Not saved: ") && answer.contains("game.save.json"), "{answer}");
    assert!(!session.has_quit());
    converse(
        &mut crate::support::session(SHED),
        &[("save", "Not saved: there is no home folder to keep saves in.")],
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn undoing_goes_back_through_every_state(commands in vec(select(&MOVES[..]), 1..30)) {
        let clockwork = r#"timers: {"t": (stages: [(after: 2, then: [Remove("brass")]), (after: 9, then: [Die])])},
            actions: [(verbs: ["wind"], every: 3, needs: [Chance(70)], then: [Start("t"), Points("wound", 2)]), "#;
        let mut session = session(&SHED.replace("\n    actions: [", clockwork));
        let mut states = Vec::new();
        for command in commands {
            let (before, moves) = (session.state(), session.status().moves);
            session.answer(command);
            states.extend((session.status().moves > moves).then_some(before));
        }
        for before in states.into_iter().rev() {
            session.answer("undo");
            prop_assert_eq!(session.state(), before);
        }
    }
}
