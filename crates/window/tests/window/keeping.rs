//! Nothing that one game, mod or window has stored is lost to another.

use std::fs;
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::time::Duration;

use bevy::asset::AssetMetaCheck;
use bevy::input::InputPlugin;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{Monitor, PrimaryWindow, WindowResolution};
use signal_hook::consts::{SIGINT, SIGTERM};
use skoolyard_content::Id;
use skoolyard_loader::{Choices, ModsFolder, Request, load, testing};
use skoolyard_sim::{Save, School, Script};
use skoolyard_window::{
    CannotOpen, Keeping, Options, Screen, Settings, Start, fit_to_monitor, leave_on_signals, save_often,
};

use crate::cottage::{Cottage, GAME};
use crate::rig::{Rig, Setup, write};

const LODGER: &str = r#"(characters: { "LODGER": (name: "Lodger", sprites: "KID", at: (20, 17)) })"#;

impl Cottage {
    /// A window whose home is here, on a game with some mods, or else on the title screen.
    fn window(&self, game: Option<&str>, mods: &[&str]) -> Rig {
        let (assets, path) = (testing::assets(), self.path("data/mods"));
        let request = Request {
            mods: mods.iter().map(|path| self.path(path)).collect(),
            mods_folder: Some(ModsFolder { path, choices: Choices::default() }),
            ..Request::new(self.path(game.unwrap_or("game")))
        };
        let start = game.map(|_| load(&assets, &request)).map(|loaded| {
            let school = School::new(testing::expect_game(&loaded), 1);
            Start { loaded, school, script: Script::default(), quick: true, on_tick: None }
        });
        let options = Options {
            assets,
            request,
            choices_file: Some(self.path("config/mods.ron")),
            keeping: Keeping { file: Some(self.path("config/settings.ron")), is_reproducible: false },
            data_folder: Some(self.path("data")),
            cheat: false,
            start,
            scale: NonZeroU8::MIN,
        };
        let assets = AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() };
        let mut app = skoolyard_window::app(options, (MinimalPlugins, assets, InputPlugin, StatesPlugin));
        app.init_asset::<Image>().init_asset::<AudioSource>().add_plugins(save_often);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50))).finish();
        let mut rig = Setup { game: None, ..default() }.build();
        rig.app = app;
        rig.until(|rig| if game.is_some() { rig.screen() == Screen::Playing } else { rig.rows().len() > 1 });
        rig
    }

    fn saves(&self, slot: &str) -> Vec<(PathBuf, Save)> {
        let folders = fs::read_dir(self.path("data/saves")).into_iter().flatten().flatten();
        let paths =
            folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap()).map(|it| it.unwrap().path());
        let paths = paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with(slot));
        paths
            .filter_map(|path| Some((path.clone(), Save::from_json(&fs::read_to_string(path).ok()?).ok()?)))
            .collect()
    }
}

fn leave(mut rig: Rig) {
    rig.app.world_mut().write_message(AppExit::Success);
    rig.frames(1);
}

fn carry_on(cottage: &Cottage) -> Rig {
    let mut rig = cottage.window(None, &[]);
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing);
    rig
}

#[test]
fn the_game_is_saved_as_it_goes_and_at_a_pause() {
    let cottage = Cottage::new();
    let mut rig = cottage.window(Some("game"), &[]);
    let saved = || cottage.saves("autosave").first().map(|(_, save)| save.tick());
    rig.until(|_| saved() > Some(50));
    rig.tap(KeyCode::Escape);
    rig.until(|rig| saved() == Some(rig.tick()));
}

#[test]
fn the_first_autosave_does_not_wait_for_the_interval() {
    let cottage = Cottage::new();
    let mut rig = cottage.window(Some("game"), &[]);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    rig.until(|_| !cottage.saves("autosave").is_empty());
}

#[test]
fn an_autosave_keeps_what_another_window_has_put_in_place_of_the_last() {
    let cottage = Cottage::new();
    let mut rig = cottage.window(Some("game"), &[]);
    rig.frames(5);
    rig.tap(KeyCode::Escape);
    rig.until(|rig| cottage.saves("autosave").first().is_some_and(|(_, save)| save.tick() == rig.tick()));

    let mut other = cottage.window(Some("game"), &[]);
    other.frames(200);
    let furthest = other.tick();
    leave(other);
    leave(rig);
    assert!(cottage.saves("older").iter().any(|(_, save)| save.tick() >= furthest));
}

#[test]
fn any_number_of_signals_ask_the_window_to_leave_in_good_order() {
    let mut app = App::new();
    app.add_plugins(leave_on_signals).update();
    assert_eq!(app.should_exit(), None);
    for signal in [SIGINT, SIGTERM, SIGTERM] {
        signal_hook::low_level::raise(signal).unwrap();
    }
    app.update();
    assert_eq!(app.should_exit(), Some(AppExit::from_code(143)));
}

#[test]
fn a_missing_library_is_not_called_a_missing_display() {
    let told =
        |error: &str| CannotOpen::from(&*format!("Failed to build event loop: Os({error})")).to_string();
    let library = r#"XNotSupported(LibraryOpenError(OpenError { kind: Library, detail: "libXi.so: gone" }))"#;
    assert!(told(library).ends_with("cannot be loaded: libXi.so: gone"));
    assert!(told("XNotSupported(XOpenDisplayFailed)").starts_with("there is no display"));
    assert!(told("Something else").contains("Something else"));
}

