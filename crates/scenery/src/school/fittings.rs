//! What the content puts in the rooms, and the lamps that fit around it.

use std::collections::HashSet;

use skoolyard_content::schema::Blackboard;
use skoolyard_content::{Facing, Game, Map, Point};

use super::coverings::FULL_HEIGHT;
use super::fixtures::GATE;
use super::{Fixture, Painter, REACH, Subject, VIEW};

use crate::{Rect, TILE, feet};

const LAMP_SPACING: i32 = 110;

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

    pub(super) fn fittings(&mut self, fixtures: &[Fixture]) {
        self.game.blackboards.values().for_each(|board| self.blackboard(slate(board)));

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

    pub(super) fn lamps(&mut self) {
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
