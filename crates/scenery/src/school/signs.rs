//! The names of places, and a warning at each way into somewhere that is out of bounds.

use std::collections::HashSet;
use std::ops::Range;

use skoolyard_content::schema::Staircase;
use skoolyard_content::{Facing, Point, Text};

use super::{Painter, REACH, VIEW};
use crate::plan::{Divider, edge};
use crate::{Rect, TILE, feet, palette};

const NAMEPLATE_HEIGHT: i32 = 14;
/// The pixels from the edge of a place to its name: by choice, and at a pinch.
const MARGINS: [i32; 2] = [14, 5];
const KEEP_OUT: &str = "sign/keep-out";
/// The pixels that a warning may be moved inwards to find a free spot.
const LEEWAY: i32 = 6 * TILE;

/// A place's name, and where it hangs.
pub(super) struct Nameplate {
    name: String,
    area: Rect,
}

/// World pixels for the anchors of a warning's pieces.
pub(super) struct Warning {
    sign: Point,
    /// Where the floor starts to be out of bounds. Stairs have no line.
    line: Option<Point>,
}

impl Painter<'_> {
    /// One for each room, and one for each other place that its look has a name for.
    pub(super) fn place_nameplates(&self) -> Vec<Nameplate> {
        let rooms = self.game.rooms.values();
        let is_capitals = |name: Text| !name.as_str().chars().any(char::is_lowercase);
        let in_capitals = rooms.len() > 0 && rooms.clone().all(|room| is_capitals(room.name));
        let mut plates: Vec<_> = rooms
            .filter_map(|room| self.nameplate(room.name.as_str(), room.x.min..room.x.max + 2, room.y))
            .collect();
        for storey in &self.plan.storeys {
            for (name, cells) in storey.stretches(|cell| cell.name) {
                let name = if in_capitals { name.as_str().to_uppercase() } else { name.to_string() };
                let is_room =
                    self.game.room_at(Point::new(cells.start.midpoint(cells.end), storey.y)).is_some();
                // What is left over beside a room may be too narrow to be a place.
                let plate = self.nameplate(&name, cells, storey.y);
                plates.extend(plate.filter(|plate| !is_room && plate.name == name));
            }
        }
        plates
    }

    /// Finds a place for a name under its ceiling, as far to the left as there is space.
    fn nameplate(&self, name: &str, cells: Range<i32>, y: i32) -> Option<Nameplate> {
        let (start, end) = (edge(cells.start), edge(cells.end));
        let lines = self.font.wrap(name, (end - start).min(VIEW.width()) - 21);
        let name = *lines.first().filter(|line| !line.is_empty())?;
        let top = self.plan.storey(y)?.cell(cells.start.midpoint(cells.end - 1)).ceiling? + 2;
        let width = self.font.measure(name) + 11;
        // Its shadow may fall on a shield.
        let band = |margin| Rect::new(start + margin, top, end - 8, top + NAMEPLATE_HEIGHT - 2);
        let mut gaps = MARGINS.into_iter().flat_map(|margin| self.taken.gaps(band(margin)));
        let gap = gaps.find(|gap| gap.len() as i32 >= width + 4);
        let x = gap.map_or((start + end - width) / 2, |gap| gap.start + 2);
        Some(Nameplate { name: name.into(), area: Rect::sized(x, top, width, NAMEPLATE_HEIGHT) })
    }

    pub(super) fn reserve_warnings(&mut self) -> Vec<Warning> {
        let solid = self.kit.solid(KEEP_OUT).intersection(REACH);
        let steps = self.game.staircases.values().filter_map(|stairs| self.forbidden_step(stairs));
        let mut warnings: Vec<_> = steps.map(|step| Warning { sign: feet(step).up(1), line: None }).collect();
        for (at, inwards) in self.thresholds() {
            let line = feet(at).ahead(inwards, -TILE / 2);
            let sign = self.free_spot(solid, line.up(5), inwards);
            warnings.push(Warning { sign, line: Some(line) });
        }
        for Warning { sign, .. } in &warnings {
            self.taken.take(solid.moved(sign.x, sign.y));
        }
        warnings
    }

    /// The first position out of bounds for someone who takes a flight from an end that is not.
    fn forbidden_step(&self, stairs: &Staircase) -> Option<Point> {
        let mut steps = stairs.positions().filter(|step| self.is_no_go(*step));
        match (self.is_no_go(stairs.bottom), self.is_no_go(stairs.top)) {
            (false, _) => steps.next(),
            (true, false) => steps.last(),
            (true, true) => None,
        }
    }

    /// Each position at which someone walks out of bounds, and the way that he is going.
    fn thresholds(&self) -> Vec<(Point, Facing)> {
        let floors = self.game.floors.values();
        let places = floors.flat_map(|floor| floor.x.range().map(|x| Point::new(x, floor.y)));
        let mut seen = HashSet::new();
        places
            .filter(|at| self.is_no_go(*at))
            .flat_map(|at| [(at, Facing::Left), (at, Facing::Right)])
            .filter(|&(at, inwards)| self.is_way_in(at, inwards) && seen.insert((at, inwards.sign())))
            .collect()
    }

    fn is_way_in(&self, at: Point, inwards: Facing) -> bool {
        let outside = at.ahead(inwards, -1);
        // Someone is wider than his tile, so a zone often stops a little short of its wall.
        let is_walled = self.plan.storey(at.y).is_some_and(|storey| {
            let edges = if inwards == Facing::Right { at.x - 1..at.x + 2 } else { at.x..at.x + 4 };
            edges.into_iter().any(|x| storey.cell(x).divider == Some(Divider::Wall))
        });
        self.game.floor_at(outside).is_some() && !self.is_no_go(outside) && !is_walled
    }

    fn is_no_go(&self, at: Point) -> bool {
        self.game.layout.spot(at).is_no_go
    }

    /// The first place past `start` for something to stand clear of all else, or else the first of all.
    fn free_spot(&self, solid: Rect, start: Point, inwards: Facing) -> Point {
        let spot = |distance| start.ahead(inwards, solid.width() / 2 + distance);
        let is_free = |at: &Point| {
            let area = solid.moved(at.x, at.y).grown(1, 0);
            self.taken.is_clear(area) && self.desks.is_clear(area)
        };
        (0..LEEWAY).step_by(2).map(spot).find(is_free).unwrap_or(spot(0))
    }

    pub(super) fn signs(&mut self, nameplates: &[Nameplate], warnings: &[Warning]) {
        for Nameplate { name, area } in nameplates {
            self.canvas.nine_slice(self.kit.get("ui/sign"), *area);
            self.font.draw(&mut self.canvas, name, area.left + 5, area.top + 3, palette::CREAM);
            self.taken.take(*area);
        }
        for Warning { sign, line } in warnings {
            line.iter().for_each(|line| self.put("sign/line", line.x, line.y));
            self.put(KEEP_OUT, sign.x, sign.y);
        }
    }
}
