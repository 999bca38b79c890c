//! Sky, clouds, sea and whatever else moves by itself, behind the building or in front of it.

use std::f64::consts::TAU;

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::{PictureLayer, Plane, Repeat};
use skoolyard_scenery::Rect;
use skoolyard_sim::School;

use super::{Lighting, Lit};
use crate::drawing::{Art, Depth, Lens, SCREEN, Stamp, Subject, visible_if};
use crate::loading::Stage;
use crate::{FrameStep, Screen, Session};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<Stage>.or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        (spawn.run_if(is_due), animate)
            .chain()
            .after(FrameStep::Aim)
            .before(FrameStep::Paint)
            .run_if(resource_exists::<Stage>),
    );
}

/// Its place among the game's layers.
#[derive(Component)]
#[require(Stamp, Onset, Lit = Lit::Layer(false, 0.0))]
struct Nth(usize);

/// The last time at which its conditions did not hold. Its frames and its drift are counted from then.
#[derive(Component, Default)]
struct Onset(f64);

fn spawn(
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    old: Query<Entity, With<Nth>>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let screen_of = |layer: &PictureLayer| if layer.on_title { Screen::Title } else { Screen::Playing };
    let layers = stage.game.layers.values().enumerate().filter(|(_, layer)| *screen == screen_of(layer));
    layers.for_each(|(nth, _)| _ = commands.spawn(Nth(nth)));
}

fn animate(
    (stage, session): (Res<Stage>, Option<Res<Session>>),
    (art, lighting, time): (Res<Art>, Res<Lighting>, Res<Time>),
    lens: Single<&Lens>,
    mut sprites: Query<(&Nth, &mut Onset, &mut Stamp, &mut Lit, &mut Transform, &mut Visibility)>,
) {
    let layers = &stage.game.layers;
    let school = session.as_ref().map(|session| &session.school);
    for (Nth(nth), mut onset, mut stamp, mut lit, mut transform, mut visibility) in &mut sprites {
        let layer = &layers[*nth];
        let opacity = lighting.share_of(&stage.game, &layer.lights);
        let is_due = school.is_none_or(|school| school.holds(&layer.when));
        if !is_due {
            onset.0 = time.elapsed_secs_f64();
        }
        let (is_shown, seconds) = (is_due && opacity > 0.0, time.elapsed_secs_f64() - onset.0);
        let look = is_shown.then(|| place(layer, &art, school, lens.corner, seconds)).flatten();
        visibility.set_if_neq(visible_if(look.is_some()));
        let Some((subject, at)) = look else { continue };
        stamp.set_if_neq(Stamp { subject, mirrored: layer.mirrored });
        lit.set_if_neq(Lit::Layer(layer.shaded, opacity));
        let depth = match layer.plane {
            Plane::Behind => Depth::Distance,
            Plane::Within => Depth::Chalk,
            Plane::InFront => Depth::Water,
        };
        let width = if layer.turn == 0 { 1.0 } else { (seconds * TAU / f64::from(layer.turn)).cos() as f32 };
        transform.set_if_neq(
            depth.raised(at, *nth as f32 / layers.len() as f32).with_scale(Vec3::new(width, 1.0, 1.0)),
        );
    }
}

/// What a layer shows just now, and at which pixel of the school.
fn place(
    layer: &PictureLayer,
    art: &Art,
    school: Option<&School>,
    corner: Point,
    seconds: f64,
) -> Option<(Subject, Point)> {
    let frame = (seconds * f64::from(layer.rate)) as usize;
    let piece = *layer.frames.get(frame.checked_rem(layer.frames.len())?)?;
    let bounds = art.kit.get(piece.as_str()).bounds();
    let drifted = |speed: i32| (seconds * f64::from(speed)) as i32;
    let lagging = |moved: i32, parallax: i32| moved * (100 - parallax) / 100;
    let level = layer.follows.zip(school).map_or(0, |(variable, school)| school.variable(variable));
    let risen = (i64::from(level) * i64::from(layer.rise) / 100).clamp(-4000, 4000) as i32;
    let bobbed = (f64::from(layer.bob) * (seconds * 1.6 + f64::from(layer.at.y)).sin()).round() as i32;
    let at = Point::new(
        layer.at.x + drifted(layer.drift.x) + lagging(corner.x, layer.parallax.x),
        layer.at.y + drifted(layer.drift.y) + lagging(corner.y, layer.parallax.y) + bobbed - risen,
    );
    let rows =
        layer.bottom.map_or(bounds.height(), |bottom| (bottom - at.y - bounds.top).min(bounds.height()));
    // A repeat is cut one piece longer than the screen, and starts up to one piece before it.
    let start = |at: i32, corner: i32, pitch: i32| corner - (corner - at).rem_euclid(pitch);
    let (across, wide) = (start(at.x, corner.x, bounds.width().max(1)), SCREEN.width() + bounds.width());
    let tiled = |width, height| Subject::Tiled(piece, Rect::sized(0, bounds.top, width, height));
    Some(match layer.repeat {
        _ if bounds.is_empty() || rows <= 0 => return None,
        Repeat::Never => (Subject::Piece(piece), at),
        Repeat::Every(pitch) => {
            let x = start(at.x + bounds.right, corner.x + pitch - 1, pitch) - bounds.right;
            (Subject::Piece(piece), Point::new(x, at.y))
        }
        Repeat::For(width) => (tiled(width, rows), at),
        Repeat::Across => (tiled(wide, rows), Point::new(across, at.y)),
        Repeat::Everywhere => {
            let y = start(at.y, corner.y, bounds.height()) - bounds.top;
            (tiled(wide, SCREEN.height() + bounds.height()), Point::new(across, y))
        }
    })
}
