//! Fitting the window to the monitor as it opens.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow};

use crate::drawing::SCREEN;

pub(crate) const PICTURE: UVec2 = UVec2::new(SCREEN.right as u32, SCREEN.bottom as u32);

pub fn fit_to_monitor(app: &mut App) {
    app.add_systems(First, fit);
}

/// The picture is enlarged by a whole number of the monitor's own pixels, however the desktop is scaled.
fn fit(
    window: Single<(&mut Window, Option<&OnMonitor>), With<PrimaryWindow>>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    mut is_fitted: Local<bool>,
) {
    let (mut window, on) = window.into_inner();
    let likeliest =
        monitors.iter().max_by_key(|(it, _, is_primary)| (on.is_some_and(|on| on.0 == *it), *is_primary));
    let Some((_, monitor, _)) = likeliest.filter(|_| !*is_fitted) else { return };
    *is_fitted = true;
    let wanted = (window.physical_size().as_vec2() / PICTURE.as_vec2()).min_element().round() as u32;
    let size = PICTURE * wanted.min((monitor.physical_size() / PICTURE).min_element()).max(1);
    let least = PICTURE.as_vec2() / window.scale_factor();
    (window.resize_constraints.min_width, window.resize_constraints.min_height) = least.into();
    window.resolution.set_physical_resolution(size.x, size.y);
}
