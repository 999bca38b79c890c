//! The inspector, used by clicking on the words that it shows.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2, Shape, pos2};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput};
use skoolyard_content::{Id, Point};
use skoolyard_scenery::feet;
use skoolyard_window::{Inspector, Lens};

use crate::rig::{Rig, Setup, naming_the_hero, write};

const FERRY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixture/goose_ferry");
const SCRIPT: &str = "data/mods/test/scripts/counter.rhai";
const COUNTING: &str = r#"fn init(me) { this.rounds = 0; }
fn run(me) {
    this.rounds += 1;
    print(`round ${this.rounds}`);
    [task("Wait", 500), task("GoTo", "Gym")]
}"#;

/// The Old Mill with somebody new, a little to the right of the hero.
fn scripted(script: &str) -> Rig {
    let fields = r#"(
        characters: { "VISITOR": (name: "Visitor", sprites: "BRUNO", at: (55, 17), brain: Script("counter", [])) },
        lists: { "Climb": [
            GoTo("BinRoom:Front"),
            SitStill,
        ] })"#;
    let files = vec![("data/mods/test/changes.ron", fields.into()), (SCRIPT, script.into())];
    Setup { files, ..default() }.open()
}

impl Rig {
    pub fn inspecting(mut self) -> Self {
        self.tap(KeyCode::F3);
        self.give(|input| {
            input.screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 1000.0)))
        });
        self.frames(2);
        self
    }

    pub fn give(&mut self, change: impl FnOnce(&mut egui::RawInput)) {
        let world = self.app.world_mut();
        change(&mut world.query::<&mut EguiInput>().single_mut(world).unwrap().0);
        self.frames(1);
    }

    pub fn labels(&mut self) -> Vec<(String, Pos2)> {
        let shapes = &self.all::<EguiFullOutput>()[0].0.as_ref().unwrap().shapes;
        let texts =
            shapes.iter().filter_map(|it| if let Shape::Text(it) = &it.shape { Some(it) } else { None });
        texts.map(|text| (text.galley.text().to_owned(), text.visual_bounding_rect().center())).collect()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let labels = self.labels();
        assert!(labels.iter().any(|(label, _)| label.contains(words)), "no {words} in {labels:#?}");
    }

    pub fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.give(|input| input.events.push(egui::Event::PointerMoved(pos)));
        for pressed in [true, false] {
            let event = egui::Event::PointerButton { pos, button, pressed, modifiers: default() };
            self.give(|input| input.events.push(event));
        }
        self.frames(2);
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let labels = self.labels();
        let found = labels.iter().find(|(label, _)| label == words);
        self.click_at(found.unwrap_or_else(|| panic!("no {words} in {labels:#?}")).1, PointerButton::Primary);
    }

    /// Where the chest would be of someone at this position. With no window, the picture is not enlarged.
    fn chest(&mut self, at: Point) -> Pos2 {
        let Point { x, y } = feet(at).up(20) - self.all::<Lens>()[0].corner;
        pos2(x as f32, y as f32)
    }

    fn visitor_at(&self) -> Point {
        self.school().actor(Id::new("VISITOR")).unwrap().body.at
    }

    fn select_visitor(mut self) -> Self {
        self.click("Pause");
        self.frames(20);
        let chest = self.chest(self.visitor_at());
        self.click_at(chest, PointerButton::Primary);
        assert_eq!(self.all::<Inspector>()[0].selected, Some(Id::new("VISITOR")));
        self
    }
}

#[test]
fn egui_is_not_started_until_it_is_needed() {
    let mut rig = Setup::default().open();
    rig.frames(5);
    assert!(rig.all::<EguiContext>().is_empty());
    rig.inspecting().assert_shows("Timetable");
}

#[test]
fn it_pauses_and_steps_and_closing_it_carries_on() {
    let mut rig = Setup::default().open().inspecting();
    rig.click("Pause");
    let paused_at = rig.tick();
    rig.frames(10);
    assert_eq!(rig.tick(), paused_at);

    rig.click("Step");
    rig.frames(10);
    assert_eq!(rig.tick(), paused_at + 1);
    assert!(rig.school().last_input().after_pause);

    rig.tap(KeyCode::F3);
    assert!(rig.all::<Inspector>().is_empty());
    assert!(rig.tick() > paused_at + 1);
}

#[test]
fn a_lesson_begins_when_it_is_clicked() {
    let mut rig = Setup::default().open().inspecting();
    let lesson = rig.school().game().timetable[1];
    assert_ne!(rig.school().clock().lesson, Some(lesson));
    rig.click(lesson.as_str());
    assert_eq!(rig.school().clock().lesson, Some(lesson));
}

