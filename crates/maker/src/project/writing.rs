//! Sets and removes values, each in the file where it is written.

use skoolyard_content::shape::Shape;

use super::Project;
use super::merging::{afresh, empty, entry_shape, has_entries, is_removal, removal};
use super::page::{Page, QUESTS, root_at};
use super::view::unit_of;
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Path, Step, Value};

impl Project {
    /// However big the value, only what differs from the old one is written.
    pub fn set(&mut self, path: &[Step], value: impl Into<Value>) -> Result<(), Error> {
        let value = value.into();
        let (unit, inside) = path.split_at(unit_of(path).0.len());
        let Some((last, holder)) = inside.split_last() else {
            return self.step(|it| it.set_unit(unit, &value));
        };
        self.change_inside(unit, holder, |holder| {
            match last {
                Step::Key(key) => _ = holder.fields_mut()?.insert(key.clone(), value),
                Step::Item(index) if *index == holder.items().len() => holder.items_mut()?.push(value),
                Step::Item(index) => *holder.items_mut()?.get_mut(*index)? = value,
            }
            Some(())
        })
    }

    /// Puts an item in a list, so that this many come before it, or else last.
    pub fn insert(&mut self, list: &[Step], at: usize, value: impl Into<Value>) -> Result<(), Error> {
        let mut items = self.items(list).to_vec();
        items.insert(at.min(items.len()), value.into());
        self.set(list, Value::List(items))
    }

    /// Adds an item to the end of a list, unless it is there already.
    pub fn include(&mut self, list: &[Step], value: Value) -> Result<(), Error> {
        if self.items(list).contains(&value) { Ok(()) } else { self.insert(list, usize::MAX, value) }
    }

    /// Removes a row or an item, or gives a field its default. Whatever names it is left as it is.
    pub fn remove(&mut self, path: &[Step]) -> Result<(), Error> {
        let (unit, inside) = path.split_at(unit_of(path).0.len());
        match inside.split_last() {
            _ if self.get(path).is_none() => Ok(()),
            None => self.step(|it| it.remove_unit(unit)),
            Some((last, holder)) => self.change_inside(unit, holder, |holder| match last {
                Step::Key(key) => holder.fields_mut()?.shift_remove(key).map(drop),
                Step::Item(index) => holder.items_mut().map(|items| _ = items.remove(*index)),
            }),
        }
    }

    fn change_inside(
        &mut self,
        unit: &[Step],
        holder: &[Step],
        change: impl FnOnce(&mut Value) -> Option<()>,
    ) -> Result<(), Error> {
        let mut whole = self.get(unit).cloned().unwrap_or(Value::List(Vec::new()));
        match whole.at_mut(holder).and_then(change) {
            Some(()) => self.step(|it| it.set_unit(unit, &whole)),
            None => refuse(format!("there is no such part of {}", Path::from(unit))),
        }
    }

    fn set_unit(&mut self, path: &[Step], new: &Value) -> Result<(), Error> {
        let (shape, old) = (unit_of(path).1, self.get(path));
        if old == Some(new) {
            return Ok(());
        }
        if let Some(old) =
            old.and_then(Value::fields).filter(|_| has_entries(shape) && new.fields().is_some())
        {
            let gone = Vec::from_iter(old.keys().filter(|key| new.field(key).is_none()).cloned());
            let path = Path::from(path);
            gone.iter().try_for_each(|key| self.remove_unit(&path.join(key)))?;
            return new.entries().try_for_each(|(key, value)| self.set_unit(&path.join(key), value));
        }
        self.adopt_quest(path)?;
        match (shape, new) {
            (Shape::List(_), Value::List(items)) => self.set_list(path, items),
            _ => self.write(path, new.clone()),
        }
    }

