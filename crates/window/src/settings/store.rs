//! The settings file.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_loader::{Difficulty, change_kept, read_kept};

use super::{Names, Settings};
use crate::controls::{Binding, Bindings};
use crate::guidance::Aids;
use crate::problems::Problems;

const FORMAT: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let Keeping { file, is_reproducible } = app.world().resource::<Keeping>().clone();
    let mut store = Store { file: None, kept: Kept::default(), imposed: None, trouble: None };
    match file.map(|file| (Kept::read(&file), file)) {
        Some((Ok(kept), file)) => (store.file, store.kept) = (Some(file), kept),
        Some((Err(cause), file)) => {
            let trouble = format!("{cause}. It is left as it is, and no change is kept");
            app.world_mut().resource_mut::<Problems>().mishap(&file.display().to_string(), &trouble);
            store.trouble = Some(trouble);
        }
        None => store.trouble = Some("there is no home folder to keep it in".into()),
    }
    let kept = store.kept.clone();

    let asked = app.world().resource::<Aids>().difficulty;
    let imposed = (is_reproducible || asked != Difficulty::default()).then_some(asked);
    app.insert_resource(kept.settings)
        .insert_resource(Aids { difficulty: imposed.unwrap_or(kept.aids.difficulty), ..kept.aids })
        .insert_resource(kept.bindings.with_actions(kept.actions))
        .insert_resource(kept.names)
        .insert_resource(Store { imposed, ..store })
        .add_systems(Last, keep);
}

#[derive(Resource, Clone, Default)]
pub struct Keeping {
    /// Where the settings are kept, unless the player has no home folder.
    pub file: Option<PathBuf>,
    /// Whether the run must match `sim`'s, and so does without the kept names and difficulty.
    pub is_reproducible: bool,
}

#[derive(Resource)]
pub struct Store {
    /// None if it must not be written.
    file: Option<PathBuf>,
    kept: Kept,
    /// The command line's difficulty, which is for this run alone.
    imposed: Option<Difficulty>,
    pub trouble: Option<String>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Kept {
    format: Format,
    settings: Settings,
    aids: Aids,
    bindings: Bindings,
    actions: BTreeMap<String, Binding>,
    names: Names,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Format(u32);

impl Default for Format {
    fn default() -> Self {
        Self(FORMAT)
    }
}

/// As much of the file as every format has.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    format: Format,
}

impl Kept {
    fn read(file: &Path) -> io::Result<Self> {
        if read_kept::<Header>(file)?.format.0 > FORMAT {
            return Err(io::Error::other("a newer Skoolyard wrote it"));
        }
        let kept: Self = read_kept(file)?;
        match kept.settings.out_of_range() {
            Some((name, range)) => {
                Err(io::Error::other(format!("`{name}` must be from {} to {}", range.start(), range.end())))
            }
            None => Ok(kept),
        }
    }
}

fn keep(
    settings: Res<Settings>,
    aids: Res<Aids>,
    bindings: Res<Bindings>,
    names: Res<Names>,
    mut store: ResMut<Store>,
    mut problems: ResMut<Problems>,
) {
    if !(settings.is_changed() || aids.is_changed() || bindings.is_changed() || names.is_changed()) {
        return;
    }
    store.imposed.take_if(|imposed| *imposed != aids.difficulty);
    let difficulty = if store.imposed.is_some() { store.kept.aids.difficulty } else { aids.difficulty };
    let (bindings, actions) = bindings.parted();
    let kept = Kept {
        format: Format::default(),
        settings: settings.clone(),
        aids: Aids { difficulty, ..aids.clone() },
        bindings,
        actions,
        names: names.clone(),
    };
    if let Some(file) = store.file.as_ref().filter(|_| kept != store.kept) {
        let outcome = change_kept(file, Kept::read, &store.kept, &kept);
        let trouble = outcome.err().map(|cause| format!("it cannot be saved: {cause}"));
        trouble.iter().for_each(|trouble| problems.mishap(&file.display().to_string(), trouble));
        // A change that could not be kept is tried again with the next.
        if trouble.is_none() {
            store.kept = kept;
        }
        store.trouble = trouble;
    }
}
