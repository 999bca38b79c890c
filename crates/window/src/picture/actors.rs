//! A sprite for each person and thing, which slides from tile to tile.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::{Facing, Game, Id, Point, Pose, Trait};
use skoolyard_scenery::{Cast, Cell, TILE, feet};
use skoolyard_sim::{Actor, Frame as Command, Kind, Liquid, Stride};

use crate::drawing::{Art, Depth, Lens, Stamp, Subject, beside, visible_if};
use crate::{Frame, Screen, Session, Tick};

/// Anything that moves further than this at once has not travelled there.
const LONGEST_SLIDE: f32 = 4.0 * TILE as f32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Roll>()
        .add_systems(FixedUpdate, retarget.in_set(Tick::Follow))
        .add_systems(Update, (muster, retarget, slide).chain().in_set(Frame::Move))
        .add_systems(Update, (dress, show_shadows).chain().in_set(Frame::Show))
        .add_systems(OnExit(Screen::Playing), |mut roll: ResMut<Roll>| roll.0.clear());
}

/// The entity of each actor who is out and about.
#[derive(Resource, Default, Deref)]
pub(super) struct Roll(HashMap<Id, Entity>);

/// Where people and things are drawn on this frame.
#[derive(SystemParam)]
pub struct Figures<'w, 's> {
    session: Res<'w, Session>,
    roll: Res<'w, Roll>,
    figures: Query<'w, 's, &'static Figure>,
}

impl Figures<'_, '_> {
    pub fn feet(&self, id: Id) -> Option<Point> {
        Some(self.figures.get(*self.roll.get(&id)?).ok()?.feet)
    }

    pub fn head(&self, id: Id) -> Option<Point> {
        let school = &self.session.school;
        Some(head_of(&school.actor(id)?, self.feet(id)?, school.game()))
    }
}

#[derive(Component)]
#[require(Stamp, DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Figure {
    pub id: Id,
    /// The pixel between his feet, on this frame.
    pub feet: Point,
    /// A pose that he shows in place of standing, and the time until which he does.
    pub gesture: Option<(Pose, Duration)>,
    /// The time until which he is white.
    pub flash: Duration,
    /// His place among the actors, which settles who is in front and how a little boy looks.
    number: usize,
    slide: Slide,
}

/// A move from one place to another, timed by the clock that the ticks keep.
#[derive(Clone, Copy)]
struct Slide {
    from: Vec2,
    to: Vec2,
    start: Duration,
    length: Duration,
}

#[derive(Component)]
struct Shadow;

impl Slide {
    fn rest(at: Vec2) -> Self {
        Self { from: at, to: at, start: Duration::ZERO, length: Duration::ZERO }
    }

    fn at(self, now: Duration) -> Vec2 {
        match now.saturating_sub(self.start) {
            gone if gone >= self.length => self.to,
            gone => self.from.lerp(self.to, gone.div_duration_f32(self.length)),
        }
    }
}

/// The pixel just above someone's head.
pub fn head_of(actor: &Actor, feet: Point, game: &Game) -> Point {
    let is_adult = game.character(actor.id).is_some_and(|it| it.is(Trait::Adult));
    feet.up(match actor.body.pose {
        Pose::KnockedOut => 22,
        Pose::KnockedOver | Pose::SittingOnFloor => 34 + 8 * i32::from(is_adult),
        _ if is_adult => 58,
        _ => 48,
    })
}

/// Where an actor's feet belong, with half a stride counted as half a tile.
fn target(actor: &Actor) -> Vec2 {
    let (at, half) = (feet(actor.body.at), TILE / 2);
    let ahead = actor.body.facing.sign() * half;
    let (x, y) = match actor.body.stride {
        None => (0, 0),
        Some(Stride::Level | Stride::Shuffle) => (ahead, 0),
        Some(Stride::Up | Stride::Down) => (ahead, half),
    };
    IVec2::new(at.x + x, at.y + y).as_vec2()
}

/// The ticks that an actor's moves take.
fn pace(actor: &Actor, game: &Game) -> i32 {
    match (actor.kind, actor.stack.top()) {
        // Their pictures hold their movement.
        (Kind::Jet | Kind::Stinkbomb | Kind::DeskLid | Kind::Plant, _) => 0,
        (_, Some(Command::Ride(_))) => game.bike.values().next().map_or(actor.gap, |bike| bike.gap),
        _ => actor.gap,
    }
}

