//! The boxes over someone's head that give lines, secrets and alarms.

use skoolyard_content::schema::{Colour, Cut};
use skoolyard_content::{Id, Point};
use skoolyard_sim::{Event, School};

use crate::frame::Painter;
use crate::panels::PLAIN_BOX;
use crate::surface::{Surface, TILE, pixel_of, tiles};

/// The pixels at which text is wrapped, if it is too wide for the box's picture.
const WRAP: i32 = 128;
const MOST_LINES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub by: Id,
    pub text: String,
    pub ink: Colour,
    pub paper: Colour,
    /// The ID of the sound that goes with it.
    pub sound: &'static str,
}

impl Message {
    /// The boxes that an event puts up, one after the other. Most events have none.
    pub fn of(event: &Event, school: &School) -> Vec<Self> {
        let game = school.game();
        let Some(screen) = game.classic.as_ref().map(|classic| &classic.screen) else { return Vec::new() };
        match *event {
            Event::Lines { by, to, reason, amount } => {
                let paper =
                    if to == game.hero_id() { screen.hero_lines_paper } else { screen.other_lines_paper };
                let heading = game.settings.lines_notice.as_str().replace("$n", &amount.to_string());
                let heading = (heading.replace("$r", game.name_of(to).as_str()), "LINES1");
                let reason = game.reprimand(by, reason).map(|words| (words.to_string(), "LINES2"));
                let boxes = [heading].into_iter().chain(reason);
                boxes.map(|(text, sound)| Self { by, text, ink: screen.lines_ink, paper, sound }).collect()
            }
            Event::Secret { by, text, .. } => {
                let (ink, paper) = (screen.secret_ink, screen.secret_paper);
                vec![Self { by, text: text.into(), ink, paper, sound: "LINES2" }]
            }
            Event::Alarm { by, ref text } => {
                let (ink, paper) = (screen.alarm_ink, screen.alarm_paper);
                vec![Self { by, text: text.clone(), ink, paper, sound: "ALARM" }]
            }
            _ => Vec::new(),
        }
    }
}

impl Painter<'_> {
    /// Text that is too much for the box makes it grow, a tile at a time.
    pub fn message_box(&self, surface: &mut Surface) {
        let Some(message) = self.showing.message else { return };
        let picture = self.pictures.message_box.as_ref();
        let tiles_in = |pixels: i32| (pixels + TILE - 1) / TILE;
        let least = picture
            .map_or(PLAIN_BOX, |it| Point::new(tiles_in(it.bounds().right), tiles_in(it.bounds().bottom)));
        let mut lines = self.wrap(&message.text, WRAP.max(least.x * TILE));
        lines.truncate(MOST_LINES);
        let widest = tiles_in(lines.iter().map(|line| self.game.text_width(line)).max().unwrap_or(0));
        let room = Point::new(surface.bounds().right / TILE, surface.bounds().bottom / TILE);
        let width = if widest > least.x { (widest + 1).min(room.x) } else { least.x };
        let size = Point::new(width, least.y.max(lines.len() as i32 + 1));

        let speaker = self.school.actor(message.by).unwrap_or(self.school.hero()).body.at;
        let left = speaker.x - self.showing.column + (self.game.settings.sprite_size.x - size.x) / 2;
        let corner =
            Point::new(left.min(room.x - size.x).max(0), (speaker.y - size.y).min(room.y - size.y).max(0));
        let paint = |colour| match colour {
            _ if colour == self.screen.message_colour => Some(message.paper),
            _ => (colour != self.screen.message_key).then_some(colour),
        };
        if let Some(picture) = picture {
            for tile in (0..size.y).flat_map(|y| (0..size.x).map(move |x| Point::new(x, y))) {
                let from = Point::new(source(tile.x, size.x, least.x), source(tile.y, size.y, least.y));
                surface.draw(
                    picture.cut(Cut { from, size: Point::new(1, 1) }),
                    pixel_of(corner + tile),
                    paint,
                );
            }
        } else {
            surface.fill(tiles(corner, size), message.paper);
        }
        self.write_centred(surface, &lines, tiles(corner, size), message.ink);
    }
}

/// Which of a picture's `own` tiles is at `index` in a run of `length`. The one in the middle repeats.
fn source(index: i32, length: i32, own: i32) -> i32 {
    index.min(own / 2).max(index - (length - own))
}
