//! Works out from the rules alone which differences between states can matter.

use std::ops::RangeInclusive;

use crate::Ending;
use crate::rules::vocabulary::Builtin;
use crate::rules::{Action, ActionIx, ActionKind, ObjectIx, Rules, Step, Target, Test, Variant};

pub(super) struct Survey {
    pub reads_score: bool,
    pub reads_visit: Vec<bool>,
    pub counters: Vec<Counter>,
    /// Whether each action can change what is possible, or stand in the way of one that can.
    pub matters: Vec<bool>,
    /// Whether carrying each object can ever help.
    pub is_useful: Vec<bool>,
    /// Whether carrying each object can ever hinder. If not, there is no sense in putting it down.
    pub is_burden: Vec<bool>,
    /// What the rules that can run in each room would have put down.
    pub room_asks: Vec<Asks>,
    /// The same for the actions of each object.
    pub object_asks: Vec<Asks>,
    pub asks_anywhere: Asks,
}

#[derive(Clone, Default)]
pub(super) struct Asks {
    pub objects: Vec<ObjectIx>,
    pub empty_hands: bool,
}

impl Asks {
    fn add(&mut self, other: &Self) {
        self.objects.extend(&other.objects);
        self.objects.sort_unstable();
        self.objects.dedup();
        self.empty_hands |= other.empty_hands;
    }
}

#[derive(Clone)]
pub(super) struct Counter {
    pub is_read: bool,
    /// Any value outside this behaves for ever as the nearest one inside.
    pub distinct: RangeInclusive<i32>,
    /// One that goes both up and down has endless values. Those beyond this are explored only to find a win.
    pub usual: u32,
}

impl Survey {
    pub fn new(rules: &Rules) -> Self {
        let objects = rules.objects.len();
        let mut survey = Self {
            reads_score: false,
            reads_visit: vec![false; rules.rooms.len()],
            counters: vec![Counter { is_read: false, distinct: -1..=1, usual: 0 }; rules.flags.len()],
            matters: Vec::new(),
            is_useful: vec![false; objects],
            is_burden: vec![false; objects],
            room_asks: vec![Asks::default(); rules.rooms.len()],
            object_asks: vec![Asks::default(); objects],
            asks_anywhere: Asks::default(),
        };
        let of_actions = rules.actions.iter().flat_map(|action| action.when.iter().chain(&action.needs));
        of_actions
            .chain(variant_tests(rules))
            .for_each(|test| test.leaves(true, &mut |leaf, _| survey.read(leaf)));
        survey.bound_counters(rules);
        survey.find_what_matters(rules);
        survey.weigh_objects(rules);
        survey
    }

    fn read(&mut self, test: &Test) {
        match *test {
            Test::Score(_) => self.reads_score = true,
            Test::Visited(room) => self.reads_visit[room] = true,
            Test::Flag(flag) => self.counters[flag].is_read = true,
            Test::AtLeast(flag, least) => {
                let Counter { is_read, distinct, .. } = &mut self.counters[flag];
                *is_read = true;
                *distinct = least.saturating_sub(1).min(*distinct.start())..=least.max(*distinct.end());
            }
            _ => {}
        }
    }

    fn bound_counters(&mut self, rules: &Rules) {
        let mut strides = vec![(0, 0); rules.flags.len()];
        for step in rules.steps() {
            if let Step::Add(flag, more) = *step {
                strides[flag] = (more.min(strides[flag].0), more.max(strides[flag].1));
            }
        }
        for (counter, (down, up)) in self.counters.iter_mut().zip(strides) {
            counter.usual = u32::MAX;
            if down < 0 && up > 0 {
                let furthest =
                    counter.distinct.start().unsigned_abs().max(counter.distinct.end().unsigned_abs());
                counter.usual = furthest.saturating_add(up.abs_diff(down));
                counter.distinct = i32::MIN..=i32::MAX;
            }
        }
    }

    fn changes(&self, steps: &[Step]) -> bool {
        steps.iter().any(|step| match step {
            Step::Say(_) | Step::Play(_) => false,
            Step::Set(flag, _) | Step::Add(flag, _) => self.counters[*flag].is_read,
            _ => true,
        })
    }

    fn find_what_matters(&mut self, rules: &Rules) {
        let vocabulary = &rules.vocabulary;
        let acts = |action: &Action| {
            self.changes(&action.then)
                || self.changes(&action.otherwise)
                || action.kind == ActionKind::Exit
                || (action.kind == ActionKind::Verb && action.every.is_some())
                || action.verbs.iter().any(|verb| vocabulary.verbs[*verb].builtin.is_some())
        };
        let mut matters = Vec::from_iter(rules.actions.iter().map(acts));
        // The room's lone verbs come before the adventure's, so all of them are taken as one list.
        let lone = rules
            .rooms
            .values()
            .flat_map(|room| room.actions.clone())
            .chain(rules.lone_actions.iter().copied());
        let lists = rules.objects.values().map(|object| Vec::from_iter(object.actions.clone()));
        for list in lists.chain([lone.collect()]) {
            let mut later = rustc_hash::FxHashSet::<usize>::default();
            for &index in list.iter().rev() {
                let verbs = &rules.actions[index].verbs;
                let typed =
                    verbs.iter().flat_map(|verb| vocabulary.verbs[*verb].synonyms.iter().chain([verb]));
                matters[index] |= typed.clone().any(|verb| later.contains(verb));
                later.extend(typed.filter(|_| matters[index]).copied());
            }
        }
        self.matters = matters;
    }

