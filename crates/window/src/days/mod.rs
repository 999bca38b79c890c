//! Everything that the player sees of a game with days. [`scene`] asks the school, and the rest show it.

mod answer;
mod arrow;
mod banner;
mod buttons;
mod clearing;
mod errands;
mod feats;
mod finale;
mod hints;
mod hud;
mod job;
mod logbook;
mod loss;
mod marks;
mod offers;
mod outcome;
mod overlay;
mod page;
mod pointing;
mod recap;
mod retreat;
mod route;
mod scene;
mod speech;
mod telling;
mod things;
mod title;
mod turning;
mod writer;

use bevy::prelude::*;

pub use self::outcome::as_won;
pub use self::overlay::Overlay;
pub use self::page::{Choice, Form, Leaf, Pages};
pub use self::title::Reached;
pub use self::turning::back_to_morning;
pub use self::writer::Writer;
use crate::loading::Stage;
use crate::{Screen, Session};

pub(super) fn plugin(app: &mut App) {
    let is_on = || in_state(Screen::Playing).and_then(resource_exists::<Session>).and_then(is_game_with_days);
    let has_parts =
        || in_state(Screen::Playing).and_then(resource_exists::<Session>).and_then(has_general_parts);
    app.configure_sets(Update, Parts.run_if(has_parts()))
        .configure_sets(FixedUpdate, Parts.run_if(has_parts()));
    app.configure_sets(Update, Days.run_if(is_on()))
        .configure_sets(PreUpdate, Days.run_if(is_on()))
        .configure_sets(FixedUpdate, Days.run_if(is_on()))
        .add_plugins((
            (clearing::plugin, overlay::plugin),
            (scene::plugin, things::plugin, marks::plugin, speech::plugin, arrow::plugin),
            (
                hud::plugin,
                telling::plugin,
                buttons::plugin,
                pointing::plugin,
                errands::plugin,
                finale::plugin,
                feats::plugin,
            ),
            (answer::plugin, loss::plugin, retreat::plugin),
            (page::plugin, title::plugin, outcome::plugin, hints::plugin, logbook::plugin, turning::plugin),
        ));
}

/// The systems that run only while a game with days is being played.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Days;

/// Those that show things, senses and remarks, which a game may have without days.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Parts;

/// Once it has had any, these go on running, so that an edit which removes them leaves nothing behind.
fn has_general_parts(
    stage: Option<Res<Stage>>,
    screen: Res<State<Screen>>,
    mut has_had: Local<bool>,
) -> bool {
    let has_any = stage.is_some_and(|stage| {
        let game = &stage.game;
        game.days.len() + game.things.len() + game.stimuli.len() + game.uses.len() + game.rules.len() > 0
    });
    *has_had = has_any || *has_had && !screen.is_changed();
    *has_had
}

pub fn is_game_with_days(stage: Option<Res<Stage>>) -> bool {
    stage.is_some_and(|stage| !stage.game.days.is_empty())
}
