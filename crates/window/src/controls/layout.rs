//! A key is what the player's layout and remappings make of it, wherever it is on the keyboard.

use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::prelude::KeyCode::{self, *};

const LETTERS: [KeyCode; 26] = [
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
    KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
];
/// Some layouts give a digit only with Shift, but its key is marked with it all the same.
const DIGITS: [KeyCode; 10] =
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
const NUMBER_PAD: [KeyCode; 16] = [
    Numpad0,
    Numpad1,
    Numpad2,
    Numpad3,
    Numpad4,
    Numpad5,
    Numpad6,
    Numpad7,
    Numpad8,
    Numpad9,
    NumpadDecimal,
    NumpadAdd,
    NumpadSubtract,
    NumpadMultiply,
    NumpadDivide,
    NumpadEnter,
];
const PAD_ARROWS: [(KeyCode, KeyCode); 4] =
    [(Numpad4, ArrowLeft), (Numpad6, ArrowRight), (Numpad8, ArrowUp), (Numpad2, ArrowDown)];
const MARKS: [(char, KeyCode); 11] = [
    ('`', Backquote),
    ('-', Minus),
    ('=', Equal),
    ('[', BracketLeft),
    (']', BracketRight),
    ('\\', Backslash),
    (';', Semicolon),
    ('\'', Quote),
    (',', Comma),
    ('.', Period),
    ('/', Slash),
];
/// The Latin letters come before this in Unicode.
const GREEK: char = '\u{370}';

/// What has been learnt of the layout, which a window is never told.
#[derive(Default)]
pub struct Layout {
    /// Whether it has another alphabet. Such a keyboard is marked with Latin letters too, in their US places.
    is_dual: bool,
}

impl Layout {
    /// The codes that a key answers to, of which the first that is bound counts.
    pub fn codes(&mut self, key: &KeyboardInput) -> Vec<KeyCode> {
        let (place, name) = (key.key_code, self.name(key));
        if NUMBER_PAD.contains(&place) {
            let arrow = PAD_ARROWS.into_iter().find_map(|(digit, arrow)| (digit == place).then_some(arrow));
            [place, name].into_iter().chain(arrow).collect()
        } else if mark_on(name).is_some() && !LETTERS.contains(&place) {
            // Shift changes a mark, and older settings name it by its place.
            vec![name, place]
        } else {
            vec![name]
        }
    }

    /// What is printed on a key.
    pub fn name(&mut self, key: &KeyboardInput) -> KeyCode {
        let place = key.key_code;
        let Key::Character(text) = &key.logical_key else { return named(key) };
        let Some(letter) = text.chars().next().filter(|letter| !letter.is_control()) else { return place };
        let is_in_a_letters_place = LETTERS.contains(&place);
        if letter.is_alphabetic() && is_in_a_letters_place {
            self.is_dual = letter >= GREEK;
        }
        let latin = ('a'..='z').zip(LETTERS).chain(MARKS).find(|(it, _)| letter.eq_ignore_ascii_case(it));
        match latin {
            Some((_, code)) if letter.is_ascii_alphabetic() => code,
            _ if DIGITS.contains(&place) || NUMBER_PAD.contains(&place) => place,
            _ if self.is_dual && is_in_a_letters_place => place,
            Some((_, code)) => code,
            // X11 numbers such a key by its letter too.
            None => Unidentified(NativeKeyCode::Xkb(letter.to_lowercase().next().unwrap_or(letter).into())),
        }
    }
}

/// What a key that types nothing has been made into, as by Num Lock or by swapping Caps Lock for Esc.
pub fn named(key: &KeyboardInput) -> KeyCode {
    macro_rules! same {
        ($( $name:ident )*) => {
            match key.logical_key {
                Key::Enter if key.key_code == NumpadEnter => NumpadEnter,
                Key::Control if key.key_code != ControlRight => ControlLeft,
                $( Key::$name => $name, )*
                _ => key.key_code,
            }
        };
    }
    same! {
        ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Insert Delete
        Escape Enter Space Tab Backspace CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    }
}

/// The mark on a key that has neither a digit nor one of the 26 letters.
pub(super) fn mark_on(key: KeyCode) -> Option<char> {
    match key {
        Unidentified(NativeKeyCode::Xkb(letter)) => char::from_u32(letter).filter(|it| !it.is_control()),
        _ => MARKS.into_iter().find_map(|(mark, code)| (code == key).then_some(mark)),
    }
}
