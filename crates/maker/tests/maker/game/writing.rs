use skoolyard_content::Id;
use skoolyard_content::layer::Kind;
use skoolyard_loader::{ModsFolder, Request, testing};
use skoolyard_maker::{Project, path, path_of_list};

use super::{BAKER, Bench, PLACE, THINGS, ron};

#[test]
fn a_whole_row_is_set_by_changing_only_what_differs() {
    let mut bench = Bench::pie();
    let duty = ron(r#"(from: "7:30", label: "It's hot", steps: [GoTo("Oven"), Face(Left), Wait(10)])"#);
    bench.project.set(&path!["routines", "BAKER", "Bake"], duty).unwrap();
    let expected = BAKER.replace(r#""7:00", "#, r#""7:30", label: "It's hot", "#);
    let expected = expected.replace("work.\n", "work.\n                Face(Left),\n");
    assert_eq!(bench.text("baker.ron"), expected);
    bench.project.undo().unwrap();
    assert_eq!(bench.text("baker.ron"), BAKER);
}

#[test]
fn an_item_is_edited_in_the_file_that_adds_it() {
    let (mut bench, goal) = (Bench::pie(), path!["days", "Baking", "goal"]);
    assert_eq!(bench.project.get(&goal), Some(&ron(r#"[Flag("eaten"), Near("bell")]"#)));
    bench.project.set(&goal.join(1).join(0), "pie").unwrap();
    assert_eq!(bench.text("things.ron"), THINGS.replace(r#"Near("bell")"#, r#"Near("pie")"#));
    bench.project.remove(&goal.join(0)).unwrap();
    assert_eq!(bench.text("a-place.ron"), PLACE.replace(r#"Flag("eaten")"#, ""));
}

#[test]
fn something_new_goes_with_its_like_or_its_owner() {
    let mut bench = Bench::pie();
    bench.project.set(&path!["locations", "Mat"], (2, 17)).unwrap();
    assert_eq!(bench.text("a-place.ron"), PLACE.replace("(30, 17) }", r#"(30, 17), "Mat": (2, 17) }"#));
    bench.project.set(&path!["routines", "HERO", "Idle"], ron(r#"(from: "7:00")"#)).unwrap();
    assert!(bench.text("a-place.ron").contains("Idle"));
    bench.project.set(&path!["rules", "Tidy"], ron(r#"(then: [Clear("spare")])"#)).unwrap();
    assert_eq!(bench.text("rules.ron"), "(\n    rules: {\"Tidy\": (then: [Clear(\"spare\")])},\n)\n");
    bench.project.set(&path!["days", "After"], ron(r#"(name: "After", job: "Rest")"#)).unwrap();
    assert_eq!(bench.game().days.keys().last(), Some(&Id::new("After")));
}

#[test]
fn a_mod_says_only_what_differs_and_exists_only_while_it_does() {
    let mut bench = Bench::pie().with_a_mod();
    assert!(!bench.project.folder().exists());
    let steps = path!["routines", "BAKER", "Bake", "steps"];
    bench.project.insert(&steps, 9, ron("Restart")).unwrap();
    assert!(bench.text("people.ron").contains(r#""Bake": (steps: (add: [Restart]))"#));
    assert!(bench.text("mod.ron").contains(r#"games: ["The Pie"]"#));
    bench.project.remove(&steps.join(0)).unwrap();
    assert!(bench.text("people.ron").contains("(steps: [Wait(10), Restart])"));
    bench.project.remove(&path!["things", "pie", "at"]).unwrap();
    bench.project.remove(&path!["variables", "spare"]).unwrap();
    let game = bench.game();
    let pie = &game.things[&Id::new("pie")];
    assert_eq!((pie.at, pie.name.as_str(), game.variables.len()), (None, "the pie", 1));
    while bench.project.can_undo() {
        bench.project.undo().unwrap();
    }
    assert!(!bench.project.folder().exists());
}

#[test]
fn a_row_that_a_mod_removed_comes_back_with_nothing_of_its_old_self() {
    let (mut bench, pie) = (Bench::pie().with_a_mod(), path!["things", "pie"]);
    bench.project.remove(&pie).unwrap();
    bench.project.set(&pie, ron(r#"(name: "a tart", tags: ["food"])"#)).unwrap();
    assert_eq!(bench.game().things[&Id::new("pie")].at, None);
}

#[test]
fn a_built_in_game_and_an_ini_game_are_edited_in_the_mods_folder() {
    let home = tempfile::tempdir().unwrap();
    let folder = ModsFolder { path: home.path().join("mods"), choices: Default::default() };
    std::fs::create_dir(home.path().join("ini")).unwrap();
    std::fs::write(home.path().join("ini/mod.ron"), r#"(base: "old_mill")"#).unwrap();
    std::fs::write(home.path().join("ini/a.ini"), "[GameConfig]\nMaxLines, 77\n").unwrap();
    for (game, edits) in
        [(std::path::PathBuf::from("old_mill"), "old_mill_edits"), (home.path().join("ini"), "ini_edits")]
    {
        let (assets, lines) = (testing::assets_with_fixture(), path!["settings", "max_lines"]);
        let request = Request { mods_folder: Some(folder.clone()), ..Request::new(game) };
        let mut project = Project::open(&assets, &request).unwrap();
        assert_eq!(project.source(&lines).is_some_and(|it| it.text == "MaxLines, 77"), edits == "ini_edits");
        project.set(&lines, 5).unwrap();
        assert_eq!(project.folder(), folder.path.join(edits));
        assert!(!project.usual_pack().parent().unwrap().ends_with("mods"));
        assert_eq!(testing::expect_game(&skoolyard_loader::load(&assets, &request)).settings.max_lines, 5);
    }
    assert!(Project::open(&testing::assets(), &Request::new("no_such_game")).is_err());
}

#[test]
fn a_mistake_is_kept_and_is_tied_to_its_field() {
    for mut bench in [Bench::pie(), Bench::pie().with_a_mod()] {
        let (place, from) =
            (path!["days", "Baking", "goal", 1, 0], path!["routines", "BAKER", "Bake", "from"]);
        for (path, wrong, message) in [(&place, "gong", "`gong`"), (&from, "7:", "a time is written")] {
            bench.project.set(path, wrong).unwrap();
            let mistakes = bench.project.mistakes(&bench.project.checker()());
            assert!(mistakes[0].message.contains(message), "{mistakes:?}");
            assert_eq!(mistakes[0].path.as_ref(), Some(path));
            assert!(mistakes[0].source.as_ref().unwrap().text.contains(wrong));
        }
        bench.project.set(&from, "8:00").and_then(|()| bench.project.set(&place, "pie")).unwrap();
        assert!(bench.project.checker()().game.is_some());
    }
}

#[test]
fn each_part_knows_its_line() {
    for (bench, is_own) in [(Bench::pie(), true), (Bench::pie().with_a_mod(), false)] {
        let line = |path: &[_], file| {
            let source = bench.project.source(path).unwrap();
            assert!(source.file.ends_with(file) && source.is_own == is_own, "{source:?}");
            source.line
        };
        let duty = path_of_list(&bench.game(), Id::new("BAKER: Bake"));
        assert_eq!(line(&duty, "baker.ron"), 6);
        assert_eq!(line(&duty.join("priority"), "baker.ron"), 6);
        assert_eq!(line(&duty.join("steps").join(1), "baker.ron"), 8);
        assert_eq!(line(&path!["days", "Baking", "goal", 1], "things.ron"), 12);
    }
}

#[test]
fn a_quest_is_edited_like_the_rest_and_a_mod_takes_a_copy_of_it() {
    let quest = r#"(title: "Crumbs", flags: ["fed"], actions: [(on: Begin, then: [Set("fed")])])"#;
    let mut bench = Bench::pie_with("quests/crumbs.ron", quest);
    let title = path!["quests", "crumbs", "title"];
    assert_eq!(bench.project.names_at(&title, Kind::Variable), ["fed", "eaten", "spare"]);
    bench.project.set(&title, "Bits").unwrap();
    assert_eq!(bench.text("quests/crumbs.ron"), quest.replace("Crumbs", "Bits"));
    let mut bench = bench.with_a_mod();
    bench.project.set(&title, "Scraps").unwrap();
    assert_eq!(ron(&bench.text("quests/crumbs.ron")), ron(&quest.replace("Crumbs", "Scraps")));
    assert!(bench.project.set(&path!["quests", "../out", "title"], "No").is_err());
}

#[test]
fn a_check_decodes_no_picture_twice() {
    let mut bench = Bench::springtide();
    let sheet = |bench: &Bench| {
        let game = bench.project.checker()().game.unwrap();
        game.sprites.values().find_map(|set| set.sheet.clone()).unwrap().0
    };
    let before = sheet(&bench);
    bench.project.set(&path!["title"], "Neap").unwrap();
    assert!(std::sync::Arc::ptr_eq(&before, &sheet(&bench)));
}
