//! Changes a list, which several layers may each have added to.

use super::Project;
use super::merging::ADD;
use crate::{Error, Step, Value};

impl Project {
    pub(super) fn set_list(&mut self, path: &[Step], new: &[Value]) -> Result<(), Error> {
        let old = self.view.items(path);
        let same_start = old.iter().zip(new).take_while(|(old, new)| old.value == *new).count();
        let same_end =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old.value == *new).count();
        let said = self.view.said(path);

        // If all that changes is within the items that one file brings, only that file is touched.
        let share = said.iter().rev().find_map(|(page, reach)| {
            let start = old.iter().position(|item| item.page == Some(*page)).unwrap_or(old.len());
            let after = old[start..].iter().skip_while(|item| item.page == Some(*page)).count();
            let items = new.get(start..new.len().checked_sub(after)?)?;
            (start <= same_start && after <= same_end).then(|| (*page, reach.inside.clone(), items.to_vec()))
        });
        if let Some((page, inside, items)) = share {
            let name = self.view.pages[page].name.clone();
            self.edit_page(&name, path, |says| match says.at_mut(&inside) {
                Some(Value::Record(_, edit)) => _ = edit.insert(ADD.into(), Value::List(items)),
                Some(whole) => *whole = Value::List(items),
                None => {}
            })?;
        } else if said.is_empty() && !old.is_empty() && same_start == old.len() {
            self.write(path, Value::record([(ADD, Value::List(new[same_start..].to_vec()))]))?;
        }

        let holds = |it: &Self| matches!(it.get(path), Some(Value::List(items)) if items == new);
        if !holds(self) {
            self.write(path, Value::List(new.to_vec()))?;
        }
        if holds(self) { Ok(()) } else { Err(Error::Unwritable) }
    }
}
