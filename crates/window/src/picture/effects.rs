//! Bursts, dust and gestures for what happens, and the marks that hover over people.

use std::time::Duration;

use bevy::prelude::*;
use skoolyard_content::{Id, Point, Pose};
use skoolyard_scenery::{TILE, cheering, feet, scolding};
use skoolyard_sim::{Actor, Event, Kind, School};

use super::Figure;
use super::actors::{Roll, head_of};
use crate::drawing::{Depth, Stamp, beside, visible_if};
use crate::settings::Settings;
use crate::{FrameStep, Screen, Session, Tick};

const FLASH: Duration = Duration::from_millis(60);
const SHAKE: Duration = Duration::from_millis(200);
const GESTURE: Duration = Duration::from_millis(900);

const HIT: Reel = Reel(&["fx/hit/0", "fx/hit/1", "fx/hit/2"], 50);
const DUST: Reel = Reel(&["fx/dust/0", "fx/dust/1", "fx/dust/2"], 80);
const CHALK: Reel = Reel(&["fx/chalk/0", "fx/chalk/1", "fx/chalk/2"], 60);
const SEEN: Reel = Reel(&["fx/seen"], 900);
const PUZZLED: Reel = Reel(&["fx/puzzled"], 1200);
const HEART: Reel = Reel(&["fx/heart"], 1200);
const DIZZY: Reel = Reel(&["fx/dizzy/0", "fx/dizzy/1", "fx/dizzy/2"], 130);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>()
        .add_systems(FixedUpdate, (spawn_effects, react).in_set(Tick::Follow))
        .add_systems(Update, (play_effects, (give_marks, show_marks).chain()).in_set(FrameStep::Show));
}

/// Pieces that are shown one after another, and the milliseconds that each lasts.
#[derive(Clone, Copy)]
struct Reel(&'static [&'static str], u128);

impl Reel {
    fn step(self, age: Duration) -> usize {
        (age.as_millis() / self.1) as usize
    }
}

/// A reel that plays once.
#[derive(Component)]
#[require(Stamp, DespawnOnExit::<Screen>(Screen::Playing))]
struct Effect {
    reel: Reel,
    age: Duration,
}

/// The stars over someone who is down, or the arrow over the hero in a crowd.
#[derive(Component)]
#[require(Stamp)]
struct Mark;

/// Has a [`Mark`].
#[derive(Component)]
struct Marked;

/// The time until which the screen shakes.
#[derive(Resource, Default)]
pub struct Shake(Duration);

impl Shake {
    pub fn offset(&self, now: Duration) -> i32 {
        (self.0.saturating_sub(now).as_millis() / 40 % 2) as i32
    }
}

fn effect_of(event: &Event, school: &School) -> Option<(Reel, Point)> {
    let head = |id: Id| school.actor(id).map(|it| head_of(&it, school.game()));
    let middle = |tile: Point| Point::new(tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2);
    Some(match *event {
        Event::KnockedDown { who } | Event::Stunned { who } => (HIT, feet(school.actor(who)?.body.at).up(30)),
        Event::Dethroned { who } => (DUST, feet(school.actor(who)?.body.at)),
        Event::Jump | Event::Tumble => (DUST, feet(school.hero().body.at)),
        Event::Deflected { at } => (HIT, feet(at).up(32)),
        Event::Shield { at, .. } => (HIT, middle(at)),
        Event::CupFilled { cup, .. } | Event::FrogInCup { cup } => {
            (CHALK, middle(*school.game().cups.get(&cup)?))
        }
        Event::Chalk { by, .. } | Event::Wipe { by, .. } => {
            (CHALK, head(by)?.ahead(school.actor(by)?.body.facing, 16).up(-14))
        }
        Event::Lines { by, .. } | Event::Alarm { by, .. } | Event::Frightened { who: by } => {
            (SEEN, head(by)?)
        }
        Event::SecretKept { by, .. } => (PUZZLED, head(by)?.up(10)),
        Event::Kiss { with } => (HEART, head(with)?.up(4)),
        _ => return None,
    })
}

pub(super) fn puff(at: Point) -> impl Bundle {
    (Effect { reel: DUST, age: Duration::ZERO }, Depth::Furniture.raised(at, 1.0))
}

