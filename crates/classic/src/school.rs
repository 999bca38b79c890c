//! The building, what changes in it, the chalk and everyone's sprites.

use std::collections::HashSet;

use skoolyard_content::schema::{Cut, Mutable};
use skoolyard_content::{Facing, Point, Pose};
use skoolyard_scenery::Rect;
use skoolyard_sim::{Actor, Liquid, ShieldStage};

use crate::frame::Painter;
use crate::pictures::Backdrop;
use crate::surface::{Piece, Surface, TILE, keyed, pixel_of, tiles};

impl Painter<'_> {
    /// All that is in full colour, or else in ink.
    pub fn school(&self, surface: &mut Surface) {
        self.backdrop(surface, &self.pictures.school);
        self.chalk(surface);
        for actor in self.school.actors().filter(|actor| !actor.body.hidden) {
            self.sprite(surface, actor);
        }
    }

    pub fn backdrop(&self, surface: &mut Surface, backdrop: &Backdrop) {
        surface.draw(backdrop.whole.whole(), Point::default(), Some);
        let Some(picture) = &backdrop.mutables else { return };
        for (mutable, frame) in self.mutables() {
            surface.draw(picture.cut(mutable.frame(frame)), pixel_of(mutable.at), Some);
        }
    }

    /// Each part of the school that changes, and which of its frames it is showing.
    fn mutables(&self) -> impl Iterator<Item = (Mutable, i32)> {
        let (classic, school, game) = (&self.pictures.classic, self.school, self.game);
        let cycle = self.screen.flash_ticks as u64;
        let is_inverse = !self.showing.blinks || school.clock().tick % cycle * 2 < cycle;
        let flash = move |is_flashing: bool| i32::from(is_flashing && is_inverse);
        let flashing: HashSet<_> =
            school.shields().filter(|(it, _)| it.flashing).map(|(it, _)| it.at).collect();

        let doors = classic.doors.iter().chain(&classic.windows);
        let doors = doors.filter_map(|(id, door)| Some((*door, i32::from(!school.is_shut(*id)?))));
        let shields =
            classic.shields.iter().map(move |shield| (*shield, flash(flashing.contains(&shield.at))));
        let is_open = school.year().stage == ShieldStage::StopShields;
        let safe = classic.safe.zip(game.safe.as_ref().map(|safe| flash(safe.flashes && is_open)));
        let cups = classic.cups.iter().map(|(id, cup)| match school.cup(*id) {
            None => (*cup, 0),
            Some(Liquid::Water) => (*cup, 1),
            Some(Liquid::Sherry) => (*cup, 2),
        });
        let bike = classic.bike.zip(game.bike.first().map(|_| i32::from(school.is_bike_chained())));
        doors.chain(shields).chain(safe).chain(cups).chain(bike)
    }

    fn chalk(&self, surface: &mut Surface) {
        for (room, blackboard) in &self.game.blackboards {
            let Some(board) = self.school.board(*room) else { continue };
            let area = tiles(blackboard.at, blackboard.size);
            let (left, right) =
                board.wiped.map_or((area.left, area.left), |it| (it.min * TILE, (it.max + 1) * TILE));
            for unwiped in [Rect { right: left, ..area }, Rect { left: right, ..area }] {
                surface.within(unwiped.intersection(area), |surface| {
                    for (row, line) in (0..).zip(&board.lines) {
                        self.write(
                            surface,
                            line,
                            Point::new(area.left, area.top + row * TILE),
                            blackboard.chalk,
                        );
                    }
                });
            }
        }
    }

    fn sprite(&self, surface: &mut Surface, Actor { sprites, body, .. }: Actor) {
        let size = self.game.settings.sprite_size;
        if !tiles(body.at, size).overlaps(surface.bounds()) {
            return;
        }
        let cell = |pose: Pose| self.game.sprites.get(&sprites)?.poses.get(&pose.id()).copied();
        let Some(cell) = cell(body.pose).or_else(|| cell(Pose::Walk0)) else { return };
        let across = self.screen.sprites_across;
        let from = Point::new(cell % across * size.x, cell / across * size.y);
        let piece = Piece {
            is_mirrored: body.facing == Facing::Right,
            ..self.pictures.sprites.cut(Cut { from, size })
        };
        surface.draw(piece, pixel_of(body.at), keyed(self.screen.sprite_key));
    }
}
