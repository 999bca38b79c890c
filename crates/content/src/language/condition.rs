//! What can be asked.

use serde::{Deserialize, Serialize};

use super::Time;
use crate::adventure::Name;
use crate::layer::{Kind, Rule, Settler, Value, naming};
use crate::schema::Mechanic;
use crate::shape::described;
use crate::{Diagnostic, Span};

described! {
    /// Where a person or a thing is named, a tag or a group may be, and then any one with it will do.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Condition {
        /// The flag or variable is not 0.
        Flag(Name),
        AtLeast(Name, i32),
        Exactly(Name, i32),
        /// The hero carries it.
        Has(Name),
        /// He carries it, or it is where he is.
        Near(Name),
        /// The first is in this room or region, at this location, or held by this person or thing.
        At(Name, Name),
        #[serde(alias = "InRoom")]
        In(Name),
        EmptyHanded,
        /// The score is this or more.
        #[serde(alias = "ScoreAtLeast")]
        Score(u32),
        /// Holds this many times in a hundred.
        Chance(u32),
        Not(Box<Condition>),
        All(Vec<Condition>),
        Any(Vec<Condition>),
        Never,

        // Only an adventure or a quest can answer these.
        Visited(Name => naming(Kind::Room)),
        /// The timer has been started, and has not run out.
        Running(Name => naming(Kind::Timer)),

        // Only a game can answer these.
        #[serde(alias = "During")]
        Lesson(Name),
        #[serde(alias = "SignalUp")]
        Signalled(Name => naming(Kind::Signal)),
        #[serde(alias = "Open")]
        DoorOpen(Name),
        /// This character can see the hero.
        SeenBy(Name),
        /// The hero is between these two columns, or in one of them.
        Between(i32, i32),
        /// The hero is on this floor.
        OnFloor(Name),
        Playtime,
        /// The hero has more lines than this.
        LinesOver(i32),
        /// An older spelling of [`Self::At`].
        CharacterIn(Name, Name),
        Day(Name),
        /// It is this time or later.
        After(Time),
        Before(Time),
        /// The first is the second, or has that tag.
        Is(Name, Name),
        /// It is somewhere in the world, held or not.
        About(Name),
        /// It is about, and nothing holds it.
        Loose(Name),
        /// It is inside something that hides it.
        Hidden(Name),
        /// So many of the first, or more, are [`Self::At`] the second.
        Many(Name, Name, u32),
        /// The two are on one level, no more than so many columns apart.
        Within(Name, Name, u32),
        Sees(Name, Name),
        /// This person has something big in his arms.
        Laden(Name),
        /// The first has room for the second.
        HasRoom(Name, Name),
        Moving(Name),
        /// This person is on the part of his routine, the heed or the list that has this ID.
        Doing(Name, Name),
        /// The key of this action is down.
        Pressing(Name),
        /// The hero has done this today.
        Used(Name),
        /// He has pulled some lever more than once today.
        LeverRepeated,
        /// Someone has heeded this stimulus today.
        Noticed(Name),
        /// One of those that the name stands for meets all of these, in which he is `"$it"`.
        Someone(Name, Vec<Condition>),

        // The rest are about what the player knows, and only an objective can ask.
        ReadLogbook,
        Uses(Mechanic),
        /// There is no room that he has to be in.
        FreePeriod,
        /// He has a room to be in, and is not in it.
        AwayFromLesson,
        /// He is in it, and the class is not yet due to sit down.
        EarlyForLesson,
        /// He is in it, and should be sitting down.
        Unseated,
        Floored,
        Expelled,
        /// A messenger is looking for him, or is telling him something.
        MessageComing,
        /// Someone else is.
        Wanted,
        /// He has been warned not to touch someone.
        Contagion,
        /// He has been warned of someone whose errand will cost him lines.
        Informer,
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
        HasPistol,
        HasStinkbombs,
        /// His pistol is full of sherry.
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
}

/// Who can answer a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Game,
    Quest,
    Player,
}

impl Condition {
    /// Spellings that still work, but that nothing teaches.
    pub const OLD_NAMES: [&str; 6] = ["During", "InRoom", "SignalUp", "Open", "ScoreAtLeast", "CharacterIn"];

    /// Shows `visit` this condition and then each that is inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.parts().iter().for_each(|part| part.walk(visit));
    }

    /// Who can answer it, and the names in it with what each must be, leaving aside the conditions inside it.
    pub fn names(&self) -> (Scope, Vec<(Kind, Name)>) {
        use Condition::*;
        let names = match *self {
            Flag(it) | AtLeast(it, _) | Exactly(it, _) => vec![(Kind::Variable, it)],
            Has(it) | Near(it) | About(it) | Loose(it) | Hidden(it) | Laden(it) | Moving(it) => {
                vec![(Kind::Body, it)]
            }
            Someone(it, _) => vec![(Kind::Body, it)],
            At(it, place) | Many(it, place, _) => vec![(Kind::Body, it), (Kind::Place, place)],
            Is(a, b) | Within(a, b, _) | Sees(a, b) | HasRoom(a, b) => vec![(Kind::Body, a), (Kind::Body, b)],
            In(room) => vec![(Kind::Place, room)],
            Lesson(lesson) => vec![(Kind::Lesson, lesson)],
            DoorOpen(door) => vec![(Kind::Door, door)],
            SeenBy(who) => vec![(Kind::Character, who)],
            OnFloor(floor) => vec![(Kind::Floor, floor)],
            CharacterIn(who, room) => vec![(Kind::Character, who), (Kind::Room, room)],
            Day(day) => vec![(Kind::Day, day)],
            Doing(who, what) => vec![(Kind::Body, who), (Kind::Pursuit, what)],
            Pressing(action) => vec![(Kind::Action, action)],
            Used(it) => vec![(Kind::Use, it)],
            Noticed(stimulus) => vec![(Kind::Stimulus, stimulus)],
            EmptyHanded | Score(_) | Chance(_) | Not(_) | All(_) | Any(_) | Never | Signalled(_)
            | Between(..) | Playtime | LinesOver(_) | After(_) | Before(_) | LeverRepeated => Vec::new(),
            Visited(_) | Running(_) => return (Scope::Quest, Vec::new()),
            _ => return (Scope::Player, Vec::new()),
        };
        (Scope::Game, names)
    }

    /// The conditions directly inside it.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Not(inner) => std::slice::from_ref(inner),
            Self::All(each) | Self::Any(each) | Self::Someone(_, each) => each,
            _ => &[],
        }
    }
}

impl Value for Condition {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        let refusal = |problem: &str, help: &str| Diagnostic::error(problem).at(span).help(help);
        match self.names() {
            (Scope::Quest, _) => settler.refuse(refusal(
                "this condition is about a quest, and this belongs to none",
                "have the quest set a variable, and test it with `Flag`",
            )),
            (Scope::Player, _) if !rule.is_players_view => settler.refuse(refusal(
                "this condition is about what the player knows",
                "only an objective can ask that",
            )),
            (_, names) => {
                names.into_iter().for_each(|(kind, name)| settler.name(name.value, name.span, kind))
            }
        }
        if let Self::Chance(101..) = self {
            settler.refuse(refusal("a chance is from 0 (never) to 100 (always)", "it is in percent"));
        }
        self.parts().iter().for_each(|part| part.check(span, rule, settler));
    }
}
