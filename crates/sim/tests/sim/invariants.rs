//! What must be true after every tick, whatever is pressed.

use std::collections::HashMap;

use skoolyard_content::{Id, Point, Pose};
use skoolyard_sim::{Event, Frame, Kind, School, Stride};

/// Longer than anyone has reason to stay put: a few periods, with the clock stopped for some of them.
const PATIENCE: u64 = 15_000;

/// The longest that the clock may stand, and that the hero may be without the use of his keys.
const LONGEST_STOP: u64 = 5000;
const LONGEST_HOLD: u64 = 4000;
/// A stack only gets this deep if something is pushed that never ends.
const DEEPEST_STACK: usize = 24;

#[derive(Clone, Default)]
pub struct Invariants {
    last_moved: HashMap<Id, (Point, u64)>,
    last_bell: u64,
    clock_last_ran: u64,
    hero_last_free: u64,
    /// An edit can take away what someone is heading for, so until the bell a fault is no surprise.
    is_edited: bool,
}

impl Invariants {
    pub const fn note_edit(&mut self) {
        self.is_edited = true;
    }

    pub fn check(&mut self, school: &School) {
        self.check_time(school);
        self.check_people(school);
    }

    fn check_time(&mut self, school: &School) {
        let (tick, context) = (school.clock().tick, || context(school));
        for event in school.events() {
            let is_fault = matches!(event, Event::Fault { .. } | Event::ScriptError { .. });
            assert!(self.is_edited || !is_fault, "{event:?} {}", context());
            if matches!(event, Event::Bell | Event::GameOver | Event::NewGame) {
                (self.last_bell, self.is_edited) = (tick, false);
            }
        }
        if !school.clock().stopped {
            self.clock_last_ran = tick;
        }
        let (hero, status) = (school.hero(), school.hero_status());
        if hero.stack.is_empty() && !hero.body.hidden && status.frozen_by.is_none() && !status.is_injured {
            self.hero_last_free = tick;
        }
        assert!(tick - self.last_bell < PATIENCE, "the bell never rings {}", context());
        assert!(tick - self.clock_last_ran < LONGEST_STOP, "the clock has stopped {}", context());
        assert!(tick - self.hero_last_free < LONGEST_HOLD, "the hero is stuck {}: {hero:?}", context());
    }

    fn check_people(&mut self, school: &School) {
        let (game, tick, context) = (school.game(), school.clock().tick, || context(school));
        let mut chairs = Vec::new();
        // Someone who comes back after an edit has not been standing still meanwhile.
        if self.is_edited {
            self.last_moved.retain(|id, _| school.actor(*id).is_some());
        }
        for actor in school.actors().filter(|actor| actor.kind.is_person()) {
            let (id, body) = (actor.id, actor.body);
            // Falls pile up on someone who is felled as he rises, and all end together when he is let be.
            let frames =
                actor.stack.frames().filter(|it| !matches!(it, Frame::Floored(_) | Frame::KnockedOver(_)));
            assert!(frames.count() < DEEPEST_STACK, "{id} has {:?} {}", actor.stack, context());
            let is_aloft =
                actor.stack.frames().any(|frame| matches!(frame, Frame::EvadeMouse(it) if it.is_aloft));
            let ground = body.at.up(-i32::from(is_aloft || body.stride == Some(Stride::Up)));
            let is_grounded = match actor.kind {
                Kind::Hero => game.floor_at(game.nearest_floor_spot(ground)).is_some(),
                _ => game.layout.spot(ground).is_ground(),
            };
            assert!(is_grounded, "{id} is off the floor, {body:?}, {}", context());

            let is_flying = actor.kind == Kind::Hero && !actor.stack.is_empty();
            if body.pose == Pose::SittingOnChair && game.floor_at(body.at).is_some() && !is_flying {
                let room = game.room_at(body.at).and_then(|(room, _)| game.chairs.get(&room));
                assert!(
                    room.is_some_and(|row| row.contains(&body.at.x)),
                    "{id} sits on nothing {}",
                    context()
                );
                assert!(!chairs.contains(&body.at), "{id} shares a chair {}", context());
                chairs.push(body.at);
            }

            let (place, since) = self.last_moved.entry(id).or_insert((body.at, tick));
            let is_unemployed =
                actor.kind == Kind::Character && actor.stack.list().is_none() && school.brain(id).is_none();
            if *place != body.at || is_unemployed {
                (*place, *since) = (body.at, tick);
            }
            assert!(tick - *since < PATIENCE, "{id} is stuck {}: {:?}", context(), actor.stack);
        }

        let is_in_view =
            school.view().on_screen(game).contains(school.hero().body.at.x.min(game.layout.width - 3));
        assert!(is_in_view, "the hero is out of view {}", context());
    }
}

fn context(school: &School) -> String {
    let (game, clock) = (school.game(), school.clock());
    format!("in {} with {:?}, at {clock:?} and {:?}", game.title, game.mods, school.score())
}
