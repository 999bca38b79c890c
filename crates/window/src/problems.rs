//! What is wrong with the player's files just now. `interface` shows it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::printable;
use skoolyard_loader::Problem;

/// How long a mishap is shown.
const READING_TIME: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Problems>().add_systems(First, forget_mishaps);
}

#[derive(Resource, Default)]
pub struct Problems {
    /// The mistakes in the game and its mods, each with what has been done about it.
    pub content: Vec<(String, Problem)>,
    /// The cause for each other file that cannot be read or written.
    pub files: BTreeMap<String, String>,
    /// Which of those pass by themselves.
    mishaps: BTreeMap<String, Timer>,
}

impl Problems {
    /// Logs something that failed once, and shows it for long enough to be read.
    pub(crate) fn mishap(&mut self, subject: &str, cause: impl Display) {
        error!("{}", printable(&format!("{subject}: {cause}")));
        self.files.insert(subject.into(), cause.to_string());
        self.mishaps.insert(subject.into(), Timer::new(READING_TIME, TimerMode::Once));
    }
}

fn forget_mishaps(time: Res<Time<Real>>, mut problems: ResMut<Problems>) {
    let mishaps = &mut problems.bypass_change_detection().mishaps;
    let over = Vec::from_iter(mishaps.extract_if(.., |_, timer| timer.tick(time.delta()).is_finished()));
    for (subject, _) in over {
        problems.files.remove(&subject);
    }
}
