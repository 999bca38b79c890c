//! A checked game, with everything that play needs worked out in advance.

mod bodies;
mod capers;
mod layout;
mod network;
mod people;
mod phrases;
mod pursuits;
mod routes;
mod way;
mod wording;

use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use layout::{Barrier, BarrierKind, Layout, Spot};
pub use pursuits::Pursuit;
pub use routes::Routes;
pub use way::{Gate, Leg, Way};

use self::bodies::Bodies;
use self::network::Network;
use self::pursuits::Pursuits;
use self::wording::Original;
use crate::adventure::Adventure;
use crate::caper::{Deal, Recipe};
use crate::layer::{Kind, Map};
use crate::schema::{Command, Content, Effect, Script, Size};
use crate::{Diagnostic, Id, Text};

/// What a game has besides its layers.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub scripts: Map<Script>,
    pub quests: Map<Adventure>,
    pub mods: Vec<String>,
    pub unmodded_title: Option<Text>,
    pub id: Option<Id>,
}

/// An immutable game. It dereferences to the [`Content`] that it was made from.
///
/// Every ID in it names something, and it has a hero, and a timetable or days.
#[derive(Clone, Debug)]
pub struct Game {
    content: Content,
    pub layout: Layout,
    pub ways: Routes,
    network: Network,
    bodies: Bodies,
    pursuits: Pursuits,
    original: Original,
    has_general_parts: bool,
    /// What it was made from, if it has capers.
    recipe: Option<Arc<Recipe>>,
    caper: Option<Deal>,
    /// The files in `scripts/`, by name.
    pub scripts: Map<Script>,
    /// Likewise the files and folders in `quests/`.
    pub quests: Map<Adventure>,
    /// The names of the mods that are in it, for saves to record.
    pub mods: Vec<String>,
    /// Its title before any of them changed it.
    pub unmodded_title: Text,
    /// What its manifest says that it is, whatever its title and wherever it is kept.
    pub id: Option<Id>,
    /// The groups that each character is in.
    memberships: Map<Vec<Id>>,
    widths: FxHashMap<char, i32>,
}

impl Deref for Game {
    type Target = Content;

    #[inline]
    fn deref(&self) -> &Content {
        &self.content
    }
}

impl Game {
    pub(crate) fn new(
        mut content: Content,
        Extras { scripts, quests, mods, unmodded_title, id }: Extras,
    ) -> Self {
        let unmodded_title = unmodded_title.unwrap_or(content.title);
        let layout = Layout::new(&content);
        let ways = Routes::new(&content, &layout);
        let (network, bodies) = (Network::new(&content, &layout), Bodies::new(&content));
        let pursuits = Pursuits::new(&mut content);
        let Content { days, rules, variables, things, stimuli, regions, actions, .. } = &content;
        let has_general_parts = [
            days.len(),
            rules.len(),
            variables.len(),
            things.len(),
            stimuli.len(),
            regions.len(),
            actions.len(),
        ]
        .iter()
        .any(|count| *count > 0)
            || content
                .characters
                .values()
                .any(|it| it.away || it.speed != 100 || it.bulk.size != Size::Fixed);
        let mut memberships = Map::<Vec<Id>>::default();
        for (group, members) in &content.groups {
            members.iter().for_each(|member| memberships.entry(*member).or_default().push(*group));
        }
        let widths = (content.letter_widths.iter())
            .flat_map(|(letters, width)| letters.as_str().chars().map(|letter| (letter, *width)))
            .collect();
        Self {
            content,
            layout,
            ways,
            network,
            bodies,
            pursuits,
            original: Original::default(),
            has_general_parts,
            recipe: None,
            caper: None,
            scripts,
            quests,
            mods,
            unmodded_title,
            id,
            memberships,
            widths,
        }
    }

    /// The name that stored things know it by, which no mod and no renaming of its folder changes.
    pub fn identity(&self) -> Id {
        self.id.unwrap_or(self.unmodded_title)
    }

