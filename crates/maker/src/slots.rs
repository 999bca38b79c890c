//! A walk through every ID and text of an adventure.

use skoolyard_content::adventure::{Action, Adventure, Condition, Effect, Name, Prose, Trigger};
use skoolyard_content::{Spanned, layer};

/// What an ID names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Room,
    Object,
    Flag,
    Timer,
    Sound,
}

impl Kind {
    /// What a field that names this kind can name in an adventure.
    pub const fn of(kind: layer::Kind) -> Option<Self> {
        match kind {
            layer::Kind::Room | layer::Kind::Place => Some(Self::Room),
            layer::Kind::Body => Some(Self::Object),
            layer::Kind::Variable => Some(Self::Flag),
            layer::Kind::Timer => Some(Self::Timer),
            layer::Kind::Sound => Some(Self::Sound),
            _ => None,
        }
    }
}

/// An ID or a text, or whatever holds more of them.
pub enum Slot<'a> {
    Name(Kind, &'a mut Name),
    Rooms(&'a mut Vec<Name>),
    /// What some points are for, which is declared nowhere else.
    Award(&'a mut Name),
    Prose(&'a mut Prose),
    Condition(&'a mut Condition),
    Conditions(&'a mut Vec<Condition>),
}

/// A condition, an effect or an event. Those that belong to the school have no slots.
trait Term {
    fn slots(&mut self) -> Vec<Slot<'_>>;
}

impl Term for Condition {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Flag(flag) | Self::AtLeast(flag, _) | Self::Exactly(flag, _) => {
                vec![Slot::Name(Kind::Flag, flag)]
            }
            Self::Has(object) | Self::Near(object) => vec![Slot::Name(Kind::Object, object)],
            Self::At(object, room) => vec![Slot::Name(Kind::Object, object), Slot::Name(Kind::Room, room)],
            Self::In(room) | Self::Visited(room) => vec![Slot::Name(Kind::Room, room)],
            Self::Running(timer) => vec![Slot::Name(Kind::Timer, timer)],
            Self::Not(condition) => vec![Slot::Condition(condition)],
            Self::All(conditions) | Self::Any(conditions) => vec![Slot::Conditions(conditions)],
            _ => Vec::new(),
        }
    }
}

impl Term for Effect {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Say(text) => vec![Slot::Prose(text)],
            Self::Set(flag) | Self::Clear(flag) | Self::Add(flag, _) | Self::SetTo(flag, _) => {
                vec![Slot::Name(Kind::Flag, flag)]
            }
            Self::Take(it) | Self::Drop(it) | Self::Remove(it) => vec![Slot::Name(Kind::Object, it)],
            Self::Put(object, room) => vec![Slot::Name(Kind::Object, object), Slot::Name(Kind::Room, room)],
            Self::Travel(room) => vec![Slot::Name(Kind::Room, room)],
            Self::TravelRandom(rooms) => vec![Slot::Rooms(rooms)],
            Self::Start(timer) | Self::Stop(timer) => vec![Slot::Name(Kind::Timer, timer)],
            Self::Play(sound) => vec![Slot::Name(Kind::Sound, sound)],
            Self::Points(award, _) => vec![Slot::Award(award)],
            _ => Vec::new(),
        }
    }
}

impl Term for Trigger {
    fn slots(&mut self) -> Vec<Slot<'_>> {
        match self {
            Self::Enter(room) => vec![Slot::Name(Kind::Room, room)],
            _ => Vec::new(),
        }
    }
}

/// Is shown each slot that holds one value, and each declaration.
pub struct Walk<F>(pub F);

impl<F: FnMut(Slot)> Walk<F> {
    pub fn adventure(&mut self, it: &mut Adventure) {
        self.prose([&mut it.title, &mut it.author, &mut it.intro].into_iter().flatten());
        self.prose(it.messages.0.iter_mut().map(|(_, text)| text));
        self.names(Kind::Room, &mut it.start);
        self.names(Kind::Object, &mut it.carrying);
        self.names(Kind::Flag, &mut it.flags);
        self.names(Kind::Sound, it.sounds.0.iter_mut().map(|(id, _)| id));
        self.actions(&mut it.actions);
        for Spanned { value: hint, .. } in &mut it.hints {
            self.terms(&mut hint.when);
            self.prose(&mut hint.steps);
        }
        for (id, timer) in &mut it.timers.0 {
            self.names(Kind::Timer, [id]);
            for stage in &mut timer.stages {
                self.prose(&mut stage.say);
                self.terms(&mut stage.then);
            }
        }
        for (id, room) in &mut it.rooms.0 {
            self.names(Kind::Room, [id]);
            self.prose(room.name.iter_mut().chain(&mut room.text));
            self.actions(&mut room.actions);
            for variant in &mut room.variants {
                self.terms(&mut variant.when);
                self.prose(&mut variant.text);
            }
            for exit in &mut room.exits {
                self.names(Kind::Room, &mut exit.to);
                self.prose(exit.say.iter_mut().chain(&mut exit.fail));
                self.terms(exit.when.iter_mut().chain(&mut exit.needs));
                self.terms(exit.then.iter_mut().chain(&mut exit.otherwise));
            }
        }
        for (id, object) in &mut it.objects.0 {
            self.names(Kind::Object, object.drops.iter_mut().chain([id]));
            self.names(Kind::Room, &mut object.at);
            self.prose(&mut object.text);
            self.actions(&mut object.actions);
            for variant in &mut object.variants {
                self.terms(&mut variant.when);
                self.prose(&mut variant.text);
            }
        }
    }

    fn actions(&mut self, actions: &mut [Spanned<Action>]) {
        for Spanned { value: action, .. } in actions {
            self.names(Kind::Object, &mut action.with);
            self.prose(action.say.iter_mut().chain(&mut action.fail));
            self.terms(&mut action.on);
            self.terms(action.when.iter_mut().chain(&mut action.needs));
            self.terms(action.then.iter_mut().chain(&mut action.otherwise));
        }
    }

    fn names<'a>(&mut self, kind: Kind, names: impl IntoIterator<Item = &'a mut Name>) {
        names.into_iter().for_each(|name| self.0(Slot::Name(kind, name)));
    }

    fn prose<'a>(&mut self, texts: impl IntoIterator<Item = &'a mut Prose>) {
        texts.into_iter().for_each(|text| self.0(Slot::Prose(text)));
    }

    fn terms<'a, T: Term + 'a>(&mut self, terms: impl IntoIterator<Item = &'a mut Spanned<T>>) {
        terms.into_iter().for_each(|term| self.term(&mut term.value));
    }

    fn term(&mut self, term: &mut impl Term) {
        for slot in term.slots() {
            match slot {
                Slot::Rooms(rooms) => self.names(Kind::Room, rooms),
                Slot::Condition(condition) => self.term(condition),
                Slot::Conditions(conditions) => conditions.iter_mut().for_each(|it| self.term(it)),
                slot => self.0(slot),
            }
        }
    }
}
