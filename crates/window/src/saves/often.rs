//! Saving as play goes on. A lost display, a power cut, Cmd+Q and a logout from Windows give no notice.

use std::time::Duration;

use bevy::prelude::*;

use super::writing::{Writer, autosave, finish_writing};
use crate::{FrameStep, Menu, Screen, Session};

/// The most play that can be lost.
const INTERVAL: Duration = Duration::from_secs(3);

pub fn save_often(app: &mut App) {
    // A browser writes a little in each frame, and one that has paused may have no more of them.
    let hurry = finish_writing.run_if(in_state(Menu::Pause).and_then(|| cfg!(target_family = "wasm")));
    let save = autosave.run_if(in_state(Screen::Playing).and_then(is_due));
    app.add_systems(Update, (save, hurry).chain().in_set(FrameStep::Show));
}

fn is_due(
    session: Option<Res<Session>>,
    (menu, time, writer): (Res<State<Menu>>, Res<Time<Real>>, Res<Writer>),
    mut last: Local<Option<(u64, Duration)>>,
) -> bool {
    let Some(tick) = session.map(|session| session.school.clock().tick) else { return false };
    let is_time = |at| *menu != Menu::None || time.elapsed() >= at + INTERVAL;
    // Only a pause may be held up by the save before.
    let is_free = writer.is_idle() || *menu == Menu::Pause;
    let is_due = is_free && last.is_none_or(|(saved, at)| saved != tick && is_time(at));
    if is_due {
        *last = Some((tick, time.elapsed()));
    }
    is_due
}
