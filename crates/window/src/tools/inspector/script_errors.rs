//! Lists a script's error among the problems until the script is edited.

use bevy::prelude::*;
use skoolyard_content::{Game, printable};
use skoolyard_sim::Event;

use crate::{FrameStep, Problems, Screen, Session, Stage, Tick};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_systems(FixedUpdate, list.in_set(Tick::Follow))
        .add_systems(
            Update,
            drop_edited.in_set(FrameStep::Respond).run_if(resource_exists_and_changed::<Stage>),
        )
        .add_systems(OnExit(Screen::Playing), drop_all);
}

#[derive(Resource, Default)]
struct Listed(Vec<Failure>);

struct Failure {
    /// Its key among the problems.
    place: String,
    file: String,
    version: Option<u64>,
}

fn version_of(game: &Game, file: &str) -> Option<u64> {
    game.scripts.values().find(|script| script.path == file).map(|script| script.version)
}

fn list(session: Res<Session>, mut listed: ResMut<Listed>, mut problems: ResMut<Problems>) {
    for event in session.school.events() {
        let Event::ScriptError { who, file, line, message } = event else { continue };
        let (place, cause) = (format!("{file}:{line}"), format!("{message} (while running for {who})"));
        error!("{}", printable(&format!("{place}: {cause}")));
        problems.files.insert(place.clone(), cause);
        listed.0.retain(|failure| failure.place != place);
        listed.0.push(Failure {
            place,
            file: file.clone(),
            version: version_of(session.school.game(), file),
        });
    }
}

fn drop_edited(stage: Res<Stage>, mut listed: ResMut<Listed>, mut problems: ResMut<Problems>) {
    let is_edited =
        |it: &mut Failure| it.version.is_none() || it.version != version_of(&stage.game, &it.file);
    for failure in listed.0.extract_if(.., is_edited) {
        problems.files.remove(&failure.place);
    }
}

fn drop_all(mut listed: ResMut<Listed>, mut problems: ResMut<Problems>) {
    for failure in listed.0.drain(..) {
        problems.files.remove(&failure.place);
    }
}
