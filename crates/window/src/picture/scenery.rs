//! The painted building, and the sky and the town behind it.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Backdrop, Canvas, Rect};

use crate::drawing::{Depth, Lens, VIEW, upload};
use crate::loading::Stage;
use crate::{Frame, Screen};

/// The side of each texture that the building is cut into. Those out of view cost nothing to draw.
const PART: u16 = 512;
/// The most of a backdrop that is shown, which keeps a mod's within any limit on textures.
const LARGEST_BACKDROP: i32 = 2048;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (rebuild.run_if(needs_building), scroll_backdrops).chain().in_set(Frame::Show));
}

/// Is spawned anew for each [`Stage`].
#[derive(Component, Default)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Scenery;

/// One of the copies of a backdrop that lie side by side.
#[derive(Component)]
struct Repeat {
    backdrop: usize,
    nth: i32,
    width: i32,
}

pub fn needs_building(stage: Option<Res<Stage>>, screen: Res<State<Screen>>) -> bool {
    stage.is_some_and(|stage| stage.is_changed() || screen.is_changed())
}

pub fn rebuild(
    stage: Res<Stage>,
    old: Query<Entity, With<Scenery>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let school = &stage.scenery;
    let [red, green, blue] = school.sky.0;
    commands.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)));
    for part in school.picture.parts(PART).filter(|part| part.image().pixels().any(|pixel| pixel[3] > 0)) {
        commands.spawn((Scenery, upload(part, &mut images), Depth::Building.at(Point::default())));
    }
    for (backdrop, Backdrop { picture, .. }) in school.backdrops.iter().enumerate() {
        let strip = widened(picture);
        let (width, sprite) = (strip.bounds().width(), upload(strip, &mut images));
        for nth in 0..=VIEW.width() / width + 1 {
            commands.spawn((Scenery, Repeat { backdrop, nth, width }, sprite.clone()));
        }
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

fn scroll_backdrops(
    stage: Res<Stage>,
    lens: Single<&Lens>,
    time: Res<Time>,
    mut repeats: Query<(&Repeat, &mut Transform)>,
) {
    let (left, backdrops) = (lens.corner.x, &stage.scenery.backdrops);
    for (Repeat { backdrop, nth, width }, mut transform) in &mut repeats {
        let Backdrop { parallax, drift, .. } = backdrops[*backdrop];
        let scrolled = (left as f32 * parallax).round() as i32 - (time.elapsed_secs() * drift) as i32;
        let place = Point::new(left - scrolled.rem_euclid(*width) + nth * width, 0);
        transform.set_if_neq(Depth::Distance.raised(place, *backdrop as f32 / backdrops.len() as f32));
    }
}
