//! Text, panels and key caps on a canvas.

use std::borrow::Cow;

use skoolyard_content::schema::Colour;
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use super::Art;

/// Draws with the art. The y of any text is that of the top of a capital.
pub struct Pen<'a> {
    art: &'a Art,
    pub canvas: Canvas,
}

impl Art {
    pub fn pen(&self, bounds: Rect) -> Pen<'_> {
        Pen { art: self, canvas: Canvas::covering(bounds) }
    }

    /// A line of text on a sign, centred on (0, 0).
    pub fn sign(&self, text: &str) -> Canvas {
        let area = Rect::default().grown(self.font.measure(text) / 2 + 8, 8);
        let mut pen = self.pen(area);
        pen.panel("ui/sign", area);
        pen.text_centred(text, 0, -4, palette::PALE_YELLOW);
        pen.canvas
    }

    pub fn widest(&self, lines: &[impl AsRef<str>]) -> i32 {
        lines.iter().map(|line| self.font.measure(line.as_ref())).max().unwrap_or(0)
    }

    pub fn key_width(&self, name: &str) -> i32 {
        self.font.measure(name) + 9
    }

    /// The text, cut short with dots if it is wider than `width`.
    pub fn fit<'a>(&self, text: &'a str, width: i32) -> Cow<'a, str> {
        if self.font.measure(text) <= width {
            return text.into();
        }
        let mut room = width - self.font.measure("...");
        let fitting = text.chars().take_while(|letter| {
            room -= self.font.measure(letter.encode_utf8(&mut [0; 4])) + 1;
            room >= 0
        });
        fitting.chain("...".chars()).collect()
    }
}

impl Pen<'_> {
    pub fn put(&mut self, piece: &str, x: i32, y: i32) {
        self.canvas.stamp(self.art.kit.get(piece), x, y);
    }

    pub fn strip(&mut self, piece: &str, columns: std::ops::Range<i32>, y: i32) {
        self.canvas.strip(self.art.kit.get(piece), columns, y);
    }

    pub fn panel(&mut self, piece: &str, area: Rect) {
        self.canvas.nine_slice(self.art.kit.get(piece), area);
    }

    /// Gives the x at which the text ends.
    pub fn text(&mut self, text: &str, x: i32, y: i32, colour: Colour) -> i32 {
        self.art.font.draw(&mut self.canvas, text, x, y, colour);
        x + self.art.font.measure(text)
    }

    /// The same, going no further than `right`.
    pub fn text_within(&mut self, text: &str, x: i32, right: i32, y: i32, colour: Colour) -> i32 {
        self.text(&self.art.fit(text, right - x), x, y, colour)
    }

    /// Gives the x at which the text starts.
    pub fn text_ending(&mut self, text: &str, right: i32, y: i32, colour: Colour) -> i32 {
        let x = right - self.art.font.measure(text);
        self.text(text, x, y, colour);
        x
    }

    pub fn text_centred(&mut self, text: &str, middle: i32, y: i32, colour: Colour) {
        self.text(text, middle - self.art.font.measure(text) / 2, y, colour);
    }

    /// Gives the y of the line after the last.
    pub fn lines(&mut self, lines: &[impl AsRef<str>], x: i32, y: i32, colour: Colour) -> i32 {
        lines.iter().fold(y, |y, line| {
            self.text(line.as_ref(), x, y, colour);
            y + Font::LINE_HEIGHT
        })
    }

    /// A key cap in line with text at `y`. Gives the x at which it ends.
    pub fn key(&mut self, name: &str, x: i32, y: i32) -> i32 {
        let cap = Rect::sized(x, y - 3, self.art.key_width(name), 14);
        self.panel("ui/key", cap);
        self.text(name, x + 4, y - 1, palette::INK);
        cap.right
    }
}
