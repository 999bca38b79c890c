//! What is under the school: the logo, the lesson box, the score box, the inventory and the mice.

use skoolyard_content::{Id, Point};
use skoolyard_scenery::Rect;
use skoolyard_sim::Item;

use crate::frame::Painter;
use crate::pictures::Picture;
use crate::surface::{Surface, keyed, pixel_of, tiles};

/// The tiles that a box covers if it has no picture.
pub const PLAIN_BOX: Point = Point::new(8, 3);

impl Painter<'_> {
    pub fn panels(&self, surface: &mut Surface) {
        let (pictures, screen) = (self.pictures, self.screen);
        panel(surface, pictures.logo.as_ref(), screen.logo_at);
        let area = panel(surface, pictures.lesson_box.as_ref(), screen.lesson_at);
        self.write_centred(surface, &self.lesson(), area, screen.lesson_ink);
        let area = panel(surface, pictures.score_box.as_ref(), screen.scores_at);
        surface.within(area, |surface| self.scores(surface, area));
        let Some(icons) = &pictures.inventory else { return };
        if let Some(at) = screen.inventory_at {
            surface.within(tiles(at, screen.inventory_size), |surface| self.items(surface, icons, at));
        }
        if let Some(at) = screen.mice_at {
            surface.within(tiles(at, screen.mice_size), |surface| self.mice(surface, icons, at));
        }
    }

    /// The teacher over the place, or else the place's first two words.
    fn lesson(&self) -> Vec<&str> {
        let game = self.game;
        let Some(lesson) = self.school.clock().lesson_in(game) else { return Vec::new() };
        let room = lesson.room.and_then(|room| game.rooms.get(&room)).map(|room| room.name);
        let place = room.or(lesson.caption).map_or("", |place| place.as_str());
        match lesson.teacher.filter(|_| !lesson.hide_teacher) {
            Some(teacher) => vec![game.name_of(teacher).as_str(), place],
            None => place.split_whitespace().take(2).collect(),
        }
    }

    fn scores(&self, surface: &mut Surface, area: Rect) {
        let (screen, score) = (self.screen, self.school.score());
        for (label, number, row) in [
            (screen.score_label, score.points, screen.score_row),
            (screen.lines_label, score.lines, screen.lines_row),
            (screen.best_label, score.best, screen.best_row),
        ] {
            let (number, y) = (number.to_string(), area.top + row);
            let number_at = Point::new(area.right - 1 - self.game.text_width(&number), y);
            self.write(surface, label.as_str(), Point::new(area.left, y), screen.scores_ink);
            self.write(surface, &number, number_at, screen.scores_ink);
        }
    }

    fn items(&self, surface: &mut Surface, icons: &Picture, mut at: Point) {
        let held = Vec::from_iter(self.school.pockets().items().map(id_of));
        for (_, cut) in self.pictures.classic.inventory.iter().filter(|(id, _)| held.contains(id)) {
            surface.draw(icons.cut(*cut), pixel_of(at), keyed(self.screen.inventory_key));
            at.x += cut.size.x;
        }
    }

    /// A row of them, or one and a count if they do not fit.
    fn mice(&self, surface: &mut Surface, icons: &Picture, at: Point) {
        let Some(&cut) = self.pictures.classic.inventory.get(&id_of(Item::Mouse)) else { return };
        let (screen, mice) = (self.screen, self.school.pockets().mice);
        let overflows = mice > (screen.mice_size.x / cut.size.x.max(1)) as u32;
        let place = |index: i32| pixel_of(Point::new(at.x + index * cut.size.x, at.y));
        for index in 0..if overflows { 1 } else { mice as i32 } {
            surface.draw(icons.cut(cut), place(index), keyed(screen.inventory_key));
        }
        if overflows {
            self.write(surface, &format!("x{mice}"), place(1), screen.mice_ink);
        }
    }
}

/// Draws a panel's picture, if it has one, and gives its area.
fn panel(surface: &mut Surface, picture: Option<&Picture>, at: Point) -> Rect {
    let (Some(picture), corner) = (picture, pixel_of(at)) else { return tiles(at, PLAIN_BOX) };
    surface.draw(picture.whole(), corner, Some);
    picture.bounds().moved(corner.x, corner.y)
}

fn id_of(item: Item) -> Id {
    Id::new(match item {
        Item::SafeKey => "SAFE_KEY",
        Item::StoreroomKey => "STOREROOM_KEY",
        Item::Frog => "FROG",
        Item::WaterPistol => "WATER_PISTOL",
        Item::SherryPistol => "SHERRY_PISTOL",
        Item::Stinkbombs1 => "STINKBOMBS1",
        Item::Stinkbombs2 => "STINKBOMBS2",
        Item::Stinkbombs3 => "STINKBOMBS3",
        Item::Mouse => "MOUSE",
    })
}
