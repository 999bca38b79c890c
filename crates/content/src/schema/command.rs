//! The commands that a list is made of. Saves and ini files know them by Pyskool's names, where it has them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Chance, Condition, Effect, Facing, Interval, Point};
use crate::adventure::Prose;
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming, within};
use crate::shape::described;
use crate::{Diagnostic, Id, Span, Text};

/// The name of a flag that commands raise and wait for. Every bell lowers them all.
pub type Signal = Id;

const SIGNAL: Rule = naming(Kind::Signal);

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Command {
        // Going places.
        GoTo(Id),
        GoToCharacter(Id),
        GoToXY(i32, i32),
        GoTowardsXY(i32, i32),
        GoToRandomLocation,
        Follow(Id),
        WalkAround(i32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Interval>),
        MoveAboutUntil(Signal => SIGNAL, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Interval>),
        WalkUpOrDown,
        /// Goes to the back chair.
        FindSeat,
        /// Goes to the nearest chair at or ahead of him.
        FindNearestSeat,
        /// Goes to the nearest chair ahead of him.
        FindNextSeat,
        SitStill,
        /// Stands still for so many ticks.
        Wait(i32),
        WaitUntil(Signal => SIGNAL),

        Face(Facing),
        /// Holds a pose for so many ticks.
        Pose(Id => naming(Kind::Pose), i32),
        /// Holds a pose for good.
        Stay(Id => naming(Kind::Pose)),
        /// Turns out each hiding place within so many columns.
        Search(i32),

        // The language of rules.
        Do(Vec<Effect>),
        /// Says the next of these lines, without stopping.
        Remark(Vec<Prose>),
        WaitFor(Vec<Condition>),
        /// Skips so many commands unless the conditions all hold.
        SkipUnless(Vec<Condition>, i32),
        /// Ends the list unless they all hold.
        StopUnless(Vec<Condition>),
        /// Follows another list, and then carries on.
        Call(Id),

        // Errands.
        /// Goes up to someone, wherever he moves, and faces him.
        Approach(Id),
        Flee(Id),
        /// Says something to someone, who has to stand and listen.
        SayTo(Id, Text),
        /// Gives someone so many lines, and perhaps a reason.
        GiveLines(Id, i32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Text>),

        // Doors and windows.
        OpenDoor(Id),
        ShutDoor(Id),
        WaitAtDoor(Id),

        // Flow.
        Signal(Signal => SIGNAL),
        Unsignal(Signal => SIGNAL),
        Restart,
        SetRestartPoint,
        /// Skips so many commands, or goes back if the number is negative.
        JumpIfOpen(Id, i32),
        JumpIfShut(Id, i32),
        /// Runs a command on each turn of the next one in the list.
        SetControllingCommand(Box<Command>),
        /// Runs a command on each turn until the list changes.
        SetSubcommand(Box<Command>),
        SetClock(i32),
        AddLines(i32),
        EndGame,

        // Mischief.
        Hit,
        HitNowAndThen,
        StalkAndHit(Id),
        FireCatapult,
        FireNowAndThen,
        FireWaterPistol,
        DropStinkbomb,
        TripPeopleUp,
        WalkFast,

        // Dealing with the hero.
        #[serde(alias = "FindHero")]
        FindEric,
        #[serde(alias = "FetchHero")]
        FetchEric,
        #[serde(alias = "FindHeroIfMissing")]
        FindEricIfMissing,
        #[serde(alias = "ShadowHero")]
        ShadowEric,
        #[serde(alias = "ChaseHeroOut")]
        ChaseEricOut(i32),
        #[serde(alias = "TellHero")]
        TellEric(Text),
        #[serde(alias = "TellHeroAndWait")]
        TellEricAndWait(Text),
        #[serde(alias = "CheckIfTouchingHero")]
        CheckIfTouchingEric(Signal => SIGNAL, Signal => SIGNAL),
        /// Changes to a list if the hero is on this floor, at this x or beyond.
        #[serde(alias = "MonitorHero")]
        MonitorEric(Id, i32),
        #[serde(alias = "WatchForHero")]
        WatchForEric(Watch),
        #[serde(alias = "StopHero")]
        StopEric(Watch),

        // Speaking, writing and teaching.
        Say(Text),
        WipeBoard,
        WriteOnBoard(Text),
        WriteOnBoardUnless(Signal => SIGNAL),
        TellKidsToSitDown,
        TellClassWhatToDo,
        StartLessonIfReady(Signal => SIGNAL),
        /// The swot's signal, and the topic of the questions.
        ConductClass(
            #[serde(default, skip_serializing_if = "Option::is_none")] Option<Signal> => SIGNAL,
            #[serde(default, skip_serializing_if = "Option::is_none")] Option<Id>,
        ),
        #[serde(alias = "ConductClassWithHero")]
        ConductClassWithEric {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            topic: Option<Id>,
        },
        #[serde(alias = "ConductClassWithoutHero")]
        ConductClassWithoutEric,
        GrassAndAnswerQuestions,
        StartDinnerIfReady,
        StartAssemblyIfReady(Signal => SIGNAL),
        ConductAssembly,
        SitForAssembly(
            Signal => SIGNAL,
            Facing,
            #[serde(default, skip_serializing_if = "Option::is_none")] Option<Interval>,
        ),
        /// The signals that assembly has started and that it has finished.
        DoAssemblyDuty(Signal => SIGNAL, Signal => SIGNAL),

        // What things do.
        MovePellet,
        MoveWater,
        MoveBike,
        Fall,
        Stink(i32),
        MoveDeskLid(i32),
        /// The turns on which a plant sprouts, is fully grown, and dies.
        Grow(i32, i32, i32),
        MoveMouse {
            hide: Interval,
            sprints: Interval,
            length: Interval,
            life: Interval,
        },
        MoveFrog {
            still: Chance,
            turn: Chance,
            short_hop: Chance,
        },
    }
}