    fn remove_unit(&mut self, path: &[Step]) -> Result<(), Error> {
        let Some((last, parent)) = path.split_last().filter(|_| path.len() > root_at(path).len()) else {
            return self.remove_quest(path);
        };
        self.adopt_quest(path)?;
        while let Some((page, reach)) = self.view.said(path).pop() {
            let name = self.view.pages[page].name.clone();
            let holder = self.view.pages[page].at(parent).map_or(reach.inside.parent(), |it| it.inside);
            self.edit_page(&name, path, |says| {
                says.at_mut(&holder)
                    .and_then(Value::fields_mut)
                    .map(|fields| fields.shift_remove(last.key()));
            })?;
        }
        if self.get(path).is_none() {
            return Ok(());
        }
        // A layer that cannot be edited says it too, so it has to be overruled.
        let (holder, shape) = (unit_of(parent).1, unit_of(path).1);
        let default = holder.part(last.key()).and_then(|part| Value::parse(part.default.as_ref()?));
        match (holder, shape, default) {
            (Shape::Table(..), ..) => self.write(path, removal()),
            (_, _, Some(default)) => self.write(path, default),
            (_, Shape::List(_), _) => self.write(path, Value::List(Vec::new())),
            (_, Shape::Table(..) | Shape::Record(_), _) => self.write(path, afresh(empty(shape), shape)),
            _ => {
                let mut rest = self.get(parent).cloned().unwrap_or_default();
                rest.fields_mut().map(|fields| fields.shift_remove(last.key()));
                self.write(parent, afresh(rest, holder))
            }
        }
    }

    /// A quest takes the place of an earlier one whole, so one from beneath is copied before it is edited.
    fn adopt_quest(&mut self, path: &[Step]) -> Result<(), Error> {
        let quest = root_at(path);
        match self.view.in_base(&quest).filter(|_| quest.len() == 2) {
            Some(whole) => self.write(&quest, whole.clone()),
            None => Ok(()),
        }
    }

    fn remove_quest(&mut self, path: &[Step]) -> Result<(), Error> {
        if key_at(path, 0) != QUESTS || path.len() < 2 || self.view.base.at(path).is_some() {
            return refuse(format!("{} cannot be removed", Path::from(path)));
        }
        for page in self.view.pages.iter().filter(|page| *page.root == *path) {
            self.store.files.files.remove(&page.name);
        }
        self.view.read(&self.store.files);
        Ok(())
    }

    /// Writes a value over the last that is written there, or else in the file that suits it best.
    pub(super) fn write(&mut self, path: &[Step], value: Value) -> Result<(), Error> {
        let name = match self.view.said(path).last() {
            Some((page, _)) => self.view.pages[*page].name.clone(),
            None => self.file_for(path)?,
        };
        let root = root_at(path);
        self.edit_page(&name, path, |says| put(says, unit_of(&root).1, &path[root.len()..], value))
    }

    /// Changes what one file says, of the part of the game that `path` is in. The file may be new.
    pub(super) fn edit_page(
        &mut self,
        name: &str,
        path: &[Step],
        edit: impl FnOnce(&mut Value),
    ) -> Result<(), Error> {
        let blank = Page::read(name, &b"(\n)\n".as_slice().into());
        let page = self.view.pages.iter().find(|page| page.name == name).unwrap_or(&blank);
        let mut says = Value::clone(&page.says);
        edit(&mut says);
        let bytes = page.saying(&says)?;
        self.view.replace(Page::read(name, &bytes), key_at(path, 0));
        self.put_file(name, bytes);
        Ok(())
    }
}

/// Puts a value in what a file says, making the records and tables on the way.
fn put(said: &mut Value, shape: &Shape, path: &[Step], value: Value) {
    let was_removed = is_removal(said);
    let Some((step, rest)) = path.split_first() else {
        *said = if was_removed { afresh(value, shape) } else { value };
        return;
    };
    if said.fields().is_none() {
        *said = if was_removed { afresh(empty(shape), shape) } else { empty(shape) };
    }
    let fields = match (said, shape) {
        (Value::Record(_, only), Shape::Table(..)) => only.values_mut().find_map(Value::fields_mut),
        (said, _) => said.fields_mut(),
    };
    let (Some(fields), key) = (fields, step.key()) else { return };
    let inner = entry_shape(shape, key).unwrap_or(&Shape::Any);
    if !fields.contains_key(key) {
        // A new field goes where the reference has it, and a new row last.
        let later = || shape.parts().iter().skip_while(|part| part.name != key);
        let at = fields.keys().position(|other| later().any(|part| part.name == other));
        fields.shift_insert(at.unwrap_or(fields.len()), key.into(), empty(inner));
    }
    put(&mut fields[key], inner, rest, value);
}
