//! Looks back through the day for the latest moment from which it can still be won.
//!
//! Whatever can be won from one moment can be won from those before it, by playing as the player did. So the
//! search strides back until the solver wins, and then halves the gap. A solver that fails has proved nothing,
//! so what is left is tried again with more effort.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::{Input, Loss, Outcome, School, Snapshot};

use super::Days;
use super::answer::solve;
use super::turning::is_in_danger;
use crate::loading::Stage;
use crate::play::History;
use crate::rest::Alarm;
use crate::work::{SLICE, Work, breathe};
use crate::{FrameStep, Menu, Screen, Session};

/// The seconds for which the player can stand and think, after going back, without anyone growing suspicious.
const BREATHING_SPACE: u64 = 4;
/// The seconds that he is given back when time has run out, until the solver knows better.
const MORE_TIME: u64 = 120;
/// A heed that began fewer than so many seconds before its heeder ended the day is taken to have led him there.
const LONGEST_TRAIL: u64 = 20;
/// The seconds between the moments that are tried.
const GRAIN: u64 = 2;
/// The ticks that the solver may spend on each moment, in each round.
const EFFORTS: [u64; 3] = [100_000, 600_000, 3_000_000];

pub(super) fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Retreat>();
    app.add_systems(OnExit(Screen::Playing), forget)
        .add_systems(OnExit(Menu::Outcome), forget)
        .add_systems(OnExit(Menu::Hint), forget)
        .add_systems(Update, listen.run_if(resource_exists::<Retreat>).in_set(FrameStep::Move).in_set(Days));
}

/// The best moment to go back to, as far as is known.
#[derive(Clone, Copy, PartialEq)]
pub struct Refuge {
    pub tick: u64,
    /// Its time of day, if a win has been found from it.
    pub winnable_at: Option<i32>,
}

/// It counts as changed only when there is news.
#[derive(Resource)]
pub struct Retreat {
    pub refuge: Refuge,
    /// The tick that it looks back from.
    from: u64,
    news: Arc<Mutex<Refuge>>,
    work: Option<Work<()>>,
}

impl Retreat {
    pub const fn is_searching(&self) -> bool {
        self.work.is_some()
    }
}

/// The heed that brought someone to where he ended the day. Once he is on it the mistake has been made, though the
/// solver may still slip out of it.
#[derive(Clone, Copy)]
struct Trail {
    who: Id,
    list: Id,
    /// The earliest tick that it can have begun on.
    since: u64,
}

impl Trail {
    fn behind(school: &School) -> Option<Self> {
        let Some(Outcome::Lost(Loss { by: Some(who), .. })) = school.today().outcome else { return None };
        let since = school.clock().tick.saturating_sub(seconds(school, LONGEST_TRAIL));
        Some(Self { who, list: school.heed_of(who)?.1.list, since })
    }

    fn is_followed(self, school: &School) -> bool {
        school.heed_of(self.who).is_some_and(|(_, aside)| aside.list == self.list)
    }
}

struct Scout {
    school: School,
    /// The latest first. After them comes the morning.
    moments: Vec<Arc<Snapshot>>,
    trail: Option<Trail>,
    news: Arc<Mutex<Refuge>>,
    alarm: Alarm,
}

impl Scout {
    /// Goes to one of the moments and stands there. Gives its tick and its time, and whether that was safe.
    async fn dawdle_at(&mut self, nth: usize) -> (u64, i32, bool) {
        match self.moments.get(nth) {
            Some(moment) => self.school.restore(moment),
            None => self.school.restart_day(),
        }
        let school = &mut self.school;
        let (tick, time) = (school.clock().tick, school.today().time.0);
        let trail = self.trail.filter(|it| tick >= it.since);
        for count in 0..seconds(school, BREATHING_SPACE) {
            if count.is_multiple_of(SLICE.into()) {
                breathe().await;
            }
            school.tick(Input::default());
            if is_in_danger(school) || trail.is_some_and(|it| it.is_followed(school)) {
                return (tick, time, false);
            }
        }
        (tick, time, true)
    }

