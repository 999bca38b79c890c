//! The editor's pages for wiring and for sprites.

use std::fs;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use bevy_egui::egui::{Key, PointerButton, vec2};
use skoolyard_loader::testing;

use crate::editor::Author;
use crate::rig::write;

const FUSS: &str = r#"(
    variables: { "fuss": (start: 7), "spare": () },
    rules: { "Fuss": (on: Signal("Go"), when: [Flag("fuss")], then: [Add("fuss", 1)]) },
)"#;

#[test]
fn a_wire_shows_its_value_and_its_ends_and_is_renamed_everywhere() {
    let mut author = Author::new();
    write(&author.game().join("fuss.ron"), FUSS);
    author.press("Wiring");
    for words in ["= 7", "Only the orphans (2)"] {
        author.wait_for(words);
    }
    author.click("fuss");
    for words in ["Set by (1)", "Read by (1)", "fuss.ron:3"] {
        author.wait_for(words);
    }
    author.click("Go");
    author.wait_for("Nothing sets it.");
    let field = author.wait_for("Rename it everywhere") - vec2(100.0, 0.0);
    author.click_at(field, PointerButton::Primary);
    author.type_in("ne");
    author.press("Rename it everywhere");
    author.wait_for("Signal: Gone");
    assert_eq!(author.read("fuss.ron"), FUSS.replace("Go", "Gone"));
}

#[test]
fn a_dropped_sheet_becomes_a_set_whose_cells_are_named_by_clicking() {
    let mut author = Author::new();
    let path_buf = author.game().with_file_name("Twin.png");
    fs::write(&path_buf, testing::assets().read("art/cast.png").unwrap()).unwrap();
    author
        .app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    author.wait_for("Added the sprite set Twin");
    author.wait_for("Pick a pose");
    let [third, fourth] = ["WALK2", "WALK3"].map(|pose| {
        let mut on_the_sheet = author.labels().into_iter().filter(|(label, _)| label == pose);
        on_the_sheet.next_back().unwrap().1
    });
    author.click("ARM_UP");
    author.click_at(fourth + (fourth - third) * 4.0, PointerButton::Primary);
    author.wait_for("ARM_UP is now cell 7");
    assert!(author.read("cast.ron").contains(r#""ARM_UP": 7}"#));
    assert!(author.game().join("sprites/twin.png").is_file());
}

#[test]
fn a_quest_is_begun_and_given_a_condition_on_a_new_variable() {
    let mut author = Author::new();
    author.add_from_wiring("quest", "Bookworm");
    author.scroll_form();
    author.wait_for("the hero enters");
    author.press("Add a condition");
    author.press("… is set");
    author.wait_for("Only the orphans (1)");
    let (_, in_the_form) = author.labels().into_iter().find(|(label, _)| label == "Done").unwrap();
    author.click_at(in_the_form, PointerButton::Primary);
    author.type_in("hush");
    author.key(Key::Enter, default());
    author.until(|rig| rig.school().game().variables.keys().any(|id| id.as_str() == "Hush"));
    author.frames(5);
    assert!(author.read("quests/Bookworm.ron").contains(r#"needs: [Flag("Hush")]"#));
}
