//! What the player is told to do next. None of it changes the rules.

use serde::{Deserialize, Serialize};

use crate::layer::{ANY, Kind, Rule, Settler, Value, record, within};
use crate::schema::{Point, Signal};
use crate::{Id, Span, Text};

const FEW: Rule = ANY.at_most(100);

record! {
    /// Something to do. Of those that apply and are not done, the one that comes first is the next.
    pub struct Objective / ObjectivePatch {
        /// A few words for the status bar.
        text: Text,
        /// Lower numbers come first, and equal ones keep the order of the table.
        order: i32 = 500 => within(-1_000_000, 1_000_000),
        /// What must all hold for the game to have this objective at all.
        needs: Vec<Condition> => FEW,
        /// What must all hold for it to apply just now. With none, it is a step of the year's plan.
        when: Vec<Condition> => FEW,
        /// It is done while any of these holds.
        until: Vec<Condition> => FEW,
        progress: Option<Measure>,
        /// Where the arrow leads.
        target: Option<Target>,
        /// One sentence on how to set about it.
        advice: Option<Text>,
        /// From a nudge to the answer. The player asks for them one at a time.
        hints: Vec<Text> => FEW,
    }
}

/// Something that holds or does not, as far as the player knows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Uses(Mechanic),

    // The school day.
    During(Id),
    InRoom(Id),
    Near(Id),
    SignalUp(Signal),
    Open(Id),
    ScoreAtLeast(i32),
    Playtime,
    /// There is no room that he has to be in.
    FreePeriod,
    /// He has a room to be in, and is not in it.
    AwayFromLesson,
    /// He is in it, and the class is not yet due to sit down.
    EarlyForLesson,
    /// He is in it, and should be sitting down.
    Unseated,
    Floored,

    // Trouble.
    Expelled,
    /// A messenger is looking for him, or is telling him something.
    MessageComing,
    /// Someone else is.
    Wanted,
    /// He has been warned not to touch someone.
    Contagion,
    /// He has been warned of someone whose errand will cost him lines.
    Informer,

    // Shields and the safe.
    ShieldsLit,
    /// Every shield that is still to be lit is in the storeroom.
    OnlyLockedShieldsLeft,
    /// He knows every letter of the safe that a knock-down gives away.
    KnowsBlurtedLetters,
    /// He has heard the answer to a special question.
    KnowsClue,
    /// The word that it hints at is on a board where the teacher will read it.
    WordOnBoard,
    KnowsSafeLetters,
    /// An order of the letters that he has not yet tried is on a board.
    GuessOnBoard,
    SafeOpen,
    /// The safe is a short dash away, with no shut door between.
    SafeInReach,

    // Desks, cups and keys.
    HasPistol,
    HasStinkbombs,
    /// He has filled the pistol with sherry this year, whatever became of it.
    FoundSherry,
    HasFrog,
    HasStoreroomKey,
    HasSafeKey,
    WaterInCup,
    SherryInCup,
    FrogInCup,
    KnowsBikeDigits,
    KnowsStoreroomLetters,
    BikeFree,
    /// A window that is safe to leave by is open.
    WindowOpen,
    CabinetOpen,
    /// A door that he cannot pass is between him and the drinks cabinet.
    LockedIn,
    /// The first thing between them is a gate that he could climb.
    GateShut,
}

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

/// A place or a person to go to. Where there are several, it is the nearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    At(Point),
    Location(Id),
    Room(Id),
    Character(Id),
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

impl Value for Condition {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        match self {
            Self::Not(inner) => inner.check(span, ANY, settler),
            Self::All(each) | Self::Any(each) => each.iter().for_each(|it| it.check(span, ANY, settler)),
            Self::During(lesson) => settler.name(*lesson, span, Kind::Lesson),
            Self::InRoom(room) => settler.name(*room, span, Kind::Room),
            Self::Near(who) => settler.name(*who, span, Kind::Character),
            Self::Open(door) => settler.name(*door, span, Kind::Door),
            _ => {}
        }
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
            _ => {}
        }
    }
}
