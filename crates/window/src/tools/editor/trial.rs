//! Playing from the playhead, in the real game, with the keys noted for the timeline.

use bevy::prelude::*;
use skoolyard_sim::{Event, School, Script};

use super::workshop::Workshop;
use super::{Editor, Page, turn_to};
use crate::loading::Loader;
use crate::play::Began;
use crate::saves::autosave;
use crate::work::Work;
use crate::{FrameStep, Menu, Screen, Session, Stage, Tick};

pub(super) fn plugin(app: &mut App) {
    let is_due = |workshop: Option<Res<Workshop>>, loader: Res<Loader>| {
        workshop.is_some_and(|it| it.is_play_due && it.is_settled()) && !loader.is_busy()
    };
    app.add_systems(Update, (set_out.run_if(is_due), arrive).chain().in_set(FrameStep::Respond))
        .add_systems(FixedUpdate, note_keys.in_set(Tick::Follow).run_if(any_with_component::<Editor>));
}

/// On the editor, while the day is played as far as the playhead.
#[derive(Component)]
struct Approach(Work<School>);

fn set_out(
    mut workshop: ResMut<Workshop>,
    stage: Option<Res<Stage>>,
    editor: Single<Entity, With<Editor>>,
    mut commands: Commands,
) {
    workshop.is_play_due = false;
    if let Some(stage) = stage {
        commands.entity(*editor).insert(Approach(workshop.day.begin_trial(stage.game.clone())));
    }
}

fn arrive(mut approach: Single<(Entity, &mut Approach)>, mut commands: Commands) {
    if let Some(school) = approach.1.0.check() {
        commands.entity(approach.0).remove::<Approach>();
        commands.run_system_cached(autosave);
        commands.run_system_cached_with(begin, school);
    }
}

fn begin(
    In(school): In<School>,
    session: Option<ResMut<Session>>,
    (mut screen, mut menu): (ResMut<NextState<Screen>>, ResMut<NextState<Menu>>),
    mut commands: Commands,
) {
    let mut trial = Session::new(school, Script::default(), true, None);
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
