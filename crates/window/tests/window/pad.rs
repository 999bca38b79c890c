use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_loader::testing::fixture_alone;
use skoolyard_sim::{Action, Event};
use skoolyard_window::{Bindings, Blackboard, Control, LetterBoard, Menu, Prompt, Screen, Tile};

use crate::keys::alone_at;
use crate::rig::{Rig, Setup};

impl Rig {
    /// The pad is plugged in when it is first wanted.
    fn pad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let pad = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next();
        pad.unwrap_or_else(|| world.spawn(Gamepad::default()).id())
    }

    fn set_button(&mut self, button: GamepadButton, value: f32) {
        let change = RawGamepadButtonChangedEvent::new(self.pad(), button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(change));
        self.frames(1);
    }

    pub fn lean(&mut self, axis: GamepadAxis, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(self.pad(), axis, value);
        self.app.world_mut().write_message(RawGamepadEvent::Axis(change));
        self.frames(1);
    }

    /// Puts the buttons down in turn, and lets them go in the same order.
    pub fn push(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|button| self.set_button(*button, 1.0));
        buttons.iter().for_each(|button| self.set_button(*button, 0.0));
        self.frames(1);
    }

    #[track_caller]
    fn pick(&mut self, label: &str) {
        let row = self.rows().iter().position(|row| row == label).expect(label);
        while self.all::<Blackboard>()[0].chosen != row {
            self.push(&[DPadDown]);
        }
        self.push(&[South]);
    }

    #[track_caller]
    pub fn spell(&mut self, tiles: impl IntoIterator<Item = Tile>) {
        for tile in tiles {
            let cells = self.all::<LetterBoard>()[0].cells();
            let row =
                cells.iter().position(|row| row.contains(&tile)).unwrap_or_else(|| panic!("no {tile:?}"));
            loop {
                match self.all::<LetterBoard>()[0].chosen() {
                    (at, _) if at != row => self.push(&[DPadDown]),
                    (_, column) if cells[row][column] != tile => self.push(&[DPadRight]),
                    _ => break,
                }
            }
            self.push(&[South]);
        }
    }

    fn count(&self, event: &Event) -> usize {
        self.events().iter().filter(|it| *it == event).count()
    }
}

#[test]
fn every_action_has_a_key_and_a_button() {
    for action in Action::ALL {
        let (_, binding) = Bindings::default().all().find(|(it, _)| *it == Control::from(*action)).unwrap();
        assert!(!binding.keys.is_empty() && !binding.buttons.is_empty(), "{action:?}");
    }
}

#[test]
fn a_chord_is_its_own_action_and_no_other() {
    let mut rig = alone_at(60, 17);
    for (button, action) in [
        (South, Action::Write),
        (East, Action::OpenDesk),
        (West, Action::Catch),
        (North, Action::MountBike),
        (LeftTrigger, Action::ReleaseMice),
        (RightTrigger, Action::DumpWaterPistol),
        (RightTrigger2, Action::Kiss),
    ] {
        let mut seen = Vec::new();
        let changes = [(LeftTrigger2, 1.0), (button, 1.0), (LeftTrigger2, 0.0)];
        for (button, value) in changes.into_iter().chain([(button, 0.0); 12]) {
            rig.set_button(button, value);
            seen.extend(rig.school().last_input().pressed.iter());
        }
        assert_eq!(seen, [action]);
    }
}

#[test]
fn the_stick_walks_and_prompts_name_whatever_was_used_last() {
    let mut rig = alone_at(45, 17);
    let says =
        |rig: &mut Rig, words| rig.all::<Prompt>().iter().any(|it| it.words.to_string().contains(words));
    assert!(says(&mut rig, "[N]"));
    rig.lean(GamepadAxis::LeftStickX, -0.3);
    rig.frames(10);
    assert_eq!(rig.school().hero().body.at.x, 45);
    rig.lean(GamepadAxis::LeftStickX, -1.0);
    rig.frames(20);
    assert!(rig.school().hero().body.at.x <= 41);
    assert!(says(&mut rig, "[Select]") && says(&mut rig, "[LT+Select]") && !says(&mut rig, "[N]"));
    rig.tap(KeyCode::KeyJ);
    assert!(says(&mut rig, "[N]"));
}

#[test]
fn a_board_is_written_on_from_a_pad_alone() {
    let mut rig = alone_at(50, 3);
    rig.push(&[LeftTrigger2, South]);
    rig.frames(8);
    rig.spell("1066 OK".chars().map(Tile::Letter).chain([Tile::Done]));
    rig.frames(30);
    assert_eq!(rig.school().board(Id::new("BinRoom")).unwrap().lines, ["1066 OK"]);
    assert!(!rig.school().is_hero_writing() && rig.all::<LetterBoard>().is_empty());
    assert_eq!((rig.school().hero().body.at.x, rig.count(&Event::Jump)), (50, 0));
}

#[test]
fn the_hero_is_renamed_and_a_game_begun_from_a_pad_alone() {
    let mut rig = Setup { assets: fixture_alone(), game: None, ..default() }.open();
    ["Settings", "Rename the cast"].into_iter().for_each(|label| rig.pick(label));
    rig.push(&[DPadRight]);
    rig.until(|rig| rig.rows().contains(&"Rosa".into()));
    rig.pick("Wren");
    rig.spell([Tile::Alphabet; 3]);
    rig.spell("Юряя".chars().map(Tile::Letter).chain([
        Tile::RubOut,
        Tile::RubOut,
        Tile::Letter('а'),
        Tile::Done,
    ]));
    rig.push(&[East]);
    rig.push(&[East]);
    rig.pick("Summer Term");
    rig.until(|rig| rig.screen() == Screen::Playing);
    assert_eq!(rig.hero_name(), "Юра");
}

#[test]
fn a_button_or_a_pair_of_them_is_bound_from_a_pad_alone() {
    for buttons in [&[West][..], &[Mode, North]] {
        let mut rig = alone_at(60, 17);
        rig.push(&[Start]);
        ["Settings", "Keys and buttons", "Jump"].into_iter().for_each(|label| rig.pick(label));
        rig.push(buttons);
        (0..3).for_each(|_| rig.push(&[East]));
        assert_eq!(rig.menu(), Menu::None);
        for (buttons, jumps) in [(&[South][..], 0), (buttons, 1)] {
            rig.push(buttons);
            rig.frames(30);
            assert_eq!(rig.count(&Event::Jump), jumps);
        }
    }
}

#[test]
fn a_direction_that_is_held_keeps_the_pointer_moving() {
    let mut rig = Rig::title();
    rig.pick("Settings");
    rig.set_button(DPadDown, 1.0);
    rig.frames(4);
    assert_eq!(rig.all::<Blackboard>()[0].chosen, 1);
    rig.frames(12);
    assert!(rig.all::<Blackboard>()[0].chosen > 3);
}
