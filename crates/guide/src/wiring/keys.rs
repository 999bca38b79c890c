//! Forgives a player's timing and footwork, by choosing which ordinary inputs his keys become.

use std::collections::VecDeque;

use skoolyard_content::{Facing, Point, Pose};
use skoolyard_sim::{Action, Actions, Body, Frame, Input, School, ShieldStage, hand};

use crate::core::destination::take_offs;
use crate::core::way::entrance;
use crate::pyskool::roles::cabinet;

/// The ticks that a press is kept for. Any later, and acting on it would come as a surprise.
const SHELF_LIFE: u32 = 10;
/// The most presses that are kept, which is more than a blackboard holds.
const CAPACITY: usize = 256;
/// The most turns that it takes to turn, step and turn back, with one for the key itself.
const LONGEST_SHUFFLE: u8 = 4;
/// The strokes that start the bike off. Left alone, it falls over before he can find the keys.
const PUSH_OFF: u8 = 5;
/// How many columns early a leap from the saddle may be asked for.
const EARLY_LEAP: i32 = 5;

/// The rules drop a press that comes while the hero is busy, and want him on the very spot for a
/// staircase, a chair or a shield. This keeps the press until he is free, and walks him the last step.
#[derive(Clone, Debug, Default)]
pub struct KeyHelp {
    presses: VecDeque<Press>,
    shuffle: Option<Shuffle>,
    strokes_owed: u8,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    actions: Actions,
    letter: Option<char>,
    age: u32,
}

/// A key that is waiting for the hero to get into position.
#[derive(Clone, Copy, Debug)]
struct Shuffle {
    key: Action,
    to: Point,
    facing: Facing,
    turns_left: u8,
}

impl KeyHelp {
    /// A key goes down, with all that it is bound to and what it types.
    pub fn press(&mut self, actions: Actions, letter: Option<char>) {
        if self.presses.len() < CAPACITY {
            self.presses.push_back(Press { actions, letter, age: 0 });
        }
    }

    /// The input for the next tick, with help.
    pub fn next_input(&mut self, school: &School, held: Actions) -> Input {
        if school.is_hero_writing() {
            return self.next_letter(school);
        }
        self.presses.retain_mut(|press| {
            press.age += 1;
            press.age <= SHELF_LIFE
        });
        let (hero, is_frozen) = (school.hero(), school.hero_status().frozen_by.is_some());
        let is_free = matches!(hero.stack.top(), None | Some(Frame::Ride(_))) && hero.body.stride.is_none();
        // Between his turns nothing is passed on, or the rules would add it to what is chosen here.
        if school.ticks_to_hero_turn() > 1 || !(is_free || is_frozen) {
            return Input::default();
        }
        if let Some(leap) = self.presses.front_mut().filter(|it| it.actions.contains(Action::Jump))
            && is_nearly_under_a_cup(school)
        {
            leap.age = 0;
            return Input::default();
        }
        let pressed = self.take(|press| !press.actions.is_empty()).map(|it| it.actions).unwrap_or_default();
        if hero.stack.is_empty() && hero.body.pose.is_standing() && !is_frozen {
            return self.on_foot(school, pressed, held);
        }
        self.shuffle = None;
        match hero.stack.top() {
            Some(&Frame::Ride(ride)) if !ride.on_saddle => self.on_the_bike(ride.last_pedal, pressed, held),
            _ => Input { pressed, ..Input::default() },
        }
    }

    /// The rules want left and right in turn. Here either will do, and so will holding one.
    fn on_the_bike(&mut self, last_pedal: Option<Action>, pressed: Actions, held: Actions) -> Input {
        let is_pedal = |action| matches!(action, Action::Left | Action::Right);
        self.strokes_owed = if last_pedal.is_none() { PUSH_OFF } else { self.strokes_owed.saturating_sub(1) };
        let is_pedalling = self.strokes_owed > 0 || (pressed | held).iter().any(is_pedal);
        if is_pedalling && pressed.iter().all(is_pedal) {
            Input::press(if last_pedal == Some(Action::Left) { Action::Right } else { Action::Left })
        } else {
            Input { pressed, ..Input::default() }
        }
    }

    /// The input for the next tick, just as the keys are. Letters still wait for the chalk.
    pub fn next_plain_input(&mut self, school: &School, held: Actions) -> Input {
        if school.is_hero_writing() {
            return self.next_letter(school);
        }
        let pressed = self.presses.drain(..).fold(Actions::default(), |all, press| all | press.actions);
        Input { pressed, held, ..Input::default() }
    }

