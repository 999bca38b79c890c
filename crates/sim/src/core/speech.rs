//! Speech bubbles, which last as long as their words are wide.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Text};

use super::act::{Act, Step};
use super::actor::WorldExt;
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
    if !text.is_empty() {
        let turns = game.text_width(&text) / 8 + 5;
        set_bubble(world, me, Some(Speech { text, turns, spoken: 0 }));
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
            return say(world, game, me, text.to_string()).lastly();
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
