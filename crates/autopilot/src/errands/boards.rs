//! Writing on blackboards.

use skoolyard_content::{Facing, Game, Id, Point};
use skoolyard_sim::School;

use super::Errand;
use crate::atlas::Stance;

/// Where to stand to write on a room's board.
pub fn stance(game: &Game, room: Id) -> Option<Stance> {
    let (board, y) = (game.blackboards.get(&room)?, game.rooms.get(&room)?.y);
    Some(Stance::touching(game, Point::new(board.at.x + board.size.x / 2, y), Facing::Left))
}

pub fn is_clean(school: &School, room: Id) -> bool {
    school.board(room).is_none_or(|board| board.first_line().is_empty())
}

pub fn shows(school: &School, room: Id, text: &str) -> bool {
    school.board(room).is_some_and(|board| board.shows(text))
}

/// An errand to be run while a room's board is clean.
pub fn write(game: &Game, room: Id, text: &str) -> Option<Errand> {
    let text = text.to_owned();
    let errand = Errand::new(stance(game, room)?, move |take| take.write(room, &text));
    Some(errand.when(move |school| is_clean(school, room)))
}

pub fn write_anywhere(game: &Game, text: &str) -> Vec<Errand> {
    game.blackboards.keys().filter_map(|&room| write(game, room, text)).collect()
}
