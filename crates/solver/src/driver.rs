//! Turns one step into keys, a tick at a time. "He" is the hero.

use skoolyard_content::{Id, Point};
use skoolyard_sim::{Action, Destination, Event, Frame, Input, School};

use crate::obstacle::Obstacle;
use crate::plan::Deed;

/// For how many ticks he stands and waits for something that should have been ready, and walks towards anything.
const PATIENCE: u64 = 480;
const LONGEST_WALK: u64 = 3000;
/// For how many ticks people must stand to have stopped, and how long he watches for that.
const STILLNESS: u64 = 24;
const LONGEST_WATCH: u64 = 1000;
/// From how many columns away it is worth asking whether a use is on offer.
const REACH: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub deed: Deed,
    /// Where he goes to do it, and how many columns to the right of that he stands.
    pub place: Option<Destination>,
    pub offset: i32,
    /// He waits there until this tick.
    pub not_before: u64,
    /// Whether he holds the key that makes him faster.
    pub hurries: bool,
    /// Who has been seen to end the day without it.
    pub foils: Option<Id>,
}

impl Step {
    pub const fn new(deed: Deed, place: Option<Destination>) -> Self {
        Self { deed, place, offset: 0, not_before: 0, hurries: false, foils: None }
    }

    pub const fn wait(until: u64) -> Self {
        Self { not_before: until, ..Self::new(Deed::Wait, None) }
    }
}

pub enum Turn {
    Press(Input),
    Done,
    Stopped(Vec<Obstacle>),
}

pub struct Driver {
    pub step: Step,
    /// How long he waits once he is there. It becomes the step's `not_before`.
    pause: u64,
    /// He also waits until these have stood still for a moment.
    wary_of: Vec<Id>,
    /// The tick on which he last saw one of them move.
    stirred: Option<u64>,
    began: u64,
    /// The ticks for which he has stood in vain.
    idled: u64,
    /// From where and to where he last set off.
    last_walk: Option<(Point, Point)>,
    /// The tick on which he pressed the use's key.
    pub pressed: Option<u64>,
}

impl Driver {
    pub fn new(school: &School, step: Step, pause: u64) -> Self {
        Self {
            step,
            pause,
            wary_of: Vec::new(),
            stirred: None,
            began: school.clock().tick,
            idled: 0,
            last_walk: None,
            pressed: None,
        }
    }

    pub fn wary_of(self, people: Vec<Id>) -> Self {
        Self { wary_of: people, ..self }
    }

    pub fn steer(&mut self, school: &School) -> Turn {
        let now = school.clock().tick;
        if self.step.deed == Deed::Wait {
            return if now < self.step.not_before { Turn::Press(Input::default()) } else { Turn::Done };
        }
        let hero = school.hero();
        if self.pressed.is_some() {
            return self.see_through(school, hero.stack.frames().any(|it| matches!(it, Frame::Using(_))));
        }
        if now - self.began > LONGEST_WALK && now > self.step.not_before + PATIENCE {
            return Turn::Stopped(Vec::new());
        }
        let is_listening = hero.body.stride.is_none()
            && school.ticks_to_hero_turn() == 1
            && hero.stack.frames().all(|it| matches!(it, Frame::Stroll(_)));
        let is_standing = hero.stack.is_empty() && hero.body.stride.is_none();
        let is_biding = is_standing && self.last_walk.is_some() && !now.is_multiple_of(4);
        if !is_listening || is_biding {
            return Turn::Press(if is_standing { Input::default() } else { self.pace(school) });
        }
        self.decide(school, hero.body.at, is_standing, hero.body.hidden)
    }

