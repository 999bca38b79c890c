//! A sprite for each person and thing, which slides from tile to tile.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use skoolyard_content::{Facing, Game, Id, Point, Pose, Trait};
use skoolyard_scenery::{CELL, Cast, TILE, feet};
use skoolyard_sim::{Actor, Body, Frame as Command, Kind, Liquid, School, Stride};

use super::acts::{Act, held_at, is_in_company, standing_back};
use crate::drawing::{Art, Depth, Lens, Stamp, Subject, beside, visible_if};
use crate::look::Lit;
use crate::play::has_moved_on;
use crate::{FrameStep, Screen, Session};

/// Anything that moves further than this at once has not travelled there.
const LONGEST_SLIDE: f32 = 4.0 * TILE as f32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Roll>()
        .add_systems(Update, (muster.run_if(has_moved_on), slide).chain().in_set(FrameStep::Move))
        .add_systems(Update, (dress, show_shadows).chain().in_set(FrameStep::Show))
        .add_systems(OnExit(Screen::Playing), |mut roll: ResMut<Roll>| roll.0.clear());
}

/// The entity of each actor who is out and about.
#[derive(Resource, Default, Deref)]
pub(super) struct Roll(HashMap<Id, Entity>);

/// Where people and things are drawn on this frame.
#[derive(SystemParam)]
pub struct Figures<'w, 's> {
    roll: Res<'w, Roll>,
    figures: Query<'w, 's, &'static Figure>,
}

impl Figures<'_, '_> {
    fn get(&self, id: Id) -> Option<&Figure> {
        self.figures.get(*self.roll.get(&id)?).ok()
    }

    pub fn feet(&self, id: Id) -> Option<Point> {
        Some(self.get(id)?.feet)
    }

    pub fn head(&self, id: Id) -> Option<Point> {
        Some(self.get(id)?.head())
    }
}

#[derive(Component)]
#[require(Stamp, Lit = Lit::Figure, DespawnOnExit::<Screen>(Screen::Playing))]
pub struct Figure {
    pub id: Id,
    /// The pixel between his feet, on this frame.
    pub feet: Point,
    /// A pose that he shows in place of standing, and the time until which he does.
    pub gesture: Option<(Pose, Duration)>,
    /// The time until which he is white.
    pub flash: Duration,
    pub(super) likeness: Likeness,
    slide: Slide,
}

