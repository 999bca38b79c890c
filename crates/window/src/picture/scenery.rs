//! The painted building, and the sky and the town behind it.

use std::sync::{Arc, Weak};

use bevy::prelude::*;
use bevy::sprite::Anchor;
use skoolyard_content::Point;
use skoolyard_scenery::{Backdrop, Canvas, Rect, School};

use crate::drawing::{Depth, Lens, VIEW, upload, visible_if};
use crate::loading::Stage;
use crate::look::{Lighting, Lit};
use crate::{FrameStep, Screen};

/// The side of each texture that the building is cut into. Those out of view cost nothing to draw.
const PART: u16 = 256;
/// The most of a backdrop that is shown, which keeps a mod's within any limit on textures.
const LARGEST_BACKDROP: i32 = 2048;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (rebuild.run_if(needs_building), light_lamps, scroll_backdrops).chain().in_set(FrameStep::Show),
    );
}

/// Is spawned anew for each painting.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Scenery;

/// One of the copies of a backdrop that lie side by side.
#[derive(Component)]
struct Repeat {
    backdrop: usize,
    nth: i32,
    bounds: Rect,
}

/// For each column of the building's picture, the y below which the distance is hidden.
#[derive(Resource)]
struct Skyline(Vec<i32>);

impl Skyline {
    fn of(picture: &Canvas) -> Self {
        let bounds = picture.bounds();
        let mut lowest = vec![bounds.top; bounds.width() as usize];
        for (y, row) in bounds.rows().zip(picture.image().rows()) {
            lowest
                .iter_mut()
                .zip(row)
                .filter(|(_, pixel)| pixel[3] < u8::MAX)
                .for_each(|(it, _)| *it = y + 1);
        }
        Self(lowest)
    }
}

pub fn needs_building(stage: Option<Res<Stage>>, screen: Res<State<Screen>>) -> bool {
    stage.is_some_and(|stage| stage.is_changed() || screen.is_changed())
}

pub fn rebuild(
    stage: Res<Stage>,
    old: Query<Entity, With<Scenery>>,
    mut shown: Local<Weak<School>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut *shown, Arc::downgrade(&stage.scenery)).ptr_eq(&shown) && !old.is_empty() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let school = &stage.scenery;
    let [red, green, blue] = school.sky.0;
    commands.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)));
    commands.insert_resource(if school.backdrops.is_empty() {
        Skyline(Vec::new())
    } else {
        Skyline::of(&school.picture)
    });
    spawn_parts(&school.picture, Lit::Day, &mut images, &mut commands);
    for (backdrop, Backdrop { picture, .. }) in school.backdrops.iter().enumerate() {
        let strip = widened(picture);
        let (bounds, (sprite, _)) = (strip.bounds(), upload(strip, &mut images));
        for nth in 0..=VIEW.width() / bounds.width() + 1 {
            commands.spawn((Scenery, Repeat { backdrop, nth, bounds }, sprite.clone(), Anchor::TOP_LEFT));
        }
    }
}

fn spawn_parts(picture: &Canvas, lit: Lit, images: &mut Assets<Image>, commands: &mut Commands) {
    let place = Depth::Building.raised(Point::default(), f32::from(lit == Lit::Night));
    for part in picture.parts(PART).filter(|part| !part.is_blank()) {
        commands.spawn((Scenery, lit, upload(part, images), place));
    }
}

/// The building by lamplight is not uploaded until it is needed, so that an edit by day shows sooner.
fn light_lamps(
    stage: Res<Stage>,
    lighting: Res<Lighting>,
    parts: Query<&Lit, With<Scenery>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if let Some(night) = &stage.scenery.night
        && lighting.darkness(&stage.game) > 0.0
        && !parts.iter().any(|lit| *lit == Lit::Night)
    {
        spawn_parts(&night.picture, Lit::Night, &mut images, &mut commands);
    }
}

/// A narrow picture is repeated here, to save on sprites.
fn widened(picture: &Canvas) -> Canvas {
    let bounds = picture.bounds();
    let width = bounds.width().clamp(1, LARGEST_BACKDROP);
    let top = bounds.top.max(bounds.bottom - LARGEST_BACKDROP);
    let mut strip = Canvas::covering(Rect::new(0, top, width * (128 / width + 1), bounds.bottom));
    strip.strip(picture.cutout(), strip.bounds().columns(), 0);
    strip
}

/// Draws only the rows that the building leaves open, which indoors is next to none.
fn scroll_backdrops(
    stage: Res<Stage>,
    skyline: Res<Skyline>,
    lens: Single<&Lens>,
    time: Res<Time>,
    mut repeats: Query<(&Repeat, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let (left, backdrops) = (lens.corner.x, &stage.scenery.backdrops);
    let first = (left - stage.scenery.picture.bounds().left).max(0) as usize;
    let lowest = skyline.0.iter().skip(first).take(VIEW.width() as usize).max().copied().unwrap_or_default();
    for (Repeat { backdrop, nth, bounds }, mut sprite, mut transform, mut visibility) in &mut repeats {
        let (Backdrop { parallax, drift, .. }, width) = (&backdrops[*backdrop], bounds.width());
        let scrolled = (left as f32 * parallax).round() as i32 - (time.elapsed_secs() * drift) as i32;
        let place = Point::new(left - scrolled.rem_euclid(width) + nth * width, bounds.top);
        transform.set_if_neq(Depth::Distance.raised(place, *backdrop as f32 / backdrops.len() as f32));
        let size = IVec2::new(width, bounds.height().min(lowest - bounds.top).max(1)).as_vec2();
        visibility.set_if_neq(visible_if(lowest > bounds.top));
        if sprite.custom_size != Some(size) {
            (sprite.custom_size, sprite.rect) =
                (Some(size), Some(bevy::math::Rect::from_corners(Vec2::ZERO, size)));
        }
    }
}
