//! The classic look, for a game that has Pyskool's pictures. `skoolyard_classic` draws it, and this shows it.

mod boxes;
mod overlay;
mod screen;

use bevy::prelude::*;
use skoolyard_content::Pose;

pub use self::boxes::MessageBoxes;
pub use self::screen::ClassicScreen;
use crate::drawing::Enlargement;
use crate::loading::Stage;
use crate::problems::Problems;
use crate::sound::PlayClip;
use crate::{FrameStep, Screen, Session, Tick};

/// What heads the list of whatever is wrong with the pictures and sounds.
const PROBLEM: &str = "Skoolyard's own pictures or sounds stand in for Pyskool's";

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Look>()
        .add_plugins((boxes::plugin, overlay::plugin, screen::plugin))
        .add_systems(FixedUpdate, sound_steps.in_set(Tick::Follow))
        .add_systems(
            Update,
            (choose_look, tell_problems.run_if(resource_exists_and_changed::<Stage>))
                .in_set(FrameStep::Respond),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Look {
    #[default]
    Own,
    Classic,
}

/// A tool that shares the window marks up our own picture, so that comes back while one is open.
fn choose_look(
    stage: Option<Res<Stage>>,
    screen: Res<State<Screen>>,
    enlargement: Single<&Enlargement>,
    look: Res<State<Look>>,
    mut next: ResMut<NextState<Look>>,
) {
    let has_pictures = stage.is_some_and(|stage| stage.media.pictures.is_some());
    let is_classic = has_pictures && *screen == Screen::Playing && enlargement.room.is_none();
    let wanted = if is_classic { Look::Classic } else { Look::Own };
    if *look != wanted {
        next.set(wanted);
    }
}

fn tell_problems(stage: Res<Stage>, mut problems: ResMut<Problems>) {
    let causes = stage.media.problems.join("; ");
    if problems.files.get(PROBLEM).map_or("", String::as_str) == causes {
        return;
    }
    if causes.is_empty() {
        problems.files.remove(PROBLEM);
    } else {
        warn!("{PROBLEM}: {}", skoolyard_content::printable(&causes));
        problems.files.insert(PROBLEM.into(), causes);
    }
}

fn sound_steps(
    session: Res<Session>,
    stage: Res<Stage>,
    mut last: Local<Option<Pose>>,
    mut commands: Commands,
) {
    let pose = session.school.hero().body.pose;
    if let Some(step) = last.replace(pose).and_then(|before| stage.media.sounds.of_step(before, pose)) {
        commands.trigger(PlayClip(step.clone().into()));
    }
}
