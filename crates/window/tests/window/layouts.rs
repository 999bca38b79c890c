//! Keyboards that are not American, the number pad, and a pad in the background.

use bevy::input::ButtonState;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use skoolyard_sim::Event;
use skoolyard_window::{Bindings, Blackboard, Control, Menu};

use crate::cottage::Cottage;
use crate::rig::Rig;

/// Holds the key in one place, of which the layout makes something else.
fn hold(rig: &mut Rig, key_code: KeyCode, logical_key: Key) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let (logical_key, window) = (logical_key.clone(), Entity::PLACEHOLDER);
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        rig.app.world_mut().write_message(key);
        rig.frames(16);
    }
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

fn jumps(rig: &Rig) -> usize {
    rig.events().iter().filter(|event| **event == Event::Jump).count()
}

fn steps(rig: &mut Rig, place: KeyCode, key: Key) -> i32 {
    let start = rig.school().hero().body.at.x;
    hold(rig, place, key);
    rig.school().hero().body.at.x - start
}

#[test]
fn a_key_does_what_its_letter_does_and_not_what_its_place_does() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    for (place, text, total) in [
        (KeyCode::KeyC, "j", 1),
        (KeyCode::KeyC, "J", 2),
        (KeyCode::KeyJ, "b", 2),
        (KeyCode::KeyJ, ",", 2),
        (KeyCode::KeyJ, "é", 2),
        (KeyCode::KeyJ, "о", 3),
        (KeyCode::KeyJ, "'", 4),
    ] {
        hold(&mut rig, place, letter(text));
        assert_eq!(jumps(&rig), total, "{text} at {place:?}");
    }
    assert!(steps(&mut rig, KeyCode::KeyR, letter("p")) > 2);
}

#[test]
fn the_number_pad_walks_with_num_lock_on_or_off_unless_it_is_bound() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    assert!(steps(&mut rig, KeyCode::Numpad4, Key::ArrowLeft) < -2);
    assert!(steps(&mut rig, KeyCode::Numpad6, letter("6")) > 2);
    rig.app.world_mut().resource_mut::<Bindings>().bind_key(Control::Jump, KeyCode::Numpad4);
    assert_eq!((steps(&mut rig, KeyCode::Numpad4, Key::ArrowLeft), jumps(&rig)), (0, 1));
}

#[test]
fn a_remapped_key_works_the_menus_and_any_key_can_be_bound() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    hold(&mut rig, KeyCode::CapsLock, Key::Escape);
    ["Settings", "Keys and buttons", "Jump"].into_iter().for_each(|row| rig.choose(row));
    hold(&mut rig, KeyCode::KeyW, letter("é"));
    let board = rig.all::<Blackboard>()[0];
    assert!(board.rows[board.chosen].note.as_ref().unwrap().0.starts_with("É\t"));
    while rig.menu() != Menu::None {
        rig.tap(KeyCode::Escape);
    }
    hold(&mut rig, KeyCode::KeyW, letter("É"));
    assert_eq!(jumps(&rig), 1);
}

#[test]
fn a_pad_is_not_heard_while_the_window_is_in_the_background() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    let pad = rig.app.world_mut().spawn(Gamepad::default()).id();
    for (focused, menu) in [(true, Menu::Pause), (false, Menu::Pause), (true, Menu::None)] {
        rig.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, GamepadButton::Start, value);
            rig.app.world_mut().write_message(RawGamepadEvent::Button(change));
            rig.frames(2);
        }
        assert_eq!(rig.menu(), menu);
    }
}
