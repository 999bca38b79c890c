//! Where someone is going, and which way.

use skoolyard_content::{Game, Point};
use skoolyard_sim::{Actor, Frame, Stride};

/// Where he is, each end of each staircase that he will take, and where he will stop.
///
/// It is empty if he is not on a journey, and stops short if there is no way.
pub(super) fn route(game: &Game, actor: &Actor) -> Vec<Point> {
    let journey =
        actor.stack.frames().find_map(|it| if let Frame::Travel(it) = it { Some(it.to) } else { None });
    let Some(to) = journey else { return Vec::new() };
    // Half way through a step up, he is a row above the place that he set out from.
    let mut at = actor.body.at.up(if actor.body.stride == Some(Stride::Up) { -1 } else { 0 });
    let mut points = vec![at];
    if let Some(stairs) = game.staircase_under(at) {
        at = if actor.body.facing == stairs.upwards() { stairs.top } else { stairs.bottom };
        points.push(at);
    }
    for _ in 0..game.floors.len() {
        let Some((here, there)) = game.layout.spot(at).floor.zip(game.layout.spot(to).floor) else { break };
        if here == there {
            points.push(to);
            break;
        }
        let Some(index) = game.ways.first_staircase(here, there) else { break };
        let stairs = &game.staircases[usize::from(index)];
        let ends =
            if stairs.bottom.y == at.y { [stairs.bottom, stairs.top] } else { [stairs.top, stairs.bottom] };
        points.extend(ends);
        at = ends[1];
    }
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
