//! A game with days, played through its screens.

use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use skoolyard_content::schema::Verb;
use skoolyard_content::{Id, Point};
use skoolyard_loader::{Assets, testing};
use skoolyard_window::{Bindings, Control, Cursor, Leaf, Lens, Menu, Placard, Screen, Stamp};

use crate::rig::{Rig, Setup};

/// The game about a cake as a built-in game, with a mod of these fields.
pub fn setup(fields: &str) -> Setup {
    let Assets::Embedded(shared) = testing::fixture_alone() else { panic!("the fixture should be embedded") };
    let cake = ("games/cake/cake.ron", include_bytes!("cake.ron").as_slice());
    let assets = Assets::Embedded(shared.iter().copied().chain([cake]).collect());
    let files = vec![("data/mods/test/changes.ron", format!("({fields})"))];
    Setup { assets, game: Some("cake"), files, ..default() }
}

pub fn cake() -> Rig {
    let mut rig = setup("").open();
    rig.frames(3);
    rig
}

impl Rig {
    /// Everything that is written on the screen, a phrase to a line.
    pub fn writing(&mut self) -> String {
        let world = self.app.world_mut();
        let mut placards = world.query::<(&Placard, &Visibility)>();
        let shown = placards.iter(world).filter(|(_, visibility)| **visibility != Visibility::Hidden);
        Vec::from_iter(shown.flat_map(|(placard, _)| placard.0.words())).join("\n")
    }

    #[track_caller]
    pub fn await_words(&mut self, words: &str) {
        self.until(|rig| rig.writing().contains(words));
    }

    #[track_caller]
    pub fn take_choice(&mut self, label: &str) {
        let Leaf { choices, chosen, .. } = self.all::<Leaf>()[0];
        let row = choices.iter().position(|(it, _)| it == label).unwrap_or_else(|| panic!("{choices:?}"));
        (0..(row + choices.len() - chosen) % choices.len()).for_each(|_| self.tap(KeyCode::ArrowDown));
        self.tap(KeyCode::Enter);
    }

    pub fn walk_right_until(&mut self, is_there: impl FnMut(&mut Self) -> bool) {
        self.send(KeyCode::ArrowRight, ButtonState::Pressed, None);
        self.until(is_there);
        self.send(KeyCode::ArrowRight, ButtonState::Released, None);
        self.frames(4);
    }

    pub fn ring_the_bell(&mut self) {
        self.walk_right_until(|rig| rig.writing().contains("Ring"));
        self.tap(KeyCode::KeyE);
        self.until(|rig| !rig.school().milestones().is_empty());
    }

    pub fn take_the_cake(&mut self) {
        self.ring_the_bell();
        self.until(|rig| rig.school().place(Id::new("AUNT")).unwrap().x > 50);
        self.walk_right_until(|rig| rig.writing().contains("Take the cake"));
        self.tap(KeyCode::KeyE);
        self.until(|rig| rig.school().today().is_won());
    }

    pub fn win_the_day(&mut self) {
        self.take_the_cake();
        self.until(|rig| rig.menu() == Menu::Outcome);
        self.frames(2);
    }

    /// The pixel of the screen that the bell is at.
    fn bell(&mut self) -> Point {
        skoolyard_scenery::feet(Point::new(9, 17)).up(30) - self.all::<Lens>()[0].corner
    }

    pub fn skip_to_eleven(&mut self) {
        self.tap(KeyCode::Tab);
        while !self.writing().contains("Skip to 11:00") {
            self.tap(KeyCode::ArrowRight);
        }
        self.tap(KeyCode::Enter);
    }

    pub fn minute(&self) -> i32 {
        self.school().today().time.0
    }
}

#[test]
fn the_widgets_tell_the_day_and_the_job_and_nothing_of_a_school() {
    let mut rig = cake();
    let writing = rig.writing();
    assert!(writing.contains("Saturday\n7:00\nReach the cake"), "{writing}");
    assert!(rig.all::<skoolyard_window::Prompt>().is_empty());
    assert!(rig.app.world().resource::<skoolyard_window::Notices>().current().is_none());
}

