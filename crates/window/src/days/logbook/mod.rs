//! The logbook: everyone's day as far as it has been seen, worked out in slices so that no frame waits for it.

mod chart;
mod flash;
mod note;
mod spread;
mod stays;
mod strips;

use std::sync::Arc;

use bevy::prelude::*;
use skoolyard_sim::{Event, Forecast, School, Snapshot};

pub use self::chart::Chart;
pub use self::flash::Flash;
use self::stays::Stays;
pub use self::strips::Log;
use super::Days;
use crate::loading::Stage;
use crate::play::History;
use crate::rest::Alarm;
use crate::work::{Work, breathe};
use crate::{FrameStep, Menu, Screen, Session, Tick};

/// The minutes that are looked ahead through at a time.
const SLICE: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let renew = |session: Res<Session>, alarm: Res<Alarm>, mut forecasts: ResMut<Forecasts>| {
        if forecasts.work.is_none() && !std::mem::replace(&mut forecasts.is_fresh, true) {
            forecasts.start(&session.school, alarm.clone());
        }
    };
    app.init_resource::<Logbook>()
        .init_resource::<Forecasts>()
        .add_plugins((flash::plugin, spread::plugin))
        .add_systems(OnEnter(Menu::Logbook), (open, write_up).in_set(WrittenUp))
        .add_systems(OnEnter(Screen::Playing), forget)
        .add_systems(FixedUpdate, (notice_levers, note_stays).chain().in_set(Tick::Follow).in_set(Days))
        .add_systems(
            Update,
            (forget.run_if(resource_exists_and_changed::<Stage>), take_forecasts, renew)
                .chain()
                .in_set(FrameStep::Move)
                .in_set(Days),
        );
}

/// The [`Logbook`] is brought up to date as it opens.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct WrittenUp;

#[derive(Resource, Default, Deref)]
pub struct Logbook(Log);

#[derive(Resource, Default)]
struct Forecasts {
    /// The day as it would go with no lever pulled, and as it will go now.
    usual: Option<Forecast>,
    latest: Option<Forecast>,
    stays: Stays,
    /// The tick before the morning of that day.
    morning: u64,
    is_fresh: bool,
    /// The moment before a lever that has been pulled since the work was started.
    before_lever: Option<Arc<Snapshot>>,
    work: Option<Work<Outlook>>,
}

struct Outlook {
    usual: Option<(Forecast, Stays)>,
    latest: (Forecast, Stays),
    /// Which milestone has been credited.
    lever: Option<usize>,
}

impl Forecasts {
    fn start(&mut self, school: &School, alarm: Alarm) {
        if self.morning != school.today().morning {
            (self.usual, self.latest, self.morning) = (None, None, school.today().morning);
            self.stays = default();
        }
        let (school, is_usual_known) = (school.fork(), self.usual.is_some());
        let lever =
            school.milestones().iter().rposition(|it| it.lever.is_some()).zip(self.before_lever.take());
        self.work = Some(Work::start(async move {
            let mut latest = forecast(school.fork()).await;
            let mut other = school.fork();
            if let Some((nth, before)) = &lever {
                other.restore(before);
                let lever = school.milestones()[*nth].clone();
                latest.0.credit(&lever, &forecast(other.fork()).await.0);
            }
            other.restart_day();
            let usual = if is_usual_known { None } else { Some(forecast(other).await) };
            alarm.ring();
            Outlook { usual, latest, lever: lever.map(|(nth, _)| nth) }
        }));
    }
}

async fn forecast(mut school: School) -> (Forecast, Stays) {
    let (mut stays, minute) = (Stays::default(), school.game().settings.ticks_per_minute as u64);
    loop {
        for _ in 0..SLICE {
            stays.note(&school);
            if let Some(forecast) = school.look_ahead(minute) {
                return (forecast, stays);
            }
        }
        breathe().await;
    }
}

fn open(mut session: ResMut<Session>, mut forecasts: ResMut<Forecasts>) {
    session.school.read_logbook();
    forecasts.is_fresh = false;
}

fn forget(mut forecasts: ResMut<Forecasts>) {
    *forecasts = default();
}

fn notice_levers(session: Res<Session>, history: Res<History>, mut forecasts: ResMut<Forecasts>) {
    for event in session.school.events() {
        match event {
            Event::Lever { .. } => {
                (forecasts.before_lever, forecasts.is_fresh) =
                    (history.moments(&session.school).next_back().cloned(), false);
            }
            Event::DayBegan { .. } => *forecasts = default(),
            _ => {}
        }
    }
}

fn note_stays(session: Res<Session>, mut forecasts: ResMut<Forecasts>) {
    let school = &session.school;
    if school.today().ticks(school.clock()).is_multiple_of(school.game().settings.ticks_per_minute as u64) {
        forecasts.stays.note(school);
    }
}

fn take_forecasts(mut forecasts: ResMut<Forecasts>, mut commands: Commands) {
    let Some(Outlook { usual, latest: (mut latest, later), lever }) =
        forecasts.work.as_mut().and_then(Work::check)
    else {
        return;
    };
    forecasts.latest.iter().for_each(|earlier| latest.inherit(earlier));
    let (usual, usual_stays) = usual.unzip();
    // The usual day stands in for whatever was played before a save was loaded.
    let noted = std::mem::replace(&mut forecasts.stays, usual_stays.unwrap_or_default());
    [noted, later].into_iter().for_each(|stays| forecasts.stays.update(stays));
    (forecasts.work, forecasts.latest, forecasts.usual) =
        (None, Some(latest), usual.or(forecasts.usual.take()));
    commands.run_system_cached(write_up);
    if let Some(lever) = lever {
        commands.run_system_cached_with(flash::put_up, lever);
    }
}

fn write_up(session: Res<Session>, forecasts: Res<Forecasts>, mut logbook: ResMut<Logbook>) {
    logbook.0 =
        Log::of(&session.school, forecasts.latest.as_ref().zip(forecasts.usual.as_ref()), &forecasts.stays);
}
