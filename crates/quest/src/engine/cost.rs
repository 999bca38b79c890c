//! What the rules' work counts as, in operations of about the size of a script's.

use super::Output;
use crate::rules::Test;

/// What one move of a text adventure may cost.
pub(super) const MOVE_ALLOWANCE: usize = 4_000_000;
/// For what the game has to do about anything that it is told.
const OUTPUT: usize = 16;
const BYTES_AN_OPERATION: usize = 16;

pub(super) fn of_tests(tests: &[Test]) -> usize {
    let of_test = |test: &Test| match test {
        Test::Not(inner) => of_tests(std::slice::from_ref(inner)),
        Test::Any(choices) => of_tests(choices).max(1),
        _ => 1,
    };
    tests.iter().map(of_test).sum()
}

pub(super) fn of_text(text: &str) -> usize {
    text.len() / BYTES_AN_OPERATION
}

pub(super) fn of_output(output: &Output) -> usize {
    OUTPUT
        + match output {
            Output::Text(_, text) => of_text(text),
            Output::Sound(tune) => tune.notes.len(),
            Output::School(effect) => super::telling::words_of(effect).map_or(0, of_text),
            Output::Points(_) | Output::Ended(_) => 0,
        }
}