    fn weigh_objects(&mut self, rules: &Rules) {
        let mut all = Everything::default();
        let asks =
            Vec::from_iter((0..rules.actions.len()).map(|action| self.weigh_action(rules, action, &mut all)));
        for test in variant_tests(rules) {
            self.weigh_test(test, true, &mut all);
        }
        for (index, room) in rules.rooms.values().enumerate() {
            let exits = room.exits.iter().map(|(_, exit)| *exit);
            let next_door = exits.clone().flat_map(|exit| rules.actions[exit].destinations());
            let on_leaving = next_door.flat_map(|room| rules.rooms[*room].on_enter.iter().copied());
            exits
                .chain(room.actions.clone())
                .chain(on_leaving)
                .for_each(|it| self.room_asks[index].add(&asks[it]));
        }
        for &action in rules.lone_actions.iter().chain(&rules.on_turn) {
            match rules.actions[action]
                .when
                .iter()
                .find_map(|test| if let Test::In(room) = test { Some(*room) } else { None })
            {
                Some(room) => self.room_asks[room].add(&asks[action]),
                None => self.asks_anywhere.add(&asks[action]),
            }
        }
        for (index, object) in rules.objects.values().enumerate() {
            self.is_useful[index] |= self.reads_score && object.points > 0;
            for action in object.actions.clone().filter(|action| self.matters[*action]) {
                self.is_useful[index] = true;
                self.object_asks[index].add(&asks[action]);
                let Action { verbs, with, then, otherwise, .. } = &rules.actions[action];
                let is =
                    |builtin| verbs.iter().any(|verb| rules.vocabulary.verbs[*verb].builtin == Some(builtin));
                if self.changes(then) || self.changes(otherwise) {
                    // Putting it down is worth while in itself, or lets it be taken again.
                    let is_dropped = is(Builtin::Drop) && with.is_none();
                    self.is_burden[index] |= is_dropped || is(Builtin::Take);
                    self.object_asks[index].objects.extend(is_dropped.then_some(index));
                }
            }
        }
        self.weigh_followers(rules);
        all.is_burden |= rules.steps().any(|step| *step == Step::DropAll);
        self.is_burden.iter_mut().for_each(|it| *it |= all.is_burden);
        self.is_useful.iter_mut().for_each(|it| *it |= all.is_useful);
    }

    /// What an object `drops` goes wherever it is put, so the two are weighed together.
    fn weigh_followers(&mut self, rules: &Rules) {
        let leaders = || rules.objects.values().enumerate().filter(|(_, object)| !object.drops.is_empty());
        let linked =
            Vec::from_iter(leaders().flat_map(|(index, it)| it.drops.iter().copied().chain([index])));
        let is_sent = rules.steps().any(|step| {
            matches!(step, Step::Move(object, Target::Here | Target::Room(_)) if !rules.objects[*object].drops.is_empty())
        });
        let is_burden = is_sent || linked.iter().any(|object| self.is_burden[*object]);
        for object in linked {
            self.is_useful[object] = true;
            self.is_burden[object] |= is_burden;
        }
    }

    fn weigh_action(&mut self, rules: &Rules, index: ActionIx, all: &mut Everything) -> Asks {
        let action = &rules.actions[index];
        let mut asks = Asks::default();
        if !self.matters[index] {
            return asks;
        }
        action.with.into_iter().for_each(|with| self.is_useful[with] = true);
        let is_event = action.kind == ActionKind::Event;
        let ends = |steps: &[Step], ending| steps.contains(&Step::End(ending));
        let failing_helps = self.changes(&action.otherwise) && !ends(&action.otherwise, Ending::Died);
        // The player can choose not to type a command, but he cannot decline an event.
        let is_welcome = ends(&action.then, Ending::Won) && !self.changes(&action.otherwise);
        for test in &action.when {
            asks.add(&self.weigh_test(test, !(is_event && is_welcome), all));
        }
        for test in &action.needs {
            asks.add(&self.weigh_test(test, failing_helps || (is_event && !is_welcome), all));
        }
        asks
    }

    /// Notes what a test means for objects, given that its holding can help, and perhaps its failing.
    fn weigh_test(&mut self, test: &Test, failing_helps: bool, all: &mut Everything) -> Asks {
        let mut asks = Asks::default();
        test.leaves(true, &mut |leaf, wanted| match *leaf {
            Test::Has(object) | Test::Near(object) => {
                self.is_useful[object] = true;
                if !wanted || failing_helps {
                    self.is_burden[object] = true;
                    asks.objects.push(object);
                }
            }
            Test::At(object, room) => {
                (self.is_useful[object], self.is_burden[object]) = (true, true);
                self.room_asks[room].objects.push(object);
            }
            Test::EmptyHanded => {
                all.is_useful |= !wanted || failing_helps;
                all.is_burden |= wanted || failing_helps;
                asks.empty_hands |= wanted || failing_helps;
            }
            _ => {}
        });
        asks
    }
}

/// What holds for every object.
#[derive(Default)]
struct Everything {
    is_useful: bool,
    is_burden: bool,
}

/// The tests of the variants that do more than change some text.
fn variant_tests(rules: &Rules) -> impl Iterator<Item = &Test> {
    let lists =
        rules.rooms.values().map(|it| &it.variants).chain(rules.objects.values().map(|it| &it.variants));
    let matters = |variant: &Variant| variant.dark || variant.portable.is_some();
    let deciding =
        lists.flat_map(move |list| &list[..list.iter().rposition(matters).map_or(0, |last| last + 1)]);
    deciding.flat_map(|variant| &variant.when)
}