fn muster(session: Res<Session>, mut roll: ResMut<Roll>, mut commands: Commands) {
    let school = &session.school;
    roll.0.retain(|id, entity| {
        let is_out = school.actor(*id).is_some_and(|actor| !actor.body.hidden);
        if !is_out {
            commands.entity(*entity).despawn();
        }
        is_out
    });
    for (number, actor) in school.actors().enumerate().filter(|(_, actor)| !actor.body.hidden) {
        roll.0.entry(actor.id).or_insert_with(|| {
            let (id, feet, slide) = (actor.id, feet(actor.body.at), Slide::rest(target(&actor)));
            let mut figure =
                commands.spawn(Figure { id, feet, gesture: None, flash: Duration::ZERO, number, slide });
            if actor.kind.is_person() {
                figure.with_child((Shadow, Stamp::piece("fx/shadow"), beside(Point::default(), false)));
            }
            figure.id()
        });
    }
}

/// Runs after each tick, and on each frame for the sake of reloads and new games.
fn retarget(session: Res<Session>, time: Res<Time<Fixed>>, mut figures: Query<&mut Figure>) {
    let (school, now) = (&session.school, time.elapsed());
    for mut figure in &mut figures {
        let Some(actor) = school.actor(figure.id) else { continue };
        let (from, to) = (figure.slide.at(now), target(&actor));
        if to != figure.slide.to && !actor.body.hidden {
            let length = time.timestep() * pace(&actor, school.game()) as u32;
            let is_near = from.distance(to) <= LONGEST_SLIDE;
            figure.slide = if is_near { Slide { from, to, start: now, length } } else { Slide::rest(to) };
        }
    }
}

fn slide(time: Res<Time<Fixed>>, mut figures: Query<&mut Figure>) {
    for mut figure in &mut figures {
        let at = figure.slide.at(time.elapsed() + time.overstep()).round().as_ivec2();
        figure.feet = Point::new(at.x, at.y);
    }
}

fn dress(
    session: Res<Session>,
    art: Res<Art>,
    time: Res<Time>,
    lens: Single<&Lens>,
    mut figures: Query<(&Figure, &mut Stamp, &mut Transform, &mut Visibility)>,
) {
    let (school, in_view) = (&session.school, lens.view().grown(12 * TILE, 5 * TILE));
    for (figure, mut stamp, mut transform, mut visibility) in &mut figures {
        let actor = in_view.contains(figure.feet).then(|| school.actor(figure.id)).flatten();
        let cell = actor.zip(art.cast.as_ref()).and_then(|(it, cast)| figure.cell(&it, cast, time.elapsed()));
        visibility.set_if_neq(visible_if(cell.is_some()));
        let Some((actor, cell)) = actor.zip(cell) else { continue };
        let subject = if time.elapsed() < figure.flash { Subject::Flash(cell) } else { Subject::Cell(cell) };
        stamp.set_if_neq(Stamp { subject, mirrored: actor.body.facing == Facing::Right });
        let rise = (figure.number % 4096) as f32 / 4096.0;
        transform.set_if_neq(depth(&actor, school.game()).raised(figure.feet, rise));
    }
}

impl Figure {
    fn cell(&self, actor: &Actor, cast: &Cast, now: Duration) -> Option<Cell> {
        let pose = actor.body.pose;
        let cell = |pose| cast.cell(actor.sprites, pose, self.number);
        match self.gesture {
            Some((gesture, until)) if now < until && pose.is_standing() => cell(gesture),
            _ if actor.kind == Kind::Jet && actor.liquid == Some(Liquid::Sherry) => {
                cast.sherry_cell(actor.sprites, pose)
            }
            _ => cell(pose),
        }
    }
}

fn depth(actor: &Actor, game: &Game) -> Depth {
    match actor.kind {
        Kind::Hero => Depth::Hero,
        Kind::Character if game.character(actor.id).is_some_and(|it| it.is(Trait::Adult)) => Depth::Adults,
        Kind::Character => Depth::Pupils,
        Kind::Plant | Kind::DeskLid | Kind::Bike => Depth::Furniture,
        _ => Depth::Missiles,
    }
}

/// Nobody has a shadow on the stairs or in the air.
fn show_shadows(
    session: Res<Session>,
    figures: Query<&Figure>,
    mut shadows: Query<(&ChildOf, &mut Visibility), With<Shadow>>,
) {
    let (game, origin) = (session.school.game(), feet(Point::default()));
    for (parent, mut visibility) in &mut shadows {
        let Ok(figure) = figures.get(parent.parent()) else { continue };
        let Point { x, y } = figure.feet - origin;
        let is_grounded = y % TILE == 0 && game.floor_at(Point::new(x / TILE, y / TILE)).is_some();
        visibility.set_if_neq(visible_if(is_grounded));
    }
}
