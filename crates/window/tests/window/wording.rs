//! The menus of a game with days: in another language, in large letters, and by mouse alone.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_loader::{Assets, testing};
use skoolyard_scenery::Rect;
use skoolyard_window::{Blackboard, Click, Control, Cursor, Hotspots, Menu, Placard, Settings};

use crate::rig::{Rig, Setup};

/// The files whose every capitalised literal is shown to the player of a game with days.
const SCREENS: [&str; 13] = [
    "days",
    "half_term",
    "menus/help.rs",
    "menus/mods.rs",
    "menus/pause.rs",
    "menus/rebinding.rs",
    "menus/renaming.rs",
    "menus/settings.rs",
    "quests",
    "records/credits.rs",
    "saves",
    "screenshot.rs",
    "play/rewind.rs",
];
/// What those say only in a school game.
const SCHOOLS_ONLY: [&str; 11] = [
    "Notebook",
    "Start again",
    "Go home",
    "Rules",
    "Flashing",
    "Shaking",
    "Map",
    "Explanations",
    "Forgiving keys",
    "Report card",
    "Score {}, lines {}",
];
/// The way from the pause menu to each other.
const TOUR: [(&[&str], Menu); 8] = [
    (&[], Menu::Pause),
    (&["Save"], Menu::Save),
    (&["Load"], Menu::Load),
    (&["Keys"], Menu::Help),
    (&["Mods"], Menu::Mods),
    (&["Settings"], Menu::Settings),
    (&["Settings", "Keys and buttons"], Menu::Controls),
    (&["Settings", "Rename the cast"], Menu::Names),
];

fn files_in(path: PathBuf) -> Vec<PathBuf> {
    path.read_dir()
        .map_or(vec![path], |entries| entries.flat_map(|it| files_in(it.unwrap().path())).collect())
}

/// Each string literal in some code, with the code before it.
fn literals(code: &str) -> Vec<(String, String)> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = Vec::from_iter(lines.map(str::trim_start)).join("\n").replace("\\\n", "");
    let parts = Vec::from_iter(code.split('"'));
    parts.chunks_exact(2).map(|pair| (pair[0].trim_end().into(), pair[1].replace("\\n", "\n"))).collect()
}

