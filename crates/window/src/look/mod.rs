//! The picture that a game declares: its layers, its light and the doors of a composed building.

mod doors;
mod layers;
mod light;

use bevy::prelude::*;

pub use self::light::{Lighting, Lit};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((doors::plugin, layers::plugin, light::plugin));
}
