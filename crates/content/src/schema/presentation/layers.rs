//! Whatever moves by itself in the picture, and the light that falls on it.

use serde::{Deserialize, Serialize};

use super::{PIECES, PIXELS};
use crate::layer::{Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::{Colour, Condition};
use crate::shape::described;
use crate::{Id, Point, Span};

record! {
    /// A piece that is drawn afresh on every frame. Measures are in pixels.
    pub struct PictureLayer / PictureLayerPatch {
        /// Another layer, which supplies whatever this one leaves out.
        like: Option<Id> => naming(Kind::Layer),
        /// Whether it is part of the title screen, and not of the game's picture.
        on_title: bool = false,
        /// Shown one after another, over and over.
        frames: Vec<Id> => PIECES,
        /// Frames a second.
        rate: i32 = 4 => within(0, 60),
        /// Where its anchor is while the camera is at (0, 0).
        at: Point = Point::new(0, 0) => PIXELS,
        mirrored: bool = false,
        plane: Plane = Plane::Behind,
        repeat: Repeat = Repeat::Never,
        /// The y at which a piece that repeats sideways is cut off.
        bottom: Option<i32> => PIXELS,
        /// How far it moves across the screen, and up it, for every 100 that the building does.
        parallax: Point = Point::new(100, 100) => within(0, 400),
        /// How far it moves in a second.
        drift: Point = Point::new(0, 0),
        /// How far it rises and falls, as on a swell.
        bob: i32 = 0 => within(0, 64),
        /// The seconds in which it swings once round its anchor, like a beam seen from the side.
        turn: i32 = 0 => within(0, 3600),
        /// A variable that lifts it.
        follows: Option<Id> => naming(Kind::Variable),
        /// How far it is lifted when that is 100.
        rise: i32 = 100,
        /// The lights in which it is seen. By default, all of them.
        lights: Vec<Id> => naming(Kind::Light).at_most(64),
        /// Whether the light tints it.
        shaded: bool = false,
        when: Vec<Condition>,
    }

    /// A state of the light. The last one whose conditions hold is in force.
    pub struct Light / LightPatch {
        when: Vec<Condition>,
        /// What the building and the people are multiplied by.
        tint: Colour = Colour::WHITE,
        /// Whether there is only moonlight and lamplight to see by.
        dark: bool = false,
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Plane {
        /// Behind the building.
        Behind,
        /// In front of the building, and behind the people.
        Within,
        InFront,
    }
}

impl Value for Plane {}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Repeat {
        Never,
        /// Comes round again after this many pixels, like a cloud.
        Every(i32),
        /// Side by side, for this many pixels to the right.
        For(i32),
        /// Side by side without end.
        Across,
        /// All over the screen.
        Everywhere,
    }
}

impl Value for Repeat {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        match self {
            Self::Every(pitch) => pitch.check(span, within(640, 70_000), settler),
            Self::For(width) => width.check(span, within(1, 2048), settler),
            Self::Never | Self::Across | Self::Everywhere => {}
        }
    }
}