fn spawn_effects(session: Res<Session>, mut commands: Commands) {
    let school = &session.school;
    for (reel, at) in school.events().iter().filter_map(|event| effect_of(event, school)) {
        commands.spawn((Effect { reel, age: Duration::ZERO }, Depth::Effects.raised(at, 1.0)));
    }
}

fn react(
    session: Res<Session>,
    roll: Res<Roll>,
    // The clock of the frames, which fast-forwarding leaves behind that of the ticks.
    time: Res<Time<Virtual>>,
    mut figures: Query<&mut Figure>,
    settings: Res<Settings>,
    mut shake: ResMut<Shake>,
) {
    let (hero, now) = (session.school.game().hero_id(), time.elapsed());
    for event in session.school.events() {
        let involves_hero = match *event {
            Event::Hit { by: who, .. } | Event::KnockedDown { who } | Event::Stunned { who } => who == hero,
            _ => false,
        };
        if involves_hero && settings.shaking {
            shake.0 = now + SHAKE;
        }
        let (who, gesture) = match *event {
            Event::KnockedDown { who } | Event::Stunned { who } => (who, None),
            Event::Lines { by, .. } => (by, Some(scolding())),
            Event::AllShields | Event::SafeOpened | Event::UpAYear => (hero, Some(cheering())),
            Event::QuestEnded { won: true, .. } => (hero, Some(cheering())),
            _ => continue,
        };
        let Some(mut figure) = roll.get(&who).and_then(|it| figures.get_mut(*it).ok()) else { continue };
        match gesture {
            Some(pose) => figure.gesture = Some((pose, now + GESTURE)),
            None if settings.flashing => figure.flash = now + FLASH,
            None => {}
        }
    }
}

fn play_effects(
    time: Res<Time>,
    mut effects: Query<(Entity, &mut Effect, &mut Stamp)>,
    mut commands: Commands,
) {
    for (entity, mut effect, mut stamp) in &mut effects {
        match effect.reel.0.get(effect.reel.step(effect.age)) {
            Some(piece) => drop(stamp.set_if_neq(Stamp::piece(piece))),
            None => commands.entity(entity).despawn(),
        }
        effect.age += time.delta();
    }
}

/// Most of a crowd never needs one.
fn give_marks(
    session: Res<Session>,
    figures: Query<(Entity, &Figure), Without<Marked>>,
    mut commands: Commands,
) {
    let hero = session.school.game().hero_id();
    for (entity, figure) in &figures {
        if figure.id == hero || figure.likeness.body.pose.is_knocked_down() {
            commands.entity(entity).insert(Marked).with_child(Mark);
        }
    }
}

fn show_marks(
    session: Res<Session>,
    time: Res<Time>,
    figures: Query<&Figure>,
    mut marks: Query<(&ChildOf, &mut Stamp, &mut Transform, &mut Visibility), With<Mark>>,
) {
    let (hero, step) = (session.school.game().hero_id(), DIZZY.step(time.elapsed()));
    for (parent, mut stamp, mut transform, mut visibility) in &mut marks {
        let mark = figures.get(parent.parent()).ok().and_then(|figure| {
            let head = Point::default().up(figure.likeness.height);
            match figure.likeness.body.pose {
                Pose::KnockedOut | Pose::KnockedOver => Some((DIZZY.0[step % DIZZY.0.len()], head)),
                _ if figure.id == hero && is_hero_in_a_crowd(&session.school) => {
                    Some(("fx/you", head.up(2 + step as i32 / 2 % 2)))
                }
                _ => None,
            }
        });
        visibility.set_if_neq(visible_if(mark.is_some()));
        if let Some((piece, at)) = mark {
            stamp.set_if_neq(Stamp::piece(piece));
            transform.set_if_neq(beside(at, true));
        }
    }
}

fn is_hero_in_a_crowd(school: &School) -> bool {
    let here = school.hero().body.at;
    let is_near = |other: &Actor| {
        let Point { x, y } = other.body.at - here;
        other.kind == Kind::Character && x.abs() <= 6 && y.abs() <= 1
    };
    !school.today().is_won() && school.actors().filter(is_near).nth(1).is_some()
}
