//! What may go where: the shape at each path, and the IDs of each kind.

use indexmap::IndexSet;
use skoolyard_content::layer::Kind;
use skoolyard_content::schema::{Sound, Verb};
use skoolyard_content::shape::Shape;
use skoolyard_content::{EVERYONE, Offence, Pose, plain_name};

use super::Project;
use super::page::{QUESTS, root_at};
use super::view::SHAPE;
use crate::{Path, Step, Value, path};

const LONGEST_ID: usize = 32;

/// The field in which a quest declares its own IDs of a kind.
pub const fn field_in_quests(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Variable => Some("flags"),
        Kind::Body => Some("objects"),
        Kind::Timer => Some("timers"),
        Kind::Sound => Some("sounds"),
        _ => None,
    }
}

/// The keys of a table, or the texts of a list.
pub fn ids_in(value: Option<&Value>) -> impl Iterator<Item = &str> {
    let keys = value.into_iter().flat_map(Value::entries).map(|(key, _)| key.as_str());
    keys.chain(value.into_iter().flat_map(Value::items).filter_map(Value::text))
}

impl Project {
    pub fn shape(&self, path: &[Step]) -> Option<&'static Shape> {
        let unwritten = Value::default();
        (0..path.len()).try_fold(&*SHAPE, |shape, at| {
            self.get(&path[..at]).unwrap_or(&unwritten).shape_of_child(shape, &path[at])
        })
    }

    /// Every ID of a kind, for a pick-list.
    pub fn names(&self, kind: Kind) -> Vec<String> {
        let tables = kind.tables().iter().flat_map(|table| self.keys(&path![*table]));
        let inner = |tables: &[&str], field: Option<&'static str>| {
            let rows = tables.iter().filter_map(|table| self.get(&path![*table])).flat_map(Value::entries);
            Vec::from_iter(
                rows.flat_map(|(_, row)| ids_in(field.map_or(Some(row), |field| row.field(field)))),
            )
        };
        let tags = || inner(&["hero", "characters", "things"], Some("tags"));
        let others = match kind {
            Kind::Body | Kind::Place => [tags(), vec!["$me", "$it"]].concat(),
            Kind::Tag => tags(),
            Kind::People | Kind::Floors => vec![EVERYONE.as_str()],
            Kind::Pursuit => inner(&["routines", "heeds"], None),
            Kind::Pose => {
                inner(&["sprites"], Some("poses")).into_iter().chain([Pose::Walk0.id().as_str()]).collect()
            }
            Kind::Signal => {
                self.all_mentions().iter().filter(|it| it.kind == Some(kind)).map(|it| it.text).collect()
            }
            Kind::Action => vec!["UP", "DOWN"],
            Kind::Key => Verb::key_names().map(|key| key.as_str()).collect(),
            Kind::Button => Verb::BUTTONS.to_vec(),
            Kind::Offence => Offence::KNOWN.to_vec(),
            Kind::Sound => Sound::KNOWN.to_vec(),
            _ => Vec::new(),
        };
        IndexSet::<_>::from_iter(tables.chain(others)).into_iter().map(String::from).collect()
    }

    /// The same for a field at this path. In a quest, that has IDs of its own too.
    pub fn names_at(&self, path: &[Step], kind: Kind) -> Vec<String> {
        let quest = Some(root_at(path)).filter(|root| root.len() == 2);
        let own = quest.zip(field_in_quests(kind)).and_then(|(quest, field)| self.get(&quest.join(field)));
        ids_in(own).map(String::from).chain(self.names(kind)).collect()
    }

    /// An ID like `name` for a new row of a table, which is not yet the name of anything that could be mistaken for it.
    pub fn fresh_id(&self, table: &[Step], name: &str) -> String {
        let words = name.split(|it: char| !it.is_alphanumeric() && it != '\'').filter(|it| !it.is_empty());
        let words = words.filter(|word| !["a", "an", "the"].contains(&word.to_lowercase().as_str()));
        let letters = words.flat_map(|word| {
            let mut letters = word.chars().filter(|it| it.is_alphanumeric());
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters)
        });
        let stem = Some(String::from_iter(letters.take(LONGEST_ID))).filter(|it| !it.is_empty());
        let stem = stem.unwrap_or_else(|| "New".into());
        let taken = IndexSet::<_>::from_iter(self.rivals(table).iter().map(|it| plain_name(it)));
        let mut spellings =
            (1_u64..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}{count}") });
        spellings.find(|id| !taken.contains(&plain_name(id))).unwrap_or_default()
    }

    /// The IDs that a row of this table must not have.
    pub(super) fn rivals(&self, table: &[Step]) -> Vec<String> {
        let is_among = |kind: &Kind| matches!(table, [table] if kind.tables().contains(&table.key()));
        let shared = [Kind::Place, Kind::Door].into_iter().find(is_among);
        let tables =
            shared.map_or(vec![table.into()], |kind| kind.tables().iter().map(|it| path![*it]).collect());
        let in_capers = tables.iter().flat_map(|table: &Path| self.in_capers(table));
        let own = in_capers.chain([table.into()]).flat_map(|table| self.keys(&table)).map(String::from);
        // Inside a quest, its own ID would hide the game's.
        let fields = [Kind::Variable, Kind::Body, Kind::Sound]
            .into_iter()
            .filter(is_among)
            .filter_map(field_in_quests);
        let quests = self.keys(&path![QUESTS]);
        let in_quests = fields.flat_map(|field| quests.iter().map(move |quest| path![QUESTS, *quest, field]));
        let in_quests = in_quests.flat_map(|list| ids_in(self.get(&list))).map(String::from);
        own.chain(in_quests).chain(shared.into_iter().flat_map(|kind| self.names(kind))).collect()
    }
}
