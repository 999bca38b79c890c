//! Sprites that show one piece of the kit or one cell of the cast.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use skoolyard_content::Id;
use skoolyard_scenery::{CELL, Canvas, Cell, Cutout, FEET, Rect, palette};

use super::atlas::Atlas;
use super::{Art, Painted};
use crate::FrameStep;

/// The longest side of a picture, which keeps a mod's within any limit on textures.
const LARGEST: i32 = 4096;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_stamps.in_set(FrameStep::Paint).in_set(Painted));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub struct Stamp {
    pub subject: Subject,
    /// Whether it is turned about its anchor.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Subject {
    #[default]
    Nothing,
    Piece(Id),
    /// A piece, repeated over an area.
    Tiled(Id, Rect),
    Cell(Cell),
    /// The shape of a cell, in white.
    Flash(Cell),
    /// A cell with a white line round it.
    Rimmed(Cell),
    /// A cell of the built-in sheet, by its number.
    Stock(i32),
}

impl From<Id> for Stamp {
    fn from(piece: Id) -> Self {
        Self { subject: Subject::Piece(piece), mirrored: false }
    }
}

impl Stamp {
    pub fn piece(name: &str) -> Self {
        Id::new(name).into()
    }

    pub const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    fn draw(self, art: &Art) -> Canvas {
        let cutout = match (self.subject, &art.cast) {
            (Subject::Piece(name), _) => art.kit.get(name.as_str()),
            (Subject::Tiled(name, area), _) => {
                let mut canvas =
                    Canvas::covering(area.intersection(Rect::sized(area.left, area.top, LARGEST, LARGEST)));
                canvas.tile(art.kit.get(name.as_str()).mirrored(self.mirrored), area);
                return canvas;
            }
            (Subject::Stock(number), _) => {
                let columns = (Rect::of(&art.sheet).width() / CELL.x).max(1);
                let cell = Rect::sized(number % columns * CELL.x, number / columns * CELL.y, CELL.x, CELL.y);
                Cutout::new(&art.sheet, cell, FEET)
            }
            (Subject::Cell(cell) | Subject::Flash(cell) | Subject::Rimmed(cell), Some(cast))
                if cell.sheet < cast.sheets().len() =>
            {
                cast.cutout(cell)
            }
            _ => return Canvas::default(),
        };
        let cutout = cutout.mirrored(self.mirrored);
        let mut canvas = Canvas::covering(cutout.bounds().grown(1, 1));
        if let Subject::Rimmed(_) = self.subject {
            for (x, y) in [(-1, 0), (1, 0), (0, -1), (-1, -1), (1, -1)] {
                canvas.stencil(cutout, x, y, palette::WHITE);
            }
        }
        canvas.stamp(cutout, 0, 0);
        if let Subject::Flash(_) = self.subject {
            canvas.stencil(cutout, 0, 0, palette::WHITE);
        }
        trimmed(&canvas)
    }
}

/// Most of a cell is empty, and in a crowd it would all be drawn many times over.
fn trimmed(canvas: &Canvas) -> Canvas {
    let inked = canvas.image().enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let area = inked.map(|(x, y, _)| Rect::sized(x as i32, y as i32, 1, 1)).reduce(Rect::union);
    canvas.cropped(area.unwrap_or_default().moved(canvas.bounds().left, canvas.bounds().top))
}

/// Each picture is uploaded when it is first needed, and kept until the art changes.
fn dress_stamps(
    art: Res<Art>,
    mut stamps: Query<(Ref<Stamp>, &mut Sprite, &mut Anchor)>,
    mut images: ResMut<Assets<Image>>,
    mut atlas: Local<Atlas>,
    mut uploaded: Local<HashMap<Stamp, (Sprite, Anchor)>>,
) {
    if art.is_changed() {
        uploaded.clear();
        *atlas = Atlas::default();
    }
    for (stamp, mut sprite, mut anchor) in &mut stamps {
        if stamp.is_changed() || art.is_changed() {
            let look = uploaded.entry(*stamp).or_insert_with(|| atlas.add(stamp.draw(&art), &mut images));
            (*sprite, *anchor) = look.clone();
        }
    }
}
