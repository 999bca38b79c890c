//! Carries out the effects that a game can.

use bevy_ecs::prelude::*;
use skoolyard_content::Game;
use skoolyard_content::adventure::Name;
use skoolyard_content::schema::Effect;
use skoolyard_script::Task;

use super::Parties;
use crate::core::actor::WorldExt;
use crate::core::clock::{self, Signals};
use crate::core::days::{self, diary};
use crate::core::variables::Variables;
use crate::core::{aside, brain, doors, quests, remarks, senses, text, things};
use crate::wiring::event::Event;
use crate::wiring::hooks;

impl Parties {
    pub fn cause(self, world: &mut World, game: &Game, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.apply(world, game, effect));
    }

    /// An effect on something that is not about does nothing.
    fn apply(self, world: &mut World, game: &Game, effect: &Effect) {
        let set = |world: &mut World, name: &Name, value| {
            world.resource_mut::<Variables>().set(game, name.value, value)
        };
        match effect {
            Effect::Set(name) => set(world, name, 1),
            Effect::Clear(name) => set(world, name, 0),
            Effect::SetTo(name, value) => set(world, name, *value),
            Effect::Add(name, more) => {
                let sum = world.resource::<Variables>().get(game, name.value).saturating_add(*more);
                set(world, name, sum);
            }
            Effect::If(when, then, otherwise) => {
                let holds = self.find(world, game).meets(when);
                self.cause(world, game, if holds { then } else { otherwise });
            }

            Effect::Signal(name) => clock::raise(world, name.value),
            Effect::Unsignal(name) => world.resource_mut::<Signals>().lower(name.value),
            Effect::OpenDoor(door) => doors::set_shut(world, game, door.value, false),
            Effect::ShutDoor(door) => doors::set_shut(world, game, door.value, true),
            Effect::Lines(amount) => hooks::add_lines(world, game, *amount),
            Effect::Emit(stimulus, source) => senses::emit(world, game, self, stimulus.value, source.value),

            Effect::Take(it) => things::take(world, game, self, it.value),
            Effect::Put(it, place) => things::put(world, game, self, it.value, place.value),
            Effect::Spawn(thing, place) => things::spawn(world, game, self, thing.value, place.value),
            Effect::DropAll => things::empty(world, game, self.me),

            Effect::Say(words) => {
                world.log(Event::Told { text: text::about(world, game, self, words.value) })
            }
            Effect::Checkpoint(words) => {
                diary::mark(world, text::about(world, game, self, words.value), None)
            }
            Effect::Win => days::win(world, game),
            Effect::Lose(why) => days::lose(world, game, self, why.value),

            Effect::Drop(it) => {
                if let Some(held) =
                    self.nearest(world, game, it.value, |it| things::holder_of(world, it).is_some())
                {
                    things::set_down(world, game, held, things::place_of(world, held));
                }
            }
            Effect::Remove(name)
            | Effect::Empty(name)
            | Effect::Remark(name, _)
            | Effect::Send(name, _)
            | Effect::Reveal(name)
            | Effect::Speak(name, _)
            | Effect::Queue(name, _)
            | Effect::GiveLines(name, ..) => {
                if let Some(body) = self.nearest(world, game, name.value, |_| true) {
                    self.apply_to(world, game, body, effect);
                }
            }
            Effect::Travel(_)
            | Effect::TravelRandom(_)
            | Effect::Start(_)
            | Effect::Stop(_)
            | Effect::Play(_)
            | Effect::Points(..)
            | Effect::Die => {}
        }
    }

    fn apply_to(self, world: &mut World, game: &Game, body: Entity, effect: &Effect) {
        match effect {
            Effect::Remove(_) => things::remove(world, game, body),
            Effect::Empty(_) => things::empty(world, game, body),
            Effect::Remark(_, lines) => remarks::say_next(world, game, self, body, lines),
            Effect::Send(_, list) => aside::send(world, game, self, body, list.value),
            Effect::Reveal(_) => diary::reveal(world, game, body),
            Effect::Speak(_, words) => quests::speak(world, game, body, words.value),
            Effect::Queue(_, activity) => {
                brain::interrupt(world, game, body, Task::new(activity.value.as_str(), Vec::new()));
            }
            Effect::GiveLines(_, amount, reason) => {
                hooks::give_lines(world, game, body, world.hero(), Some(reason.value), *amount);
            }
            _ => {}
        }
    }
}
