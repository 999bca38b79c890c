//! What can be made to happen, and what can set it off.

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::adventure::{Name, Prose, Word};
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming};
use crate::shape::described;
use crate::{Diagnostic, Span};

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Trigger {
        Begin,
        /// The player arrives in this room.
        Enter(Name => naming(Kind::Room)),
        /// A move ends.
        Turn,

        // The rest happen only in a game.
        /// The hero's fist or pellet lands on this character or object.
        Hit(Name => naming(Kind::Body)),
        Bell,
        /// The hero finishes a board in this room that contains this text, in any case.
        Write(Name => naming(Kind::Room), Word),
        Signal(Name => naming(Kind::Signal)),
        /// The hero finishes a stride.
        Running,
        /// The hero does this misdeed, seen or not.
        Offence(Name => naming(Kind::Offence)),
        /// This is emitted.
        Stimulus(Name),
    }
}

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Effect {
        Say(Prose),
        /// Makes the flag or variable 1.
        Set(Name),
        Clear(Name),
        SetTo(Name, i32),
        Add(Name, i32),
        Take(Name),
        /// Moves the object to where the player is.
        Drop(Name),
        /// Moves the object to this place, or into this holder.
        Put(Name, Name),
        Remove(Name),
        DropAll,
        Travel(Name => naming(Kind::Room)),
        TravelRandom(Vec<Name> => naming(Kind::Room)),
        /// Starts the timer, or rewinds it.
        Start(Name => naming(Kind::Timer)),
        Stop(Name => naming(Kind::Timer)),
        Play(Name => naming(Kind::Sound)),
        /// Adds to the score, once for each ID.
        Points(Name, u32),
        Win,
        Die,

        // Only a game can do the rest.
        Signal(Name => naming(Kind::Signal)),
        Unsignal(Name => naming(Kind::Signal)),
        OpenDoor(Name),
        ShutDoor(Name),
        /// Adds to the hero's lines.
        Lines(i32),
        /// This character says this.
        Speak(Name, Prose),
        /// This character stops what he is doing, and takes up this activity.
        Queue(Name, Name),
        /// This character gives the hero so many lines, for this reason.
        GiveLines(Name, i32, Prose),
        /// Does the first effects if the conditions all hold, and otherwise the second.
        If(Vec<Condition>, Vec<Effect>, #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<Effect>),
        /// This stimulus comes from this person, thing or place.
        Emit(Name, Name),
        /// Brings out a spare copy of this thing at this place. With none spare, the oldest is used again.
        Spawn(Name, Name),
        /// Turns out whatever this person or thing holds.
        Empty(Name),
        /// This person says the next of these lines, without stopping what he is doing.
        Remark(Name, Vec<Prose>),
        /// This person follows this list, and then goes back to what he was doing.
        Send(Name, Name),
        /// Fills in this person's whole routine in the logbook.
        Reveal(Name),
        /// Marks a moment to come back to.
        Checkpoint(Prose),
        /// Loses the day, for this reason.
        Lose(Prose),
    }
}

impl Effect {
    /// The names in it with what each must be, or `None` if only an adventure or a quest can do it.
    pub fn names(&self) -> Option<Vec<(Kind, Name)>> {
        use Effect::*;
        Some(match *self {
            Set(it) | Clear(it) | SetTo(it, _) | Add(it, _) => vec![(Kind::Variable, it)],
            Take(it) | Drop(it) | Remove(it) | Empty(it) | Remark(it, _) | Reveal(it) => {
                vec![(Kind::Body, it)]
            }
            Put(it, place) => vec![(Kind::Body, it), (Kind::Place, place)],
            Spawn(thing, place) => vec![(Kind::Thing, thing), (Kind::Place, place)],
            Emit(stimulus, source) => vec![(Kind::Stimulus, stimulus), (Kind::Place, source)],
            OpenDoor(door) | ShutDoor(door) => vec![(Kind::Door, door)],
            Speak(who, _) | GiveLines(who, ..) => vec![(Kind::Character, who)],
            Queue(who, activity) => vec![(Kind::Character, who), (Kind::Activity, activity)],
            Send(who, list) => vec![(Kind::Body, who), (Kind::Steps, list)],
            Say(_) | DropAll | Win | Signal(_) | Unsignal(_) | Lines(_) | If(..) | Checkpoint(_)
            | Lose(_) => Vec::new(),
            Travel(_) | TravelRandom(_) | Start(_) | Stop(_) | Play(_) | Points(..) | Die => return None,
        })
    }

    /// The sentences in it, leaving aside the effects inside it.
    pub fn texts(&self) -> &[Prose] {
        match self {
            Self::Remark(_, lines) => lines,
            Self::Say(text)
            | Self::Lose(text)
            | Self::Checkpoint(text)
            | Self::Speak(_, text)
            | Self::GiveLines(_, _, text) => std::slice::from_ref(text),
            _ => &[],
        }
    }

    /// Shows `visit` this effect and then each that is inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::If(_, then, otherwise) = self {
            then.iter().chain(otherwise).for_each(|effect| effect.walk(visit));
        }
    }
}

impl Value for Effect {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        self.walk(&mut |effect| {
            let Some(names) = effect.names() else {
                let problem = Diagnostic::error("only an adventure or a quest can do this").at(span);
                return settler
                    .refuse(problem.help("a game moves people with `Put`, and ends a day with `Lose`"));
            };
            names.into_iter().for_each(|(kind, name)| settler.name(name.value, name.span, kind));
            match effect {
                Self::If(when, ..) => when.iter().for_each(|it| it.check(span, ANY, settler)),
                Self::Remark(_, lines) if lines.is_empty() => {
                    settler.refuse(Diagnostic::error("a remark needs at least one line").at(span));
                }
                _ => effect.texts().iter().for_each(|it| it.value.check(it.span, ANY, settler)),
            }
        });
    }
}

impl Value for Trigger {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        match self {
            Self::Begin | Self::Bell | Self::Signal(_) => {}
            Self::Stimulus(name) => settler.name(name.value, name.span, Kind::Stimulus),
            _ => {
                let problem = Diagnostic::error("only an adventure or a quest can wait for this").at(span);
                settler.refuse(problem.help("leave out `on`, and the rule acts as its `when` comes true"));
            }
        }
    }
}
