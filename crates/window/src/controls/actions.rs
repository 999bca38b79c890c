//! The actions that a game declares, as controls.

use std::cmp::Ordering;

use bevy::prelude::*;
use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Verb;
use skoolyard_content::{Game, Id};

use super::{Binding, Bindings, Button, Control};
use crate::Load;
use crate::loading::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, declare.after(Load).run_if(resource_exists_and_changed::<Stage>));
}

/// The ID of an action, which sorts as its text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActionId(pub Id);

impl Ord for ActionId {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.as_str().cmp(other.0.as_str())
    }
}

impl PartialOrd for ActionId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Control {
    pub const fn of_action(action: Id) -> Self {
        Self::Declared(ActionId(action))
    }

    /// The declared action that it is.
    pub const fn declared(self) -> Option<Id> {
        match self {
            Self::Declared(ActionId(action)) => Some(action),
            _ => None,
        }
    }
}

fn named<T: for<'de> Deserialize<'de>>(name: &str) -> Option<T> {
    T::deserialize(IntoDeserializer::<Error>::into_deserializer(name)).ok()
}

/// `"E"` is a letter's key, and `"Shift"` is both of those.
fn binding_of(verb: &Verb) -> Binding {
    let spellings = |key| {
        [
            format!("{key}"),
            format!("Key{key}"),
            format!("Digit{key}"),
            format!("{key}Left"),
            format!("{key}Right"),
        ]
    };
    let buttons = verb.buttons.iter().filter_map(|button| named(button.as_str()));
    Binding {
        keys: verb.keys.iter().flat_map(spellings).filter_map(|name| named(&name)).collect(),
        buttons: buttons.map(Button::Alone).collect(),
    }
}

/// The controls of a game that declares actions. Whatever it takes for those is not used for anything else.
fn scheme(game: &Game) -> Vec<(Control, Binding)> {
    use {Control::*, GamepadButton as Pad, KeyCode::*};
    let actions =
        Vec::from_iter(game.actions.iter().map(|(id, verb)| (Control::of_action(*id), binding_of(verb))));
    let stock = |control| Bindings::default().of(control);
    let directions = [(Left, KeyA), (Right, KeyD), (Up, KeyW), (Down, KeyS)].map(|(control, letter)| {
        let Binding { keys, buttons } = stock(control);
        (control, Binding { keys: vec![keys[0], letter], buttons })
    });
    let pages = [
        (Logbook, Binding { keys: vec![Tab, KeyN], buttons: vec![Pad::Select.into(), Pad::North.into()] }),
        (Hint, Binding { keys: vec![KeyH], buttons: vec![Pad::RightTrigger2.into()] }),
        (Rewind, Binding { keys: vec![KeyZ], buttons: vec![Pad::LeftTrigger.into()] }),
        (FastForward, Binding { keys: vec![KeyX], buttons: vec![Pad::RightTrigger.into()] }),
    ];
    // A game with no days has the notebook in place of the logbook, and its hints are in that.
    let pages = pages.into_iter().filter_map(|(control, binding)| match control {
        Logbook if game.days.is_empty() => Some((Notebook, binding)),
        Hint if game.days.is_empty() => None,
        _ => Some((control, binding)),
    });
    let deeds = (!game.quests.is_empty())
        .then(|| (Deeds, Binding { keys: vec![KeyQ], buttons: vec![Pad::RightThumb.into()] }));
    let program = [
        Confirm,
        Back,
        Control::Pause,
        Control::Help,
        FullScreen,
        Inspector,
        QuickSave,
        QuickLoad,
        Screenshot,
    ];
    let yielding = |(control, mut binding): (Control, Binding)| {
        for (_, taken) in actions.iter().filter(|_| !control.is_fixed()) {
            binding.keys.retain(|key| !taken.keys.contains(key));
            binding.buttons.retain(|button| !taken.buttons.contains(button));
        }
        (control, binding)
    };
    let others = pages.chain(deeds).chain(program.map(|control| (control, stock(control)))).map(yielding);
    directions.into_iter().map(yielding).chain(actions.clone()).chain(others).collect()
}

fn declare(stage: Res<Stage>, mut bindings: ResMut<Bindings>) {
    let is_declared = !stage.game.actions.is_empty() || !stage.game.days.is_empty();
    bindings.scheme = is_declared.then(|| scheme(&stage.game));
}
