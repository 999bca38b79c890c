//! What the player does: finds the action for it, and carries out the built-in verbs.

use skoolyard_content::adventure::{Direction, Message};

use super::machine::Flow;
use super::{Machine, Style, View};
use crate::rules::vocabulary::{Builtin, VerbIx};
use crate::rules::{ActionIx, ObjectIx, Target};

/// A command, whether typed, chosen from a menu or tried by the solver. Its objects are in reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Deed {
    pub verb: VerbIx,
    /// Only taking and dropping can have more than one.
    pub objects: Vec<ObjectIx>,
    pub second: Second,
    /// Whether the objects are whichever `all` came to, which may be none.
    pub is_all: bool,
}

impl Deed {
    pub fn new(verb: VerbIx, objects: impl IntoIterator<Item = ObjectIx>, with: Option<ObjectIx>) -> Self {
        let second = with.map_or(Second::None, Second::Object);
        Self { verb, objects: objects.into_iter().collect(), second, is_all: false }
    }
}

/// The second noun of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Second {
    None,
    OutOfReach,
    Object(ObjectIx),
}

enum Choice {
    Run(ActionIx),
    /// This one would do, with another second noun.
    Refuse(ActionIx),
    Nothing,
}

impl Machine<'_> {
    /// Makes a whole move, which was typed with so many keys.
    pub fn make_move(&mut self, deed: &Deed, keys: u32) -> Flow {
        self.world.moves = self.world.moves.saturating_add(1);
        self.perform(deed)?;
        self.finish_move(keys)
    }

    pub(super) fn perform(&mut self, deed: &Deed) -> Flow {
        let builtin = self.rules.vocabulary.verbs[deed.verb].builtin;
        match deed.objects[..] {
            [] if deed.is_all && builtin == Some(Builtin::Take) => self.reply(Message::NothingToTake),
            [] if deed.is_all => self.reply(Message::EmptyHanded),
            [] => self.perform_alone(deed, builtin)?,
            _ => {}
        }
        self.arrive()?;
        for &object in &deed.objects {
            self.work += 1;
            // What was done to an earlier object may have moved this one, or the player.
            if !self.view().is_near(object) {
                self.reply(Message::NotHere);
            } else if !(deed.is_all && builtin == Some(Builtin::Drop) && !self.world.has(object)) {
                self.perform_on(object, deed, builtin)?;
                self.arrive()?;
            }
        }
        Ok(())
    }

    fn choose(&mut self, actions: impl Iterator<Item = ActionIx>, deed: &Deed) -> Choice {
        let mut choice = Choice::Nothing;
        for index in actions {
            self.work += 1;
            let action = &self.rules.actions[index];
            if self.rules.vocabulary.calls_for(deed.verb, &action.verbs) && self.applies(index) {
                if action.with.map_or(Second::None, Second::Object) == deed.second {
                    return Choice::Run(index);
                } else if let (Some(_), Choice::Nothing) = (action.with, &choice) {
                    choice = Choice::Refuse(index);
                }
            }
        }
        choice
    }

    fn perform_alone(&mut self, deed: &Deed, builtin: Option<Builtin>) -> Flow {
        let rules = self.rules;
        let of_room = rules.start.map_or(0..0, |_| rules.rooms[self.world.room].actions.clone());
        match (self.choose(of_room.chain(rules.lone_actions.iter().copied()), deed), builtin) {
            (Choice::Run(action), _) => _ = self.run(action)?,
            (Choice::Refuse(action), _) => self.refuse(action),
            _ if rules.is_quest() || deed.second != Second::None => self.reply(Message::CannotDo),
            (_, Some(Builtin::Way(way))) => self.go(way)?,
            (_, Some(Builtin::Look)) => self.describe_room(),
            (_, Some(Builtin::Wait)) => self.reply(Message::Waited),
            (_, Some(Builtin::Inventory)) => self.list_carried(),
            _ => self.reply(Message::CannotDo),
        }
        Ok(())
    }

    fn go(&mut self, way: Direction) -> Flow {
        let exits = &self.rules.rooms[self.world.room].exits;
        match exits.iter().find(|(direction, exit)| *direction == way && self.applies(*exit)) {
            Some((_, exit)) => _ = self.run(*exit)?,
            None => self.reply(Message::NoExit),
        }
        Ok(())
    }

    fn list_carried(&mut self) {
        let carried = Vec::from_iter(self.world.carried());
        if carried.is_empty() {
            self.reply(Message::EmptyHanded);
        }
        carried.into_iter().for_each(|object| self.reply_about(Style::Item, Message::Carrying, object));
    }

    fn perform_on(&mut self, object: ObjectIx, deed: &Deed, builtin: Option<Builtin>) -> Flow {
        let whereabouts = |view: View| (view.world.has(object), Vec::from_iter(view.sites(object)));
        let before = whereabouts(self.view());
        let mut has_replied = false;
        let (choice, refusal) = match (builtin, self.world.has(object)) {
            (Some(Builtin::Take), true) => (Choice::Nothing, Some(Message::AlreadyCarried)),
            (Some(Builtin::Drop), false) => (Choice::Nothing, Some(Message::NotCarried)),
            (Some(Builtin::Take | Builtin::Drop | Builtin::Examine), _) if deed.second == Second::None => {
                (self.choose(self.rules.objects[object].actions.clone(), deed), None)
            }
            _ => (self.choose(self.rules.objects[object].actions.clone(), deed), Some(Message::CannotDo)),
        };
        match (choice, refusal) {
            (Choice::Run(action), _) => {
                if !self.run(action)? || whereabouts(self.view()) != before {
                    return Ok(());
                }
                has_replied = !self.rules.actions[action].say.is_empty();
            }
            (Choice::Refuse(action), _) => {
                self.refuse(action);
                return Ok(());
            }
            (Choice::Nothing, Some(refusal)) => {
                self.reply_about(Style::Story, refusal, object);
                return Ok(());
            }
            (Choice::Nothing, None) => {}
        }
        if let Some(reply) =
            builtin.and_then(|builtin| self.complete(builtin, object)).filter(|_| !has_replied)
        {
            self.reply_about(Style::Story, reply, object);
        }
        Ok(())
    }

    /// Does what a built-in verb does to an object, and gives its stock reply.
    fn complete(&mut self, builtin: Builtin, object: ObjectIx) -> Option<Message> {
        let is_portable = self.view().is_portable(object);
        match builtin {
            Builtin::Take if !is_portable => Some(Message::CannotTake),
            Builtin::Take => {
                self.shift(object, Target::Hand);
                Some(Message::Taken)
            }
            Builtin::Drop => {
                self.shift(object, Target::Here);
                Some(Message::Dropped)
            }
            Builtin::Examine => {
                if !is_portable {
                    self.pay_for(object);
                }
                let text = self.view().text_of(object);
                self.say(Style::Story, text);
                text.is_empty().then_some(Message::NothingSpecial)
            }
            _ => None,
        }
    }
}
