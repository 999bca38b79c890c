//! The latest events. They are kept while the inspector is shut, so that it can say what has just happened.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use skoolyard_content::Id;
use skoolyard_scenery::palette;
use skoolyard_sim::Event;

use crate::tools::toolkit::colour;
use crate::tools::widgets::code;
use crate::{Screen, Session, Tick};

const CAPACITY: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(FixedUpdate, record.in_set(Tick::Follow))
        .add_systems(OnExit(Screen::Playing), |mut history: ResMut<History>| *history = default());
}

/// The oldest first.
#[derive(Resource, Default)]
pub(super) struct History {
    pub events: VecDeque<Record>,
    /// What scripts have printed, and their errors, which a busy school would crowd out of `events`.
    pub printed: VecDeque<Record>,
}

pub(super) struct Record {
    tick: u64,
    event: Event,
}

fn record(session: Res<Session>, mut history: ResMut<History>) {
    let (tick, events) = (session.school.clock().tick, session.school.events());
    // These come with every letter.
    let notable = events.iter().filter(|event| !matches!(event, Event::Chalk { .. } | Event::Wipe { .. }));
    let printed = events.iter().filter(|it| matches!(it, Event::Printed { .. } | Event::ScriptError { .. }));
    append(&mut history.events, tick, notable);
    append(&mut history.printed, tick, printed);
}

fn append<'a>(records: &mut VecDeque<Record>, tick: u64, events: impl Iterator<Item = &'a Event>) {
    // If the game has gone back in time, these have not happened.
    records.truncate(records.partition_point(|record| record.tick < tick));
    records.extend(events.map(|event| Record { tick, event: event.clone() }));
    records.drain(..records.len().saturating_sub(CAPACITY));
}

impl Record {
    pub fn concerns(&self, id: Id, hero: Id) -> bool {
        use Event::*;
        match self.event {
            Lines { by, to: who, .. } | Hit { by, who } => [by, who].contains(&id),
            Kiss { with } => [with, hero].contains(&id),
            Secret { by, .. } | SecretKept { by, .. } | Alarm { by, .. } | Speech { by } => by == id,
            Punch { by } | CatapultFired { by } | PistolFired { by } | StinkbombDropped { by } => by == id,
            Sat { who } | KnockedDown { who } | Dethroned { who } | Frightened { who } | Stunned { who } => {
                who == id
            }
            Misdeed { who, .. } | Blocked { who, .. } | Fault { who, .. } | ScriptError { who, .. } => {
                who == id
            }
            Started { who, .. } | Stopped { who, .. } | Printed { by: who, .. } => who == id,
            Heeded { who, source: other, .. } | Moved { what: who, into: other } => {
                who == id || other == Some(id)
            }
            Remark { by, .. } => by == id,
            Emitted { by, .. } => by == Some(id),
            Used { on, .. } => hero == id || on == Some(id),
            Jump | Tumble | Wrote { .. } | Got { .. } | Expelled => hero == id,
            _ => false,
        }
    }

    pub fn show(&self, ui: &mut Ui) {
        let (ink, text) = match &self.event {
            Event::Printed { by, text } => (palette::PALE_YELLOW, format!("{by}: {text}")),
            Event::ScriptError { who, file, line, message } => {
                (palette::PINK, format!("{who}: {message} ({file}:{line})"))
            }
            Event::Fault { who, fault } => (palette::PINK, format!("{who} {fault}")),
            Event::Heeded { who, heed, stimulus, source } => {
                let source = source.map(|it| format!(" from {it}")).unwrap_or_default();
                (palette::CREAM, format!("{who} heeds {stimulus}{source}: {heed}"))
            }
            Event::Started { who, activity } => (palette::CREAM, format!("{who} starts {activity}")),
            Event::Stopped { who, activity, why } => {
                (palette::CREAM, format!("{who} stops {activity}: {why:?}"))
            }
            other => (palette::CREAM, format!("{other:?}")),
        };
        ui.label(code(format!("{:>5}", self.tick)).weak());
        ui.label(code(text.replace('\n', " ")).color(colour(ink)));
    }
}
