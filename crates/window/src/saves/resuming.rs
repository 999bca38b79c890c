//! Carrying on from a save, in whichever game it is of.

use bevy::prelude::*;
use skoolyard_loader::Origin;
use skoolyard_sim::{School, Script};

use super::Shelf;
use super::slots::{Details, SaveFile, Slot};
use super::writing::{finish_writing, set_aside};
use crate::controls::{Control, pressed};
use crate::interface::Notices;
use crate::loading::{Catalogue, Loader, Stage};
use crate::menus::is_in_play;
use crate::play::Began;
use crate::screens::open_game;
use crate::{Frame, Menu, Problems, Screen, Session};

const FAILURE: &str = "That save cannot be loaded";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(unpack)
        .add_systems(
            Update,
            (
                (finish_writing, quick_load).chain().run_if(
                    is_in_play.or_else(in_state(Menu::GameOver)).and_then(pressed(Control::QuickLoad)),
                ),
                resume.before(open_game).run_if(resource_exists::<Resuming>),
            )
                .in_set(Frame::Respond),
        )
        .add_systems(OnEnter(Menu::Continue), continue_latest)
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Resuming>());
}

/// A save that is waiting for its game to load.
#[derive(Resource)]
struct Resuming(SaveFile);

fn quick_load(stage: Res<Stage>, shelf: Res<Shelf>, mut notices: ResMut<Notices>, mut commands: Commands) {
    // A mod that changes the title changes the folder, and may have gone on or off since.
    let quick_saves =
        |game| shelf.list(game).into_iter().filter(|it| it.slot == Some(Slot::Quick)).map(|it| it.file);
    let of_game = quick_saves(None).find(|file| file.as_ref().is_ok_and(|file| file.save.is_of(&stage.game)));
    match of_game.or_else(|| quick_saves(Some(&stage.game)).next()) {
        Some(Ok(file)) => commands.run_system_cached_with(load, file),
        Some(Err(cause)) => notices.post(FAILURE.into(), cause, stage.game.hero_id()),
        None => notices.post("There is no quick save yet".into(), String::new(), stage.game.hero_id()),
    }
}

fn continue_latest(shelf: Res<Shelf>, mut menu: ResMut<NextState<Menu>>, mut commands: Commands) {
    let mut saves = shelf.list(None);
    // An older autosave may have been written last, but it is of a game that he chose to leave.
    saves.sort_by_key(|listed| listed.slot == Some(Slot::Previous));
    match saves.into_iter().find_map(|listed| listed.file.ok()) {
        Some(file) => commands.run_system_cached_with(load, file),
        None => menu.set(Menu::Load),
    }
}

/// Asks for the save's own game, unless that is the one being played.
pub(super) fn load(
    In(file): In<SaveFile>,
    session: Option<Res<Session>>,
    (catalogue, mut loader): (Res<Catalogue>, ResMut<Loader>),
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    if session.is_some_and(|session| file.save.is_of(session.school.game())) {
        commands.run_system_cached(set_aside);
    } else {
        let origin = file.details.as_ref().map(|details| Origin::from(&details.origin));
        let is_gone = |origin: &Origin| origin.built_in(loader.assets()).is_none() && !origin.0.exists();
        // Its folder may have been renamed.
        let namesake = || catalogue.games.iter().find(|game| game.name == file.save.game.as_str());
        let moved = origin.as_ref().filter(|it| is_gone(it)).and_then(|_| namesake());
        if let Some(origin) = moved.map(|game| game.origin.clone()).or(origin) {
            loader.open(origin);
        }
        screen.set(Screen::Opening);
    }
    menu.set(Menu::None);
    commands.insert_resource(Resuming(file));
}

fn resume(
    resuming: Res<Resuming>,
    (stage, loader): (If<Res<Stage>>, Res<Loader>),
    session: Option<ResMut<Session>>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut problems: ResMut<Problems>,
    mut commands: Commands,
) {
    let is_settled = matches!(*next_screen, NextState::Unchanged) && *screen != Screen::Title;
    if !is_settled || stage.origin != loader.request().game {
        return;
    }
    commands.remove_resource::<Resuming>();

    match (School::load(stage.game.clone(), resuming.0.save.clone()), session) {
        (Ok(school), Some(mut session)) => {
            session.take_up(school);
            commands.trigger(Began { quietly: true });
        }
        (Ok(school), None) => commands.insert_resource(Session::new(school, Script::default(), false, None)),
        (Err(error), session) => {
            let mods = &resuming.0.save.mods;
            let made_with = if mods.is_empty() {
                String::new()
            } else {
                format!("; it was made with {}", mods.join(", "))
            };
            problems.mishap(FAILURE, format!("{error}{made_with}"));
            if session.is_none() {
                next_screen.set(Screen::Title);
            }
        }
    }
}

/// Takes up what a save holds besides the school, and tells of what it had to do without.
fn unpack(_: On<Began>, mut session: ResMut<Session>, mut commands: Commands) {
    let Some(luggage) = session.school.take_luggage() else { return };
    let was_played_here = !luggage.details.is_null();
    if let Ok(Details { run, notes, has_cheated, .. }) = serde_json::from_value(luggage.details) {
        session.has_cheated = has_cheated || !session.is_players_own();

        commands.insert_resource(run);
        commands.insert_resource(notes);
    }
    // Queued, because the start of a game also clears the notices.
    commands.queue(move |world: &mut World| {
        world.resource_scope(|world, mut notices: Mut<Notices>| {
            if !luggage.changes.is_empty() {
                notices.tell("Since this was saved:", &luggage.changes.join("\n"), world.resource());
            } else if was_played_here {
                notices.get_ready();
            }
        });
    });
}
