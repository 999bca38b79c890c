//! The inputs file. Each line is `TICK ACTION [DURATION]`, `TICK TYPE TEXT`, `TICK DO LABEL`, `TICK PAUSE` or `TICK END`.

mod head;
mod mark;
mod recorder;

use std::collections::BTreeMap;
use std::ops::Range;

use skoolyard_content::closest;

use crate::core::input::{Action, Input};

pub use self::{head::Head, mark::Mark, recorder::Recorder};

const TICKS_PER_TYPED_LETTER: u64 = 6;

/// Keys to press, by tick.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub head: Head,
    marks: BTreeMap<u64, Mark>,
    presses: BTreeMap<u64, Input>,
    /// For each direction: from each tick on which it goes down, to the first on which it is up.
    holds: [BTreeMap<u64, u64>; 4],
    /// The tick on which the recording stopped.
    end: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ScriptError {
    /// The offending part of the text.
    pub bytes: Range<usize>,
    pub message: String,
    pub help: String,
}

impl Script {
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self::default();
        let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
        lines.clone().map_while(|line| line.strip_prefix('#')).for_each(|line| script.head.read_line(line));
        for line in lines {
            if let Some(comment) = line.strip_prefix('#') {
                script.marks.extend(Mark::read(comment).map(|mark| (mark.tick, mark)));
                continue;
            }
            script.read_line(line).map_err(|(word, message, help)| {
                let start = word.as_ptr().addr() - text.as_ptr().addr();
                ScriptError { bytes: start..start + word.len(), message, help }
            })?;
        }
        // A hold that starts inside a longer one lasts at least as long.
        for holds in &mut script.holds {
            holds.values_mut().fold(0, |latest, end| {
                *end = latest.max(*end);
                *end
            });
        }
        Ok(script)
    }

    fn read_line<'a>(&mut self, line: &'a str) -> Result<(), (&'a str, String, String)> {
        const FORM: &str = "a line is `TICK ACTION [DURATION]` or `TICK TYPE TEXT`";
        let count = |word: &'a str| match word.parse::<u32>() {
            Ok(number) if number > 0 => Ok(u64::from(number)),
            _ => {
                Err((word, format!("expected a number of ticks from 1 up, but found `{word}`"), FORM.into()))
            }
        };
        let mut words = line.split_whitespace();
        let tick = count(words.next().unwrap_or(line))?;
        let name = words.next().ok_or((line, "this line has no action".into(), FORM.into()))?;
        let rest = line.split_once(name).map_or("", |(_, rest)| rest);
        if name == "DO" {
            self.presses.entry(tick).or_default().deed = Some(rest.trim().into());
            return Ok(());
        }
        if name == "PAUSE" {
            self.presses.entry(tick).or_default().after_pause = true;
            return Ok(());
        }
        if name == "END" {
            self.end = Some(tick);
            return Ok(());
        }
        if name == "TYPE" {
            for (index, letter) in rest.chars().skip(1).enumerate() {
                let tick = tick + index as u64 * TICKS_PER_TYPED_LETTER;
                self.presses.entry(tick).or_default().typed.get_or_insert(letter);
            }
            return Ok(());
        }
        let Some(&action) = Action::ALL.iter().find(|action| action.name() == name) else {
            let names: Vec<_> = Action::ALL
                .iter()
                .map(|action| action.name())
                .chain(["TYPE", "DO", "PAUSE", "END"])
                .collect();
            let help = closest(name, names.iter().copied()).map_or_else(
                || format!("the actions are {}", names.join(", ")),
                |it| format!("did you mean `{it}`?"),
            );
            return Err((name, format!("there is no action called `{name}`"), help));
        };
        let duration = words.next().map_or(Ok(1), count)?;
        if let Some(extra) = words.next() {
            return Err((extra, format!("`{extra}` is one word too many"), FORM.into()));
        }
        self.presses.entry(tick).or_default().pressed.insert(action);
        if let Some(direction) = Action::DIRECTIONS.iter().position(|direction| *direction == action) {
            let end = self.holds[direction].entry(tick).or_default();
            *end = (tick + duration).max(*end);
        }
        Ok(())
    }

    pub fn input_at(&self, tick: u64) -> Input {
        if self.presses.is_empty() {
            return Input::default();
        }
        let is_held =
            |holds: &BTreeMap<u64, u64>| holds.range(..=tick).next_back().is_some_and(|(_, end)| tick < *end);
        let held = Action::DIRECTIONS.into_iter().zip(&self.holds).filter(|(_, holds)| is_held(holds));
        Input {
            held: held.map(|(action, _)| action).collect(),
            ..self.presses.get(&tick).copied().unwrap_or_default()
        }
    }

    /// How things stood after this tick when it was recorded, if it says.
    pub fn mark_at(&self, tick: u64) -> Option<Mark> {
        self.marks.get(&tick).copied()
    }

    /// Whether it was recorded. Keys that are written by hand need no `END`.
    pub const fn is_recording(&self) -> bool {
        self.end.is_some()
    }

    /// The tick on which it ends, or else the last on which a key is down.
    pub fn last_tick(&self) -> u64 {
        let releases = self.holds.iter().filter_map(|holds| holds.values().next_back().map(|end| end - 1));
        self.end.or(releases.chain(self.presses.keys().next_back().copied()).max()).unwrap_or(0)
    }
}
