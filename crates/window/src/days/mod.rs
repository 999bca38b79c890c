//! Everything that the player sees of a game with days. [`scene`] asks the school, and the rest show it.

mod arrow;
mod buttons;
mod hints;
mod hud;
mod job;
mod logbook;
mod marks;
mod outcome;
mod page;
mod pointing;
mod scene;
mod speech;
mod telling;
mod things;
mod title;
mod turning;
mod writer;

use bevy::prelude::*;

pub use self::page::Leaf;
pub use self::turning::back_to_morning;
use self::writer::Writer;
use crate::loading::Stage;
use crate::{Screen, Session};

pub(super) fn plugin(app: &mut App) {
    let is_on = || in_state(Screen::Playing).and_then(resource_exists::<Session>).and_then(is_game_with_days);
    app.configure_sets(Update, Days.run_if(is_on()))
        .configure_sets(PreUpdate, Days.run_if(is_on()))
        .configure_sets(FixedUpdate, Days.run_if(is_on()))
        .add_plugins((
            (scene::plugin, things::plugin, marks::plugin, speech::plugin, arrow::plugin),
            (hud::plugin, telling::plugin, buttons::plugin, pointing::plugin),
            (page::plugin, title::plugin, outcome::plugin, hints::plugin, logbook::plugin, turning::plugin),
        ));
}

/// The systems that run only while a game with days is being played.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Days;

pub fn is_game_with_days(stage: Option<Res<Stage>>) -> bool {
    stage.is_some_and(|stage| !stage.game.days.is_empty())
}
