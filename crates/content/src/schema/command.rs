//! The commands that a list is made of. Their names are Pyskool's, where it has them.

use serde::{Deserialize, Serialize};

use super::{Chance, Facing, Interval, Point};
use crate::layer::{ANY, Kind, Rule, Settler, Value, within};
use crate::{Diagnostic, Id, Span, Text};

/// The name of a flag that commands raise and wait for. Every bell lowers them all.
pub type Signal = Id;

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
    MoveAboutUntil(Signal, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Interval>),
    WalkUpOrDown,
    /// Goes to the back chair.
    FindSeat,
    /// Goes to the nearest chair at or ahead of him.
    FindNearestSeat,
    /// Goes to the nearest chair ahead of him.
    FindNextSeat,
    SitStill,
    /// Stands still for so many turns.
    Wait(i32),
    WaitUntil(Signal),

    // Doors and windows.
    OpenDoor(Id),
    ShutDoor(Id),
    WaitAtDoor(Id),

    // Flow.
    Signal(Signal),
    Unsignal(Signal),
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
    FindEric,
    FetchEric,
    FindEricIfMissing,
    ShadowEric,
    ChaseEricOut(i32),
    TellEric(Text),
    TellEricAndWait(Text),
    CheckIfTouchingEric(Signal, Signal),
    /// Changes to a list if the hero is on this floor, at this x or beyond.
    MonitorEric(Id, i32),
    WatchForEric(Watch),
    StopEric(Watch),

    // Speaking, writing and teaching.
    Say(Text),
    WipeBoard,
    WriteOnBoard(Text),
    WriteOnBoardUnless(Signal),
    TellKidsToSitDown,
    TellClassWhatToDo,
    StartLessonIfReady(Signal),
    /// The swot's signal, and the topic of the questions.
    ConductClass(
        #[serde(default, skip_serializing_if = "Option::is_none")] Option<Signal>,
        #[serde(default, skip_serializing_if = "Option::is_none")] Option<Id>,
    ),
    ConductClassWithEric {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        topic: Option<Id>,
    },
    ConductClassWithoutEric,
    GrassAndAnswerQuestions,
    StartDinnerIfReady,
    StartAssemblyIfReady(Signal),
    ConductAssembly,
    SitForAssembly(
        Signal,
        Facing,
        #[serde(default, skip_serializing_if = "Option::is_none")] Option<Interval>,
    ),
    /// The signals that assembly has started and that it has finished.
    DoAssemblyDuty(Signal, Signal),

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
            | Wait(0)
            | WalkAround(0, _) => Duration::Instant,
            WaitUntil(signal)
            | MoveAboutUntil(signal, _)
            | SitForAssembly(signal, ..)
            | DoAssemblyDuty(_, signal) => Duration::Until(signal),
            SitStill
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
        match self {
            GoTo(place) => settler.name(*place, span, Kind::Location),
            GoToCharacter(who) | Follow(who) | StalkAndHit(who) => settler.name(*who, span, Kind::Character),
            OpenDoor(door) | ShutDoor(door) | WaitAtDoor(door) => settler.name(*door, span, Kind::Door),
            JumpIfOpen(door, offset) | JumpIfShut(door, offset) => {
                settler.name(*door, span, Kind::Door);
                offset.check(span, ANY, settler);
            }
            GoToXY(x, y) | GoTowardsXY(x, y) => Point::new(*x, *y).check(span, ANY, settler),
            WalkAround(trips, steps) => (*trips, steps.unwrap_or_default()).check(span, COUNT, settler),
            MoveAboutUntil(_, Some(steps)) | SitForAssembly(_, _, Some(steps)) => {
                steps.check(span, STEPS, settler)
            }
            Wait(count) | SetClock(count) | Stink(count) | MoveDeskLid(count) => {
                count.check(span, COUNT, settler)
            }
            AddLines(lines) => lines.check(span, within(-1_000_000_000, 1_000_000_000), settler),
            Say(text) | TellEric(text) | TellEricAndWait(text) | WriteOnBoard(text) => {
                text.check(span, ANY, settler)
            }
            MonitorEric(list, _) => settler.name(*list, span, Kind::List),
            WatchForEric(watch) | StopEric(watch) => {
                settler.name(watch.alert, span, Kind::Character);
                settler.name(watch.list, span, Kind::List);
                (watch.alarm, watch.range).check(span, ANY, settler);
            }
            MoveMouse { hide, sprints, length, life } => {
                ((*hide, *sprints), (*length, *life)).check(span, COUNT, settler);
            }
            MoveFrog { still, turn, short_hop } => (*still, (*turn, *short_hop)).check(span, ANY, settler),
            SetControllingCommand(inner) | SetSubcommand(inner) => match **inner {
                SetControllingCommand(_) | SetSubcommand(_) | SetRestartPoint => {
                    settler.refuse(Diagnostic::error("this command cannot run alongside another").at(span));
                }
                _ => inner.check(span, ANY, settler),
            },
            _ => {}
        }
    }
}
