//! Carrying on from a save, in whichever game it is of.

use std::path::PathBuf;

use bevy::prelude::*;
use skoolyard_sim::{School, Script};

use super::Shelf;
use super::slots::{Details, SaveFile, Slot};
use super::writing::{finish_writing, set_aside};
use crate::controls::{Control, pressed};
use crate::drawing::Art;
use crate::interface::Notices;
use crate::loading::{Catalogue, Loader, Stage};
use crate::menus::is_in_play;
use crate::play::Began;
use crate::screens::open_game;
use crate::{FrameStep, Menu, Problems, Screen, Session};

const FAILURE: &str = "That save cannot be loaded";

pub(super) fn plugin(app: &mut App) {
    let is_over = in_state(Menu::GameOver).or_else(in_state(Menu::Outcome));
    app.add_observer(unpack)
        .add_systems(
            Update,
            (
                (finish_writing, quick_load)
                    .chain()
                    .run_if(is_in_play.or_else(is_over).and_then(pressed(Control::QuickLoad))),
                load_once_fetched.run_if(|loader: Res<Loader>| !loader.is_busy()),
                resume.before(open_game).run_if(resource_exists::<Resuming>),
            )
                .in_set(FrameStep::Respond),
        )
        .add_systems(OnEnter(Menu::Continue), continue_latest)
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Resuming>());
}

/// A save that is waiting for its game to load.
#[derive(Resource)]
struct Resuming(SaveFile);

/// A save that is waiting for its mods to be laid over the game that is loaded already.
#[derive(Resource)]
struct Fetching(SaveFile);

fn quick_load(
    (stage, loader, shelf): (Res<Stage>, Res<Loader>, Res<Shelf>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let saves = shelf.list_of(&stage, loader.assets()).into_iter();
    match saves.filter(|it| it.slot == Some(Slot::Quick)).map(|it| it.file).min_by_key(Result::is_err) {
        Some(Ok(file)) => commands.run_system_cached_with(load, file),
        Some(Err(cause)) => notices.post(FAILURE.into(), cause, stage.game.hero_id()),
        None => notices.post("There is no quick save yet".into(), String::new(), stage.game.hero_id()),
    }
}

fn continue_latest(shelf: Res<Shelf>, mut menu: ResMut<NextState<Menu>>, mut commands: Commands) {
    let mut saves = shelf.list();
    // An older autosave may have been written last, but it is of a game that he chose to leave.
    saves.sort_by_key(|listed| listed.slot == Some(Slot::Previous));
    match saves.into_iter().find_map(|listed| listed.file.ok()) {
        Some(file) => commands.run_system_cached_with(load, file),
        None => menu.set(Menu::Load),
    }
}

/// Carries on from the save in this file.
pub fn open_save(In(path): In<PathBuf>, mut problems: ResMut<Problems>, mut commands: Commands) {
    match SaveFile::read(&path) {
        Ok(file) => commands.run_system_cached_with(load, file),
        Err(cause) => problems.mishap(FAILURE, cause),
    }
}

/// Asks for the save's own game and mods, unless those are the ones that are loaded.
pub(super) fn load(
    In(file): In<SaveFile>,
    (stage, catalogue, mut loader): (Option<Res<Stage>>, Res<Catalogue>, ResMut<Loader>),
    mut commands: Commands,
) {
    if let Some(origin) = file.game(stage.as_deref(), &catalogue, loader.assets()) {
        loader.open(origin);
    }
    let stage = stage.filter(|stage| stage.origin == loader.request().game);
    let mut mods = file.mods_to_fetch(stage.as_ref().map_or(&[], |stage| &stage.game.mods));
    mods.retain(|path| !loader.request().mods.contains(path));
    if !mods.is_empty() {
        loader.request_mut().mods.extend(mods);
        if stage.is_some() {
            return commands.insert_resource(Fetching(file));
        }
    }
    commands.run_system_cached_with(go_to, file);
}

fn load_once_fetched(fetching: If<Res<Fetching>>, mut commands: Commands) {
    commands.run_system_cached_with(go_to, fetching.0.0.clone());
    commands.remove_resource::<Fetching>();
}

fn go_to(
    In(file): In<SaveFile>,
    (session, stage, loader): (Option<Res<Session>>, Option<Res<Stage>>, Res<Loader>),
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    if session.is_some() && stage.is_some_and(|stage| stage.origin == loader.request().game) {
        commands.run_system_cached(set_aside);
    } else {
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
    let Some(save_info) = session.school.take_save_info() else { return };
    let was_played_here = !save_info.details.is_null();
    if let Ok(Details { run, notes, has_cheated, .. }) = serde_json::from_value(save_info.details) {
        session.has_cheated = has_cheated || !session.is_players_own();

        commands.insert_resource(run);
        commands.insert_resource(notes);
    }
    // Queued, because the start of a game also clears the notices.
    commands.queue(move |world: &mut World| {
        world.resource_scope(|world, mut notices: Mut<Notices>| {
            if !save_info.changes.is_empty() {
                let art = world.resource::<Art>();
                let changes = save_info.changes.iter().map(|change| match change.split_once(": ") {
                    Some((what, names)) => art.fill(&format!("{what}: {{names}}"), &[("names", names)]),
                    None => change.clone(),
                });
                notices.tell("Since this was saved:", &Vec::from_iter(changes).join("\n"), art);
            } else if was_played_here {
                notices.get_ready();
            }
        });
    });
}
