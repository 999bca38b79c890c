//! The light of the hour, which fades from one of the game's `lights` to the next.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_content::{Game, Id, Point};

use crate::drawing::{Painted, visible_if};
use crate::loading::Stage;
use crate::{FrameStep, Screen, Session};

const SECONDS_TO_FADE: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lighting>()
        .add_systems(Update, (fade.in_set(FrameStep::Move), tint.in_set(FrameStep::Paint).after(Painted)))
        .add_systems(OnExit(Screen::Playing), |mut lighting: ResMut<Lighting>| *lighting = default());
}

#[derive(Resource, Default)]
pub struct Lighting {
    /// How much there is of each of the game's lights, from 0 to 1.
    shares: Vec<f32>,
}

/// How the light falls on a sprite.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Lit {
    /// The building as it is by day.
    Day,
    /// The building by lamplight, which lies over it.
    Night,
    Fitting,
    /// Someone or something that must stand out, however dark it is.
    Figure,
    /// A layer of the picture, whether the light tints it, and how opaque it is.
    Layer(bool, f32),
}

fn as_vector(Colour(channels): Colour) -> Vec3 {
    Vec3::from(channels.map(f32::from)) / 255.0
}

impl Lighting {
    /// How far a layer that belongs to these lights has faded in. One that names none belongs to all.
    pub fn share_of(&self, game: &Game, lights: &[Id]) -> f32 {
        let shares = lights.iter().filter_map(|id| self.shares.get(game.lights.get_index_of(id)?));
        // Half-way through a fade both skies are solid, so that nothing shows through them.
        if lights.is_empty() { 1.0 } else { (2.0 * shares.sum::<f32>()).min(1.0) }
    }

    /// What everything is multiplied by.
    fn tint(&self, game: &Game) -> Vec3 {
        let lights = game.lights.values().zip(&self.shares);
        Vec3::ONE - lights.map(|(light, share)| (Vec3::ONE - as_vector(light.tint)) * *share).sum::<Vec3>()
    }

    /// How far the lamps have come on, from 0 to 1.
    pub fn darkness(&self, game: &Game) -> f32 {
        let dark = game.lights.values().zip(&self.shares).filter(|(light, _)| light.dark);
        dark.map(|(_, share)| share).sum::<f32>().min(1.0)
    }
}

/// The last light whose conditions hold is the one that shines.
fn fade(session: Res<Session>, time: Res<Time<Real>>, mut lighting: ResMut<Lighting>) {
    let lights = &session.school.game().lights;
    let shining = lights.values().rposition(|light| session.school.holds(&light.when));
    let step = if lighting.shares.len() == lights.len() { time.delta_secs() / SECONDS_TO_FADE } else { 1.0 };
    lighting.shares.resize(lights.len(), 0.0);
    for (index, share) in lighting.shares.iter_mut().enumerate() {
        *share = (*share + if shining == Some(index) { step } else { -step }).clamp(0.0, 1.0);
    }
}

fn tint(
    stage: If<Res<Stage>>,
    lighting: Res<Lighting>,
    mut sprites: Query<(&Lit, &Transform, &mut Sprite, &mut Visibility)>,
) {
    let (tint, darkness) = (lighting.tint(&stage.game), lighting.darkness(&stage.game));
    let night = stage.scenery.night.as_ref();
    let moonlight = as_vector(stage.game.theme.moonlight);
    let darkened = |light: Vec3| tint * Vec3::ONE.lerp(light, darkness);
    for (lit, transform, mut sprite, mut visibility) in &mut sprites {
        let lamplight = || {
            let at = Point::new(transform.translation.x as i32, -transform.translation.y as i32).up(32);
            night.filter(|_| darkness > 0.0).map_or(moonlight, |night| as_vector(night.light_at(at)))
        };
        let (light, opacity) = match *lit {
            Lit::Day if night.is_some() => (tint, f32::from(darkness < 1.0)),
            Lit::Day => (darkened(moonlight), 1.0),
            Lit::Night => (tint, darkness),
            Lit::Fitting => (darkened(lamplight()), 1.0),
            Lit::Figure => (darkened(lamplight()).lerp(Vec3::ONE, 0.5), 1.0),
            Lit::Layer(true, opacity) => (darkened(moonlight.lerp(Vec3::ONE, 0.25)), opacity),
            Lit::Layer(false, opacity) => (Vec3::ONE, opacity),
        };
        if matches!(lit, Lit::Day | Lit::Night) {
            visibility.set_if_neq(visible_if(opacity > 0.0));
        }
        let colour = Color::srgba(light.x, light.y, light.z, opacity);
        sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(colour);
    }
}
