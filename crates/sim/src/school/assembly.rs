//! Assembly: the head's speech, those who sit through it, and the teacher who rounds up the hero.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Signal;
use skoolyard_content::{Facing, Game, Id, Interval, Map, Pose};

use super::chase::Chase;
use super::offences;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::{Clock, Signals};
use crate::core::dice::Dice;
use crate::core::movement::{turn_round, walk};
use crate::core::{speech, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ConductAssembly {
    has_spoken: bool,
}

impl Act for ConductAssembly {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if std::mem::replace(&mut self.has_spoken, true) {
            world.resource_mut::<Clock>().home_room = None;
            return Step::Done;
        }
        let speech = compose_speech(game, world.dice());
        speech::say(world, game, me, speech)
    }
}

fn compose_speech(game: &Game, dice: &mut Dice) -> String {
    // Words may hold further words, and even themselves.
    const DEEPEST: usize = 8;
    const LONGEST: usize = 4000;
    let mut speech = dice.pick(&game.assembly.speeches).map(|it| it.to_string()).unwrap_or_default();
    let mut chosen = Map::default();
    for _ in 0..DEEPEST {
        let mut room = LONGEST.saturating_sub(speech.len());
        speech = text::fill(&speech, |word| {
            let choices = Id::existing(word).and_then(|word| game.assembly.words.get(&word));
            // An unknown word is said as it is, unless a shorter one may yet be known.
            let choices = choices.map(Vec::as_slice).or((!word.contains(['_', '-'])).then_some(&[]))?;
            let word = Id::new(word);
            let meant = chosen.entry(word).or_insert_with(|| dice.pick(choices).unwrap_or(word)).as_str();
            room = room.checked_sub(meant.len())?;
            Some(meant.to_owned())
        });
    }
    speech
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SitForAssembly {
    finished: Signal,
    facing: Facing,
    /// How far to walk first, until he has.
    steps: Option<Interval>,
}

impl SitForAssembly {
    pub(crate) fn new(finished: Signal, facing: Facing, steps: Option<Interval>) -> Self {
        Self { finished, facing, steps: steps.or(Some(Interval::new(1, 4))) }
    }
}

impl Act for SitForAssembly {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        let is_seated = body.pose == Pose::SittingOnFloor;
        if world.resource::<Signals>().is_up(self.finished) {
            if !is_seated {
                return Step::Done;
            }
            world.set_pose(me, Pose::Walk0);
        } else if let Some(steps) = self.steps.take() {
            let columns = world.dice().roll(steps);
            return walk(world, game, me, Facing::Left, columns);
        } else if body.facing != self.facing {
            return turn_round(world, me);
        } else if !is_seated {
            world.set_pose(me, Pose::SittingOnFloor);
            world.pace_mut(me).still = true;
        }
        Step::Yield
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AssemblyDuty {
    started: Signal,
    finished: Signal,
    has_fetched: bool,
}

impl AssemblyDuty {
    pub(crate) const fn new(started: Signal, finished: Signal) -> Self {
        Self { started, finished, has_fetched: false }
    }
}

impl Act for AssemblyDuty {
    fn step(&mut self, world: &mut World, game: &Game, _: Entity) -> Step {
        let signals = world.resource::<Signals>();
        if self.has_fetched {
            Step::Restart
        } else if signals.is_up(self.finished) {
            Step::Done
        } else if signals.is_up(self.started) && offences::is_absent(world, game) {
            self.has_fetched = true;
            Step::push(Chase::Fetch)
        } else {
            Step::Yield
        }
    }
}
