//! The logbook: everyone's day as far as it has been seen, worked out on a task so that no frame waits for it.

mod chart;
mod flash;
mod spread;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use skoolyard_content::schema::Day;
use skoolyard_content::{Game, Id, Interval};
use skoolyard_sim::{Event, Forecast, Milestone, School};

use self::chart::Chart;
use self::flash::Bent;
use super::{Days, Writer};
use crate::drawing::Block;
use crate::loading::Stage;
use crate::rest::Alarm;
use crate::{FrameStep, Menu, Screen, Session, Tick};

/// The most levers that the page at the end of a day lists.
const LEVERS_LISTED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    let alarm = Alarm::of(app.world());
    app.init_resource::<Log>()
        .insert_resource(Forecasts {
            alarm,
            usual: None,
            latest: None,
            task: None,
            is_stale: true,
            lever: None,
        })
        .add_plugins((flash::plugin, spread::plugin))
        .add_systems(OnEnter(Menu::Logbook), (go_stale, write_up).in_set(WrittenUp))
        .add_systems(OnEnter(Menu::Logbook), |mut session: ResMut<Session>| session.school.read_logbook())
        .add_systems(OnEnter(Menu::Outcome), write_up.in_set(WrittenUp))
        .add_systems(OnEnter(Screen::Playing), forget)
        .add_systems(FixedUpdate, notice_levers.in_set(Tick::Follow).in_set(Days))
        .add_systems(
            Update,
            (forget.run_if(resource_exists_and_changed::<Stage>), forecast)
                .chain()
                .in_set(FrameStep::Move)
                .in_set(Days),
        );
}

/// The [`Log`] is brought up to date as a page that shows it opens.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WrittenUp;

/// What the logbook shows. Times are minutes since midnight.
#[derive(Resource, Default)]
pub struct Log {
    minutes: Interval,
    now: i32,
    /// The value of the game's `curve` at each minute.
    curve: Vec<i32>,
    strips: Vec<Strip>,
    /// Whose day the latest lever changed.
    latest_bent: Option<Id>,
}

#[derive(PartialEq)]
struct Strip {
    who: Id,
    spells: Vec<Spell>,
    /// What he would have done in place of those that are bent.
    was: Vec<Spell>,
}

#[derive(Clone, PartialEq)]
struct Spell {
    minutes: Interval,
    place: String,
    doing: String,
    /// What set him off, if anything did.
    cause: String,
    icon: Option<Id>,
    is_bent: bool,
}

#[derive(Resource)]
struct Forecasts {
    /// The tick before the morning, and that day as it would go with no lever pulled.
    usual: Option<(u64, Arc<Forecast>)>,
    latest: Option<Forecast>,
    task: Option<Task<(u64, Arc<Forecast>, Forecast)>>,
    is_stale: bool,
    /// The words for a lever that has been pulled since the strips were drawn.
    lever: Option<String>,
    alarm: Alarm,
}

impl Log {
    fn hours(&self) -> impl Iterator<Item = i32> {
        self.minutes.range().filter(|minute| minute % 60 == 0)
    }
}

fn go_stale(mut forecasts: ResMut<Forecasts>) {
    forecasts.is_stale = true;
}

fn forget(forecasts: ResMut<Forecasts>) {
    let Forecasts { usual, latest, task, is_stale, lever, .. } = forecasts.into_inner();
    (*usual, *latest, *task, *lever, *is_stale) = (None, None, None, None, true);
}

fn notice_levers(session: Res<Session>, mut forecasts: ResMut<Forecasts>) {
    let events = session.school.events();
    if events.iter().any(|event| matches!(event, Event::Lever { .. })) {
        forecasts.lever =
            session.school.milestones().iter().rfind(|it| it.lever.is_some()).map(|it| it.text.clone());
        forecasts.is_stale = true;
    }
    if events.iter().any(|event| matches!(event, Event::DayBegan { .. })) {
        (forecasts.latest, forecasts.is_stale) = (None, true);
    }
}

fn forecast(session: Res<Session>, mut forecasts: ResMut<Forecasts>, mut commands: Commands) {
    if let Some((morning, usual, latest)) = forecasts.task.as_mut().and_then(check_ready) {
        (forecasts.task, forecasts.usual, forecasts.latest) = (None, Some((morning, usual)), Some(latest));
        commands.run_system_cached(write_up);
        if let Some(words) = forecasts.lever.clone().filter(|_| !forecasts.is_stale) {
            forecasts.lever = None;
            commands.write_message(Bent(words));
        }
    } else if forecasts.is_stale && forecasts.task.is_none() {
        let (school, morning, alarm) =
            (session.school.fork(), session.school.today().morning, forecasts.alarm.clone());
        let usual = forecasts.usual.clone().filter(|(of, _)| *of == morning).map(|(_, usual)| usual);
        forecasts.is_stale = false;
        forecasts.task = Some(AsyncComputeTaskPool::get().spawn(async move {
            let usual = usual.unwrap_or_else(|| {
                let mut fresh = school.fork();
                fresh.restart_day();
                Arc::new(fresh.into_forecast())
            });
            let latest = school.into_forecast();
            alarm.ring();
            (morning, usual, latest)
        }));
    }
}

