//! The commands of Pyskool 0.1.2 that have since changed. Most had their signals built in.

use skoolyard_content::{Command, Facing, Id};

use super::Dialect;
use crate::read::Reader;
use crate::syntax::{Name, Row, Section};

const SWOT_READY: &str = "SwotReadyForLesson";
const ASSEMBLY_FINISHED: &str = "AssemblyFinished";

pub struct OldCommands {
    dialect: Dialect,
    assembly_started: Id,
    warned_of_mumps: Id,
    caught_mumps: Id,
}

impl OldCommands {
    /// Works out the built-in signals from the lists that raise or await them.
    pub fn new(reader: &Reader) -> Self {
        let lists = || reader.sections.all(Name::CommandList);
        let assembly_started = lists().find_map(|list| {
            let mut pairs = list.lines.windows(2).filter(|pair| pair[1].text.starts_with("SitForAssembly"));
            pairs.find_map(|pair| argument(pair[0].text, &["MoveAboutUntil"]))
        });
        let in_list = |id: &str, commands: &[&str]| {
            let list: &Section = lists().find(|list| list.subject.text == id)?;
            list.lines.iter().find_map(|line| argument(line.text, commands))
        };
        let warned = in_list("BullyHasMumps-Boy", &["Signal"]);
        let caught = in_list("YouHaveMumps-Teacher", &["MoveAboutUntil", "WaitUntil"]);
        Self {
            dialect: reader.dialect,
            assembly_started: assembly_started.unwrap_or("AssemblyStarted".into()),
            warned_of_mumps: warned.unwrap_or("EricWasToldAboutBully".into()),
            caught_mumps: caught.unwrap_or("EricHasMumps".into()),
        }
    }

    /// What a line becomes, if it is in an old form.
    pub fn read(&self, row: &mut Row) -> Option<Vec<Command>> {
        use Command::*;
        if self.dialect == Dialect::New {
            return None;
        }
        let is_old = self.dialect == Dialect::Old;
        let touching = CheckIfTouchingEric(self.warned_of_mumps, self.caught_mumps);
        let words: Vec<_> = row.fields().iter().map(|field| field.body.text).collect();
        let commands = match words[..] {
            // These three are also the new dialect's, in which they mean less.
            ["ConductClass"] if is_old => vec![ConductClass(Some(SWOT_READY.into()), None)],
            ["GrassAndAnswerQuestions"] if is_old => vec![Signal(SWOT_READY.into()), GrassAndAnswerQuestions],
            ["ConductAssembly"] if is_old => vec![ConductAssembly, Signal(ASSEMBLY_FINISHED.into())],

            ["AwaitAssemblyTime" | "StartAssemblyIfReady"] => {
                vec![StartAssemblyIfReady(self.assembly_started)]
            }
            ["SitForAssembly"] => vec![SitForAssembly(ASSEMBLY_FINISHED.into(), Facing::Right, None)],
            ["CheckIfTouchingEric"] => vec![touching],
            ["SetControllingCommand", "CheckIfTouchingEric"] => vec![SetControllingCommand(touching.into())],
            ["WatchForEric"] | ["SetControllingCommand", "WatchForEric"] => vec![],
            ["Hide"] | ["Fly", _, _] => vec![MovePellet],
            _ => return None,
        };
        row.skip_rest();
        Some(commands)
    }
}

/// The first argument on a line, if its command is one of these.
fn argument(line: &str, commands: &[&str]) -> Option<Id> {
    let mut fields = line.split(',').map(str::trim);
    fields.next().filter(|name| commands.contains(name)).and(fields.next()).map(Id::new)
}
