//! What must be true after every tick, whatever is pressed.

use std::collections::HashMap;

use skoolyard_content::{Id, Point, Pose};
use skoolyard_sim::{Event, Frame, Kind, School, Stride};

/// Longer than anyone has reason to stay put: a few periods, with the clock stopped for some of them.
const PATIENCE: u64 = 15_000;

#[derive(Default)]
pub struct Invariants {
    last_moved: HashMap<Id, (Point, u64)>,
    last_bell: u64,
}

impl Invariants {
    pub fn check(&mut self, school: &School) {
        let (game, tick) = (school.game(), school.clock().tick);
        let context = || format!("on tick {tick} of {}", game.title);
        for event in school.events() {
            assert!(!matches!(event, Event::Fault { .. }), "{event:?} {}", context());
            if matches!(event, Event::Bell | Event::GameOver | Event::NewGame) {
                self.last_bell = tick;
            }
        }
        assert!(tick - self.last_bell < PATIENCE, "the clock has stopped {}", context());

        let mut chairs = Vec::new();
        for actor in school.actors().filter(|actor| actor.kind.is_person()) {
            let (id, body) = (actor.id, actor.body);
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
            if *place != body.at {
                (*place, *since) = (body.at, tick);
            }
            assert!(tick - *since < PATIENCE, "{id} is stuck {}: {:?}", context(), actor.stack);
        }

        let is_in_view =
            school.view().on_screen(game).contains(school.hero().body.at.x.min(game.layout.width - 3));
        assert!(is_in_view, "the hero is out of view {}", context());
    }
}
