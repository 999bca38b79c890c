//! The settings file.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_loader::{Difficulty, read_kept, write_kept};

use super::{Names, Settings};
use crate::controls::Bindings;
use crate::guidance::Aids;
use crate::loading::Problems;

const FORMAT: u32 = 1;
/// How long trouble with the file is on the banner. The Settings screen goes on showing it.
const BANNER: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let Keeping { file, is_reproducible } = app.world().resource::<Keeping>().clone();
    let read = file.as_deref().map_or_else(|| Ok(Kept::default()), Kept::read);
    let trouble =
        read.as_ref().err().map(|cause| format!("{cause}. It is left as it is, and no change is kept"));
    let (file, kept) = (file.filter(|_| trouble.is_none()), read.unwrap_or_default());

    let asked = app.world().resource::<Aids>().difficulty;
    let imposed = (is_reproducible || asked != Difficulty::default()).then_some(asked);
    app.insert_resource(kept.settings.clone())
        .insert_resource(Aids { difficulty: imposed.unwrap_or(kept.aids.difficulty), ..kept.aids.clone() })
        .insert_resource(kept.bindings.clone())
        .insert_resource(kept.names.clone())
        .insert_resource(Store { file, kept, imposed, trouble })
        .add_systems(Last, (keep, tell_of_trouble).chain());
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
) {
    if !(settings.is_changed() || aids.is_changed() || bindings.is_changed() || names.is_changed()) {
        return;
    }
    store.imposed.take_if(|imposed| *imposed != aids.difficulty);
    let difficulty = if store.imposed.is_some() { store.kept.aids.difficulty } else { aids.difficulty };
    let kept = Kept {
        format: Format::default(),
        settings: settings.clone(),
        aids: Aids { difficulty, ..aids.clone() },
        bindings: bindings.clone(),
        names: names.clone(),
    };
    if let Some(file) = store.file.as_ref().filter(|_| kept != store.kept) {
        store.trouble = write_kept(file, &kept).err().map(|cause| format!("it cannot be saved: {cause}"));
        store.kept = kept;
    }
}

fn tell_of_trouble(
    store: Res<Store>,
    keeping: Res<Keeping>,
    time: Res<Time<Real>>,
    mut told: Local<(Option<String>, Option<Duration>)>,
    mut problems: ResMut<Problems>,
) {
    let Some(file) = &keeping.file else { return };
    let (latest, until) = &mut *told;
    if *latest != store.trouble {
        latest.clone_from(&store.trouble);
        if let Some(trouble) = latest {
            warn!("{}: {trouble}", file.display());
            problems.files.insert(file.display().to_string(), trouble.clone());
            *until = Some(time.elapsed() + BANNER);
        }
    }
    if until.take_if(|until| *until <= time.elapsed() || latest.is_none()).is_some() {
        problems.files.remove(&file.display().to_string());
    }
}
