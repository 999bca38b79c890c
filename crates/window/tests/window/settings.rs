use std::fs;

use bevy::audio::Source;
use bevy::input::ButtonState;
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowFocused, WindowMode};
use skoolyard_loader::Difficulty;
use skoolyard_sim::Event;
use skoolyard_window::{Aids, Blackboard, Bubble, Click, Hotspots, Lens, Menu, Placed, Screen, Settings};

use crate::keys::alone_at;
use crate::rig::{Rig, Setup};

const FILE: &str = "config/settings.ron";

impl Rig {
    fn settings(&self) -> &Settings {
        self.app.world().resource()
    }

    fn go_to(&mut self, labels: &[&str]) {
        self.tap(KeyCode::Escape);
        labels.iter().for_each(|label| self.choose(label));
    }

    fn leave_menus(&mut self) {
        while self.menu() != Menu::None {
            self.tap(KeyCode::Escape);
        }
    }

    fn type_name(&mut self, name: &str) {
        // These keys would move the pointer and choose, were they not letters.
        let keys = [KeyCode::KeyQ, KeyCode::Space].into_iter().cycle();
        name.chars().zip(keys).for_each(|(letter, key)| self.flick(key, Some(&letter.to_string())));
        self.tap(KeyCode::Enter);
    }

    fn restarted(&self, setup: Setup) -> Self {
        Setup { files: vec![(FILE, fs::read_to_string(self.path(FILE)).unwrap())], ..setup }.open()
    }

    fn add_window(&mut self, width: u32, height: u32) -> Entity {
        let mut window = Window { resolution: (width, height).into(), ..default() };
        window.resolution.set_scale_factor(1.5);
        self.app.add_message::<CursorMoved>().world_mut().spawn((window, PrimaryWindow)).id()
    }
}

#[test]
fn settings_keys_and_names_survive_a_restart() {
    let mut rig = Setup::default().open();
    assert!(!rig.path(FILE).exists());
    rig.go_to(&["Settings", "Rules", "Game speed", "Shaking", "Map", "Keys and buttons", "Jump"]);
    rig.tap(KeyCode::KeyY);
    rig.go_to(&["Rename the cast", "Wren"]);
    rig.type_name(r#" Łucja "Ω" \ "#);

    let mut rig = rig.restarted(default());
    assert_eq!(*rig.settings(), Settings { speed: 110, shaking: false, ..default() });
    assert_eq!(
        *rig.app.world().resource::<Aids>(),
        Aids { map: false, difficulty: Difficulty::Relaxed, ..default() }
    );
    assert_eq!(rig.hero_name(), r#"Łucja "Ω" \"#);
    for (key, jumps) in [(KeyCode::KeyJ, false), (KeyCode::KeyY, true)] {
        rig.tap(key);
        rig.frames(10);
        assert_eq!(rig.events().contains(&Event::Jump), jumps);
    }
    assert_eq!(rig.restarted(Setup { game: Some("summer_term"), ..default() }).hero_name(), "Wren");
}

#[test]
fn a_replay_does_without_the_kept_names_and_rules_and_leaves_them_kept() {
    let kept = r#"(aids: (difficulty: Relaxed), names: { "old_mill": { "HERO": "Ann" } })"#;
    let mut rig = Setup { inputs: "5 JUMP\n", files: vec![(FILE, kept.into())], ..default() }.open();
    let rules = |rig: &Rig| rig.app.world().resource::<Aids>().difficulty;
    assert_eq!((rig.hero_name(), rules(&rig)), ("Wren", Difficulty::Classic));
    rig.tap(KeyCode::F11);
    let rig = rig.restarted(default());
    assert_eq!(
        (rig.hero_name(), rules(&rig), rig.settings().full_screen),
        ("Ann", Difficulty::Relaxed, true)
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    for text in ["", "(settings: (", "(format: 2, hats: 3)", "(settings: (speed: 0))", "(setings: ())"] {
        let mut rig = Setup { files: vec![(FILE, text.into())], ..default() }.open();
        assert_eq!(rig.problems(), [rig.path(FILE).display().to_string()], "{text}");
        rig.go_to(&["Settings", "Flashing"]);
        assert_eq!(*rig.settings(), Settings { flashing: false, ..default() });
        assert_eq!(rig.all::<Blackboard>()[0].footer.0.contains("newer"), text.contains("format"));
        assert_eq!(fs::read_to_string(rig.path(FILE)).unwrap(), text);
    }
}

#[test]
fn a_new_name_is_spoken_and_a_blank_one_brings_back_the_old() {
    let mut rig = Rig::playing(
        r#"lessons: { "Talk": (cast: { "*": "Still", "OTTO": "Speech" }) }, timetable: ["Talk"],
        hero: { "HERO": (at: (45, 17)) }, characters: { "OTTO": (at: (50, 17)) },
        lists: { "Still": [WaitUntil("EndOfLesson")], "Speech": [SayTo("HERO", "Hi $HERO"), Restart] }"#,
    );
    rig.go_to(&["Settings", "Rename the cast", "Wren"]);
    rig.type_name(&"Ж".repeat(40));
    rig.leave_menus();
    rig.until(|rig| rig.all::<Bubble>().iter().any(|it| it.lines.concat().contains('Ж')));
    assert_eq!(rig.all::<Bubble>()[0].lines.join(" "), format!("Hi {}", "Ж".repeat(24)));
    rig.go_to(&["Settings", "Rename the cast", "Wren"]);
    (0..24).for_each(|_| rig.flick(KeyCode::Backspace, None));
    rig.type_name(" ");
    assert_eq!(rig.hero_name(), "Wren");
}

#[test]
fn a_key_that_is_taken_is_swapped_and_the_menus_keep_theirs() {
    let mut rig = alone_at(60, 17);
    rig.go_to(&["Settings", "Keys and buttons", "Jump"]);
    rig.tap(KeyCode::ArrowDown);
    rig.choose("Punch");
    rig.tap(KeyCode::KeyK);
    let note = |rig: &mut Rig, label| {
        let board = rig.all::<Blackboard>()[0];
        board.rows.iter().find(|row| row.label == label).unwrap().note.clone().unwrap().0
    };
    assert_eq!(
        ["Jump", "Down", "Punch", "Kiss"].map(|it| note(&mut rig, it)),
        ["Down\tA", "A\tDown", "K\tY", "H\tLT+RT"]
    );
    rig.choose("Put them all back");
    assert_eq!(note(&mut rig, "Jump"), "J\tA");
}

#[test]
fn the_speed_sets_the_ticks_in_a_second() {
    let mut rig = Setup { files: vec![(FILE, "(settings: (speed: 50))".into())], ..default() }.open();
    let start = rig.tick();
    rig.frames(20);
    assert_eq!(rig.tick() - start, 10);
}

#[test]
fn only_a_focus_that_was_held_pauses_the_game_when_it_is_lost() {
    let mut rig = Setup::default().open();
    for (focused, menu) in
        [(false, Menu::None), (true, Menu::None), (false, Menu::Pause), (true, Menu::Pause)]
    {
        rig.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        rig.frames(3);
        assert_eq!(rig.menu(), menu);
    }
}

#[test]
fn the_mouse_works_the_menus_in_a_window_of_any_size() {
    let mut rig = Rig::title();
    let window = rig.add_window(1366, 768);
    rig.frames(1);
    let click = |rig: &mut Rig, label: &str, button| {
        let row = rig.rows().iter().position(|row| row == label).map(Click::Choose);
        let buttons = &rig.all::<Hotspots>()[0].buttons;
        let place = buttons.iter().find(|(click, _)| Some(*click) == row).map(|(_, place)| *place);
        let at = place.map_or(IVec2::ZERO, |it| IVec2::new(it.left, it.top)) * 2 + IVec2::new(43, 24);
        let world = rig.app.world_mut();
        world.get_mut::<Window>(window).unwrap().set_physical_cursor_position(Some(at.as_dvec2()));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            world.write_message(MouseButtonInput { button, state, window });
        }
        rig.frames(3);
    };
    click(&mut rig, "nothing", MouseButton::Left);
    assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::Main));
    click(&mut rig, "Settings", MouseButton::Left);
    click(&mut rig, "Full screen", MouseButton::Left);
    assert_ne!(rig.all::<Window>()[0].mode, WindowMode::Windowed);
    click(&mut rig, "nothing", MouseButton::Right);
    assert_eq!(rig.menu(), Menu::Main);
}

