//! Opens one window after another, and prints what each costs: two of plain Bevy, and then the game.

use std::num::NonZeroU8;
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::NonSendMarker;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::WinitSettings;
use cpu_time::{ProcessTime, ThreadTime};
use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::{School, Script};
use skoolyard_window::{Keeping, Options, Screen, Start};
use tempfile::TempDir;

const WARM_UP: Duration = Duration::from_secs(2);
const MEASURED: Duration = Duration::from_secs(10);

/// A key, and the seconds from which and until which it is down.
type Hold = (KeyCode, f32, f32);

#[derive(Clone, Copy)]
enum Scene {
    Sprites(u32),
    /// A game, the pupils added to it, and what the player does.
    Game(&'static str, usize, &'static [Hold]),
}

const WALKING: &[Hold] = &[(KeyCode::ArrowLeft, 2.0, 7.0), (KeyCode::ArrowRight, 7.0, 12.0)];
const SCENES: [(&str, Scene); 8] = [
    ("An empty Bevy window", Scene::Sprites(0)),
    ("Bevy, with 200 sprites", Scene::Sprites(200)),
    (
        "Springtide, with the logbook opened",
        Scene::Game(
            "springtide",
            0,
            &[
                (KeyCode::Enter, 0.5, 0.7),
                (KeyCode::ArrowRight, 2.0, 7.0),
                (KeyCode::Tab, 7.0, 7.2),
                (KeyCode::Tab, 8.0, 8.2),
                (KeyCode::ArrowLeft, 8.5, 12.0),
            ],
        ),
    ),
    ("Old Mill", Scene::Game("old_mill", 0, WALKING)),
    ("Summer Term", Scene::Game("summer_term", 0, WALKING)),
    ("Old Mill, with 1,000 more pupils", Scene::Game("old_mill", 1000, WALKING)),
    (
        "Old Mill, saving, rewinding and loading",
        Scene::Game(
            "old_mill",
            0,
            &[(KeyCode::F2, 4.0, 4.2), (KeyCode::KeyZ, 7.0, 8.5), (KeyCode::F6, 10.0, 10.2)],
        ),
    ),
    ("Old Mill, paused", Scene::Game("old_mill", 0, &[(KeyCode::Escape, 0.2, 0.4)])),
];

static HAS_SOMETHING_TO_SHOW: AtomicBool = AtomicBool::new(false);
static FIRST_FRAME: OnceLock<Instant> = OnceLock::new();

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Start,
    End,
}

#[derive(Resource)]
struct Stopwatch {
    name: &'static str,
    launched: Instant,
    /// When the warm-up ended, and how much time the process and the main thread had used by then.
    measuring_since: Option<(Instant, Duration, Duration)>,
    frame_began: Duration,
    /// The main thread's time in the main schedule of each frame, which leaves out drawing.
    frames: Vec<Duration>,
}

fn main() {
    let launched = Instant::now();
    let chosen = SCENES.into_iter().find(|(name, _)| env::args().any(|argument| argument == *name));
    let Some((name, scene)) = chosen else { return run_each() };
    let home = TempDir::new().unwrap();
    let mut app = match scene {
        Scene::Sprites(count) => sprites(count),
        Scene::Game(game, pupils, holds) => skoolyard(game, pupils, holds, &home),
    };
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Edge::Start);
    order.insert_after(Last, Edge::End);
    app.sub_app_mut(RenderApp).add_systems(Render, note_first_frame.after(RenderSystems::Render));
    app.insert_resource(WinitSettings::continuous())
        .insert_resource(Stopwatch {
            name,
            launched,
            measuring_since: None,
            frame_began: default(),
            frames: vec![],
        })
        .add_systems(Edge::Start, |_: NonSendMarker, mut watch: ResMut<Stopwatch>| {
            watch.frame_began = ThreadTime::now().as_duration()
        })
        .add_systems(Edge::End, end_frame)
        .run();
}

/// A process can open only one event loop, so each scene has its own.
fn run_each() {
    println!(
        "| Scene | First frame | Frames a second | Own time a frame | At worst | With drawing | Processor | Memory |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (name, _) in SCENES {
        assert!(Command::new(env::current_exe().unwrap()).arg(name).status().unwrap().success());
    }
}