described! {
    /// How a caretaker keeps the hero from leaving.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Watch {
        /// Whom he calls.
        pub alert: Id,
        /// The list that they change to.
        pub list: Id,
        pub alarm: Text,
        /// The x from which the hero counts as escaping.
        pub beyond: i32,
        /// How far to his left he watches.
        pub range: Interval,
    }
}

/// What a command does with time, which is what decides whether a list can spin or run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duration {
    /// It never uses a turn.
    Instant,
    /// It may use turns, and then ends.
    Finite,
    /// It lasts until this signal is raised.
    Until(Signal),
    Endless,
}

impl Command {
    /// The name of every command.
    pub fn names() -> &'static [&'static str] {
        // Serde lists them when it is given one that is not among them.
        static NAMES: LazyLock<&[&str]> =
            LazyLock::new(|| match ron::from_str::<Command>("Unknown").map_err(|it| it.code) {
                Err(ron::Error::NoSuchEnumVariant { expected, .. }) => expected,
                _ => &[],
            });
        &NAMES
    }

    /// The IDs in it, and what each must name.
    pub fn references(&self) -> impl Iterator<Item = (Kind, Id)> + use<> {
        use Command::*;
        let references = match *self.innermost() {
            GoTo(place) => [Some((Kind::Place, place)), None],
            Approach(it) | Flee(it) => [Some((Kind::Body, it)), None],
            Call(list) => [Some((Kind::Steps, list)), None],
            GoToCharacter(who) | Follow(who) | StalkAndHit(who) | SayTo(who, _) | GiveLines(who, ..) => {
                [Some((Kind::Character, who)), None]
            }
            OpenDoor(door)
            | ShutDoor(door)
            | WaitAtDoor(door)
            | JumpIfOpen(door, _)
            | JumpIfShut(door, _) => [Some((Kind::Door, door)), None],
            MonitorEric(list, _) => [Some((Kind::List, list)), None],
            WatchForEric(watch) | StopEric(watch) => {
                [Some((Kind::Character, watch.alert)), Some((Kind::List, watch.list))]
            }
            _ => [None, None],
        };
        references.into_iter().flatten()
    }

    pub fn duration(&self) -> Duration {
        use Command::*;
        match *self {
            Signal(_)
            | Unsignal(_)
            | Restart
            | SetRestartPoint
            | JumpIfOpen(..)
            | JumpIfShut(..)
            | SetControllingCommand(_)
            | SetSubcommand(_)
            | SetClock(_)
            | AddLines(_)
            | WalkFast
            | TripPeopleUp
            | CheckIfTouchingEric(..)
            | MonitorEric(..)
            | StartDinnerIfReady
            | StartAssemblyIfReady(_)
            | Do(_)
            | Remark(_)
            | SkipUnless(..)
            | StopUnless(_)
            | Face(_)
            | Wait(0)
            | WalkAround(0, _) => Duration::Instant,
            WaitUntil(signal)
            | MoveAboutUntil(signal, _)
            | SitForAssembly(signal, ..)
            | DoAssemblyDuty(_, signal) => Duration::Until(signal),
            SitStill
            | Stay(_)
            | EndGame
            | ShadowEric
            | ChaseEricOut(_)
            | ConductClass(..)
            | ConductClassWithEric { .. }
            | ConductClassWithoutEric
            | GrassAndAnswerQuestions
            | MovePellet
            | MoveWater
            | MoveBike
            | Fall
            | Stink(_)
            | MoveDeskLid(_)
            | Grow(..)
            | MoveMouse { .. }
            | MoveFrog { .. } => Duration::Endless,
            _ => Duration::Finite,
        }
    }

    /// The command that this one sets to run alongside others, or else itself.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::SetControllingCommand(inner) | Self::SetSubcommand(inner) => inner,
            _ => self,
        }
    }

    /// The conditions and the effects in it.
    pub fn terms(&self) -> (&[Condition], &[Effect]) {
        match self {
            Self::WaitFor(when) | Self::SkipUnless(when, _) | Self::StopUnless(when) => (when, &[]),
            Self::Do(effects) => (&[], effects),
            _ => (&[], &[]),
        }
    }

    pub fn signal_raised(&self) -> Option<Signal> {
        use Command::*;
        match *self.innermost() {
            Signal(signal)
            | StartLessonIfReady(signal)
            | StartAssemblyIfReady(signal)
            | CheckIfTouchingEric(_, signal) => Some(signal),
            _ => None,
        }
    }

    pub fn signals_awaited(&self) -> impl Iterator<Item = Signal> {
        let command = self.innermost();
        let until = if let Duration::Until(signal) = command.duration() { Some(signal) } else { None };
        let first = match *command {
            Self::CheckIfTouchingEric(signal, _) | Self::DoAssemblyDuty(signal, _) => Some(signal),
            Self::ConductClass(signal, _) => signal,
            _ => None,
        };
        first.into_iter().chain(until)
    }
}