#[test]
fn every_phrase_in_the_code_is_listed_for_translators() {
    let (game, source) =
        (testing::built_in("old_mill", "()"), Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut phrases = Vec::new();
    for file in files_in(source.clone()) {
        let is_screen = SCREENS.iter().any(|it| file.starts_with(source.join(it)));
        let code = fs::read_to_string(&file).unwrap();
        phrases.extend(literals(&code).into_iter().filter_map(|(before, text)| {
            let is_said =
                [".say(", "art.fill(", "writer.fill(", "::headed("].iter().any(|it| before.ends_with(it));
            let is_sentence = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
            (!text.is_empty() && (is_said || is_screen && is_sentence)).then_some(text)
        }));
    }
    assert!(["Get up", "PAUSED", "Saved"].iter().all(|it| phrases.iter().any(|phrase| phrase == it)));
    phrases.retain(|it| !game.strings.contains_key(&Id::new(it)) && !SCHOOLS_ONLY.contains(&it.as_str()));
    assert!(phrases.is_empty(), "assets/guidance/strings.ron lacks {phrases:#?}");
}

/// The game about a cake, paused, with every phrase drawn out and between « and ».
fn wordy_cake(settings: &str) -> Rig {
    let cake = include_str!("cake.ron");
    let game = testing::game(cake);
    let mut phrases = Vec::from_iter(game.strings.keys().copied());
    phrases.extend(game.phrases().filter(|it| !game.strings.contains_key(it)));
    let rows = phrases.iter().map(|it| format!("{it:?}: {:?},", format!("«{it} encore»")));
    let Assets::Embedded(shared) = testing::fixture_alone() else { panic!("the fixture should be embedded") };
    let shared = shared.iter().copied().filter(|(path, _)| !path.starts_with("games/"));
    let assets = Assets::Embedded(shared.chain([("games/cake/cake.ron", cake.as_bytes())]).collect());
    let files = vec![
        ("data/mods/1.ron", format!("(strings: {{ {} }})", String::from_iter(rows))),
        ("data/mods/2.ron", "()".into()),
        ("config/settings.ron", format!("(settings: ({settings}))")),
    ];
    let mut rig = Setup { assets, game: Some("cake"), files, ..default() }.open();
    rig.frames(3);
    rig.tap(KeyCode::Escape);
    rig
}

impl Rig {
    fn click_pixel(&mut self, at: Point) {
        self.app.insert_resource(Cursor(Some(at)));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click = MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER };
            self.app.world_mut().write_message(click);
        }
        self.frames(4);
    }

    /// Clicks on a button of the menu, having clicked its list down until that is in sight.
    #[track_caller]
    fn click_on(&mut self, wanted: Click) {
        for _ in 0..40 {
            let buttons = self.all::<Hotspots>()[0].buttons.clone();
            let find = |wanted| buttons.iter().rfind(|(click, _)| *click == wanted).map(|(_, place)| *place);
            let place = find(wanted).or(find(Click::Press(Control::Down))).expect("it should be on the menu");
            self.click_pixel(Point::new(place.left + 1, place.top + 1));
            if find(wanted).is_some() {
                return;
            }
        }
        panic!("{wanted:?} never came into sight");
    }

    #[track_caller]
    fn click_row(&mut self, label: &str) {
        let rows = self.rows();
        let row = rows.iter().position(|row| row.contains(label)).unwrap_or_else(|| panic!("{rows:?}"));
        self.click_on(Click::Choose(row));
    }

    /// Asserts that this menu is open, that it is all translated, and that its buttons are on the screen.
    #[track_caller]
    fn expect_menu(&mut self, menu: Menu) {
        assert_eq!(self.menu(), menu);
        let world = self.app.world_mut();
        let mut placards = world.query_filtered::<&Placard, With<DespawnOnExit<Menu>>>();
        let words = Vec::from_iter(placards.iter(world).flat_map(|it| it.0.words()));
        // Letters, function keys and most buttons of a pad are the same in any language.
        let english =
            Vec::from_iter(words.iter().filter(|it| !it.contains('«') && it.contains(char::is_lowercase)));
        assert!(words.len() > 2 && english.is_empty(), "{menu:?}: {english:?}");
        for (_, place) in self.all::<Hotspots>().iter().flat_map(|it| &it.buttons) {
            assert_eq!(place.intersection(Rect::new(0, 0, 640, 360)), *place, "{menu:?}");
        }
    }
}

#[test]
fn every_menu_is_translated_fits_the_screen_and_is_worked_by_mouse() {
    for settings in ["large_text: false", "large_text: true"] {
        let mut rig = wordy_cake(settings);
        for (way, menu) in TOUR {
            way.iter().for_each(|label| rig.click_row(label));
            rig.expect_menu(menu);
            way.iter().for_each(|_| rig.click_pixel(Point::new(1, 1)));
            rig.expect_menu(Menu::Pause);
        }
        rig.click_row("Title screen");
        rig.expect_menu(Menu::Front);
        [KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter].into_iter().for_each(|key| rig.tap(key));
        rig.until(|rig| !rig.rows().is_empty());
        rig.expect_menu(Menu::Main);
        rig.click_row("Credits");
        rig.expect_menu(Menu::Credits);
        rig.click_row("Back");
        rig.expect_menu(Menu::Main);
    }
}

#[test]
fn a_mouse_orders_mods_changes_settings_and_saves() {
    let mut rig = wordy_cake("large_text: true");
    rig.click_row("Mods");
    rig.click_on(Click::Press(Control::Right));
    rig.until(|rig| rig.rows() == ["2", "1"]);
    rig.click_on(Click::Press(Control::Back));
    ["Settings", "Large text"].into_iter().for_each(|label| rig.click_row(label));
    assert!(!rig.app.world().resource::<Settings>().large_text);
    rig.click_on(Click::Press(Control::Back));

    ["Save", "Slot 2"].into_iter().for_each(|label| rig.click_row(label));
    rig.tap(KeyCode::Escape);
    rig.click_row("Load");
    let aside = rig.all::<Blackboard>()[0].aside.words().concat();
    assert!(aside.contains("«Saturday encore», «7:0"), "{aside}");
    rig.click_row("Slot 2");
    assert_eq!(rig.menu(), Menu::None);
}
