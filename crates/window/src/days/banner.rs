//! Writing that is about no one place. It keeps still on the screen until something would be hidden behind it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;

use super::clearing::{Clearing, Leeway};
use crate::drawing::{Art, Block, Depth, Lens, Placard, Pool, SCREEN};
use crate::picture::Focus;

/// From under the hero's floor down to the heads of the storey below, there is only wall.
const HOME: i32 = Focus::AIM.y as i32 + 26;
/// What passes behind it moves sideways, so that way out would not last.
const LEEWAY: Leeway = Leeway { slack: 0, sideways: 6, up: 3, down: 2 };

/// The one banner of the system whose marker is `Owner`, which must require `OnScreen`.
#[derive(SystemParam)]
pub struct Banner<'w, 's, Owner: Component + Default> {
    pool: Pool<'w, 's, Owner, Placard>,
    clearing: ResMut<'w, Clearing>,
    art: Res<'w, Art>,
    lens: Single<'w, 's, &'static Lens>,
    /// Where on the screen it was on the last frame.
    last: Local<'s, Option<Rect>>,
}

impl<Owner: Component + Default> Banner<'_, '_, Owner> {
    pub fn show(&mut self, block: Option<Block>) {
        let Point { x, y } = self.lens.corner;
        let last = self.last.take();
        *self.last = block.as_ref().map(|block| {
            let size = block.size(&self.art);
            let home = Rect::sized((SCREEN.width() - size.x) / 2, HOME, size.x, size.y);
            let wanted = last.filter(|it| (it.width(), it.height()) == (size.x, size.y)).unwrap_or(home);
            self.clearing.claim(wanted.moved(x, y), LEEWAY, Point::default()).moved(-x, -y)
        });
        let place = self.last.map(|area| Depth::Notices.at(Point::new(area.left, area.top)));
        self.pool.show(block.map(Placard).zip(place));
    }
}
