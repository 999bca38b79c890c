//! Removes a row together with whatever would be left naming nothing.

use skoolyard_content::layer::Kind;
use skoolyard_content::shape::Shape;

use super::Project;
use super::mentions::{Subject, is_pursuit};
use super::page::root_at;
use super::view::{CAPERS, unit_of};
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Path, Step};

/// These have no table of their own, and last for as long as anything has them.
const SHARED: [Kind; 2] = [Kind::Tag, Kind::Pursuit];

impl Project {
    /// Removes a row, each term that names it, and each row that is nothing without it. Gives those others.
    pub fn remove_with_mentions(&mut self, row: &[Step]) -> Result<Vec<Path>, Error> {
        if self.get(row).is_none() {
            return Ok(Vec::new());
        }
        let mentions = if is_pursuit(row) { Vec::new() } else { self.mentions(row) };
        let patches = self.in_capers(row).into_iter().filter(|patch| self.get(patch).is_some());
        let mut doomed = Vec::from_iter(mentions.iter().map(|path| self.dependant(path)).chain(patches));
        doomed.retain(|path| !path.starts_with(row));
        let day = match row {
            [table, id] if table.key() == "days" => {
                self.keys(&row[..1]).iter().position(|it| *it == id.key())
            }
            _ => None,
        };
        self.step(|it| {
            day.into_iter().for_each(|index| it.drop_walkthroughs_of(index + 1));
            let shared = SHARED.map(|kind| (kind, it.names(kind)));
            it.remove(row)?;
            let mut removed = it.remove_all(doomed)?;
            for (kind, before) in shared {
                let left = it.names(kind);
                for id in before.into_iter().filter(|id| !left.contains(id)) {
                    let (gone, mentions) = (Subject::Coined(kind, id), it.all_mentions());
                    let mentions = mentions.iter().filter(|m| it.is_about(&root_at(&m.path), m, &gone));
                    // A caper may give it to something of its own.
                    let outside = mentions.filter(|m| key_at(&m.path, 0) != CAPERS);
                    let doomed = outside.map(|mention| it.dependant(&mention.path)).collect();
                    removed.extend(it.remove_all(doomed)?);
                }
            }
            Ok(removed)
        })
    }

    fn remove_all(&mut self, mut doomed: Vec<Path>) -> Result<Vec<Path>, Error> {
        doomed.sort();
        doomed.dedup_by(|inner, outer| inner.starts_with(outer));
        let is_person = |path: &&Path| path.len() == 2 && ["hero", "characters"].contains(&key_at(path, 0));
        if let Some(person) = doomed.iter().find(is_person) {
            return refuse(format!("`{}` cannot do without it", key_at(person, 1)));
        }
        // Items go first and from the back, while their positions still hold.
        let is_row = |path: &&Path| matches!(self.shape(&path.parent()), Some(Shape::Table(..)));
        let (rows, parts): (Vec<_>, Vec<_>) = doomed.iter().rev().partition(is_row);
        parts.into_iter().try_for_each(|part| self.remove(part))?;
        let mut removed = doomed.clone();
        for row in rows {
            removed.extend(self.remove_with_mentions(row)?);
        }
        Ok(removed)
    }

    /// The least that has to go for nothing at this path to be named.
    fn dependant(&self, mention: &Path) -> Path {
        let unit = Path::from(unit_of(mention).0);
        let can_lose_an_item = |list: &[Step]| {
            // Inside a term, a list with nothing in it may stand for everything.
            matches!(self.shape(list), Some(Shape::List(_)))
                && (list.len() == unit.len() || self.items(list).len() > 1)
        };
        if let Some(end) = (1..=mention.len()).rev().find(|end| can_lose_an_item(&mention[..end - 1])) {
            return mention[..end].into();
        }
        let (holder, field) = (unit.parent(), unit.last().map_or("", Step::key));
        // With no `on`, a use could be done anywhere, and a rule would act at any time.
        let is_vital = unit_of(&holder).1.part(field).is_some_and(|part| part.is_required || field == "on");
        if is_vital { holder } else { unit }
    }
}
