//! What keys, buttons and controls are called.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::{Button, Control};

/// What is printed on a control's first key, or on its first button if a pad was used last.
pub fn key_name(bindings: &InputMap<Control>, control: Control) -> String {
    let first = bindings.get_buttonlike(&control).and_then(|inputs| inputs.first());
    let parts = first.map(|input| input.decompose().inputs()).unwrap_or_default();
    let names = parts.iter().filter_map(|part| {
        let part = Reflect::as_any(part.as_ref());
        part.downcast_ref().copied().map(key_label).or_else(|| part.downcast_ref().copied().map(pad_label))
    });
    names.reduce(|held, pressed| format!("{held}+{pressed}")).unwrap_or_else(|| "-".into())
}

pub fn key_label(key: KeyCode) -> String {
    match key {
        KeyCode::Escape => "Esc".into(),
        KeyCode::Unidentified(_) => "?".into(),
        _ => {
            let name = format!("{key:?}");
            let short = ["Key", "Arrow", "Digit"].into_iter().find_map(|prefix| name.strip_prefix(prefix));
            in_words(short.unwrap_or(&name))
        }
    }
}

/// As on an Xbox pad.
fn pad_label(button: GamepadButton) -> String {
    let name = match button {
        GamepadButton::South => "A",
        GamepadButton::East => "B",
        GamepadButton::West => "X",
        GamepadButton::North => "Y",
        GamepadButton::LeftTrigger => "LB",
        GamepadButton::RightTrigger => "RB",
        GamepadButton::LeftTrigger2 => "LT",
        GamepadButton::RightTrigger2 => "RT",
        GamepadButton::LeftThumb => "LS",
        GamepadButton::RightThumb => "RS",
        GamepadButton::Other(number) => return format!("Button {number}"),
        _ => return format!("{button:?}").trim_start_matches("DPad").into(),
    };
    name.into()
}

impl Button {
    pub fn label(self) -> String {
        match self {
            Self::Alone(button) => pad_label(button),
            Self::Chord(held, button) => format!("{}+{}", pad_label(held), pad_label(button)),
        }
    }
}

impl Control {
    pub fn label(self) -> String {
        match self {
            Self::SitStand => "Sit or stand".into(),
            Self::Hit => "Punch".into(),
            Self::Enter => "Put the chalk down".into(),
            Self::Help => "List of keys".into(),
            Self::Deeds => "Take or use a thing".into(),
            _ => in_words(&format!("{self:?}")),
        }
    }
}

/// Makes "Page up" of `PageUp`.
fn in_words(name: &str) -> String {
    let letters = name.char_indices().flat_map(|(at, letter)| match at > 0 && letter.is_uppercase() {
        true => [Some(' '), Some(letter.to_ascii_lowercase())],
        false => [None, Some(letter)],
    });
    letters.flatten().collect()
}