#[test]
fn a_lever_is_marked_heard_and_written_in_the_logbook() {
    let mut rig = cake();
    rig.ring_the_bell();
    rig.until(|rig| rig.all::<Stamp>().contains(&&Stamp::piece("fx/noise-1")));
    rig.until(|rig| rig.all::<Stamp>().contains(&&Stamp::piece("fx/question")));
    rig.await_words("I rang the bell.");
    rig.frames(20);
    rig.tap(KeyCode::Tab);
    rig.await_words("Set off by the bell.");
}

#[test]
fn the_logbook_skips_to_a_mark_and_rewinds_to_one() {
    let mut rig = cake();
    rig.skip_to_eleven();
    rig.frames(80);
    assert!((11 * 60..11 * 60 + 5).contains(&rig.minute()), "{}", rig.minute());

    rig.tap(KeyCode::Tab);
    while !rig.writing().contains("Rewind to 8:00") {
        rig.tap(KeyCode::ArrowLeft);
    }
    rig.tap(KeyCode::Enter);
    assert!((8 * 60 - 5..=8 * 60).contains(&rig.minute()), "{}", rig.minute());
}

#[test]
fn a_lost_day_says_why_and_one_press_goes_back_to_before_it() {
    let mut rig = cake();
    rig.walk_right_until(|rig| rig.menu() == Menu::Outcome);
    assert!(rig.writing().contains("Aunt Ro saw you out of bed."));
    let lost_on = rig.tick();
    rig.tap(KeyCode::Enter);
    assert!(rig.tick() < lost_on);
    rig.frames(100);
    assert_eq!((rig.menu(), &rig.school().today().outcome), (Menu::None, &None));
}

#[test]
fn a_long_use_shows_how_far_it_has_got_in_place_of_its_key() {
    let mut rig = setup(r#"uses: { "Ring": (takes: 200) }"#).open();
    rig.walk_right_until(|rig| rig.writing().contains("E\nRing"));
    rig.tap(KeyCode::KeyE);
    rig.frames(10);
    let writing = rig.writing();
    assert!(writing.contains("Ring") && !writing.contains("E\nRing"), "{writing}");
    rig.await_words("E\nRing");
    assert!(!rig.school().milestones().is_empty());
}

#[test]
fn a_lost_day_gives_way_to_the_quick_save() {
    let mut rig = cake();
    rig.tap(KeyCode::F2);
    rig.walk_right_until(|rig| rig.menu() == Menu::Outcome);
    rig.tap(KeyCode::F6);
    rig.frames(100);
    assert_eq!((rig.menu(), &rig.school().today().outcome), (Menu::None, &None));
}

#[test]
fn a_win_does_not_take_back_the_days_that_another_window_has_reached() {
    let mut rig = cake();
    let (file, game) = (rig.path("data/days.ron"), rig.school().game().identity());
    let further = format!(r#"{{ "{game}": 2, "Other": 3 }}"#);
    crate::rig::write(&file, &further);
    rig.win_the_day();
    assert_eq!(std::fs::read_to_string(file).unwrap(), further);
}

#[test]
fn the_days_lead_to_the_ending_and_can_then_be_chosen_from_the_title() {
    let mut rig = cake();
    rig.win_the_day();
    let page = rig.writing();
    assert!(page.contains("Saturday is done") && page.contains("Before ten\nDone"), "{page}");
    rig.take_choice("On to Sunday");
    assert!(rig.writing().contains("Get it again."));
    rig.take_choice("Get up");
    rig.win_the_day();
    rig.take_choice("Carry on");
    assert!(rig.writing().contains("Crumbs everywhere."));
    rig.take_choice("Title screen");
    assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::Front));
    assert!(rig.all::<Leaf>()[0].choices.len() <= 5);
    rig.take_choice("Choose a day");
    rig.take_choice("Sunday");
    rig.until(|rig| rig.menu() == Menu::Morning);
    assert_eq!(rig.school().today().day, Some(Id::new("Second")));
}

