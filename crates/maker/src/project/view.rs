//! What each file says, and what they all say together.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock};

use skoolyard_content::Package;
use skoolyard_content::shape::{Part, Shape};
use skoolyard_loader::{Beneath, Draft, Manifest};

use super::merging::{edit_list, entry_shape, is_removal, lay, lay_entry};
use super::opening::is_ini;
use super::page::{MANIFEST, Page, QUESTS, Reach, is_page, root_at};
use crate::path::key_at;
use crate::{Error, Fields, Step, Value, text};

/// A game's shape, with its quests and its manifest as two more fields.
pub static SHAPE: LazyLock<Shape> = LazyLock::new(|| {
    let part = |name, help, shape| Part { name, help, shape, is_required: false, default: None };
    let manifest = vec![
        part("name", "What the title screen calls it.", Shape::Text),
        part("description", "A line about it.", Shape::Text),
    ];
    let mut parts = Shape::of_game().parts().to_vec();
    if let Some(capers) = parts.iter_mut().find(|part| part.name == CAPERS) {
        fill_in_layer(&mut capers.shape);
    }
    parts.push(part(QUESTS, "", Shape::Table(None, Box::new(Shape::of_adventure().clone()))));
    parts.push(part(MANIFEST, "", Shape::Record(manifest)));
    Shape::Record(parts)
});

pub const CAPERS: &str = "capers";
pub const LAYER: &str = "layer";

/// A caper's layer has the shape of a game, which the game's own shape cannot hold without end.
fn fill_in_layer(shape: &mut Shape) {
    match shape {
        Shape::Table(_, rows) => fill_in_layer(rows),
        Shape::Record(parts) => {
            let fields = Shape::of_game().parts().iter().filter(|part| part.name != CAPERS);
            let layer = parts.iter_mut().filter(|part| part.name == LAYER);
            layer.for_each(|part| part.shape = Shape::Record(fields.clone().cloned().collect()));
        }
        _ => {}
    }
}

pub struct View {
    /// In the order in which they are laid.
    pub pages: Vec<Page>,
    pub beneath: Beneath,
    /// What that says.
    pub base: Value,
    /// As much of the files as it depends on.
    foundation: Vec<Arc<[u8]>>,
    pub merged: Value,
}

/// An item of a merged list, and where it is from.
pub struct Item<'a> {
    pub value: &'a Value,
    /// Its page, unless it is from beneath.
    pub page: Option<usize>,
    /// Its place among those that came from there.
    pub index: usize,
}

impl View {
    pub fn new(draft: &Draft, files: &Package) -> Self {
        let beneath = draft.beneath(files);
        let mut base = lay(None, &Value::of(&beneath.layer), &SHAPE, false);
        if let Some(fields) = base.fields_mut() {
            fields.insert(QUESTS.into(), Value::of(&beneath.quests));
        }
        let mut view =
            Self { pages: Vec::new(), beneath, merged: base.clone(), base, foundation: foundation(files) };
        view.read(files);
        view
    }

    pub fn update(&mut self, draft: &Draft, files: &Package) {
        if foundation(files) == self.foundation { self.read(files) } else { *self = Self::new(draft, files) }
    }

    /// Reads the files that have changed, and merges again what they speak of.
    pub fn read(&mut self, files: &Package) {
        let mut earlier =
            HashMap::<_, _>::from_iter(self.pages.drain(..).map(|page| (page.name.clone(), page)));
        let mut topics = BTreeSet::new();
        for (name, bytes) in files.files.iter().filter(|(name, _)| is_page(name)) {
            match earlier.remove(name) {
                Some(page) if Arc::ptr_eq(&page.bytes, bytes) => self.pages.push(page),
                old => {
                    let page = Page::read(name, bytes);
                    topics.extend(old.iter().chain([&page]).flat_map(Page::topics));
                    self.pages.push(page);
                }
            }
        }
        topics.extend(earlier.values().flat_map(Page::topics));
        self.pages.sort_by_cached_key(|page| page.name.to_lowercase());
        topics.iter().for_each(|topic| self.merge(topic));
    }

    /// Takes in one page that has been edited at one field of the game.
    pub fn replace(&mut self, page: Page, topic: &str) {
        match self.pages.iter().position(|it| it.name == page.name) {
            Some(at) => self.pages[at] = page,
            None => {
                self.pages.push(page);
                self.pages.sort_by_cached_key(|page| page.name.to_lowercase());
            }
        }
        self.merge(topic);
    }

