//! Who sets and who reads each variable, signal and stimulus.

use indexmap::IndexMap;
use skoolyard_content::Command;
use skoolyard_content::layer::Kind;

use super::mentions::{Mention, Subject};
use super::page::{QUESTS, root_at};
use super::{Project, Source};
use crate::path::key_at;
use crate::{Path, path, text};

/// What lists wait for when they mean "until the bell".
const UNTIL_THE_BELL: &str = "EndOfLesson";

#[derive(Clone, Debug)]
pub struct Wire {
    pub kind: Kind,
    pub id: String,
    pub set_by: Vec<Path>,
    pub read_by: Vec<Path>,
    /// The lines of scripts that have its name in quotes, and may do either.
    pub scripts: Vec<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orphan {
    NeverSet,
    NeverRead,
    Unused,
}

impl Wire {
    pub fn orphan(&self) -> Option<Orphan> {
        match (self.set_by.is_empty(), self.read_by.is_empty()) {
            _ if !self.scripts.is_empty() => None,
            (true, true) => Some(Orphan::Unused),
            (true, false) => Some(Orphan::NeverSet),
            (false, true) => Some(Orphan::NeverRead),
            (false, false) => None,
        }
    }
}

impl Project {
    /// The variables, then the stimuli, then the signals.
    pub fn wiring(&self) -> Vec<Wire> {
        let scripts = self.scripts();
        let blank = |kind, id: &str| Wire {
            kind,
            id: id.into(),
            set_by: Vec::new(),
            read_by: Vec::new(),
            scripts: naming(&scripts, id),
        };
        let declared =
            [Kind::Variable, Kind::Stimulus].map(|kind| (kind, self.keys(&path![kind.tables()[0]])));
        let declared =
            declared.iter().flat_map(|(kind, ids)| ids.iter().map(|id| ((*kind, *id), blank(*kind, id))));
        let mut wires = IndexMap::<_, _>::from_iter(declared);
        for mention in self.all_mentions() {
            let Some(kind @ (Kind::Variable | Kind::Stimulus | Kind::Signal)) = mention.kind else {
                continue;
            };
            let meaning = self.meaning(&root_at(&mention.path), kind, mention.text);
            let is_quests_own = matches!(meaning, Subject::Row(row) if key_at(&row, 0) == QUESTS);
            if !is_quests_own && (kind, mention.text) != (Kind::Signal, UNTIL_THE_BELL) {
                let wire = wires.entry((kind, mention.text)).or_insert_with(|| blank(kind, mention.text));
                if sets(&mention) { &mut wire.set_by } else { &mut wire.read_by }.push(mention.path);
            }
        }
        wires.into_values().collect()
    }

    pub(super) fn in_scripts(&self, id: &str) -> Vec<Source> {
        naming(&self.scripts(), id)
    }

    /// Each line of a script that has any text in quotes.
    fn scripts(&self) -> Vec<Source> {
        let (sources, is_script) =
            (&self.view.beneath.sources, |name: &str| name.to_lowercase().ends_with(".rhai"));
        let beneath = sources.files().filter(|file| is_script(sources.path(*file)));
        let beneath = beneath.map(|file| (sources.path(file).to_owned(), sources.text(file).clone(), false));
        let own = self.store.files.files.iter().filter(|(name, _)| is_script(name));
        let own = own.filter_map(|(name, bytes)| Some((self.shown_name(name), text::decode(bytes)?, true)));
        let mut lines = Vec::new();
        for (file, text, is_own) in beneath.chain(own) {
            let quoting = (1..).zip(text.lines()).filter(|(_, text)| text.contains(['"', '`']));
            lines.extend(quoting.map(|(line, text)| Source {
                file: file.clone(),
                line,
                text: text.trim().into(),
                is_own,
            }));
        }
        lines
    }
}

fn naming(lines: &[Source], id: &str) -> Vec<Source> {
    lines.iter().filter(|line| line.text.split(['"', '`']).skip(1).any(|it| it == id)).cloned().collect()
}

fn sets(mention: &Mention) -> bool {
    match mention.term {
        Some(("Command", term)) => term.read::<Command>().is_ok_and(|command| {
            matches!(command, Command::Unsignal(_))
                || command.signal_raised().is_some_and(|it| it.as_str() == mention.text)
        }),
        Some((language, _)) => language == "Effect",
        // A day's curve is keyed by its variable, and a thing `gives` a stimulus.
        None => {
            mention.is_key || mention.path.iter().rev().nth(1).is_some_and(|field| field.key() == "gives")
        }
    }
}
