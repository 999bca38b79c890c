//! Where someone is going, and which way.

use skoolyard_content::{Game, Point};
use skoolyard_sim::{Actor, School, Stride};

/// Where he is, each end of each staircase and link that he will take, and where he will stop.
///
/// It is empty if he is not on a journey, or if no way is open to him.
pub(super) fn route(school: &School, actor: &Actor) -> Vec<Point> {
    let way = school.destination_of(actor.id).and_then(|to| school.way_of(actor.id, to));
    let Some((start, way)) = way else { return Vec::new() };
    // Half way through a step up, he is a row above the place that he set out from.
    let at = actor.body.at.up(if actor.body.stride == Some(Stride::Up) { -1 } else { 0 });
    let mut points = Vec::from_iter([at, start].into_iter().chain(way.corners()));
    points.dedup();
    points
}

/// A position, with the IDs of its floor, its room and any location that it is.
pub(super) fn describe(game: &Game, at: Point) -> String {
    let floor = game.layout.spot(at).floor.and_then(|index| Some(*game.floors.get_index(index.into())?.0));
    let room = game.room_at(at).map(|(id, _)| id);
    let location = game.locations.iter().find(|(_, place)| **place == at).map(|(id, _)| *id);
    let names = [("at", location), ("in", room), ("on", floor)].into_iter();
    names
        .filter_map(|(word, id)| Some((word, id?)))
        .fold(at.to_string(), |text, (word, id)| format!("{text} {word} {id}"))
}
