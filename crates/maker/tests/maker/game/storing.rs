use std::fs;

use skoolyard_content::Package;
use skoolyard_loader::{Request, package, testing};
use skoolyard_maker::{Error, Project, path};

use super::{BAKER, Bench, PLACE, THINGS};

#[test]
fn a_drag_is_one_step_and_a_failed_step_is_none() {
    let mut bench = Bench::pie();
    for x in 11..15 {
        bench.project.gesture(1, |it| it.set(&path!["locations", "Oven"], (x, 17))).unwrap();
    }
    assert!(bench.text("a-place.ron").contains("(14, 17)"));
    let failed = bench.project.step(|it| {
        it.set(&path!["title"], "Half")?;
        it.set(&path!["locations", "Oven", 7], 1)
    });
    assert!(failed.is_err() && bench.project.get(&path!["title"]) == Some(&"The Pie".into()));
    bench.project.undo().unwrap();
    assert_eq!((bench.text("a-place.ron").as_str(), bench.project.can_undo()), (PLACE, false));
    bench.project.redo().unwrap();
    assert!(bench.text("a-place.ron").contains("(14, 17)"));
}

#[test]
fn an_outside_edit_outlasts_an_edit_and_its_undoing() {
    let (mut bench, theirs) = (Bench::pie(), PLACE.replace("Eat the pie", "Eat it all"));
    fs::write(bench.path("a-place.ron"), &theirs).unwrap();
    bench.project.set(&path!["title"], "Tart").unwrap();
    assert_eq!(bench.text("a-place.ron"), theirs.replace("The Pie", "Tart"));
    assert_eq!(bench.project.get(&path!["days", "Baking", "job"]), Some(&"Eat it all".into()));
    fs::write(bench.path("a-place.ron"), bench.text("a-place.ron").replace("Pim", "Pam")).unwrap();
    bench.project.undo().unwrap();
    assert_eq!(bench.text("a-place.ron"), theirs.replace("Pim", "Pam"));
}

#[test]
fn an_edit_of_a_line_that_was_changed_outside_is_refused_whole() {
    let (mut bench, theirs) = (Bench::pie(), THINGS.replace("the pie", "the flan"));
    fs::write(bench.path("things.ron"), &theirs).unwrap();
    let both = bench.project.step(|it| {
        it.set(&path!["title"], "Tart")?;
        it.set(&path!["things", "pie", "name"], "the tart")
    });
    assert!(matches!(both, Err(Error::Clash(_))));
    assert_eq!((bench.text("things.ron"), bench.text("a-place.ron")), (theirs, PLACE.into()));
    assert_eq!(bench.project.get(&path!["things", "pie", "name"]), Some(&"the flan".into()));
}

#[test]
fn a_half_typed_file_is_left_alone_until_it_is_mended() {
    let mut bench = Bench::pie();
    fs::write(bench.path("baker.ron"), &BAKER[..100]).unwrap();
    assert!(bench.project.refresh().unwrap() && !bench.project.refresh().unwrap());
    assert!(bench.project.set(&path!["title"], "Tart").unwrap_err().to_string().contains("baker.ron"));
    assert!(bench.project.mistakes(&bench.project.checker()())[0].source.is_some());
    fs::write(bench.path("baker.ron"), BAKER).unwrap();
    bench.project.refresh().and_then(|_| bench.project.set(&path!["title"], "Tart")).unwrap();
}

#[test]
fn what_cannot_be_stored_is_kept_and_stored_once_it_can_be() {
    let mut bench = Bench::pie();
    fs::create_dir(bench.path("rules.ron")).unwrap();
    let both =
        |it: &mut Project| it.set(&path!["title"], "Tart").and(it.set(&path!["rules", "R", "once"], true));
    bench.project.step(both).unwrap();
    assert!(bench.project.unstored().unwrap().to_string().contains("rules.ron"));
    assert_eq!(bench.text("a-place.ron"), PLACE);
    fs::remove_dir(bench.path("rules.ron")).unwrap();
    bench.project.refresh().unwrap();
    assert!(bench.project.unstored().is_none() && bench.text("a-place.ron").contains("Tart"));
    assert_eq!(fs::read_dir(bench.project.folder()).unwrap().count(), 4);
}

