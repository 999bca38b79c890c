//! Mods as downloads, unzippers and other systems leave them.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::{GrayImage, ImageFormat};
use skoolyard_content::{Id, Package};
use skoolyard_loader::{Loaded, Request, load, package, testing};

const GAME: &str = r#"(
    floors: { "Ground": (x: (0, 63), y: 17) },
    sprites: { "KID": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }) },
    hero: { "HERO": (name: "Sam", sprites: "KID", at: (30, 17)) },
    timetable: ["Playtime"],
    lessons: { "Playtime": () },
)"#;
const OGG: &[u8] = include_bytes!("samples/left_440.ogg");

/// A small game with these mods, out of these files.
fn load_mods(mods: &[&str], files: &[(&str, &[u8])]) -> (Loaded, String) {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files.iter().chain([&("game/game.ron", GAME.as_bytes())]) {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let mods = mods.iter().map(|name| folder.path().join(name)).collect();
    let loaded = load(&testing::assets(), &Request { mods, ..Request::new(folder.path().join("game")) });
    let report = loaded.report.render(&loaded.sources, false);
    (loaded, report)
}

fn report_on(files: &[(&str, &[u8])]) -> String {
    load_mods(&["m"], files).1
}

fn report_on_bell(written: &str, on_disk: &str) -> String {
    let ron = format!(r#"(sounds: {{ "BELL": {written:?} }})"#);
    report_on(&[("m/parts/a.ron", ron.as_bytes()), (&format!("m/{on_disk}"), OGG)])
}

#[test]
fn a_mod_is_found_however_far_down_and_whatever_notes_lie_beside_it() {
    for top in ["inner", "outer/inner"] {
        let contents: [(&str, &[u8]); 4] = [
            ("mod.ron", br#"(name: "Gong")"#),
            ("a.ron", br#"(sounds: { "BELL": "gong.ogg" })"#),
            ("gong.ogg", OGG),
            ("quests/win.ron", b"Adventure(actions: [(on: Bell, then: [Win])])"),
        ];
        let inside = contents.map(|(path, bytes)| (format!("{top}/{path}"), bytes.into()));
        let files = inside.into_iter().chain([("README.txt".into(), b"Enjoy.".as_slice().into())]).collect();
        let download = Package { name: String::new(), files };
        let zip = package::write_pack(&download).unwrap();
        let unzipped =
            Vec::from_iter(download.files.iter().map(|(path, bytes)| (format!("m/{path}"), bytes)));
        let mut files = Vec::from_iter(unzipped.iter().map(|(path, bytes)| (path.as_str(), &bytes[..])));
        files.push(("m.zip", &zip));
        for name in ["m", "m.zip"] {
            let (loaded, report) = load_mods(&[name], &files);
            assert_eq!(report, "");
            let game = loaded.game.unwrap();
            assert!(game.sounds.contains_key(&Id::new("BELL")) && game.quests.contains_key(&Id::new("win")));
        }
    }
}

#[test]
fn a_problem_one_folder_down_gives_the_whole_path() {
    let report = report_on(&[("m/inner/mod.ron", b"()"), ("m/inner/a.ron", b"(titel: 1)")]);
    assert!(report.contains(Path::new("m").join("inner").join("a.ron").to_str().unwrap()), "{report}");
}

#[test]
fn two_mods_in_one_download_are_explained() {
    let report = report_on(&[("m/one/mod.ron", br#"(name: "1")"#), ("m/two/mod.ron", br#"(name: "2")"#)]);
    assert!(report.contains("one is a mod of its own"), "{report}");
}

#[test]
fn a_needed_mod_is_known_after_a_download_has_renamed_it() {
    let is_found = |folder: &str, manifest: &str| {
        let path = format!("{folder}/mod.ron");
        let files = [(path.as_str(), manifest.as_bytes()), ("m/mod.ron", r#"(needs: ["café"])"#.as_bytes())];
        !load_mods(&[folder.split('/').next().unwrap(), "m"], &files).1.contains("needs the mod")
    };
    for folder in ["café-main", "café (2)", "café-v1.2.0", "café-main - Copy", "cafe\u{301}", "download/café"]
    {
        assert!(is_found(folder, "()"), "{folder}");
    }
    assert!(is_found("whatever", r#"(name: "Café")"#));
    assert!(!is_found("café_2", "()") && !is_found("café-society", "()"));
}

#[test]
fn a_path_that_works_on_one_system_works_on_all() {
    let alike = [
        ("caf\u{e9}.ogg", "cafe\u{301}.ogg"),
        ("cafe\u{301}.ogg", "caf\u{e9}.ogg"),
        ("Sounds\\Gong.OGG", "sounds/gong.ogg"),
        ("./gong.ogg", "gong.ogg"),
        ("gong.ogg", "parts/gong.ogg"),
    ];
    for (written, on_disk) in alike {
        assert_eq!(report_on_bell(written, on_disk), "");
    }
}

#[test]
fn a_file_that_is_there_but_not_read_is_not_called_missing() {
    for (name, cause) in [("gong.mp3", "Ogg Vorbis"), ("#1.ogg", "rename `#1.ogg`")] {
        let report = report_on_bell(name, name);
        assert!(report.contains(cause) && !report.contains("no file"), "{report}");
    }
    let (_, report) =
        load_mods(&["a.ron"], &[("a.ron", br#"(sounds: { "BELL": "a.ogg" })"#), ("a.ogg", OGG)]);
    assert!(report.contains("a single file"), "{report}");
    assert!(report_on_bell("gong.ogg", "sounds/gong.ogg").contains("did you mean `sounds/gong.ogg`"));
    assert!(report_on_bell("../m/gong.ogg", "gong.ogg").contains("outside itself"));
}

#[test]
fn a_picture_must_be_of_the_size_that_it_is_cut_up_for() {
    let report = |ron: &str, width, height| {
        let mut png = Cursor::new(Vec::new());
        GrayImage::new(width, height).write_to(&mut png, ImageFormat::Png).unwrap();
        report_on(&[("m/a.ron", ron.as_bytes()), ("m/a.png", png.get_ref())])
    };
    let sheet = r#"(sprites: { "KID": (sheet: "a.png") })"#;
    assert_eq!(report(sheet, 192, 64), "");
    assert!(report(sheet, 191, 63).contains("the nearest size is 192 by 64"));
    let piece = r#"(pieces: { "own": (picture: "a.png", rect: (8, 0, 8, 8)) })"#;
    assert_eq!(report(piece, 16, 8), "");
    assert!(report(piece, 15, 8).contains("goes outside its picture"));
}

#[test]
fn a_signal_that_nothing_raises_is_reported_wherever_it_is_awaited() {
    let raiser = b"Adventure(actions: [(on: Bell, then: [Signal(\"Fed\"), Win])])";
    let waiters = [
        ("m/quests/q.ron", r#"Adventure(actions: [(on: Signal("NAME"), then: [Win])])"#),
        (
            "m/quests/q.ron",
            r#"Adventure(actions: [(on: Turn, when: [Any([Signalled("NAME")])], then: [Win])])"#,
        ),
        ("m/a.ron", r#"(objectives: { "Feed": (text: "Feed him", until: [Signalled("NAME")]) })"#),
    ];
    for (path, text) in waiters {
        let report = |name| {
            report_on(&[("m/quests/raiser.ron", raiser), (path, text.replace("NAME", name).as_bytes())])
        };
        assert_eq!(report("Fed"), "");
        assert!(report("Fedd").contains("did you mean `Fed`"), "{text}");
    }
}

#[test]
fn brackets_go_as_deep_as_the_manual_says() {
    let report = |depth: usize| {
        let (open, shut) = ("Not(".repeat(depth - 4), ")".repeat(depth - 4));
        let quest = format!("Adventure(actions: [(on: Bell, when: [{open}Never{shut}], then: [Lines(1)])])");
        report_on(&[("m/quests/q.ron", quest.as_bytes())])
    };
    assert!(!report(64).contains("error"), "{}", report(64));
    assert!(report(65).contains("the limit is 64") && report(5000).contains("the limit is 64"));
}
