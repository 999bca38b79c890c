//! Short ways for tests to get a game. They read the checkout's assets, and its `tests/fixture`.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use skoolyard_content::{Game, Package};

use crate::stack::Stack;
use crate::{Assets, Library, Loaded, Origin};

/// The fixture's two games. The first has shields and a safe, and the second a yard, a bike and a frog.
pub const FIXTURE: [&str; 2] = ["old_mill", "summer_term"];
/// Names the folders of games that are not ours, as `PATH` names folders.
const OTHER_GAMES: &str = "SKOOLYARD_TEST_GAMES";

type Files = Vec<(&'static str, &'static [u8])>;

static BUILT_IN_FILES: LazyLock<Files> = LazyLock::new(|| files_in(&checkout().join("assets"), ""));
static FIXTURE_FILES: LazyLock<Files> = LazyLock::new(|| {
    FIXTURE.iter().flat_map(|game| files_in(&fixture_path(game), &format!("games/{game}"))).collect()
});

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &Path, within: &str) -> Files {
    let package = crate::package::read(folder).unwrap_or_else(|problem| panic!("{}", problem.message));
    crate::assets::lasting(package, within)
}

pub fn assets() -> Assets {
    Assets::Folder(checkout().join("assets"))
}

/// The assets, with the fixture's games among the built-in ones.
pub fn assets_with_fixture() -> Assets {
    Assets::Embedded(BUILT_IN_FILES.iter().chain(&*FIXTURE_FILES).copied().collect())
}

/// The assets, with the fixture's games as the only built-in ones.
pub fn fixture_alone() -> Assets {
    let shared = BUILT_IN_FILES.iter().filter(|(path, _)| !path.starts_with("games/"));
    Assets::Embedded(shared.chain(&*FIXTURE_FILES).copied().collect())
}

/// A game or a folder of the fixture, on disk.
pub fn fixture_path(path: &str) -> PathBuf {
    checkout().join("tests/fixture").join(path)
}

/// The fixture's mods, which have a script, a quest and a new floor between them, and fit both its games.
pub fn fixture_mods() -> Vec<PathBuf> {
    crate::mods::paths_in(&fixture_path("mods"))
}

/// The games that `SKOOLYARD_TEST_GAMES` names.
pub fn other_games() -> Vec<PathBuf> {
    env::var_os(OTHER_GAMES).iter().flat_map(env::split_paths).filter(|path| path.is_dir()).collect()
}

/// The one of those whose folder has this name. With none, it reports that the test is skipped.
pub fn other_game(name: &str) -> Option<PathBuf> {
    let found = other_games().into_iter().find(|path| path.ends_with(name));
    if found.is_none() {
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        // The harness would swallow `eprintln!`.
        _ = writeln!(io::stderr(), "skipped {test}: {OTHER_GAMES} names no folder called {name}");
    }
    found
}

/// A game of the fixture, or a built-in one, with one RON mod, which may be `"()"`.
///
/// Panics with the report if it has an error.
#[track_caller]
pub fn built_in(name: &str, ron: &str) -> Arc<Game> {
    expect_game(&load_built_in(name, &[("test.ron", ron)]))
}

/// A game that is nothing but this RON and the art. Panics with the report if it has an error.
#[track_caller]
pub fn game(ron: &str) -> Arc<Game> {
    expect_game(&load_files(&[("test.ron", ron)]))
}

/// The same with one mod, made of these RON or ini files.
pub fn load_built_in(name: &str, files: &[(&str, &str)]) -> Loaded {
    let mut stack = Origin::from(name).stack(&Library::new(&assets_with_fixture(), None));
    stack.lay_mod("test", Ok(package(files)));
    stack.check()
}

/// A game made of these RON or ini files.
pub fn load_files(files: &[(&str, &str)]) -> Loaded {
    let assets = assets_with_fixture();
    let mut stack = Stack::new(&assets);
    stack.lay_game(&Library::new(&assets, None), &"test".into(), Ok(package(files)));
    stack.check()
}

#[track_caller]
pub fn expect_game(loaded: &Loaded) -> Arc<Game> {
    let Some(game) = &loaded.game else { panic!("{}", loaded.report.render(&loaded.sources, false)) };
    game.clone()
}

fn package(files: &[(&str, &str)]) -> Package {
    let files = files.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().into()));
    Package { name: "test".into(), files: files.collect() }
}

/// A mod of the fixture or of an ini game that adds pupils, and lets an idle hero stay at school.
pub fn crowd(pupils: usize) -> String {
    let ids = || (0..pupils).map(|number| format!(r#""PUPIL{number}""#));
    let pupil = r#"(name: "Pupil", sprites: "BOY", at: (40, 17), traits: [Punchable])"#;
    let characters: String = ids().map(|id| format!("{id}: {pupil},")).collect();
    let members: String = ids().map(|id| format!("{id},")).collect();
    format!(
        r#"(
            characters: {{ {characters} }},
            groups: {{ "LittleBoys": (add: [{members}]) }},
            settings: (max_lines: 1000000000, special_playtime_chance: 0.0),
        )"#
    )
}
