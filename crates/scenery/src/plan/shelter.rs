//! Decides where the ground is, what is indoors, and how high each ceiling is.

use skoolyard_content::{Game, Interval};

use super::looks::{CELLAR, Guesser};
use super::{LOWEST_STOREY, Plan, STOREY, Storey, base, stretches};

/// The pixels from the base of the highest storey to its ceiling, which is low to leave room for the roof.
const TOP_STOREY: i32 = 90;

/// The storey that the playground is on, or else the lowest that is wide and is not called a cellar.
pub(super) fn ground(game: &Game, storeys: &[Storey]) -> i32 {
    let playground = game.settings.playground.and_then(|columns| {
        storeys.iter().find(|storey| storey.cell(columns.min.midpoint(columns.max)).has_floor)
    });
    let guesser = Guesser::new(game);
    let is_cellar = |storey: &Storey| {
        let floors = game.floors.iter().filter(|(_, floor)| floor.y == storey.y);
        floors.filter_map(|(id, _)| guesser.guess(id.as_str())).any(|look| look.as_str() == CELLAR)
    };
    let width = |storey: &Storey| storey.cells.iter().filter(|cell| cell.has_floor).count();
    let candidates: Vec<_> = storeys.iter().filter(|storey| !is_cellar(storey)).collect();
    let widest = candidates.iter().map(|storey| width(storey)).max().unwrap_or(0);
    let wide = candidates.into_iter().rfind(|storey| 4 * width(storey) >= 3 * widest);
    playground.or(wide).unwrap_or(&storeys[0]).y
}

pub(super) fn cover(game: &Game, plan: &mut Plan) {
    let mut floor_above = vec![None; plan.storeys[0].cells.len()];
    let heights: Vec<i32> = plan.storeys.iter().map(|storey| storey.y).collect();
    for storey in &mut plan.storeys {
        let under_roof = roof_ceiling(storey.y, &heights, plan.ground);
        for (cell, above) in storey.cells.iter_mut().zip(&mut floor_above).filter(|(it, _)| it.has_floor) {
            cell.is_topmost = above.is_none();
            cell.ceiling = Some(above.replace(storey.y).map_or(under_roof, ceiling_under));
        }
        if storey.y == plan.ground {
            open_yards(game, storey, heights[0] < plan.ground);
        }
    }
}

const fn ceiling_under(y: i32) -> i32 {
    base(y) + 4
}

/// A roof lies level with the next storey up, if there is one at a likely height.
fn roof_ceiling(y: i32, heights: &[i32], ground: i32) -> i32 {
    if y > ground {
        return ceiling_under(ground.max(y - STOREY));
    }
    match heights.iter().rfind(|above| y - **above >= LOWEST_STOREY) {
        Some(&above) if y - above <= STOREY + 2 => ceiling_under(above),
        Some(_) => ceiling_under(y - STOREY),
        None => base(y) - TOP_STOREY,
    }
}

/// Takes the roof off the parts of the ground floor that are out of doors.
fn open_yards(game: &Game, storey: &mut Storey, has_upstairs: bool) {
    let y = storey.y;
    let rooms = game.rooms.iter().filter(|(_, room)| room.rows().contains(y));
    let mut dividers = 0;
    let uncovered = stretches(storey.columns(), |x| {
        dividers += i32::from(storey.cell(x).divider.is_some());
        storey.cell(x).is_topmost.then_some(dividers)
    });
    let roofed = storey.cells.clone();
    for (_, columns) in uncovered {
        let span = Interval::new(columns.start, columns.end - 1);
        let is_yard = match game.settings.playground {
            Some(playground) => playground.overlaps(span),
            None => {
                has_upstairs && !rooms.clone().any(|(_, room)| span.contains(room.x.min.midpoint(room.x.max)))
            }
        };
        for cell in storey.cells_mut(columns).iter_mut().filter(|_| is_yard) {
            (cell.ceiling, cell.is_topmost) = (None, false);
        }
    }
    // A furnished room in the playground is a hut.
    for (id, room) in rooms {
        let is_furnished =
            room.look.is_some() || game.chairs.contains_key(id) || game.blackboards.contains_key(id);
        if is_furnished && storey.cell(room.x.min.midpoint(room.x.max)).is_yard() {
            for x in (room.x.min..room.x.max + 2).filter(|x| (0..roofed.len() as i32).contains(x)) {
                storey.cells[x as usize] = roofed[x as usize];
            }
        }
    }
}
