//! `pack --web`, from a small stand-in for the browser version.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use walkdir::WalkDir;

use crate::scratch::{Scratch, a_built_in, renaming_the_hero};

const PAGE: &str = "<!doctype html><title>Stock</title><script src=js/page.js></script>";
const PUBLISH: &str = "pack school --web out --site stock";

/// With a browser version in `stock/`.
fn with_site() -> Scratch {
    let (scratch, game) = (Scratch::new(), a_built_in().0);
    let pack = format!("games/{game}.zip");
    let fetched = ["code.wasm", "assets.zip", &pack, "mods/french.zip"];
    for name in fetched.iter().chain(&["js/page.js", "title.png"]) {
        scratch.write(&format!("stock/{name}"), name);
    }
    let files = BTreeMap::from(fetched.map(|name| (name, name.len())));
    let contents = json!({
        "title": "Stock", "description": "Ours", "game": game, "picture": "title.png", "files": files, "later": 1,
    });
    scratch.write("stock/site.json", contents.to_string());
    scratch.write("stock/index.html", PAGE);
    scratch
}

/// Every file under a folder, by its path from there.
fn files(scratch: &Scratch, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let root = scratch.path(folder);
    let entries = WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let name =
        |path: &std::path::Path| path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
    entries.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

fn contents(scratch: &Scratch, folder: &str) -> Value {
    serde_json::from_str(&scratch.read(&format!("{folder}/site.json"))).unwrap()
}

fn games(scratch: &Scratch) -> Vec<String> {
    files(scratch, "out/games").into_keys().collect()
}

#[test]
fn a_site_has_the_authors_game_in_place_of_ours() {
    let scratch = with_site();
    scratch.edit("school/mod.ron", "base:", r#"description: "Small", base:"#);
    scratch.succeeds(PUBLISH);
    let site = files(&scratch, "out");
    let names = [
        ".skoolyard-site",
        "assets.zip",
        "code.wasm",
        "games/school.zip",
        "index.html",
        "js/page.js",
        "site.json",
    ];
    assert_eq!(Vec::from_iter(site.keys()), names);
    assert_eq!(site["js/page.js"], b"js/page.js");
    let sizes = json!({"assets.zip": 10, "code.wasm": 9, "games/school.zip": site["games/school.zip"].len()});
    assert_eq!(
        contents(&scratch, "out"),
        json!({"title": "Tiny School", "description": "Small", "game": "school", "picture": null, "files": sizes, "later": 1})
    );
    assert_eq!(scratch.succeeds("summary out/games/school.zip"), scratch.succeeds("summary school"));
}

#[test]
fn a_title_stays_text() {
    let (scratch, title) = (with_site(), r#"</title><script>go("R&D")</script>"#);
    scratch.write("school/z.ron", format!("(title: {title:?})"));
    scratch.succeeds(PUBLISH);
    let escaped = r#"&lt;/title&gt;&lt;script&gt;go("R&amp;D")&lt;/script&gt;"#;
    assert_eq!(scratch.read("out/index.html"), PAGE.replace("Stock", escaped));
    assert_eq!(contents(&scratch, "out")["title"], title);
}

#[test]
fn a_game_is_found_by_its_name_or_its_pack_and_gets_a_name_that_suits_an_address() {
    let scratch = with_site();
    scratch.succeeds("pack school -o Año#1%.zip");
    scratch.succeeds("pack Año#1%.zip --web out --site stock");
    assert_eq!(games(&scratch), ["a_o_1_.zip"]);
    fs::create_dir_all(scratch.path("home/mods")).unwrap();
    fs::rename(scratch.path("school"), scratch.path("home/mods/annexe")).unwrap();
    scratch.succeeds("pack annexe --web out --site stock");
    assert_eq!(games(&scratch), ["annexe.zip"]);
}

#[test]
fn a_mod_takes_its_built_in_game_along_even_if_it_has_the_same_name() {
    let (scratch, (name, game)) = (with_site(), a_built_in());
    scratch.write(&format!("{name}/pat.ron"), renaming_the_hero(&game));
    let publish = format!("pack {name} --web out --site stock");
    scratch.refuses(&publish, &["`games`"]);
    scratch.write(&format!("{name}/mod.ron"), format!("(games: [{name:?}])"));
    scratch.succeeds(&publish);
    assert_eq!(games(&scratch), [format!("my_{name}.zip"), format!("{name}.zip")]);
    assert_eq!(contents(&scratch, "out")["game"], format!("my_{name}"));
    let summary = |game: &str| scratch.succeeds(&format!("summary {game}"));
    assert_eq!(summary(&format!("out/games/{name}.zip")), summary(&name));
}

#[test]
fn the_built_in_game_keeps_its_site_as_it_is() {
    let scratch = with_site();
    scratch.succeeds(&format!("pack {} --web out --site stock", a_built_in().0));
    assert_eq!(contents(&scratch, "out"), contents(&scratch, "stock"));
    assert_eq!(scratch.read("out/mods/french.zip"), "mods/french.zip");
}

#[test]
fn what_a_site_could_not_play_is_refused() {
    let scratch = with_site();
    scratch.succeeds("new tale --adventure");
    scratch.refuses("pack tale --web out --site stock", &["text adventure"]);
    scratch.refuses("pack shcool --web out --site stock", &["shcool"]);
    scratch.succeeds("pack school -o base.zip");
    scratch.write("home/mods/base.zip", fs::read(scratch.path("base.zip")).unwrap());
    scratch.write("sequel/mod.ron", r#"(base: "base")"#);
    scratch.refuses("pack sequel --web out --site stock", &["mods folder"]);
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_site_replaces_an_older_one_whole_and_only_if_the_game_is_sound() {
    let scratch = with_site();
    scratch.succeeds(PUBLISH);
    scratch.edit("school/day.ron", "FindSeat", "FindSeet");
    let before = files(&scratch, "");
    scratch.refuses(PUBLISH, &["FindSeet"]);
    assert_eq!(files(&scratch, ""), before);

    scratch.edit("school/day.ron", "FindSeet", "FindSeat");
    fs::rename(scratch.path("school"), scratch.path("college")).unwrap();
    scratch.succeeds("pack college --web out --site stock");
    assert_eq!(games(&scratch), ["college.zip"]);
    assert_eq!(files(&scratch, "").len(), before.len());
}

#[test]
fn nothing_of_the_authors_is_ever_written_over() {
    let scratch = with_site();
    scratch.succeeds(PUBLISH);
    scratch.write("out/games/notes.txt", "mine");
    scratch.write("photo.png", "mine");
    let before = files(&scratch, "");
    scratch.refuses(PUBLISH, &["notes.txt"]);
    for taken in ["school", "stock", ".", "photo.png", "photo.png/out"] {
        scratch.refuses(&format!("pack school --web {taken} --site stock"), &[taken]);
    }
    assert_eq!(files(&scratch, ""), before);
}

#[cfg(unix)]
#[test]
fn a_site_is_replaced_through_a_link() {
    let scratch = with_site();
    scratch.succeeds("pack school --web served/real --site stock");
    std::os::unix::fs::symlink("served/real", scratch.path("out")).unwrap();
    scratch.write("school/z.ron", r#"(title: "Again")"#);
    scratch.succeeds(PUBLISH);
    assert!(scratch.path("out").is_symlink());
    assert_eq!(contents(&scratch, "served/real")["title"], "Again");
}

#[test]
fn a_browser_version_that_is_missing_or_damaged_is_named() {
    let scratch = with_site();
    scratch.refuses("pack school --web out", &["download", "scripts/web", "--site"]);
    scratch.refuses("pack school --web out --site school", &["school: there is no browser version"]);
    fs::remove_file(scratch.path("stock/code.wasm")).unwrap();
    scratch.refuses(PUBLISH, &["site.json", "code.wasm"]);
    scratch.write("stock/site.json", "{\n\"title\": 7}");
    scratch.refuses(PUBLISH, &["site.json", "line 2"]);
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_site_takes_none_of_a_packs_options() {
    let scratch = with_site();
    for options in
        ["--web out -o a.zip", "--web out --base school", "--web out --mod school", "-o a.zip --site stock"]
    {
        scratch.run(&format!("pack school {options}")).expect(2, &["cannot be used with"]);
    }
}
