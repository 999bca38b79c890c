//! What each key and button means.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;
use skoolyard_sim::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Control>::default())
        .init_resource::<Presses>()
        .add_systems(PreUpdate, gather_presses.after(InputManagerSystem::Update))
        .add_systems(Update, toggle_full_screen.run_if(pressed(Control::FullScreen)));
    app.world_mut().spawn(default_bindings());
}

macro_rules! controls {
    (
        hero { $( $action:ident: $keys:tt $buttons:tt, )* }
        program { $( $control:ident: $other_keys:tt $other_buttons:tt, )* }
    ) => {
        #[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Control {
            $( $action, )*
            $( $control, )*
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

        fn default_bindings() -> InputMap<Control> {
            use {GamepadButton::*, KeyCode::*};
            let rows: &[(Control, &[KeyCode], &[GamepadButton])] = &[
                $( (Control::$action, &$keys, &$buttons), )*
                $( (Control::$control, &$other_keys, &$other_buttons), )*
            ];
            rows.iter().fold(InputMap::default(), |map, (control, keys, buttons)| {
                map.with_one_to_many(*control, keys.to_vec()).with_one_to_many(*control, buttons.to_vec())
            })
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
        OpenDesk: [KeyO] [],
        FireCatapult: [KeyF, Space] [West],
        FireWaterPistol: [KeyG] [RightTrigger],
        DropStinkbomb: [KeyD] [LeftTrigger],
        Hit: [KeyH] [North],
        Jump: [KeyJ] [South],
        Write: [KeyW] [],
        Enter: [Enter, NumpadEnter] [],
        Catch: [KeyC] [],
        Understood: [KeyU, Enter] [South],
        MountBike: [KeyM] [],
        DumpWaterPistol: [KeyT] [],
        ReleaseMice: [KeyR] [],
        Kiss: [KeyK] [],
    }
    program {
        Confirm: [Enter, NumpadEnter, Space] [South],
        Back: [Escape] [East],
        Pause: [Escape, End, F12] [Start],
        Help: [F1] [GamepadButton::Select],
        FullScreen: [F11] [],
        Inspector: [F3] [],
        Deeds: [KeyE] [RightTrigger2],
    }
}

/// One key or button going down.
#[derive(Clone, Debug, Default)]
pub struct Press {
    pub controls: Vec<Control>,
    /// What it types, in the player's own keyboard layout.
    pub letter: Option<char>,
}

/// This frame's presses, in order.
#[derive(Resource, Default, Deref)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn has(&self, control: Control) -> bool {
        self.iter().any(|press| press.controls.contains(&control))
    }
}

pub fn pressed(control: Control) -> impl Fn(Res<Presses>) -> bool + Clone {
    move |presses| presses.has(control)
}

/// What is printed on the first key of a control.
pub fn key_name(bindings: &InputMap<Control>, control: Control) -> String {
    match keys_of(bindings, control).next() {
        Some(KeyCode::Escape) => "Esc".into(),
        Some(key) => format!("{key:?}").trim_start_matches("Key").trim_start_matches("Arrow").into(),
        None => "-".into(),
    }
}

fn keys_of(bindings: &InputMap<Control>, control: Control) -> impl Iterator<Item = KeyCode> {
    bindings.get_buttonlike(&control).into_iter().flatten().filter_map(|input| as_key(input.as_ref()))
}

fn as_key(input: &dyn Buttonlike) -> Option<KeyCode> {
    Reflect::as_any(input).downcast_ref().copied()
}

/// An `ActionState` misses a key that goes down and up within one frame, so keys are read from
/// their messages. It supplies the presses of everything else.
fn gather_presses(
    mut keys: MessageReader<KeyboardInput>,
    controls: Single<(&InputMap<Control>, &ActionState<Control>)>,
    keyboard: Res<ButtonInput<KeyCode>>,
    mut presses: ResMut<Presses>,
) {
    let (bindings, state) = *controls;
    presses.0.clear();
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let bound = bindings.buttonlike_bindings().filter(|(_, input)| as_key(*input) == Some(key.key_code));
        let letter = key.text.as_ref().and_then(|text| text.chars().find(|letter| !letter.is_control()));
        presses.0.push(Press { controls: bound.map(|(control, _)| *control).collect(), letter });
    }
    let mut controls = state.get_just_pressed();
    controls.retain(|control| !keyboard.any_pressed(keys_of(bindings, *control)));
    if !controls.is_empty() {
        presses.0.push(Press { controls, letter: None });
    }
}

fn toggle_full_screen(mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
