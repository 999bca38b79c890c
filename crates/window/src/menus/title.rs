//! The title screen's menu: the games, and what else there is to do.

use bevy::prelude::*;
use skoolyard_loader::{GameEntry, Origin};

use super::blackboard::Row;
use super::title_picture::{Caption, EASEL};
use super::{Blackboard, Menu};
use crate::controls::{Control, pressed};
use crate::loading::{Catalogue, Loader};
use crate::{Frame, Screen};

const OTHERS: [(&str, &str, Option<Menu>); 3] = [
    ("Mods", "Switch mods on and off, and put them in order.", Some(Menu::Mods)),
    ("Keys", "See what each key does.", Some(Menu::Help)),
    ("Go home", "Close Skoolyard.", None),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Main), |mut commands: Commands| {
        commands.spawn(Blackboard { area: EASEL, ..default() }.during(Menu::Main));
    })
    .add_systems(
        Update,
        (list, choose.run_if(pressed(Control::Confirm)))
            .chain()
            .in_set(Frame::Respond)
            .run_if(in_state(Menu::Main).and_then(|catalogue: Res<Catalogue>| !catalogue.games.is_empty())),
    );
}

/// The game that heads the list.
#[derive(Resource)]
pub struct FirstGame(pub Origin);

fn games<'a>(catalogue: &'a Catalogue, first: &FirstGame) -> Vec<&'a GameEntry> {
    let mut games = Vec::from_iter(&catalogue.games);
    games.sort_by_key(|game| game.origin != first.0);
    games
}

fn list(
    catalogue: Res<Catalogue>,
    first: Res<FirstGame>,
    mut board: Single<&mut Blackboard>,
    mut caption: Single<&mut Caption>,
) {
    let games = games(&catalogue, &first).into_iter().map(|game| (&*game.name, &*game.description));
    let (names, captions): (Vec<_>, Vec<_>) =
        games.chain(OTHERS.map(|(name, about, _)| (name, about))).unzip();
    let listed = board.with_rows(names.into_iter().map(Row::from).collect());
    caption.set_if_neq(Caption(captions[listed.chosen].to_owned()));
    board.set_if_neq(listed);
}

fn choose(
    catalogue: Res<Catalogue>,
    first: Res<FirstGame>,
    board: Single<&Blackboard>,
    mut loader: ResMut<Loader>,
    mut screen: ResMut<NextState<Screen>>,
    mut menu: ResMut<NextState<Menu>>,
    mut exit: MessageWriter<AppExit>,
) {
    let games = games(&catalogue, &first);
    if let Some(game) = games.get(board.chosen) {
        if loader.request().game != game.origin {
            // The mods and the lesson that were asked for are another game's.
            let request = loader.request_mut();
            (request.game, request.mods, request.lesson) = (game.origin.clone(), Vec::new(), None);
        }
        screen.set(Screen::Opening);
    } else if let (.., Some(next)) = OTHERS[board.chosen - games.len()] {
        menu.set(next);
    } else {
        exit.write(AppExit::Success);
    }
}
