//! What keys, buttons and controls are called.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::mark_on;
use super::{Binding, Bindings, Button, Control, Device};
use crate::drawing::Art;
use crate::loading::Stage;

#[derive(SystemParam)]
pub struct KeyNames<'w> {
    bindings: Res<'w, Bindings>,
    device: Res<'w, Device>,
    art: Option<Res<'w, Art>>,
    stage: Option<Res<'w, Stage>>,
}

impl KeyNames<'_> {
    /// What is printed on a control's first key, or on its first button if a pad was used last.
    pub fn of(&self, control: impl Into<Control>) -> String {
        let Binding { keys, buttons } = self.bindings.of(control.into());
        let (key, button) =
            (keys.first().map(|it| self.key(*it)), buttons.first().map(|it| self.button(*it)));
        let name = if *self.device == Device::Keyboard { key.or(button) } else { button.or(key) };
        name.unwrap_or_else(|| "-".into())
    }

    pub fn key(&self, key: KeyCode) -> String {
        self.say(&key_label(key)).into()
    }

    pub fn button(&self, button: Button) -> String {
        let label = |button| self.say(&pad_label(button)).to_owned();
        match button {
            Button::Alone(button) => label(button),
            Button::Chord(held, button) => format!("{}+{}", label(held), label(button)),
        }
    }

    fn say<'a>(&self, phrase: &'a str) -> &'a str {
        self.art.as_ref().map_or(phrase, |art| art.say(phrase))
    }

    /// What a control does, in a word or two.
    pub fn label(&self, control: Control) -> String {
        let verb = control.declared().and_then(|action| self.stage.as_ref()?.game.actions.get(&action));
        verb.map_or_else(|| self.say(&control.label()).into(), |verb| verb.label.to_string())
    }

    /// Says what some controls do, for the foot of a menu.
    pub fn footer(&self, entries: &[(&[Control], &'static str)]) -> Vec<Legend> {
        let keys = |controls: &[Control]| controls.iter().map(|it| (*it, self.of(*it))).collect();
        entries.iter().map(|&(controls, does)| Legend { keys: keys(controls), does }).collect()
    }
}

/// Some controls with the name of each one's key, and what they do.
#[derive(Clone, Debug, PartialEq)]
pub struct Legend {
    pub keys: Vec<(Control, String)>,
    pub does: &'static str,
}

fn key_label(key: KeyCode) -> String {
    match (key, mark_on(key)) {
        (KeyCode::Escape, _) => "Esc".into(),
        (KeyCode::ShiftLeft, _) => "Shift".into(),
        (KeyCode::Unidentified(_), mark) => mark.unwrap_or('?').to_uppercase().to_string(),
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

impl Control {
    pub fn label(self) -> String {
        match self {
            Self::SitStand => "Sit or stand".into(),
            Self::Declared(action) => action.0.to_string(),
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
