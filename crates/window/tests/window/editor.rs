//! The editor, used by clicking on the words that it shows.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::{self, Event, PointerButton, Pos2, pos2, vec2};
use skoolyard_content::Id;
use skoolyard_loader::{Request, load, package, testing};
use skoolyard_maker::Project;
use skoolyard_window::{Editor, Screen, open_editor};
use tempfile::TempDir;

use crate::rig::{Rig, Setup, write};

const STARTER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../cli/new/game");

/// The game that `skoolyard new --game` writes, open in the editor at 1280 by 720.
#[derive(Deref, DerefMut)]
pub struct Author {
    #[deref]
    rig: Rig,
    home: TempDir,
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(read).collect()
}

impl Author {
    fn in_play() -> Self {
        let home = TempDir::new().unwrap();
        let game = home.path().join("frog");
        for (path, bytes) in files_in(STARTER.as_ref()) {
            let name = path.strip_prefix(STARTER).unwrap().to_string_lossy().replace(".in", "");
            let fill = |text: &str| text.replace("{id}", r#""frog""#).replace("{name}", r#""Frog""#).into();
            write(&game.join(name), str::from_utf8(&bytes).map_or(bytes.clone(), fill));
        }
        let game = game.to_string_lossy().into_owned().leak();
        Self { rig: Setup { game: Some(game), ..default() }.open(), home }
    }

    pub fn new() -> Self {
        let mut author = Self::in_play();
        let project = Project::open(&testing::assets(), &Request::new(author.game())).unwrap();
        open_editor(&mut author.app, project);
        author.frames(3);
        author.fit_window();
        author.wait_for("Marks books");
        author
    }

    fn fit_window(&mut self) {
        self.give(|input| {
            input.screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0)))
        });
    }

    pub fn game(&self) -> PathBuf {
        self.home.path().join("frog")
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.game().join(file)).unwrap()
    }

    /// The last to be drawn, which is in a dialog if there is one.
    fn find(&mut self, words: &str) -> Option<Pos2> {
        self.labels().into_iter().rfind(|(label, _)| label.contains(words)).map(|(_, at)| at)
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> Pos2 {
        let mut patience = 0..4000;
        self.until(|rig| patience.next().is_none() || rig.labels().iter().any(|(it, _)| it.contains(words)));
        // A popup is laid out unseen on its first frame.
        self.frames(2);
        self.assert_shows(words);
        self.find(words).unwrap()
    }

    #[track_caller]
    pub fn press(&mut self, words: &str) {
        let at = self.wait_for(words);
        self.click_at(at, PointerButton::Primary);
    }

    pub fn type_in(&mut self, text: &str) {
        self.give(|input| input.events.push(Event::Text(text.into())));
        self.frames(2);
    }

    pub fn key(&mut self, key: egui::Key, modifiers: egui::Modifiers) {
        self.give(|input| {
            input.events.push(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers })
        });
        self.frames(2);
    }

    #[track_caller]
    fn retype(&mut self, old: &str, new: &str) {
        let at = self.labels().into_iter().rfind(|(label, _)| label == old).unwrap().1;
        self.click_at(at, PointerButton::Primary);
        self.key(egui::Key::A, egui::Modifiers::COMMAND);
        self.type_in(new);
        self.frames(60);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
        for event in [Event::PointerMoved(from), button(from, true)]
            .into_iter()
            .chain(moves)
            .chain([button(to, false)])
        {
            self.give(|input| input.events.push(event));
        }
        self.frames(2);
    }

    /// To the foot of the form on the right.
    pub fn scroll_form(&mut self) {
        self.give(|input| input.events.push(Event::PointerMoved(pos2(950.0, 300.0))));
        let (unit, phase) = (egui::MouseWheelUnit::Page, egui::TouchPhase::Move);
        self.give(|input| {
            input.events.push(Event::MouseWheel { unit, delta: vec2(0.0, -3.0), phase, modifiers: default() })
        });
        self.frames(60);
    }

    pub fn add_from_wiring(&mut self, noun: &str, name: &str) {
        self.press("Wiring");
        self.click(noun);
        self.wait_for("What is the new");
        self.type_in(name);
        self.click("OK");
        self.wait_for(&format!(": {name}"));
    }

    /// Where in the window someone's middle would be who stood in this column of the ground floor.
    fn on_the_ground(&mut self) -> impl Fn(f32) -> Pos2 + use<> {
        self.click("Fit");
        self.click("Floors");
        let [ground, upstairs] = ["Ground, y 17", "Upstairs, y 10"].map(|label| self.wait_for(label));
        self.click("Floors");
        let tile = (ground.y - upstairs.y) / 7.0;
        move |column| ground + vec2(column * tile - 42.0, -8.0 - tile)
    }

    #[track_caller]
    fn add(&mut self, part: &str, name: &str, at: Pos2) {
        self.click(part);
        self.type_in(name);
        self.click_at(at, PointerButton::Primary);
        self.wait_for(&format!(": {name}"));
    }

    #[track_caller]
    fn follow_recipe(&mut self, title: &str, answers: &[&str]) {
        self.click(title);
        self.wait_for("Add it");
        for (blank, answer) in answers.iter().map(|it| it.split_once(": ").unwrap()) {
            let labels = self.labels();
            let start = labels.iter().rposition(|(label, _)| label == blank).unwrap();
            let (_, at) = labels[start..].iter().find(|(label, _)| label == answer).unwrap();
            self.click_at(*at, PointerButton::Primary);
        }
        self.click("Add it");
        self.wait_for("Added: ");
    }
}

