//! Text in the font's picture. Letters are spaced by the game's widths, which also time speech and wrap chalk.

use skoolyard_content::schema::Colour;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::Rect;

use crate::frame::Painter;
use crate::surface::{Surface, TILE};

/// What is drawn for a letter that the font lacks.
const STAND_IN: &str = "?";

impl Painter<'_> {
    /// Writes one line with its top left `at` a place.
    pub fn write(&self, surface: &mut Surface, text: &str, mut at: Point, ink: Colour) {
        let (font, letters) = (&self.pictures.font, &self.pictures.classic.letters);
        let paint = |colour| match colour {
            _ if colour == self.screen.font_ink => Some(ink),
            _ if colour == self.screen.font_paper => None,
            _ => Some(colour),
        };
        for letter in text.split_inclusive(|_| true) {
            let stand_in = || letters.get(&Id::new(STAND_IN)).filter(|_| !letter.trim().is_empty());
            if let Some(&(offset, width)) = letters.get(&Id::new(letter)).or_else(stand_in) {
                surface.draw(font.part(Rect::sized(offset, 0, width, TILE)), at, paint);
            }
            at.x += self.game.text_width(letter);
        }
    }

    /// Writes lines in the middle of an area, and nothing outside it.
    pub fn write_centred(&self, surface: &mut Surface, lines: &[&str], area: Rect, ink: Colour) {
        let top = area.top + (area.height() - lines.len() as i32 * TILE) / 2;
        surface.within(area, |surface| {
            for (row, line) in (0..).zip(lines) {
                let margin = (area.width() - self.game.text_width(line)).max(0) / 2;
                self.write(surface, line, Point::new(area.left + margin, top + row * TILE), ink);
            }
        });
    }

    /// Breaks text at its line breaks, and at spaces wherever a line would be more than `width` wide.
    pub fn wrap<'t>(&self, text: &'t str, width: i32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut start, mut end) = (0, 0);
            for word in paragraph.split_inclusive(' ') {
                if start < end && self.game.text_width(paragraph[start..end + word.len()].trim_end()) > width
                {
                    lines.push(paragraph[start..end].trim_end());
                    start = end;
                }
                end += word.len();
            }
            lines.push(&paragraph[start..]);
        }
        lines
    }
}
