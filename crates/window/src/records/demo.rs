//! The demo: a walkthrough of the first day, or in a game with no days the autopilot's keys.
//!
//! Those are recorded afresh, which keeps the demo true to whatever game and mods are loaded.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use skoolyard_autopilot::Autopilot;
use skoolyard_content::{Game, Point};
use skoolyard_scenery::Canvas;
use skoolyard_sim::{Recorder, School, Script};

use crate::controls::{Listen, Presses};
use crate::drawing::{Art, Depth, Drawing, OnScreen, VIEW};
use crate::guidance::Notes;
use crate::loading::Stage;
use crate::play::random_seed;
use crate::work::{Work, breathe};
use crate::{FrameStep, Menu, Screen, Session};

/// How long the title screen waits before it shows the demo unasked.
const PATIENCE: Duration = Duration::from_secs(25);
const TICKS: u64 = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Banner::plugin)
        .add_systems(OnEnter(Menu::Demo), (record, |mut menu: ResMut<NextState<Menu>>| menu.set(Menu::Main)))
        .add_systems(OnExit(Screen::Title), |mut commands: Commands| commands.remove_resource::<Recording>())
        .add_systems(OnExit(Screen::Playing), put_notes_back)
        .add_systems(
            PreUpdate,
            end.after(Listen::Point)
                .before(Listen::Type)
                .run_if(in_state(Screen::Playing).and_then(resource_exists::<Showing>)),
        )
        .add_systems(
            Update,
            (
                wait_for_boredom.run_if(any_with_component::<PrimaryWindow>),
                begin.run_if(in_state(Menu::Main).or_else(in_state(Menu::Front))),
            )
                .in_set(FrameStep::Respond),
        );
}

#[derive(Resource)]
struct Recording(Work<(School, Script)>);

/// The demo is on, and these are the player's own notes meanwhile.
#[derive(Resource)]
struct Showing(Notes);

#[derive(Component)]
#[require(OnScreen, DespawnOnExit::<Screen>(Screen::Playing))]
struct Banner;

fn wait_for_boredom(
    time: Res<Time<Real>>,
    presses: Res<Presses>,
    mut pointer: MessageReader<CursorMoved>,
    menu: Res<State<Menu>>,
    mut waited: Local<Duration>,
    mut commands: Commands,
) {
    let is_idle =
        presses.is_empty() && pointer.read().count() == 0 && matches!(**menu, Menu::Main | Menu::Front);
    *waited = if is_idle { *waited + time.delta() } else { Duration::ZERO };
    if *waited > PATIENCE {
        *waited = Duration::ZERO;
        commands.run_system_cached(record);
    }
}

fn record(stage: If<Res<Stage>>, mut commands: Commands) {
    let game = stage.game.clone();
    if game.days.is_empty() {
        let work = Work::start(async move { rehearse(game.clone(), lively_seed(&game)).await });
        commands.insert_resource(Recording(work));
    } else if let Some(keys) = first_day(&stage) {
        let work = Work::start(async move { (School::seeded(game, keys.head.seed), keys) });
        commands.insert_resource(Recording(work));
    }
}

/// Always the same one, so as to give away no more than it must.
fn first_day(Stage { game, loaded, .. }: &Stage) -> Option<Script> {
    let name = |file| loaded.sources.path(file).rsplit('/').next().unwrap_or_default();
    let files = loaded.walkthroughs.iter().map(|it| it.file);
    let first =
        files.filter(|file| name(*file).starts_with("1-") || !name(*file).starts_with(char::is_numeric));
    Script::parse_for(game, loaded.sources.text(first.min_by_key(|file| name(*file))?)).ok()
}

/// One that does not open on a special playtime, which the autopilot may sit out.
fn lively_seed(game: &Arc<Game>) -> u64 {
    const TRIES: usize = 8;
    let is_ordinary = |seed: &u64| {
        let mut school = School::new(game.clone(), *seed);
        school.tick(default());
        school.clock().lesson.is_none_or(|lesson| !game.special_playtimes.contains(&lesson))
    };
    std::iter::repeat_with(random_seed).take(TRIES).find(is_ordinary).unwrap_or_else(random_seed)
}

/// A new school, and the keys that the autopilot pressed in its twin.
async fn rehearse(game: Arc<Game>, seed: u64) -> (School, Script) {
    let (mut school, mut autopilot, mut keys) =
        (School::new(game.clone(), seed), Autopilot::default(), Recorder::default());
    for tick in 1..=TICKS {
        let input = autopilot.next_input(&school);
        school.tick(input);
        keys.note(tick, school.last_input());
        breathe().await;
    }
    (School::new(game, seed), Script::parse(&keys.to_string()).unwrap_or_default())
}

fn begin(
    mut recording: If<ResMut<Recording>>,
    notes: Res<Notes>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Some((school, keys)) = recording.0.0.check() else { return };
    commands.remove_resource::<Recording>();
    if matches!(*screen, NextState::Unchanged) {
        commands.insert_resource(Session::new(school, keys, true, None));
        commands.insert_resource(Showing(notes.clone()));
        commands.spawn((Banner, Depth::Menus.at(Point::new(VIEW.right / 2, VIEW.bottom - 16))));
        screen.set(Screen::Opening);
    }
}

/// The key that ends the demo does nothing else.
fn end(mut presses: ResMut<Presses>, session: Res<Session>, mut screen: ResMut<NextState<Screen>>) {
    let (school, today) = (&session.school, session.school.today());
    let is_over = school.clock().tick >= TICKS || school.score().game_over || today.is_won();
    if is_over || !presses.is_empty() {
        presses.clear();
        screen.set(Screen::Title);
    }
}

fn put_notes_back(showing: If<Res<Showing>>, mut commands: Commands) {
    commands.insert_resource(showing.0.0.clone());
    commands.remove_resource::<Showing>();
}

impl Drawing for Banner {
    fn draw(&self, art: &Art) -> Canvas {
        art.sign(art.say("Demo: press any key for the menu"))
    }
}