    fn report(&self, refuge: Refuge) {
        *self.news.lock().unwrap_or_else(PoisonError::into_inner) = refuge;
        self.alarm.ring();
    }

    /// The first that is safe from `nth` back, or else the morning.
    async fn safe_from(&mut self, mut nth: usize) -> (usize, u64, i32) {
        loop {
            let (tick, time, is_safe) = self.dawdle_at(nth).await;
            if is_safe || nth >= self.moments.len() {
                return (nth, tick, time);
            }
            nth += 1;
        }
    }

    async fn run(mut self, guess: u64) {
        // One that he has been on for longer is more likely a lever's doing, and no part of the mistake.
        if let Some(earlier) =
            self.trail.and_then(|trail| self.moments.iter().find(|it| it.tick() < trail.since))
        {
            self.school.restore(earlier);
            self.trail.take_if(|trail| trail.is_followed(&self.school));
        }
        let (_, tick, _) = self.safe_from(self.moments.partition_point(|it| it.tick() > guess)).await;
        self.report(Refuge { tick, winnable_at: None });
        let mut won = None;
        for effort in EFFORTS {
            // Nothing later than `untried` has been won in this round.
            let mut untried = 0;
            while untried < won.unwrap_or(self.moments.len() + 1) {
                let wanted = won.map_or((untried * 3).min(self.moments.len()), |won| untried.midpoint(won));
                let (nth, tick, time) = self.safe_from(wanted).await;
                if won.is_none_or(|won| nth < won) && solve(&self.school, effort, |_| {}).await.is_some() {
                    won = Some(nth);
                    self.report(Refuge { tick, winnable_at: Some(time) });
                } else if won.is_some_and(|won| nth >= won) {
                    // From there to the one that has been won, none is safe.
                    won = Some(wanted);
                } else {
                    untried = nth + 1;
                }
            }
        }
        self.alarm.ring();
    }
}

fn seconds(school: &School, seconds: u64) -> u64 {
    seconds * school.game().settings.ticks_per_second as u64
}

pub fn look_back(session: Res<Session>, history: Res<History>, alarm: Res<Alarm>, mut commands: Commands) {
    let (school, today) = (&session.school, session.school.today());
    let is_too_late = matches!(today.outcome, Some(Outcome::Lost(Loss { by: None, about: None, .. })))
        && today.day_in(school.game()).is_some_and(|day| today.time >= day.ends);
    let from = school.clock().tick;
    let guess =
        from.saturating_sub(seconds(school, if is_too_late { MORE_TIME } else { BREATHING_SPACE + GRAIN }));
    let mut moments = Vec::from_iter(history.moments(school).rev().cloned());
    moments.dedup_by_key(|moment| moment.tick() / seconds(school, GRAIN));
    let refuge = Refuge { tick: guess, winnable_at: None };
    let news = Arc::new(Mutex::new(refuge));
    let scout = Scout {
        school: school.fork(),
        moments,
        trail: Trail::behind(school),
        news: news.clone(),
        alarm: alarm.clone(),
    };
    let work = Some(Work::start(scout.run(guess)).eased_in());
    commands.insert_resource(Retreat { refuge, from, news, work });
}

fn listen(session: Res<Session>, stage: Res<Stage>, mut retreat: ResMut<Retreat>, mut commands: Commands) {
    if session.school.clock().tick != retreat.from {
        return commands.remove_resource::<Retreat>();
    }
    if stage.is_changed() && !retreat.is_added() {
        return commands.run_system_cached(look_back);
    }
    if retreat.bypass_change_detection().work.as_mut().and_then(Work::check).is_some() {
        retreat.work = None;
    }
    let news = *retreat.news.lock().unwrap_or_else(PoisonError::into_inner);
    retreat.map_unchanged(|it| &mut it.refuge).set_if_neq(news);
}

pub fn go_back(
    retreat: Option<Res<Retreat>>,
    (mut session, mut history): (ResMut<Session>, ResMut<History>),
    mut menu: ResMut<NextState<Menu>>,
) {
    history.go_back(&mut session, retreat.map_or(0, |it| it.refuge.tick));
    menu.set(Menu::None);
}
