//! Pyskool's cheat keys, which work after `--cheat`.

use bevy::prelude::*;
use skoolyard_sim::{Event, Lock, School, Tweak};

use super::Session;
use crate::controls::{Presses, Source};
use crate::drawing::Art;
use crate::interface::{Notices, lock_name};
use crate::{FrameStep, Menu, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (cheat, bend_time).in_set(FrameStep::Respond).run_if(in_state(Screen::Playing)));
}

fn tweak_for(key: KeyCode, school: &School) -> Option<Tweak> {
    let (lines, limit) = (school.score().lines as i32, school.game().settings.max_lines);
    Some(match key {
        KeyCode::Digit1 => Tweak::FlashMostShields,
        KeyCode::Digit2 => Tweak::StopMostShields,
        KeyCode::Digit4 => Tweak::AddLines(limit / 2),
        KeyCode::Digit5 => Tweak::AddLines(-lines),
        KeyCode::Digit6 => Tweak::RevealSecrets,
        KeyCode::Digit7 => Tweak::GiveEverything,
        KeyCode::Digit8 => Tweak::SwitchPistol,
        KeyCode::Tab => Tweak::RingBell,
        KeyCode::PageUp => Tweak::ShutDoors(false),
        KeyCode::PageDown => Tweak::ShutDoors(true),
        KeyCode::Digit3 => Tweak::ToggleLines,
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
        let Some(tweak) = tweak_for(key, &session.school).filter(|_| !session.school.is_hero_writing())
        else {
            continue;
        };
        let before = session.school.events().len();
        session.tweak(tweak);
        match tweak {
            Tweak::RevealSecrets => {
                notices.tell("Combinations", &combinations(&session.school.events()[before..]), &art)
            }
            Tweak::ToggleLines => {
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
