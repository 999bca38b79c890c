//! A [`Block`] on the screen or in the school, and the clicks that fall on its buttons.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect};

use super::{Art, Block, Click, Drawing};

#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Placard(pub Block);

impl Placard {
    /// Its top left is where its entity is.
    pub fn bounds(&self, art: &Art) -> Rect {
        let Point { x, y } = self.0.size(art);
        Rect::sized(0, 0, x, y)
    }

    /// Each of its buttons and where that is, the innermost last.
    pub fn buttons(&self, art: &Art) -> Vec<(Click, Rect)> {
        let mut buttons = Vec::new();
        self.0.lay_out(art, self.bounds(art), &mut |block, area| {
            if let Block::Button(click, _) = block {
                buttons.push((*click, area));
            }
        });
        buttons
    }

    /// What it covers when its entity is there.
    pub fn area(&self, art: &Art, place: &Transform) -> Rect {
        self.bounds(art).moved(place.translation.x as i32, -place.translation.y as i32)
    }
}

impl Drawing for Placard {
    fn draw(&self, art: &Art) -> Canvas {
        let bounds = self.bounds(art);
        // Accents and the edges of letters stand a little proud.
        let mut canvas = Canvas::covering(bounds.grown(4, 4).intersection(Rect::sized(-4, -4, 1024, 1024)));
        self.0.draw(art, &mut canvas, bounds);
        canvas
    }
}
