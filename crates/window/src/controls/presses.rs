//! Turns whatever goes down, on any device, into presses.
//!
//! They are read from messages, since `ButtonInput` loses their order, and a second press within one frame.

use std::time::Duration;

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::focus::{Focus, follow_focus};
use super::held::{Codes, Held, feel};
use super::layout::Layout;
use super::letter_board::LetterBoard;
use super::{Bindings, Control, Listen};
use crate::Menu;

/// How far a stick is pushed before it counts, and how far back it must come before it counts again.
pub(super) const LEAN: f32 = 0.6;
const UPRIGHT: f32 = 0.4;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
const DIRECTIONS: [Control; 4] = [Control::Left, Control::Right, Control::Up, Control::Down];
const ARROWS: [KeyCode; 4] = [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowDown];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowFocused>().init_resource::<Focus>().init_resource::<Codes>();
    app.init_resource::<Presses>().init_resource::<Device>().init_resource::<Held>().add_systems(
        PreUpdate,
        (
            |mut presses: ResMut<Presses>| presses.clear(),
            follow_focus,
            read_keys,
            read_buttons,
            read_sticks,
            feel,
            repeat,
        )
            .chain()
            .in_set(Listen::Gather),
    );
}

/// One key or button going down.
#[derive(Clone, Debug)]
pub struct Press {
    pub controls: Vec<Control>,
    /// What it types, in the player's own keyboard layout.
    pub letter: Option<char>,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// By what is printed on it.
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
    Mouse,
}

impl Press {
    pub fn of(control: Control, source: Source) -> Self {
        Self { controls: vec![control], letter: None, source }
    }
}

/// This frame's presses, in order.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn has(&self, control: Control) -> bool {
        self.iter().any(|press| press.controls.contains(&control))
    }
}

pub fn pressed(control: Control) -> impl Fn(Res<Presses>) -> bool + Clone {
    move |presses| presses.has(control)
}

/// What the player used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

/// Whether there is a pointer to be moved.
fn is_choosing(menu: &Menu, letters: &Query<(), With<LetterBoard>>) -> bool {
    *menu != Menu::None || !letters.is_empty()
}

/// While something is being chosen, the inputs that do the choosing mean what they usually do.
fn meaning(
    bindings: &Bindings,
    is_choosing: bool,
    is_arrow: bool,
    look_up: impl Fn(&Bindings) -> Vec<Control>,
) -> Vec<Control> {
    let usual = look_up(&bindings.unchanged());
    let chooses = is_arrow || usual.iter().any(|control| control.is_fixed());
    if is_choosing && chooses { usual } else { look_up(bindings) }
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    (mut layout, mut known): (Local<Layout>, ResMut<Codes>),
    bindings: Res<Bindings>,
    menu: Res<State<Menu>>,
    letters: Query<(), With<LetterBoard>>,
    mut device: ResMut<Device>,
    mut presses: ResMut<Presses>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        let codes = layout.codes(key);
        let is_arrow = codes.iter().any(|code| ARROWS.contains(code));
        let controls = meaning(&bindings, is_choosing(&menu, &letters), is_arrow, |it| it.of_key(&codes));
        known.insert(key.key_code, codes);
        let letter = key.text.as_ref().and_then(|text| text.chars().find(|letter| !letter.is_control()));
        presses.push(Press { controls, letter, source: Source::Key(layout.name(key)) });
        device.set_if_neq(Device::Keyboard);
    }
}

fn read_buttons(
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    pads: Query<&Gamepad>,
    focus: Res<Focus>,
    bindings: Res<Bindings>,
    menu: Res<State<Menu>>,
    letters: Query<(), With<LetterBoard>>,
    mut device: ResMut<Device>,
    mut presses: ResMut<Presses>,
) {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    for change in changes.read().filter(|change| change.state.is_pressed() && *focus != Focus::Lost) {
        let (Ok(pad), button) = (pads.get(change.entity), change.button) else { continue };
        let mut controls = bindings.completed_by(button, pad);
        if controls.is_empty() {
            let is_arrow = matches!(button, DPadLeft | DPadRight | DPadUp | DPadDown);
            let look_up = |all: &Bindings| all.matching(|it| it.buttons.contains(&button.into()));
            controls = meaning(&bindings, is_choosing(&menu, &letters), is_arrow, look_up);
        }
        presses.push(Press { controls, letter: None, source: Source::Button(button) });
        device.set_if_neq(Device::Pad(change.entity));
    }
}

/// How far a pad's stick is pushed each way.
pub(super) fn pushes(pad: &Gamepad) -> impl Iterator<Item = (Control, f32)> {
    let Vec2 { x, y } = pad.left_stick();
    DIRECTIONS.into_iter().zip([-x, x, y, -y])
}

fn read_sticks(
    pads: Query<(Entity, &Gamepad)>,
    focus: Res<Focus>,
    mut leaning: Local<HashMap<Entity, Control>>,
    mut device: ResMut<Device>,
    mut presses: ResMut<Presses>,
) {
    for (entity, pad) in pads.iter().filter(|_| *focus != Focus::Lost) {
        if pushes(pad).any(|(way, push)| leaning.get(&entity) == Some(&way) && push > UPRIGHT) {
            continue;
        }
        leaning.remove(&entity);
        if let Some((way, _)) = pushes(pad).find(|(_, push)| *push > LEAN) {
            leaning.insert(entity, way);
            presses.push(Press::of(way, Source::Stick));
            device.set_if_neq(Device::Pad(entity));
        }
    }
}

/// A direction that is held keeps a pointer moving.
fn repeat(
    time: Res<Time<Real>>,
    held: Res<Held>,
    menu: Res<State<Menu>>,
    letters: Query<(), With<LetterBoard>>,
    mut latest: Local<Option<(Control, Duration)>>,
    mut presses: ResMut<Presses>,
) {
    // The time for which a resting window slept is reported a frame after the key that woke it.
    latest.iter_mut().for_each(|(_, wait)| *wait = wait.saturating_sub(time.delta().min(NEXT_REPEAT)));
    if let Some(way) = DIRECTIONS.into_iter().find(|way| presses.has(*way)) {
        *latest = Some((way, FIRST_REPEAT));
    }
    latest.take_if(|(way, _)| !held.contains(way) || !is_choosing(&menu, &letters));
    if let Some((way, wait)) = latest.as_mut().filter(|(_, wait)| wait.is_zero()) {
        *wait = NEXT_REPEAT;
        presses.push(Press::of(*way, Source::Stick));
    }
}
