//! A pack, which must hold the same files once it has been packed again, or else a picture or a sound.

#![no_main]

mod files;

use skoolyard_loader::package::{read, write_pack};

const PICTURE: &[u8] = br#"(pieces: { "Poster": (picture: "a.png", rect: (0, 0, 2, 2)) })"#;
const SOUND: &[u8] = br#"(sounds: { "bell": "a.wav" })"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = match bytes {
        [b'\x89', ..] => files::folder(&[("a.ron", PICTURE), ("a.png", bytes)]),
        [b'R', ..] => files::folder(&[("a.ron", SOUND), ("a.wav", bytes)]),
        _ => files::folder(&[("a.zip", bytes)]).join("a.zip"),
    };
    files::report_and_play(&files::load_mod(path.clone()));

    let Ok(package) = read(&path) else { return };
    let again = files::folder(&[("a.zip", write_pack(&package).unwrap())]).join("a.zip");
    assert_eq!(read(&again).unwrap().files, package.files);
});
