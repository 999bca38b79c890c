//! Turning play into an inputs file.

use std::fmt;

use skoolyard_content::{Id, printable};

use super::Mark;
use crate::{Input, School};

const TICKS_BETWEEN_MARKS: u64 = 200;

/// Collects what is played. Its `Display` is an inputs file that plays the same again, once it has a
/// [`Head`](super::Head).
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    /// Each tick on which some key was down.
    inputs: Vec<(u64, Input)>,
    marks: Vec<Mark>,
    last_tick: u64,
    /// The names of the game's declared actions.
    verbs: Vec<Id>,
}

impl Recorder {
    /// Notes a tick's input, as [`School::last_input`] gives it.
    /// Anything noted for this tick or a later one is forgotten, as after a rewind.
    pub fn note(&mut self, tick: u64, input: Input) {
        self.inputs.truncate(self.inputs.partition_point(|(earlier, _)| *earlier < tick));
        self.marks.truncate(self.marks.partition_point(|mark| mark.tick < tick));
        self.last_tick = tick;
        if input != Input::default() {
            self.inputs.push((tick, input));
        }
    }

    /// Notes the tick that has just been played, and now and then what came of it.
    pub fn follow(&mut self, school: &School) {
        if self.verbs.is_empty() {
            self.verbs.extend(school.game().actions.keys());
        }
        self.note(school.clock().tick, school.last_input());
        if self.last_tick.is_multiple_of(TICKS_BETWEEN_MARKS) {
            self.mark(school);
        }
    }

    /// Notes how things stand, in case the recording ends on this tick.
    pub fn mark(&mut self, school: &School) {
        let mark = Mark::of(school);
        self.marks.pop_if(|last| last.tick == mark.tick || !last.tick.is_multiple_of(TICKS_BETWEEN_MARKS));
        self.marks.push(mark);
    }

    /// The lines to add to a file that was written on an earlier tick. A key that was down then gets its
    /// line again, with a longer duration.
    pub fn since(&self, written: u64) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            let old = &self.inputs[..self.inputs.partition_point(|(tick, _)| *tick <= written)];
            let is_unbroken = |((tick, input), expected): &(&(u64, Input), u64)| {
                tick == expected && !(input.held.is_empty() && input.verbs_held.is_empty())
            };
            let still_down = old.iter().rev().zip((0..=written).rev()).take_while(is_unbroken).count();
            for entry in old.len() - still_down..self.inputs.len() {
                self.write_entry(f, entry, written)?;
            }
            for mark in &self.marks[self.marks.partition_point(|mark| mark.tick <= written)..] {
                writeln!(f, "{mark}")?;
            }
            if self.last_tick > written { writeln!(f, "{} END", self.last_tick) } else { Ok(()) }
        })
    }

    fn write_entry(&self, f: &mut fmt::Formatter<'_>, entry: usize, written: u64) -> fmt::Result {
        let (tick, input) = self.inputs[entry];
        // A key that is already down as the recording starts needs a line too.
        let starting = if entry == 0 { input.pressed | input.held } else { input.pressed };
        let actions = starting.iter().map(|action| {
            (
                action.name(),
                self.duration(entry, |it| it.held.contains(action) && !it.pressed.contains(action)),
            )
        });
        let starting = if entry == 0 { input.verbs_pressed | input.verbs_held } else { input.verbs_pressed };
        let verbs = starting.iter().filter_map(|verb| {
            let stays_down = |it: Input| it.verbs_held.contains(verb) && !it.verbs_pressed.contains(verb);
            Some((self.verbs.get(verb)?.as_str(), self.duration(entry, stays_down)))
        });
        for (name, duration) in actions.chain(verbs) {
            match duration {
                ticks if tick + ticks - 1 <= written => {}
                1 => writeln!(f, "{tick} {name}")?,
                ticks => writeln!(f, "{tick} {name} {ticks}")?,
            }
        }
        if tick <= written {
            return Ok(());
        }
        if let Some(label) = input.deed {
            writeln!(f, "{tick} DO {}", printable(label.as_str()))?;
        }
        if let Some(to) = input.go {
            writeln!(f, "{tick} GO {to}")?;
        }
        if input.after_pause {
            writeln!(f, "{tick} PAUSE")?;
        }
        input.typed.map_or(Ok(()), |letter| writeln!(f, "{tick} TYPE {letter}"))
    }

    /// For how many ticks the key that goes down at this entry stays down.
    fn duration(&self, entry: usize, stays_down: impl Fn(Input) -> bool) -> u64 {
        let rest = self.inputs[entry..].windows(2).take_while(|pair| {
            let ((before, _), (tick, input)) = (pair[0], pair[1]);
            tick == before + 1 && stays_down(input)
        });
        1 + rest.count() as u64
    }
}

impl fmt::Display for Recorder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.since(0).fmt(f)
    }
}
