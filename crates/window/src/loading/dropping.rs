//! A folder or a pack that is dropped on the window goes into the mods folder. A save is opened, and
//! the saves in a backup join the player's own.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use skoolyard_loader::{Backup, install};

use super::Loader;
use crate::saves::open_save;
use crate::{DataFolder, FrameStep, Menu, Problems};

const FAILURE: &str = "That was not added";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, take_in.in_set(FrameStep::Respond));
}

fn take_in(
    mut drags: MessageReader<FileDragAndDrop>,
    mut loader: ResMut<Loader>,
    mut problems: ResMut<Problems>,
    (menu, data): (Res<State<Menu>>, Res<DataFolder>),
    mut next_menu: ResMut<NextState<Menu>>,
    mut commands: Commands,
) {
    for drag in drags.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drag else { continue };
        if path_buf.extension().is_some_and(|it| it.eq_ignore_ascii_case("json")) {
            commands.run_system_cached_with(open_save, path_buf.clone());
            continue;
        }
        if let Some((backup, home)) = Backup::read(path_buf).zip(data.0.as_ref()) {
            match backup.add_saves(home) {
                Ok(()) => NextState::set_if_neq(&mut next_menu, Menu::Load),
                Err(error) => problems.mishap(FAILURE, error),
            }
            continue;
        }
        let Some(folder) = &loader.request().mods_folder else { continue };
        match install(path_buf, &folder.path) {
            Err(problem) => problems.mishap(FAILURE, problem.message),
            // That is the menu which lists the games.
            Ok(()) if *menu.get() == Menu::Front => next_menu.set(Menu::Main),
            Ok(()) => {}
        }
        loader.is_stale = true;
    }
}
