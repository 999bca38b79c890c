//! Whatever is thrown at the importer, it neither panics nor loses anything on the way to RON.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::support::{OLD_SCHOOL, Pile, SCHOOL, assert_same_play, id};

const SCRAPS: &[&str] = &[
    "",
    ",",
    ", ,",
    "\"",
    "'",
    "(",
    ")",
    "[",
    "]",
    "+",
    "*",
    ":",
    ";",
    "/",
    "\\",
    "^",
    "$",
    " ",
    "\t",
    "\n",
    "é",
    "の",
    "\u{1b}",
    "0",
    "-1",
    "7",
    "2147483647",
    "-2147483648",
    "1e9",
    "NaN",
    "(0, 0)",
    "L0",
    "HERO",
    "LittleBoys",
];

#[derive(Clone, Debug)]
enum Edit {
    Insert(Index, &'static str),
    ReplaceWord(Index, &'static str),
    DropLine(Index),
    CopyLine(Index, Index),
}

impl Edit {
    fn apply(&self, text: &str) -> String {
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        match *self {
            Self::Insert(at, scrap) => {
                let (before, after) = text.split_at(text.floor_char_boundary(at.index(text.len())));
                return format!("{before}{scrap}{after}");
            }
            Self::ReplaceWord(at, scrap) => {
                let (before, after) = text.split_at(text.floor_char_boundary(at.index(text.len())));
                let in_word = char::is_alphanumeric;
                return format!(
                    "{}{scrap}{}",
                    before.trim_end_matches(in_word),
                    after.trim_start_matches(in_word)
                );
            }
            Self::DropLine(at) => drop(lines.remove(at.index(lines.len()))),
            Self::CopyLine(from, to) => lines.insert(to.index(lines.len()), lines[from.index(lines.len())]),
        }
        lines.concat()
    }
}

fn mutated() -> impl Strategy<Value = String> {
    let edit = prop_oneof![
        (any::<Index>(), select(SCRAPS)).prop_map(|(at, scrap)| Edit::Insert(at, scrap)),
        (any::<Index>(), select(SCRAPS)).prop_map(|(at, scrap)| Edit::ReplaceWord(at, scrap)),
        any::<Index>().prop_map(Edit::DropLine),
        any::<(Index, Index)>().prop_map(|(from, to)| Edit::CopyLine(from, to)),
    ];
    (select(&[SCHOOL, OLD_SCHOOL][..]), prop::collection::vec(edit, 1..4))
        .prop_map(|(text, edits)| edits.iter().fold(text.to_owned(), |text, edit| edit.apply(&text)))
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1984),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Some of them must convert.
fn mutants_are_refused_or_convert(pile_of: impl Fn(&str) -> Pile) {
    let converted = Cell::new(0);
    proptest!(config(), |(text in mutated())| {
        let pile = pile_of(&text);
        match pile.outcome() {
            (Some(game), _) => {
                assert_same_play(&pile.converted().outcome().0.expect("the RON is a game"), &game);
                converted.set(converted.get() + 1);
            }
            (None, problems) => assert!(!problems.is_empty()),
        }
    });
    assert!(converted.get() > 0, "every case was refused");
}

#[test]
fn a_mutated_game_is_refused_or_converts() {
    mutants_are_refused_or_convert(|text| Pile::default().ini("school.ini", text));
}

#[test]
fn a_mutated_mod_is_refused_or_converts() {
    mutants_are_refused_or_convert(|text| Pile::school().overlay(text));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_text_stays_text(chalk in r#"x[\\"'(){}\[\],:/*# a\x00\x1b\x{202e}\x{301}é]{0,30}x"#) {
        let pile = Pile::school().overlay(&format!("[BlackboardMessages ANN]\n{chalk}"));
        prop_assert_eq!(&pile.converted().game().chalk[&id("ANN")], &[id(&chalk)]);
    }
}
