//! Working out the word that a teacher's special question hints at.

use skoolyard_content::{Game, Id, Text};
use skoolyard_sim::School;

/// Whether a teacher who says this is asking his special question.
pub fn is_asked(game: &Game, teacher: Id, speech: &str) -> bool {
    let special = game.questions.get(&teacher).and_then(|quiz| quiz.special.as_ref());
    special.is_some_and(|special| fits(special.question, speech))
}

/// The word to write, if this is the answer to that question. The clue may be in either.
pub fn solve(school: &School, teacher: Id, question: &str, answer: &str) -> Option<Text> {
    let quiz = school.game().questions.get(&teacher)?;
    let special = quiz.special.as_ref().filter(|special| fits(special.answer, answer))?;
    // A save may keep a fact that the game no longer lists. Like the rest, it counts only once it is heard.
    let facts = quiz.topics.get(&special.topic)?.facts.iter().copied().chain(school.special_fact(teacher));
    let heard = |half: Text| [question, answer].iter().any(|speech| speech.contains(half.as_str()));
    let (word, _) = facts
        .map(|(first, second)| if special.secret == 1 { (first, second) } else { (second, first) })
        .filter(|&(_, clue)| heard(clue))
        .max_by_key(|(_, clue)| clue.as_str().len())?;
    Some(word)
}

/// Whether a speech could be this sentence with its `$` macros filled in.
fn fits(sentence: Text, speech: &str) -> bool {
    let mut pieces = sentence.as_str().split('$');
    let rest = pieces.next().and_then(|opening| speech.strip_prefix(opening));
    let mut literals = pieces.map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_alphanumeric()));
    rest.and_then(|rest| literals.try_fold(rest, |rest, literal| Some(rest.split_once(literal)?.1))).is_some()
}
