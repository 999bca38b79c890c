//! Reads uses, rules, duties and heeds, and notes what each can change.

use std::collections::VecDeque;

use futures_lite::future::yield_now;
use rustc_hash::FxHashMap;
use skoolyard_content::language::{Condition, Effect, Time, Trigger};
use skoolyard_content::schema::{Duty, Sense, Size, Use};
use skoolyard_content::{Command, Game, Id, Point};
use skoolyard_sim::{Destination, School};

use super::{ALWAYS, DEED, Fact, LUCK, Model, NEVER, Node, NodeId, Roles, Task};
use crate::OrderedMap;

/// What is still unread at this size is left for trials to stumble on.
const MAX_NODES: usize = 200_000;

/// What something does to its subject, which is a variable, a body, a door or a signal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Change {
    Assign(i32),
    Add(i32),
    /// It is put at this place, or into this holder.
    Put(Id),
    /// It walks or is carried up to this place.
    Travel(Destination),
    Drop,
    Remove,
    Follow(Id),
    Open(bool),
    Raise(bool),
    /// The use is done.
    Use,
    /// The stimulus is heeded.
    Notice,
}

/// What has been met and not yet read. A queue keeps a long chain of causes off the call stack.
enum Unread {
    List { node: NodeId, list: Id, roles: Roles },
    Stimulus { node: NodeId, stimulus: Id, source: Id },
}

pub(super) struct Reader<'a> {
    pub school: &'a School,
    pub game: &'a Game,
    pub hero: Roles,
    without: &'a [Id],
    pub model: Model,
    pub changes: FxHashMap<Id, Vec<(NodeId, Change)>>,
    pub claims: OrderedMap<(Fact, bool), NodeId>,
    pub written: FxHashMap<(String, Roles), usize>,
    pub lists: OrderedMap<(Id, Roles), NodeId>,
    pub stimuli: OrderedMap<(Id, Id), NodeId>,
    unread: VecDeque<Unread>,
    pub wins: Vec<NodeId>,
}

impl<'a> Reader<'a> {
    pub fn new(school: &'a School, without: &'a [Id]) -> Self {
        let mut model = Model::default();
        model.add(Node { needs_all: true, ..Node::default() });
        model.add(Node::default());
        Self {
            school,
            game: school.game(),
            hero: Roles { me: school.game().hero_id(), it: None },
            without,
            model,
            changes: FxHashMap::default(),
            claims: OrderedMap::default(),
            written: FxHashMap::default(),
            lists: OrderedMap::default(),
            stimuli: OrderedMap::default(),
            unread: VecDeque::new(),
            wins: Vec::new(),
        }
    }

    pub async fn read(mut self) -> Model {
        let game = self.game;
        for (&id, it) in game.uses.iter().filter(|(id, _)| !self.without.contains(id)) {
            match it.on {
                Some(name) => {
                    self.kinds_named(name).into_iter().for_each(|on| self.read_use(id, it, Some(on)))
                }
                None => self.read_use(id, it, None),
            }
            yield_now().await;
        }
        for (who, person) in game.cast() {
            game.duties_of(who).for_each(|(list, duty)| self.read_duty(who, list, duty));
            person.gives.iter().for_each(|stimulus| self.read_gift(*stimulus, who));
            yield_now().await;
        }
        for (&id, thing) in &game.things {
            thing.gives.iter().for_each(|stimulus| self.read_gift(*stimulus, id));
        }
        for rule in game.rules.values() {
            let cause = match rule.on {
                None | Some(Trigger::Bell) => ALWAYS,
                Some(Trigger::Signal(signal)) => {
                    self.condition(&Condition::Signalled(signal), self.hero, true)
                }
                // The morning is past, and a rule that hears a stimulus is read with each source of it.
                Some(_) => NEVER,
            };
            self.happen(cause, 1, &rule.when, &rule.then, self.hero);
        }
        for link in game.links.values().filter(|link| !link.then.is_empty()) {
            let arrival = self.model.step(Vec::new(), DEED, Some(Task::Go(Destination::At(link.from))));
            self.happen(arrival, DEED, &link.when, &link.then, self.hero);
        }
        while let Some(next) = self.unread.pop_front().filter(|_| self.model.nodes.len() < MAX_NODES) {
            match next {
                Unread::List { node, list, roles } => self.read_list(node, list, roles),
                Unread::Stimulus { node, stimulus, source } => self.read_heeds(node, stimulus, source),
            }
            yield_now().await;
        }
        let goal = self.school.today().day_in(game).map_or(&[][..], |day| &day.goal);
        let mut wins = std::mem::take(&mut self.wins);
        wins.extend((!goal.is_empty()).then(|| self.conditions(goal, self.hero)));
        self.model.goal = self.model.any(wins);
        self.read_remedies().await;
        self.link_claims().await;
        self.model.link_wholes();
        self.model
    }

