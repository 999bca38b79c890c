//! Shields, and the boards that lead to the safe.

use skoolyard_content::{Command, Facing, Id, Point};
use skoolyard_sim::{Action, ShieldStage};

use crate::Guide;
use crate::core::destination::Destination;
use crate::pyskool::roles::is_locked_away;
use crate::school::timetable::lessons_from_now;

/// How many periods ahead to look for a teacher's next class.
const PERIODS_AHEAD: usize = 8;

impl Guide<'_> {
    /// The lowest shields are the easiest, so they come first.
    pub(crate) fn shield(&self) -> Option<Destination> {
        let is_lit = self.school.year().stage == ShieldStage::StopShields;
        let left = self.school.shields().filter(|(it, _)| it.flashing == is_lit).map(|(it, _)| it.at);
        let rank = |tile: &Point| {
            let is_locked = !self.school.pockets().storeroom_key && is_locked_away(self.game, *tile);
            (is_locked, self.game.nearest_floor_spot(*tile).y - tile.y)
        };
        let left = Vec::from_iter(left.map(|tile| (rank(&tile), tile)));
        let easiest = left.iter().map(|(rank, _)| *rank).min()?;
        self.nearest(left.iter().filter(|(rank, _)| *rank == easiest).filter_map(|&((_, height), tile)| {
            Some(match height {
                ..=1 => self.jump_at(tile, "Jump to hit the shield")?,
                2 => self.below(tile).saying("Too high! Floor a boy here, jump on him, then jump again"),
                _ => self
                    .below(tile)
                    .shooting()
                    .saying("Too high! Floor a teacher here, then bounce a pellet off him"),
            })
        }))
    }

    pub(crate) fn clue_board(&self) -> Option<Destination> {
        let room = self.clue_boards().min_by_key(|room| (!self.shows_word(*room), !self.is_clean(*room)))?;
        let board = Destination { who: self.quizzer(), ..self.board(room)? };
        Some(match (self.shows_word(room), self.is_clean(room)) {
            (true, _) => Destination { action: None, words: None, slack: 4, ..board },
            (_, true) => board,
            _ => Destination { action: None, ..board }.saying("This board needs wiping first"),
        })
    }

    /// Where his hand is over a room's board, whichever way he faces if it is wide enough for that.
    pub(crate) fn board(&self, room: Id) -> Option<Destination> {
        let (board, y) = (self.game.blackboards.get(&room)?, self.game.rooms.get(&room)?.y);
        let spare = board.size.x - self.game.settings.sprite_size.x - 2;
        let slack = spare.max(0) / 2;
        let spot = Destination::at(Point::new(board.at.x + 1 + slack, y));
        let facing = (spare < 0).then_some(Facing::Left);
        Some(Destination { slack, facing, room: Some(room), ..spot }.to(Action::Write, "Pick up the chalk"))
    }

    pub(crate) fn is_clean(&self, room: Id) -> bool {
        self.school.board(room).is_none_or(|board| board.first_line().is_empty())
    }

    pub(crate) fn shows_word(&self, room: Id) -> bool {
        let clue = self.quizzer().and_then(|quizzer| self.notebook.clue(quizzer));
        self.school.board(room).zip(clue).is_some_and(|(board, clue)| board.shows(clue.word.as_str()))
    }

    /// The rooms whose boards the teacher with the special question will read, the soonest first.
    pub(crate) fn clue_boards(&self) -> impl Iterator<Item = Id> {
        let (game, quizzer) = (self.game, self.quizzer());
        lessons_from_now(self.school).take(PERIODS_AHEAD).enumerate().filter_map(move |(nth, lesson)| {
            let list = game.lists.get(&game.list_for(game.lessons.get(&lesson)?, quizzer?)?)?;
            let start = list.iter().position(|it| matches!(it, Command::StartLessonIfReady(_)))?;
            let has_started = nth == 0 && self.school.stack_of(quizzer?)?.position() >= Some(start);
            let doorway = list[..start].iter().rev().find_map(|command| match *command {
                Command::GoTo(place) => game.locations.get(&place).copied(),
                Command::GoToXY(x, y) => Some(Point::new(x, y)),
                _ => None,
            })?;
            let seen = game.blackboards.iter().filter(|(_, board)| {
                (0..=2).contains(&(doorway.y - board.at.y)) && !game.layout.wall_between(doorway, board.at)
            });
            let (room, _) = seen.min_by_key(|(_, board)| (board.at.x - doorway.x).abs())?;
            (!has_started).then_some(*room)
        })
    }
}
