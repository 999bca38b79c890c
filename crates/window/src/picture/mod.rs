//! The school and everyone in it.

mod actors;
mod chalk;
mod dust;
mod effects;
mod fixtures;
mod follow;
mod scenery;

use bevy::prelude::*;

pub use self::actors::{Figure, Figures};
pub use self::follow::Focus;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        scenery::plugin,
        fixtures::plugin,
        chalk::plugin,
        actors::plugin,
        effects::plugin,
        dust::plugin,
        follow::plugin,
    ));
}
