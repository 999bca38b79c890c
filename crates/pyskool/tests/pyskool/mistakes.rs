//! Each slip gets one message, at its place, with its cause.

use crate::support::{Pile, SCHOOL};

/// Asserts that `pile` has just one problem, which holds each of `words`, and returns whether it plays.
#[track_caller]
fn plays_despite(pile: &Pile, words: &[&str]) -> bool {
    let (game, problems) = pile.outcome();
    let says_all = |problem: &String| words.iter().all(|word| problem.contains(word));
    assert!(problems.len() == 1 && says_all(&problems[0]), "wanted {words:?}, but found {problems:#?}");
    game.is_some()
}

/// The school with one slip in it, and the start of a message about that line.
fn slip(right: &str, wrong: &str) -> (Pile, String) {
    let line = SCHOOL[..SCHOOL.find(right).expect(right)].matches('\n').count() + 1;
    (Pile::default().ini("school.ini", &SCHOOL.replacen(right, wrong, 1)), format!("school.ini:{line}:"))
}

#[test]
fn an_error_names_its_line_and_does_not_cascade() {
    for (right, wrong, cause) in [
        ("FindSeat, 0", "FindSeet, 0", "did you mean `FindSeat`?"),
        ("FindSeat, 0", "FindSeat, False", "expected 0 or 1"),
        ("FindSeat, 0", "Kiss", "cannot stand in a list"),
        ("WatchForEric, WACKER", "WatchForErik, WACKER", "did you mean `WatchForEric`?"),
        (", 50, (2, 6)", ", 50", "ends before its `(range)`"),
        ("MoveAboutUntil, Ready", "MoveAboutUntil", "ends before its `signal`"),
        ("MoveAboutUntil, Ready", "StartAssemblyIfReady", "ends before its `signal`"),
        ("MoveAboutUntil, Ready", "MoveAboutUntil, Ready ; wait", "a comment needs a line of its own"),
        ("WalkAround, 2,", "WalkAround, two,", "expected a whole number, but found `two`"),
        ("\"OFF YOU GO, $HERO\"", "OFF YOU GO, $HERO", "needs \"quotes\""),
        ("\"OFF YOU GO, $HERO\"", "\"OFF YOU GO", "no closing \""),
        ("(21, 17), (1, 1), F", "(21, 17), (1, 1)", "ends before its `flags`"),
        ("KID, WALK0, -1, (21", "KID, -1, (21", "expected the ID of a sprite"),
        ("BEN, BEN,", "# BEN, BEN,", "a comment needs a line of its own"),
        ("(10, 17), (3, 10)", "(10, 17, (3, 10)", "this bracket is not closed"),
        ("Back, (28", "#Back, (28", "a comment needs a line of its own"),
        ("Landing, Up", "Landing, Upp", "did you mean `Up`?"),
        ("Landing, 0, 39", "Landing, 0, 399999999999", "too many digits"),
        ("Lab:Front, 16, 10", "Lab:Front, 16", "ends before its `y`"),
        ("(30, 13), Y", "(30, 13), Yes", "expected `Y` or `N`"),
        ("(255, 255, 0)", "(255, 256, 0)", "from 0 to 255"),
        ("[CommandList Learn]", "[CommandList Learn", "no closing `]`"),
        ("[Floors]", " [Floors]", "first column"),
        ("[Lesson Playtime FRESH AIR]", "[Lesson Playtime]", "where the lesson is"),
        ("*WACKER, Lab]", "*WACKER, Lap]", "did you mean `Lab`?"),
        ("HitTale,", "HitTail,", "did you mean `HitTale`?"),
        ("SpecialGroup, Legs, 1", "SpecialGroup, Legs, 2", "expected 0 or 1"),
        ("GoSlow, 6", "GoSlow, 0", "0 is too small"),
    ] {
        let (pile, place) = slip(right, wrong);
        let (game, problems) = pile.outcome();
        let is_right = |problem: &String| problem.starts_with(&place) && problem.contains(cause);
        assert!(game.is_none() && problems.len() == 1 && is_right(&problems[0]), "{wrong}: {problems:#?}");
    }
}

