//! Where everyone will be for the rest of the period, if the hero behaves.

use std::rc::Rc;

use skoolyard_content::{Facing, Id, Point};
use skoolyard_sim::Kind;

use crate::take::{Moment, Take};

/// Someone arrives on a tile, turns round on it, or starts to speak there.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub tick: u64,
    pub who: Id,
    pub at: Point,
    pub facing: Facing,
    pub is_speaking: bool,
}

/// Someone who stays as he is counts as seen again after so many ticks.
const REMINDER: u64 = 200;

/// Replays a take from one moment to another, and notes who is seen where.
pub fn forecast(take: &mut Take, start: &Rc<Moment>, end: &Rc<Moment>) -> Vec<Sighting> {
    let (mut sightings, mut latest) = (Vec::new(), Vec::<Sighting>::new());
    take.go_to(start);
    for cue in end.cues_since(start) {
        if take.tick(cue.input).is_err() {
            break;
        }
        let tick = take.now();
        if tick.is_multiple_of(2) {
            continue;
        }
        for (index, actor) in take.school().actors().take_while(|it| it.kind == Kind::Character).enumerate() {
            let (at, facing, is_speaking) = (actor.body.at, actor.body.facing, actor.speech.is_some());
            let now = Sighting { tick, who: actor.id, at, facing, is_speaking };
            match latest.get_mut(index) {
                Some(last) if is_old_news(last, &now) => continue,
                Some(last) => *last = now,
                None => latest.push(now),
            }
            sightings.push(now);
        }
    }
    sightings
}

fn is_old_news(last: &Sighting, now: &Sighting) -> bool {
    (last.at, last.facing, last.is_speaking) == (now.at, now.facing, now.is_speaking)
        && now.tick < last.tick + REMINDER
}
