//! One camera draws the game at 640 by 360, and another enlarges that: by a whole number, unless room is short.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CompositingSpace, RenderTarget, ScalingMode};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::sprite::Anchor;
use bevy::window::PrimaryWindow;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;

use super::{SCREEN, VIEW};

const SIZE: UVec2 = UVec2::new(SCREEN.right as u32, SCREEN.bottom as u32);
/// A window with fewer points than this from top to bottom, and two or more pixels to each, is on a phone.
const PHONE_HEIGHT: f32 = 540.0;
pub const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_cameras)
        .add_systems(Update, fit_to_window)
        .add_systems(PostUpdate, move_camera.before(TransformSystems::Propagate))
        .add_observer(attach_to_camera);
}

/// The game's camera.
#[derive(Component, Default, PartialEq)]
#[require(Crop)]
pub struct Lens {
    /// The pixel of the school that is at the top left of the screen.
    pub corner: Point,
}

impl Lens {
    /// The part of the school that can be seen.
    pub const fn view(&self) -> Rect {
        VIEW.moved(self.corner.x, self.corner.y)
    }
}

/// The part of what the [`Lens`] takes in that fills the screen. Whatever is [`OnScreen`] is not affected.
#[derive(Component, PartialEq)]
pub struct Crop {
    pub corner: Vec2,
    pub scale: f32,
}

impl Default for Crop {
    fn default() -> Self {
        Self { corner: Vec2::ZERO, scale: 1.0 }
    }
}

/// Its place is on the screen, not in the school.
#[derive(Component, Default)]
pub struct OnScreen;

/// The camera that draws on the window itself.
#[derive(Component)]
pub struct WindowCamera;

/// The game's picture, in the window's own pixels.
#[derive(Component, Default, PartialEq)]
pub struct Enlargement {
    /// The part of the window that it must keep to, while a tool has the rest.
    pub room: Option<bevy::math::Rect>,
}

fn spawn_cameras(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let screen = images.add(Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None));
    commands.spawn((
        Lens::default(),
        Camera2d,
        Camera { order: -1, ..default() },
        RenderTarget::Image(screen.clone().into()),
        projection(SIZE),
        // The kit's washes are mixed for it.
        CompositingSpace::Srgb,
        Msaa::Off,
    ));
    commands.spawn((
        WindowCamera,
        Camera2d,
        Camera { clear_color: Color::BLACK.into(), ..default() },
        Msaa::Off,
        WINDOW_LAYER,
    ));
    commands.spawn((Enlargement::default(), Sprite::from_image(screen), Anchor::TOP_LEFT, WINDOW_LAYER));
}

/// One unit to a pixel, from the top left.
fn projection(size: UVec2) -> Projection {
    Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scaling_mode: ScalingMode::Fixed { width: size.x as f32, height: size.y as f32 },
        ..OrthographicProjection::default_2d()
    })
}

/// Works in the display's own pixels, whatever the desktop's scaling.
fn fit_to_window(
    window: Single<Ref<Window>, With<PrimaryWindow>>,
    mut camera: Single<&mut Projection, With<WindowCamera>>,
    enlargement: Single<(Ref<Enlargement>, &mut Transform)>,
) {
    let (enlargement, mut transform) = enlargement.into_inner();
    if !window.is_changed() && !enlargement.is_changed() {
        return;
    }
    let size = window.physical_size().max(UVec2::ONE);
    let room = enlargement.room.unwrap_or(bevy::math::Rect { min: Vec2::ZERO, max: size.as_vec2() });
    // Beside a tool, size matters more than even pixels.
    let step = if enlargement.room.is_some() { 0.5 } else { 1.0 };
    let most = (room.size() / SIZE.as_vec2()).min_element();
    // On a phone, uneven pixels are too fine to see.
    let is_phone = window.scale_factor() >= 2.0 && window.height().min(window.width()) < PHONE_HEIGHT;
    let scale = if is_phone || most < step { most } else { (most / step).floor() * step };
    let corner = (room.center() - SIZE.as_vec2() * scale / 2.0).floor();
    **camera = projection(size);
    *transform = Transform::from_xyz(corner.x, -corner.y, 0.0).with_scale(Vec3::splat(scale));
}

fn move_camera(camera: Single<(&Lens, &Crop, &mut Transform)>) {
    let (lens, crop, mut transform) = camera.into_inner();
    let Vec2 { x, y } = IVec2::new(lens.corner.x, lens.corner.y).as_vec2() + crop.corner;
    transform.set_if_neq(Transform::from_xyz(x, -y, 0.0).with_scale(Vec2::splat(crop.scale).extend(1.0)));
}

fn attach_to_camera(added: On<Add, OnScreen>, camera: Single<Entity, With<Lens>>, mut commands: Commands) {
    commands.entity(added.entity).insert(ChildOf(*camera));
}