/// What shows of an actor. It is copied once a tick, which saves asking the school on every frame.
#[derive(Clone, Copy)]
pub(super) struct Likeness {
    pub body: Body,
    /// In pixels, as he is posed.
    pub height: i32,
    sprites: Id,
    is_sherry: bool,
    /// Whether he has to be picked out from those round him.
    is_rimmed: bool,
    /// In a game with days, the cycle of frames that he is going through.
    act: Option<Act>,
    depth: Depth,
    /// His place among the actors, which settles who is in front and how a little boy looks.
    number: usize,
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
pub(super) fn head_of(actor: &Actor, game: &Game) -> Point {
    feet(actor.body.at).up(Likeness::of(actor, 0, game).height)
}

impl Likeness {
    fn of(actor: &Actor, number: usize, game: &Game) -> Self {
        let is_adult = game.character(actor.id).is_some_and(|it| it.is(Trait::Adult));
        let height = match actor.body.pose {
            _ if !actor.kind.is_person() => TILE,
            Pose::KnockedOut => 22,
            Pose::KnockedOver | Pose::SittingOnFloor => 34 + 8 * i32::from(is_adult),
            _ if is_adult => 58,
            _ => 48,
        };
        let depth = match actor.kind {
            Kind::Hero => Depth::Hero,
            Kind::Character if is_adult => Depth::Adults,
            Kind::Character => Depth::Pupils,
            Kind::Plant | Kind::DeskLid | Kind::Bike => Depth::Furniture,
            _ => Depth::Missiles,
        };
        let is_sherry = actor.kind == Kind::Jet && actor.liquid == Some(Liquid::Sherry);
        Self {
            body: actor.body,
            height,
            sprites: actor.sprites,
            is_sherry,
            is_rimmed: false,
            act: None,
            depth,
            number,
        }
    }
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

/// How an actor looks, where his feet belong and the ticks that he takes to get there, unless he is out of sight.
fn sighting(school: &School, art: &Art, actor: &Actor, number: usize) -> Option<(Likeness, Vec2, i32)> {
    let mut likeness = Likeness::of(actor, number, school.game());
    if let Some(cast) = art.cast.as_ref().filter(|_| actor.kind.is_person() && !school.game().days.is_empty())
    {
        likeness.act = Act::of(school, cast, actor);
        likeness.is_rimmed = actor.kind == Kind::Hero && is_in_company(school, actor.body.at);
        let cell = likeness.act.and_then(|act| cast.frame(actor.sprites, act.name, 0));
        let cell = cell.or_else(|| cast.cell(actor.sprites, actor.body.pose, number));
        likeness.height = cell.map_or(likeness.height, |cell| cast.cutout(cell).height_above_anchor() + 1);
    }
    if !actor.body.hidden {
        // On a link he moves a whole tile at a time.
        let turns = 1 + i32::from(matches!(actor.stack.top(), Some(Command::Cross(_))));
        let to = target(actor) + Vec2::X * standing_back(school, actor) as f32;
        return Some((likeness, to, turns * pace(actor, school.game())));
    }
    let (holder, offset) = held_at(school, actor.id)?;
    let holder = school.actor(holder)?;
    if holder.kind.is_person() {
        (likeness.depth, likeness.body.facing) = (Depth::Missiles, holder.body.facing);
    }
    Some((likeness, target(&holder) + IVec2::new(offset.x, offset.y).as_vec2(), holder.gap))
}

/// Gives a figure to whoever has come out, sets each one off to where its actor now is, and ends the rest.
fn muster(
    session: Res<Session>,
    (time, art): (Res<Time<Fixed>>, Res<Art>),
    mut roll: ResMut<Roll>,
    mut figures: Query<&mut Figure>,
    mut commands: Commands,
) {
    let now = time.elapsed();
    let fresh = HashMap::with_capacity(roll.len());
    let mut absent = std::mem::replace(&mut roll.0, fresh);
    for (number, actor) in session.school.actors().enumerate().filter(|(_, actor)| actor.kind != Kind::Thing)
    {
        let Some((likeness, to, ticks)) = sighting(&session.school, &art, &actor, number) else { continue };
        let id = actor.id;
        let entity = absent.remove(&id).unwrap_or_else(|| {
            let (feet, slide) = (Point::new(to.x as i32, to.y as i32), Slide::rest(to));
            let mut figure =
                commands.spawn(Figure { id, feet, gesture: None, flash: Duration::ZERO, likeness, slide });
            if actor.kind.is_person() {
                figure.with_child((Shadow, Stamp::piece("fx/shadow"), beside(Point::default(), false)));
            }
            figure.id()
        });
        roll.0.insert(id, entity);
        let Ok(mut figure) = figures.get_mut(entity) else { continue };
        figure.likeness = likeness;
        if to != figure.slide.to {
            let (from, length) = (figure.slide.at(now), time.timestep() * ticks as u32);
            let is_near = from.distance(to) <= LONGEST_SLIDE;
            figure.slide = if is_near { Slide { from, to, start: now, length } } else { Slide::rest(to) };
        }
    }
    absent.into_values().for_each(|entity| commands.entity(entity).despawn());
}

fn slide(time: Res<Time<Fixed>>, mut figures: Query<&mut Figure>) {
    for mut figure in &mut figures {
        let at = figure.slide.at(time.elapsed() + time.overstep()).round().as_ivec2();
        figure.feet = Point::new(at.x, at.y);
    }
}

/// In a crowd many are exactly behind another who looks the same, and those are not drawn.
fn dress(
    art: Res<Art>,
    time: Res<Time>,
    lens: Single<&Lens>,
    mut drawn: Local<HashSet<(Stamp, Point)>>,
    mut figures: Query<(&Figure, &mut Stamp, &mut Transform, &mut Visibility)>,
) {
    let Some(cast) = &art.cast else { return };
    let in_view = lens.view().grown(CELL.x, CELL.y);
    drawn.clear();
    for (figure, mut stamp, mut transform, mut visibility) in &mut figures {
        let look = in_view.contains(figure.feet).then(|| figure.stamp(cast, time.elapsed())).flatten();
        let look = look.filter(|look| drawn.insert((*look, figure.feet)));
        visibility.set_if_neq(visible_if(look.is_some()));
        if let Some(look) = look {
            let Likeness { depth, number, .. } = figure.likeness;
            stamp.set_if_neq(look);
            transform.set_if_neq(depth.raised(figure.feet, (number % 4096) as f32 / 4096.0));
        }
    }
}

impl Figure {
    /// The pixel just above his head.
    pub const fn head(&self) -> Point {
        self.feet.up(self.likeness.height)
    }

    fn stamp(&self, cast: &Cast, now: Duration) -> Option<Stamp> {
        let Likeness { body, sprites, is_sherry, is_rimmed, act, number, .. } = self.likeness;
        let cell = match self.gesture {
            Some((gesture, until)) if now < until && body.pose.is_standing() => {
                cast.cell(sprites, gesture, number)
            }
            _ if let Some(act) = act => cast.frame(sprites, act.name, act.frame(self.feet, now)),
            _ if is_sherry => cast.sherry_cell(sprites, body.pose),
            _ => cast.cell(sprites, body.pose, number),
        }?;
        let subject = match (now < self.flash, is_rimmed) {
            (true, _) => Subject::Flash(cell),
            (false, true) => Subject::Rimmed(cell),
            (false, false) => Subject::Cell(cell),
        };
        Some(Stamp { subject, mirrored: body.facing == Facing::Right })
    }
}

/// Nobody has a shadow on the stairs or in the air.
fn show_shadows(
    session: Res<Session>,
    figures: Query<(&Figure, &Visibility), Without<Shadow>>,
    mut shadows: Query<(&ChildOf, &mut Visibility), With<Shadow>>,
) {
    let (game, origin) = (session.school.game(), feet(Point::default()));
    for (parent, mut visibility) in &mut shadows {
        let Ok((figure, Visibility::Inherited)) = figures.get(parent.parent()) else { continue };
        let Point { x, y } = figure.feet - origin;
        let is_grounded = y % TILE == 0 && game.floor_at(Point::new(x / TILE, y / TILE)).is_some();
        visibility.set_if_neq(visible_if(is_grounded));
    }
}