fn sprites(count: u32) -> App {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(LogPlugin { level: Level::ERROR, ..default() }));
    app.world_mut().spawn(Camera2d);
    for nth in 0..count {
        let at = Vec2::new((nth % 20) as f32 * 60.0 - 570.0, (nth / 20) as f32 * 66.0 - 300.0);
        app.world_mut()
            .spawn((Sprite::sized(Vec2::new(48.0, 64.0)), Transform::from_translation(at.extend(0.0))));
    }
    HAS_SOMETHING_TO_SHOW.store(true, Ordering::Relaxed);
    app
}

fn skoolyard(game: &str, pupils: usize, holds: &'static [Hold], home: &TempDir) -> App {
    let (assets, crowd) = (testing::assets_with_fixture(), home.path().join("crowd.ron"));
    fs::write(&crowd, testing::crowd(pupils)).unwrap();
    let request = Request { mods: Vec::from_iter((pupils > 0).then_some(crowd)), ..Request::new(game) };
    let loaded = load(&assets, &request);
    let school = School::new(testing::expect_game(&loaded), 1);
    let scale = NonZeroU8::new(2).unwrap();
    let options = Options {
        assets,
        request,
        choices_file: None,
        data_folder: Some(home.path().join("data")),
        cheat: false,
        keeping: Keeping::default(),
        start: Some(Start { loaded, school, script: Script::default(), quick: true, on_tick: None }),
        scale,
    };
    let mut app = skoolyard_window::app(options, skoolyard_window::engine(scale));
    app.add_systems(OnEnter(Screen::Playing), || HAS_SOMETHING_TO_SHOW.store(true, Ordering::Relaxed))
        .add_systems(First, press_keys.with_input(holds));
    app
}

fn press_keys(
    InMut(holds): InMut<&'static [Hold]>,
    keys: Res<ButtonInput<KeyCode>>,
    mut messages: MessageWriter<KeyboardInput>,
) {
    let now = FIRST_FRAME.get().map_or(0.0, |first| first.elapsed().as_secs_f32());
    for &(key_code, from, until) in *holds {
        let is_down = (from..until).contains(&now);
        if is_down != keys.pressed(key_code) {
            let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
            let (logical_key, window) = (Key::Dead(None), Entity::PLACEHOLDER);
            messages.write(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }
    }
}

/// A frame is not whole while the shaders that it needs are being compiled.
fn note_first_frame(pipelines: Res<PipelineCache>) {
    let are_compiled =
        pipelines.pipelines().next().is_some() && pipelines.waiting_pipelines().next().is_none();
    if HAS_SOMETHING_TO_SHOW.load(Ordering::Relaxed) && are_compiled {
        FIRST_FRAME.get_or_init(Instant::now);
    }
}

fn end_frame(_: NonSendMarker, mut watch: ResMut<Stopwatch>, mut exit: MessageWriter<AppExit>) {
    let Some(first_frame) = FIRST_FRAME.get().filter(|first| first.elapsed() > WARM_UP) else { return };
    let (thread, processor) = (ThreadTime::now().as_duration(), ProcessTime::now().as_duration());
    let own_time = thread - watch.frame_began;
    watch.frames.push(own_time);

    let (since, processor_before, thread_before) =
        *watch.measuring_since.get_or_insert((Instant::now(), processor, thread));
    if since.elapsed() >= MEASURED && watch.frames.len() > 1 {
        let Stopwatch { name, launched, frames, .. } = &mut *watch;
        println!(
            "| {name} | {:.2} s | {:.0} | {:.2} ms | {:.1} ms | {:.1} ms | {:.0}% | {} MB |",
            first_frame.duration_since(*launched).as_secs_f32(),
            (frames.len() - 1) as f32 / since.elapsed().as_secs_f32(),
            frames.iter().sum::<Duration>().as_secs_f32() * 1000.0 / frames.len() as f32,
            frames.iter().max().copied().unwrap_or_default().as_secs_f32() * 1000.0,
            (thread - thread_before).as_secs_f32() * 1000.0 / (frames.len() - 1) as f32,
            (processor - processor_before).div_duration_f32(since.elapsed()) * 100.0,
            memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem >> 20),
        );
        frames.clear();
        exit.write(AppExit::Success);
    }
}
