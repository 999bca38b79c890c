//! An activity as a script asks for it: a name, arguments, and when it must end.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Command, Game, Id, closest};

use crate::allocations::untallied;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub name: String,
    pub args: Vec<Plain>,
    pub alarm: Option<Alarm>,
    /// Whether it carries on when the bell rings.
    pub past_bell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alarm {
    /// So many ticks after it starts.
    Within(u64),
    ByTick(u64),
}

/// What a task's name turns out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Timetable,
    Worker(Id),
    List(Id),
    Command(Command),
}

impl Task {
    const TIMETABLE: &str = "timetable";

    pub fn new(name: &str, args: Vec<Plain>) -> Self {
        Self { name: name.into(), args, alarm: None, past_bell: false }
    }

    /// This lesson's list.
    pub fn timetable() -> Self {
        Self::new(Self::TIMETABLE, Vec::new())
    }

    /// Looks the name up among the scripts, then the lists, then the commands.
    pub fn resolve(&self, game: &Game) -> Result<Activity, String> {
        match Id::existing(&self.name) {
            _ if self.name == Self::TIMETABLE => Ok(Activity::Timetable),
            Some(id) if game.scripts.contains_key(&id) => Ok(Activity::Worker(id)),
            Some(id) if game.lists.contains_key(&id) && self.args.is_empty() => Ok(Activity::List(id)),
            _ if Command::names().contains(&self.name.as_str()) => self.command().map(Activity::Command),
            Some(id) if game.lists.contains_key(&id) => Err(format!("the list `{id}` takes no arguments")),
            _ => {
                // Gathered first, so that a script is charged for the length of the search.
                let known =
                    Vec::from_iter(game.scripts.keys().chain(game.lists.keys()).map(|id| id.as_str()));
                let meant = closest(&self.name, known.iter().chain(Command::names()).copied());
                let hint = meant.map(|meant| format!(": did you mean `{meant}`?")).unwrap_or_default();
                Err(format!("there is no script, list or command called `{}`{hint}", self.name))
            }
        }
    }

    fn command(&self) -> Result<Command, String> {
        let instead = match self.name.as_str() {
            "Remark" => Some("call `me.remark`"),
            "Do" | "WaitFor" | "SkipUnless" | "StopUnless" => Some("put it in a list, and start that"),
            _ => None,
        };
        if let Some(instead) = instead {
            return Err(format!("only a list can hold `{}`: {instead}", self.name));
        }
        self.args.iter().try_for_each(afford_texts)?;
        as_command(&self.name, &self.args)
            .ok_or_else(|| format!("these are not the arguments of `{}`", self.name))
    }
}

/// Reads a name and its arguments as serde would the same command in JSON.
fn as_command(name: &str, args: &[Plain]) -> Option<Command> {
    let read = |json: Value| Command::deserialize(json).ok();
    match (name, args) {
        ("SetControllingCommand", [Plain::Text(inner), rest @ ..]) => {
            Some(Command::SetControllingCommand(as_command(inner, rest)?.into()))
        }
        ("SetSubcommand", [Plain::Text(inner), rest @ ..]) => {
            Some(Command::SetSubcommand(as_command(inner, rest)?.into()))
        }
        (_, []) => {
            read(json!(name)).or_else(|| read(json!({ name: [] }))).or_else(|| read(json!({ name: {} })))
        }
        (_, [only]) => read(json!({ name: only })).or_else(|| read(json!({ name: args }))),
        _ => read(json!({ name: args })),
    }
}

fn afford_texts(value: &Plain) -> Result<(), String> {
    match value {
        Plain::Text(text) => intern(text).map(drop),
        Plain::Array(items) => items.iter().try_for_each(afford_texts),
        _ => Ok(()),
    }
}

/// Puts a script's text in the name table.
pub(crate) fn intern(text: &str) -> Result<Id, String> {
    untallied(|| Id::made_up(text))
        .ok_or_else(|| "scripts have made up too many different sentences and names".into())
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let args: Vec<String> = self.args.iter().map(Plain::to_string).collect();
        if args.is_empty() {
            f.write_str(&self.name)
        } else {
            write!(f, "{}({})", self.name, args.join(", "))
        }
    }
}
