//! Whether the player has gone to another window. Keys follow him there, but a pad is heard everywhere.

use bevy::prelude::*;
use bevy::window::WindowFocused;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Focus {
    /// With no window manager, a window is told that it lacks a focus which it never had.
    #[default]
    NeverHeld,
    Held,
    Lost,
}

pub(super) fn follow_focus(mut changes: MessageReader<WindowFocused>, mut focus: ResMut<Focus>) {
    for change in changes.read() {
        match (change.focused, *focus) {
            (true, _) => *focus = Focus::Held,
            (false, Focus::Held) => *focus = Focus::Lost,
            (false, _) => {}
        }
    }
}
