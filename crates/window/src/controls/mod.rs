//! What each key and button means.

mod actions;
mod bindings;
mod focus;
mod held;
mod labels;
mod layout;
mod letter_board;
mod mouse;
mod presses;

use bevy::input::InputSystems;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_sim::Action;

pub use self::actions::ActionId;
pub use self::bindings::{Binding, Bindings, Button};
pub use self::held::Held;
pub use self::labels::{KeyNames, Legend};
pub use self::layout::named;
pub use self::letter_board::{LetterBoard, Tile};
pub use self::mouse::{Cursor, Pointing};
pub use self::presses::{Device, Press, Presses, Source, pressed};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, presses::plugin, mouse::plugin, letter_board::plugin)).configure_sets(
        PreUpdate,
        (Listen::Gather, Listen::Point, Listen::Type, Listen::Take).chain().after(InputSystems),
    );
}

/// The steps by which a frame's [`Presses`] are made, in `PreUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Listen {
    /// From keys and pads.
    Gather,
    /// From the mouse.
    Point,
    /// Those that pick from a [`LetterBoard`] become letters.
    Type,
    /// Whatever wants them all to itself takes them away.
    Take,
}

macro_rules! controls {
    (
        hero { $( $action:ident: $keys:tt [$( $button:expr ),*], )* }
        program { $( $control:ident: $other_keys:tt [$( $other_button:expr ),*], )* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Control {
            $( $action, )*
            $( $control, )*
            // Only a game with days has these.
            Logbook,
            Hint,
            Declared(ActionId),
        }

        impl Control {
            /// What it has the hero do.
            pub const fn action(self) -> Option<Action> {
                match self {
                    $( Self::$action => Some(Action::$action), )*
                    _ => None,
                }
            }
        }

        impl From<Action> for Control {
            fn from(action: Action) -> Self {
                match action {
                    $( Action::$action => Self::$action, )*
                }
            }
        }

        fn usual_bindings() -> Vec<(Control, Binding)> {
            use {GamepadButton::*, KeyCode::*};
            let binding =
                |keys: &[KeyCode], buttons: &[Button]| Binding { keys: keys.into(), buttons: buttons.into() };
            vec![
                $( (Control::$action, binding(&$keys, &[$( $button.into() ),*])), )*
                $( (Control::$control, binding(&$other_keys, &[$( $other_button.into() ),*])), )*
            ]
        }
    };
}

controls! {
    hero {
        Left: [ArrowLeft, KeyO] [DPadLeft],
        Right: [ArrowRight, KeyP] [DPadRight],
        Up: [ArrowUp, KeyQ] [DPadUp],
        Down: [ArrowDown, KeyA] [DPadDown],
        SitStand: [KeyS] [East],
        OpenDesk: [KeyO] [shifted(East)],
        FireCatapult: [KeyF, Space] [West],
        FireWaterPistol: [KeyG] [RightTrigger],
        DropStinkbomb: [KeyD] [LeftTrigger],
        Hit: [KeyH] [North],
        Jump: [KeyJ] [South],
        Write: [KeyW] [shifted(South)],
        Enter: [Enter, NumpadEnter] [East],
        Catch: [KeyC] [shifted(West)],
        Understood: [KeyU, Enter] [South],
        MountBike: [KeyM] [shifted(North)],
        DumpWaterPistol: [KeyT] [shifted(RightTrigger)],
        ReleaseMice: [KeyR] [shifted(LeftTrigger)],
        Kiss: [KeyK] [shifted(RightTrigger2)],
    }
    program {
        Confirm: [Enter, NumpadEnter, Space] [South],
        Back: [Escape] [East],
        Pause: [Escape, End, F12] [Start],
        Notebook: [KeyN] [GamepadButton::Select],
        Help: [F1] [shifted(GamepadButton::Select)],
        FullScreen: [F11] [],
        Inspector: [F3] [],
        QuickSave: [F2] [],
        QuickLoad: [F6] [],
        Screenshot: [Insert, F9] [],
        Rewind: [KeyZ] [LeftThumb],
        FastForward: [KeyX] [RightThumb],
        Deeds: [KeyE] [RightTrigger2],
    }
}

/// The left trigger does nothing alone, and gives every other button a second use.
const fn shifted(button: GamepadButton) -> Button {
    Button::Chord(GamepadButton::LeftTrigger2, button)
}
