//! Walls, doorways, beams and roofs.

use std::ops::Range;

use super::Painter;
use crate::plan::{Bay, Divider, Storey, base, edge, stretches};
use crate::{Rect, TILE};

/// The pixels from the base of a doorway to its lintel.
const DOORWAY: i32 = 72;
/// Half the thickness of a wall.
const HALF_WALL: i32 = 5;

impl Painter<'_> {
    pub(super) fn reserve_structure(&mut self) {
        for storey in &self.plan.storeys {
            for x in storey.columns().filter(|x| storey.cell(*x).divider.is_some()) {
                let top = storey.headroom(x).unwrap_or(base(storey.y) - DOORWAY);
                self.taken.take(Rect::new(edge(x) - HALF_WALL, top, edge(x) + HALF_WALL, base(storey.y)));
            }
        }
    }

    pub(super) fn structure(&mut self) {
        for storey in &self.plan.storeys {
            storey.columns().for_each(|x| self.divider(storey, x));
        }
        self.bays.iter().for_each(|bay| self.outer_walls(bay));
        for storey in &self.plan.storeys {
            for ((), cells) in storey.stretches(|cell| cell.is_indoors().then_some(())) {
                self.beam(&cells, base(storey.y));
            }
        }
        for storey in self.plan.storeys.iter().rev() {
            for (ceiling, cells) in storey.stretches(|cell| cell.ceiling.filter(|_| cell.is_topmost)) {
                self.beam(&cells, ceiling - 4);
                if storey.y <= self.plan.ground {
                    self.roof(&cells, ceiling - 17);
                }
            }
        }
    }

    /// Draws whatever stands on one edge of a storey.
    fn divider(&mut self, storey: &Storey, x: i32) {
        let (left, right, base) = (storey.cell(x - 1), storey.cell(x), base(storey.y));
        match (right.divider, storey.headroom(x)) {
            (Some(Divider::Wall), Some(ceiling)) => self.wall(x, ceiling - 4..base),
            (Some(Divider::Wall), None) if left.has_floor || right.has_floor => {
                self.wall(x, base - DOORWAY..base - 4);
                self.put("wall/lintel", edge(x), base - DOORWAY);
            }
            (_, Some(ceiling)) if has_doorway(storey, x) => {
                self.wall(x, ceiling - 4..base - DOORWAY);
                self.put("door/frame", edge(x), base - 5);
                self.put("wall/lintel", edge(x), base - DOORWAY);
            }
            _ => {}
        }
    }

    /// Walls in each end of a bay, at every height where there is no more building beyond it.
    fn outer_walls(&mut self, bay: &Bay) {
        let Some(storey) = self.plan.storey(bay.y) else { return };
        for (x, beyond) in [(bay.cells.start, bay.cells.start - 1), (bay.cells.end, bay.cells.end)] {
            let lintel = DOORWAY + 6;
            let rows = bay.area.top - 4..bay.area.bottom - if has_doorway(storey, x) { lintel } else { 0 };
            for ((), rows) in stretches(rows, |y| (!self.plan.is_inside(beyond, y)).then_some(())) {
                self.wall(x, rows);
            }
        }
    }

    fn wall(&mut self, x: i32, rows: Range<i32>) {
        self.canvas.column(self.kit.get("wall/cut"), edge(x) - HALF_WALL, rows);
    }

    fn beam(&mut self, cells: &Range<i32>, base: i32) {
        self.strip("beam", edge(cells.start) - HALF_WALL..edge(cells.end) + HALF_WALL, base - 3);
    }

    /// A roof has eaves at each end, unless it meets the wall of something taller there.
    fn roof(&mut self, cells: &Range<i32>, ridge: i32) {
        let (mut left, mut right) = (edge(cells.start), edge(cells.end));
        for (end, beyond, outwards) in [(&mut left, cells.start - 1, -1), (&mut right, cells.end, 1)] {
            if self.plan.is_inside(beyond, ridge + TILE / 2) {
                *end -= outwards * HALF_WALL;
            } else {
                self.put_mirrored("roof/end", *end, ridge, outwards < 0);
            }
        }
        self.strip("roof", left..right, ridge);
        for x in (left + 90..right - 40).step_by(272) {
            self.put("chimney", x, ridge + 10);
            let perch = x + 40 + x % 90;
            if perch < right - TILE {
                self.put_mirrored("pigeon", perch, ridge + 4, x % 3 == 0);
            }
        }
    }
}

/// Whether an edge has a door, or is an open way between the building and a yard.
fn has_doorway(storey: &Storey, x: i32) -> bool {
    let (left, right) = (storey.cell(x - 1), storey.cell(x));
    match right.divider {
        Some(divider) => divider == Divider::Door,
        None => left.has_floor && right.has_floor && left.is_indoors() != right.is_indoors(),
    }
}
