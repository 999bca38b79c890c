//! People and things, by ID and by tag.

use rustc_hash::FxHashSet;

use super::Game;
use crate::language::{IT, ME};
use crate::layer::Map;
use crate::schema::{Bulk, Content, Thing};
use crate::{Id, Text};

#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    /// What each thing's ID, each tag and each group stands for.
    named: Map<Vec<Id>>,
    /// For each copy, the index of its thing.
    copies: Map<usize>,
    /// Those that some use is on.
    usable: FxHashSet<Id>,
}

impl Bodies {
    pub fn new(content: &Content) -> Self {
        let mut bodies = Self { named: content.groups.clone(), ..Self::default() };
        for (id, character) in content.characters.iter().chain(&content.hero) {
            character.tags.iter().for_each(|tag| bodies.named.entry(*tag).or_default().push(*id));
        }
        for (index, (id, thing)) in content.things.iter().enumerate() {
            for copy in thing.copies(*id) {
                bodies.copies.insert(copy, index);
                for name in thing.tags.iter().chain([id]) {
                    bodies.named.entry(*name).or_default().push(copy);
                }
            }
        }
        // A tag may be given twice, or be the ID of the thing or of the group that has it.
        for members in bodies.named.values_mut() {
            let mut seen = FxHashSet::default();
            members.retain(|member| seen.insert(*member));
        }
        let used = FxHashSet::from_iter(content.uses.values().filter_map(|it| it.on));
        bodies.usable = used.iter().flat_map(|name| bodies.named(name)).copied().collect();
        bodies
    }

    fn named<'a>(&'a self, name: &'a Id) -> &'a [Id] {
        self.named.get(name).map_or(std::slice::from_ref(name), Vec::as_slice)
    }
}

impl Game {
    /// The people and things that a name stands for.
    pub fn bodies_named<'a>(&'a self, name: &'a Id) -> &'a [Id] {
        self.bodies.named(name)
    }

    /// Whether there is any use on a person or a copy of a thing.
    pub fn is_usable(&self, body: Id) -> bool {
        self.bodies.usable.contains(&body)
    }

    /// What this is a copy of.
    pub fn thing(&self, copy: Id) -> Option<&Thing> {
        self.bodies.copies.get(&copy).map(|&index| &self.things[index])
    }

    /// The copies of one thing, leaving out whatever only has its ID for a tag.
    pub fn copies_of<'a>(&'a self, thing: &'a Id) -> impl Iterator<Item = &'a Id> {
        let index = self.things.get_index_of(thing);
        self.bodies_named(thing).iter().filter(move |copy| self.bodies.copies.get(*copy).copied() == index)
    }

    /// Every copy of every thing.
    pub fn copies(&self) -> impl Iterator<Item = (Id, &Thing)> {
        self.bodies.copies.iter().map(|(copy, &index)| (*copy, &self.things[index]))
    }

    pub fn bulk(&self, body: Id) -> Option<&Bulk> {
        self.thing(body).map(|it| &it.bulk).or_else(|| Some(&self.character(body)?.bulk))
    }

    /// The name of a person or a thing.
    pub fn called(&self, body: Id) -> Text {
        self.thing(body).map_or_else(|| self.name_of(body), |thing| thing.name)
    }

    /// The label of a use, with the name of what it is done to.
    pub fn label_of(&self, id: Id, on: Option<Id>) -> String {
        let label = self.uses.get(&id).map_or(id, |it| it.label);
        label.as_str().replace(IT.as_str(), on.map_or("", |it| self.called(it).as_str()))
    }

    /// Every name that can stand for a body.
    pub fn body_names(&self) -> impl Iterator<Item = Id> {
        self.cast().map(|(id, _)| id).chain(self.bodies.named.keys().copied()).chain([*ME, *IT])
    }

    pub fn is_body(&self, name: Id) -> bool {
        self.character(name).is_some()
            || self.bodies.named.contains_key(&name)
            || self.bodies.copies.contains_key(&name)
            || [*ME, *IT].contains(&name)
    }

    pub fn is_place(&self, name: Id) -> bool {
        self.locations.contains_key(&name)
            || self.rooms.contains_key(&name)
            || self.regions.contains_key(&name)
            || self.is_body(name)
    }
}