fn write_up(session: Res<Session>, forecasts: Res<Forecasts>, writer: Writer, mut log: ResMut<Log>) {
    let (school, game) = (&session.school, session.school.game());
    let Some(day) = school.today().day_in(game) else { return };
    let minutes = Interval::new(day.starts.0, day.ends.0.max(day.starts.0));
    let points = game.curve.as_ref().and_then(|curve| day.curves.get(&curve.variable));
    let curve = minutes.range().filter_map(|minute| Day::on_curve(points?, minute.into(), 1)).collect();
    let both = forecasts.latest.as_ref().zip(forecasts.usual.as_ref());
    let all = both.map_or_else(Vec::new, |(latest, (_, usual))| school.strips(latest, usual));
    let strips = Vec::from_iter(listed(game).into_iter().map(|who| {
        let blocks = all.iter().find(|strip| strip.who == who).map_or(&[][..], |strip| &strip.blocks);
        strip(school, &writer, who, blocks)
    }));
    let now = school.today().time.0;
    let bends = |strips: &[Strip], who| {
        let spells = strips.iter().filter(|it| it.who == who).flat_map(|it| &it.spells);
        Vec::from_iter(spells.filter(|it| it.is_bent).map(|it| it.minutes.min))
    };
    // A noise on the way to a lever may have turned someone else's head for a moment.
    let minutes_newly_bent = |strip: &Strip| -> i32 {
        let known = bends(&log.strips, strip.who);
        let fresh = strip.spells.iter().filter(|it| it.is_bent && !known.contains(&it.minutes.min));
        fresh.map(|it| (it.minutes.max + 1 - it.minutes.min.max(now)).max(0)).sum()
    };
    let bent = strips.iter().map(|strip| (minutes_newly_bent(strip), strip.who));
    let latest_bent = bent.filter(|(minutes, _)| *minutes > 0).max_by_key(|it| it.0).map(|it| it.1);
    let latest_bent = latest_bent.or(log.latest_bent.filter(|_| forecasts.lever.is_none()));
    *log = Log { minutes, now, curve, strips, latest_bent };
}

/// Those who have profiles, or with none of those, everyone who has a routine.
fn listed(game: &Game) -> Vec<Id> {
    let has_routine = |who: &Id| game.duties_of(*who).next().is_some();
    let profiled = Vec::from_iter(game.profiles.keys().copied().filter(has_routine));
    if profiled.is_empty() { game.characters.keys().copied().filter(has_routine).collect() } else { profiled }
}

fn strip(school: &School, writer: &Writer, who: Id, blocks: &[skoolyard_sim::Block]) -> Strip {
    let game = school.game();
    let (mut spells, mut was) = (Vec::new(), Vec::<Spell>::new());
    for block in blocks.iter().filter(|block| block.is_known) {
        let cause = block.cause.and_then(|cause| game.stimuli.get(&cause));
        let spell = Spell {
            minutes: Interval::new(block.from.0, block.to.0),
            place: block
                .room
                .and_then(|room| game.rooms.get(&room))
                .map_or(block.label, |room| room.name)
                .to_string(),
            doing: block.label.to_string(),
            cause: cause.map_or_else(String::new, |it| {
                writer.fill("Set off by {cause}.", &[("cause", it.name.as_str())])
            }),
            icon: block.icon,
            is_bent: block.is_bent,
        };
        match (block.was, was.last_mut()) {
            (Some(label), Some(last)) if last.place == label.as_str() && last.minutes.max == block.from.0 => {
                last.minutes.max = block.to.0;
            }
            (Some(label), _) => was.push(Spell { place: label.to_string(), ..spell.clone() }),
            (None, _) => {}
        }
        spells.push(spell);
    }
    Strip { who, spells, was }
}

/// What the hero has done today, along the hours and then as a list.
pub fn own_day(log: &Log, writer: &Writer, milestones: &[Milestone]) -> Block {
    let (theme, latest) = (writer.theme(), &milestones[milestones.len().saturating_sub(LEVERS_LISTED)..]);
    let list = (1..).zip(latest).map(|(number, it)| {
        let when = Block::text(format!("{number}.  {}", writer.time(it.time.0)), theme.accent);
        Block::row(6, [when.at_least(40, 0), Block::text(&it.text, theme.ink).no_wider_than(450)])
    });
    let chart = Chart { log, writer }.pins(latest.iter().map(|it| it.time.0));
    // Large text needs the room.
    if writer.is_large() { Block::Nothing } else { Block::column(0, [chart].into_iter().chain(list)) }
}
