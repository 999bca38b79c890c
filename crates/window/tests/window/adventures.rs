//! The Adventures screen, and the maker.

use std::fs;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, PointerButton, Pos2, pos2};
use skoolyard_quest::Ending;
use skoolyard_window::{Blackboard, Desk, Menu, Page, Placed, Story};

use crate::rig::{Rig, Setup, write};

const FILE: &str = "data/mods/shed.ron";
const SHED: &str = r#"Adventure(
    title: "Shed", start: "shed", // Mine.
    sounds: {"creak": (notes: [(220, 900)])},
    rooms: {"shed": (name: "Inside", text: "Cobwebs.", exits: [(dir: Out, to: "lawn")]), "lawn": (name: "Lawn")},
)"#;

fn shelf() -> Rig {
    let mut rig = Setup { game: None, files: vec![(FILE, SHED.into())], ..default() }.open();
    rig.choose("Adventures");
    rig.until(|rig| rig.rows().contains(&"Shed".into()));
    rig
}

fn editing_the_shed() -> Rig {
    let mut rig = shelf();
    rig.tap(KeyCode::ArrowUp);
    rig.tap(KeyCode::ArrowUp);
    rig.flick(KeyCode::KeyE, Some("e"));
    rig.await_maker();
    rig
}

impl Rig {
    fn desk(&self) -> Desk {
        **self.app.world().resource::<State<Desk>>()
    }

    fn command(&mut self, command: &str) {
        command.chars().for_each(|letter| self.flick(KeyCode::KeyX, Some(&letter.to_string())));
        self.tap(KeyCode::Enter);
    }

    fn told(&mut self) -> Vec<String> {
        self.all::<Page>()[0].lines.iter().map(|(line, _)| line.clone()).collect()
    }

    fn await_maker(&mut self) {
        self.frames(4);
        assert_eq!(self.desk(), Desk::Making);
        self.give(|input| {
            input.screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 1000.0)))
        });
        self.frames(2);
    }

    fn click_last(&mut self, words: &str) {
        let labels = self.labels();
        let found = labels.iter().rfind(|(label, _)| label == words);
        self.click_at(found.unwrap_or_else(|| panic!("no {words} in {labels:#?}")).1, PointerButton::Primary);
    }

    fn type_in(&mut self, text: &str) {
        self.give(|input| input.events.push(egui::Event::Text(text.into())));
    }

    fn name_it(&mut self, name: &str) {
        self.type_in(name);
        for pressed in [true, false] {
            let key = Key::Enter;
            let event =
                egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
            self.give(|input| input.events.push(event));
        }
        self.frames(3);
    }
}

#[test]
fn an_adventure_that_is_dropped_in_appears_in_the_list() {
    let mut rig = shelf();
    assert_eq!(rig.rows(), ["The Last Bell", "Shed", "Make a new adventure"]);
    write(&rig.path("data/mods/barn/a.ron"), SHED.replace("Shed", "Barn"));
    rig.until(|rig| rig.rows().contains(&"Barn".into()));
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.menu(), Menu::Main);
}

#[test]
fn play_has_history_scrolling_sounds_and_live_edits() {
    let mut rig = shelf();
    rig.choose("Shed");
    rig.command("look");
    for _ in 0..9 {
        rig.tap(KeyCode::ArrowUp);
        rig.tap(KeyCode::Enter);
    }
    assert_eq!(rig.all::<Story>()[0].session.status().moves, 10);
    assert!(!rig.all::<Page>()[0].has_more());
    rig.tap(KeyCode::PageUp);
    assert!(rig.all::<Page>()[0].has_more());

    rig.until(|rig| rig.all::<AudioPlayer<Placed>>().is_empty());
    rig.command("/play creak");
    assert_eq!(rig.all::<AudioPlayer<Placed>>().len(), 1);

    write(&rig.path(FILE), SHED.replace("Cobwebs.", &"Flowerpots. ".repeat(20)));
    rig.until(|rig| rig.told().iter().any(|line| line.contains("playing the new version")));
    rig.command("look");
    assert!(rig.told().iter().filter(|line| line.starts_with("Flowerpots.")).count() > 1);

    rig.tap(KeyCode::Escape);
    assert_eq!(rig.desk(), Desk::Playing);
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.desk(), Desk::Choosing);
}

