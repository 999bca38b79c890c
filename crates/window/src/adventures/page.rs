//! The blackboard that an adventure is played on.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_quest::Style;
use skoolyard_scenery::{Canvas, Font, Rect, palette};

use super::line::Line;
use crate::drawing::{Art, Drawing, OnScreen, SCREEN};

/// Where the story goes.
const TEXT: Rect = Rect::new(28, 36, 604, 311);
pub const ROWS: usize = ((TEXT.bottom - TEXT.top) / Font::LINE_HEIGHT) as usize;
/// The most lines that can be scrolled back through.
const KEPT: usize = 5000;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Page::plugin);
}

#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Page {
    /// What is written at the two ends of the top line.
    pub status: [String; 2],
    /// The story so far, already wrapped.
    pub lines: Vec<(String, Colour)>,
    /// The first line in view.
    pub top: usize,
    pub line: Line,
    /// Where Esc goes.
    pub(super) way_out: &'static str,
}

impl Page {
    pub(super) fn write(&mut self, font: &Font, style: Style, text: &str) {
        let colour = match style {
            Style::Title | Style::Ending => palette::ORANGE,
            Style::Heading => palette::PALE_BLUE,
            Style::Story => palette::WHITE,
            Style::Item => palette::PALE_YELLOW,
            Style::Aside => palette::SAGE,
            Style::Problem => palette::PINK,
        };
        if matches!(style, Style::Heading | Style::Ending) {
            self.skip_line();
        }
        self.write_in(font, colour, text);
    }

    pub(super) fn write_in(&mut self, font: &Font, colour: Colour, text: &str) {
        self.lines.extend(font.wrap(text, TEXT.width()).into_iter().map(|line| (line.to_owned(), colour)));
    }

    fn skip_line(&mut self) {
        if self.lines.last().is_some_and(|(line, _)| !line.is_empty()) {
            self.lines.push((String::new(), palette::WHITE));
        }
    }

    /// Starts something new, which will be read from its first line however long it is.
    pub(super) fn start_passage(&mut self) {
        self.lines.drain(..self.lines.len().saturating_sub(KEPT));
        self.skip_line();
        self.top = self.lines.len();
    }

    pub(super) fn scroll(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines).min(self.lines.len().saturating_sub(ROWS));
    }

    pub const fn has_more(&self) -> bool {
        self.top + ROWS < self.lines.len()
    }
}

impl Drawing for Page {
    fn draw(&self, art: &Art) -> Canvas {
        let mut pen = art.pen(SCREEN);
        pen.canvas.fill(SCREEN, palette::INK);
        pen.panel("blackboard", SCREEN.grown(-4, -4));
        let [place, score] = &self.status;
        let score_start = pen.text_ending(score, TEXT.right, TEXT.top - 19, palette::PALE_BLUE);
        pen.text_within(place, TEXT.left, score_start - 12, TEXT.top - 19, palette::PALE_BLUE);
        for y in [TEXT.top - 7, TEXT.bottom + 2] {
            pen.canvas.wash(Rect::new(TEXT.left, y, TEXT.right, y + 1), palette::SAGE, 110);
        }
        let heights = (TEXT.top..TEXT.bottom).step_by(Font::LINE_HEIGHT as usize);
        for ((line, colour), y) in self.lines.iter().skip(self.top).zip(heights) {
            pen.text(line, TEXT.left, y, *colour);
        }
        if self.lines.len() > ROWS {
            let y = |line: usize| TEXT.top + (line * TEXT.height() as usize / self.lines.len()) as i32;
            let thumb = Rect::new(TEXT.right + 6, y(self.top), TEXT.right + 8, y(self.top + ROWS) + 1);
            pen.canvas.fill(thumb, palette::SAGE);
        }

        let (y, start) = (TEXT.bottom + 8, TEXT.left + 9);
        pen.text(">", TEXT.left, y, palette::YELLOW);
        let Line { before, after, .. } = &self.line;
        let mut endings = before.char_indices().map(|(at, _)| &before[at..]);
        let shown = endings.find(|ending| art.font.measure(ending) < TEXT.width() - 40).unwrap_or_default();
        let caret = pen.text(shown, start, y, palette::YELLOW) + 1;
        pen.canvas.fill(Rect::new(caret, y - 1, caret + 1, y + 9), palette::WHITE);
        pen.text_within(after, caret + 2, TEXT.right, y, palette::YELLOW);

        let keys =
            format!("Type HELP or HINT.   Up: last command.   Page Up: scroll.   Esc: {}.", self.way_out);
        pen.text(&keys, TEXT.left, y + 15, palette::SAGE);
        if self.has_more() {
            pen.text_ending("More: Page Down", TEXT.right, y + 15, palette::ORANGE);
        }
        pen.canvas
    }
}
