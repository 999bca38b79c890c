//! Saved adventures, as files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use skoolyard_content::store;

use crate::Saved;

/// The version of the format. Changing how [`Saved`] is written needs a new one, and a migration.
const FORMAT: u32 = 1;
const LONGEST_NAME: usize = 40;
/// No more of a file is read than this, which is far more than any adventure can save.
const LARGEST_SAVE: u64 = 256 << 20;
const UNNAMED: &str = "game";
const EXTENSION: &str = ".save.json";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("there is no home folder to keep saves in")]
    NoFolder,
    #[error("the name of a save is up to {LONGEST_NAME} letters, digits, spaces, dashes and underscores")]
    BadName,
    #[error("there is no save called \"{name}\"{}", list(.others))]
    Missing { name: String, others: Vec<String> },
    #[error("{}: {cause}", .path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("this is not a saved adventure, or it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("this save is in format {0}, from a newer Skoolyard; this one reads format {FORMAT}")]
    Newer(u32),
    #[error("this is a save of \"{0}\", which is another adventure")]
    OtherAdventure(String),
}

fn list(names: &[String]) -> String {
    if names.is_empty() { String::new() } else { format!(", but there is: {}", names.join(", ")) }
}

#[derive(Serialize, Deserialize)]
struct SaveFile<State> {
    skoolyard_adventure: u32,
    title: String,
    /// Where the adventure was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    origin: Option<String>,
    state: State,
}

/// The saves of one adventure. Those with like titles share a folder, where each replaces only its own files.
pub(super) struct Saves {
    root: Option<PathBuf>,
    title: &'static str,
    pub origin: Option<String>,
}

impl Saves {
    pub fn new(root: Option<&Path>, title: &'static str) -> Self {
        Self { root: root.map(Path::to_owned), title, origin: None }
    }

    /// Follows an edit, so that what is saved after it can be found on the next run.
    pub fn retitle(&mut self, title: &'static str) {
        self.title = title;
    }

    fn folder(&self) -> Result<PathBuf, SaveError> {
        let safe = self.title.chars().take(LONGEST_NAME).map(|c| if c.is_alphanumeric() { c } else { '_' });
        let name =
            if self.title.is_empty() { "untitled".into() } else { String::from_iter(safe).to_lowercase() };
        Ok(self.root.as_ref().ok_or(SaveError::NoFolder)?.join(name))
    }

    /// A name holds no dot or slash, so it cannot leave the folder.
    fn locate(&self, name: &str) -> Result<(PathBuf, String), SaveError> {
        if name.chars().count() > LONGEST_NAME
            || !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
        {
            return Err(SaveError::BadName);
        }
        let name = if name.is_empty() { UNNAMED.into() } else { name.to_lowercase() };
        Ok((self.folder()?, name))
    }

    /// Gives the name that it was saved under.
    pub fn write(&self, name: &str, state: Saved) -> Result<String, SaveError> {
        let (folder, name) = self.locate(name)?;
        let (title, origin) = (self.title.into(), self.origin.clone());
        let json = serde_json::to_vec(&SaveFile { skoolyard_adventure: FORMAT, title, origin, state })?;
        let own = files_called(&folder, &name).into_iter().find(|path| self.kinship(path) == Kinship::Own);
        let spares = (2..).map(|number| folder.join(format!("{name}.{number}{EXTENSION}")));
        let mut places = [folder.join(format!("{name}{EXTENSION}"))].into_iter().chain(spares);
        let path = own.or_else(|| places.find(|path| !path.exists())).unwrap_or_default();
        let written = store().write(&path, &json);
        written.map(|()| name).map_err(|cause| SaveError::File { path, cause })
    }

    pub fn read(&self, name: &str) -> Result<Saved, SaveError> {
        let (folder, name) = self.locate(name)?;
        let age = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        match files_called(&folder, &name).into_iter().max_by_key(|path| (self.kinship(path), age(path))) {
            Some(path) => self.read_file(&path),
            None => {
                let others = BTreeSet::from_iter(files_in(&folder).map(|(name, _)| name));
                Err(SaveError::Missing { name, others: others.into_iter().collect() })
            }
        }
    }

    pub fn read_file(&self, path: &Path) -> Result<Saved, SaveError> {
        Ok(self.open(path)?.state)
    }

    fn kinship(&self, path: &Path) -> Kinship {
        match self.open(path) {
            Ok(file) if file.origin == self.origin => Kinship::Own,
            Ok(_) => Kinship::Namesake,
            Err(_) => Kinship::None,
        }
    }

    fn open(&self, path: &Path) -> Result<SaveFile<Saved>, SaveError> {
        let mut json = Vec::new();
        let read = File::open(path).and_then(|file| file.take(LARGEST_SAVE).read_to_end(&mut json));
        read.map_err(|cause| SaveError::File { path: path.to_owned(), cause })?;
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
        match serde_json::from_slice::<SaveFile<IgnoredAny>>(json)? {
            SaveFile { skoolyard_adventure: format, .. } if format > FORMAT => Err(SaveError::Newer(format)),
            SaveFile { title, .. } if title != self.title => Err(SaveError::OtherAdventure(title)),
            _ => Ok(serde_json::from_slice(json)?),
        }
    }
}

/// How near a save is to being this adventure's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    None,
    /// It was made elsewhere: perhaps by this adventure before it moved, or by a pack of it.
    Namesake,
    Own,
}

/// Each save in a folder, with the name that it was given.
fn files_in(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().filter(|file| file.path().is_file());
    files.filter_map(|file| {
        let name = file.file_name().to_str()?.strip_suffix(EXTENSION)?.split('.').next()?.to_owned();
        Some((name, file.path()))
    })
}

fn files_called(folder: &Path, wanted: &str) -> Vec<PathBuf> {
    files_in(folder).filter(|(name, _)| name == wanted).map(|(_, path)| path).collect()
}