    fn decide(&mut self, school: &School, at: Point, is_standing: bool, is_hiding: bool) -> Turn {
        let (now, target) = (school.clock().tick, self.target(school));
        let reach = self.reach(school);
        let is_near = !is_hiding && target.is_none_or(|to| to.y == at.y && (to.x - at.x).abs() <= reach);
        if is_near && self.pause > 0 {
            self.step.not_before = now + std::mem::take(&mut self.pause);
        }
        if is_near && !self.wary_of.is_empty() {
            let is_stirring = self.wary_of.iter().any(|who| school.is_moving(*who));
            let stirred = *self.stirred.insert(self.stirred.filter(|_| !is_stirring).unwrap_or(now));
            self.step.not_before = stirred + STILLNESS;
            if now >= self.step.not_before || now > self.began + LONGEST_WATCH {
                self.wary_of.clear();
            }
        }
        if is_near && now >= self.step.not_before {
            match self.step.deed {
                Deed::Go { .. } if is_standing && target.is_some() => return Turn::Done,
                Deed::Use { id, on } => {
                    if let Some(key) = key_for(school, id, on) {
                        self.pressed = Some(now + 1);
                        return Turn::Press(key);
                    }
                }
                _ => {}
            }
        }
        if !is_standing {
            return Turn::Press(self.pace(school));
        }
        let to = target.unwrap_or(at);
        if self.last_walk.replace((at, to)) != Some((at, to)) && (to != at || is_hiding) {
            let go = self.step.place.filter(|_| self.step.offset == 0).unwrap_or(Destination::At(to));
            return Turn::Press(Input { go: Some(go), ..self.pace(school) });
        }
        self.idled += 4 * u64::from(now >= self.step.not_before);
        match self.step.deed {
            _ if !is_near && self.idled > 0 => Turn::Stopped(Vec::from_iter(Obstacle::barring(school, to))),
            Deed::Use { id, on } if self.idled > PATIENCE => {
                Turn::Stopped(Obstacle::refusing(school, id, on))
            }
            _ if self.idled > PATIENCE => Turn::Stopped(Vec::new()),
            _ => Turn::Press(Input::default()),
        }
    }

    /// Waits for the use that he has begun to take effect.
    fn see_through(&self, school: &School, is_using: bool) -> Turn {
        let Deed::Use { id, on } = self.step.deed else { return Turn::Done };
        if school.events().iter().any(|it| matches!(*it, Event::Used { id: used, .. } if used == id)) {
            Turn::Done
        } else if is_using {
            Turn::Press(Input::default())
        } else {
            Turn::Stopped(Obstacle::refusing(school, id, on))
        }
    }

    fn target(&self, school: &School) -> Option<Point> {
        let at = match self.step.place? {
            Destination::At(at) => school.game().landing_place(at),
            Destination::Named(name) => school.place(name)?,
        };
        Some(at + Point::new(self.step.offset, 0))
    }

    /// From how many columns away he counts as there.
    fn reach(&self, school: &School) -> i32 {
        match self.step.deed {
            Deed::Use { on: Some(on), .. } => school.game().thing(on).map_or(0, |it| it.reach).max(REACH),
            Deed::Use { on: None, .. } => school.game().settings.sight.x,
            _ => 1,
        }
    }

    /// A game may have no key to hurry with.
    pub fn hurries(&self, school: &School) -> bool {
        self.pace(school) != Input::default()
    }

    fn pace(&self, school: &School) -> Input {
        let verbs = school.game().actions.values().enumerate();
        let fastest =
            verbs.filter(|(_, it)| self.step.hurries && it.speed > 100).max_by_key(|(_, it)| it.speed);
        Input { verbs_held: fastest.into_iter().map(|(index, _)| index).collect(), ..Input::default() }
    }
}

/// The key that would do this use just now.
fn key_for(school: &School, id: Id, on: Option<Id>) -> Option<Input> {
    let game = school.game();
    let wanted = game.uses.get(&id)?;
    // To ask about this use alone is much quicker than to find what is on offer.
    let suits =
        |it| wanted.when.iter().chain(&wanted.needs).all(|need| school.holds_for(game.hero_id(), it, need));
    if !on.map_or_else(|| suits(None), |on| game.bodies_named(&on).iter().any(|it| suits(Some(*it)))) {
        return None;
    }
    let action = wanted.action;
    let offer =
        school.in_reach().find(|it| it.action == action).filter(|it| it.id == id && it.is_possible)?;
    if on.zip(offer.on).is_some_and(|(wanted, found)| !game.bodies_named(&wanted).contains(&found)) {
        return None;
    }
    match game.actions.get_index_of(&action) {
        Some(verb) => Some(Input { verbs_pressed: [verb].into_iter().collect(), ..Input::default() }),
        None => Action::DIRECTIONS.into_iter().find(|key| key.name() == action.as_str()).map(Input::press),
    }
}
