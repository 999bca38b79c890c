//! Pyskool's cheat keys, which work after `--cheat`.

use bevy::prelude::*;
use skoolyard_sim::{Event, Lock, Meddling, School};

use super::Session;
use crate::controls::{Presses, Source};
use crate::drawing::Art;
use crate::interface::{Notices, lock_name};
use crate::{Frame, Menu, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (cheat, bend_time).in_set(Frame::Respond).run_if(in_state(Screen::Playing)));
}

fn meddling(key: KeyCode, school: &School) -> Option<Meddling> {
    let (lines, limit) = (school.score().lines as i32, school.game().settings.max_lines);
    Some(match key {
        KeyCode::Digit1 => Meddling::FlashMostShields,
        KeyCode::Digit2 => Meddling::StopMostShields,
        KeyCode::Digit4 => Meddling::AddLines(limit / 2),
        KeyCode::Digit5 => Meddling::AddLines(-lines),
        KeyCode::Digit6 => Meddling::RevealSecrets,
        KeyCode::Digit7 => Meddling::GiveEverything,
        KeyCode::Digit8 => Meddling::SwitchPistol,
        KeyCode::Tab => Meddling::RingBell,
        KeyCode::PageUp => Meddling::ShutDoors(false),
        KeyCode::PageDown => Meddling::ShutDoors(true),
        KeyCode::Digit3 => Meddling::ToggleLines,
        _ => return None,
    })
}

fn cheat(
    presses: Res<Presses>,
    menu: Res<State<Menu>>,
    art: Res<Art>,
    mut session: ResMut<Session>,
    mut notices: ResMut<Notices>,
) {
    for press in presses.iter().filter(|_| *menu == Menu::None) {
        let Source::Key(key) = press.source else { continue };
        let Some(meddling) = meddling(key, &session.school).filter(|_| !session.school.is_hero_writing())
        else {
            continue;
        };
        let before = session.school.events().len();
        session.meddle(meddling);
        match meddling {
            Meddling::RevealSecrets => {
                notices.tell("Combinations", &combinations(&session.school.events()[before..]), &art)
            }
            Meddling::ToggleLines => {
                notices.tell(
                    if session.school.score().is_spared { "No more lines" } else { "Lines again" },
                    " ",
                    &art,
                );
            }
            _ => {}
        }
    }
}

fn combinations(events: &[Event]) -> String {
    let line = |wanted: Lock| {
        let parts = events.iter().filter_map(|event| match *event {
            Event::Secret { text, lock, .. } if lock == wanted => Some(text),
            _ => None,
        });
        Some(String::from_iter(parts))
            .filter(|it| !it.is_empty())
            .map(|it| format!("The {}: {it}\n", lock_name(wanted)))
    };
    Lock::ALL.into_iter().filter_map(line).collect()
}

/// Holding 9 halves the speed, and holding 0 doubles it.
fn bend_time(keys: Res<ButtonInput<KeyCode>>, time: Res<Time<Virtual>>, mut fixed: ResMut<Time<Fixed>>) {
    if keys.pressed(KeyCode::Digit9) {
        fixed.discard_overstep(time.delta() / 2);
    } else if keys.pressed(KeyCode::Digit0) {
        fixed.accumulate_overstep(time.delta());
    }
}
