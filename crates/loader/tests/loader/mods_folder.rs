//! What becomes of each thing that is dropped into the mods folder.

use std::fs;
use std::path::PathBuf;

use skoolyard_loader::ModState::{self, Applied, Broken, Disabled, ForAnotherGame, Needs};
use skoolyard_loader::{
    Choices, Library, Loaded, ModsFolder, Origin, Request, Role, games, load, package, testing,
};
use tempfile::TempDir;

struct Home {
    root: TempDir,
    choices: Choices,
}

impl Home {
    fn new() -> Self {
        Self { root: TempDir::new().unwrap(), choices: Choices::default() }
    }

    fn mods(&self) -> PathBuf {
        self.root.path().join("mods")
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.mods().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// A mod that adds one location, which has the mod's ID.
    fn add(&self, id: &str, manifest: &str) {
        self.write(&format!("{id}/mod.ron"), manifest);
        self.write(&format!("{id}/a.ron"), format!("(locations: {{ \"+{id}\": (5, 17) }})"));
    }

    fn request(&self, game: impl Into<Origin>) -> Request {
        let folder = ModsFolder { path: self.mods(), choices: self.choices.clone() };
        Request { mods_folder: Some(folder), ..Request::new(game) }
    }

    fn load(&self) -> Loaded {
        load(&testing::fixture_alone(), &self.request("old_mill"))
    }
}

/// The mods that have left their mark on the game, in order.
fn in_force(loaded: &Loaded) -> Vec<&'static str> {
    testing::expect_game(loaded).locations.keys().filter_map(|id| id.as_str().strip_prefix('+')).collect()
}

fn state<'a>(loaded: &'a Loaded, id: &str) -> &'a ModState {
    &loaded.mods.iter().find(|entry| entry.id == id).unwrap().state
}

#[test]
fn the_folder_need_not_exist() {
    let loaded = Home::new().load();
    assert!(loaded.game.is_some() && loaded.mods.is_empty());
}

