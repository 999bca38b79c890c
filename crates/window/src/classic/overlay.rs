//! Our own screen lies over the classic one, with nothing left on it but menus, prompts, notices and problems.

use bevy::camera::visibility::{RenderLayers, VisibilitySystems};
use bevy::prelude::*;

use super::Look;
use crate::drawing::{Depth, Lens};

const OVERLAY: usize = 2;
const KEPT: [Depth; 4] = [Depth::Prompts, Depth::Notices, Depth::Menus, Depth::Problems];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Look::Classic), look_through(RenderLayers::layer(OVERLAY), Color::NONE.into()))
        .add_systems(OnExit(Look::Classic), look_through(default(), default()))
        .add_systems(
            PostUpdate,
            put_on_overlay
                .after(TransformSystems::Propagate)
                .before(VisibilitySystems::CheckVisibility)
                .run_if(in_state(Look::Classic)),
        );
}

fn look_through(
    layers: RenderLayers,
    clear_color: ClearColorConfig,
) -> impl Fn(Single<(Entity, &mut Camera), With<Lens>>, Commands) {
    move |mut camera, mut commands| {
        camera.1.clear_color = clear_color;
        commands.entity(camera.0).insert(layers.clone());
    }
}

fn put_on_overlay(
    sprites: Query<(Entity, &GlobalTransform), (With<Sprite>, Without<RenderLayers>)>,
    mut commands: Commands,
) {
    for (entity, transform) in &sprites {
        if KEPT.iter().any(|depth| *depth as u8 == transform.translation().z as u8) {
            commands.entity(entity).insert(RenderLayers::default().with(OVERLAY));
        }
    }
}
