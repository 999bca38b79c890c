//! How anything gets on the screen: as a [`Stamp`] of the art, or as a [`Drawing`] made with a [`Pen`].
//!
//! Places are in pixels with y downwards, as in `skoolyard_scenery`. Only [`Depth::at`] knows otherwise.

mod atlas;
mod block;
mod camera;
mod pen;
mod placard;
mod pool;
mod stamp;
mod wording;

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite::Anchor;
use image::RgbaImage;
use skoolyard_content::schema::Theme;
use skoolyard_content::{Game, Id, Point};
use skoolyard_scenery::{Canvas, Cast, Font, Kit, Rect};

pub use self::block::{Block, Click, Lettering};
pub use self::camera::{Crop, Enlargement, Lens, OnScreen, WINDOW_LAYER, WindowCamera};
pub use self::pen::Pen;
pub use self::placard::Placard;
pub use self::pool::Pool;
pub use self::stamp::{Stamp, Subject};
use crate::FrameStep;

pub const SCREEN: Rect = Rect::new(0, 0, 640, 360);
/// The part of the screen that is above the status bar.
pub const VIEW: Rect = Rect { bottom: 336, ..SCREEN };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((camera::plugin, stamp::plugin, Placard::plugin));
}

/// What everything is drawn with. When it changes, everything is drawn again.
#[derive(Resource)]
pub struct Art {
    pub font: Font,
    pub kit: Kit,
    /// The built-in sheet of people.
    pub sheet: Arc<RgbaImage>,
    /// The people of the game, once one has loaded.
    pub cast: Option<Cast>,
    /// Small capitals.
    pub small: Font,
    game: Option<Arc<Game>>,
}

impl Art {
    pub fn new(font: Font, kit: Kit, sheet: Arc<RgbaImage>, game: Option<(Arc<Game>, Cast)>) -> Self {
        let (game, cast) = game.unzip();
        Self { small: font.small(&kit), font, kit, sheet, cast, game }
    }

    pub fn theme(&self) -> Option<&Theme> {
        Some(&self.game.as_ref()?.theme)
    }

    /// What a menu is written on.
    pub fn menu_panel(&self) -> &'static str {
        let usual = if self.game.as_ref().is_some_and(|game| !game.days.is_empty()) {
            "ui/cover"
        } else {
            "blackboard"
        };
        self.theme().and_then(|theme| theme.menu_panel).map_or(usual, Id::as_str)
    }
}

/// Each sprite has its picture, within [`FrameStep::Paint`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Painted;

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Depth {
    Distance,
    Building,
    Chalk,
    Fixtures,
    Sight,
    Furniture,
    Pupils,
    Adults,
    Hero,
    Missiles,
    Water,
    Effects,
    Prompts,
    Bubbles,
    Notices,
    Bars,
    Menus,
    Problems,
}

impl Depth {
    pub fn at(self, place: Point) -> Transform {
        self.raised(place, 0.0)
    }

    /// In front of whatever is at this depth with less of a `rise`, which is from 0 to 1.
    pub fn raised(self, place: Point, rise: f32) -> Transform {
        Transform::from_xyz(place.x as f32, -place.y as f32, f32::from(self as u8) + rise * 0.9)
    }
}

/// Where a child goes: this far from its parent, and just behind him or just in front.
pub fn beside(offset: Point, in_front: bool) -> Transform {
    Transform::from_xyz(offset.x as f32, -offset.y as f32, if in_front { 0.05 } else { -1.0 })
}

/// A component that says all there is to say about a picture, which is drawn only when it changes.
pub trait Drawing: Component + Sized {
    /// The picture, with (0, 0) where the entity is.
    fn draw(&self, art: &Art) -> Canvas;

    fn plugin(app: &mut App) {
        app.register_required_components::<Self, Sprite>()
            .add_systems(Update, redraw::<Self>.in_set(FrameStep::Paint));
    }
}

fn redraw<D: Drawing>(
    art: Res<Art>,
    mut drawings: Query<(Ref<D>, &mut Sprite, &mut Anchor)>,
    mut images: ResMut<Assets<Image>>,
) {
    for (drawing, mut sprite, mut anchor) in &mut drawings {
        if drawing.is_changed() || art.is_changed() {
            (*sprite, *anchor) = upload(drawing.draw(&art), &mut images);
        }
    }
}

/// A sprite of a canvas, anchored at the canvas's (0, 0).
pub fn upload(canvas: Canvas, images: &mut Assets<Image>) -> (Sprite, Anchor) {
    anchored(canvas, |picture| Sprite::from_image(images.add(picture)))
}

fn anchored(canvas: Canvas, store: impl FnOnce(Image) -> Sprite) -> (Sprite, Anchor) {
    let canvas = if canvas.bounds().is_empty() { Canvas::new(1, 1) } else { canvas };
    let bounds = canvas.bounds();
    let size = Vec2::new(bounds.width() as f32, bounds.height() as f32);
    let anchor = Vec2::new(-bounds.left as f32, bounds.top as f32) / size + Anchor::TOP_LEFT.0;
    (Sprite { custom_size: Some(size), ..store(texture(canvas.into_image())) }, Anchor(anchor))
}

pub fn texture(image: RgbaImage) -> Image {
    Image::new(
        Extent3d { width: image.width(), height: image.height(), depth_or_array_layers: 1 },
        TextureDimension::D2,
        image.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

pub const fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}
