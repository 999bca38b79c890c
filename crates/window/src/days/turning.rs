//! Moving through time: to a day, or to a minute in the logbook.

use bevy::prelude::*;
use skoolyard_content::schema::Time as Minute;
use skoolyard_sim::{School, Script};

use super::banner::Banner;
use super::clearing::Placing;
use super::pointing::Pointed;
use super::telling::Slips;
use super::{Days, Writer};
use crate::controls::{Listen, Presses};
use crate::drawing::{Block, OnScreen};
use crate::loading::{Loader, Stage};
use crate::play::{History, random_seed};
use crate::{FrameStep, Menu, Screen, Session, Tick};

/// The ticks that a frame plays while time is being skipped.
const SKIP_RATE: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    let is_interrupted =
        |presses: Res<Presses>, mut clicks: MessageReader<Pointed>, menu: Res<State<Menu>>| {
            (clicks.read().count() > 0 || !presses.is_empty()) && *menu == Menu::None
        };
    app.add_systems(PreUpdate, stop_skipping.after(Listen::Take).run_if(is_interrupted))
        .add_systems(OnExit(Screen::Playing), stop_skipping)
        .add_systems(Update, hurry.in_set(FrameStep::Move).in_set(Days).run_if(resource_exists::<Skipping>))
        .add_systems(Update, show_progress.in_set(Placing::Banners).in_set(Days))
        .add_systems(FixedUpdate, arrive.in_set(Tick::Follow).in_set(Days));
}

/// Time is being hurried on, between these minutes.
#[derive(Resource)]
pub struct Skipping {
    from: i32,
    to: i32,
}

#[derive(Component, Default)]
#[require(OnScreen)]
struct Progress;

fn show_progress(
    (skipping, session, menu): (Option<Res<Skipping>>, Res<Session>, Res<State<Menu>>),
    writer: Writer,
    mut banner: Banner<Progress>,
) {
    let (theme, now) = (writer.theme(), session.school.today().time.0);
    banner.show(skipping.filter(|_| *menu == Menu::None).map(|skipping| {
        let lines = [
            writer.label(
                writer.fill("Skipping to {time}", &[("time", &writer.time(skipping.to))]),
                theme.highlight,
            ),
            writer.gauge(now - skipping.from, skipping.to - skipping.from),
            Block::text(writer.say("Press anything to stop"), theme.muted),
        ];
        Block::row(10, lines).padded(10, 5).on("ui/plate")
    }));
}

fn stop_skipping(mut commands: Commands) {
    commands.remove_resource::<Skipping>();
}

fn hurry(menu: Res<State<Menu>>, mut time: ResMut<Time<Fixed>>) {
    let lacking = (time.timestep() * SKIP_RATE).saturating_sub(time.overstep());
    time.accumulate_overstep(lacking * u32::from(*menu == Menu::None));
}

pub fn is_in_danger(school: &School) -> bool {
    let is_wary = |who: &_| school.suspicion_of(*who).is_some() && school.is_on_lookout(*who, i32::MAX);
    school.today().outcome.is_some() || school.game().characters.keys().any(is_wary)
}

fn arrive(
    skipping: If<Res<Skipping>>,
    (session, writer): (Res<Session>, Writer),
    mut slips: ResMut<Slips>,
    mut time: ResMut<Time<Fixed>>,
    mut commands: Commands,
) {
    let has_arrived = session.school.today().time.0 >= skipping.to;
    if has_arrived || is_in_danger(&session.school) {
        if !has_arrived && session.school.today().outcome.is_none() {
            slips.post(writer.say("The skip has stopped, because someone is growing suspicious."), None);
        }
        let overstep = time.overstep();
        time.discard_overstep(overstep);
        commands.remove_resource::<Skipping>();
    }
}

pub fn go_to_minute(
    In(minute): In<i32>,
    mut session: ResMut<Session>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    let today = session.school.today();
    let (now, tick) = (today.time.0, today.tick_at(session.school.game(), Minute(minute)));
    if minute < now {
        history.go_back(&mut session, tick);
    } else if minute > now {
        commands.insert_resource(Skipping { from: now, to: minute });
    }
}

pub fn back_to_morning(
    mut session: ResMut<Session>,
    mut history: ResMut<History>,
    mut menu: ResMut<NextState<Menu>>,
) {
    history.go_back(&mut session, 0);
    menu.set(Menu::None);
}

pub fn next_day(
    mut session: ResMut<Session>,
    mut history: ResMut<History>,
    mut menu: ResMut<NextState<Menu>>,
) {
    let today = session.school.today().number(session.school.game()).unwrap_or(0);
    session.school.begin_day(today + 1);
    *history = History::default();
    menu.set(Menu::Morning);
}

pub fn begin(
    In(index): In<usize>,
    stage: Res<Stage>,
    mut loader: ResMut<Loader>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    // The last game that was asked for may have been another, which would not load.
    loader.open(stage.origin.clone());
    let mut school = School::new(stage.game.clone(), random_seed());
    school.begin_day(index + 1);
    commands.insert_resource(Session::new(school, Script::default(), false, None));
    screen.set(Screen::Opening);
}
