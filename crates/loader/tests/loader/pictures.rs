//! The limits on pictures, which can be far bigger than their files.

use std::fs;

use image::GrayImage;
use skoolyard_content::schema::MAX_PICTURE_SIDE;
use skoolyard_loader::{Problem, Request, load, testing};

/// The first error of a mod that brings so many pictures of this size.
fn problem_with(pictures: usize, width: u32, height: u32) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    GrayImage::new(width, height).save(path("blank.png")).unwrap();
    for n in 0..pictures {
        fs::copy(path("blank.png"), path(&format!("{n}.png"))).unwrap();
        fs::write(path(&format!("{n}.ron")), format!(r#"(pieces: {{ "{n}": (picture: "{n}.png") }})"#))
            .unwrap();
    }
    let request = Request { mods: vec![folder.path().into()], ..Request::new("old_mill") };
    let loaded = load(&testing::fixture_alone(), &request);
    Problem::of(&loaded.report, &loaded.sources).map(|problem| problem.details)
}

#[test]
fn one_picture_can_be_only_so_wide() {
    assert_eq!(problem_with(1, MAX_PICTURE_SIDE, 1), None);
    assert!(problem_with(1, MAX_PICTURE_SIDE + 1, 1).unwrap().contains("up to 4096 pixels each way"));
}

#[test]
fn all_pictures_can_hold_only_so_many_pixels() {
    let problem = problem_with(5, MAX_PICTURE_SIDE, MAX_PICTURE_SIDE).unwrap();
    assert!(problem.contains("4.ron:1:") && problem.contains("already hold"), "{problem}");
}
