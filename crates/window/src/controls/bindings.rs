//! The player's own choice of keys and buttons.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::Id;

use super::{Control, usual_bindings};

/// A button of a pad.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Button {
    Alone(GamepadButton),
    /// The second is pressed while the first is held.
    Chord(GamepadButton, GamepadButton),
}

impl From<GamepadButton> for Button {
    fn from(button: GamepadButton) -> Self {
        Self::Alone(button)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Binding {
    pub keys: Vec<KeyCode>,
    pub buttons: Vec<Button>,
}

/// Only those that the player has changed are stored.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings {
    changed: BTreeMap<Control, Binding>,
    /// The controls that there are and their usual inputs, if the game has its own.
    #[serde(skip)]
    pub(super) scheme: Option<Vec<(Control, Binding)>>,
}

/// The game's scheme is no choice of the player's.
impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        self.changed == other.changed
    }
}

impl Control {
    /// The keys that work the menus stay put, so that no choice can lock the player out of them.
    pub const fn is_fixed(self) -> bool {
        matches!(self, Self::Confirm | Self::Back)
    }
}

impl Bindings {
    fn usual(&self) -> Vec<(Control, Binding)> {
        self.scheme.clone().unwrap_or_else(usual_bindings)
    }

    /// As they were before the player changed any.
    pub fn unchanged(&self) -> Self {
        Self { changed: BTreeMap::new(), scheme: self.scheme.clone() }
    }

    /// Those of the program's own controls, and those of games' actions by ID, which are stored apart.
    pub fn parted(&self) -> (Self, BTreeMap<String, Binding>) {
        let mut own = Self { scheme: None, ..self.clone() };
        let actions = own.changed.extract_if(.., |control, _| control.declared().is_some());
        let actions = actions
            .filter_map(|(control, binding)| Some((control.declared()?.to_string(), binding)))
            .collect();
        (own, actions)
    }

    pub fn with_actions(mut self, actions: BTreeMap<String, Binding>) -> Self {
        self.changed
            .extend(actions.into_iter().map(|(id, binding)| (Control::of_action(Id::new(&id)), binding)));
        self
    }

    pub fn of(&self, control: Control) -> Binding {
        self.all().find_map(|(it, binding)| (it == control).then_some(binding)).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (Control, Binding)> {
        self.usual().into_iter().map(|(control, usual)| {
            (control, self.changed.get(&control).filter(|_| !control.is_fixed()).cloned().unwrap_or(usual))
        })
    }

    pub fn matching(&self, is_wanted: impl Fn(&Binding) -> bool) -> Vec<Control> {
        self.all().filter(|(_, binding)| is_wanted(binding)).map(|(control, _)| control).collect()
    }

    /// The controls of the first of a key's codes that has any.
    pub(super) fn of_key(&self, codes: &[KeyCode]) -> Vec<Control> {
        let mut controls = codes.iter().map(|code| self.matching(|binding| binding.keys.contains(code)));
        controls.find(|controls| !controls.is_empty()).unwrap_or_default()
    }

    /// The controls whose chord ends with this button, and starts with one that is down.
    pub(super) fn completed_by(&self, button: GamepadButton, pad: &Gamepad) -> Vec<Control> {
        let is_made =
            |it: &Button| matches!(*it, Button::Chord(held, last) if last == button && pad.pressed(held));
        self.matching(|binding| binding.buttons.iter().any(is_made))
    }

    /// Gives the other controls that had the key.
    pub fn bind_key(&mut self, control: Control, key: KeyCode) -> Vec<Control> {
        self.bind(control, key, |binding| &mut binding.keys)
    }

    /// Gives the other controls that had the button.
    pub fn bind_button(&mut self, control: Control, button: Button) -> Vec<Control> {
        self.bind(control, button, |binding| &mut binding.buttons)
    }

    /// A control that loses its only input gets the one that this gives up.
    fn bind<I: Copy + PartialEq>(
        &mut self,
        control: Control,
        input: I,
        inputs: fn(&mut Binding) -> &mut Vec<I>,
    ) -> Vec<Control> {
        let mut all: BTreeMap<_, _> = self.all().collect();
        let before = std::mem::replace(inputs(all.entry(control).or_default()), vec![input]);
        let mut losers = Vec::new();
        for (other, binding) in all.iter_mut().filter(|(other, _)| **other != control && !other.is_fixed()) {
            let theirs = inputs(binding);
            if theirs.contains(&input) && !before.contains(&input) {
                theirs.retain(|it| *it != input);
                theirs.extend(before.first().filter(|_| theirs.is_empty()));
                losers.push(*other);
            }
        }
        let usual = self.usual();
        self.changed.retain(|control, _| !all.contains_key(control));
        self.changed.extend(all.into_iter().filter(|row| !usual.contains(row)));
        losers
    }
}
