//! The games that the player brings: found by name in the mods folder, explained when they are not there.

use std::fs;

use skoolyard_loader::{Choices, ModsFolder, Request, games, install, load, package, testing};

use crate::scratch::{SCHOOL, Scratch};

const ADVICE: [&str; 3] = ["`tiny_school`", "`.ini` files", "mods"];

impl Scratch {
    fn copy_school_to(&self, folder: &str) {
        SCHOOL.iter().for_each(|(path, text)| self.write(&path.replace("school", folder), text));
    }

    /// Writes a whole game in Pyskool's format.
    fn write_ini_game(&self, folder: &str) {
        self.write(
            &format!("{folder}/school.ini"),
            include_str!("../crates/pyskool/tests/pyskool/school.ini"),
        );
    }

    /// With a mod of the tiny school, and a game that is built on it.
    fn with_dependants() -> Self {
        let scratch = Self::new();
        scratch.write("pat/mod.ron", r#"(games: ["tiny_school"])"#);
        scratch.write("sequel/mod.ron", r#"(base: "tiny_school")"#);
        for folder in ["pat", "sequel"] {
            scratch.write(&format!("{folder}/cast.ron"), r#"(hero: { "HERO": (name: "Pat") })"#);
        }
        scratch
    }

    fn games_offered(&self) -> Vec<String> {
        let offered = games(&testing::fixture_alone(), Some(&self.path("home/mods")));
        let brought =
            offered.iter().filter_map(|game| game.origin.0.strip_prefix(self.path("home/mods")).ok());
        brought.map(|path| path.to_string_lossy().replace('\\', "/")).collect()
    }
}

const CALLS: [&str; 7] = [
    "sim tiny_school --ticks 1",
    "check tiny_school --mod pat",
    "check pat",
    "summary sequel",
    "new mine --base tiny_school",
    "pack pat -o pat.zip",
    "pack sequel -o sequel.zip",
];

#[test]
fn a_game_in_the_mods_folder_answers_to_its_folder_and_to_its_title() {
    for folder in ["tiny_school", "renamed"] {
        let scratch = Scratch::with_dependants();
        scratch.copy_school_to(&format!("home/mods/{folder}"));
        CALLS.iter().for_each(|call| drop(scratch.succeeds(call)));
        assert!(scratch.succeeds("summary sequel").contains("Pat"));
        assert!(scratch.succeeds(&format!("summary {folder}")).starts_with("Tiny School"));
    }
}

#[test]
fn without_the_game_each_call_says_what_to_fetch_and_writes_nothing() {
    let scratch = Scratch::with_dependants();
    for call in CALLS {
        let run = scratch.refuses(call, &ADVICE);
        assert_eq!(run.err.matches("error").count(), 1, "{}", run.err);
    }
    assert!(["mine", "pat.zip", "sequel.zip", "home"].iter().all(|path| !scratch.path(path).exists()));
}

#[test]
fn a_mod_whose_game_is_not_here_says_how_to_get_it() {
    let scratch = Scratch::with_dependants();
    scratch.write("folder/a/mod.ron", r#"(games: ["tiny_school"])"#);
    scratch.write("folder/b/mod.ron", r#"(games: ["tiny_school", "summer_term"])"#);
    let mods_folder = Some(ModsFolder { path: scratch.path("folder"), choices: Choices::default() });
    let mods = load(&testing::fixture_alone(), &Request { mods_folder, ..Request::new("old_mill") }).mods;
    assert!(mods[0].absent_game.as_ref().is_some_and(|advice| advice.contains("folder")));
    assert_eq!(mods[1].absent_game, None);
}

#[test]
fn a_path_wins_over_a_name_and_a_base_is_never_a_path() {
    let scratch = Scratch::new();
    scratch.copy_school_to("home/mods/school");
    scratch.write("school/z.ron", r#"(title: "Nearer")"#);
    assert!(scratch.succeeds("summary school").starts_with("Nearer"));
    scratch.copy_school_to("private");
    scratch.write("nosy/mod.ron", r#"(base: "../private")"#);
    scratch.refuses("check nosy", &["not here"]);
}

#[test]
fn games_that_are_built_on_each_other_are_refused() {
    let scratch = Scratch::new();
    scratch.write("home/mods/hen/mod.ron", r#"(base: "egg")"#);
    scratch.write("home/mods/egg/mod.ron", r#"(base: "hen")"#);
    scratch.refuses("check hen", &["built on itself"]);
}

#[test]
fn a_mod_that_names_no_game_is_never_packed_unchecked() {
    let scratch = Scratch::new();
    scratch.write("kit/cast.ron", r#"(characters: { "PUPIL": (name: "Kitty") })"#);
    scratch.refuses("pack kit -o kit.zip", &["--base"]);
    assert!(!scratch.path("kit.zip").exists());
    scratch.copy_school_to("home/mods/tiny");
    scratch.refuses("check kit", &["skoolyard check tiny --mod kit"]);
    scratch.succeeds("pack kit -o kit.zip");
}

#[test]
fn each_game_in_pyskools_own_folder_is_offered() {
    let scratch = Scratch::new();
    ["home/mods/pyskool/ini/one", "home/mods/pyskool/ini/two", "home/mods/ini/three"]
        .into_iter()
        .for_each(|folder| scratch.write_ini_game(folder));
    scratch.write("home/mods/pyskool/pyskool.ini", "[GameConfig]");
    assert_eq!(scratch.games_offered(), ["ini/three", "pyskool/ini/one", "pyskool/ini/two"]);
    scratch.run("sim two --ticks 1").expect(0, &[]);
}

#[test]
fn what_is_dropped_is_copied_whole_and_replaces_nothing() {
    let scratch = Scratch::new();
    let drop_in = |path| install(&scratch.path(path), &scratch.path("home/mods")).map_err(|it| it.message);
    scratch.write_ini_game(".pyskool/ini/one");
    scratch.succeeds("pack school -o packed.zip");
    for path in [".pyskool", "school", "school", "packed.zip"] {
        assert_eq!(drop_in(path), Ok(()));
    }
    assert_eq!(scratch.games_offered(), ["one", "packed.zip", "school"]);

    let before = package::read(&scratch.path("home/mods/school")).unwrap().files;
    scratch.write("school/z.ron", "()");
    scratch.write("photos/cat.png", "");
    for (path, words) in [("school", "already"), ("photos", "holds no"), ("school/z.ron", "one file")] {
        assert!(drop_in(path).unwrap_err().contains(words), "{path}");
    }
    assert_eq!(package::read(&scratch.path("home/mods/school")).unwrap().files, before);
    assert_eq!(fs::read_dir(scratch.path("home/mods")).unwrap().count(), 3);
}
