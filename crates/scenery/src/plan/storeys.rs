//! Sorts a game's floors into storeys and stages.

use std::cmp::Reverse;

use skoolyard_content::Game;
use skoolyard_content::schema::{Floor, Staircase};

use super::{Cell, Divider, LOWEST_STOREY, Platform, Storey, edge, is_cabinet, nearest};

/// How far the end of a floor moves to meet a wall.
const SNAP: i32 = 2;
/// The widest gap between two floors that is drawn as none.
const CRACK: usize = 3;

/// The storeys, from the highest to the lowest, and the stages.
pub(super) fn lay_floors(game: &Game) -> (Vec<Storey>, Vec<Platform>) {
    let mut floors: Vec<&Floor> = game.floors.values().collect();
    floors.sort_by_key(|floor| Reverse(floor.y));
    let (mut storeys, mut stages) = (Vec::new(), Vec::new());
    for floors in floors.chunk_by(|a, b| a.y == b.y) {
        let mut storey = unfloored(game, floors[0].y);
        for floor in floors {
            match footing(floor, &storeys) {
                Some(footing) => {
                    let columns = edge(floor.x.min)..edge(floor.x.max + 2);
                    stages.push(Platform { columns, y: floor.y, footing });
                }
                None => lay(floor, &mut storey, storeys.last()),
            }
        }
        if storey.cells.iter().any(|cell| cell.has_floor) {
            storeys.push(storey);
        }
    }
    storeys.reverse();
    let flights = game.staircases.values().filter(|stairs| stairs.bottom.y - stairs.top.y >= LOWEST_STOREY);
    flights.for_each(|stairs| enclose(stairs, &mut storeys));
    storeys.iter_mut().for_each(fill_cracks);
    (storeys, stages)
}

fn unfloored(game: &Game, y: i32) -> Storey {
    let mut storey = Storey { y, cells: vec![Cell::default(); game.layout.width as usize + 3] };
    let walls = game.walls.values().map(|wall| (wall.x, wall.rows, Divider::Wall));
    let windows = game.windows.values().map(|window| (window.x, window.rows, Divider::Wall));
    let doors = game.doors.iter().filter(|(id, door)| !is_cabinet(game, **id, door));
    for (x, rows, divider) in walls.chain(windows).chain(doors.map(|(_, it)| (it.x, it.rows, Divider::Door)))
    {
        if storey.meets(rows) {
            storey.cells_mut(x..x + 1).iter_mut().for_each(|cell| cell.divider = Some(divider));
        }
    }
    storey
}

/// The y of the storey that most of a floor is just above, if there is one.
fn footing(floor: &Floor, lower: &[Storey]) -> Option<i32> {
    let is_under = |storey: &&Storey| {
        2 * floor.x.range().filter(|x| storey.cell(*x).has_floor).count() > floor.x.range().count()
    };
    lower.iter().rev().take_while(|storey| storey.y - floor.y < LOWEST_STOREY).find(is_under).map(|it| it.y)
}

/// A floor ends at a wall that is near, or else over the end of the storey below.
fn lay(floor: &Floor, storey: &mut Storey, below: Option<&Storey>) {
    let ends_below = |x| below.is_some_and(|it| it.cell(x - 1).has_floor != it.cell(x).has_floor);
    let snap = |x| storey.divider_near(x, SNAP).or_else(|| nearest(x, SNAP, ends_below));
    // Whoever stands at the end of a floor is wider than his tile.
    let plain = floor.x.min..floor.x.max + 2;
    let snapped = snap(floor.x.min).unwrap_or(plain.start)..snap(floor.x.max + 1).unwrap_or(plain.end);
    let columns = if snapped.is_empty() { plain } else { snapped };
    storey.cells_mut(columns).iter_mut().for_each(|cell| cell.has_floor = true);
}

/// Widens the storeys at both ends of a flight, wherever it would go through the roof or the earth.
fn enclose(stairs: &Staircase, storeys: &mut [Storey]) {
    let index = |y| storeys.binary_search_by_key(&y, |storey| storey.y).ok();
    let (Some(upper), Some(lower)) = (index(stairs.top.y), index(stairs.bottom.y)) else { return };
    for x in stairs.positions().map(|step| step.x + 1) {
        for (end, beyond) in [(upper, 0..upper), (lower, lower + 1..storeys.len())] {
            if !storeys[end].cell(x).has_floor && !storeys[beyond].iter().any(|it| it.cell(x).has_floor) {
                storeys[end].cells_mut(x..x + 1).iter_mut().for_each(|cell| cell.has_floor = true);
            }
        }
    }
}

fn fill_cracks(storey: &mut Storey) {
    for pair in storey.stretches(|cell| cell.has_floor.then_some(())).windows(2) {
        let gap = pair[0].1.end..pair[1].1.start;
        if gap.len() <= CRACK {
            storey.cells_mut(gap).iter_mut().for_each(|cell| cell.has_floor = true);
        }
    }
}
