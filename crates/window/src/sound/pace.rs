//! Tells ordinary play from time that is skipped, hurried or wound back, which must not all be heard at once.

use bevy::prelude::*;

use super::desk::Desk;
use crate::play::Began;
use crate::{FrameStep, Session, Tick};

/// The seconds of play that may come in a rush, as they do after a slow frame.
const LEEWAY: f32 = 0.35;
/// How much faster than its usual pace play must go, to count as hurried.
const HASTE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .add_observer(|_: On<Began>, mut pace: ResMut<Pace>| *pace = Pace::default())
        .add_systems(PreUpdate, catch_up)
        .add_systems(FixedUpdate, follow.in_set(Tick::Follow))
        .add_systems(Update, follow.after(FrameStep::Respond).run_if(resource_exists::<Session>));
}

/// A tick has been played whose events have yet to be heard.
#[derive(Event)]
pub struct Ticked;

#[derive(Resource, Default)]
pub struct Pace {
    latest_tick: Option<u64>,
    /// The seconds by which play has run ahead of the clock on the wall.
    lead: f32,
}

impl Pace {
    pub fn is_hurried(&self) -> bool {
        self.lead > LEEWAY
    }
}

fn catch_up(time: Res<Time<Real>>, mut pace: ResMut<Pace>) {
    pace.lead = (pace.lead - time.delta_secs() * HASTE).max(0.0);
}

/// It also runs once a frame, since a skip or a rewind moves the school outside the usual ticks.
pub fn follow(
    (session, time): (Res<Session>, Res<Time<Fixed>>),
    mut pace: ResMut<Pace>,
    desk: Option<ResMut<Desk>>,
    mut commands: Commands,
) {
    let (tick, was_hurried) = (session.school.clock().tick, pace.is_hurried());
    // The events that come with a save are old news.
    let before = pace.latest_tick.replace(tick).or((tick > 1).then_some(tick));
    let played = before.map_or(Some(1), |before| tick.checked_sub(before));
    if let Some(ticks @ 1..) = played {
        pace.lead = (pace.lead + ticks as f32 * time.timestep().as_secs_f32()).min(2.0 * LEEWAY);
    }
    if let Some(mut desk) = desk.filter(|_| played.is_none() || (pace.is_hurried() && !was_hurried)) {
        desk.cut_effects();
    }
    if let Some(1..) = played {
        commands.trigger(Ticked);
    }
}
