//! The desktop: its display and its graphics card.

use std::num::NonZeroU8;
use std::panic::{self, AssertUnwindSafe};

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::diagnostic::{FrameTimeDiagnosticsPlugin, LogDiagnosticsPlugin};
use bevy::log::{DEFAULT_FILTER, Level, LogPlugin, tracing_subscriber};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::monitor::PICTURE;
use crate::{Options, app, engine_in, fit_to_monitor, leave_on_signals, save_often};

/// How winit says that no display is named, or that the one named does not answer.
const NO_DISPLAY: [&str; 3] = ["DISPLAY is set", "XOpenDisplayFailed", "NoCompositor"];

#[derive(Debug, thiserror::Error)]
pub enum CannotOpen {
    #[error("there is no display to open a window on; `skoolyard sim` runs a game without one")]
    NoDisplay,
    #[error(
        "no graphics driver was found; on Debian or Ubuntu, install `mesa-vulkan-drivers`, which also \
         works without a graphics card"
    )]
    NoGraphics,
    #[error("a library that the window needs cannot be loaded: {0}")]
    NoLibrary(String),
    #[error("the window cannot be opened: {0}")]
    Other(String),
}

impl From<&str> for CannotOpen {
    /// Makes sense of what a plugin said as it panicked.
    fn from(cause: &str) -> Self {
        match cause.split_once("LibraryOpenError").and_then(|(_, details)| details.split('"').nth(1)) {
            Some(libraries) => Self::NoLibrary(libraries.to_owned()),
            None if cause.contains("NoWaylandLib") => Self::NoLibrary("libwayland-client".into()),
            None if NO_DISPLAY.iter().any(|words| cause.contains(words)) => Self::NoDisplay,
            None if cause.contains("GPU") => Self::NoGraphics,
            None => Self::Other(cause.to_owned()),
        }
    }
}

/// Opens the window, and returns when it is closed.
pub fn run(options: Options) -> Result<AppExit, CannotOpen> {
    run_with(options, |_| ())
}

/// The same, once something more has been added to it.
pub fn run_with(options: Options, add: impl FnOnce(&mut App)) -> Result<AppExit, CannotOpen> {
    let plugins = engine(options.scale);
    let mut app = open(|| app(options, plugins))?;
    add(&mut app);
    Ok(app.add_plugins((leave_on_signals, save_often, fit_to_monitor, crate::icon::plugin)).run())
}

/// Bevy, set up for a window of so many times 640 by 360.
pub fn engine(scale: NonZeroU8) -> PluginGroupBuilder {
    let window = Window {
        title: "Skoolyard".into(),
        name: Some("skoolyard".into()),
        resolution: (PICTURE * u32::from(scale.get())).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: PICTURE.x as f32,
            min_height: PICTURE.y as f32,
            ..default()
        },
        ..default()
    };
    engine_in(window)
        .set(LogPlugin {
            level: Level::WARN,
            // Bevy asks for `calloop`'s debugging, and a download, which has none, would complain at every start.
            filter: DEFAULT_FILTER.replace("=debug", "=warn") + ",winit=error",
            // Colours are for a terminal.
            fmt_layer: |_| Some(Box::new(tracing_subscriber::fmt::layer().with_writer(anstream::stderr))),
            ..default()
        })
        // It gives up without saving at a second signal, and a logout sends two.
        .disable::<TerminalCtrlCHandlerPlugin>()
        // `RUST_LOG=bevy_diagnostic=info` shows the frame rate.
        .add(FrameTimeDiagnosticsPlugin::default())
        .add(LogDiagnosticsPlugin::default())
        // There is little to draw, and drawing it a frame late would make the keys feel slow.
        .disable::<PipelinedRenderingPlugin>()
}

/// Bevy's plugins panic if there is no display or no graphics driver, and offer no way to ask first.
fn open(build: impl FnOnce() -> App) -> Result<App, CannotOpen> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(usual_hook);
    built.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        cause.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or_default().into()
    })
}
