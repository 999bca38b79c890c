//! Plays the tunes that quests call for.

use bevy::prelude::*;
use skoolyard_sim::Event;

use crate::sound::Voice;
use crate::{Session, Tick};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, play_tunes.in_set(Tick::Follow));
}

fn play_tunes(session: Res<Session>, mut commands: Commands) {
    for event in session.school.events() {
        if let Event::QuestSound { tune } = event {
            commands.trigger(Voice { audio: tune.clone().into(), is_tune: true, side: 0.0 });
        }
    }
}
