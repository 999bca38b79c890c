//! The screens, and the way from one to the next.

use bevy::prelude::*;
use skoolyard_sim::{School, Script};

use crate::FrameStep;
use crate::loading::{Loader, Stage};
use crate::menus::{Menu, title_menu};
use crate::play::{Session, random_seed};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The built-in art, font and sounds are on their way.
    #[default]
    Loading,
    /// They cannot be read, so nothing can be shown.
    Failed,
    /// They are here.
    Loaded,
    Title,
    /// The chosen game is on its way.
    Opening,
    Playing,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(Update, choose_first_screen.in_set(FrameStep::Respond).run_if(in_state(Screen::Loaded)))
        .add_systems(
            OnEnter(Screen::Title),
            |stage: Option<Res<Stage>>, mut menu: ResMut<NextState<Menu>>| menu.set(title_menu(stage)),
        )
        .add_systems(OnEnter(Screen::Opening), |mut menu: ResMut<NextState<Menu>>| menu.set(Menu::None))
        .add_systems(Update, open_game.in_set(FrameStep::Respond).run_if(in_state(Screen::Opening)))
        .add_systems(OnExit(Screen::Playing), end_session);
}

pub(super) fn end_session(mut commands: Commands) {
    commands.remove_resource::<Session>();
}

/// The title screen waits for the game, which may have one of its own.
fn choose_first_screen(
    session: Option<Res<Session>>,
    loader: Res<Loader>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if session.is_some() {
        screen.set(Screen::Opening);
    } else if !loader.is_busy() {
        screen.set(Screen::Title);
    }
}

/// A game that does not load leaves the player on the title screen, where its problem is shown.
pub(super) fn open_game(
    loader: Res<Loader>,
    stage: Option<Res<Stage>>,
    session: Option<Res<Session>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    match stage.filter(|stage| stage.origin == loader.request().game) {
        _ if !matches!(*screen, NextState::Unchanged) => {}
        None if loader.is_busy() => {}
        None => screen.set(Screen::Title),
        Some(stage) => {
            if session.is_none() {
                let school = School::new(stage.game.clone(), random_seed());
                commands.insert_resource(Session::new(school, Script::default(), false, None));
            }
            screen.set(Screen::Playing);
        }
    }
}
