//! The school and everyone in it.

mod actors;
mod acts;
mod chalk;
mod dust;
mod effects;
mod fixtures;
mod follow;
mod scenery;

use bevy::prelude::*;

pub use self::actors::{Figure, Figures};
pub use self::acts::held_at;
pub use self::follow::{CloseUp, Focus};

pub(super) fn plugin(app: &mut App) {
    // Nearly everything moves, so looking for what has not costs more than it saves.
    app.insert_resource(StaticTransformOptimizations::Disabled).add_plugins((
        scenery::plugin,
        fixtures::plugin,
        chalk::plugin,
        actors::plugin,
        effects::plugin,
        dust::plugin,
        follow::plugin,
    ));
}
