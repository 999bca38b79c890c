//! Turns an objective's target into a place to stand, and what to do there.

mod kit;
mod shields;

use skoolyard_content::schema::{Room, Target};
use skoolyard_content::{Facing, Id, Interval, Point, Pose};
use skoolyard_sim::{Action, Body, Lock, School, hand};

use crate::guide::Guide;
use crate::objective::Goal;
use crate::roles::is_quizzer;
use crate::trouble::Trouble;
use crate::way::{first_barrier, length, route};

const FACINGS: [Facing; 2] = [Facing::Left, Facing::Right];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Destination {
    /// Where to stand. Someone to keep away from has no such place.
    pub at: Option<Point>,
    /// How many steps short of it is near enough.
    pub slack: i32,
    pub facing: Option<Facing>,
    /// Whether [`KeyHelp`](crate::KeyHelp) will take the last step for him, and turn him round.
    pub is_forgiving: bool,
    /// Whether the job is one for the catapult.
    pub is_shot: bool,
    /// What to press on getting there.
    pub action: Option<Action>,
    /// What to say then.
    pub words: Option<&'static str>,
    /// The tile, the person and the room that it is about.
    pub tile: Option<Point>,
    pub who: Option<Id>,
    pub room: Option<Id>,
}

impl Destination {
    fn at(at: Point) -> Self {
        Self { at: Some(at), ..Self::default() }
    }

    const fn facing(self, facing: Facing) -> Self {
        Self { facing: Some(facing), ..self }
    }

    const fn to(self, action: Action, words: &'static str) -> Self {
        Self { action: Some(action), words: Some(words), ..self }
    }

    const fn shooting(self) -> Self {
        Self { is_shot: true, ..self }
    }

    const fn saying(self, words: &'static str) -> Self {
        Self { words: Some(words), ..self }
    }
}

