//! Breaking off to do something else, and then going back to what was being done.
//!
//! "He" is whoever breaks off, who may be the hero.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Point, Pose};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::movement::Travel;
use super::posing::Face;
use super::rules::Parties;
use super::senses;
use super::stack::end_from;
use super::steps::Steps;
use crate::wiring::frames::Frame;

/// An errand from `Send` outranks every heed.
const SENT: i32 = i32::MAX;

/// A heed or an errand in progress. A person has one at most, and a change of duty waits for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aside {
    pub list: Id,
    /// What set him off, and where that was.
    pub about: Option<Id>,
    pub spot: Option<Point>,
    pub priority: i32,
    post: Option<Post>,
    has_begun: bool,
}

/// Where he was standing. It no longer matters once he has been given something else to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Post {
    at: Point,
    facing: Facing,
    interruptions: u32,
}

pub(crate) fn of(world: &World, who: Entity) -> Option<Aside> {
    world.stack(who).frames().find_map(|frame| if let Frame::Aside(it) = frame { Some(*it) } else { None })
}

/// The list that someone is really following just now.
pub(crate) fn doing(world: &World, who: Entity) -> Option<Id> {
    of(world, who).map(|aside| aside.list).or(world.stack(who).list())
}

pub(crate) fn send(world: &mut World, game: &Game, parties: Parties, who: Entity, list: Id) {
    if world.role(who).kind.is_person() {
        // To someone who is sent by another, the sender is `"$it"`.
        let it = if who == parties.me { parties.it } else { Some(parties.me) };
        begin(
            world,
            game,
            Parties { me: who, it, spot: parties.spot.filter(|_| who == parties.me) },
            list,
            SENT,
        );
    }
}

/// Has `"$me"` break off, in place of any aside that he is on. A door or a ladder is finished with first.
pub(crate) fn begin(
    world: &mut World,
    game: &Game,
    Parties { me, it, spot }: Parties,
    list: Id,
    priority: i32,
) {
    let earlier = of(world, me);
    let must_finish = |frame: &Frame| matches!(frame, Frame::Cross(_) | Frame::MoveDoor(_));
    let busy = world.stack(me).frames().copied().find(must_finish);
    world.stack_mut(me).discard(must_finish);
    end_from(world, game, me, |frame| {
        matches!(frame, Frame::Aside(_) | Frame::Speak(_) | Frame::Stroll(_) | Frame::Using(_))
    });
    let (body, stack) = (world.body(me), world.stack(me));
    let is_travelling = matches!(stack.top(), Some(Frame::Travel(_) | Frame::Errand(_)));
    let is_at_work = me != world.hero() && (stack.list().is_some() || !stack.is_empty());
    let post = match earlier {
        Some(earlier) => earlier.post,
        None => (is_at_work && !is_travelling && !body.hidden).then(|| Post {
            at: game.landing_place(body.at),
            facing: body.facing,
            interruptions: stack.interruptions(),
        }),
    };
    if busy.is_none() && !body.pose.is_standing() {
        world.set_pose(me, Pose::Walk0);
    }
    let about = it.map(|it| world.id_of(it));
    let stack = world.stack_mut(me);
    stack.push(Aside { list, about, spot, priority, post, has_begun: false });
    busy.into_iter().for_each(|frame| stack.push(frame));
}

/// Leaves out the rest of someone's aside, and says whether he has one.
pub(crate) fn give_up(world: &mut World, who: Entity) -> bool {
    let mut frames = world.stack_mut(who).frames_mut().skip_while(|frame| !matches!(frame, Frame::Aside(_)));
    let has_one = frames.next().is_some();
    for frame in frames {
        if let Frame::Steps(steps) = frame {
            steps.next = usize::MAX;
        }
    }
    has_one
}

/// He has been moved, so where he stood no longer matters.
pub(crate) fn forget_way_back(world: &mut World, who: Entity) {
    for frame in world.stack_mut(who).frames_mut() {
        if let Frame::Aside(aside) = frame {
            aside.post = None;
        }
    }
}

impl Aside {
    pub(crate) fn places(&self) -> impl Iterator<Item = Point> {
        self.spot.into_iter().chain(self.post.map(|post| post.at))
    }
}

impl Act for Aside {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if !std::mem::replace(&mut self.has_begun, true) {
            return Step::push(Steps::of(self.list));
        }
        self.cancel(world, game, me);
        match self.post.filter(|post| !world.stack(me).was_interrupted_since(post.interruptions)) {
            Some(Post { at, facing, .. }) => {
                world.stack_mut(me).push(Face(facing));
                Step::replace(Travel::to(at))
            }
            None => Step::Done,
        }
    }

    fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
        senses::rest(world, game, me, self.list);
    }
}