#[test]
fn an_edit_that_was_cut_off_between_two_files_is_finished() {
    let bench = Bench::pie();
    let [place, baker] = [PLACE, BAKER].map(|text| text.replace("Oven", "Stove"));
    let sides = [
        ("before/a-place.ron", PLACE),
        ("after/a-place.ron", &place),
        ("before/baker.ron", BAKER),
        ("after/baker.ron", &baker),
    ];
    let files = sides.into_iter().map(|(name, text)| (name.into(), text.as_bytes().into())).collect();
    let journal = package::write_pack(&Package { name: String::new(), files }).unwrap();
    fs::write(bench.path(".unfinished-edit.zip"), journal).unwrap();
    fs::write(bench.path("a-place.ron"), &place).unwrap();
    Project::open(&testing::assets(), &bench.project.request()).unwrap();
    assert_eq!(bench.text("baker.ron"), baker);
    assert!(!bench.path(".unfinished-edit.zip").exists());
}

#[test]
fn a_file_stays_as_its_editor_saved_it() {
    let dressers: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replace("),\n", "),\r\n").replace("},\n    hero", "},\r\n    hero").into(),
        |text| text.replace("    ", "\t").trim_end().into(),
        |text| format!("#![enable(implicit_some)]\n/* é */ {text}").into(),
        |text| {
            format!("\u{feff}{}", text.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for dress in dressers {
        let mut bench = Bench::new(&[("a.ron", dress(PLACE))]);
        bench.project.set(&path!["locations", "Oven"], (11, 17)).unwrap();
        assert_eq!(fs::read(bench.path("a.ron")).unwrap(), dress(&PLACE.replace("(10, 17)", "(11, 17)")));
    }
}

#[test]
fn a_run_is_kept_beside_the_others_and_goes_in_the_pack() {
    let mut bench = Bench::pie();
    let kept = [(); 2].map(|()| bench.project.keep_walkthrough(1, "../My run", "1 END\n").unwrap());
    assert_eq!(kept, ["walkthroughs/1-my_run.keys", "walkthroughs/1-my_run_2.keys"]);
    bench.project.remove_walkthrough("1-my_run.keys").unwrap();
    bench.project.pack(&bench.project.usual_pack()).unwrap();
    let packed = package::read(&bench.home.path().join("the_pie.zip")).unwrap();
    assert_eq!(packed.files, package::read(bench.project.folder()).unwrap().files);
    assert_eq!(packed.files.len(), 4);
    assert!(bench.project.pack(&bench.path("baker.ron")).is_err());
    bench.project.remove(&path!["things", "bell"]).unwrap();
    assert!(bench.project.pack(&bench.project.usual_pack()).unwrap_err().to_string().contains("`bell`"));
}

#[test]
fn a_pack_replaces_only_an_older_one() {
    let bench = Bench::pie();
    let backup = bench.home.path().join("the_pie.zip");
    fs::write(&backup, "somebody's own zip").unwrap();
    assert!(bench.project.pack(&backup).is_err());
    let pack = bench.project.usual_pack();
    bench.project.pack(&pack).unwrap();
    assert_eq!((pack.file_name().unwrap(), &bench.project.usual_pack()), ("the_pie_2.zip".as_ref(), &pack));

    let request = Request { mods: vec![bench.home.path().join("the_pie_2")], ..Request::new(pack.clone()) };
    let mut over_it = Project::open(&testing::assets(), &request).unwrap();
    over_it.set(&path!["title"], "Tart").unwrap();
    assert!(over_it.usual_pack() != pack && over_it.pack(&pack).is_err());
}

#[test]
fn an_edit_that_is_prepared_aside_changes_nothing_until_it_is_committed() {
    let mut bench = Bench::pie();
    let renaming = bench.project.prepare(|it| it.rename(&path!["locations", "Oven"], "Stove"))().unwrap();
    let question = bench.project.ask(|it| it.get(&path!["title"]).cloned());
    assert_eq!(bench.text("a-place.ron"), PLACE);

    bench.project.set(&path!["title"], "Tart").unwrap();
    let before = bench.project.edition();
    bench.project.commit(renaming).unwrap();
    assert_eq!(bench.text("a-place.ron"), PLACE.replace("The Pie", "Tart").replace("Oven", "Stove"));
    assert_eq!(bench.project.get(&path!["title"]), Some(&"Tart".into()));
    assert_eq!(question(), Some("The Pie".into()));
    let changed = [
        path!["locations", "Oven"],
        path!["locations", "Stove"],
        path!["routines", "BAKER", "Bake", "steps"],
    ];
    assert_eq!(bench.project.changes_since(&before), changed);
    bench.project.undo().unwrap();
    assert_eq!(bench.text("baker.ron"), BAKER);
}

#[test]
fn a_game_with_a_mistake_can_still_be_copied_out_of_harms_way() {
    let mut bench = Bench::pie();
    bench.project.remove(&path!["things", "bell"]).unwrap();
    let copy = bench.home.path().join("copy.zip");
    bench.project.copy_as_it_is(&copy).unwrap();
    assert_eq!(package::read(&copy).unwrap().files, package::read(bench.project.folder()).unwrap().files);
}
