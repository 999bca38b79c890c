//! A folder or a pack that is dropped on the window goes into the mods folder.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use skoolyard_loader::install;

use super::Loader;
use crate::{FrameStep, Menu, Problems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, take_in.in_set(FrameStep::Respond));
}

fn take_in(
    mut drags: MessageReader<FileDragAndDrop>,
    mut loader: ResMut<Loader>,
    mut problems: ResMut<Problems>,
    menu: Res<State<Menu>>,
    mut next_menu: ResMut<NextState<Menu>>,
) {
    for drag in drags.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drag else { continue };
        let Some(folder) = &loader.request().mods_folder else { continue };
        match install(path_buf, &folder.path) {
            Err(problem) => problems.mishap("That was not added", problem.message),
            // That is the menu which lists the games.
            Ok(()) if *menu.get() == Menu::Front => next_menu.set(Menu::Main),
            Ok(()) => {}
        }
        loader.is_stale = true;
    }
}
