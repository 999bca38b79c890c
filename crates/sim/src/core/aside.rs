//! Breaking off to do something else, and then going back to what was being done.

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

/// Where he was standing, and for which list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Post {
    at: Point,
    facing: Facing,
    list: Id,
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
    let busy = world.stack_mut(me).pop_if(|frame| matches!(frame, Frame::Cross(_) | Frame::MoveDoor(_)));
    end_from(world, game, me, |frame| {
        matches!(frame, Frame::Aside(_) | Frame::Speak(_) | Frame::Stroll(_) | Frame::Using(_))
    });
    let (body, stack) = (world.body(me), world.stack(me));
    let is_travelling = matches!(stack.top(), Some(Frame::Travel(_) | Frame::Errand(_)));
    let post = match earlier {
        Some(earlier) => earlier.post,
        None => stack.list().filter(|_| !is_travelling && !body.hidden).map(|list| Post {
            at: game.nearest_floor_spot(body.at),
            facing: body.facing,
            list,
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

impl Act for Aside {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if !std::mem::replace(&mut self.has_begun, true) {
            return Step::push(Steps::of(self.list));
        }
        self.cancel(world, game, me);
        match self.post.filter(|post| world.stack(me).list() == Some(post.list)) {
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
