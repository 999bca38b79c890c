//! What the player has found out. It is only ever shown the real school, never a fork.

use skoolyard_content::{Game, Id, Map, Point, Pose, Text};
use skoolyard_sim::{Action, Event, Lock, School};

use crate::atlas::Stance;
use crate::riddle;

#[derive(Default)]
pub struct Notebook {
    /// The parts of each lock's combination, by who gave them away.
    parts: [Map<char>; 3],
    /// The teacher who has just asked his special question, and how he put it.
    riddle: Option<(Id, String)>,
    /// The word that each such teacher must see on a board.
    pub words: Map<Text>,
    pub opened_desks: Vec<Point>,
    /// The doors that anyone has opened.
    pub doors_in_use: Vec<Id>,
    /// The first lines of the boards each time that the safe stayed shut.
    failed_lines: Vec<String>,
    /// The last tick on which he came nearer to going up a year.
    pub last_progress: Option<u64>,
}

impl Notebook {
    pub fn observe(&mut self, school: &School) {
        let (game, hero) = (school.game(), school.hero().body);
        let mut has_progressed = self.last_progress.is_none();
        for event in school.events() {
            match *event {
                Event::NewGame | Event::UpAYear => *self = Self::default(),
                Event::Secret { by, text, lock } => {
                    has_progressed |= self.parts[lock as usize].insert(by, text).is_none();
                }
                Event::Door { id, shut: false } if !self.doors_in_use.contains(&id) => {
                    self.doors_in_use.push(id)
                }
                Event::Speech { by } => self.listen(school, by),
                Event::Jump => {
                    let is_at = |safe| Stance::touching(game, safe, hero.facing).at == hero.at;
                    if game.safe.as_ref().is_some_and(|safe| is_at(safe.at)) {
                        let boards = game.blackboards.keys().filter_map(|&room| school.board(room));
                        self.failed_lines.extend(boards.map(|board| board.first_line().to_lowercase()));
                        // A jump that was cut short can have ruled out the right order.
                        if self.safe_guesses(game, 1).is_empty() {
                            self.failed_lines.clear();
                        }
                        has_progressed = true;
                    }
                }
                Event::Shield { .. } | Event::Got { .. } | Event::FrogInCup { .. } | Event::BikeUnchained => {
                    has_progressed = true;
                }
                _ => {}
            }
        }
        if school.last_input().pressed.contains(Action::OpenDesk) && hero.pose == Pose::SittingOnChair {
            self.opened_desks.push(hero.at);
            has_progressed = true;
        }
        if has_progressed {
            self.last_progress = Some(school.clock().tick);
        }
    }

    fn listen(&mut self, school: &School, speaker: Id) {
        let Some(speech) = school.actor(speaker).and_then(|it| it.speech) else { return };
        let game = school.game();
        if riddle::is_asked(game, speaker, &speech.text) {
            self.riddle = Some((speaker, speech.text.clone()));
        } else if let Some((teacher, question)) = &self.riddle {
            let word = riddle::solve(school, *teacher, question, &speech.text);
            self.words.extend(word.map(|word| (*teacher, word)));
            if word.is_some() || speaker == *teacher {
                self.riddle = None;
            }
        }
    }

    /// Those who have yet to give away their part of a combination.
    pub fn silent_holders(&self, game: &Game, lock: Lock) -> Vec<Id> {
        holders(game, lock).filter(|holder| !self.parts[lock as usize].contains_key(holder)).collect()
    }

    /// Every part of a combination, in the order of their holders, once they are all known.
    pub fn parts(&self, game: &Game, lock: Lock) -> Option<String> {
        let parts: Option<String> =
            holders(game, lock).map(|it| self.parts[lock as usize].get(&it)).collect();
        parts.filter(|parts| !parts.is_empty())
    }

    /// So many of the orders of the safe's letters that have not been tried. The first letter stays first.
    pub fn safe_guesses(&self, game: &Game, count: usize) -> Vec<String> {
        let Some(parts) = self.parts(game, Lock::Safe) else { return Vec::new() };
        let mut letters: Vec<char> = parts.chars().collect();
        letters[1..].sort_unstable();
        let orders = std::iter::successors(Some(letters), |order| next_order(order)).map(String::from_iter);
        let has_failed =
            |guess: &str| self.failed_lines.iter().any(|line| line.starts_with(&guess.to_lowercase()));
        orders.filter(|guess| !has_failed(guess)).take(count).collect()
    }
}

pub fn holders(game: &Game, lock: Lock) -> impl Iterator<Item = Id> {
    game.characters.iter().filter(move |(_, it)| it.is(lock.holders())).map(|(id, _)| *id)
}

/// The next arrangement, in alphabetical order, of all the letters but the first.
fn next_order(letters: &[char]) -> Option<Vec<char>> {
    let pivot = (1..letters.len() - 1).rfind(|&index| letters[index] < letters[index + 1])?;
    let mut next = letters.to_vec();
    next.swap(pivot, letters.iter().rposition(|&letter| letter > letters[pivot])?);
    next[pivot + 1..].reverse();
    Some(next)
}