    /// The people and things that a name stands for, with one for all the copies of a thing.
    pub fn kinds_named(&self, name: Id) -> Vec<Id> {
        let is_first = |id: &Id| self.game.things.contains_key(id) || self.game.thing(*id).is_none();
        self.game.bodies_named(&name).iter().copied().filter(is_first).collect()
    }

    pub fn is_portable(&self, body: Id) -> bool {
        self.game
            .bodies_named(&body)
            .iter()
            .any(|it| self.game.bulk(*it).is_some_and(|it| it.size != Size::Fixed))
    }

    fn read_use(&mut self, id: Id, it: &Use, on: Option<Id>) {
        let roles = Roles { it: on, ..self.hero };
        let (mut near, mut parts) = (on.map(Destination::Named), Vec::new());
        for condition in it.when.iter().chain(&it.needs) {
            // He may be nowhere near it yet, so where he stands now says nothing.
            match self.standpoint(condition, roles) {
                Some(place) => near = near.or(Some(place)),
                None if self.is_about_company(condition, roles) => {}
                None => parts.push(self.condition(condition, roles, true)),
            }
        }
        parts.extend(on.map(|on| self.claim(Fact::About(on), true)));
        parts.extend(self.giving_way(it, roles));
        let node = self.model.step(parts, DEED, Some(Task::Use { id, on, near }));
        if node != NEVER {
            self.model.uses.push(node);
            self.note(id, node, Change::Use);
            self.effects(node, &it.then, roles);
        }
    }

    /// For each use that would take the same key on the same thing, that it is not on offer.
    fn giving_way(&mut self, to: &Use, roles: Roles) -> Vec<NodeId> {
        let game = self.game;
        let is_on_it = |name: Id| roles.it.is_some_and(|it| game.bodies_named(&name).contains(&it));
        let rivals = game.uses.values().filter(|it| it.action == to.action && it.priority > to.priority);
        let mut parts = Vec::new();
        for rival in rivals.filter(|it| it.on.is_some_and(is_on_it)) {
            if !rival.when.iter().any(|it| self.is_about_position(it, roles)) {
                let mut ways = self.denials(&rival.when, roles);
                ways.push(self.hope(LUCK));
                parts.push(self.model.any(ways));
            }
        }
        parts
    }

    fn read_duty(&mut self, who: Id, list: Id, duty: &Duty) {
        let outlasts = |it: &&Duty| {
            it.when.is_empty() && it.until.is_none() && (it.priority, it.from) > (duty.priority, duty.from)
        };
        let later = self.game.duties_of(who).map(|(_, it)| it).filter(outlasts).map(|it| it.from);
        let roles = Roles { me: who, it: None };
        let parts =
            vec![self.during(duty.from, later.chain(duty.until).min()), self.conditions(&duty.when, roles)];
        let start = self.model.step(parts, 1, None);
        self.follow(start, list, roles);
    }

    pub fn during(&mut self, from: Time, until: Option<Time>) -> NodeId {
        let mut parts = vec![self.claim(Fact::After(from.0), true)];
        parts.extend(until.map(|until| self.claim(Fact::After(until.0), false)));
        self.model.all(parts)
    }

