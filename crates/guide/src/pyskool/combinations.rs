//! What is known of each combination, and working through the orders of the safe's.

use skoolyard_content::Id;
use skoolyard_sim::{Event, Frame, Lock, School, ShieldStage, hand, in_class};

use crate::Guide;
use crate::Notebook;
use crate::pyskool::remarks::Remark;
use crate::pyskool::roles::is_quizzer;

impl Guide<'_> {
    /// Each holder of a combination, and his part if he has given it away.
    pub fn parts(&self, lock: Lock) -> Vec<(Id, Option<char>)> {
        self.roles.holders(lock).iter().map(|&holder| (holder, self.notebook.part(lock, holder))).collect()
    }

    /// The teacher with a special question whose letter is still wanted, or else any.
    pub fn quizzer(&self) -> Option<Id> {
        let quizzers = self.roles.holders(Lock::Safe).iter().filter(|it| is_quizzer(self.game, **it));
        quizzers.min_by_key(|quizzer| self.notebook.part(Lock::Safe, **quizzer).is_some()).copied()
    }

    /// His special question, once it has been heard.
    pub(crate) fn riddle(&self) -> Option<String> {
        let quizzer = self.quizzer()?;
        let (special, clue) =
            (self.game.questions.get(&quizzer)?.special.as_ref()?, self.notebook.clue(quizzer)?);
        let fact = if special.secret == 1 { [clue.word, clue.heard] } else { [clue.heard, clue.word] };
        Some(in_class(self.game, special.question, quizzer, &fact))
    }

    /// An order that has not been tried: the one on a board, if there is one.
    pub(crate) fn guess(&self) -> Option<String> {
        let mut letters = self.safe_letters()?;
        self.guesses_on_boards().next().or_else(|| {
            while self.notebook.year.wrong_guesses.contains(&String::from_iter(&letters)) {
                next_order(&mut letters[1..]).then_some(())?;
            }
            Some(String::from_iter(letters))
        })
    }

    /// The untried orders that boards start with.
    pub(crate) fn guesses_on_boards(&self) -> impl Iterator<Item = String> {
        let letters = self.safe_letters();
        let boards = self.game.blackboards.keys().filter_map(|room| self.school.board(*room));
        let guesses = boards.filter_map(move |board| as_order(board.first_line(), letters.as_ref()?));
        guesses.filter(|guess| !self.notebook.year.wrong_guesses.contains(guess))
    }

    /// How many different orders there are.
    pub(crate) fn orders(&self) -> Option<usize> {
        let letters = self.safe_letters()?;
        let runs = letters[1..].chunk_by(|a, b| a == b).flat_map(|run| 1..=run.len());
        (1..).zip(runs).try_fold(1_usize, |orders, (placed, alike)| Some(orders.checked_mul(placed)? / alike))
    }

    /// The first holder's letter and then the rest, sorted, once they are all known.
    fn safe_letters(&self) -> Option<Vec<char>> {
        let mut letters: Vec<_> =
            self.parts(Lock::Safe).into_iter().map(|(_, part)| part).collect::<Option<_>>()?;
        letters.split_first_mut()?.1.sort_unstable();
        Some(letters)
    }
}

impl Notebook {
    /// Crosses off whatever was on the boards if the hero has just touched the safe in vain.
    pub(crate) fn note_safe(&mut self, school: &School) -> Option<Remark> {
        let (game, hero) = (school.game(), school.hero());
        let jump = if let Some(Frame::Jump(jump)) = hero.stack.top() { Some(jump) } else { None };
        let is_reaching = jump.is_some_and(|jump| jump.take_off.is_some())
            && game.safe.as_ref().is_some_and(|safe| safe.at == hand(game, hero.body));
        let was_reaching = std::mem::replace(&mut self.last_tick.was_reaching_for_safe, is_reaching);
        let has_touched = was_reaching && !is_reaching && jump.is_some();
        match school.year().stage {
            _ if !has_touched || school.events().contains(&Event::UpAYear) => return None,
            _ if game.shields.is_empty() => return Some(Remark::SafeWantsKey),
            ShieldStage::StartShields => return Some(Remark::SafeWantsShields),
            ShieldStage::StopShields => return None,
            ShieldStage::OpenSafe => {}
        }
        let mut guesses = Vec::from_iter(Guide::new(school, self).guesses_on_boards());
        guesses.sort();
        guesses.dedup();
        self.year.wrong_guesses.extend(guesses.clone());
        Some(Remark::SafeStaysShut(guesses))
    }
}

/// The start of a line in the combination's own case, if it is an order that the safe could take.
fn as_order(line: &str, letters: &[char]) -> Option<String> {
    let mut unused = letters.to_vec();
    let order = line.chars().take(letters.len()).map(|written| {
        let index = unused.iter().position(|letter| letter.to_lowercase().eq(written.to_lowercase()))?;
        Some(unused.swap_remove(index))
    });
    let order: String = order.collect::<Option<_>>()?;
    (unused.is_empty() && order.starts_with(letters[0])).then_some(order)
}

/// Moves on to the next order in a dictionary, and says whether there is one.
fn next_order(letters: &mut [char]) -> bool {
    let Some(pivot) = letters.windows(2).rposition(|pair| pair[0] < pair[1]) else { return false };
    let successor = letters.iter().rposition(|letter| *letter > letters[pivot]).unwrap_or(pivot + 1);
    letters.swap(pivot, successor);
    letters[pivot + 1..].reverse();
    true
}
