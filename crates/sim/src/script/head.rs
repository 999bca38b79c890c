//! What a recording was made with, in the `#` lines that it starts with.

use std::fmt;

use serde_json::Value;
use skoolyard_content::caper::Deal;

/// Whatever is not stated is left to whoever replays it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Head {
    /// The game's [identity](skoolyard_content::Game::identity).
    pub game: Option<String>,
    pub seed: Option<u64>,
    /// The day that it starts on, from 1.
    pub day: Option<u32>,
    pub caper: Option<Deal>,
    pub is_relaxed: bool,
    /// The lesson that was repeated in place of the timetable.
    pub lesson: Option<String>,
    /// The path of each mod, from the recording's own folder.
    pub mods: Vec<String>,
    /// The tick of the save that it carries on from.
    pub after: Option<u64>,
}

impl Head {
    /// The head of an inputs file. It says which game the rest is to be read for.
    pub fn of(text: &str) -> Self {
        let mut head = Self::default();
        let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty());
        lines.map_while(|line| line.strip_prefix('#')).for_each(|line| head.read_line(line));
        head
    }

    /// Takes in what follows a `#`. Anything that is not exactly a statement is a comment.
    fn read_line(&mut self, line: &str) {
        let Some((name, value)) = line.trim().split_once(char::is_whitespace) else { return };
        let value = value.trim_start();
        let text = || serde_json::from_str::<String>(value).ok();
        match name {
            "game" => self.game = self.game.take().or_else(text),
            "seed" => self.seed = self.seed.or(value.parse().ok()),
            "day" => self.day = self.day.or(value.parse().ok()),
            "caper" => self.caper = self.caper.take().or_else(|| text()?.parse().ok()),
            "rules" => self.is_relaxed |= value.eq_ignore_ascii_case("relaxed"),
            "lesson" => self.lesson = self.lesson.take().or_else(text),
            "mod" => self.mods.extend(text()),
            "after" => self.after = self.after.or(value.parse().ok()),
            _ => {}
        }
    }
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &String| Value::from(text.as_str()).to_string();
        let statements = [
            ("game", self.game.as_ref().map(quoted)),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("day", self.day.map(|day| day.to_string())),
            ("caper", self.caper.as_ref().map(|deal| quoted(&deal.to_string()))),
            ("rules", Some(if self.is_relaxed { "relaxed" } else { "classic" }.into())),
            ("lesson", self.lesson.as_ref().map(quoted)),
            ("after", self.after.map(|tick| tick.to_string())),
        ];
        let stated = statements.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let mods = self.mods.iter().map(|path| ("mod", quoted(path)));
        stated.chain(mods).try_for_each(|(name, value)| writeln!(f, "# {name} {value}"))
    }
}
