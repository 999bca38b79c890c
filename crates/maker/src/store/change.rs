//! What one step does to some files.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use skoolyard_content::Package;

/// A file's bytes, if there is such a file.
pub type Version = Option<Arc<[u8]>>;

/// Each file that changes, before and after.
#[derive(Clone, Default)]
pub struct Change(pub BTreeMap<String, [Version; 2]>);

impl Change {
    pub fn between(before: &Package, after: &Package) -> Self {
        let names = BTreeSet::from_iter(before.files.keys().chain(after.files.keys()));
        let versions =
            names.into_iter().map(|name| (name, [before, after].map(|it| it.files.get(name).cloned())));
        Self(
            versions
                .filter(|(_, [old, new])| !is_same(old, new))
                .map(|(name, it)| (name.clone(), it))
                .collect(),
        )
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn size(&self) -> usize {
        self.0
            .values()
            .filter_map(|[before, after]| before.as_ref().or(after.as_ref()))
            .map(|it| it.len())
            .sum()
    }

    pub fn reversed(mut self) -> Self {
        self.0.values_mut().for_each(|versions| versions.reverse());
        self
    }

    pub fn extend(&mut self, later: Self) {
        for (name, [before, after]) in later.0 {
            self.0.entry(name).or_insert([before, None])[1] = after;
        }
        self.0.retain(|_, [before, after]| before != after);
    }

    /// Makes the change to files that may since have had others, or else names one whose same lines have.
    pub fn applied_to(&self, files: &Package) -> Result<Package, String> {
        let mut changed = files.clone();
        for (name, [before, after]) in &self.0 {
            let now = files.files.get(name).cloned();
            put(&mut changed, name, merged(before, after, &now).ok_or_else(|| name.clone())?);
        }
        Ok(changed)
    }
}

/// Two versions that both came from `base`, as one.
pub fn merged(base: &Version, ours: &Version, theirs: &Version) -> Option<Version> {
    if is_same(base, theirs) || is_same(ours, theirs) {
        return Some(ours.clone());
    }
    let (base, ours, theirs) = (base.as_ref()?, ours.as_ref()?, theirs.as_ref()?);
    diffy::merge_bytes(base, ours, theirs).ok().map(|bytes| Some(bytes.into()))
}

pub fn put(files: &mut Package, name: &str, version: Version) {
    match version {
        Some(bytes) => files.files.insert(name.into(), bytes),
        None => files.files.remove(name),
    };
}

fn is_same(a: &Version, b: &Version) -> bool {
    a.as_ref().zip(b.as_ref()).is_some_and(|(a, b)| Arc::ptr_eq(a, b)) || a == b
}