#[test]
fn three_rooms_and_a_locked_door_are_made_and_won() {
    let mut rig = shelf();
    rig.choose("Make a new adventure");
    rig.await_maker();
    rig.click("The Start");
    rig.click("Put a new object here");
    rig.name_it("rusty key");
    rig.click("The Start");
    for room in ["The Hall", "The Street"] {
        rig.click("+");
        rig.name_it(room);
    }
    rig.click("Getting here wins the game");
    rig.click("The Hall");
    rig.click_last("Add a condition");
    rig.click("the player has …");
    rig.until(|rig| rig.labels().iter().any(|(label, _)| label == "take rusty key, north, north"));
    let saved = fs::read_to_string(rig.path("data/mods/my_adventure/adventure.ron")).unwrap();
    assert!(saved.contains(r#"(dir: North, to: "street", needs: [Has("rusty_key")])"#), "{saved}");

    rig.click("Play from this room");
    rig.command("north");
    assert_eq!(rig.all::<Story>()[0].session.status().room_name, "The Hall");
    rig.command("south. take key. north. north");
    assert_eq!(rig.all::<Story>()[0].session.status().ending, Some(Ending::Won));
    rig.tap(KeyCode::Escape);
    assert_eq!(rig.desk(), Desk::Making);
}

#[test]
fn a_pick_list_can_make_the_flag_or_timer_that_it_needs() {
    let mut rig = editing_the_shed();
    rig.click("Anywhere");
    rig.click("Add an action");
    let before = fs::read_to_string(rig.path(FILE)).unwrap();
    rig.click("Add something that happens");
    rig.click("set the flag …");
    rig.click("Cancel");
    assert_eq!(fs::read_to_string(rig.path(FILE)).unwrap(), before);

    for (effect, name) in [("set the flag …", "Heard you"), ("start the timer …", "echo")] {
        rig.click("Add something that happens");
        rig.click(effect);
        rig.name_it(name);
    }
    rig.click_last("echo");
    rig.name_it("Far echo");
    rig.click("Hints");
    rig.click("Add a hint");
    rig.click("Doors like keys.");
    rig.type_in("Shout, and see.");
    rig.click("Play");
    rig.command("hint");
    assert!(rig.told().iter().any(|line| line.contains("Shout, and see.")));
    let saved = fs::read_to_string(rig.path(FILE)).unwrap();
    assert!(saved.contains(r#"then: [Set("heard_you"), Start("far_echo")]"#), "{saved}");
}

#[test]
fn undo_restores_the_file_and_closing_the_window_keeps_what_was_being_typed() {
    let mut rig = editing_the_shed();
    let path = rig.path(FILE);
    rig.click("Lawn");
    rig.click("Delete");
    assert!(!fs::read_to_string(&path).unwrap().contains("lawn"));
    rig.click("Undo");
    assert_eq!(fs::read_to_string(&path).unwrap(), SHED);

    rig.click("Your name");
    rig.type_in("Me");
    drop(rig.app);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("author: \"Me\"") && saved.contains("// Mine."), "{saved}");
}

#[test]
fn a_clash_with_another_editor_loses_neither_version() {
    let mut rig = editing_the_shed();
    rig.click("Your name");
    rig.type_in("Me");
    let theirs = SHED.replace("Cobwebs", "Rakes");
    write(&rig.path(FILE), &theirs);
    rig.click("Close");
    assert_eq!(rig.desk(), Desk::Choosing);
    assert_eq!(fs::read_to_string(rig.path(FILE)).unwrap(), theirs);
    assert!(fs::read_to_string(rig.path("data/mods/shed/shed.ron")).unwrap().contains("author: \"Me\""));
}

#[test]
fn a_built_in_adventure_is_copied_only_once() {
    let mut rig = shelf();
    for _ in 0..2 {
        rig.flick(KeyCode::KeyE, Some("e"));
        rig.await_maker();
        rig.click("Close");
        rig.until(|rig| rig.rows().len() > 3);
    }
    assert_eq!(rig.rows(), ["The Last Bell", "The Last Bell", "Shed", "Make a new adventure"]);
}

#[test]
fn synonyms_prepositions_and_replies_have_forms() {
    let mut rig = editing_the_shed();
    rig.click("Words and replies");
    rig.click("Reword a reply");
    rig.click("You can't go that way.");
    rig.click_last("You can't go that way.");
    rig.type_in(" Sorry.");
    rig.click("Add a verb");
    let usual = skoolyard_quest::stock::PREPOSITIONS.join(", ");
    for (example, typed) in [("take", "north"), ("grab, pocket", "onward, march"), (&usual, "using")] {
        rig.click(example);
        rig.type_in(typed);
    }
    rig.click("Play");
    rig.command("march");
    assert!(rig.told().iter().any(|line| line.contains("Sorry.")), "{:?}", rig.told());
    assert!(fs::read_to_string(rig.path(FILE)).unwrap().contains(r#"prepositions: ["using"]"#));
}

#[test]
fn the_maker_stays_open_until_what_it_could_not_save_is_saved() {
    let mut rig = editing_the_shed();
    let (mods, away) = (rig.path("data/mods"), rig.path("data/away"));
    rig.click("Your name");
    rig.type_in("Me");
    fs::rename(&mods, &away).and_then(|()| fs::write(&mods, "In the way.")).unwrap();
    rig.click("Close");
    assert_eq!(rig.desk(), Desk::Making);
    assert!(rig.labels().iter().any(|(label, _)| label.starts_with("cannot write")));
    fs::remove_file(&mods).and_then(|()| fs::rename(&away, &mods)).unwrap();
    rig.click("Try again");
    assert!(fs::read_to_string(rig.path(FILE)).unwrap().contains("author: \"Me\""));
}

#[test]
fn why_an_adventure_could_not_be_made_outlasts_a_stir_in_the_mods_folder() {
    let mut rig = shelf();
    let (mods, away) = (rig.path("data/mods"), rig.path("data/away"));
    fs::rename(&mods, &away).and_then(|()| fs::write(&mods, "In the way.")).unwrap();
    rig.until(|rig| rig.rows().len() == 2);
    rig.choose("Make a new adventure");
    rig.frames(2);
    let complains =
        |rig: &mut Rig| rig.all::<Blackboard>().iter().any(|it| it.footer.0.contains("cannot write"));
    assert!(complains(&mut rig));
    fs::write(&mods, "Still in the way.").unwrap();
    let mut frames = 0..200;
    rig.until(|_| frames.next().is_none());
    assert!(complains(&mut rig));
}