impl Guide<'_> {
    /// The key that brings the hero nearer to a goal's destination, until he is there.
    pub fn key_towards(&self, goal: &Goal, is_helped: bool) -> Option<Action> {
        let (way, destination) = goal.way.as_ref().zip(goal.destination)?;
        if is_helped && destination.is_forgiving && way.steps() <= 1 && self.hero.pose.is_standing() {
            return None;
        }
        let is_near = way.steps() <= destination.slack && way.corners.len() <= 2;
        let turn = destination.facing.filter(|facing| *facing != self.hero.facing).map(Action::walk);
        let key = if is_near { turn } else { way.key(self.school, is_helped) }?;
        let is_down = self.hero.pose.is_sitting() || self.hero.pose.is_knocked_down();
        Some(if is_down { Action::SitStand } else { key })
    }

    /// How many steps ahead of the hero his pellet can hit, once he is on the floor where a goal needs that.
    pub fn firing_range(&self, goal: &Goal) -> Option<Interval> {
        let at = goal.destination.filter(|it| it.is_shot)?.at?;
        let is_clear = |steps: &i32| !self.game.layout.wall_between(self.here, self.hero.ahead(*steps));
        let range =
            self.catapult_range().filter(|_| self.hero.pose.is_standing() && self.hero.at.y == at.y)?;
        Some(Interval::new(range.min, range.range().take_while(is_clear).last()?))
    }

    pub(crate) fn destination(&self, target: Target) -> Option<Destination> {
        let game = self.game;
        let destination = match target {
            Target::At(at) => Some(Destination::at(game.nearest_floor_spot(at))),
            Target::Location(place) => game.locations.get(&place).copied().map(Destination::at),
            Target::Room(id) => game.rooms.get(&id).map(|room| self.doorway(room)),
            Target::Character(who) => self.person(who, game.settings.beside_range),
            Target::Lesson => self.lesson_room().map(|(_, room)| self.doorway(room)),
            Target::Seat => self.seat(),
            Target::Culprit => match *self.troubles.first()? {
                (Trouble::Informer, who) => self.victim(who),
                (_, who) => Some(Destination { who: Some(who), ..Destination::default() }),
            },
            Target::Shield => self.shield(),
            Target::LetterHolder => {
                let silent = self.parts(Lock::Safe).into_iter().filter(|(_, part)| part.is_none());
                self.nearest(
                    silent.filter(|(who, _)| !is_quizzer(game, *who)).filter_map(|it| self.victim(it.0)),
                )
            }
            Target::ClueBoard => self.clue_board(),
            Target::CleanBoard => self.nearest(
                game.blackboards.keys().filter(|it| self.is_clean(**it)).filter_map(|it| self.board(*it)),
            ),
            Target::Safe => self.jump_at(game.safe.as_ref()?.at, "Jump for the safe"),
            Target::Desk => self.desk(),
            Target::EmptyCup => self.cup_to_fill(),
            Target::FullCup => self.full_cup(),
            Target::Window => self.window(),
            Target::Plant => self.plant(),
            Target::Cabinet => self.drinks(),
            Target::Frog => self.frog(),
            Target::Bike => self.bike(),
            Target::FrogCup => self.frog_cup(),
        }?;
        let room = destination.at.and_then(|at| game.room_at(at)).map(|(id, _)| id);
        Some(Destination { room: destination.room.or(room), ..destination })
    }

    /// The best of several: in the hero's class, not behind a door, not out of bounds, and then nearest.
    fn nearest(&self, choices: impl IntoIterator<Item = Destination>) -> Option<Destination> {
        let class = self.lesson_room().map(|(_, room)| room);
        let mut ranked = Vec::from_iter(choices.into_iter().filter_map(|choice| {
            let (at, corners) = (choice.at?, route(self.game, self.here, choice.at?)?);
            let is_truancy = class.is_some_and(|room| !room.holds(at));
            let must_turn = choice.facing.is_some_and(|facing| facing != self.hero.facing);
            let is_no_go = self.game.layout.spot(at).is_no_go;
            Some(((is_truancy, is_no_go, length(&corners), must_turn), corners, choice))
        }));
        ranked.sort_by_key(|(rank, ..)| *rank);
        // Looking for doors is the slow part, so it stops at the first way that has none shut.
        let &((least_truancy, ..), _, best) = ranked.first()?;
        let mut rivals = ranked.iter().take_while(|((is_truancy, ..), ..)| *is_truancy == least_truancy);
        Some(
            rivals
                .find(|(_, corners, _)| first_barrier(self.school, corners).is_none())
                .map_or(best, |it| it.2),
        )
    }

    /// Just inside a room, at the end that the hero will come to.
    fn doorway(&self, room: &Room) -> Destination {
        let end = |x| Destination::at(Point::new(x, room.y));
        let inside = end(self.here.x.clamp(room.x.min, room.x.max));
        match room.holds(self.here) {
            true => inside,
            false => self.nearest([end(room.x.min), end(room.x.max)]).unwrap_or(inside),
        }
    }

    /// The class shuffles forwards from the back, so until it has settled the front is the safest place.
    fn seat(&self) -> Option<Destination> {
        let (game, (id, room)) = (self.game, self.lesson_room()?);
        let Some(chairs) = game.chairs.get(&id).filter(|chairs| !chairs.is_empty()) else {
            let spot = self.doorway(room).facing(game.settings.assembly_facing);
            return Some(spot.to(Action::SitStand, "Sit on the floor"));
        };
        let sitters = self.school.actors().filter(|actor| actor.body.pose == Pose::SittingOnChair);
        let taken = Vec::from_iter(sitters.map(|it| it.body.at).filter(|at| room.holds(*at)));
        let chairs = chairs.iter().map(|x| Point::new(*x, room.y));
        let has_settled = self.school.clock().home_room.is_some();
        let steps = |chair: &Point| has_settled.then_some((chair.x - self.here.x).abs());
        let chair = chairs.min_by_key(|chair| (taken.contains(chair), steps(chair)))?;
        Some(Destination::at(chair).facing(game.chairs_face(id)).to(Action::SitStand, "Sit down"))
    }

    fn person(&self, who: Id, slack: i32) -> Option<Destination> {
        let (_, body) = self.bodies([&who]).next()?;
        Some(Destination { who: Some(who), slack, ..Destination::at(self.game.nearest_floor_spot(body.at)) })
    }

    /// Within catapult range of someone.
    fn victim(&self, who: Id) -> Option<Destination> {
        let range = self.catapult_range().unwrap_or(Interval::new(0, 1));
        let victim = self.person(who, range.max - 1)?.shooting();
        Some(victim.saying(match self.is_within(victim.at?, range.min) {
            true => "Too close! A pellet hits only between the marks on the floor",
            false => "Fire with [FIRE_CATAPULT], to hit him between the marks on the floor",
        }))
    }

    fn jump_at(&self, tile: Point, words: &'static str) -> Option<Destination> {
        self.nearest(take_offs(self.school, tile).map(|(at, facing)| {
            Destination { tile: Some(tile), is_forgiving: true, ..Destination::at(at) }
                .facing(facing)
                .to(Action::Jump, words)
        }))
    }

    /// Underneath a tile that is out of reach.
    fn below(&self, tile: Point) -> Destination {
        let at = self.game.nearest_floor_spot(tile.ahead(Facing::Left, 1));
        Destination { tile: Some(tile), slack: 2, ..Destination::at(at) }
    }
}

/// Where a jump puts the hero's hand on a tile, facing each way.
pub(crate) fn take_offs(school: &School, tile: Point) -> [(Point, Facing); 2] {
    FACINGS.map(|facing| {
        let reach = hand(school.game(), Body { at: Point::default(), facing, ..school.hero().body });
        ((tile - reach).up(-1), facing)
    })
}
