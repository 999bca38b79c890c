//! The folder of Pyskool's pictures and sounds that a player names.

use std::fs;

use skoolyard_loader::testing::fixture_alone;
use skoolyard_loader::{Request, load};
use tempfile::TempDir;

#[test]
fn only_its_images_and_sounds_are_read_and_it_must_have_one_of_them() {
    let folder = TempDir::new().unwrap();
    let request = Request { media: Some(folder.path().into()), ..Request::new("old_mill") };
    let refused = load(&fixture_alone(), &request);
    let report = refused.report.render(&refused.sources, false);
    assert!(refused.game.is_none() && report.contains("no `images` or `sounds` folder"), "{report}");

    for path in ["images/originalx1/font.png", "ini/config.ini", "screenshots/first.png"] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let media = load(&fixture_alone(), &request).media.unwrap();
    assert_eq!(Vec::from_iter(media.files.keys()), ["images/originalx1/font.png"]);
    assert!(request.roots(&fixture_alone()).contains(&folder.path().join("sounds")));
}
