//! Notes what effects change, and follows those that set off others.

use skoolyard_content::Id;
use skoolyard_content::language::{Condition, Effect};

use super::reading::{Change, Reader};
use super::{Fact, NEVER, NodeId, Roles};

impl Reader<'_> {
    /// Something that follows from `cause` when the conditions hold, and has these effects.
    pub(super) fn happen(
        &mut self,
        cause: NodeId,
        cost: u32,
        when: &[Condition],
        then: &[Effect],
        roles: Roles,
    ) -> NodeId {
        let parts = vec![cause, self.conditions(when, roles)];
        let node = self.model.step(parts, cost, None);
        self.effects(node, then, roles);
        node
    }

    pub(super) fn effects(&mut self, node: NodeId, effects: &[Effect], roles: Roles) {
        for effect in effects.iter().filter(|_| node != NEVER) {
            let (subject, change) = match effect {
                Effect::Set(variable) => (variable, Change::Assign(1)),
                Effect::Clear(variable) => (variable, Change::Assign(0)),
                Effect::SetTo(variable, value) => (variable, Change::Assign(*value)),
                Effect::Add(variable, more) => (variable, Change::Add(*more)),
                Effect::Take(body) => (body, Change::Put(roles.me)),
                Effect::Put(body, place) | Effect::Spawn(body, place) => {
                    (body, Change::Put(roles.resolve(place.value)))
                }
                Effect::Drop(body) => (body, Change::Drop),
                Effect::Remove(body) => (body, Change::Remove),
                Effect::OpenDoor(door) => (door, Change::Open(true)),
                Effect::ShutDoor(door) => (door, Change::Open(false)),
                Effect::Signal(signal) => (signal, Change::Raise(true)),
                Effect::Unsignal(signal) => (signal, Change::Raise(false)),
                other => {
                    self.consequence(node, other, roles);
                    continue;
                }
            };
            self.note(roles.resolve(subject.value), node, change);
        }
    }

    /// An effect that leads on to others.
    fn consequence(&mut self, node: NodeId, effect: &Effect, roles: Roles) {
        match effect {
            Effect::If(when, then, otherwise) => {
                self.happen(node, 0, when, then, roles);
                if !otherwise.is_empty() {
                    let unmet = self.denials(when, roles);
                    let parts = vec![node, self.model.any(unmet)];
                    let branch = self.model.all(parts);
                    self.effects(branch, otherwise, roles);
                }
            }
            Effect::Emit(stimulus, source) => self.emit(node, stimulus.value, roles.resolve(source.value)),
            Effect::Send(name, list) => {
                for who in self.kinds_named(roles.resolve(name.value)) {
                    let it = if who == roles.me { roles.it } else { Some(roles.me) };
                    self.follow(node, list.value, Roles { me: who, it });
                }
            }
            Effect::Empty(holder) => self.spill(node, roles.resolve(holder.value)),
            Effect::DropAll => self.spill(node, roles.me),
            Effect::Win => self.wins.push(node),
            _ => {}
        }
    }

    fn spill(&mut self, cause: NodeId, by: Id) {
        for body in self.portables() {
            let parts = vec![cause, self.claim(Fact::Held { body, by }, true)];
            let node = self.model.all(parts);
            self.note(body, node, Change::Drop);
        }
    }

    pub fn portables(&self) -> Vec<Id> {
        let bodies = self.game.characters.keys().chain(self.game.things.keys()).copied();
        bodies.filter(|body| self.is_portable(*body)).collect()
    }

    pub(super) fn note(&mut self, subject: Id, node: NodeId, change: Change) {
        let is_body = matches!(change, Change::Put(_) | Change::Travel(_) | Change::Drop | Change::Remove);
        for subject in if is_body { self.kinds_named(subject) } else { vec![subject] } {
            self.changes.entry(subject).or_default().extend((node != NEVER).then_some((node, change)));
        }
    }
}
