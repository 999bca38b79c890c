//! Mutated RON is refused or played, and never crashes or hangs. [`Scratch::run`] sees to the last.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::scratch::{SCHOOL, Scratch};

#[rustfmt::skip]
const JUNK: &[&str] = &[
    "(", ")", "[", "]", "{", "}", "\"", ",", ":", "\\", "//", "/*", "*/", "\n", "\r", "\0", "é", "“", "r#\"", "'",
    "None", "Some(", "only: ", "fresh: true,", "-", "1e9", "#![enable(unwrap_newtypes)]",
];
const NUMBERS: &[i32] = &[-4000, -1, 0, 1, 2, 3, 10, 12, 17, 19, 39, 63, 64, 1000, 4000, i32::MAX];
/// One of nearly every kind, to be given to people who have no use for it.
#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    "GoToCharacter(\"HERO\")", "GoToCharacter(\"PUPIL\")", "Follow(\"TEACHER\")", "GoToXY(63, 17)",
    "GoTowardsXY(0, 3)", "GoToRandomLocation", "WalkAround(2, (0, 0))", "WalkUpOrDown", "FindSeat",
    "FindNearestSeat", "FindNextSeat", "Wait(1)", "ShutDoor(\"SkoolGate\")", "WaitAtDoor(\"SkoolGate\")",
    "Signal(\"Ready\")", "SetRestartPoint", "JumpIfOpen(\"SkoolGate\", -2)", "SetClock(0)", "AddLines(1000000000)",
    "EndGame", "Hit", "StalkAndHit(\"PUPIL\")", "FireCatapult", "FireNowAndThen", "FireWaterPistol", "DropStinkbomb",
    "TripPeopleUp", "WalkFast", "FindEric", "FetchEric", "FindEricIfMissing", "ShadowEric", "ChaseEricOut(3)",
    "TellEric(\"\")", "TellEricAndWait(\"$HERO\")", "MonitorEric(\"Play\", 0)", "Say(\"\")", "WipeBoard",
    "WriteOnBoard(\"$\")", "WriteOnBoardUnless(\"Ready\")", "TellKidsToSitDown", "TellClassWhatToDo",
    "StartLessonIfReady(\"Ready\")", "ConductClass()", "ConductClassWithEric(topic: \"None\")",
    "ConductClassWithoutEric", "GrassAndAnswerQuestions", "StartDinnerIfReady", "ConductAssembly",
    "SitForAssembly(\"Ready\", Left)", "DoAssemblyDuty(\"Ready\", \"Done\")", "MovePellet", "MoveWater", "MoveBike",
    "Fall", "Stink(0)", "MoveDeskLid(0)", "Grow(0, 0, 0)", "MoveFrog(still: 0.5, turn: 0.5, short_hop: 0.5)",
    "MoveMouse(hide: (0, 0), sprints: (0, 0), length: (0, 0), life: (0, 0))",
];

fn config() -> Config {
    Config { cases: 64, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() }
}

/// The tiny school, with some of its text changed.
fn mutated(file: Index, change: impl FnOnce(&mut String)) -> Scratch {
    let (path, text) = *file.get(&SCHOOL[1..]);
    let (scratch, mut text) = (Scratch::new(), text.to_owned());
    change(&mut text);
    scratch.write(path, text);
    scratch
}

/// A game that `check` accepts is played through both its lessons, and some of these must be accepted.
fn are_refused_or_played<S: Strategy>(cases: S, make: impl Fn(S::Value) -> Scratch) {
    let played = Cell::new(0);
    proptest!(config(), |(case in cases)| {
        let scratch = make(case);
        let check = scratch.run("check school");
        let sim = scratch.run("sim school --seed 1 --ticks 2500");
        assert_eq!(sim.status, check.status, "{}{}", check.err, sim.err);
        assert!(if sim.status == 0 { sim.out.contains("\"tick\"") } else { sim.err.contains("error") });
        played.set(played.get() + u32::from(sim.status == 0));
    });
    assert!(played.get() > 0, "every case was refused");
}

#[test]
fn junk() {
    let edits = prop::collection::vec((any::<Index>(), 0..8usize, select(JUNK)), 1..4);
    are_refused_or_played((any::<Index>(), edits), |(file, edits)| {
        mutated(file, |text| {
            for (at, length, junk) in edits {
                let start = text.floor_char_boundary(at.index(text.len()));
                text.replace_range(start..text.floor_char_boundary(start + length), junk);
            }
        })
    });
}

#[test]
fn other_numbers() {
    are_refused_or_played((any::<Index>(), any::<Index>(), select(NUMBERS)), |(file, which, number)| {
        mutated(file, |text| {
            let is_digit = |c: char| c.is_ascii_digit();
            let digits = text.match_indices(is_digit).map(|(at, _)| at);
            let start = *which.get(&Vec::from_iter(digits.filter(|at| !text[..*at].ends_with(is_digit))));
            let rest = text[start..].trim_start_matches(is_digit).len();
            text.replace_range(start..text.len() - rest, &number.to_string());
        })
    });
}

#[test]
fn lines_lost() {
    are_refused_or_played(any::<(Index, Index)>(), |(file, which)| {
        mutated(file, |text| {
            let mut lines = Vec::from_iter(text.split_inclusive('\n'));
            lines.remove(which.index(lines.len()));
            *text = lines.concat();
        })
    });
}

#[test]
fn any_commands_for_anybody() {
    let lists = select(&["Patrol", "Play", "Teach", "Learn"][..]);
    let commands = prop::collection::vec((select(COMMANDS), 0..6), 1..6);
    are_refused_or_played((lists, commands), |(list, commands)| {
        let commands = commands.iter().map(|(command, wrapper)| match wrapper {
            0 => format!("SetControllingCommand({command}), "),
            1 => format!("SetSubcommand({command}), "),
            _ => format!("{command}, "),
        });
        let (scratch, commands) = (Scratch::new(), String::from_iter(commands));
        scratch
            .write("school/z.ron", format!("(lists: {{ {list:?}: [{commands} WalkAround(1), Restart] }})"));
        scratch
    });
}

#[test]
fn each_command_that_is_thrown_in_is_a_real_one() {
    let scratch = Scratch::new();
    let lists: String =
        COMMANDS.iter().map(|it| format!("{it:?}: [Wait(1), {it}, Wait(1), Restart],")).collect();
    scratch.write("school/z.ron", format!("(lists: {{ {lists} }})"));
    scratch.run("summary school").expect(0, &[]);
}
