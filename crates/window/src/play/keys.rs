//! Holds each press back until the hero can act on it, since the rules drop one that comes while he is busy.

use std::collections::VecDeque;

use skoolyard_sim::{Action, Actions, Frame, Input, School};

use crate::controls::Press;

/// The ticks that a press is kept for. Any later, and acting on it would come as a surprise.
const SHELF_LIFE: u32 = 10;
/// The most presses that are kept, which is more than a blackboard holds.
const CAPACITY: usize = 256;

#[derive(Default)]
pub struct KeyQueue(VecDeque<Waiting>);

struct Waiting {
    actions: Actions,
    letter: Option<char>,
    age: u32,
}

impl KeyQueue {
    pub fn push(&mut self, press: &Press) {
        let actions = press.controls.iter().filter_map(|control| control.action()).collect();
        if self.0.len() < CAPACITY {
            self.0.push_back(Waiting { actions, letter: press.letter, age: 0 });
        }
    }

    pub fn next_input(&mut self, school: &School, held: Actions) -> Input {
        if school.is_hero_writing() {
            return self.next_letter(school).unwrap_or_default();
        }
        self.0.retain_mut(|waiting| {
            waiting.age += 1;
            waiting.age <= SHELF_LIFE
        });
        let taken = is_listening(school).then(|| self.take(|waiting| !waiting.actions.is_empty())).flatten();
        Input { pressed: taken.map(|waiting| waiting.actions).unwrap_or_default(), held, ..Input::default() }
    }

    fn next_letter(&mut self, school: &School) -> Option<Input> {
        let is_text = |waiting: &Waiting| waiting.letter.is_some() || waiting.actions.contains(Action::Enter);
        let taken = school.is_hero_ready_for_letter().then(|| self.take(is_text))??;
        Some(taken.letter.map_or(Input::press(Action::Enter), Input::typing))
    }

    /// The first press that is wanted. Those before it are thrown away.
    fn take(&mut self, is_wanted: impl Fn(&Waiting) -> bool) -> Option<Waiting> {
        std::iter::from_fn(|| self.0.pop_front()).find(is_wanted)
    }
}

/// Whether the hero will read the keys on the next tick.
fn is_listening(school: &School) -> bool {
    let (hero, status) = (school.hero(), school.hero_status());
    let is_free = matches!(hero.stack.top(), None | Some(Frame::Ride(_))) && hero.body.stride.is_none();
    school.ticks_to_hero_turn() <= 1 && (is_free || status.frozen_by.is_some())
}
