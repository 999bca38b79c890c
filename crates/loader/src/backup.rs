//! The player's saves and records as one zip, which is how they get in and out of a browser.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use skoolyard_content::{Package, store};

use crate::package::{self, has_extension, write_pack};

const SAVES: &str = "saves";
/// The file that tells a backup from a pack.
const NOTE: &str = "about_these_saves.txt";
const ABOUT: &str = "These are saves from Skoolyard. To add them to those in a browser or on a desktop, \
                     drop this zip on the game.\n";

type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Debug, Default, PartialEq)]
pub struct Backup {
    /// Saves and their pictures, each by its game's folder and its own name.
    saves: Files,
    /// The files beside the saves folder: settings, scores, days reached and the like.
    records: Files,
}

impl Backup {
    /// Of what is in the player's folder.
    pub fn of(home: &Path) -> io::Result<Self> {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut backup = Self::default();
        for folder in store().list(&home.join(SAVES)) {
            for file in store().list(&folder).iter().filter(|file| is_of_a_save(&name(file))) {
                backup.saves.insert(format!("{}/{}", name(&folder), name(file)), store().read(file)?.into());
            }
        }
        for file in store().list(home).iter().filter(|file| is_record(&name(file))) {
            backup.records.insert(name(file), store().read(file)?.into());
        }
        Ok(backup)
    }

    /// The backup in this file, if that is what it is.
    pub fn read(zip: &Path) -> Option<Self> {
        let is_wanted = |path: &str| path.ends_with(NOTE) || is_of_a_save(path) || is_record(path);
        let files = package::read_some(zip, is_wanted).ok().filter(|it| it.files.contains_key(NOTE))?.files;
        let mut backup = Self::default();
        for (path, bytes) in files {
            match path.split('/').collect::<Vec<_>>()[..] {
                [SAVES, game, name] if is_of_a_save(name) => {
                    backup.saves.insert(format!("{game}/{name}"), bytes)
                }
                [name] if is_record(name) => backup.records.insert(name.to_owned(), bytes),
                _ => None,
            };
        }
        Some(backup)
    }

    pub fn to_zip(&self) -> io::Result<Vec<u8>> {
        let saves = self.saves.iter().map(|(path, bytes)| (format!("{SAVES}/{path}"), bytes.clone()));
        let files = saves.chain(self.records.clone()).chain([(NOTE.into(), ABOUT.as_bytes().into())]);
        write_pack(&Package { files: files.collect(), ..Package::default() })
    }

    /// None is replaced: a save whose name another has goes beside it, and one that is there is passed over.
    pub fn add_saves(&self, home: &Path) -> io::Result<()> {
        for (path, save) in &self.saves {
            let Some(stem) = path.strip_suffix(".json") else { continue };
            let spares = (2..).map(|number| format!("{stem}-{number}.json"));
            let places = [path.clone()].into_iter().chain(spares).map(|name| home.join(SAVES).join(name));
            let mut unlike = places.take_while(|place| !holds(place, save));
            let Some(place) = unlike.find(|place| !store().has(place)) else { continue };
            store().write(&place, save)?;
            if let Some(picture) = self.saves.get(&format!("{stem}.png")) {
                store().write(&place.with_extension("png"), picture)?;
            }
        }
        Ok(())
    }

    pub fn changes_records(&self, home: &Path) -> bool {
        self.records.iter().any(|(name, bytes)| !holds(&home.join(name), bytes))
    }

    pub fn replaces_records(&self, home: &Path) -> bool {
        self.records
            .iter()
            .any(|(name, bytes)| store().has(&home.join(name)) && !holds(&home.join(name), bytes))
    }

    pub fn put_records(&self, home: &Path) -> io::Result<()> {
        self.records.iter().try_for_each(|(name, bytes)| store().write(&home.join(name), bytes))
    }
}

fn holds(file: &Path, bytes: &[u8]) -> bool {
    store().read(file).is_ok_and(|held| held == bytes)
}

fn is_of_a_save(name: &str) -> bool {
    has_extension(name, "json") || has_extension(name, "png")
}

fn is_record(name: &str) -> bool {
    has_extension(name, "json") || has_extension(name, "ron")
}