#[test]
fn hints_come_one_at_a_time() {
    let mut rig = cake();
    assert!(!rig.writing().contains("She heeds bells."));
    rig.tap(KeyCode::KeyH);
    assert!(rig.writing().contains("She heeds bells.") && !rig.writing().contains("Ring it."));
    rig.take_choice("Another hint");
    assert!(rig.writing().contains("Ring it."));
}

#[test]
fn a_click_on_a_thing_walks_to_it_and_uses_it() {
    let mut rig = cake();
    let bell = rig.bell();
    rig.app.insert_resource(Cursor(Some(bell)));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let click = MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER };
        rig.app.world_mut().write_message(click);
    }
    rig.frames(60);
    assert_eq!(rig.school().milestones().len(), 1);
}

#[test]
fn a_declared_action_can_be_given_another_key_which_is_kept() {
    let mut rig = cake();
    rig.tap(KeyCode::Escape);
    for row in ["Settings", "Keys and buttons", "Use"] {
        rig.choose(row);
    }
    assert!(!rig.rows().contains(&"Punch".to_owned()));
    rig.tap(KeyCode::KeyJ);
    let kept = std::fs::read_to_string(rig.path("config/settings.ron")).unwrap();
    let mut again = setup("");
    again.files.push(("config/settings.ron", kept));
    again.open().walk_right_until(|rig| rig.writing().contains("J\nRing"));
}

