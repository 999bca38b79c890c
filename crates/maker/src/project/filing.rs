//! Chooses the file for something that is written nowhere yet.

use skoolyard_content::shape::Shape;
use skoolyard_loader::Manifest;
use skoolyard_loader::package::is_wanted;

use super::Project;
use super::page::{Page, QUESTS, Reach, root_at};
use super::view::unit_of;
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Step, path};

/// The fields that share a file. Any other has one under its own name.
const TOPICS: [(&str, &str); 6] = [
    ("building", "floors staircases links regions walls doors windows rooms locations"),
    ("people", "hero characters groups routines heeds lists"),
    ("things", "things uses stimuli"),
    ("rules", "variables rules"),
    ("settings", "title settings actions"),
    (
        "look",
        "pieces looks styles decor door_looks grounds lamps after_dark layers lights theme title_screen hud",
    ),
];

/// The tables in which a new row has to come last, since their order decides what happens.
const ORDERED: [&str; 7] = ["days", "objectives", "regions", "layers", "lights", "cues", "music"];

impl Project {
    pub(super) fn file_for(&self, path: &[Step]) -> Result<String, Error> {
        let first = self.view.last_to_forget(path);
        let pages = self.view.pages.iter().skip(first.unwrap_or(0));
        let pages = Vec::from_iter(pages.filter_map(|page| Some((page, page.reach(path)?))));
        let size = |reach: &Reach| reach.value.entries().count();
        let nearest = pages.iter().rev().max_by_key(|(_, reach)| (reach.depth, size(reach)));
        let (root, table) = (root_at(path), key_at(path, 0));
        let usual = match &root[..] {
            [] => format!("{}.ron", topic_of(table)),
            [_] if table != QUESTS => Manifest::FILE.into(),
            _ => match key_at(path, 1) {
                name if !name.is_empty()
                    && !name.contains(['/', '\\', ':'])
                    && is_wanted(&format!("{name}.ron")) =>
                {
                    format!("{QUESTS}/{name}.ron")
                }
                name => return refuse(format!("a quest cannot be called `{name}`")),
            },
        };
        let having = |name: &str| pages.iter().find(|(page, _)| page.name.eq_ignore_ascii_case(name));
        let is_row = matches!(unit_of(&path[..1]).1, Shape::Table(..));
        let chosen = match nearest {
            Some((_, reach)) if reach.depth > 1 || !root.is_empty() || first.is_some() => nearest,
            Some((_, reach)) if reach.depth == 1 && !is_row => nearest,
            _ if ORDERED.contains(&table) => self.last_to_add(&pages, table).or(having(&usual)),
            _ => (pages.iter().find(|(page, _)| self.declares_owner(page, path)))
                .or(having(&usual))
                .or(nearest.filter(|(_, reach)| reach.depth == 1 && size(reach) > 1)),
        };
        Ok(chosen.map_or(usual, |(page, _)| page.name.clone()))
    }

    /// The page that brings the last row of a table.
    fn last_to_add<'a>(&self, pages: &'a [(&Page, Reach)], table: &str) -> Option<&'a (&'a Page, Reach<'a>)> {
        let last = path![table, *self.keys(&path![table]).last()?];
        pages.iter().find(|(page, _)| page.at(&last).is_some())
    }

    /// Whether this is where the person or the room is written whom a row, such as a routine, is for.
    fn declares_owner(&self, page: &Page, path: &[Step]) -> bool {
        let Shape::Table(Some(kind), _) = unit_of(&path[..1]).1 else { return false };
        kind.tables().iter().any(|table| page.at(&path![*table, key_at(path, 1)]).is_some())
    }
}

fn topic_of(field: &str) -> &str {
    TOPICS
        .iter()
        .find(|(_, fields)| fields.split(' ').any(|it| it == field))
        .map_or(field, |(topic, _)| topic)
}
