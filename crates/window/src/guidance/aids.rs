//! Which aids the player wants, and how hard he wants the game.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_loader::Difficulty;

use crate::FrameStep;
use crate::loading::Loader;

pub(super) fn plugin(app: &mut App) {
    let difficulty = app.world().resource::<Loader>().request().difficulty;
    app.insert_resource(Aids { difficulty, ..default() })
        .add_systems(Update, load_difficulty.in_set(FrameStep::Respond).run_if(resource_changed::<Aids>));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub objective: bool,
    pub notebook: bool,
    pub arrow: bool,
    pub map: bool,
    pub sight_marks: bool,
    pub prompts: bool,
    pub explanations: bool,
    pub key_help: bool,
    pub report_card: bool,
    /// Changing it reloads the game, which carries on under the other rules.
    pub difficulty: Difficulty,
}

impl Aids {
    /// What to call each switch on a screen of settings, and the way to it.
    pub const SWITCHES: [(&str, fn(&mut Self) -> &mut bool); 9] = [
        ("Next objective", |aids| &mut aids.objective),
        ("Notebook", |aids| &mut aids.notebook),
        ("Arrow", |aids| &mut aids.arrow),
        ("Map", |aids| &mut aids.map),
        ("Sight marks", |aids| &mut aids.sight_marks),
        ("Prompts", |aids| &mut aids.prompts),
        ("Explanations", |aids| &mut aids.explanations),
        ("Forgiving keys", |aids| &mut aids.key_help),
        ("Report card", |aids| &mut aids.report_card),
    ];
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            objective: true,
            notebook: true,
            arrow: true,
            map: true,
            sight_marks: true,
            prompts: true,
            explanations: true,
            key_help: true,
            report_card: true,
            difficulty: Difficulty::Classic,
        }
    }
}

fn load_difficulty(aids: Res<Aids>, mut loader: ResMut<Loader>) {
    if loader.request().difficulty != aids.difficulty {
        loader.request_mut().difficulty = aids.difficulty;
    }
}
