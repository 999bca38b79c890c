//! An adventure's moves are kept unasked, and apart from any namesake's.

use std::path::Path;

use skoolyard_content::Package;
use skoolyard_quest::Session;
use tempfile::TempDir;

use crate::support::{SHED, rules, text};

fn begin(saves: &Path, origin: &str) -> Session {
    let (mut session, _) = Session::begin(rules(SHED), 1, Some(saves));
    session.comes_from(&Package { name: origin.into(), ..Package::default() });
    session
}

fn wait(session: &mut Session, moves: u32) {
    for _ in 0..moves {
        session.answer("wait");
        assert!(session.autosave().is_empty());
    }
}

fn moves_in(saves: &Path, origin: &str, name: &str) -> u32 {
    let mut session = begin(saves, origin);
    assert!(text(&session.answer(&format!("restore {name}"))).starts_with("Restored."));
    session.status().moves
}

#[test]
fn each_move_is_kept_and_false_starts_push_no_game_out() {
    let saves = TempDir::new().unwrap();
    assert!(begin(saves.path(), "here").offer_autosave().is_empty());
    for moves in [12, 0, 4, 1] {
        wait(&mut begin(saves.path(), "here"), moves);
    }
    assert!(text(&begin(saves.path(), "here").offer_autosave()).contains("RESTORE AUTOSAVE"));
    assert_eq!(["autosave", "older autosave"].map(|name| moves_in(saves.path(), "here", name)), [1, 12]);
}

#[test]
fn a_namesake_reads_a_save_until_it_has_its_own_and_never_replaces_it() {
    let saves = TempDir::new().unwrap();
    begin(saves.path(), "here").answer("wait. save");
    assert_eq!(moves_in(saves.path(), "there", ""), 1);
    begin(saves.path(), "there").answer("wait. save. wait. wait. save");
    assert_eq!(["here", "there"].map(|origin| moves_in(saves.path(), origin, "")), [1, 3]);
    assert_eq!(saves.path().join("shed").read_dir().unwrap().count(), 2);
}