#[test]
fn folders_files_and_packs_apply_and_nothing_else_is_listed() {
    let home = Home::new();
    home.add("a", "()");
    home.write("b.ron", r#"(locations: { "+b": (5, 17) })"#);
    home.write("c.ini", "[SkoolLocations+]\n+c, 5, 17");
    home.add(".d", "()");
    home.write("d.pack", package::write_pack(&package::read(&home.mods().join(".d")).unwrap()).unwrap());
    home.write("README.md", "Mods go here.");
    home.write("b.ron~", "(");
    let loaded = home.load();
    assert_eq!(in_force(&loaded), ["a", "b", "c", ".d"]);
    assert_eq!(Vec::from_iter(loaded.mods.iter().map(|entry| &entry.id)), ["a", "b", "c", "d"]);
}

#[test]
fn a_mod_for_another_game_is_left_out_quietly() {
    let home = Home::new();
    home.add("ours", r#"(name: "Ours", games: ["summer_term", "Old Mill"])"#);
    let both = Role::ModOf(["summer_term", "old_mill"].map(Origin::from).into());
    assert_eq!(Library::new(&testing::fixture_alone(), None).role_of(&home.mods().join("ours")), both);
    home.add("theirs", r#"(games: ["summer_term"])"#);
    let loaded = home.load();
    assert_eq!((in_force(&loaded), state(&loaded, "theirs")), (vec!["ours"], &ForAnotherGame));
    assert_eq!((loaded.mods[0].name.as_str(), loaded.report.warnings()), ("Ours", 0));
}

#[test]
fn a_game_fits_the_mods_of_the_built_in_with_its_title() {
    let home = Home::new();
    home.add("ours", r#"(games: ["old_mill"])"#);
    let copy = package::read(&testing::fixture_path("old_mill")).unwrap();
    copy.files.iter().for_each(|(path, bytes)| home.write(&format!("../renamed/{path}"), bytes));
    assert_eq!(
        in_force(&load(&testing::fixture_alone(), &home.request(home.root.path().join("renamed")))),
        ["ours"]
    );
}

#[test]
fn a_broken_mod_is_left_out_with_its_error_and_takes_along_only_what_needs_it() {
    let home = Home::new();
    for id in ["a", "syntax", "typo", "z"] {
        home.add(id, "()");
    }
    home.add("needy", r#"(needs: ["typo"])"#);
    home.write("syntax/b.ron", "(\n  titel: 1)");
    home.write("typo/b.ron", "(\n\ntimetable: [\"Playtime-44\"])");
    home.write("bad.zip", "not a zip");
    let loaded = home.load();
    assert_eq!((in_force(&loaded), state(&loaded, "needy")), (vec!["a", "z"], &Needs("typo".into())));
    for (id, place) in [("syntax", "b.ron:2:"), ("typo", "b.ron:3:"), ("bad", "bad.zip")] {
        assert!(matches!(state(&loaded, id), Broken(problem) if problem.headline.contains(place)), "{id}");
    }
}

#[test]
fn choices_beat_manifests_but_not_the_order_that_mods_need() {
    let mut home = Home::new();
    home.add("a", r#"(needs: ["c"])"#);
    home.add("b", r#"(enabled: false, follows: ["absent"])"#);
    home.add("c", "()");
    home.add("d", "()");
    let loaded = home.load();
    assert_eq!((in_force(&loaded), state(&loaded, "b")), (vec!["c", "a", "d"], &Disabled));
    home.choices.order = ["d", "a", "gone", "c", "b"].map(String::from).into();
    home.choices.enabled.insert("b".into(), true);
    assert_eq!(in_force(&home.load()), ["d", "c", "a", "b"]);
    home.choices.enabled.insert("c".into(), false);
    assert_eq!(in_force(&home.load()), ["d", "b"]);
}

#[test]
fn mods_that_follow_each_other_both_apply() {
    let home = Home::new();
    home.add("a", r#"(follows: ["b"])"#);
    home.add("b", r#"(follows: ["a"])"#);
    assert_eq!(in_force(&home.load()), ["a", "b"]);
}

#[test]
fn no_mod_applies_twice() {
    let home = Home::new();
    let periods = |loaded: &Loaded| testing::expect_game(loaded).timetable.len();
    let stock = periods(&home.load());
    home.write("more/a.ron", r#"(timetable: (add: ["Lunch"]))"#);
    let named = load(
        &testing::fixture_alone(),
        &Request { mods: vec![home.mods().join("more")], ..home.request("old_mill") },
    );
    assert_eq!((periods(&named), state(&named, "more")), (stock + 1, &Applied));

    home.write("more.zip", package::write_pack(&package::read(&home.mods().join("more")).unwrap()).unwrap());
    let loaded = home.load();
    assert_eq!(periods(&loaded), stock + 1);
    assert!(
        matches!(&loaded.mods[1].state, Broken(problem) if problem.headline.contains("another mod called"))
    );
}

#[test]
fn breaking_a_mod_in_force_differs_from_dropping_in_a_broken_one_and_from_removing_one() {
    let home = Home::new();
    home.add("mine", "()");
    let good = home.load();
    home.write("dropped/a.ron", "(");
    assert_eq!(home.load().newly_broken(&good), None);
    home.write("mine/mod.ron", "(");
    assert_eq!(home.load().newly_broken(&good).unwrap().id, "mine");
    fs::remove_dir_all(home.mods().join("mine")).unwrap();
    assert_eq!(home.load().newly_broken(&good), None);
}

#[test]
fn switching_off_a_mod_takes_effect_even_if_another_breaks_without_it() {
    let mut home = Home::new();
    home.add("a", "()");
    home.write("b.ron", r#"(lists: { "Visit": [GoTo("+a"), SitStill] })"#);
    let good = home.load();
    home.choices.enabled.insert("a".into(), false);
    let loaded = home.load();
    assert!(matches!((state(&good, "b"), state(&loaded, "b")), (Applied, Broken(_))));
    assert_eq!(loaded.newly_broken(&good), None);
}

#[test]
fn a_whole_game_is_offered_as_a_game_and_not_applied_as_a_mod() {
    let home = Home::new();
    home.add("sequel", r#"(name: "The Sequel", base: "old_mill")"#);
    home.write(
        "alone.ron",
        r#"(title: "Alone", floors: { "F": (x: (0, 9), y: 3) }, timetable: ["L"], lessons: { "L": () },
            sprites: { "S": () }, hero: { "H": (name: "H", sprites: "S", at: (1, 3)) })"#,
    );
    home.add("a_mod", r#"(games: ["old_mill"])"#);
    assert_eq!((in_force(&home.load()), home.load().mods.len()), (vec!["a_mod"], 1));
    let games = games(&testing::fixture_alone(), Some(&home.mods()));
    let names = Vec::from_iter(games.iter().map(|game| &game.name));
    assert_eq!(names, ["Old Mill", "Summer Term", "Alone", "The Sequel"]);
    assert_eq!(
        in_force(&load(&testing::fixture_alone(), &home.request(games[3].origin.clone()))),
        ["sequel", "a_mod"]
    );
}

#[test]
fn choices_are_remembered() {
    let home = Home::new();
    let file = home.root.path().join("not/made/yet.ron");
    assert_eq!(Choices::read(&file).unwrap(), Choices::default());
    let choices = Choices { enabled: [("\"odd\\".into(), false)].into(), order: vec!["é".into()] };
    choices.save(&Choices::default(), &file).unwrap();
    assert_eq!(Choices::read(&file).unwrap(), choices);
    fs::write(&file, "(order: [").unwrap();
    assert!(Choices::read(&file).is_err());
}

#[test]
fn choices_that_cannot_be_read_are_not_written_over() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("mods.ron");
    fs::write(&file, "(order: [oops").unwrap();
    assert!(Choices::default().save(&Choices::default(), &file).is_err());
    assert_eq!(fs::read_to_string(file).unwrap(), "(order: [oops");
}

#[test]
fn just_the_broken_mods_are_left_out_of_a_great_many() {
    let home = Home::new();
    let ids = Vec::from_iter((0..100).map(|n| format!("m{n:02}")));
    let broken = ["m00", "m41", "m42", "m99"];
    ids.iter().for_each(|id| home.add(id, "()"));
    broken.iter().for_each(|id| home.write(&format!("{id}/b.ron"), format!("(timetable: [{id:?}])")));
    let loaded = home.load();
    assert_eq!(in_force(&loaded), Vec::from_iter(ids.iter().filter(|id| !broken.contains(&id.as_str()))));
    for id in broken {
        let own_error = format!("no lesson called `{id}`");
        assert!(
            matches!(state(&loaded, id), Broken(problem) if problem.headline.ends_with(&own_error)),
            "{id}"
        );
    }
}

#[test]
fn no_mod_is_blamed_for_a_broken_game() {
    let home = Home::new();
    home.add("a", "()");
    home.write("../game.ron", "(");
    let loaded = load(&testing::fixture_alone(), &home.request(home.root.path().join("game.ron")));
    assert_eq!((loaded.report.errors(), state(&loaded, "a")), (1, &ModState::Untried));
}