impl Value for Command {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        use Command::*;
        const COUNT: Rule = within(0, 1_000_000_000);
        const STEPS: Rule = within(0, 4000);
        self.references().for_each(|(kind, id)| settler.name(id, span, kind));
        match self {
            JumpIfOpen(_, offset) | JumpIfShut(_, offset) => offset.check(span, ANY, settler),
            Do(effects) => effects.iter().for_each(|effect| effect.check(span, ANY, settler)),
            Remark(lines) if lines.is_empty() => {
                settler.refuse(Diagnostic::error("a remark needs at least one line").at(span));
            }
            Remark(lines) => lines.iter().for_each(|line| line.value.check(line.span, ANY, settler)),
            WaitFor(when) | StopUnless(when) => when.iter().for_each(|it| it.check(span, ANY, settler)),
            SkipUnless(when, offset) => {
                when.iter().for_each(|it| it.check(span, ANY, settler));
                offset.check(span, ANY, settler);
            }
            Search(columns) => columns.check(span, STEPS, settler),
            GiveLines(_, lines, _) => lines.check(span, COUNT, settler),
            GoToXY(x, y) | GoTowardsXY(x, y) => Point::new(*x, *y).check(span, ANY, settler),
            WalkAround(trips, steps) => (*trips, steps.unwrap_or_default()).check(span, COUNT, settler),
            MoveAboutUntil(_, Some(steps)) | SitForAssembly(_, _, Some(steps)) => {
                steps.check(span, STEPS, settler)
            }
            Wait(count) | Pose(_, count) | SetClock(count) | Stink(count) | MoveDeskLid(count) => {
                count.check(span, COUNT, settler)
            }
            AddLines(lines) => lines.check(span, within(-1_000_000_000, 1_000_000_000), settler),
            Say(text) | TellEric(text) | TellEricAndWait(text) | WriteOnBoard(text) | SayTo(_, text) => {
                text.check(span, ANY, settler)
            }

            WatchForEric(watch) | StopEric(watch) => (watch.alarm, watch.range).check(span, ANY, settler),
            MoveMouse { hide, sprints, length, life } => {
                ((*hide, *sprints), (*length, *life)).check(span, COUNT, settler);
            }
            MoveFrog { still, turn, short_hop } => (*still, (*turn, *short_hop)).check(span, ANY, settler),
            SetControllingCommand(inner) | SetSubcommand(inner) => match **inner {
                SetControllingCommand(_)
                | SetSubcommand(_)
                | SetRestartPoint
                | Do(_)
                | Remark(_)
                | WaitFor(_)
                | SkipUnless(..)
                | StopUnless(_) => {
                    settler.refuse(Diagnostic::error("this command cannot run alongside another").at(span));
                }
                _ => inner.check(span, ANY, settler),
            },
            _ => {}
        }
    }
}