    fn merge(&mut self, topic: &str) {
        let shape = entry_shape(&SHAPE, topic).unwrap_or(&Shape::Any);
        let mut whole = Fields::from_iter(self.base.field(topic).map(|it| (topic.into(), it.clone())));
        let mut quests = Fields::new();
        for page in &self.pages {
            match &page.root[..] {
                [] => page
                    .says
                    .field(topic)
                    .into_iter()
                    .for_each(|it| lay_entry(&mut whole, topic, it, shape, false)),
                [root] if root.key() == topic => lay_entry(&mut whole, topic, &page.says, shape, false),
                [_, quest] if topic == QUESTS => {
                    lay_entry(&mut quests, quest.key(), &page.says, Shape::of_adventure(), true);
                }
                _ => {}
            }
        }
        if let Some(Value::Table(all)) = whole.get_mut(topic) {
            all.extend(quests);
        }
        if let Some(merged) = self.merged.fields_mut() {
            merged.shift_remove(topic);
            merged.extend(whole);
        }
    }

    pub fn expect_readable(&self) -> Result<(), Error> {
        let Some(page) = self.pages.iter().find(|page| !page.is_readable) else { return Ok(()) };
        Err(Error::Unreadable(format!("{} cannot be read, so mend that in a text editor first", page.name)))
    }

    /// The last page that throws out what earlier layers said of a path.
    pub fn last_to_forget(&self, path: &[Step]) -> Option<usize> {
        self.pages.iter().rposition(|page| page.reach(path).is_some_and(|reach| reach.forgets_earlier))
    }

    /// What lies beneath at a path, unless some page throws that out.
    pub fn in_base(&self, path: &[Step]) -> Option<&Value> {
        let is_own_quest =
            key_at(path, 0) == QUESTS && self.pages.iter().any(|page| page.root == root_at(path));
        self.base.at(path).filter(|_| !is_own_quest && self.last_to_forget(path).is_none())
    }

    /// The pages whose word on a path counts, and what each says.
    pub fn said(&self, path: &[Step]) -> Vec<(usize, Reach<'_>)> {
        let pages = self.pages.iter().enumerate().skip(self.last_to_forget(path).unwrap_or(0));
        let said = pages.filter_map(|(index, page)| Some((index, page.at(path)?)));
        said.filter(|(_, reach)| !is_removal(reach.value)).collect()
    }

    pub fn items(&self, list: &[Step]) -> Vec<Item<'_>> {
        let base = self.in_base(list).map_or(&[][..], Value::items).iter().enumerate();
        let mut items = Vec::from_iter(base.map(|(index, value)| Item { value, page: None, index }));
        for (page, said) in self.said(list) {
            let item = |index, value| Item { value, page: Some(page), index };
            edit_list(&mut items, said.value, key_at(list, 0) == QUESTS, |item| item.value, item);
        }
        items
    }
}

/// The start of a path that goes through records and tables, and the shape there. The rest is inside one value.
pub fn unit_of(path: &[Step]) -> (&[Step], &'static Shape) {
    let (mut shape, mut length) = (&*SHAPE, 0);
    while let Some(Step::Key(key)) = path.get(length)
        && super::merging::has_entries(shape)
    {
        (shape, length) = (entry_shape(shape, key).unwrap_or(&Shape::Any), length + 1);
    }
    (&path[..length], shape)
}

fn foundation(files: &Package) -> Vec<Arc<[u8]>> {
    let share = |(name, bytes): (&String, &Arc<[u8]>)| match name.eq_ignore_ascii_case(Manifest::FILE) {
        true => Some(less_wording(bytes).unwrap_or_else(|| bytes.clone())),
        false => is_ini(name).then(|| bytes.clone()),
    };
    files.files.iter().filter_map(share).collect()
}

/// A manifest without the fields that are typed into, so that a new title does not have every file read again.
fn less_wording(manifest: &Arc<[u8]>) -> Option<Arc<[u8]>> {
    let mut says = text::parse(&text::decode(manifest)?)?;
    says.fields_mut()?.retain(|field, _| !matches!(field.as_str(), "name" | "description"));
    Some(says.compact().into_bytes().into())
}
