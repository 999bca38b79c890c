//! Speech bubbles, which last as long as their words are wide.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Text};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::text;
use crate::wiring::event::Event;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speech {
    pub text: String,
    /// How many of the speaker's turns it takes, and how many it has had.
    pub turns: i32,
    pub spoken: i32,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bubble(pub Option<Speech>);

/// Puts up a bubble, and gives the step that waits for it to go.
pub(crate) fn say(world: &mut World, game: &Game, me: Entity, text: String) -> Step {
    say_in_place_of(world, game, me, &text, &text)
}

/// The same for a phrase with names in it.
pub(crate) fn recite(world: &mut World, game: &Game, me: Entity, words: Text) -> Step {
    let name = |word: &str| Some(game.name_as_written(Id::existing(word)?)?.to_string());
    let (said, written) = (text::with_names(game, game.say(words)), text::fill(words.as_str(), name));
    say_in_place_of(world, game, me, &said, &written)
}

/// It lasts as long as what was `written` would, so that a translation does not change play.
fn say_in_place_of(world: &mut World, game: &Game, me: Entity, said: &str, written: &str) -> Step {
    if !written.is_empty() {
        let turns = game.text_width(written) / 8 + 5;
        set_bubble(world, me, Some(Speech { text: said.into(), turns, spoken: 0 }));
        world.log(Event::Speech { by: world.id_of(me) });
    }
    Step::push(Speak::Continue)
}

fn set_bubble(world: &mut World, me: Entity, speech: Option<Speech>) {
    world.pace_mut(me).speaking = speech.is_some();
    world.part_mut::<Bubble>(me).0 = speech;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Speak {
    Begin(Text),
    Continue,
}

impl Act for Speak {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if let Self::Begin(text) = *self {
            return say_in_place_of(world, game, me, game.say(text).as_str(), text.as_str()).lastly();
        }
        match &mut world.part_mut::<Bubble>(me).0 {
            Some(speech) if speech.spoken < speech.turns => {
                speech.spoken += 1;
                Step::Yield
            }
            _ => {
                self.cancel(world, game, me);
                Step::Done
            }
        }
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        set_bubble(world, me, None);
    }
}