    fn read_gift(&mut self, id: Id, giver: Id) {
        let Some(stimulus) = self.game.stimuli.get(&id) else { return };
        let roles = Roles { it: Some(giver), ..self.hero };
        let mut parts = vec![self.claim(Fact::About(giver), true), self.conditions(&stimulus.when, roles)];
        parts.extend((stimulus.sense == Sense::Sight).then(|| self.claim(Fact::Concealed(giver), false)));
        let giving = self.model.all(parts);
        self.emit(giving, id, giver);
    }

    pub(super) fn emit(&mut self, cause: NodeId, stimulus: Id, source: Id) {
        let node = *self.stimuli.entry((stimulus, source)).or_insert_with(|| {
            let claim = Some((Fact::InTheAir { stimulus, source }, true));
            let node = self.model.add(Node { claim, ..Node::default() });
            self.unread.push_back(Unread::Stimulus { node, stimulus, source });
            node
        });
        self.model.nodes[node].parts.push(cause);
    }

    fn read_heeds(&mut self, node: NodeId, stimulus: Id, source: Id) {
        let game = self.game;
        let it = Some(source).filter(|source| game.is_body(*source));
        for rule in game.rules.values() {
            if matches!(rule.on, Some(Trigger::Stimulus(name)) if name.value == stimulus) {
                self.happen(node, 1, &rule.when, &rule.then, Roles { it, ..self.hero });
            }
        }
        for (who, _) in game.cast().filter(|(who, _)| *who != source) {
            let lists = game.heeds_of(who).filter(|(heeded, _)| *heeded == stimulus);
            for (list, heed) in lists.filter_map(|(_, list)| Some((list, game.heed(list)?))) {
                let roles = Roles { me: who, it };
                let in_range = self.claim(Fact::InRange { who, stimulus, source }, true);
                let sensed = self.model.all(vec![node, in_range]);
                let heeded = self.happen(sensed, 1, &heed.when, &heed.then, roles);
                self.note(stimulus, heeded, Change::Notice);
                if !heed.steps.is_empty() {
                    self.follow(heeded, list, roles);
                }
            }
        }
    }

    /// Notes that something sets `"$me"` on a list.
    pub(super) fn follow(&mut self, cause: NodeId, list: Id, roles: Roles) {
        if cause == NEVER {
            return;
        }
        let node = *self.lists.entry((list, roles)).or_insert_with(|| {
            let claim = Some((Fact::Follows { who: roles.me, list }, true));
            let node = self.model.add(Node { claim, ..Node::default() });
            self.unread.push_back(Unread::List { node, list, roles });
            node
        });
        self.model.nodes[node].parts.push(cause);
    }

    fn read_list(&mut self, mut node: NodeId, list: Id, roles: Roles) {
        self.note(roles.me, node, Change::Follow(list));
        let mut party = vec![roles.me];
        for command in self.game.lists.get(&list).into_iter().flatten() {
            let destination = match command {
                Command::GoTo(place) | Command::GoToCharacter(place) | Command::Approach(place) => {
                    Some(Destination::Named(roles.resolve(*place)))
                }
                Command::GoToXY(x, y) => Some(Destination::At(Point::new(*x, *y))),
                _ => None,
            };
            match command {
                _ if destination.is_some() => {
                    node = self.model.step(vec![node], 1, None);
                    for (&body, to) in party.iter().zip(destination.into_iter().cycle()) {
                        self.note(body, node, Change::Travel(to));
                    }
                }
                Command::WaitFor(when) | Command::StopUnless(when) => {
                    node = self.happen(node, 0, when, &[], roles)
                }
                Command::Do(effects) => {
                    self.effects(node, effects, roles);
                    party.extend(effects.iter().filter_map(|effect| match effect {
                        Effect::Take(load) => Some(roles.resolve(load.value)),
                        _ => None,
                    }));
                }
                Command::Call(inner) => self.follow(node, *inner, roles),
                Command::OpenDoor(door) => self.note(*door, node, Change::Open(true)),
                Command::ShutDoor(door) => self.note(*door, node, Change::Open(false)),
                Command::Signal(signal) => self.note(*signal, node, Change::Raise(true)),
                Command::Unsignal(signal) => self.note(*signal, node, Change::Raise(false)),
                _ => {}
            }
        }
    }
}
