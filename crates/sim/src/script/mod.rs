//! The inputs file. Each line is `TICK ACTION [DURATION]`, `TICK TYPE TEXT`, `TICK DO LABEL`, `TICK GO PLACE`,
//! `TICK PAUSE` or `TICK END`.

mod head;
mod mark;
mod recorder;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use skoolyard_content::{Game, Id, Point, closest, printable};

use crate::core::input::{Action, Destination, Input};

pub use self::{head::Head, mark::Mark, recorder::Recorder};

const TICKS_PER_TYPED_LETTER: u64 = 6;
const GO_FORM: &str =
    "write `TICK GO X Y`, or `TICK GO` and the ID of a location, a room, a person or a thing";

/// Keys to press, by tick.
#[derive(Clone, Debug, Default)]
pub struct Script {
    pub head: Head,
    marks: BTreeMap<u64, Mark>,
    presses: BTreeMap<u64, Input>,
    /// For each direction and declared action: from each tick on which it goes down, to the first on which it is up.
    holds: [BTreeMap<u64, u64>; 4],
    verb_holds: Vec<BTreeMap<u64, u64>>,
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
    /// Reads keys for a game that declares no actions.
    pub fn parse(text: &str) -> Result<Self, ScriptError> {
        Self::read(text, None)
    }

    pub fn parse_for(game: &Game, text: &str) -> Result<Self, ScriptError> {
        Self::read(text, Some(game))
    }

    fn read(text: &str, game: Option<&Game>) -> Result<Self, ScriptError> {
        let verbs =
            &Vec::from_iter(game.iter().flat_map(|game| game.actions.keys()).map(|verb| verb.as_str()));
        let mut script =
            Self { head: Head::of(text), verb_holds: vec![BTreeMap::new(); verbs.len()], ..Self::default() };
        let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
        for line in lines {
            if let Some(comment) = line.strip_prefix('#') {
                script.marks.extend(Mark::read(comment).map(|mark| (mark.tick, mark)));
                continue;
            }
            script.read_line(line, game, verbs).map_err(|(word, message, help)| {
                let start = word.as_ptr().addr() - text.as_ptr().addr();
                ScriptError { bytes: start..start + word.len(), message, help }
            })?;
        }
        // A hold that starts inside a longer one lasts at least as long.
        for holds in script.holds.iter_mut().chain(&mut script.verb_holds) {
            holds.values_mut().fold(0, |latest, end| {
                *end = latest.max(*end);
                *end
            });
        }
        Ok(script)
    }

    fn read_line<'a>(
        &mut self,
        line: &'a str,
        game: Option<&Game>,
        verbs: &[&'static str],
    ) -> Result<(), (&'a str, String, String)> {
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
        if name == "GO" && !verbs.is_empty() {
            let to = Destination::read(rest.trim()).ok_or((
                line,
                "this line does not say where to go".into(),
                GO_FORM.into(),
            ))?;
            if let (Destination::Named(place), Some(game)) = (to, game)
                && !game.is_place(place)
            {
                let places = game.locations.keys().chain(game.rooms.keys()).copied().chain(game.body_names());
                let meant = closest(place.as_str(), places.map(Id::as_str));
                let help = meant.map_or(GO_FORM.into(), |it| format!("did you mean `{it}`?"));
                return Err((rest.trim(), format!("there is no place called `{place}`"), help));
            }
            self.presses.entry(tick).or_default().go = Some(to);
            return Ok(());
        }
        let (stock, others): (_, &[&str]) = match verbs {
            [] => (Action::ALL, &["TYPE", "DO", "PAUSE", "END"]),
            _ => (&Action::DIRECTIONS[..], &["GO", "DO", "PAUSE", "END"]),
        };
        let (action, verb) =
            (stock.iter().find(|it| it.name() == name), verbs.iter().position(|it| *it == name));
        if action.is_none() && verb.is_none() {
            let names =
                Vec::from_iter(stock.iter().map(|it| it.name()).chain(verbs.iter().chain(others).copied()));
            let help = closest(name, names.iter().copied()).map_or_else(
                || format!("the actions are {}", names.join(", ")),
                |it| format!("did you mean `{it}`?"),
            );
            return Err((name, format!("there is no action called `{name}`"), help));
        }
        let duration = words.next().map_or(Ok(1), count)?;
        if let Some(extra) = words.next() {
            return Err((extra, format!("`{extra}` is one word too many"), FORM.into()));
        }
        let press = self.presses.entry(tick).or_default();
        action.into_iter().for_each(|action| press.pressed.insert(*action));
        verb.into_iter().for_each(|verb| press.verbs_pressed.insert(verb));
        let direction = Action::DIRECTIONS.iter().position(|direction| Some(direction) == action);
        if let Some(holds) =
            direction.map(|it| &mut self.holds[it]).or(verb.map(|it| &mut self.verb_holds[it]))
        {
            let end = holds.entry(tick).or_default();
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
            verbs_held: (0..self.verb_holds.len()).filter(|verb| is_held(&self.verb_holds[*verb])).collect(),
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
        let releases = self
            .holds
            .iter()
            .chain(&self.verb_holds)
            .filter_map(|holds| holds.values().next_back().map(|end| end - 1));
        self.end.or(releases.chain(self.presses.keys().next_back().copied()).max()).unwrap_or(0)
    }
}

impl Destination {
    fn read(words: &str) -> Option<Self> {
        let number = |word: &str| word.trim().parse::<i16>().ok().map(i32::from);
        match words.split_once(char::is_whitespace).and_then(|(x, y)| number(x).zip(number(y))) {
            Some((x, y)) => Some(Self::At(Point::new(x, y))),
            None => (!words.is_empty()).then(|| Self::Named(words.into())),
        }
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(at) => write!(f, "{} {}", at.x, at.y),
            Self::Named(name) => printable(name.as_str()).fmt(f),
        }
    }
}