    fn on_foot(&mut self, school: &School, pressed: Actions, held: Actions) -> Input {
        let (body, keys) = (school.hero().body, pressed | held);
        let climb = [Action::Up, Action::Down].into_iter().find(|key| keys.contains(*key));
        let is_deed = pressed.iter().any(|action| !Action::DIRECTIONS.contains(&action));
        if let Some(key) = climb.filter(|_| !is_deed && school.game().layout.spot(body.at).is_step) {
            return Input::hold(key);
        }
        let wanted = match climb {
            _ if pressed.contains(Action::SitStand) => Shuffle::to_chair(school),
            _ if pressed.contains(Action::Jump) => Shuffle::to_take_off(school),
            _ if pressed.contains(Action::MountBike) => Shuffle::to_bike(school),
            Some(key) if !is_deed => Shuffle::to_stairs(school, key),
            _ => None,
        };
        let carried = self.shuffle.take().filter(|shuffle| pressed.is_empty() && shuffle.turns_left > 0);
        let Some(shuffle) = carried.or(wanted) else { return Input { pressed, held, ..Input::default() } };
        let turn = (body.facing != shuffle.facing).then_some(shuffle.facing);
        let Some(way) = Facing::towards(body.at.x, shuffle.to.x).or(turn) else {
            return Input::press(shuffle.key);
        };
        self.shuffle = Some(Shuffle { turns_left: shuffle.turns_left - 1, ..shuffle });
        Input::press(Action::walk(way))
    }

    fn next_letter(&mut self, school: &School) -> Input {
        let is_text = |press: &Press| press.letter.is_some() || press.actions.contains(Action::Enter);
        let taken = school.is_hero_ready_for_letter().then(|| self.take(is_text)).flatten();
        taken.map_or_else(Input::default, |it| it.letter.map_or(Input::press(Action::Enter), Input::typing))
    }

    /// The first press that is wanted. Those before it are thrown away.
    fn take(&mut self, is_wanted: impl Fn(&Press) -> bool) -> Option<Press> {
        std::iter::from_fn(|| self.presses.pop_front()).find(is_wanted)
    }
}

/// Whether the hero is on the saddle with the frog, and a leap would reach a cup in a moment but not yet.
fn is_nearly_under_a_cup(school: &School) -> bool {
    let (game, hero) = (school.game(), school.hero());
    let reaches = |columns| {
        let hand = hand(game, Body { at: hero.body.ahead(columns), ..hero.body });
        game.cups.values().any(|cup| cup.x == hand.x && (0..=3).contains(&(hand.y - cup.y)))
    };
    let is_on_saddle = matches!(hero.stack.top(), Some(Frame::Ride(ride)) if ride.on_saddle);
    is_on_saddle && school.pockets().frog && !reaches(0) && (1..=EARLY_LEAP).any(reaches)
}

impl Shuffle {
    fn to_bike(school: &School) -> Option<Self> {
        let bike = school.actor(*school.game().bike.first()?.0).filter(|it| !it.body.hidden)?;
        Self::nearest(school, Action::MountBike, [(bike.body.at, school.hero().body.facing)].into_iter())
    }

    fn to_stairs(school: &School, key: Action) -> Option<Self> {
        Self::nearest(school, key, school.game().staircases.values().filter_map(|it| entrance(it, key)))
    }

    fn to_chair(school: &School) -> Option<Self> {
        let game = school.game();
        let (id, room) = game.room_at(school.hero().body.at)?;
        let chairs = game.chairs.get(&id)?.iter().map(|x| (Point::new(*x, room.y), game.chairs_face(id)));
        Self::nearest(school, Action::SitStand, chairs)
    }

    /// A jump beside a floored boy may be meant to land on him, so that is left alone.
    fn to_take_off(school: &School) -> Option<Self> {
        let (game, at, stage) = (school.game(), school.hero().body.at, school.year().stage);
        let is_underfoot =
            |body: Body| body.pose == Pose::KnockedOut && body.at.y == at.y && (body.at.x - at.x).abs() <= 1;
        if school.actors().any(|actor| is_underfoot(actor.body)) {
            return None;
        }
        let is_due =
            |flashing| stage == if flashing { ShieldStage::StopShields } else { ShieldStage::StartShields };
        let shields = school.shields().filter(|(it, _)| is_due(it.flashing)).map(|(it, _)| it.at);
        let tiles = shields.chain(game.safe.as_ref().map(|safe| safe.at)).chain(cabinet(game));
        Self::nearest(school, Action::Jump, tiles.flat_map(|tile| take_offs(school, tile)))
    }

    /// To a place that is at most one step away on the hero's floor, and ahead of him for choice.
    fn nearest(school: &School, key: Action, places: impl Iterator<Item = (Point, Facing)>) -> Option<Self> {
        let (layout, body) = (&school.game().layout, school.hero().body);
        let floor = layout.spot(body.at).floor?;
        let steps = |to: &Point| (to.x - body.at.x).abs();
        let near = places.filter(|(to, _)| steps(to) <= 1 && layout.spot(*to).floor == Some(floor));
        let (to, facing) =
            near.min_by_key(|(to, facing)| (steps(to), !body.faces(to.x), *facing != body.facing))?;
        Some(Self { key, to, facing, turns_left: LONGEST_SHUFFLE })
    }
}
