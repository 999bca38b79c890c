//! Playing from the playhead, in the real game, with the keys noted for the timeline.

use bevy::prelude::*;
use skoolyard_sim::{Event, Script};

use super::workshop::Workshop;
use super::{Editor, Page, turn_to};
use crate::loading::Loader;
use crate::play::Began;
use crate::saves::autosave;
use crate::{FrameStep, Menu, Screen, Session, Stage, Tick};

pub(super) fn plugin(app: &mut App) {
    let is_due = |workshop: Option<Res<Workshop>>, loader: Res<Loader>| {
        workshop.is_some_and(|it| it.is_play_due && !it.survey.is_busy()) && !loader.is_busy()
    };
    app.add_systems(Update, (autosave, begin).chain().in_set(FrameStep::Respond).run_if(is_due))
        .add_systems(FixedUpdate, note_keys.in_set(Tick::Follow).run_if(any_with_component::<Editor>));
}

fn begin(
    mut workshop: ResMut<Workshop>,
    (stage, session): (Option<Res<Stage>>, Option<ResMut<Session>>),
    (mut screen, mut menu): (ResMut<NextState<Screen>>, ResMut<NextState<Menu>>),
    mut commands: Commands,
) {
    workshop.is_play_due = false;
    let Some(stage) = stage else { return };
    let mut trial = Session::new(workshop.day.begin_trial(&stage.game), Script::default(), true, None);
    (trial.is_trial, trial.has_cheated) = (true, true);
    match session {
        Some(mut session) => {
            *session = trial;
            commands.trigger(Began { quietly: true });
            menu.set(Menu::None);
        }
        None => {
            commands.insert_resource(trial);
            screen.set(Screen::Opening);
        }
    }
    commands.run_system_cached_with(turn_to, Page::Play);
}

fn note_keys(session: Res<Session>, mut workshop: If<ResMut<Workshop>>) {
    let (school, day) = (&session.school, &mut workshop.day);
    let today = school.today();
    let is_same_day = today.morning == 0 && today.number(school.game()) == Some(day.run.day + 1);
    if session.is_trial && is_same_day && !school.is_in_finale() {
        day.playhead = school.clock().tick;
        day.run.note(day.playhead, school.last_input());
        let bends_the_day = |event: &Event| matches!(event, Event::Lever { .. } | Event::Heeded { .. });
        day.is_stale |= today.outcome.is_some() || school.events().iter().any(bends_the_day);
    }
}
