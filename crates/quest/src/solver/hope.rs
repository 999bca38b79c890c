//! Everything that might ever happen from a state, if nothing were ever lost or used up.
//!
//! It is far too hopeful to find a win, but it is quick, and what it rules out is truly impossible.

use rustc_hash::FxHashSet;

use crate::Ending;
use crate::engine::{Coverage, Lie, View, World};
use crate::rules::vocabulary::{Builtin, Vocabulary};
use crate::rules::{Action, ActionIx, ObjectIx, RoomIx, Rules, Step, Target, Test};

/// After looking at so many rules, it gives up and hopes for everything.
const PATIENCE: usize = 20_000_000;

pub(super) struct Hope<'a> {
    rules: &'a Rules,
    world: World,
    pub wins: bool,
    pub may: Coverage,
    /// How many rules were looked at.
    pub work: usize,
    /// The rooms that may be entered, in the order found.
    rooms: Vec<RoomIx>,
    carried: Vec<bool>,
    /// The objects that may come to lie in any room that is entered.
    roams: Vec<bool>,
    /// The objects that may be sent anywhere, along with one that `drops` them.
    followers: FxHashSet<ObjectIx>,
    put: FxHashSet<(ObjectIx, RoomIx)>,
    /// The lowest and highest value of each flag.
    flags: Vec<(i32, i32)>,
    running: Vec<bool>,
    failed: Vec<bool>,
    score: u32,
    has_grown: bool,
}

impl<'a> Hope<'a> {
    pub fn at_start(rules: &'a Rules) -> Self {
        let mut world = World::new(rules);
        rules.carrying.iter().for_each(|object| world.things[*object].lie = Lie::Carried);
        Self::new(rules, world, &rules.on_begin)
    }

    pub fn new(rules: &'a Rules, world: World, on_begin: &[ActionIx]) -> Self {
        let carried = Vec::from_iter((0..rules.objects.len()).map(|object| world.has(object)));
        let mut hope = Self {
            rules,
            wins: false,
            may: Coverage::new(rules),
            work: 0,
            rooms: Vec::new(),
            roams: carried.clone(),
            carried,
            followers: rules.objects.values().flat_map(|leader| leader.drops.iter().copied()).collect(),
            put: FxHashSet::default(),
            flags: world.flags.iter().map(|value| (*value, *value)).collect(),
            running: world.timers.iter().map(Option::is_some).collect(),
            failed: vec![false; rules.actions.len()],
            score: world.score,
            has_grown: true,
            world,
        };
        let here = if rules.is_quest() { 0..rules.rooms.len() } else { hope.world.room..hope.world.room + 1 };
        here.for_each(|room| hope.enter(room));
        while std::mem::take(&mut hope.has_grown) {
            hope.pass(on_begin);
            if hope.work > PATIENCE {
                let Coverage { entered, reached, paid, awarded, tried, succeeded } = &mut hope.may;
                [entered, reached, paid, awarded, tried, succeeded]
                    .into_iter()
                    .for_each(|all| all.fill(true));
                (hope.wins, hope.has_grown) = (rules.has_win(), false);
            }
        }
        hope
    }

    fn pass(&mut self, on_begin: &[ActionIx]) {
        let rules = self.rules;
        self.work += rules.actions.len() + rules.objects.len() + rules.rooms.len();
        let mut next = 0;
        while let Some(room) = self.rooms.get(next).map(|room| &rules.rooms[*room]) {
            let exits = room.exits.iter().map(|(_, exit)| exit);
            exits
                .chain(&room.on_enter)
                .copied()
                .chain(room.actions.clone())
                .for_each(|action| self.run(action));
            next += 1;
        }
        for &(object, room) in &self.put {
            self.has_grown |= self.may.entered[room] && grow(&mut self.may.reached[object]);
        }
        (0..rules.objects.len()).for_each(|object| self.handle(object));
        let events =
            on_begin.iter().chain(&rules.on_turn).chain(rules.on_school.iter().map(|(_, action)| action));
        events.chain(&rules.lone_actions).for_each(|action| self.run(*action));
        for (index, timer) in rules.timers.values().enumerate() {
            if self.running[index] {
                timer.stages.iter().for_each(|stage| self.apply(&stage.then));
            }
        }
        let (may, world) = (&self.may, &self.world);
        let rooms = (rules.rooms.values().zip(0..)).filter(|(_, it)| may.entered[*it] && !world.visited[*it]);
        let objects =
            (rules.objects.values().zip(0..)).filter(|(_, it)| may.paid[*it] && !world.things[*it].has_paid);
        let awards =
            (rules.awards.values().zip(0..)).filter(|(_, it)| may.awarded[*it] && !world.awarded[*it]);
        let points = (rooms.map(|(room, _): (_, usize)| room.points))
            .chain(objects.map(|(object, _): (_, usize)| object.points))
            .chain(awards.map(|(award, _): (_, usize)| award.value));
        let score = points.fold(world.score, u32::saturating_add);
        self.has_grown |= std::mem::replace(&mut self.score, score) != score;
    }

    fn rooms_of(&self, object: ObjectIx) -> &[RoomIx] {
        View { rules: self.rules, world: &self.world, school: None }.rooms_of(object)
    }

