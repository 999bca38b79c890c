//! What has a fixed place on the screen while the school is being played.

use bevy::prelude::*;

use super::Parts;
use super::clearing::Clearing;
use crate::FrameStep;
use crate::drawing::{Art, Lens, OnScreen, Placard};

/// How solid it is while there is a face behind it.
const FADED: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spare_faces.after(FrameStep::Paint).in_set(Parts));
}

/// It cannot move out of the way, so it fades over a face, and other writing keeps clear of it.
#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Overlay;

fn spare_faces(
    (art, clearing, lens): (If<Res<Art>>, Res<Clearing>, Single<&Lens>),
    mut overlays: Query<(&Placard, &Transform, &mut Sprite), With<Overlay>>,
) {
    for (placard, place, mut sprite) in &mut overlays {
        let area = placard.area(&art, place).moved(lens.corner.x, lens.corner.y);
        let opacity = if clearing.has_face_in(area) { FADED } else { 1.0 };
        sprite.reborrow().map_unchanged(|it| &mut it.color).set_if_neq(Color::WHITE.with_alpha(opacity));
    }
}
