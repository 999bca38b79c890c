//! Text with key caps in it.

use std::fmt;

use skoolyard_content::schema::Colour;
use skoolyard_guide::{Piece, pieces};
use skoolyard_scenery::Font;

use crate::controls::{Control, KeyNames};
use crate::drawing::{Art, Pen};

/// How far a key cap stands out above and below the letters beside it.
const CAP_MARGIN: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence(Vec<Word>);

#[derive(Clone, Debug, PartialEq)]
enum Word {
    /// With the space after it, if it has one.
    Text(String),
    Key(String),
}

impl KeyNames<'_> {
    /// A sentence of the guide's, in which `[JUMP]` is a key.
    pub fn fill(&self, text: &str) -> Sentence {
        let words = pieces(text).into_iter().flat_map(|piece| match piece {
            Piece::Words(words) => Sentence::from(words).0,
            Piece::Key(action) => vec![Word::Key(self.of(action))],
        });
        Sentence(words.collect())
    }

    /// Each control's key, and then what it does.
    pub fn legend<'a>(&self, entries: impl IntoIterator<Item = (Control, &'a str)>) -> Sentence {
        let words = entries.into_iter().flat_map(|(control, does)| {
            [Word::Key(self.of(control))].into_iter().chain(self.fill(&format!(" {does}")).0)
        });
        Sentence(words.collect())
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self(text.replace('\n', " ").split_inclusive(' ').map(|word| Word::Text(word.into())).collect())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|word| match word {
            Word::Text(text) => f.write_str(text),
            Word::Key(name) => write!(f, "[{name}]"),
        })
    }
}

impl Sentence {
    /// Breaks it into lines that are no wider than `width`, unless one word is.
    pub fn wrap(&self, art: &Art, width: i32) -> Vec<Self> {
        let (mut lines, mut used) = (Vec::<Self>::new(), 0);
        for word in &self.0 {
            // Punctuation stays with the key before it.
            let may_break = !matches!(word, Word::Text(text) if text.starts_with([' ', '.', ',', ':']));
            match lines.last_mut().filter(|_| used + word.width(art) <= width || !may_break) {
                Some(line) => line.0.push(word.clone()),
                None => {
                    lines.push(Self(vec![word.clone()]));
                    used = 0;
                }
            }
            used += word.width(art);
        }
        lines
    }

    pub fn width(&self, art: &Art) -> i32 {
        self.0.iter().map(|word| word.width(art)).sum()
    }

    /// Its height as one line.
    pub fn height(&self) -> i32 {
        Font::LINE_HEIGHT + 2 * self.margin()
    }

    /// Draws it as one line whose top is at `y`, and gives the top of the next.
    pub fn draw(&self, pen: &mut Pen, art: &Art, mut x: i32, y: i32, colour: Colour) -> i32 {
        for word in &self.0 {
            match word {
                Word::Text(text) => pen.text(text, x, y + self.margin(), colour),
                Word::Key(name) => pen.key(name, x, y + self.margin()),
            };
            x += word.width(art);
        }
        y + self.height()
    }

    fn margin(&self) -> i32 {
        if self.0.iter().any(|word| matches!(word, Word::Key(_))) { CAP_MARGIN } else { 0 }
    }
}

impl Word {
    fn width(&self, art: &Art) -> i32 {
        match self {
            Self::Text(text) => art.font.measure(text) + 1,
            Self::Key(name) => art.key_width(name),
        }
    }
}
