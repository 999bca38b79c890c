//! Plays the built-in adventure and those of the tests, with a line of the input for each command.
//!
//! A line that starts with `{` is restored as a save. One that starts with `=` picks an adventure: the one to play if
//! it is the first line, and otherwise what the one being played is edited into.

#![no_main]

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs, process};

use skoolyard_loader::{LoadedAdventure, testing};
use skoolyard_quest::{Output, Rules, Session};

static ADVENTURES: LazyLock<[Arc<Rules>; 4]> = LazyLock::new(|| {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/adventures");
    ["the_last_bell".into(), tests.join("fair"), tests.join("lighthouse"), tests.join("lost_property.ron")]
        .map(|path: PathBuf| LoadedAdventure::load(&testing::assets(), path.as_path()).rules.unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let input = String::from_utf8_lossy(bytes);
    // A transcript is written wherever the player says.
    if input.to_lowercase().contains("transcript") {
        return;
    }
    let saves = env::temp_dir().join(format!("skoolyard-fuzz-{}", process::id()));
    let (mut session, _) = Session::begin(picked(&input), 1, Some(&saves));
    session.confirms = bytes.len().is_multiple_of(2);
    for line in input.lines() {
        match line.chars().next() {
            Some('=') => _ = session.reload(Ok(picked(line))),
            Some('{') => {
                let save = saves.join("fuzzed.json");
                fs::create_dir_all(&saves).and_then(|()| fs::write(&save, line)).unwrap();
                _ = session.load(&save);
            }
            _ => type_in(&mut session, line),
        }
    }
    _ = fs::remove_dir_all(saves);
});

fn picked(line: &str) -> Arc<Rules> {
    ADVENTURES[line.as_bytes().get(1).copied().map_or(0, usize::from) % ADVENTURES.len()].clone()
}

/// Every line gets an answer that is safe to print, and undoing a move leaves no trace of it.
fn type_in(session: &mut Session, line: &str) {
    let (before, moves) = (session.state(), session.status().moves);
    let answer = text(&session.answer(line));
    assert!(!answer.is_empty() && !answer.contains(|c: char| c.is_control() && c != '\n'), "{answer:?}");
    let is_one_command = !line.contains(['.', ';', '!', '?']) && !line.to_lowercase().contains("then");
    if is_one_command
        && Some(session.status().moves) == moves.checked_add(1)
        && !answer.starts_with("Restored.")
    {
        session.answer("undo");
        assert_eq!(session.state(), before);
        session.answer("again");
    }
}

fn text(answer: &[Output]) -> String {
    answer
        .iter()
        .filter_map(|it| if let Output::Text(_, text) = it { Some(text.as_str()) } else { None })
        .collect()
}
