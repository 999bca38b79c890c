//! A window that is not there, with a clock that moves one tick a frame.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use bevy::asset::AssetMetaCheck;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use skoolyard_loader::{Choices, ModsFolder, Request, load, testing};
use skoolyard_sim::{Event, School, Script};
use skoolyard_window::{Blackboard, Keeping, Menu, Options, Problems, Screen, Session, Start};
use tempfile::TempDir;

pub const SEED: u64 = 1;

pub struct Rig {
    pub app: App,
    pub home: TempDir,
    /// Everything that has happened in a game that was not opened from the title screen.
    events: Arc<Mutex<Vec<Event>>>,
    is_replayable: Arc<AtomicBool>,
}

/// How to open the window.
pub struct Setup {
    pub assets: skoolyard_loader::Assets,
    /// With none, it opens on the title screen.
    pub game: Option<&'static str>,
    /// The game whose title screen that is.
    pub first_game: &'static str,
    pub inputs: &'static str,
    /// Files to put in the home folder first.
    pub files: Vec<(&'static str, String)>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            assets: testing::assets_with_fixture(),
            game: Some("old_mill"),
            first_game: "old_mill",
            inputs: "",
            files: Vec::new(),
        }
    }
}

impl Setup {
    pub fn build(self) -> Rig {
        let home = TempDir::new().unwrap();
        self.files.iter().for_each(|(path, text)| write(&home.path().join(path), text));
        let folder = ModsFolder { path: home.path().join("data/mods"), choices: Choices::default() };
        let request =
            Request { mods_folder: Some(folder), ..Request::new(self.game.unwrap_or(self.first_game)) };
        let events = Arc::<Mutex<Vec<Event>>>::default();
        let is_replayable = Arc::<AtomicBool>::default();
        let start = self.game.map(|_| {
            let is_replayable = is_replayable.clone();
            let (loaded, events) = (load(&self.assets, &request), events.clone());
            let on_tick = move |school: &School, by_keys| {
                is_replayable.store(by_keys, Ordering::Relaxed);
                events.lock().unwrap().extend_from_slice(school.events());
                std::ops::ControlFlow::Continue(())
            };
            let school = School::new(testing::expect_game(&loaded), SEED);
            let script = Script::parse_for(school.game(), self.inputs).unwrap();
            Start { loaded, school, script, quick: true, on_tick: Some(Box::new(on_tick)) }
        });
        let choices_file = Some(home.path().join("config/mods.ron"));
        let keeping = Keeping {
            file: Some(home.path().join("config/settings.ron")),
            is_reproducible: !self.inputs.is_empty(),
        };
        let options = Options {
            assets: self.assets,
            request,
            choices_file,
            keeping,
            data_folder: Some(home.path().join("data")),
            cheat: true,
            start,
            scale: NonZeroU8::MIN,
        };
        let assets = AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() };
        let mut app = skoolyard_window::app(options, (MinimalPlugins, assets, InputPlugin, StatesPlugin));
        app.init_asset::<Image>().init_asset::<AudioSource>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        app.finish();
        Rig { app, home, events, is_replayable }
    }

    pub fn open(self) -> Rig {
        let is_playing = self.game.is_some();
        let mut rig = self.build();
        rig.until(|rig| if is_playing { rig.screen() == Screen::Playing } else { !rig.rows().is_empty() });
        rig
    }
}

pub fn naming_the_hero(name: &str) -> String {
    format!(r#"(hero: {{ "HERO": (name: "{name}") }})"#)
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

impl Rig {
    /// The Old Mill with a mod of these fields, in `data/mods/test/changes.ron`.
    pub fn playing(fields: &str) -> Self {
        Setup { files: vec![("data/mods/test/changes.ron", format!("({fields})"))], ..default() }.open()
    }

    pub fn title() -> Self {
        Setup { game: None, ..default() }.open()
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.home.path().join(path)
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until something holds, leaving other threads time to bring it about.
    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never happened; the problems are {:?}", self.problems());
            self.app.update();
            thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn send(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let (logical_key, text) = (Key::Unidentified(NativeKey::Unidentified), text.map(Into::into));
        let key =
            KeyboardInput { key_code, logical_key, state, text, repeat: false, window: Entity::PLACEHOLDER };
        self.app.world_mut().write_message(key);
    }

    /// The key goes down and up again before the next frame.
    pub fn flick(&mut self, key: KeyCode, text: Option<&str>) {
        self.send(key, ButtonState::Pressed, text);
        self.send(key, ButtonState::Released, None);
    }

    pub fn tap(&mut self, key: KeyCode) {
        self.flick(key, None);
        self.frames(3);
    }

    /// Moves the pointer of the menu to a row, and presses Enter.
    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        let rows = self.rows();
        let row =
            rows.iter().position(|row| row == label).unwrap_or_else(|| panic!("no {label} in {rows:?}"));
        while self.all::<Blackboard>()[0].chosen != row {
            self.tap(KeyCode::ArrowDown);
        }
        self.tap(KeyCode::Enter);
    }

    pub fn all<C: Component>(&mut self) -> Vec<&C> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).collect()
    }

    pub fn rows(&mut self) -> Vec<String> {
        self.all::<Blackboard>().iter().flat_map(|board| &board.rows).map(|row| row.label.clone()).collect()
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn menu(&self) -> Menu {
        **self.app.world().resource::<State<Menu>>()
    }

    pub fn school(&self) -> &School {
        &self.app.world().resource::<Session>().school
    }

    pub fn tick(&self) -> u64 {
        self.school().clock().tick
    }

    pub fn hero_name(&self) -> &'static str {
        let game = self.school().game();
        game.name_of(game.hero_id()).as_str()
    }

    pub fn events(&self) -> Vec<Event> {
        self.events.lock().unwrap().clone()
    }

    pub fn is_replayable(&self) -> bool {
        self.is_replayable.load(Ordering::Relaxed)
    }

    pub fn problems(&self) -> Vec<String> {
        let problems = self.app.world().resource::<Problems>();
        let content = problems.content.iter().map(|(_, problem)| problem.headline.clone());
        content.chain(problems.files.keys().cloned()).collect()
    }
}
