//! Skoolyard in a window: picture, sound, keys and screens.
//!
//! Each file is a feature with one `plugin` function. Data flows one way: `loading` supplies a game,
//! `play` ticks its [`School`] with the player's `controls`, and the rest show what they find there.

#![cfg_attr(not(feature = "tools"), allow(dead_code, unused_imports, reason = "some things only tools use"))]

#[cfg(feature = "tools")]
mod adventures;
mod classic;
mod controls;
mod days;
mod drawing;
mod engine;
mod gauged;
mod guidance;
mod half_term;
#[cfg(not(target_family = "wasm"))]
mod icon;
mod interface;
mod loading;
mod look;
mod menus;
mod monitor;
#[cfg(not(feature = "tools"))]
mod no_tools;
mod picture;
#[cfg(not(target_family = "wasm"))]
mod platform;
mod play;
mod problems;
mod quests;
mod records;
mod rest;
mod saves;
mod screens;
mod screenshot;
mod settings;
#[cfg(not(target_family = "wasm"))]
mod signals;
mod sound;
#[cfg(feature = "tools")]
mod tools;
mod work;

use std::num::NonZeroU8;
use std::path::PathBuf;

pub use bevy::app::AppExit;
use bevy::app::Plugins;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use skoolyard_loader::{Loaded, Request};
use skoolyard_sim::{School, Script};

#[cfg(feature = "tools")]
pub use crate::adventures::{Desk, Page, Story};
pub use crate::classic::{ClassicScreen, Look, MessageBoxes};
pub use crate::controls::{Bindings, Control, Cursor, LetterBoard, Tile};
pub use crate::days::{Leaf, Overlay};
pub use crate::drawing::{Art, Click, Lens, Placard, Stamp};
pub use crate::engine::engine_in;
pub use crate::guidance::{Aids, Guidance, Notes, OpenNotebook, Prompt, Report};
pub use crate::interface::{Bubble, Notices};
pub use crate::loading::{Loader, Stage};
pub use crate::menus::{Blackboard, Hotspots, Menu};
pub use crate::monitor::fit_to_monitor;
#[cfg(not(feature = "tools"))]
use crate::no_tools::{Inspector, Story, Tool};
pub use crate::picture::Figure;
#[cfg(not(target_family = "wasm"))]
pub use crate::platform::{CannotOpen, engine, run, run_with};
pub use crate::play::{Session, random_seed};
pub use crate::problems::Problems;
pub use crate::quests::{QuestObject, QuestSign};
pub use crate::saves::save_often;
pub use crate::screens::Screen;
pub use crate::settings::{Keeping, Settings};
#[cfg(not(target_family = "wasm"))]
pub use crate::signals::leave_on_signals;
pub use crate::sound::{Audio, Output, Placed};
#[cfg(feature = "tools")]
pub use crate::tools::{Editor, Inspector, Tool, open_editor};
pub use crate::work::{Work, breathe};

pub struct Options {
    pub assets: skoolyard_loader::Assets,
    /// The game to play, which also heads the title screen's list.
    pub request: Request,
    /// Where the choices made on the Mods screen are kept.
    pub choices_file: Option<PathBuf>,
    /// Where saves, scores and screenshots are kept.
    pub data_folder: Option<PathBuf>,
    /// Whether the cheat keys work.
    pub cheat: bool,
    pub keeping: Keeping,
    /// With none, the window opens on the title screen.
    pub start: Option<Start>,
    /// The size of the window at first, in screens of 640 by 360.
    pub scale: NonZeroU8,
}

/// A game that is ready for its next tick.
pub struct Start {
    /// What came of the request.
    pub loaded: Loaded,
    pub school: School,
    /// Keys that are played in place of the player's, until they run out.
    pub script: Script,
    /// Whether to do without the opening tune.
    pub quick: bool,
    pub on_tick: Option<OnTick>,
}

/// Is shown the school after every tick, and whether keys alone have brought it there from the start.
/// It may close the window by breaking.
pub type OnTick = Box<dyn FnMut(&School, bool) -> std::ops::ControlFlow<()> + Send + Sync>;

/// The whole game on top of `engine`, which needs no display, graphics card or sound card.
pub fn app<M>(options: Options, engine: impl Plugins<M>) -> App {
    let Options { assets, request, choices_file, keeping, data_folder, cheat, start, .. } = options;
    let mut app = App::new();
    loading::register_source(&mut app, &assets);
    app.add_plugins(engine);

    let loaded = start.map(|Start { loaded, school, script, quick, on_tick }| {
        app.insert_resource(Session::new(school, script, quick, on_tick));
        loaded
    });
    let alarm = rest::Alarm::of(app.world());
    app.insert_resource(menus::FirstGame(request.game.clone()))
        .insert_resource(keeping)
        .insert_resource(alarm.clone())
        .insert_resource(menus::ChoicesFile(choices_file))
        .insert_resource(DataFolder(data_folder))
        .insert_resource(loading::Loader::new(assets, request, loaded, alarm));

    app.configure_sets(Last, Leave.after(ExitSystems).run_if(on_message::<AppExit>));
    app.configure_sets(PreUpdate, Load.run_if(resource_exists::<drawing::Art>));
    app.configure_sets(FixedUpdate, (Tick::Play, Tick::Follow).chain().run_if(play::is_running));
    app.configure_sets(
        Update,
        (
            FrameStep::Respond,
            (FrameStep::Move, FrameStep::Aim, FrameStep::Show).chain().run_if(in_state(Screen::Playing)),
            FrameStep::Paint,
        )
            .chain()
            .run_if(resource_exists::<drawing::Art>),
    );
    app.add_plugins((
        (screens::plugin, problems::plugin, rest::plugin),
        loading::plugin,
        controls::plugin,
        drawing::plugin,
        play::plugin,
        (picture::plugin, look::plugin, days::plugin),
        interface::plugin,
        guidance::plugin,
        (settings::plugin, menus::plugin),
        (sound::plugin, classic::plugin),
        (quests::plugin, half_term::plugin),
        (saves::plugin, records::plugin, screenshot::plugin),
    ));
    #[cfg(feature = "tools")]
    app.add_plugins((tools::plugin, adventures::plugin));
    if cheat {
        app.add_plugins(play::cheats::plugin);
    }
    app
}

/// The player's own folder, unless he has no home.
#[derive(Resource)]
struct DataFolder(Option<PathBuf>);

/// Edited files are taken in, in `PreUpdate`, so that this frame's ticks are played with them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Load;

/// The last chance to keep anything, in `Last`. Closing the window asks to exit only a moment before.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Leave;

/// The steps of a tick, in `FixedUpdate`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tick {
    /// The simulation advances.
    Play,
    /// Its events are turned into notices, effects and sounds.
    Follow,
}

/// The steps of a frame, in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FrameStep {
    /// Menus answer keys, and timers run.
    Respond,
    /// Sprites go to their places.
    Move,
    /// The camera follows the hero.
    Aim,
    /// Everything else is brought up to date.
    Show,
    /// Whatever now looks different gets a new texture.
    Paint,
}
