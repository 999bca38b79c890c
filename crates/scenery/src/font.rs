//! The pixel font.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbaImage;
use ron::error::SpannedError;
use serde::Deserialize;
use skoolyard_content::Point;
use skoolyard_content::schema::Colour;

use crate::kit::Entry;
use crate::{Canvas, Cutout, Kit, Rect};

#[derive(Clone, Debug)]
pub struct Font {
    glyphs: Arc<HashMap<char, Entry>>,
    nothing: Entry,
}

#[derive(Deserialize)]
struct Face {
    height: u8,
    anchor: (u8, u8),
    /// The x, y and width of each.
    glyphs: HashMap<char, (u16, u16, u8)>,
}

impl Font {
    /// The pixels from one line to the next.
    pub const LINE_HEIGHT: i32 = 11;

    /// Reads the text of `fonts/glyphs.ron`, whose letters lie in `art/kit.png`.
    pub fn from_ron(text: &str, sheet: &Arc<RgbaImage>) -> Result<Self, SpannedError> {
        let Face { height, anchor, glyphs } = ron::from_str(text)?;
        let anchor = Point::new(anchor.0.into(), anchor.1.into());
        let glyphs = glyphs.into_iter().map(|(letter, (x, y, width))| {
            (letter, Entry::new(sheet, Rect::sized(x.into(), y.into(), width.into(), height.into()), anchor))
        });
        Ok(Self { glyphs: Arc::new(glyphs.collect()), nothing: Entry::default() })
    }

    /// The kit's small capitals, and this font for whatever they lack.
    pub fn small(&self, kit: &Kit) -> Self {
        let capitals: HashMap<_, _> = kit.letters("small/").collect();
        let glyphs = self.glyphs.iter().map(|(&letter, usual)| {
            let small = letter.to_uppercase().find_map(|capital| capitals.get(&capital).copied());
            (letter, small.unwrap_or(usual).clone())
        });
        Self { glyphs: Arc::new(glyphs.collect()), nothing: Entry::default() }
    }

    /// The width of one line of text.
    pub fn measure(&self, line: &str) -> i32 {
        (line.chars().map(|letter| self.advance(letter)).sum::<i32>() - 1).max(0)
    }

    /// Breaks text into lines no wider than `width`: at line breaks, at spaces, and if need be in a word.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let (line, after) = rest.split_at(self.end_of_line(rest, width));
                lines.push(line.trim_end_matches(' '));
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// As much of a line as is no wider than `width`.
    pub fn cut<'a>(&self, line: &'a str, width: i32) -> &'a str {
        let mut used = -1;
        let over = line.char_indices().find(|(_, letter)| {
            used += self.advance(*letter);
            used > width
        });
        over.map_or(line, |(at, _)| &line[..at])
    }

    /// Draws one line with the top left of a capital at (x, y). Accents reach 3 pixels higher.
    pub fn draw(&self, canvas: &mut Canvas, line: &str, mut x: i32, y: i32, colour: Colour) {
        for letter in line.chars() {
            canvas.stencil(self.glyph(letter), x, y, colour);
            x += self.advance(letter);
        }
    }

    /// How many bytes of `text` go on its first line, which always gets at least one letter.
    fn end_of_line(&self, text: &str, width: i32) -> usize {
        let (mut used, mut last_space) = (-1, None);
        for (at, letter) in text.char_indices() {
            used += self.advance(letter);
            if letter == ' ' && at > 0 {
                last_space = Some(at);
            }
            if used > width && at > 0 {
                return last_space.unwrap_or(at);
            }
        }
        text.len()
    }

    fn advance(&self, letter: char) -> i32 {
        self.glyph(letter).rect().width()
    }

    fn glyph(&self, letter: char) -> Cutout<'_> {
        let glyph = self.glyphs.get(&letter).or_else(|| self.glyphs.get(&stand_in(letter)));
        glyph.unwrap_or(&self.nothing).cutout()
    }
}

/// What to show for a letter that the font lacks.
fn stand_in(letter: char) -> char {
    match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '…' => '.',
        '•' => '·',
        // Loose accents and invisible marks take no room.
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => '\0',
        _ if letter.is_whitespace() => ' ',
        _ => '?',
    }
}