    /// The width of some text in pixels, of which a tile has eight. An unknown letter is as wide as a space.
    pub fn text_width(&self, text: &str) -> i32 {
        let space = self.widths.get(&' ').copied().unwrap_or(4);
        text.chars().map(|letter| self.widths.get(&letter).copied().unwrap_or(space)).sum()
    }

    pub fn is_playtime(&self, lesson: Id) -> bool {
        has_prefix(lesson, self.settings.playtime_prefix)
    }

    pub fn is_assembly(&self, lesson: Id) -> bool {
        has_prefix(lesson, self.settings.assembly_prefix)
    }

    /// Whether it has anything that a plain school lacks, so that a plain school's tick need not look.
    #[inline]
    pub const fn has_general_parts(&self) -> bool {
        self.has_general_parts
    }

    /// Every effect outside its quests.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let in_lists = self.lists.values().flatten().filter_map(|command| match command {
            Command::Do(effects) => Some(effects),
            _ => None,
        });
        in_lists
            .chain(self.rules.values().map(|it| &it.then))
            .chain(self.days.values().flat_map(|it| [&it.begin, &it.finale.begin]))
            .chain(self.uses.values().map(|it| &it.then))
            .chain(self.links.values().map(|it| &it.then))
            .chain(self.heeds.values().flat_map(|it| it.values()).map(|it| &it.then))
            .flatten()
    }

    /// The error to report if an ID from outside the layers, such as one in a script, names nothing.
    pub fn explain_unknown(&self, kind: Kind, id: Id) -> Option<Diagnostic> {
        let (noun, known): (_, Vec<Id>) = match kind {
            Kind::Character if self.character(id).is_none() => {
                ("character", self.cast().map(|(id, _)| id).collect())
            }
            Kind::Door if !(self.doors.contains_key(&id) || self.windows.contains_key(&id)) => {
                ("door or window", self.doors.keys().chain(self.windows.keys()).copied().collect())
            }
            Kind::Body if !self.is_body(id) => {
                let noun = if self.things.is_empty() { "character" } else { "character, thing or tag" };
                (noun, self.body_names().collect())
            }
            Kind::Place if !self.is_place(id) => {
                ("location", self.locations.keys().chain(self.rooms.keys()).copied().collect())
            }
            Kind::List | Kind::Steps if !self.lists.contains_key(&id) => {
                ("command list", self.lists.keys().copied().collect())
            }
            Kind::Variable if !self.variables.contains_key(&id) => {
                ("variable", self.variables.keys().copied().collect())
            }
            Kind::Stimulus if !self.stimuli.contains_key(&id) => {
                ("stimulus", self.stimuli.keys().copied().collect())
            }
            Kind::Location if !self.locations.contains_key(&id) => {
                ("location", self.locations.keys().copied().collect())
            }
            _ => return None,
        };
        let problem = Diagnostic::error(format!("there is no {noun} called `{id}`"));
        Some(problem.suggest(id.as_str(), known.into_iter().map(Id::as_str)))
    }

    /// The same game with other names for its people.
    pub fn renamed(&self, name_of: impl Fn(Id) -> Text) -> Self {
        let mut game = self.clone();
        let Content { characters, hero, .. } = &mut game.content;
        characters.iter_mut().chain(hero).for_each(|(id, character)| character.name = name_of(*id));
        game
    }

    /// The same game with one lesson repeated for its timetable, if it has that lesson.
    pub fn repeating(&self, lesson: Id) -> Option<Self> {
        self.lessons.contains_key(&lesson).then(|| {
            let mut game = self.clone();
            game.content.timetable = vec![lesson];
            game.content.special_playtimes.clear();
            game
        })
    }
}

fn has_prefix(lesson: Id, prefix: Text) -> bool {
    !prefix.as_str().is_empty() && lesson.as_str().starts_with(prefix.as_str())
}