#[test]
fn a_sound_comes_from_its_side_of_the_screen_unless_the_volume_is_off() {
    let levels = |x| {
        let mut rig = alone_at(x, 17);
        rig.frames(20);
        rig.flick(KeyCode::KeyF, None);
        rig.until(|rig| rig.events().iter().any(|event| matches!(event, Event::CatapultFired { .. })));
        let sounds = rig.app.world().resource::<Assets<Placed>>();
        let stereo = sounds.iter().map(|(_, it)| it.decoder()).find(|it| it.channels().get() == 2).unwrap();
        let samples = Vec::from_iter(stereo);
        [0, 1].map(|channel| samples.iter().skip(channel).step_by(2).map(|it| it.abs()).sum::<f32>())
    };
    let ([near, far], [left, right]) = (levels(5), levels(94));
    assert!(near > far * 1.5 && right > left * 1.5, "{near} {far} {left} {right}");

    let mut rig = Setup { files: vec![(FILE, "(settings: (effects: 0))".into())], ..default() }.open();
    rig.go_to(&["Settings"]);
    assert!(rig.all::<AudioPlayer<Placed>>().is_empty());
}

#[test]
fn the_screen_shakes_at_a_punch_only_if_it_may() {
    for shaking in [true, false] {
        let mod_file = r#"(hero: { "HERO": (at: (25, 17), facing: Right) },
            characters: { "OTTO": (at: (27, 17), facing: Left) },
            lessons: { "Quiet": (cast: { "*": "Still" }) },
            lists: { "Still": [WaitUntil("EndOfLesson")] }, timetable: ["Quiet"])"#;
        let files = vec![
            (FILE, format!("(settings: (shaking: {shaking}))")),
            ("data/mods/ring.ron", mod_file.into()),
        ];
        let mut rig = Setup { files, ..default() }.open();
        rig.frames(40);
        let (still, mut has_moved) = (rig.all::<Lens>()[0].corner, false);
        rig.flick(KeyCode::KeyH, None);
        for _ in 0..30 {
            rig.frames(1);
            has_moved |= rig.all::<Lens>()[0].corner != still;
        }
        assert!(rig.events().iter().any(|event| matches!(event, Event::KnockedDown { .. })));
        assert_eq!(has_moved, shaking);
    }
}
