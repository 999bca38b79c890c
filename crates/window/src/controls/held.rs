//! The controls that are down just now.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::focus::Focus;
use super::presses::{LEAN, pushes};
use super::{Bindings, Control};

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Held(Vec<Control>);

/// By its place, the codes that each key answered to as it went down.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Codes(HashMap<KeyCode, Vec<KeyCode>>);

pub(super) fn feel(
    codes: Res<Codes>,
    focus: Res<Focus>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
    bindings: Res<Bindings>,
    mut held: ResMut<Held>,
) {
    held.0 =
        keys.get_pressed().filter_map(|place| codes.get(place)).flat_map(|it| bindings.of_key(it)).collect();
    for pad in pads.iter().filter(|_| *focus != Focus::Lost) {
        held.0.extend(pushes(pad).filter(|(_, push)| *push > LEAN).map(|(way, _)| way));
        for &button in pad.get_pressed() {
            let chords = bindings.completed_by(button, pad);
            let alone = || bindings.matching(|it| it.buttons.contains(&button.into()));
            held.0.extend(if chords.is_empty() { alone() } else { chords });
        }
    }
}
