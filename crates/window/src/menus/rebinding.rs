//! The screen on which keys and buttons are changed.

use std::time::Duration;

use bevy::prelude::*;
use skoolyard_scenery::palette;

use super::blackboard::Row;
use super::{Blackboard, Menu, open};
use crate::FrameStep;
use crate::controls::{Binding, Bindings, Button, Control, KeyNames, Listen, Presses, Source, pressed};
use crate::drawing::Art;

/// How long a new key is waited for. Every button can be bound, so a pad has no other way out.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Controls), |mut commands: Commands| {
        commands
            .spawn((Blackboard::headed("KEYS AND BUTTONS", 380).during(Menu::Controls), Outcome::default()));
    })
    .add_systems(PreUpdate, capture.in_set(Listen::Take))
    .add_systems(
        Update,
        (choose.run_if(pressed(Control::Confirm)), list, open(Menu::Settings).run_if(pressed(Control::Back)))
            .chain()
            .in_set(FrameStep::Respond)
            .run_if(in_state(Menu::Controls)),
    );
}

#[derive(Component)]
struct Waiting {
    control: Control,
    /// A button that is down, and may yet be the start of a chord.
    held: Option<GamepadButton>,
    patience: Timer,
}

/// What the latest change did besides.
#[derive(Component, Default)]
enum Outcome {
    #[default]
    Nothing,
    /// These controls had the key, and so have changed too.
    Displaced(Vec<Control>),
    PutBack,
}

fn changeable(bindings: &Bindings) -> impl Iterator<Item = (Control, Binding)> {
    bindings.all().filter(|(control, _)| !control.is_fixed())
}

fn list(
    bindings: Res<Bindings>,
    (names, art): (KeyNames, If<Res<Art>>),
    board: Single<(&mut Blackboard, &Outcome, Option<&Waiting>)>,
) {
    let (mut board, outcome, waiting) = board.into_inner();
    let either = |labels: Vec<String>| if labels.is_empty() { "-".into() } else { labels.join(", ") };
    let rows = changeable(&bindings).map(|(control, Binding { keys, buttons })| {
        let keys = either(keys.into_iter().map(|key| names.key(key)).collect());
        let buttons = either(buttons.into_iter().map(|button| names.button(button)).collect());
        let note = match waiting.filter(|waiting| waiting.control == control) {
            Some(_) => ("Press a key or a button".into(), palette::YELLOW),
            None => (format!("{keys}\t{buttons}"), palette::PALE_BLUE),
        };
        Row { label: names.label(control), note: Some(note) }
    });
    let mut listed = board.with_rows(rows.chain(["Put them all back".into()]).collect());
    listed.legend = names.footer(&[(&[Control::Confirm], "change"), (&[Control::Back], "back")]);
    let footer = match (waiting, outcome) {
        (Some(_), _) => {
            "For a pair of buttons, hold one and press the other.\nEsc, or wait, to leave it.".into()
        }
        (None, Outcome::Displaced(losers)) if !losers.is_empty() => {
            let losers = Vec::from_iter(losers.iter().map(|it| names.label(*it))).join(", ");
            art.fill("That was taken, so this has changed too: {controls}.", &[("controls", &losers)])
        }
        (None, Outcome::PutBack) => "They are all as they were at first.".into(),
        (None, _) => String::new(),
    };
    listed.footer = (footer, 2);
    board.set_if_neq(listed);
}

fn choose(
    board: Single<(Entity, &Blackboard, &mut Outcome)>,
    mut bindings: ResMut<Bindings>,
    mut commands: Commands,
) {
    let (entity, board, mut outcome) = board.into_inner();
    *outcome = Outcome::Nothing;
    let chosen = changeable(&bindings).nth(board.chosen);
    if let Some((control, _)) = chosen {
        let patience = Timer::new(PATIENCE, TimerMode::Once);
        commands.entity(entity).insert(Waiting { control, held: None, patience });
    } else {
        *bindings = bindings.unchanged();
        *outcome = Outcome::PutBack;
    }
}

/// Takes every press for itself, so that the new key does not also do what it did before.
fn capture(
    time: Res<Time<Real>>,
    pads: Query<&Gamepad>,
    board: Single<(Entity, &mut Waiting, &mut Outcome)>,
    mut presses: ResMut<Presses>,
    mut bindings: ResMut<Bindings>,
    mut commands: Commands,
) {
    let (entity, mut waiting, mut outcome) = board.into_inner();
    let control = waiting.control;
    let answer =
        std::mem::take(&mut **presses).into_iter().find_map(|press| match (press.source, waiting.held) {
            (Source::Key(KeyCode::Escape) | Source::Mouse, _) => Some(Vec::new()),
            (Source::Key(key), _) => Some(bindings.bind_key(control, key)),
            (Source::Button(button), Some(held)) if held != button => {
                Some(bindings.bind_button(control, Button::Chord(held, button)))
            }
            (Source::Button(button), _) => {
                waiting.held = Some(button);
                None
            }
            (Source::Stick, _) => None,
        });
    let answer = answer.or_else(|| match waiting.held {
        Some(held) if pads.iter().any(|pad| pad.pressed(held)) => None,
        Some(released) => Some(bindings.bind_button(control, released.into())),
        None => waiting.patience.tick(time.delta()).is_finished().then(Vec::new),
    });
    let Some(losers) = answer else { return };
    commands.entity(entity).remove::<Waiting>();
    *outcome = Outcome::Displaced(losers);
}
