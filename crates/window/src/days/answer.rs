//! The solver's way to win from where the player is now, in the game's own words.

use bevy::prelude::*;
use skoolyard_content::{Game, Point};
use skoolyard_sim::{Destination, School};
use skoolyard_solver::{Deed, Limits, Plan, PlanStep, Search};

use super::retreat::look_back;
use super::{Days, Writer};
use crate::drawing::Block;
use crate::gauged::{Gauged, News};
use crate::loading::Stage;
use crate::rest::Alarm;
use crate::work::{SLICE, breathe};
use crate::{FrameStep, Menu, Session};

/// The ticks that the solver may spend, which take some seconds.
const EFFORT: u64 = 4_000_000;
/// Late in a day, it need spend no more than it takes to play what is left so many times.
const MOST_TRIES: u64 = 1000;
/// Each step of the gauge has the page drawn again.
const GAUGE_STEP: u32 = 4;
const WIDTH: i32 = 360;

pub(super) fn plugin(app: &mut App) {
    // The search has a head start while the written hints are read.
    let ask = |session: Res<Session>, alarm: Res<Alarm>, mut commands: Commands| {
        let school = session.school.fork();
        let work = Gauged::start(&alarm, async move |gauge| {
            solve(&school, EFFORT, |percent| gauge.set(percent)).await
        });
        commands.insert_resource(Answer::Sought(work));
    };
    let is_due = not(resource_exists::<Answer>).or_eager(resource_exists_and_changed::<Stage>);
    app.add_systems(OnExit(Menu::Hint), |mut commands: Commands| commands.remove_resource::<Answer>())
        .add_systems(
            Update,
            (ask.run_if(is_due), listen)
                .chain()
                .run_if(in_state(Menu::Hint))
                .in_set(FrameStep::Move)
                .in_set(Days),
        );
}

#[derive(Resource)]
pub enum Answer {
    Sought(Gauged<Option<Plan>>),
    Found(Plan),
    NotFound,
}

pub async fn solve(school: &School, ticks: u64, tell: impl Fn(u32)) -> Option<Plan> {
    let left = school.today().ticks_left(school.game(), school.clock()).unwrap_or(0);
    let ticks = ticks.min(MOST_TRIES * left);
    breathe().await;
    let mut search = Search::new(school, Limits { ticks, ..default() });
    loop {
        breathe().await;
        if let Some(result) = search.work(SLICE) {
            return result.ok();
        }
        tell(search.percent() / GAUGE_STEP * GAUGE_STEP);
    }
}

fn listen(mut answer: ResMut<Answer>, mut commands: Commands) {
    let Answer::Sought(work) = answer.bypass_change_detection() else { return };
    match work.check() {
        Some(News::Further) => answer.set_changed(),
        Some(News::Done(Some(plan))) => *answer = Answer::Found(plan),
        Some(News::Done(None)) => {
            *answer = Answer::NotFound;
            commands.run_system_cached(look_back);
        }
        None => {}
    }
}

/// A plan in the helpings that it is told in, each of which ends with something to do.
pub fn helpings(plan: &Plan) -> impl Iterator<Item = &[PlanStep]> {
    plan.steps.split_inclusive(|step| matches!(step.deed, Deed::Use { .. }))
}

/// The names of what is there and of its room, as far as there are any.
fn whereabouts(game: &Game, name: Option<&str>, at: Point) -> String {
    let room = game.room_at(at).map(|(_, room)| room.name.as_str());
    Vec::from_iter(name.into_iter().chain(room)).join(", ")
}

pub fn describe(writer: &Writer, step: &PlanStep) -> Block {
    let (game, theme, time) = (writer.game(), writer.theme(), writer.time(step.time.0));
    let name = |body| {
        (game.character(body).is_some() || game.thing(body).is_some()).then(|| game.called(body).as_str())
    };
    let (deed, name) = match step.deed {
        Deed::Use { id, on } => (game.label_of(id, on), on.and_then(name)),
        Deed::Go { place: Destination::Named(place) } => (writer.say("Move on").into(), name(place)),
        Deed::Go { .. } => (writer.say("Move on").into(), None),
        Deed::Wait => (writer.say("Wait until then").into(), None),
    };
    let place = whereabouts(game, name.filter(|name| !deed.contains(name)), step.at);
    let words = match step.deed {
        _ if place.is_empty() => deed,
        Deed::Go { .. } => writer.fill("Go to: {place}", &[("place", &place)]),
        _ => writer.fill("{deed} ({place})", &[("deed", &deed), ("place", &place)]),
    };
    let words = if step.hurries { writer.fill("Run! {deed}", &[("deed", &words)]) } else { words };
    let time = writer.label(time, theme.accent).at_least(30 * writer.zoom(), 0);
    Block::row(6, [time, writer.prose(words, theme.ink, WIDTH).no_wider_than(500)])
}

/// Why a step is worth taking, if that is known.
pub fn reason(writer: &Writer, step: &PlanStep) -> Option<String> {
    let who = writer.game().called(step.foils?);
    Some(writer.fill("Without that, {who} would spoil the plan.", &[("who", who.as_str())]))
}
