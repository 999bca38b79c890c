//! Speech bubbles, through which one line of text scrolls.

use skoolyard_content::{Point, Trait};
use skoolyard_scenery::Rect;
use skoolyard_sim::{Actor, Speech};

use crate::frame::Painter;
use crate::surface::{Surface, TILE, keyed, pixel_of, tiles};

/// A bubble starts at a column that is a multiple of this.
const GRID: i32 = 8;
/// How many tiles into the bubble the text starts. It moves one to the left on each of the speaker's turns.
const LEAD: i32 = 4;

impl Painter<'_> {
    pub fn bubbles(&self, surface: &mut Surface) {
        for actor in self.school.actors() {
            if let Some(speech) = actor.speech {
                self.bubble(surface, actor, speech);
            }
        }
    }

    fn bubble(&self, surface: &mut Surface, Actor { id, body, .. }: Actor, speech: &Speech) {
        let (screen, picture) = (self.screen, &self.pictures.bubble);
        let is_adult = self.game.character(id).is_some_and(|it| it.is(Trait::Adult));
        let is_low = !is_adult && (body.pose.is_sitting() || body.pose.is_knocked_down());
        let lip_column = body.at.x + 1;
        let top = (body.at.y - screen.bubble_size.y + i32::from(is_low)).max(0);
        let corner = Point::new(lip_column.div_euclid(GRID) * GRID, top);
        let size = screen.bubble_size.up(screen.lip_size.y);
        let paint = keyed(screen.bubble_key);
        surface.draw(picture.part(tiles(Point::default(), size)), pixel_of(corner), paint);

        let lip = tiles(screen.lip_from, screen.lip_size);
        let lip_at = pixel_of(Point::new(lip_column, top + size.y));
        surface.draw(picture.part(lip), lip_at, paint);
        // This opens the outline of the bubble into the lip.
        surface.draw(picture.part(Rect { bottom: lip.top + 1, ..lip }), lip_at.up(1), paint);

        let inside = tiles(corner, size).grown(-screen.bubble_inset.x, 0);
        let start =
            Point::new(inside.left + (LEAD - speech.spoken) * TILE, inside.top + screen.bubble_inset.y);
        surface.within(inside, |surface| self.write(surface, &speech.text, start, screen.bubble_ink));
    }
}
