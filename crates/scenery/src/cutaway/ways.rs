//! Doorways, stairs and ladders.

use skoolyard_content::schema::{DoorLook, LinkKind, StairLook, Staircase};
use skoolyard_content::{Facing, Game, Id, Point};

use super::{Brush, Chamber, foot_line, nearest};
use crate::{Rect, TILE, feet};

/// The part of a door that opens and shuts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoorLeaf {
    pub door: Id,
    pub at: Point,
    pub shut: Option<Id>,
    pub open: Option<Id>,
}

/// The middle of the foot of the wall in this column, for someone at this row.
const fn threshold(wall: Point) -> Point {
    Point::new(wall.x * TILE + TILE / 2, foot_line(wall.y))
}

/// Each door, its column and the row of whoever walks through it, and how it looks.
fn doors<'a>(game: &'a Game, chambers: &'a [Chamber]) -> impl Iterator<Item = (Id, Point, &'a DoorLook)> {
    game.doors.iter().filter_map(move |(id, door)| {
        let top = Point::new(door.x, door.rows.max - 3);
        let wall = Point::new(door.x, game.nearest_floor_spot(top).y);
        let sides = [wall, wall - Point::new(1, 0)].map(|side| nearest(chambers, side));
        let chamber = sides.into_iter().flatten().min_by_key(|chamber| chamber.is_open())?;
        Some((*id, wall, game.door_looks.get(id).unwrap_or(&chamber.style.doors)))
    })
}

pub fn leaves(game: &Game, chambers: &[Chamber]) -> Vec<DoorLeaf> {
    let leaves = doors(game, chambers).map(|(door, wall, look)| DoorLeaf {
        door,
        at: threshold(wall),
        shut: look.shut,
        open: look.open,
    });
    leaves.collect()
}

pub fn build(brush: &mut Brush, game: &Game, chambers: &[Chamber]) {
    let doors = Vec::from_iter(doors(game, chambers).map(|(_, wall, look)| (wall, look)));
    let arches =
        chambers.iter().filter(|chamber| !chamber.is_open()).flat_map(|Chamber { room, style, .. }| {
            [room.x.min, room.x.max + 1].map(|x| (Point::new(x, room.y), &style.doors))
        });
    let has_door =
        |wall: Point| doors.iter().any(|(door, _)| door.y == wall.y && (door.x - wall.x).abs() <= 1);
    let arches = arches.filter(|(wall, _)| is_way_through(game, *wall) && !has_door(*wall));
    for (wall, look) in arches.chain(doors.iter().copied()) {
        let Point { x, y } = threshold(wall);
        brush.put(look.frame, x, y, false);
        brush.across(nearest(chambers, wall).and_then(Chamber::floor), x - TILE / 2..x + TILE / 2, y);
    }
    for link in game.links.values().filter(|link| link.kind == LinkKind::Ladder) {
        let (top, foot) = if link.from.y < link.to.y { (link.from, link.to) } else { (link.to, link.from) };
        let (style, x) = (nearest(chambers, foot).map(|chamber| chamber.style), feet(foot).x);
        brush.put(style.and_then(|style| style.hatch), x, foot_line(top.y), false);
        brush.down(style.and_then(|style| style.ladder), x, foot_line(top.y) - 10..foot_line(foot.y) - 2);
    }
    for stairs in game.staircases.values() {
        if let Some(chamber) = nearest(chambers, stairs.bottom) {
            flight(brush, stairs, &chamber.style.stairs, chamber.is_open());
        }
    }
}

fn is_way_through(game: &Game, wall: Point) -> bool {
    let before = wall - Point::new(2, 0);
    game.floor_at(before).is_some()
        && game.floor_at(wall).is_some()
        && !game.layout.wall_between(before, wall)
}

fn flight(brush: &mut Brush, stairs: &Staircase, look: &StairLook, is_open: bool) {
    let (way, steps) = (stairs.upwards().sign(), stairs.bottom.y - stairs.top.y);
    let mirror = stairs.upwards() == Facing::Left;
    let foot = Point::new((stairs.bottom.x + 2 - i32::from(mirror)) * TILE, foot_line(stairs.bottom.y) - 2);
    brush.put(look.well.filter(|_| !is_open), foot.x + way * steps * TILE, foot_line(stairs.top.y), mirror);
    for nth in 0..steps {
        let (x, y) = (foot.x + way * nth * TILE, foot.y - nth * TILE);
        let left = x.min(x + way * TILE);
        brush.fill(look.under, Rect::new(left, y, left + TILE, foot.y - 1));
        // Indoors, the rail would run on into the ceiling.
        brush.put(look.rail.filter(|_| is_open || nth + 2 < steps), x, y, mirror);
        brush.put(look.step, x, y, mirror);
    }
    brush.put(look.newel, foot.x - way, foot.y, mirror);
    brush.down(look.end, foot.x + way * steps * TILE, foot.y - steps * TILE + 3..foot.y - 1);
}
