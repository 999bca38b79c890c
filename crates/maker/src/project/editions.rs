//! Tells what an edit has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Project;
use super::page::root_of;
use crate::{Path, Value};

/// What each file said at one time. It shares that with the project, and so costs next to nothing.
pub struct Edition(BTreeMap<String, Arc<Value>>);

impl Project {
    pub fn edition(&self) -> Edition {
        Edition(self.view.pages.iter().map(|page| (page.name.clone(), page.says.clone())).collect())
    }

    /// The fields that some file now says otherwise.
    pub fn changes_since(&self, Edition(then): &Edition) -> Vec<Path> {
        let (Edition(now), mut found) = (self.edition(), Vec::new());
        for name in BTreeSet::from_iter(then.keys().chain(now.keys())) {
            let [before, after] = [then, &now].map(|it| it.get(name));
            if before.map(Arc::as_ptr) != after.map(Arc::as_ptr) {
                compare(before.map(Arc::as_ref), after.map(Arc::as_ref), &root_of(name), &mut found);
            }
        }
        found
    }
}

fn compare(before: Option<&Value>, after: Option<&Value>, at: &Path, found: &mut Vec<Path>) {
    if before == after {
        return;
    }
    let [old, new] = [before, after].map(|it| it.into_iter().flat_map(Value::entries).map(|(key, _)| key));
    let added = new.filter(|key| before.is_none_or(|it| it.field(key).is_none()));
    let count = found.len();
    for key in old.chain(added) {
        let [before, after] = [before, after].map(|it| it?.field(key));
        compare(before, after, &at.join(key), found);
    }
    if found.len() == count {
        found.push(at.clone());
    }
}