#[test]
fn what_pyskool_ignores_gets_a_warning() {
    for (right, wrong, cause) in [
        ("[Shields]", "[Sheilds]", "did you mean `Shields`?"),
        ("MaxLines, 3000", "MaxLine, 3000", "did you mean `MaxLines`?"),
        ("MaxLines, 3000", "MaxLines = 3000", "should read `key, value`"),
        ("; A small", "A small", "before the first heading"),
        ("[Cups]", "[Cups]+", "goes inside the brackets"),
        ("THING, HAT", "THING, HAT, COAT", "`COAT` is lost after the comma"),
        ("COPY THAT OUT, BoardDirty", "COPY THAT OUT, PLEASE", "is no condition"),
        ("PERCH (QUIETLY)", "PERCH ; quietly", "is part of the text"),
        ("\"0123\"", "\"0123\" 4", "`4` is ignored"),
        ("FindSeat, 0", "KnockedOut", "does nothing in a list"),
        ("*WACKER, Lab]", "*WACKER Lab]", "did you mean `*WACKER, Lab`?"),
        ("(1, 0), LAW", "(1, 0), LAWQ", "no flag `Q`"),
    ] {
        let (pile, place) = slip(right, wrong);
        assert!(plays_despite(&pile, &[&place, cause]), "{wrong}");
    }
}

#[test]
fn a_forgotten_plus_is_blamed_on_its_heading() {
    let overlay = "\n[SkoolLocations]\nShop, 30, 17";
    let in_folder = Pile::default().folder(&[("school.ini", SCHOOL), ("mod.ini", overlay)]);
    for pile in [Pile::school().overlay(overlay), in_folder] {
        assert!(!plays_despite(&pile, &["mod.ini:2:", "`Lab:Front`", "`+`"]));
    }
}

#[test]
fn a_game_needs_a_hero() {
    let (pile, _) = slip("[Eric]\nHERO", "[Eric]\n;HERO");
    assert!(!plays_despite(&pile, &["no `[Eric]`"]));
    assert!(!plays_despite(&Pile::default().overlay("[Timetable+]"), &["no `[Eric]`", "--mod"]));
}

#[test]
fn a_character_cannot_be_added_twice() {
    let pile = Pile::school().overlay("[Characters+]\nANN, ANNE, KID, WALK0, 1, (9, 17), (1, 1), F");
    assert!(!plays_despite(&pile, &["mod.ini:2:1", "already a character called `ANN`"]));
}

#[test]
fn questions_must_be_complete() {
    assert!(!plays_despite(&slip("Answer, Q1, $2 $TITLE", "").0, &["`Q1` has no answer"]));
    assert!(!plays_despite(&slip("SpecialAnswer, a $1", "").0, &["go together"]));
}

#[test]
fn endless_nesting_is_refused() {
    let overlay = format!("[CommandList Learn]\n{}Hit", "SetSubcommand, ".repeat(100_000));
    assert!(!plays_despite(&Pile::school().overlay(&overlay), &["mod.ini:2:16", "alongside"]));
}

#[test]
fn assembly_words_cannot_go_round_in_a_circle() {
    let with = |lines: &str| Pile::school().overlay(&format!("[AssemblyMessages+]\n{lines}"));
    assert!(!plays_despite(&with("ECHO, HELLO\nECHO, $ECHO!"), &["mod.ini:3:", "`$ECHO` holds itself"]));
    assert!(!plays_despite(&with("A, $B\nB, $C $C\nC, THE $B"), &["mod.ini:4:", "`$C` holds `$B`"]));
    with("A, $B $C $AB\nB, $D\nC, $D $B\nD, $NOTHING").game();
}

#[test]
fn a_mod_that_says_nothing_gets_a_warning() {
    for text in ["", "; [Timetable]\n; Science\n", "[Timetable+]\n"] {
        assert!(plays_despite(&Pile::school().overlay(text), &["mod.ini:1:", "says nothing"]));
    }
    assert!(plays_despite(&Pile::school().overlay("MaxLines, 5"), &["before the first heading"]));
    Pile::school().overlay("[SpecialPlaytimes]").game();
}
