//! A folder to run the binary in, which starts with a copy of the tiny school in `school/`.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use assert_cmd::Command;
use skoolyard_content::Game;
use skoolyard_loader::{package, testing};
use tempfile::TempDir;

pub const SCHOOL: [(&str, &str); 4] = [
    ("school/mod.ron", include_str!("tiny_school/mod.ron")),
    ("school/building.ron", include_str!("tiny_school/building.ron")),
    ("school/cast.ron", include_str!("tiny_school/cast.ron")),
    ("school/day.ron", include_str!("tiny_school/day.ron")),
];

/// The name of a built-in game, whichever comes first, and the game.
pub fn a_built_in() -> (String, Arc<Game>) {
    let name = testing::assets().games().remove(0);
    let game = testing::built_in(&name, "()");
    (name, game)
}

/// A mod that fits a game and is no game itself.
pub fn renaming_the_hero(game: &Game) -> String {
    format!(r#"(hero: {{ "{}": (name: "Pat") }})"#, game.hero_id())
}

pub struct Scratch(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Scratch {
    pub fn new() -> Self {
        let scratch = Self(TempDir::new().unwrap());
        SCHOOL.iter().for_each(|(path, text)| scratch.write(path, text));
        scratch
    }

    /// With the fixture too: its first game in `mill/`, and its second in `summer/`, as a mod of that.
    pub fn with_fixture() -> Self {
        let scratch = Self::new();
        for (game, folder) in testing::FIXTURE.into_iter().zip(["mill", "summer"]) {
            for (path, bytes) in package::read(&testing::fixture_path(game)).unwrap().files {
                scratch.write(&format!("{folder}/{path}"), bytes);
            }
        }
        scratch
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Replaces the first `old` in a file, and gives the number of its line.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) -> usize {
        let text = self.read(path);
        let (before, after) = text.split_once(old).expect("the file should hold the text to replace");
        self.write(path, [before, new, after].concat());
        before.matches('\n').count() + 1
    }

    /// Runs the binary with these arguments, split at spaces. It must neither crash nor hang.
    #[track_caller]
    pub fn run(&self, args: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_skoolyard"))
            .args(args.split(' '))
            .current_dir(self.0.path())
            .env("NO_COLOR", "1")
            .env("SKOOLYARD_HOME", self.path("home"))
            .timeout(Duration::from_secs(60))
            .output()
            .unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let Some(status @ 0..=2) = output.status.code() else { panic!("`{args}`: {}\n{err}", output.status) };
        Run { status, out, err }
    }

    /// The output of a run that must succeed with no warning.
    #[track_caller]
    pub fn succeeds(&self, args: &str) -> String {
        let run = self.run(args);
        assert_eq!((run.status, run.err.as_str()), (0, ""), "`{args}`");
        run.out
    }

    /// Runs the binary, which must refuse the files and say each of `words`.
    #[track_caller]
    pub fn refuses(&self, args: &str, words: &[&str]) -> Run {
        self.run(args).expect(1, words)
    }

    /// Runs the binary, which must succeed and warn with each of `words`.
    #[track_caller]
    pub fn warns(&self, args: &str, words: &[&str]) -> Run {
        self.run(args).expect(0, words)
    }
}

impl Run {
    #[track_caller]
    pub fn expect(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        for word in words {
            assert!(self.err.contains(word), "`{word}` is missing from:\n{}", self.err);
        }
        self
    }
}
