//! The objects that lie about the school.

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use skoolyard_content::{Id, Point};
use skoolyard_scenery::{Canvas, Rect, feet, palette};

use crate::drawing::{Art, Depth, Drawing};
use crate::play::has_moved_on;
use crate::{FrameStep, Screen, Session};

/// The pixels between objects that lie in one place.
const SPACING: i32 = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(QuestObject::plugin)
        .add_systems(Update, lay_out.in_set(FrameStep::Show).run_if(has_moved_on));
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
pub struct QuestObject {
    pub sprite: Option<Id>,
    /// The pixel that it stands on.
    pub foot: Point,
}

fn lay_out(session: Res<Session>, shown: Query<(Entity, &QuestObject)>, mut commands: Commands) {
    let mut piles = HashMap::<Point, i32>::default();
    let objects = session.school.objects_lying().map(|(item, at)| {
        let nth = *piles.entry(at).and_modify(|count| *count += 1).or_default() % 5;
        let aside = (nth + 1) / 2 * if nth % 2 == 0 { -SPACING } else { SPACING };
        QuestObject { sprite: item.sprite, foot: feet(at) + Point::new(aside, 0) }
    });
    let mut missing: HashSet<_> = objects.collect();
    for (entity, object) in &shown {
        if !missing.remove(object) {
            commands.entity(entity).despawn();
        }
    }
    for object in missing {
        commands.spawn((object, Depth::Furniture.at(object.foot)));
    }
}

impl Drawing for QuestObject {
    fn draw(&self, art: &Art) -> Canvas {
        let picture = picture_of(self.sprite, art);
        let bounds = picture.bounds();
        let (x, y) = (-bounds.left.midpoint(bounds.right), 1 - bounds.bottom);
        let mut canvas = Canvas::covering(bounds.moved(x, y));
        canvas.stamp(picture.cutout(), x, y);
        canvas
    }
}

/// An object's piece, or else a parcel.
pub(super) fn picture_of(sprite: Option<Id>, art: &Art) -> Canvas {
    let piece = sprite.map(|name| art.kit.get(name.as_str())).filter(|piece| !piece.bounds().is_empty());
    piece.map_or_else(parcel, |piece| piece.to_canvas())
}

fn parcel() -> Canvas {
    let mut canvas = Canvas::new(13, 13);
    for (area, colour) in [
        (Rect::new(0, 3, 13, 13), palette::INK),
        (Rect::new(1, 4, 12, 12), palette::CREAM),
        (Rect::new(1, 11, 12, 12), palette::BRICK),
        (Rect::new(2, 0, 6, 3), palette::INK),
        (Rect::new(7, 0, 11, 3), palette::INK),
        (Rect::new(3, 1, 5, 3), palette::RED),
        (Rect::new(8, 1, 10, 3), palette::RED),
        (Rect::new(5, 2, 8, 4), palette::CRIMSON),
        (Rect::new(6, 4, 7, 12), palette::RED),
        (Rect::new(1, 7, 12, 8), palette::RED),
    ] {
        canvas.fill(area, colour);
    }
    canvas
}