#[test]
fn a_caper_is_made_solved_and_packed_with_no_text_editor() {
    let mut author = Author::new();
    author.press("Start from an empty building");
    author.wait_for("Drag along the hours");
    author.until(|rig| rig.labels().iter().all(|(label, _)| !label.contains("Pomfret")));
    let hero = author.labels().into_iter().rfind(|(label, _)| label == "Robin").unwrap().1;
    let ground = |column: f32| hero + vec2((column - 3.0) * 16.0, 40.0);
    for (part, name, column) in [
        ("Room", "Porch", 7.0),
        ("Room", "Scullery", 21.0),
        ("Room", "Kitchen", 35.0),
        ("Person", "Cook", 30.0),
        ("Person", "Boots", 20.0),
        ("Thing", "jam", 38.0),
        ("Prop", "gong", 8.0),
    ] {
        author.add(part, name, ground(column));
    }
    author.follow_recipe("Win by taking", &["The hero wins by taking: jam"]);
    author.follow_recipe("A guard", &["This person: Cook"]);
    author.follow_recipe(
        "A lever",
        &["When the hero uses: gong", "goes to: Scullery", "and stays for: 45 seconds"],
    );
    author.wait_for("Heed of Cook: Goes to look");
    author.click("Danger");
    author.wait_for("catches: the jam being taken");
    author.press("Solve from");
    for words in ["Levers pulled: 1", "The solver's plan wins", "Goes to look  ·  Scullery"] {
        author.wait_for(words);
    }
    author.press("Keep as a walkthrough");
    author.press("Watch");
    author.click("Pack");
    author.frames(2);
    let title = author.wait_for("Its title") + vec2(200.0, 0.0);
    author.click_at(title, PointerButton::Primary);
    author.type_in(" and Jam");
    author.click("Pack it");
    author.wait_for("Packed");

    let pack = author.home.path().join("frog_and_jam.zip");
    let game = testing::expect_game(&load(&testing::assets(), &Request::new(&pack)));
    assert_eq!(game.rooms[&Id::new("Kitchen")].look, Some(Id::new("kitchen")));
    assert_eq!((game.rooms.len(), game.characters.len()), (3, 2));
    assert!(package::read(&pack).unwrap().files.contains_key("walkthroughs/1-solved.keys"));
}

#[test]
fn looking_round_changes_no_file() {
    let mut author = Author::new();
    let before = files_in(author.home.path());
    for words in [
        "Marks books",
        "Person: Mrs Pomfret",
        "Show every field",
        "List everything",
        "Settings",
        "Overview",
        "Watch",
        "Close",
    ] {
        author.press(words);
    }
    assert_eq!(files_in(author.home.path()), before);
}

