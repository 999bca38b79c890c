//! The controls that are down just now.

use bevy::prelude::*;

use super::presses::{LEAN, pushes};
use super::{Bindings, Control};

#[derive(Resource, Default, Deref)]
pub struct Held(Vec<Control>);

pub(super) fn feel(
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    bindings: Res<Bindings>,
    mut held: ResMut<Held>,
) {
    held.0 = keys.get_pressed().flat_map(|key| bindings.matching(|it| it.keys.contains(key))).collect();
    for pad in &pads {
        held.0.extend(pushes(pad).filter(|(_, push)| *push > LEAN).map(|(way, _)| way));
        for &button in pad.get_pressed() {
            let chords = bindings.completed_by(button, pad);
            let alone = || bindings.matching(|it| it.buttons.contains(&button.into()));
            held.0.extend(if chords.is_empty() { alone() } else { chords });
        }
    }
}
