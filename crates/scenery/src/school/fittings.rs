//! What the content puts in the rooms, and the signs and lamps that fit around it.

use std::collections::HashSet;

use skoolyard_content::schema::{Blackboard, Room};
use skoolyard_content::{Facing, Game, Map, Point};

use super::coverings::FULL_HEIGHT;
use super::fixtures::GATE;
use super::{Fixture, Painter, REACH, Subject, VIEW};
use crate::plan::edge;
use crate::{Rect, TILE, feet, palette};

const SIGN_HEIGHT: i32 = 14;
const LAMP_SPACING: i32 = 110;

/// A room's name, and where it hangs.
pub(super) struct Sign {
    name: &'static str,
    area: Rect,
}

pub(super) fn writing_areas(game: &Game) -> Map<Rect> {
    let writing = |slate: Rect| Rect::new(slate.left + 5, slate.top + 5, slate.right - 2, slate.bottom);
    game.blackboards.iter().map(|(room, board)| (*room, writing(slate(board)))).collect()
}

/// The face of a board, inside its frame. None is drawn bigger than the screen.
fn slate(board: &Blackboard) -> Rect {
    let size = Rect::sized(0, 0, board.size.x * TILE, board.size.y * TILE).intersection(VIEW);
    size.moved(board.at.x * TILE, board.at.y * TILE)
}

/// The feet of whoever sits on each chair, and the way that he faces.
fn seats(game: &Game) -> Vec<(Point, Facing)> {
    let (mut seats, mut seen) = (Vec::new(), HashSet::new());
    for (id, room) in &game.rooms {
        let places = game.chairs.get(id).into_iter().flatten().map(|x| feet(Point::new(*x, room.y)));
        seats.extend(places.filter(|at| seen.insert(*at)).map(|at| (at, game.chairs_face(*id))));
    }
    seats
}

impl Painter<'_> {
    pub(super) fn reserve_fittings(&mut self, fixtures: &[Fixture]) {
        self.game.blackboards.values().for_each(|board| self.taken.take(slate(board).grown(6, 5)));
        for fixture in fixtures {
            // Only a door is given room to swing.
            let (states, margin) = match fixture.subject {
                Subject::Door(_) => (fixture.states(), 0),
                _ => (&fixture.states()[..1], 2),
            };
            for state in states {
                let solid = self.kit.solid(&fixture.piece(*state)).intersection(REACH);
                let mirrored = Rect { left: -solid.right, right: -solid.left, ..solid };
                let solid = if fixture.mirrored { mirrored } else { solid };
                self.taken.take(solid.moved(fixture.at.x, fixture.at.y).grown(margin, 0));
            }
        }
        for Point { x, y } in self.game.plants.values().map(|plant| feet(plant.at)) {
            self.taken.take(Rect::new(x - 12, y - 59, x + 12, y + 1));
        }
        for (Point { x, y }, _) in seats(self.game) {
            self.desks.take(Rect::new(x - 18, y - 22, x + 18, y));
        }
    }

    pub(super) fn fittings(&mut self, fixtures: &[Fixture], signs: &[Sign]) {
        self.game.blackboards.values().for_each(|board| self.blackboard(slate(board)));
        for &Sign { name, area } in signs {
            self.canvas.nine_slice(self.kit.get("ui/sign"), area);
            self.font.draw(&mut self.canvas, name, area.left + 5, area.top + 3, palette::CREAM);
            self.taken.take(area);
        }
        self.lamps();
        for Fixture { subject, at, family, .. } in fixtures {
            match subject {
                Subject::Cup(_) => self.put("cup/shelf", at.x, at.y),
                Subject::Door(_) if *family == GATE => self.put("gate/post", at.x, at.y - 8),
                _ => {}
            }
        }
        self.game
            .plants
            .values()
            .map(|plant| feet(plant.at))
            .for_each(|at| self.put("plant-pot", at.x, at.y));
        for (Point { x, y }, facing) in seats(self.game) {
            self.put_mirrored("chair", x, y, facing == Facing::Left);
            self.put_mirrored("desk", x, y, facing == Facing::Left);
        }
    }

    fn blackboard(&mut self, slate: Rect) {
        let frame = Rect::new(slate.left - 5, slate.top - 4, slate.right + 7, slate.bottom + 6);
        self.canvas.nine_slice(self.kit.get("blackboard"), frame);
        for (x, y) in [(slate.left + 8, slate.top + 18), (slate.right - 44, slate.top + 5)] {
            self.canvas.stamp_within(self.kit.get("blackboard/smear"), x, y, slate);
        }
        self.canvas.stamp_within(self.kit.get("blackboard/chalk"), slate.right - 30, slate.bottom + 1, frame);
    }

    /// Finds a place for a room's name under its ceiling, as far to the left as there is space.
    pub(super) fn sign(&self, room: &Room) -> Option<Sign> {
        let (left, right) = (edge(room.x.min) + 14, edge(room.x.max + 2) - 8);
        let lines = self.font.wrap(room.name.as_str(), (right - left).min(VIEW.width()) - 15);
        let name = *lines.first().filter(|line| !line.is_empty())?;
        let top = self.plan.storey(room.y)?.cell(room.x.min.midpoint(room.x.max + 1)).ceiling? + 2;
        let width = self.font.measure(name) + 11;
        // Its shadow may fall on a shield.
        let gaps = self.taken.gaps(Rect::new(left, top, right, top + SIGN_HEIGHT - 2));
        let x = gaps.iter().find(|gap| gap.len() as i32 >= width + 4).map_or(left, |gap| gap.start) + 2;
        Some(Sign { name, area: Rect::sized(x, top, width, SIGN_HEIGHT) })
    }

    fn lamps(&mut self) {
        for area in self.bays.iter().map(|bay| bay.area).filter(|area| area.height() >= FULL_HEIGHT) {
            let count = (area.width() / LAMP_SPACING).max(i32::from(area.width() > 2 * TILE));
            for x in (0..count).map(|n| area.left + area.width() * (2 * n + 1) / (2 * count)) {
                if self.taken.is_clear(Rect::sized(x - 10, area.top, 20, 15)) {
                    self.put("lamp", x, area.top);
                }
            }
        }
    }
}
