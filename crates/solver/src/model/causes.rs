//! Links each claim to whatever can make it true.

use futures_lite::future::yield_now;
use skoolyard_content::language::{Condition, Time};
use skoolyard_content::schema::{Day, Size};
use skoolyard_content::{Id, Point};
use skoolyard_sim::Destination;

use super::reading::{Change, Reader};
use super::{DEED, Fact, LUCK, NodeId, PATIENCE, Roles, Task};

impl Reader<'_> {
    /// Linking one claim can make others, which join the queue.
    pub(super) async fn link_claims(&mut self) {
        let mut next = 0;
        while let Some((&(fact, wanted), &node)) = self.claims.get_index(next) {
            self.model.nodes[node].parts = self.causes(fact, wanted);
            next += 1;
            yield_now().await;
        }
    }

    fn causes(&mut self, fact: Fact, wanted: bool) -> Vec<NodeId> {
        match fact {
            Fact::Written(index) => {
                let (condition, roles) = self.model.written[index].clone();
                let mut causes = self.causes_of(&condition, roles, wanted);
                // Scripts and quests are closed books.
                if !(self.game.scripts.is_empty() && self.game.quests.is_empty()) {
                    causes.push(self.hope(LUCK));
                }
                causes
            }
            Fact::After(minute) => {
                let time = Time(minute);
                let is_today = self.school.today().day_in(self.game).is_some_and(|day| time < day.ends);
                Vec::from_iter(
                    (wanted && is_today).then(|| self.model.step(Vec::new(), 1, Some(Task::WaitUntil(time)))),
                )
            }
            Fact::About(body) => self.coming_about(body, wanted),
            Fact::Concealed(body) => self.concealing(body, wanted),
            Fact::Held { body, by } => self.placing(body, by, wanted),
            Fact::InRange { who, source, .. } => self.meeting(source, who),
            Fact::Follows { .. } | Fact::InTheAir { .. } => Vec::new(),
        }
    }

    fn causes_of(&mut self, condition: &Condition, roles: Roles, wanted: bool) -> Vec<NodeId> {
        let hero = self.hero.me;
        if let Some(place) = self.standpoint(condition, roles) {
            let task = if wanted { Task::Go(place) } else { Task::Leave };
            let mut causes = vec![self.model.step(Vec::new(), DEED, Some(task))];
            if let Destination::Named(holder) = place {
                causes.extend(self.moves(hero, |_, it| wanted && it == Change::Put(holder)));
            }
            return causes;
        }
        let names =
            Vec::from_iter(condition.names().1.into_iter().map(|(_, name)| roles.resolve(name.value)));
        match (condition, &names[..]) {
            (Condition::Flag(_), &[variable]) => self.valuing(variable, |value| (value != 0) == wanted),
            (&Condition::AtLeast(_, least), &[variable]) => {
                self.valuing(variable, |value| (value >= least) == wanted)
            }
            (&Condition::Exactly(_, number), &[variable]) => {
                self.valuing(variable, |value| (value == number) == wanted)
            }
            (Condition::Has(_), &[body]) => self.placing(body, hero, wanted),
            (Condition::At(..) | Condition::CharacterIn(..) | Condition::Many(..), &[body, place]) => {
                self.placing(body, place, wanted)
            }
            (Condition::About(_), &[body]) => self.coming_about(body, wanted),
            (Condition::Hidden(_), &[body]) => self.concealing(body, wanted),
            (Condition::Loose(_), &[body]) => self.moves(body, |reader, change| match change {
                Change::Put(place) => reader.is_ground(place) == wanted,
                Change::Drop => wanted,
                Change::Remove => !wanted,
                _ => false,
            }),
            (Condition::Laden(_), &[who]) => self.loading(who, wanted, |size| size == Size::Big),
            (Condition::EmptyHanded, _) => self.loading(hero, !wanted, |_| true),
            (Condition::HasRoom(..), &[holder, _]) => self.loading(holder, !wanted, |_| true),
            (Condition::Within(..) | Condition::Sees(..), &[a, b]) if wanted => self.meeting(a, b),
            (Condition::Doing(..), &[who, what]) if wanted => {
                let is_it = |list| list == what || self.game.pursuit(list).is_some_and(|it| it.key == what);
                self.moves(who, |_, change| matches!(change, Change::Follow(list) if is_it(list)))
            }
            (Condition::Used(_), &[id]) => self.changing(id, |change| wanted && change == Change::Use),
            (Condition::Noticed(_), &[id]) => self.changing(id, |change| wanted && change == Change::Notice),
            (Condition::Signalled(signal), _) => {
                self.changing(signal.value, |change| change == Change::Raise(wanted))
            }
            (Condition::DoorOpen(_), &[door]) => {
                let mut causes = self.changing(door, |change| change == Change::Open(wanted));
                causes.push(self.hope(LUCK));
                causes
            }
            (Condition::Within(..) | Condition::Sees(..) | Condition::Doing(..), &[who, _]) => {
                let mut causes = self.diversions(who);
                causes.push(self.hope(if matches!(condition, Condition::Doing(..)) {
                    PATIENCE
                } else {
                    LUCK
                }));
                causes
            }
            _ => vec![self.hope(PATIENCE)],
        }
    }

    pub(super) fn hope(&mut self, cost: u32) -> NodeId {
        self.model.step(Vec::new(), cost, None)
    }

    fn changing(&self, subject: Id, suits: impl Fn(Change) -> bool) -> Vec<NodeId> {
        let changes = self.changes.get(&subject).into_iter().flatten();
        changes.filter(|(_, change)| suits(*change)).map(|(node, _)| *node).collect()
    }

    /// The same, for every body that a name stands for.
    pub(super) fn moves(&self, name: Id, suits: impl Fn(&Self, Change) -> bool) -> Vec<NodeId> {
        let bodies = self.kinds_named(name).into_iter();
        bodies.flat_map(|body| self.changing(body, |change| suits(self, change))).collect()
    }

    fn valuing(&mut self, variable: Id, suits: impl Fn(i32) -> bool) -> Vec<NodeId> {
        let Some(declared) = self.game.variables.get(&variable) else { return Vec::new() };
        let (range, now) = (declared.range, self.school.variable(variable));
        // What suits is all on one side of a number, or is that number or all but it.
        let samples =
            [range.min, range.max, now].into_iter().chain((-200..200).map(|near| now.saturating_add(near)));
        let suitable = Vec::from_iter(samples.filter(|value| range.contains(*value) && suits(*value)));
        let mut causes = self.changing(variable, |change| match change {
            Change::Assign(value) => suits(value.clamp(range.min, range.max)),
            Change::Add(more) if more > 0 => suitable.iter().any(|&it| it > range.min && !suits(it - 1)),
            Change::Add(_) => suitable.iter().any(|&it| it < range.max && !suits(it + 1)),
            _ => false,
        });
        let day = self.school.today().day_in(self.game);
        if let Some((day, curve)) = day.and_then(|day| Some((day, day.curves.get(&variable)?))) {
            let is_right = |minute: &i32| Day::on_curve(curve, i64::from(*minute) - 1, 1).is_some_and(&suits);
            let minutes = Vec::from_iter((day.starts.0..day.ends.0).filter(is_right));
            for spell in minutes.chunk_by(|a, b| a + 1 == *b) {
                causes.push(self.during(Time(spell[0]), Some(Time(spell[0] + spell.len() as i32))));
            }
        }
        causes
    }

    fn coming_about(&self, body: Id, wanted: bool) -> Vec<NodeId> {
        self.moves(
            body,
            |_, change| if wanted { matches!(change, Change::Put(_)) } else { change == Change::Remove },
        )
    }

    fn concealing(&self, body: Id, wanted: bool) -> Vec<NodeId> {
        let is_small = self.game.bulk(body).is_some_and(|it| it.size == Size::Small);
        let hides = |holder: &Id| {
            self.game.thing(*holder).map_or(is_small && !self.is_ground(*holder), |it| it.hides)
        };
        self.moves(body, |_, change| match change {
            Change::Put(place) => self.game.bodies_named(&place).iter().any(hides) == wanted,
            Change::Drop => !wanted,
            _ => false,
        })
    }

    fn placing(&mut self, body: Id, place: Id, wanted: bool) -> Vec<NodeId> {
        let is_ground = self.is_ground(place);
        // Of several holders with one tag, it goes into the nearest, which may not be the one that is wanted.
        let is_gamble = |reader: &Self, to: Id| {
            let holders = reader.game.bodies_named(&to);
            wanted
                && !is_ground
                && reader.overlap(to, place)
                && !holders.iter().all(|it| reader.overlap(*it, place))
        };
        let gambles =
            self.moves(body, |reader, change| matches!(change, Change::Put(to) if is_gamble(reader, to)));
        let mut causes = self.moves(body, |reader, change| match change {
            Change::Put(to) if is_ground => reader.lies_in(Destination::Named(to), place) == Some(wanted),
            Change::Put(to) => reader.overlap(to, place) == wanted && !is_gamble(reader, to),
            Change::Travel(to) => is_ground && reader.lies_in(to, place) == Some(wanted),
            Change::Drop => !wanted && !is_ground,
            Change::Remove => !wanted,
            _ => false,
        });
        causes.extend(gambles.into_iter().map(|gamble| self.model.step(vec![gamble], LUCK, None)));
        if is_ground {
            let task = if wanted { Task::Go(Destination::Named(place)) } else { Task::Leave };
            causes.extend(self.carrying(body, task));
        }
        causes
    }

    fn carrying(&mut self, body: Id, task: Task) -> Option<NodeId> {
        self.is_portable(body).then(|| {
            let held = self.claim(Fact::Held { body, by: self.hero.me }, true);
            self.model.step(vec![held], DEED, Some(task))
        })
    }

    /// What brings one body up to another.
    fn meeting(&mut self, a: Id, b: Id) -> Vec<NodeId> {
        let mut causes = vec![self.hope(LUCK)];
        for (mover, other) in [(a, b), (b, a)] {
            let go = Task::Go(Destination::Named(other));
            let is_beside = |reader: &Self, to: Destination| {
                let spots = reader.spot(to).zip(reader.school.place(other));
                to == Destination::Named(other)
                    || spots.is_some_and(|(a, b)| a.y == b.y && (a.x - b.x).abs() <= 8)
            };
            causes.extend(self.moves(mover, |reader, change| match change {
                Change::Put(to) => is_beside(reader, Destination::Named(to)),
                Change::Travel(to) => is_beside(reader, to),
                _ => false,
            }));
            causes.extend(self.carrying(mover, go));
            causes.extend((mover == self.hero.me).then(|| self.model.step(Vec::new(), DEED, Some(go))));
        }
        causes
    }

    /// What gives a holder something of a size, or takes from him the one that he has.
    fn loading(&mut self, by: Id, wanted: bool, suits: impl Fn(Size) -> bool) -> Vec<NodeId> {
        let mut loads = self.portables();
        loads.retain(|&body| {
            self.game.bulk(body).is_some_and(|it| suits(it.size))
                && (self.school.holder_of(body) == Some(by) || !self.placing(body, by, true).is_empty())
        });
        let load = |body| {
            let held = self.claim(Fact::Held { body, by }, true);
            let parts =
                if wanted { vec![held] } else { vec![held, self.claim(Fact::Held { body, by }, false)] };
            self.model.all(parts)
        };
        loads.into_iter().map(load).collect()
    }

    fn is_ground(&self, place: Id) -> bool {
        self.school.is_on(place, Point::default()).is_some()
    }

    /// Where a place is, unless it is a person or something else that moves about.
    fn spot(&self, place: Destination) -> Option<Point> {
        match place {
            Destination::At(at) => Some(at),
            Destination::Named(name) if self.game.character(name).is_some() => None,
            Destination::Named(name) => self.school.place(name),
        }
    }

    fn lies_in(&self, to: Destination, ground: Id) -> Option<bool> {
        self.school.is_on(ground, self.spot(to)?)
    }

    fn overlap(&self, a: Id, b: Id) -> bool {
        self.game.bodies_named(&a).iter().any(|it| self.game.bodies_named(&b).contains(it))
    }
}