    fn handle(&mut self, index: ObjectIx) {
        let (rules, object) = (self.rules, &self.rules.objects[index]);
        if self.roams[index] || self.rooms_of(index).iter().any(|room| self.may.entered[*room]) {
            self.has_grown |= grow(&mut self.may.reached[index]);
        }
        if !self.may.reached[index] {
            return;
        }
        let mut taken_up = FxHashSet::default();
        for index in object.actions.clone() {
            let action = &rules.actions[index];
            let calls = action.verbs.iter().map(|verb| (*verb, action.with));
            if !calls.clone().all(|call| taken_up.contains(&call)) {
                self.run(index);
            }
            if self.surely_applies(action) {
                taken_up.extend(calls);
            }
        }
        let takes = |action: &ActionIx| {
            let mut verbs = rules.actions[*action].verbs.iter();
            verbs.any(|verb| rules.vocabulary.verbs[*verb].builtin == Some(Builtin::Take))
        };
        let is_refused = taken_up.contains(&(Vocabulary::stock(Builtin::Take), None))
            && !object.actions.clone().filter(takes).any(|action| self.may.succeeded[action]);
        let mut variants = object.variants.iter().filter(|variant| variant.portable == Some(true));
        let is_portable = object.portable || variants.any(|variant| self.allows_all(&variant.when));
        if is_portable && !is_refused {
            self.apply(&[Step::Move(index, Target::Hand)]);
        }
        let is_fixed =
            !object.portable || object.variants.iter().any(|variant| variant.portable == Some(false));
        self.may.paid[index] |= is_fixed || self.carried[index];
    }

    fn run(&mut self, index: ActionIx) {
        let action = &self.rules.actions[index];
        if !self.may.tried[index] {
            self.may.tried[index] =
                action.with.is_none_or(|with| self.may.reached[with]) && self.allows_all(&action.when);
        }
        if self.may.tried[index] && !self.may.succeeded[index] && self.allows_all(&action.needs) {
            (self.may.succeeded[index], self.has_grown) = (true, true);
            self.apply(&action.then);
        }
        if self.may.tried[index]
            && !self.failed[index]
            && action.needs.iter().any(|test| self.allows(test, false))
        {
            self.failed[index] = true;
            self.apply(&action.otherwise);
        }
    }

    /// Whether it is bound to come before any later action for the same command.
    fn surely_applies(&self, action: &Action) -> bool {
        action.every.is_none() && !action.when.iter().any(|test| self.allows(test, false))
    }

    fn allows_all(&self, tests: &[Test]) -> bool {
        tests.iter().all(|test| self.allows(test, true))
    }

    /// Whether a test might give this answer.
    fn allows(&self, test: &Test, answer: bool) -> bool {
        match (test, answer) {
            (Test::Not(test), _) => self.allows(test, !answer),
            (Test::Any(tests), true) => tests.iter().any(|test| self.allows(test, true)),
            (Test::Any(tests), false) => tests.iter().all(|test| self.allows(test, false)),
            (Test::Flag(flag), true) => self.flags[*flag] != (0, 0),
            (Test::Flag(flag), false) => self.flags[*flag].0 <= 0 && 0 <= self.flags[*flag].1,
            (Test::AtLeast(flag, least), true) => self.flags[*flag].1 >= *least,
            (Test::AtLeast(flag, least), false) => self.flags[*flag].0 < *least,
            (Test::Has(object), true) => self.carried[*object],
            (Test::Near(object), true) => self.may.reached[*object],
            // Only the school knows which of its places are inside which.
            (Test::At(object, _), true) if self.rules.is_quest() => self.may.reached[*object],
            (Test::At(object, room), true) => {
                self.rooms_of(*object).contains(room)
                    || self.put.contains(&(*object, *room))
                    || (self.roams[*object] && self.may.entered[*room])
                    || (self.carried[*object] && self.followers.contains(object))
            }
            (Test::In(room), true) => self.may.entered[*room],
            (Test::Visited(room), true) => self.may.entered[*room] || self.world.visited[*room],
            (Test::Visited(room), false) => !self.world.visited[*room],
            (Test::Running(timer), true) => self.running[*timer],
            (Test::Score(least), true) => self.score >= *least,
            (Test::Score(least), false) => self.world.score < *least,
            (Test::Chance(0) | Test::Never, true) | (Test::Chance(100), false) => false,
            _ => true,
        }
    }

    fn enter(&mut self, room: RoomIx) {
        if grow(&mut self.may.entered[room]) {
            self.rooms.push(room);
            self.has_grown = true;
        }
    }

    fn apply(&mut self, steps: &[Step]) {
        for step in steps {
            self.has_grown |= match *step {
                Step::Set(flag, value) => self.widen(flag, value),
                Step::Add(flag, ..=-1) => self.widen(flag, i32::MIN),
                Step::Add(flag, 1..) => self.widen(flag, i32::MAX),
                Step::Move(object, Target::Hand) => {
                    grow(&mut self.carried[object]) | grow(&mut self.roams[object])
                }
                Step::Move(object, Target::Here) => grow(&mut self.roams[object]),
                Step::Move(object, Target::Room(room)) => self.put.insert((object, room)),
                Step::Start(timer) => grow(&mut self.running[timer]),
                Step::Points(award, _) => grow(&mut self.may.awarded[award]),
                Step::Travel(ref rooms) => {
                    rooms.iter().for_each(|room| self.enter(*room));
                    false
                }
                Step::End(ending) => return self.wins |= ending == Ending::Won,
                _ => false,
            };
        }
    }

    fn widen(&mut self, flag: usize, value: i32) -> bool {
        let (lowest, highest) = self.flags[flag];
        self.flags[flag] = (lowest.min(value), highest.max(value));
        self.flags[flag] != (lowest, highest)
    }
}

/// Makes it true, and says whether that is news.
fn grow(fact: &mut bool) -> bool {
    !std::mem::replace(fact, true)
}
