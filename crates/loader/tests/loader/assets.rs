//! The built-in files, from a checkout and from inside the binary.

use std::fs;

use skoolyard_loader::{Assets, Request, load, package, testing};

/// The checkout's assets as a binary would hold them.
fn embedded() -> Assets {
    let files = package::read(testing::assets().folder().unwrap()).unwrap().files.into_iter();
    let files = files.map(|(path, bytes)| (&*path.leak(), &*bytes.to_vec().leak()));
    let litter = format!("games/{}/cast.ron~", testing::assets().games()[0]).leak();
    Assets::Embedded(files.chain([(&*litter, &b"litter"[..])]).collect())
}

#[test]
fn embedded_assets_give_what_the_checkout_gives() {
    let (embedded, checkout) = (embedded(), testing::assets());
    assert_eq!(embedded.games(), checkout.games());
    assert_eq!(embedded.read("art/kit.png").unwrap(), checkout.read("art/kit.png").unwrap());
    for game in checkout.games() {
        let [a, b] = [&embedded, &checkout].map(|it| testing::expect_game(&load(it, &Request::new(&game))));
        assert!(**a == **b, "{game}");
    }
}

#[test]
fn only_a_checkout_of_the_players_own_wins() {
    let root = tempfile::tempdir().unwrap();
    assert!(Assets::of_checkout(root.path()).is_none());
    fs::create_dir_all(root.path().join("assets/games")).unwrap();
    assert_eq!(Assets::of_checkout(root.path()).unwrap().mods_folder(), Some(root.path().join("mods")));
    fs::write(root.path().join(".cargo-ok"), "").unwrap();
    assert!(Assets::of_checkout(root.path()).is_none());
}

#[test]
fn the_roots_to_watch_are_everything_that_is_read() {
    let request = Request { mods: vec!["extra".into()], ..Request::new("my_game") };
    assert_eq!(request.roots(&embedded()), ["my_game", "extra"].map(std::path::PathBuf::from));
    let checkout = testing::assets();
    assert_eq!(Request::new(&checkout.games()[0]).roots(&checkout), [checkout.folder().unwrap()]);
}

#[test]
fn a_mod_can_replace_just_the_sounds_that_there_are() {
    let files = testing::assets().package("sounds").unwrap().files;
    let mut ids =
        Vec::from_iter(files.keys().filter_map(|it| it.strip_suffix(".ogg")).map(str::to_uppercase));
    ids.sort();
    assert_eq!(ids, skoolyard_content::schema::Sound::KNOWN);
}