#[test]
fn a_block_shows_its_line_and_an_edit_there_redraws_the_day_and_can_be_undone() {
    let mut author = Author::new();
    let before = author.read("head.ron");
    author.press("Looks up frogs  ·");
    let line = 1 + before.lines().position(|line| line.contains(r#""Browsing""#)).unwrap();
    for words in [&format!("head.ron:{line}"), "Mrs Pomfret, 15:40 to 15:50", "Play from 15:4"] {
        author.wait_for(words);
    }
    author.retype("15:50", "15:55");
    author.wait_for("Mrs Pomfret, 15:40 to 15:55");
    assert_eq!(author.read("head.ron"), before.replace("15:50", "15:55"));

    author.click("Undo");
    author.wait_for("Undid a change to Duty of Mrs Pomfret: Looks up frogs");
    author.wait_for("Mrs Pomfret, 15:40 to 15:50");
    assert_eq!(author.read("head.ron"), before);
}

#[test]
fn the_world_follows_the_playhead_both_ways() {
    let mut author = Author::new();
    author.click("Mrs Pomfret");
    let form = author.wait_for("Name");
    let (unit, phase) = (egui::MouseWheelUnit::Page, egui::TouchPhase::Move);
    author.scroll_form();
    author.press("At the playhead");
    let [first, late, early] = ["15:10", "15:45", "15:20"]
        .map(|time| author.labels().into_iter().find(|(it, _)| it == time).unwrap().1);
    for (from, to, place) in [(first, late, "in Library"), (late, early, "at Desk")] {
        author.drag(from, to);
        author.give(|input| input.events.push(Event::PointerMoved(form)));
        author.give(|input| {
            input.events.push(Event::MouseWheel { unit, delta: vec2(0.0, -0.3), phase, modifiers: default() })
        });
        author.wait_for(place);
    }
}

#[test]
fn a_heed_says_what_set_it_off() {
    let mut author = Author::new();
    author.wait_for("1-piano.keys wins");
    author.click("Show");
    author.press("Plays it properly  ·");
    author.wait_for("Set off by a dreadful din, from piano.");
}

#[test]
fn a_mistake_made_outside_is_shown_and_the_edit_is_kept() {
    let mut author = Author::new();
    let spoilt = author.read("head.ron").replace(r#"GoTo("Desk")"#, r#"GoTo("Dusk")"#);
    write(&author.game().join("head.ron"), &spoilt);
    author.press("Duty of Mrs Pomfret: Marks books: ");
    author.wait_for("⚠ there is no");
    assert_eq!(author.read("head.ron"), spoilt);

    author.click("Dusk");
    author.wait_for("Type to search");
    author.type_in("shelves");
    author.key(egui::Key::Enter, default());
    author.wait_for("Marks books  ·  Library");
    assert_eq!(author.read("head.ron"), spoilt.replace("Dusk", "Shelves"));
}

#[test]
fn a_thing_is_dragged_to_another_place() {
    let mut author = Author::new();
    let ground = author.on_the_ground();
    author.drag(ground(5.0), ground(11.0));
    author.until(|rig| {
        rig.school().game().things[&Id::new("PIANO")].at.is_some_and(|at| at.x >= 10 && at.y == 17)
    });
    author.wait_for("Thing: piano");
}

#[test]
fn two_clicks_show_a_way() {
    let mut author = Author::new();
    let ground = author.on_the_ground();
    author.click("Find a way");
    [10.0, 30.0].into_iter().for_each(|column| author.click_at(ground(column), PointerButton::Primary));
    author.wait_for("Robin: 20 steps");
}

#[test]
fn play_starts_at_the_playhead_and_wherever_the_hero_is_put() {
    let mut author = Author::new();
    let (ground, tick) = (author.on_the_ground(), author.tick());
    author.click("15:30");
    author.click("Put the hero");
    author.click_at(ground(10.0), PointerButton::Primary);
    assert_eq!(author.tick(), tick, "the game is held still meanwhile");

    author.press("Play from 15:3");
    author.wait_for("Back to the editor");
    assert!((15 * 60 + 30..15 * 60 + 35).contains(&author.school().today().time.0));
    assert!((9..=11).contains(&author.school().hero().body.at.x));
    assert_eq!(author.screen(), Screen::Playing);
    author.tap(KeyCode::F3);
    author.wait_for("Clear the run");
}

#[test]
fn a_run_that_the_author_wins_is_kept_as_a_walkthrough() {
    let mut author = Author::new();
    write(&author.game().join("frog.ron"), author.read("frog.ron").replace(r#"Has("FROG"), In"#, "In"));
    author.wait_for("It is won once the hero is in Garden.");
    author.press("Play from");
    author.wait_for("Back to the editor");
    author.send(KeyCode::ArrowRight, ButtonState::Pressed, None);
    author.until(|rig| rig.school().today().is_won());
    author.click("Back to the editor");
    author.press("Keep as a walkthrough");
    author.wait_for("1-played.keys wins");
    assert!(author.read("walkthroughs/1-played.keys").contains("RIGHT"));
}

#[test]
fn an_edit_of_a_built_in_game_is_a_mod_that_takes_effect() {
    let mut rig = Setup::default().open().inspecting();
    rig.click("Edit this game");
    let mut author = Author { rig, home: TempDir::new().unwrap() };
    let name = author.hero_name();
    for words in ["List everything", "Hero"] {
        author.wait_for(words);
        author.click(words);
    }
    author.frames(30);
    author.click(name);
    let mods = author.path("data/mods");
    assert!(!mods.exists());
    let form = author.labels().into_iter().find(|(label, _)| label == name).unwrap().1;
    author.click_at(form, PointerButton::Primary);
    author.key(egui::Key::A, egui::Modifiers::COMMAND);
    author.type_in("Molesworth");
    author.until(|rig| rig.hero_name() == "Molesworth");
    assert!(files_in(&mods).values().any(|text| String::from_utf8_lossy(text).contains("Molesworth")));

    author.click("Undo");
    author.until(|rig| rig.hero_name() == name);
}

#[test]
fn it_opens_from_play_and_closing_it_carries_on() {
    let mut author = Author::in_play();
    author.frames(130);
    author.tap(KeyCode::F3);
    author.fit_window();
    author.press("Edit this game");
    author.wait_for("Play from 15:02");
    let tick = author.tick();
    author.click("Close");
    assert!(author.all::<Editor>().is_empty());
    author.until(|rig| rig.tick() > tick);
}

#[test]
fn watching_stops_where_the_run_is_won() {
    let mut author = Author::new();
    author.wait_for("1-piano.keys wins");
    author.click("Show");
    author.wait_for("1-piano.keys wins at");
    author.press("Watch");
    author.wait_for("Watch");
    let labels = Vec::from_iter(author.labels().into_iter().map(|(label, _)| label));
    let clock = &labels[labels.iter().position(|it| it.contains("Morning")).unwrap() - 1];
    author.assert_shows(&format!("1-piano.keys wins at {clock}"));
}

#[test]
fn a_form_says_who_is_meant_and_how_long_a_tick_is() {
    let mut author = Author::new();
    author.wait_for("1-piano.keys wins");
    author.click("Show");
    author.press("Plays it properly  ·");
    author.scroll_form();
    for words in ["what was noticed", "ticks (30 s)"] {
        author.wait_for(words);
    }
    assert!(author.labels().iter().all(|(label, _)| !label.contains('$')));
}

/// A folder stands where `rules.ron` is to be written.
fn with_an_unsaved_edit() -> Author {
    let mut author = Author::new();
    fs::create_dir(author.game().join("rules.ron")).unwrap();
    author.add_from_wiring("variable", "Noise");
    author.wait_for("NOT saved yet");
    author
}

#[test]
fn the_windows_own_button_asks_too() {
    let mut author = with_an_unsaved_edit();
    author.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
    author.frames(1);
    assert!(author.app.world().resource::<Messages<WindowCloseRequested>>().is_empty());
    author.wait_for("Meanwhile they are in this pack");
    fs::remove_dir(author.game().join("rules.ron")).unwrap();
    author.until(|rig| rig.app.should_exit().is_some());
}

#[test]
fn closing_with_edits_that_the_disk_has_not_taken_asks_first() {
    let mut author = with_an_unsaved_edit();
    author.click("Close");
    author.wait_for("Meanwhile they are in this pack");
    let labels = author.labels();
    let copy =
        labels.iter().find_map(|(it, _)| it.strip_prefix("Meanwhile they are in this pack: ")).unwrap();
    assert!(package::read(copy.as_ref()).unwrap().files.contains_key("rules.ron"));
    assert!(author.app.should_exit().is_none());

    fs::remove_dir(author.game().join("rules.ron")).unwrap();
    author.until(|_| !Path::new(copy).exists());
    assert!(author.read("rules.ron").contains("Noise"));
}
