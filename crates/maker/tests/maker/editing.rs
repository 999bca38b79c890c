use std::collections::HashSet;

use skoolyard_content::adventure::{Adventure, Condition, Direction};
use skoolyard_loader::{LoadedAdventure, testing};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part, Review, lay_out};
use skoolyard_quest::Verdict;

use crate::{Desk, text};

const HOUSE: &str = r##"// A house.
Adventure(
    start: "hall", title: Some(r#"The "House""#),
    flags: ["key"],
    rooms: {
        // Where it starts.
        "hall": (
            text: "Rung {key} times. {{key}",  // Odd   spacing.
            points: None,
            exits: [(dir: North, to: "attic", needs: [Has("key")])],
        ),
        // Mind your head.
        "attic": (name: "Attic" /* or loft */),
    },
    objects: {"key": (names: ["key"], at: ["hall"], portable: true)},
    actions: [(on: Enter("attic"), then: [Set("key"), Win])],
)
"##;

fn after(change: impl FnOnce(&mut Adventure)) -> String {
    let mut desk = Desk::new(&[("a.ron", HOUSE)]);
    desk.change(change);
    desk.saved("a.ron")
}

#[test]
fn only_what_was_edited_changes() {
    assert_eq!(after(|it| it.title = Some(text("It's"))), HOUSE.replace(r##"r#"The "House""#"##, "\"It's\""));
    assert_eq!(after(|it| it.rooms.0[0].1.points = Some(3)), HOUSE.replace("None", "3"));
    assert_eq!(after(|it| it.objects.0[0].1.portable = false), HOUSE.replace(", portable: true", ""));
    assert_eq!(
        after(|it| it.flags.push(text("b"))),
        HOUSE.replace(r#"flags: ["key""#, r#"flags: ["key", "b""#)
    );
}

#[test]
fn a_new_room_gets_a_line_of_its_own() {
    let written = after(|it| edits::add(it, Kind::Room, "shed".into(), "Shed"));
    assert_eq!(written, HOUSE.replace("*/),\n", "*/),\n        \"shed\": (name: \"Shed\"),\n"));
}

#[test]
fn a_line_that_outgrows_the_page_is_broken() {
    let written = after(|it| {
        let exit = &mut it.rooms.0[0].1.exits[0];
        exit.fail = Some(text("The trapdoor is locked, and you have nothing to open it with."));
        exit.needs.push(unwritten(Condition::Never));
    });
    assert!(written.lines().all(|line| line.len() <= 110), "{written}");
    assert!(written.contains("            exits: [\n                (\n"), "{written}");
}

#[test]
fn the_comments_of_a_deleted_room_stay() {
    let written = after(|it| edits::remove(it, Kind::Room, "attic".into()));
    assert!(written.contains("        // Mind your head.\n        /* or loft */\n    },"), "{written}");
    assert!(!written.contains("North"));
}

#[test]
fn renaming_reaches_every_use_and_no_other_kind() {
    let renamed = |kind, from: &str| after(|it| assert!(edits::rename(it, kind, from.into(), "x".into())));
    assert_eq!(renamed(Kind::Room, "attic"), HOUSE.replace("\"attic\"", "\"x\""));
    let flag = HOUSE.replace("flags: [\"key", "flags: [\"x").replace("Set(\"key", "Set(\"x");
    assert_eq!(renamed(Kind::Flag, "key"), flag.replace("Rung {key}", "Rung {x}"));
    assert_eq!(after(|it| assert!(!edits::rename(it, Kind::Room, "hall".into(), "attic".into()))), HOUSE);
}

#[test]
fn everything_in_the_built_in_adventure_can_be_renamed_and_mapped() {
    let loaded = LoadedAdventure::load(&testing::assets(), "the_last_bell");
    let folder = tempfile::tempdir().unwrap();
    let mut copy = skoolyard_maker::Document::copy(loaded.package().unwrap(), folder.path(), "copy").unwrap();
    let mut adventure = copy.adventure().clone();
    for kind in [Kind::Room, Kind::Object, Kind::Flag, Kind::Timer, Kind::Sound] {
        for id in edits::ids(&adventure, kind) {
            assert!(edits::rename(&mut adventure, kind, id, format!("new_{id}").as_str().into()));
        }
    }
    copy.edit(&adventure).unwrap();
    assert_eq!(Review::quick(copy.loaded()).problems, []);
    assert_eq!(HashSet::<_>::from_iter(lay_out(&adventure).into_values()).len(), adventure.rooms.0.len());
}

#[test]
fn joined_rooms_are_neighbours_on_the_map() {
    let mut desk = Desk::new(&[("a.ron", HOUSE)]);
    desk.change(|it| {
        edits::add(it, Kind::Room, "shed".into(), "Shed");
        edits::join(it, "attic".into(), Direction::West, "shed".into());
    });
    assert_eq!(lay_out(desk.document.adventure())[&"shed".into()], (-1, -1));
    assert!(desk.saved("a.ron").contains(r#"(name: "Shed", exits: [(dir: East, to: "attic")])"#));
}

#[test]
fn a_review_gives_the_verdict_or_the_part_that_is_wrong() {
    let mut desk = Desk::new(&[("a.ron", HOUSE)]);
    let findings = Review::solved(desk.document.loaded()).findings.unwrap();
    assert!(matches!(findings.verdict, Verdict::Won { route, .. } if route.moves == 2));
    desk.change(|it| edits::remove(it, Kind::Object, "key".into()));
    assert_eq!(
        Review::solved(desk.document.loaded()).problems[0].part,
        Part::Thing(Kind::Room, "hall".into())
    );
}

#[test]
fn any_way_of_writing_ron_can_be_edited() {
    for (written, edited) in [
        ("(intro: \"One \\\n    line.\", title: \"Old\")", "(intro: \"One \\\n    line.\", title: \"New\")"),
        (
            "(title: Some( \"Old\", ), author: Some(\"Me\",))",
            "(title: Some( \"New\", ), author: Some(\"Me\",))",
        ),
        ("r#Adventure(r#title: \"Old\")", "r#Adventure(r#title: \"New\")"),
        ("(intro: r##\"\"#)\\\"##, title: \"\\\\\")// End", "(intro: r##\"\"#)\\\"##, title: \"New\")// End"),
        (
            "# ! [enable(implicit_some)]\u{200e}(title: \"\")",
            "# ! [enable(implicit_some)]\u{200e}(title: \"New\")",
        ),
        ("(title/*/ : */:/***/\"Old\"/* /* ) */ */)", "(title/*/ : */:/***/\"New\"/* /* ) */ */)"),
    ] {
        let mut desk = Desk::new(&[("a.ron", written)]);
        desk.change(|it| it.title = Some(text("New")));
        assert_eq!(desk.saved("a.ron"), edited);
    }
}

#[test]
fn what_is_moved_up_takes_its_comments_along() {
    let locked = "    // While it is locked.\n    (verbs: [\"open\"], needs: [Never /* yet */]),\n";
    let knock = "    (verbs: [\"knock\"]), // A red herring.\n";
    let mut desk = Desk::new(&[("a.ron", &format!("(flags: [\"a\", \"b\"], actions: [\n{locked}{knock}])"))]);
    desk.change(|it| {
        it.actions.swap(0, 1);
        it.flags.swap(0, 1);
    });
    assert_eq!(desk.saved("a.ron"), format!("(flags: [\"b\", \"a\"], actions: [\n{knock}{locked}])"));
}

#[test]
fn rooms_that_all_lie_the_same_way_stand_in_a_row() {
    let mut adventure = Adventure::default();
    for room in ["pit", "a", "b", "c"] {
        edits::add(&mut adventure, Kind::Room, room.into(), room);
        edits::join(&mut adventure, room.into(), Direction::South, "pit".into());
    }
    let cells = lay_out(&adventure);
    assert_eq!(["a", "b", "c"].map(|room| cells[&room.into()]), [(0, -1), (0, -2), (0, -3)]);
}
