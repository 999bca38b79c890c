//! The window's icon, on X11 and Windows. Wayland takes it from the desktop entry.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::loading::Loader;

const FILE: &str = "art/icon.png";

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(First, show.run_if(on_message::<WindowCreated>));
}

/// Only the main thread has winit's windows.
fn show(loader: Res<Loader>, _: NonSendMarker) {
    match read(loader.assets()) {
        Ok(icon) => WINIT_WINDOWS.with_borrow(|winit| {
            winit.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone())));
        }),
        Err(error) => warn!("assets/{FILE}: {error}"),
    }
}

fn read(assets: &skoolyard_loader::Assets) -> Result<Icon> {
    let picture = image::load_from_memory(&assets.read(FILE)?)?.into_rgba8();
    let (width, height) = picture.dimensions();
    Ok(Icon::from_rgba(picture.into_raw(), width, height)?)
}
