//! Commands in progress.
//!
//! A command is a small value that holds its own progress and implements [`Act`]. It lives in its
//! mechanic's module. This file lists them, and says which starts each [`Command`] of a list.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Command, Game, Point};

use crate::core::act::{Act, Step};
use crate::core::aside::Aside;
use crate::core::brain::holds::StandBy;
use crate::core::doors::{MoveDoor, SwingShut};
use crate::core::errands::{Errand, Purpose};
use crate::core::flow::Flow;
use crate::core::links::Cross;
use crate::core::movement::{SetOut, Travel};
use crate::core::player::Stroll;
use crate::core::player::uses::Using;
use crate::core::posing::{Face, Strike};
use crate::core::speech::Speak;
use crate::core::steps::{Perform, Steps};
use crate::core::things::search::Search;
use crate::core::wander::Wander;
use crate::pyskool::bike::{JumpOffSaddle, Ride, RollBike};
use crate::pyskool::caretaker::{StopHero, WatchForHero};
use crate::pyskool::desks::LiftLid;
use crate::pyskool::falling::Fall;
use crate::pyskool::frog::{FallFromCup, Hop, SitInCup};
use crate::pyskool::gate::WaitAtDoor;
use crate::pyskool::hero::bend::Bend;
use crate::pyskool::hero::flight::{FallToFloor, Flight};
use crate::pyskool::hero::jump::Jump;
use crate::pyskool::hero::writing::Write;
use crate::pyskool::kiss::{Held, Kiss};
use crate::pyskool::mice::{EvadeMouse, Scurry};
use crate::pyskool::mischief::{Deed, Misbehave, Mischief};
use crate::pyskool::pellets::FlyPellet;
use crate::pyskool::plants::Grow;
use crate::pyskool::shields::Flash;
use crate::pyskool::stinkbombs::{LetAirIn, Stink};
use crate::pyskool::water::Squirt;
use crate::school::assembly::{AssemblyDuty, ConductAssembly, SitForAssembly};
use crate::school::boards::{WipeBoard, WriteOnBoard};
use crate::school::chase::{Chase, TellHero};
use crate::school::knockdown::{Floored, KnockedOver};
use crate::school::lesson::{Grass, TeachHero};
use crate::school::seats::FindSeat;
use crate::school::teaching::{TeachOthers, Teaching};

macro_rules! frames {
    ($( $command:ident ),* $(,)?) => {
        /// One command on a [`CommandStack`](crate::CommandStack).
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Frame {
            $( $command($command), )*
        }

        $( impl From<$command> for Frame {
            fn from(command: $command) -> Self {
                Self::$command(command)
            }
        } )*

        impl Frame {
            pub const fn name(&self) -> &'static str {
                match self { $( Self::$command(_) => stringify!($command), )* }
            }

            pub const fn is_interruptible(&self) -> bool {
                match self { $( Self::$command(_) => $command::INTERRUPTIBLE, )* }
            }

            #[inline]
            pub(crate) fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
                match self { $( Self::$command(command) => command.step(world, game, me), )* }
            }

            pub(crate) fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
                match self { $( Self::$command(command) => command.cancel(world, game, me), )* }
            }
        }
    };
}

frames! {
    // People.
    Flow, SetOut, Travel, Wander, FindSeat, MoveDoor, WaitAtDoor, Speak, WipeBoard, WriteOnBoard,
    Mischief, Misbehave, Chase, TellHero, WatchForHero, StopHero, Teaching, TeachOthers, TeachHero, Grass,
    ConductAssembly, SitForAssembly, AssemblyDuty, Floored, KnockedOver, EvadeMouse, LetAirIn, Held,
    Errand, StandBy, Aside, Steps, Perform, Strike, Face, Search, Cross,
    // The hero.
    Jump, Write, Bend, Kiss, Ride, JumpOffSaddle, Flight, FallToFloor, Stroll, Using,
    // Things.
    FlyPellet, Squirt, Fall, Stink, LiftLid, Grow, RollBike, Scurry, Hop, SitInCup, FallFromCup,
    // Fixtures.
    SwingShut, Flash,
}