#[test]
fn clicking_someone_shows_his_mind() {
    let mut rig = scripted(COUNTING).inspecting().select_visitor();
    for words in ["counter()", "this.rounds = 1", "Wait(500)", r#"GoTo("Gym")"#, "VISITOR: round 1"] {
        rig.assert_shows(words);
    }
}

#[test]
fn a_command_is_shown_with_its_file_its_line_and_its_route() {
    let mut rig = scripted(r#"fn run(me) { task("Climb") }"#).inspecting().select_visitor();
    let place = format!("test{}changes.ron:4", std::path::MAIN_SEPARATOR);
    for words in [r#"GoTo("BinRoom:Front")"#, &place, "to (54, 3) at BinRoom:Front", ", 10) ("] {
        rig.assert_shows(words);
    }
    rig.click("Play");
    rig.until(|rig| {
        rig.assert_shows("to (54, 3)");
        rig.visitor_at().y == 3
    });
}

#[test]
fn a_right_click_moves_whoever_is_selected_and_the_camera_can_follow_him() {
    let mut rig = scripted(COUNTING).inspecting().select_visitor();
    let (target, corner) = (Point::new(60, 10), rig.all::<Lens>()[0].corner);
    let chest = rig.chest(target);
    rig.click_at(chest, PointerButton::Secondary);
    assert_eq!(rig.visitor_at(), target);
    rig.assert_shows("standing (60, 10)");

    rig.click("Follow");
    rig.frames(40);
    assert!(rig.all::<Lens>()[0].corner.x > corner.x + 100);
}

#[test]
fn overlays_name_what_is_in_sight() {
    let mut rig = Setup::default().open().inspecting();
    rig.click("Pause");
    assert!(rig.labels().iter().all(|(label, _)| label != "Lobby"));
    ["Floors", "Rooms", "Locations", "Zones", "Sight"].into_iter().for_each(|overlay| rig.click(overlay));
    rig.assert_shows("Lobby");
    rig.assert_shows(", y 17");
}

#[test]
fn an_error_in_a_script_is_shown_until_that_script_is_edited() {
    let mut rig = scripted("fn run(me) {\n    throw \"oops\";\n}");
    rig.until(|rig| !rig.problems().is_empty());
    assert!(rig.problems()[0].ends_with("counter.rhai:2"), "{:?}", rig.problems());

    write(&rig.path("data/mods/test/name.ron"), naming_the_hero("Molesworth"));
    rig.until(|rig| rig.hero_name() == "Molesworth");
    rig.frames(3);
    assert_eq!(rig.problems().len(), 1);

    write(&rig.path(SCRIPT), COUNTING);
    rig.until(|rig| rig.problems().is_empty());
}

#[test]
fn only_the_first_tick_after_a_menu_is_after_a_pause() {
    let mut rig = Setup::default().open();
    rig.frames(3);
    assert!(!rig.school().last_input().after_pause);
    rig.tap(KeyCode::Escape);
    let paused_at = rig.tick();
    rig.flick(KeyCode::Escape, None);
    rig.until(|rig| rig.tick() > paused_at);
    assert!(rig.school().last_input().after_pause);
    rig.frames(1);
    assert!(!rig.school().last_input().after_pause);
}

#[test]
fn a_game_of_days_shows_its_routines_things_and_variables() {
    let game = include_str!("../../../../tests/fixture/goose_ferry/game.ron");
    let mut rig = Setup { game: Some(FERRY), ..default() }.open().inspecting();
    rig.click("Pause");
    rig.click("Variables");
    rig.assert_shows("tide = 0");
    rig.click("Stimuli");
    rig.click("goose from GOOSE");
    rig.assert_shows("Peck: corn");

    let world = rig.app.world_mut();
    world.query::<&mut Inspector>().single_mut(world).unwrap().selected = Some(Id::new("COOK"));
    ["Floors", "Regions", "Things"].into_iter().for_each(|overlay| rig.click(overlay));
    let line = 1 + game.lines().position(|line| line.contains(r#""Porridge""#)).unwrap();
    for words in ["8:00 Nap", "Answer: gong", &format!("game.ron:{line}"), "Stairs", "sack"] {
        rig.assert_shows(words);
    }
    rig.click("Tuesday");
    rig.assert_shows(", 6:00");
    for (who, beside_him) in [("HERO", "Ladder"), ("FERRYMAN", "Ford")] {
        let world = rig.app.world_mut();
        world.query::<&mut Inspector>().single_mut(world).unwrap().selected = Some(Id::new(who));
        rig.frames(60);
        rig.assert_shows(beside_him);
    }
}
