//! How a game is shown with Pyskool's pictures and sounds. None of it decides anything in play.
//!
//! The files are only named here. They are optional, so nothing looks for them until a window opens.

use serde::{Deserialize, Serialize};

use crate::layer::{ANY, Map, Rule, Settler, Value, record, within};
use crate::schema::{Colour, Point};
use crate::{Span, Text};

const FEW: Rule = ANY.at_most(1000);
const SIZE: Rule = within(0, 4000);

const BLACK: Colour = Colour([0, 0, 0]);
const RED: Colour = Colour([197, 0, 0]);
const YELLOW: Colour = Colour([197, 198, 0]);
const GREY: Colour = Colour([205, 198, 205]);
const KEY_GREEN: Colour = Colour([0, 254, 0]);

record! {
    pub struct Classic / ClassicPatch {
        screen: ClassicScreen,
        /// The path of each picture inside the folder of the image set.
        images: Map<Text> => FEW,
        /// The path of each sound inside the sounds folder, where `.wav` may be left out.
        sounds: Map<Text> => FEW,
        /// The offset and the width of each letter in the font's picture, in pixels.
        letters: Map<(i32, i32)> => within(0, 65_535),
        /// The icon of each item, in the order in which they are shown.
        inventory: Map<Cut> => FEW,
        doors: Map<Mutable>,
        windows: Map<Mutable>,
        /// Each belongs to the shield that is at its place.
        shields: Vec<Mutable>,
        safe: Option<Mutable>,
        cups: Map<Mutable>,
        bike: Option<Mutable>,
    }

    /// Measures are in tiles, or in pixels of which a tile has eight, whatever the scale.
    pub struct ClassicScreen / ClassicScreenPatch {
        images_folder: Text = Text::new("images"),
        sounds_folder: Text = Text::new("sounds"),
        image_set: Text = Text::new("original"),
        scale: i32 = 2 => within(1, 32),
        /// Whether the school is a picture of ink over one of paper, rather than one in full colour.
        ink_and_paper: bool = true,
        height: i32 = 24 => within(1, 4000),
        background: Colour = RED,
        /// The ticks in which a shield flashes once.
        flash_ticks: i32 = 10 => within(1, 1_000_000),
        /// The colour of an ink picture that lets the paper through.
        ink_key: Colour = Colour::WHITE,
        sprite_key: Colour = KEY_GREEN,
        sprites_across: i32 = 16 => within(1, 4000),
        font_ink: Colour = Colour([0, 1, 2]),
        font_paper: Colour = Colour([255, 254, 253]),

        bubble_size: Point = Point::new(8, 3) => SIZE,
        bubble_inset: Point = Point::new(4, 4),
        bubble_ink: Colour = BLACK,
        bubble_key: Colour = KEY_GREEN,
        lip_from: Point = Point::new(8, 0),
        lip_size: Point = Point::new(1, 1) => SIZE,

        /// The colour of the message box's picture that takes the paper of each message.
        message_colour: Colour = RED,
        message_key: Colour = Colour([1, 1, 1]),
        lines_ink: Colour = GREY,
        hero_lines_paper: Colour = RED,
        other_lines_paper: Colour = Colour([0, 198, 0]),
        secret_ink: Colour = GREY,
        secret_paper: Colour = BLACK,
        alarm_ink: Colour = RED,
        alarm_paper: Colour = YELLOW,

        logo_at: Point = Point::new(0, 21),
        lesson_at: Point = Point::new(12, 21),
        lesson_ink: Colour = Colour([0, 198, 197]),
        scores_at: Point = Point::new(24, 21),
        scores_ink: Colour = YELLOW,
        score_label: Text = Text::new("Score"),
        lines_label: Text = Text::new("Lines"),
        best_label: Text = Text::new("Hi-Sc"),
        score_row: i32 = 1,
        lines_row: i32 = 9,
        best_row: i32 = 17,
        inventory_at: Option<Point>,
        inventory_size: Point = Point::new(6, 1) => SIZE,
        inventory_key: Colour = BLACK,
        mice_at: Option<Point>,
        mice_size: Point = Point::new(8, 1) => SIZE,
        mice_ink: Colour = Colour([205, 199, 205]),
    }
}

/// Some tiles of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cut {
    pub from: Point,
    pub size: Point,
}

impl Value for Cut {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        (self.from, self.size).check(span, ANY, settler);
    }
}

/// A part of the school that changes. Its frames run rightwards from `from` in the mutables picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mutable {
    pub from: Point,
    pub size: Point,
    pub at: Point,
}

impl Mutable {
    pub const fn frame(self, index: i32) -> Cut {
        Cut { from: Point::new(self.from.x + index * self.size.x, self.from.y), size: self.size }
    }
}

impl Value for Mutable {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        (self.frame(0), self.at).check(span, ANY, settler);
    }
}
