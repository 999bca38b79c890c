//! What lies over the school while it is being played.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;

use crate::drawing::{Art, Block, Depth, OnScreen, Placard, SCREEN};

/// The row under the widgets. From here down to the heads of the storey above, there is only wall.
pub const UNDER_WIDGETS: i32 = 30;

/// Speech and prompts keep clear of it.
#[derive(Component, Default)]
#[require(OnScreen)]
pub struct Overlay;

/// In the middle of the screen's width.
pub fn centred(art: &Art, block: Block, top: i32) -> (Placard, Transform) {
    let left = (SCREEN.width() - block.size(art).x) / 2;
    (Placard(block), Depth::Notices.at(Point::new(left, top)))
}

/// The face under the pixel that is over someone's head.
pub const fn face_under(head: Point) -> Rect {
    Rect::sized(head.x - 11, head.y, 22, 24)
}
