//! What the targets for games and mods have in common: a folder to write them in, and a small school.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use skoolyard_loader::{Assets, Loaded, Request};
use skoolyard_sim::{Action, Input, School};

/// The built-in game of [`assets`], which has one of everything and loads far sooner than a real one.
pub const SCHOOL: &str = "school";
const TICKS: usize = 300;

pub fn assets() -> Assets {
    let school = include_bytes!("../../../crates/pyskool/tests/pyskool/school.ini");
    Assets::Embedded(
        [("art/a.ron", &b"()"[..]), ("guidance/a.ron", b"()"), ("games/school/a.ini", school)].into(),
    )
}

/// A folder that holds these files and no others.
pub fn folder(files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> PathBuf {
    let folder = env::temp_dir().join(format!("skoolyard-fuzz-{}", process::id()));
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    folder
}

pub fn load_mod(path: PathBuf) -> Loaded {
    skoolyard_loader::load(&assets(), &Request { mods: vec![path], ..Request::new(SCHOOL) })
}

/// Shows the problems in each way that they are shown, and gives the state after some play, if there is a game.
pub fn report_and_play(Loaded { game, report, sources, .. }: &Loaded) -> Option<String> {
    assert_eq!(game.is_none(), report.errors() > 0);
    let headlines: String = report.sorted().iter().map(|problem| problem.headline(sources)).collect();
    let shown = headlines + report.render(sources, false).as_str();
    assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");

    let mut school = School::new(game.clone()?, 1);
    for tick in 0..TICKS {
        school.tick(Input::press(Action::ALL[tick / 4 % Action::ALL.len()]));
    }
    Some(serde_json::to_string(&school.state()).unwrap())
}
