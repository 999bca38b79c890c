//! Works the editor with no display, in Springtide and in a game ten times its size, and prints what frames cost.

#[path = "../../maker/tests/maker/game/giant.rs"]
mod giant;

use std::num::NonZeroU8;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use bevy::asset::AssetMetaCheck;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy_egui::egui::{self, Event, Key, PointerButton, Pos2, Shape, pos2, vec2};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput};
use cpu_time::{ProcessTime, ThreadTime};
use skoolyard_loader::{Request, testing};
use skoolyard_maker::Project;
use skoolyard_window::{Keeping, Options, open_editor};

const FRAME: Duration = Duration::from_micros(16_667);
/// The other threads have finished once they have been idle for so many frames.
const QUIET: usize = 30;
/// A little above the floor that the hero starts on, which is in the middle of the picture.
const IN_THE_PICTURE: Pos2 = pos2(600.0, 260.0);

struct Author {
    app: App,
    /// The main thread's processor time in each frame since the last report.
    frames: Vec<Duration>,
    labels: Vec<(String, Pos2)>,
}

fn main() {
    for schools in [1, 10] {
        let home = tempfile::tempdir().unwrap();
        giant::write(&home.path().join("game"), schools);
        println!("{schools} x: the median frame, and the longest");
        work(&mut Author::new(&home.path().join("game")));
    }
}

fn work(author: &mut Author) {
    author.time("opening", |it| _ = it.find("Counts fish"));
    author.time("at rest", |_| ());
    author.time("choosing a block", |it| it.click("Counts fish"));
    author.time("typing a label", |it| {
        let label = it.find("Label") + vec2(280.0, 0.0);
        it.click_at(label);
        it.give(Event::Text(" twice".into()));
        let typed = Instant::now();
        it.find("twice  ·");
        let first = typed.elapsed();
        it.until(|it| it.place_of("Playing the day again").is_none());
        println!(
            "    from the key: the day begins to show after {first:.0?}, and is whole after {:.0?}",
            typed.elapsed()
        );
    });
    author.time("undoing", |it| it.click("Undo"));
    author.time("scrubbing", |it| ["19:00", "9:00", "15:00"].into_iter().for_each(|time| it.click(time)));
    author.time("watching", |it| it.click("Watch"));
    author.time("putting the hero", |it| {
        it.click("Stop");
        it.click("Put the hero");
        it.click_at(IN_THE_PICTURE);
    });
    author.time("adding a person", |it| {
        it.click("Person");
        it.click_at(IN_THE_PICTURE);
        it.find("Added ");
    });
    author.time("deleting him", |it| it.click("Delete"));
    author.time("adding a wall", |it| {
        it.click("Wall");
        it.click_at(IN_THE_PICTURE);
        it.find("Added ");
    });
    author.time("undoing that", |it| it.click("Undo"));
    author.time("the wiring", |it| {
        it.click("Wiring");
        it.click("herring");
    });
    author.time("renaming a variable", |it| {
        it.click("Change its ID");
        it.give(Event::Text("s".into()));
        let (key, modifiers) = (Key::Enter, default());
        it.give(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
        it.find("Renamed");
    });
    author.time("undoing that", |it| it.click("Undo"));
    author.time("packing", |it| {
        it.click("Pack");
        it.click("Pack it");
        it.click("Done");
    });
    author.time("starting play", |it| {
        it.click("Play from");
        it.click("Back to the editor");
    });
}

impl Author {
    fn new(game: &Path) -> Self {
        let (assets, request) = (testing::assets(), Request::new(game));
        let project = Project::open(&assets, &request).unwrap();
        let options = Options {
            assets,
            request,
            choices_file: None,
            data_folder: None,
            cheat: false,
            keeping: Keeping::default(),
            start: None,
            scale: NonZeroU8::MIN,
        };
        let assets = AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() };
        let mut app = skoolyard_window::app(options, (MinimalPlugins, assets, InputPlugin, StatesPlugin));
        app.init_asset::<Image>().init_asset::<AudioSource>();
        open_editor(&mut app, project);
        for schedule in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.1.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        app.finish();
        Self { app, frames: Vec::new(), labels: Vec::new() }
    }

    /// Does something, and waits for all that follows from it.
    fn time(&mut self, what: &str, deed: impl FnOnce(&mut Self)) {
        let others = || ProcessTime::now().as_duration().saturating_sub(ThreadTime::now().as_duration());
        deed(self);
        let mut spent = vec![others()];
        self.until(|_| {
            spent.push(others());
            spent.len() > QUIET && others().saturating_sub(spent[spent.len() - QUIET]) < FRAME
        });
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort();
        println!("  {what}: {:.1?}, {:.1?}", frames[frames.len() / 2], frames[frames.len() - 1]);
    }

    fn frame(&mut self, event: Option<Event>) {
        let (began, spent) = (Instant::now(), ThreadTime::now());
        let world = self.app.world_mut();
        for mut input in world.query::<&mut EguiInput>().iter_mut(world) {
            input.screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 720.0)));
            input.events.extend(event.clone());
        }
        self.app.update();
        let world = self.app.world_mut();
        for (mut context, mut output) in
            world.query::<(&mut EguiContext, &mut EguiFullOutput)>().iter_mut(world)
        {
            let Some(output) = output.0.take() else { continue };
            let texts = output
                .shapes
                .iter()
                .filter_map(|it| if let Shape::Text(it) = &it.shape { Some(it) } else { None });
            self.labels =
                texts.map(|it| (it.galley.text().into(), it.visual_bounding_rect().center())).collect();
            context.get_mut().tessellate(output.shapes, 1.0);
        }
        self.frames.push(spent.elapsed());
        thread::sleep(FRAME.saturating_sub(began.elapsed()));
    }

    #[track_caller]
    fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed().as_secs() < 60, "it never happened: {:?}", self.labels);
            self.frame(None);
        }
    }

    /// The label that is these words, or else one that has them.
    fn place_of(&self, words: &str) -> Option<Pos2> {
        let fitting = self.labels.iter().filter(|(label, _)| label.contains(words));
        fitting.min_by_key(|(label, _)| label != words).map(|(_, at)| *at)
    }

    #[track_caller]
    fn find(&mut self, words: &str) -> Pos2 {
        self.until(|it| it.place_of(words).is_some());
        self.place_of(words).unwrap()
    }

    fn give(&mut self, event: Event) {
        self.frame(Some(event));
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        let at = self.find(words);
        self.click_at(at);
    }

    fn click_at(&mut self, pos: Pos2) {
        self.give(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.give(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: default(),
            });
        }
        (0..3).for_each(|_| self.frame(None));
    }
}
