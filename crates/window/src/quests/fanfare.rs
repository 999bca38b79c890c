//! A fountain of stars for a quest that is won.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::feet;
use skoolyard_sim::Event;

use crate::drawing::{Depth, Stamp};
use crate::{FrameStep, Screen, Session, Tick};

const STARS: u8 = 14;
/// In pixels and seconds.
const SPEEDS: [f32; 2] = [150.0, 105.0];
const GRAVITY: Vec2 = Vec2::new(0.0, 190.0);
const LIFE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, throw_stars.in_set(Tick::Follow))
        .add_systems(Update, fly.in_set(FrameStep::Show));
}

#[derive(Component)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
struct Star {
    from: Point,
    velocity: Vec2,
    age: f32,
}

fn throw_stars(session: Res<Session>, mut commands: Commands) {
    if !session.school.events().iter().any(|event| matches!(event, Event::QuestEnded { won: true, .. })) {
        return;
    }
    let from = feet(session.school.hero().body.at).up(40);
    for (nth, speed) in (0..STARS).zip(SPEEDS.into_iter().cycle()) {
        let angle = (f32::from(nth) / f32::from(STARS - 1) - 0.5) * 2.0;
        let star = Star { from, velocity: Vec2::from_angle(angle).rotate(Vec2::NEG_Y) * speed, age: 0.0 };
        commands.spawn((star, Stamp::piece("icon/star"), Depth::Effects.at(from)));
    }
}

fn fly(time: Res<Time>, mut stars: Query<(Entity, &mut Star, &mut Transform)>, mut commands: Commands) {
    for (entity, mut star, mut transform) in &mut stars {
        star.age += time.delta_secs();
        let flown = ((star.velocity + GRAVITY * star.age / 2.0) * star.age).as_ivec2();
        *transform = Depth::Effects.at(star.from + Point::new(flown.x, flown.y));
        if star.age > LIFE {
            commands.entity(entity).despawn();
        }
    }
}
