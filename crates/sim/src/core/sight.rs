//! Who can see whom.

use skoolyard_content::{Game, Point, Pose};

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

/// Whether someone is in a state to act on what he sees.
#[inline]
pub(crate) fn is_alert(game: &Game, watcher: Body) -> bool {
    (watcher.pose.is_standing() || watcher.pose == Pose::ArmUp)
        && !watcher.hidden
        && game.layout.spot(watcher.at).is_ground()
}

/// Whether someone is up and about, and looking that way.
pub(crate) fn witnesses(game: &Game, watcher: Body, at: Point) -> bool {
    sees(game, watcher, at) && is_alert(game, watcher)
}