#[test]
fn games_with_like_titles_keep_their_own_saves() {
    for titles in [["Cottage", "Cottage"], ["Cottage!", "Cottage?"]] {
        let cottage = Cottage::new();
        let games = [("game", 100), ("other", 20)];
        for ((game, frames), title) in games.into_iter().zip(titles) {
            write(&cottage.path(game).join("game.ron"), GAME.replace("Cottage", title));
            let mut rig = cottage.window(Some(game), &[]);
            rig.frames(frames);
            rig.tap(KeyCode::F2);
            leave(rig);
        }
        assert_eq!([cottage.saves("quick").len(), cottage.saves("autosave").len()], [2, 2]);
        for (game, frames) in games {
            let mut rig = cottage.window(Some(game), &[]);
            rig.tap(KeyCode::F6);
            assert!((0..15).contains(&(rig.tick() as usize - frames)), "{game} is at {}", rig.tick());
        }
    }
}

#[test]
fn continue_brings_back_a_mod_from_the_command_line() {
    let cottage = Cottage::new();
    write(&cottage.path("other/game.ron"), GAME.replace("Cottage", "Barn"));
    write(&cottage.path("lodger.ron"), LODGER);
    for game in ["game", "other"] {
        leave(cottage.window(Some(game), &["lodger.ron"]));
        let rig = carry_on(&cottage);
        assert!(rig.school().actor(Id::new("LODGER")).is_some(), "{game}");
        leave(rig);
    }
}

#[test]
fn a_save_with_a_mod_that_has_gone_is_not_written_over() {
    let cottage = Cottage::new();
    write(&cottage.path("lodger.ron"), LODGER);
    leave(cottage.window(Some("game"), &["lodger.ron"]));
    fs::remove_file(cottage.path("lodger.ron")).unwrap();
    for _ in 0..2 {
        let mut rig = carry_on(&cottage);
        rig.frames(80);
        rig.tap(KeyCode::F2);
        rig.tap(KeyCode::F6);
        leave(rig);
    }
    assert!(cottage.saves("older").iter().any(|(_, save)| save.mods == ["lodger"]));
}

/// The released files are of games that were built in. Any game with the title takes them up.
#[test]
fn released_saves_scores_and_names_go_to_the_game_with_their_title_wherever_it_is() {
    let cottage = Cottage::new();
    let mut save = Save::from_json(include_str!("../../../../tests/released/0.1.0/save.json")).unwrap();
    save.details["origin"] = "built_in_no_longer".into();
    let file = cottage.path("data/saves/back_to_skool_saves/autosave.json");
    save.game = "An Old Game".into();
    write(&file, save.to_json());
    let settings = include_str!("../../../../tests/released/0.1.0/settings.ron");
    write(&cottage.path("config/settings.ron"), settings.replace("skool_daze", "an_old_game"));
    write(&cottage.path("data/mods/download (1)/game.ron"), GAME.replace("Cottage", "An Old Game"));
    let entry =
        r#""game": "An Old Game", "name": "Ida", "points": 900, "years": 0, "when": "2026-01-01T00:00:00Z""#;
    write(
        &cottage.path("data/scores.json"),
        format!(r#"{{"skoolyard_scores": 1, "entries": [{{{entry}, "run": 7}}]}}"#),
    );

    let mut rig = cottage.window(None, &[]);
    rig.until(|rig| rig.rows().contains(&"An Old Game".into()));
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > save.tick());
    assert_eq!((rig.school().score().points, rig.hero_name()), (200, "Łucja"));
    leave(rig);
    assert_eq!(fs::read_to_string(file).unwrap(), save.to_json());
    let mut rig = cottage.window(None, &[]);
    rig.choose("High scores");
    let rows = rig.rows();
    assert!(rows[0].starts_with("An Old Game: Ida") && rows[1].starts_with("An Old Game: Łucja"), "{rows:?}");
}

#[test]
fn two_windows_keep_each_others_settings() {
    let cottage = Cottage::new();
    let mut rigs = [(); 2].map(|()| cottage.window(None, &[]));
    rigs[0].app.world_mut().resource_mut::<Settings>().speed = 110;
    rigs[1].app.world_mut().resource_mut::<Settings>().effects = 90;
    rigs.iter_mut().for_each(|rig| rig.frames(1));
    let settings = cottage.window(None, &[]).app.world().resource::<Settings>().clone();
    assert_eq!((settings.speed, settings.effects), (110, 90));
}

#[test]
fn two_windows_keep_each_others_choice_of_mods() {
    let cottage = Cottage::new();
    let file = cottage.path("config/mods.ron");
    let on = |mods: &[&str]| Choices {
        enabled: mods.iter().map(|id| (id.to_string(), true)).collect(),
        ..default()
    };
    on(&["a"]).save(&on(&[]), &file).unwrap();
    on(&["b"]).save(&on(&[]), &file).unwrap();
    assert_eq!(Choices::read(&file).unwrap(), on(&["a", "b"]));
    on(&[]).save(&on(&["a"]), &file).unwrap();
    assert_eq!(Choices::read(&file).unwrap(), on(&["b"]));
}

#[test]
fn the_window_opens_at_a_whole_scale_that_fits_the_monitor() {
    for ((physical_width, physical_height), scale_factor, width) in [
        ((1024, 600), 1.0, 640),
        ((1920, 1080), 1.0, 1280),
        ((1920, 1080), 2.0, 1920),
        ((2560, 1440), 1.25, 1920),
    ] {
        let mut app = App::new();
        let mut resolution = WindowResolution::new(1280, 720);
        resolution.set_scale_factor_and_apply_to_physical_size(scale_factor);
        let window = app.world_mut().spawn((Window { resolution, ..default() }, PrimaryWindow)).id();
        app.add_plugins(fit_to_monitor).world_mut().spawn(Monitor {
            name: None,
            physical_height,
            physical_width,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor: scale_factor.into(),
            video_modes: Vec::new(),
        });
        app.update();
        assert_eq!(app.world().get::<Window>(window).unwrap().physical_width(), width);
    }
}