#[test]
fn a_mod_can_translate_the_screens() {
    let mut rig =
        setup(r#"strings: { "Logbook": "Journal", "{hours}:{minutes}": "{hours}h{minutes}" }"#).open();
    rig.frames(3);
    let writing = rig.writing();
    assert!(
        writing.contains("Journal") && writing.contains("7h00") && !writing.contains("Logbook"),
        "{writing}"
    );
}

#[test]
fn every_key_and_button_that_an_action_may_name_is_bound() {
    let (keys, buttons) = (Vec::from_iter(Verb::key_names()), Verb::BUTTONS);
    let mut rig = setup(&format!(r#"actions: {{ "USE": (keys: {keys:?}, buttons: {buttons:?}) }}"#)).open();
    rig.frames(2);
    let binding = rig.app.world().resource::<Bindings>().of(Control::of_action(Id::new("USE")));
    // Shift, Control and Alt are each two keys.
    assert_eq!((binding.keys.len(), binding.buttons.len()), (keys.len() + 3, buttons.len()));
}

#[test]
fn a_key_that_there_is_not_is_refused() {
    let mut rig = setup(r#"actions: { "USE": (keys: ["Spcae"]) }"#).open();
    rig.until(|rig| rig.problems().iter().any(|problem| problem.contains("no key called `Spcae`")));
}

#[test]
fn a_layer_rises_with_its_variable() {
    let height_at = |level: i32| {
        let mut rig = setup(&format!(
            r#"variables: {{ "level": (start: {level}) }},
               layers: {{ "Float": (frames: ["gull"], at: (50, 300), follows: "level", rise: 50) }}"#
        ))
        .open();
        rig.frames(3);
        let world = rig.app.world_mut();
        let mut sprites = world.query::<(&Stamp, &Transform)>();
        sprites.iter(world).find(|(stamp, _)| **stamp == Stamp::piece("gull")).unwrap().1.translation.y
    };
    assert_eq!(height_at(80) - height_at(0), 40.0);
}

#[test]
fn a_layer_drifts_from_when_its_conditions_come_to_hold() {
    let mut rig = setup(
        r#"layers: { "Flight": (frames: ["gull"], at: (50, 300), drift: (20, 0), when: [Used("Ring")]) }"#,
    )
    .open();
    rig.frames(100);
    rig.ring_the_bell();
    rig.frames(20);
    let world = rig.app.world_mut();
    let mut sprites = world.query::<(&Stamp, &Transform)>();
    let (_, place) = sprites.iter(world).find(|(stamp, _)| **stamp == Stamp::piece("gull")).unwrap();
    assert!((69.0..=72.0).contains(&place.translation.x), "{place:?}");
}

#[test]
fn the_key_that_closes_a_page_is_not_also_an_action() {
    let mut rig = setup(r#"actions: { "USE": (keys: ["Enter"]) }"#).open();
    rig.walk_right_until(|rig| rig.writing().contains("Ring"));
    rig.tap(KeyCode::KeyH);
    rig.send(KeyCode::Enter, ButtonState::Pressed, None);
    rig.frames(30);
    assert_eq!((rig.menu(), rig.school().milestones().len()), (Menu::None, 0));
    rig.send(KeyCode::Enter, ButtonState::Released, None);
    rig.tap(KeyCode::Enter);
    rig.until(|rig| rig.school().milestones().len() == 1);
}

#[test]
fn a_stick_and_a_button_pull_a_lever() {
    let mut rig = cake();
    rig.lean(GamepadAxis::LeftStickX, 1.0);
    rig.await_words("A\nRing");
    rig.lean(GamepadAxis::LeftStickX, 0.0);
    rig.push(&[GamepadButton::South]);
    rig.until(|rig| rig.school().milestones().len() == 1);
}

#[test]
fn a_touch_on_a_thing_walks_to_it_and_uses_it() {
    let mut rig = cake();
    rig.app.add_message::<CursorMoved>();
    let window = Window { resolution: (640, 360).into(), ..default() };
    let window = rig.app.world_mut().spawn((window, PrimaryWindow)).id();
    rig.frames(2);
    let Point { x, y } = rig.bell();
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        let position = IVec2::new(x, y).as_vec2();
        rig.app.world_mut().write_message(TouchInput { phase, position, window, force: None, id: 0 });
        rig.frames(1);
    }
    rig.frames(60);
    assert_eq!(rig.school().milestones().len(), 1);
}

#[test]
fn a_game_with_no_days_shows_its_things_and_what_can_be_done_to_them() {
    let mut rig =
        setup(r#"days: (only: {}), routines: (only: {}), timetable: ["Free"], lessons: { "Free": () }"#)
            .open();
    rig.until(|rig| rig.all::<Stamp>().contains(&&Stamp::piece("icon/bell")));
    assert_eq!(rig.school().today().day, None);
    rig.ring_the_bell();
    rig.await_words("Who can that be?");
}

#[test]
fn a_save_is_taken_up_in_mid_morning_and_can_still_go_back_to_dawn() {
    let mut rig = cake();
    rig.ring_the_bell();
    rig.tap(KeyCode::F2);
    let saved = rig.minute();
    rig.frames(100);
    rig.tap(KeyCode::F6);
    rig.until(|rig| rig.minute() <= saved + 1);
    assert_eq!((rig.menu(), rig.school().milestones().len()), (Menu::None, 1));
    rig.tap(KeyCode::Escape);
    rig.choose("Back to the morning");
    assert_eq!((rig.minute(), rig.school().milestones().len()), (7 * 60, 0));
}

#[test]
fn a_ladder_is_offered_only_to_one_who_may_climb_it() {
    let is_offered = |when: &str| {
        let mut rig = setup(&format!(
            r#"floors: {{ "Loft": (x: (0, 19), y: 10) }},
               links: {{ "Ladder": (from: (4, 17), to: (4, 10), when: [{when}]) }}"#
        ))
        .open();
        rig.frames(3);
        rig.writing().contains("↑\nClimb")
    };
    assert!(is_offered("EmptyHanded"));
    assert!(!is_offered(r#"Has("Cake")"#));
}