impl From<&Command> for Frame {
    fn from(command: &Command) -> Self {
        use Command as C;
        match *command {
            C::GoTo(location) => SetOut::ToLocation(location).into(),
            C::GoToCharacter(who) => SetOut::ToCharacter(who).into(),
            C::GoToXY(x, y) => Travel::to(Point::new(x, y)).into(),
            C::GoTowardsXY(x, y) => SetOut::Towards(Point::new(x, y)).into(),
            C::GoToRandomLocation => SetOut::ToHaunt.into(),
            C::Follow(who) => SetOut::After(who).into(),
            C::WalkUpOrDown => SetOut::Back.into(),
            C::WalkAround(trips, steps) => Wander::trips(trips, steps).into(),
            C::MoveAboutUntil(signal, steps) => Wander::until(signal, steps).into(),
            C::FindSeat => FindSeat::AtBack.into(),
            C::FindNearestSeat => FindSeat::Nearest.into(),
            C::FindNextSeat => FindSeat::Next.into(),

            C::Face(facing) => Face(facing).into(),
            C::Pose(pose, ticks) => Strike::for_ticks(pose.into(), ticks).into(),
            C::Stay(pose) => Strike::for_good(pose.into()).into(),
            C::Search(columns) => Search::within(columns).into(),
            C::Call(list) => Steps::of(list).into(),
            // Whoever fetches one of these from a list starts a `Perform` for it.
            C::Do(_) | C::Remark(_) | C::WaitFor(_) | C::SkipUnless(..) | C::StopUnless(_) => {
                Flow::Wait(0).into()
            }

            C::Approach(who) => Errand::new(who, Purpose::Approach).into(),
            C::Flee(who) => Errand::new(who, Purpose::Flee).into(),
            C::SayTo(who, words) => Errand::new(who, Purpose::SayTo(words)).into(),
            C::GiveLines(who, amount, reason) => Errand::new(who, Purpose::GiveLines(amount, reason)).into(),

            C::OpenDoor(door) => MoveDoor::open(door).into(),
            C::ShutDoor(door) => MoveDoor::shut(door).into(),
            C::WaitAtDoor(door) => WaitAtDoor(door).into(),

            C::SitStill => Flow::SitStill.into(),
            C::Wait(ticks) => Flow::Wait(ticks).into(),
            C::WaitUntil(signal) => Flow::WaitUntil(signal).into(),
            C::Signal(signal) => Flow::Raise(signal).into(),
            C::Unsignal(signal) => Flow::Lower(signal).into(),
            C::Restart => Flow::Restart.into(),
            C::JumpIfOpen(door, offset) => Flow::JumpIf { door, shut: false, offset }.into(),
            C::JumpIfShut(door, offset) => Flow::JumpIf { door, shut: true, offset }.into(),
            C::SetClock(ticks) => Flow::SetClock(ticks).into(),
            C::AddLines(lines) => Flow::AddLines(lines).into(),
            C::EndGame => Flow::EndGame.into(),
            // The stack does these itself, as it fetches them.
            C::SetRestartPoint | C::SetControllingCommand(_) | C::SetSubcommand(_) => Flow::Wait(0).into(),

            C::Hit => Mischief::new(Deed::Punch).into(),
            C::FireCatapult => Mischief::new(Deed::Catapult).into(),
            C::FireWaterPistol => Mischief::new(Deed::Pistol).into(),
            C::DropStinkbomb => Mischief::new(Deed::Stinkbomb).into(),
            C::HitNowAndThen => Misbehave::Punch.into(),
            C::StalkAndHit(quarry) => Misbehave::Stalk(quarry).into(),
            C::FireNowAndThen => Misbehave::Fire.into(),
            C::TripPeopleUp => Misbehave::Trip.into(),
            C::WalkFast => Misbehave::Run.into(),

            C::FindEric => Chase::Find.into(),
            C::FetchEric => Chase::Fetch.into(),
            C::FindEricIfMissing => Chase::FetchIfMissing.into(),
            C::ShadowEric => Chase::Shadow.into(),
            C::ChaseEricOut(min_x) => Chase::SeeOff { min_x }.into(),
            C::CheckIfTouchingEric(told, caught) => Chase::Touch { told, caught }.into(),
            C::MonitorEric(list, x) => Chase::Monitor { list, x }.into(),
            C::TellEric(text) => TellHero::new(text, false).into(),
            C::TellEricAndWait(text) => TellHero::new(text, true).into(),
            C::WatchForEric(watch) => WatchForHero(watch).into(),
            C::StopEric(watch) => StopHero::new(watch).into(),

            C::Say(text) => Speak::Begin(text).into(),
            C::WipeBoard => WipeBoard::default().into(),
            C::WriteOnBoard(text) => WriteOnBoard::new(text).into(),
            C::WriteOnBoardUnless(signal) => Teaching::ScribbleUnless(signal).into(),
            C::TellKidsToSitDown => Teaching::CallForQuiet.into(),
            C::TellClassWhatToDo => Teaching::SetWork.into(),
            C::StartLessonIfReady(signal) => Teaching::StartLesson(signal).into(),
            C::StartDinnerIfReady => Teaching::Gather(None).into(),
            C::StartAssemblyIfReady(signal) => Teaching::Gather(Some(signal)).into(),
            C::ConductClass(signal, topic) => Teaching::Conduct { signal, topic }.into(),
            C::ConductClassWithEric { topic } => TeachHero::new(topic).into(),
            C::ConductClassWithoutEric => TeachOthers::Wipe.into(),
            C::GrassAndAnswerQuestions => Grass::default().into(),
            C::ConductAssembly => ConductAssembly::default().into(),
            C::SitForAssembly(finished, facing, steps) => SitForAssembly::new(finished, facing, steps).into(),
            C::DoAssemblyDuty(started, finished) => AssemblyDuty::new(started, finished).into(),

            C::MovePellet => FlyPellet::default().into(),
            C::MoveWater => Squirt::default().into(),
            C::MoveBike => RollBike.into(),
            C::Fall => Fall.into(),
            C::Stink(turns) => Stink::new(turns).into(),
            C::MoveDeskLid(turns) => LiftLid::new(turns).into(),
            C::Grow(half, full, die) => Grow::new(half, full, die).into(),
            C::MoveMouse { hide, sprints, length, life } => Scurry::new(hide, sprints, length, life).into(),
            C::MoveFrog { still, turn, short_hop } => Hop::new(still, turn, short_hop).into(),
        }
    }
}
