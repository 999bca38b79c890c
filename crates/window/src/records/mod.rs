//! What the title screen has to show besides the games: high scores, credits and a demo.

mod credits;
mod demo;
mod scores;

pub(crate) use scores::has_scores;

use bevy::prelude::*;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::play::{Began, random_seed};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Run(random_seed()))
        .add_plugins((credits::plugin, demo::plugin, scores::plugin))
        .add_observer(|_: On<Began>, mut run: ResMut<Run>| *run = Run(random_seed()));
}

/// Tells one game from another, from its first day to its last, through any saves.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run(u64);

/// A moment in the player's own time zone, in a `strftime` format.
pub fn date(moment: Timestamp, format: &str) -> String {
    moment.to_zoned(TimeZone::system()).strftime(format).to_string()
}
