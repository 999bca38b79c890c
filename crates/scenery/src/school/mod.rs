//! Composes the picture of a school from its layout.

mod fixtures;

use skoolyard_content::schema::Colour;
use skoolyard_content::{Game, Map};

pub use fixtures::{ChainedBike, Fixture, State, Subject};

use crate::{Canvas, Font, Kit, Rect, palette};

/// A painted school. Its fields are drawn in order, and then the people, whom nothing covers.
#[derive(Clone, Debug, PartialEq)]
pub struct School {
    /// The colour behind everything.
    pub sky: Colour,
    /// From the farthest to the nearest.
    pub backdrops: Vec<Backdrop>,
    /// All that never changes, with a transparent sky. It lies in world pixels, and is at least as big
    /// as the screen: its bounds are what the camera may show. Upload it in [parts](Canvas::parts).
    pub picture: Canvas,
    /// Where chalk goes on the blackboard of each room: the top left is that of the first capital.
    pub boards: Map<Rect>,
    pub fixtures: Vec<Fixture>,
    pub bike: Option<ChainedBike>,
}

/// A band of the distance, which repeats from side to side for ever.
#[derive(Clone, Debug, PartialEq)]
pub struct Backdrop {
    /// One repeat of it, at its height in world pixels.
    pub picture: Canvas,
    /// How far it moves across the screen for each pixel that the school does.
    pub parallax: f32,
    /// How many pixels a second it moves to the right by itself.
    pub drift: f32,
}

impl School {
    pub fn paint(game: &Game, _kit: &Kit, _font: &Font) -> Self {
        let picture = Canvas::new(game.layout.width * crate::TILE, 336);
        Self {
            sky: palette::SKY,
            backdrops: Vec::new(),
            picture,
            boards: Map::default(),
            fixtures: Vec::new(),
            bike: None,
        }
    }
}
