//! Which cycle of frames shows someone in a game with days, and where he is drawn if something holds him.

use std::time::Duration;

use skoolyard_content::{Id, Point, Pose};
use skoolyard_scenery::{Cast, TILE};
use skoolyard_sim::{Actor, Kind, School};

const FRAME_TIME: Duration = Duration::from_millis(330);
/// Where something is in the arms of someone who faces right, from his feet.
const IN_ARMS: Point = Point::new(10, -14);
/// How far in front of him something is that he pushes.
const AHEAD: i32 = 30;
/// Within how many columns of the hero someone else could be taken for him.
const COMPANY: i32 = 4;
/// How many columns from someone in a hiding place the hero is drawn, so as not to cover him.
const ELBOW_ROOM: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Act {
    pub name: Id,
    /// Whether the ground that he covers turns the frames, so that his feet do not slide.
    is_paced: bool,
}

impl Act {
    /// The first that his sprites have, of those that would suit.
    pub fn of(school: &School, cast: &Cast, actor: &Actor) -> Option<Self> {
        let (id, game) = (actor.id, school.game());
        let is_moving = school.is_moving(id) || actor.body.stride.is_some();
        let is_haste = |pose: &Id| game.actions.values().any(|verb| verb.pose == Some(*pose));
        let manner = school.manner_of(id).filter(|pose| is_moving || !is_haste(pose));
        let load = || school.holdings().any(|(load, by)| by == id && held_at(school, load).is_some());
        let is_talking = actor.speech.is_some() || school.remark_of(id).is_some();
        let is_standing = actor.body.pose.is_standing();
        let named = |name: &str, is_so: bool| Id::existing(name).filter(|_| is_so);
        let choices = [
            (named("USE", actor.body.pose == Pose::ArmUp), false),
            ((!is_standing).then(|| actor.body.pose.id()), false),
            (manner.filter(|_| is_standing), true),
            (named("HOLD", is_standing && load()), true),
            (named("WALK", is_standing && is_moving), true),
            (named("TALK", is_standing && is_talking), false),
            (named("IDLE", is_standing), false),
        ];
        let mut acts =
            choices.into_iter().filter_map(|(name, is_paced)| Some(Self { name: name?, is_paced }));
        acts.find(|act| cast.frame(actor.sprites, act.name, 0).is_some())
    }

    pub fn frame(self, feet: Point, now: Duration) -> usize {
        match self.is_paced {
            true => (feet.x.unsigned_abs() / (TILE as u32 / 2)) as usize,
            false => {
                now.div_duration_f32(FRAME_TIME) as usize + feet.x.unsigned_abs() as usize / TILE as usize
            }
        }
    }
}

/// The outermost holder of a person or a thing that is held in plain sight, and how far it is from his feet.
pub fn held_at(school: &School, body: Id) -> Option<(Id, Point)> {
    let (game, holder) = (school.game(), school.holder_of(body).filter(|_| !school.is_concealed(body))?);
    let ahead = school.actor(holder)?.body.facing.sign();
    let own = match (game.thing(holder), game.bulk(body)?.pose.map(Id::as_str)) {
        (Some(thing), _) => thing.shift + thing.contents_shift,
        (None, None | Some("HOLD")) => Point::new(IN_ARMS.x * ahead, IN_ARMS.y),
        (None, Some("PUSH")) => Point::new(AHEAD * ahead, 0),
        // The carrier's own picture has it in his arms.
        (None, Some(_)) => return None,
    };
    match school.holder_of(holder) {
        Some(_) => held_at(school, holder).map(|(outermost, offset)| (outermost, offset + own)),
        None => Some((holder, own)),
    }
}

pub(super) fn is_in_company(school: &School, hero: Point) -> bool {
    let mut others = school.actors().filter(|it| it.kind == Kind::Character && !it.body.hidden);
    !school.today().is_won() && others.any(|it| it.body.at.steps_to(hero) <= COMPANY)
}

/// How many pixels to the right of his place the hero is drawn, once he has stopped in front of someone hidden.
pub(super) fn standing_back(school: &School, actor: &Actor) -> i32 {
    if actor.kind != Kind::Hero || actor.body.stride.is_some() || school.is_moving(actor.id) {
        return 0;
    }
    let (game, at) = (school.game(), actor.body.at);
    let lodgers = school.holdings().filter(|(it, _)| game.characters.contains_key(it));
    let places = lodgers.filter(|(it, _)| game.thing(school.outermost(*it)).is_some());
    let mut places = places.filter_map(|(it, _)| school.place(it));
    places.find(|it| it.y == at.y && (at.x - it.x).abs() < ELBOW_ROOM).map_or(0, |it| {
        let side = if at.x == it.x { -actor.body.facing.sign() } else { (at.x - it.x).signum() };
        (it.x + side * ELBOW_ROOM - at.x) * TILE
    })
}
