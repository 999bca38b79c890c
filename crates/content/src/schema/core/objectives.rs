//! What the player is told to do next. None of it changes the rules.

use serde::{Deserialize, Serialize};

use crate::language::Condition;
use crate::layer::{ANY, Kind, Rule, Settler, Value, record, within};
use crate::schema::Point;
use crate::shape::described;
use crate::{Id, Span, Text};

const FEW: Rule = ANY.at_most(100);
const KNOWN: Rule = FEW.as_the_player_knows();

record! {
    /// Something to do. Of those that apply and are not done, the one that comes first is the next.
    pub struct Objective / ObjectivePatch {
        /// A few words for the status bar.
        text: Text,
        /// Lower numbers come first, and equal ones keep the order of the table.
        order: i32 = 500 => within(-1_000_000, 1_000_000),
        /// What must all hold for the game to have this objective at all.
        needs: Vec<Condition> => KNOWN,
        /// What must all hold for it to apply just now. With none, it is a step of the year's plan.
        when: Vec<Condition> => KNOWN,
        /// It is done while any of these holds.
        until: Vec<Condition> => KNOWN,
        progress: Option<Measure>,
        /// Where the arrow leads.
        target: Option<Target>,
        /// One sentence on how to set about it.
        advice: Option<Text>,
        /// From a nudge to the answer. The player asks for them one at a time.
        hints: Vec<Text> => FEW,
    }
}

described! {
    /// A part of the rules that is on only in a game that has the things for it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Mechanic {
        Shields,
        /// Some shield is in the storeroom.
        LockedShields,
        /// The safe has a combination.
        SafeLetters,
        /// A holder of one of its letters has a special question.
        SpecialQuestion,
        Desks,
        Bike,
        /// A stinkbomb can get a window opened.
        Windows,
        Storeroom,
        /// A frog can win the key of the safe.
        SafeKey,
    }
}

impl Value for Mechanic {}

described! {
    /// What an objective's progress counts.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Measure {
        Shields,
        SafeLetters,
        /// The orders of those letters that have been tried.
        Guesses,
        BikeDigits,
        StoreroomLetters,
        Desks,
        /// The steps still to walk to the target.
        Distance,
        /// The time until the bell.
        Bell,
        /// The steps of the year's plan.
        Plan,
        /// The step of the plan that comes next.
        NextStep,
    }
}

described! {
    /// A place or a person to go to. Where there are several, it is the nearest.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Target {
        At(Point),
        Location(Id),
        Room(Id),
        Character(Id),
        /// A thing, or the nearest with a tag.
        Thing(Id),
        Lesson,
        Seat,
        /// Whoever the trouble of the moment is about.
        Culprit,
        Shield,
        /// A teacher whose letter is still to be knocked out of him.
        LetterHolder,
        /// The board at which the teacher with the special question next starts a lesson.
        ClueBoard,
        CleanBoard,
        Safe,
        /// A desk that may hold what he lacks.
        Desk,
        /// Where to stand to fill a cup that teachers pass under.
        EmptyCup,
        FullCup,
        Window,
        /// Where to stand to water the plant that gets him past the next door or gate.
        Plant,
        Cabinet,
        Frog,
        Bike,
        /// The cup that the frog is in, or else the one for it to go in.
        FrogCup,
    }
}

impl Value for Measure {}

impl Value for Target {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        match *self {
            Self::At(at) => at.check(span, ANY, settler),
            Self::Location(place) => settler.name(place, span, Kind::Location),
            Self::Room(room) => settler.name(room, span, Kind::Room),
            Self::Character(who) => settler.name(who, span, Kind::Character),
            Self::Thing(thing) => settler.name(thing, span, Kind::Body),
            _ => {}
        }
    }
}
