//! Opening the game on the page's canvas.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use bevy::camera::Hdr;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use skoolyard_content::keep_in;
use skoolyard_loader::{Assets, Choices, Loaded, ModsFolder, Request, load};
use skoolyard_sim::{Head, School, Script};
use skoolyard_window::{Keeping, Lens, Options, Start, app, engine_in, random_seed, save_often};
use wasm_bindgen::prelude::*;

use crate::page::{self, tell};
use crate::storage::{Browser, HOME};
use crate::{files, watching};

/// The pack that holds the top of the assets. Any other is named for its folder there.
const COMMON_PACK: &str = "assets";

/// Starts the game, and returns at once. `packs` are in storage, and the last two are from the address.
#[wasm_bindgen]
pub fn start(
    game: String,
    packs: Vec<String>,
    day: Option<String>,
    seed: Option<String>,
) -> Result<(), String> {
    keep_in(&Browser);
    let packs = packs.into_iter().map(|pack| {
        let folder = pack.strip_suffix(".zip").filter(|name| *name != COMMON_PACK).unwrap_or_default();
        (PathBuf::from(&pack), folder.to_owned())
    });
    let assets = Assets::from_packs(packs).map_err(|problem| problem.message)?;
    let home = Path::new(HOME);
    let choices_file = home.join("mods.ron");
    let choices = Choices::read(&choices_file).inspect_err(|error| tell(&format!("mods.ron: {error}"))).ok();
    let choices_file = choices.is_some().then_some(choices_file);
    let mods_folder = ModsFolder { path: home.join("mods"), choices: choices.unwrap_or_default() };
    let request = Request { mods_folder: Some(mods_folder), ..Request::new(game) };

    let keeping = Keeping { file: Some(home.join("settings.ron")), is_reproducible: seed.is_some() };
    let start = (day.is_some() || seed.is_some()).then(|| at_once(load(&assets, &request), day, seed));
    let start = start.and_then(|start| start.inspect_err(|cause| tell(cause)).ok());
    let data_folder = Some(home.into());
    let options = Options {
        assets,
        request,
        choices_file,
        data_folder,
        cheat: false,
        keeping,
        start,
        scale: NonZeroU8::MIN,
    };
    let window = Window { canvas: Some("#game".into()), ..default() };
    let engine = engine_in(window).set(LogPlugin { level: Level::WARN, ..default() });
    app(options, engine)
        .add_observer(blend_in_floats)
        .add_plugins((save_often, page::plugin, files::plugin, watching::plugin))
        .run();
    Ok(())
}

/// To blend in sRGB, Bevy would view one 8-bit texture in two formats, which WebGL 2 cannot.
fn blend_in_floats(camera: On<Add, Lens>, mut commands: Commands) {
    commands.entity(camera.entity).insert(Hdr);
}

fn at_once(loaded: Loaded, day: Option<String>, seed: Option<String>) -> Result<Start, String> {
    let refusal = |name| move |_| format!("The `{name}` in the address must be a whole number.");
    let day = day.map(|day| day.parse().map_err(refusal("day"))).transpose()?;
    let seed = seed.map_or_else(|| Ok(random_seed()), |seed| seed.parse().map_err(refusal("seed")))?;
    let game = loaded.game.clone().ok_or("The game has a mistake, and cannot be played.")?;
    let head = Head { game: Some(game.identity().to_string()), seed: Some(seed), day, ..default() };
    let school = School::as_asked(game, head.seed, day)
        .map_err(|cause| format!("The address is wrong, since {cause}."))?;
    Ok(Start {
        loaded,
        school,
        script: Script::default(),
        quick: true,
        on_tick: Some(watching::record(head)),
    })
}
