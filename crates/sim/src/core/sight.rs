//! Who can see whom.

use skoolyard_content::{Facing, Game, Id, Point, Pose};

use super::actor::Body;

/// Whether two places are near enough for sight or blame, with no wall between.
#[inline]
pub(crate) fn in_range(game: &Game, a: Point, b: Point) -> bool {
    let range = game.settings.sight;
    (a.x - b.x).abs() <= range.x && (a.y - b.y).abs() <= range.y && !game.layout.wall_between(a, b)
}

/// Whether a place is in front of someone and in range.
#[inline]
pub fn sees(game: &Game, watcher: Body, at: Point) -> bool {
    watcher.faces(at.x) && in_range(game, watcher.at, at)
}

/// The room of the first blackboard that someone here can read.
pub fn board_in_sight(game: &Game, at: Point, facing: Facing) -> Option<Id> {
    let seen = game.blackboards.iter().find(|(_, board)| {
        (0..=2).contains(&(at.y - board.at.y))
            && Facing::towards(at.x, board.at.x) != Some(facing.opposite())
            && !game.layout.wall_between(at, board.at)
    });
    seen.map(|(room, _)| *room)
}

/// Whether a teacher is in a state to give lines for what he sees.
#[inline]
pub(crate) fn is_alert(game: &Game, teacher: Body) -> bool {
    (teacher.pose.is_standing() || teacher.pose == Pose::ArmUp) && game.layout.spot(teacher.at).is_ground()
}

/// Whether someone is up and about, and looking that way.
pub(crate) fn witnesses(game: &Game, watcher: Body, at: Point) -> bool {
    sees(game, watcher, at) && is_alert(game, watcher)
}
