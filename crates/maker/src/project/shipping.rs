//! What goes out with a game: its walkthroughs, and the pack.

use std::path::{Path, PathBuf};

use skoolyard_content::staging::replace_file;
use skoolyard_loader::package::{is_our_pack, is_text, write_pack};

use super::Project;
use crate::edits::{slug, spellings};
use crate::error::refuse;
use crate::{Error, Value, path, text};

impl Project {
    /// Keeps an inputs file that wins a day, counting from 1. Gives its name, which no other file had.
    pub fn keep_walkthrough(&mut self, day: usize, name: &str, inputs_file: &str) -> Result<String, Error> {
        let stem = slug(name, "run");
        let mut files = spellings(&stem).map(|name| format!("walkthroughs/{day}-{name}.keys"));
        let file = files.find(|file| self.file(file).is_none()).unwrap_or_default();
        self.step(|it| {
            it.put_file(&file, inputs_file.as_bytes().into());
            Ok(())
        })?;
        Ok(file)
    }

    /// The names of the files in its `walkthroughs` folder.
    pub fn walkthroughs(&self) -> Vec<&str> {
        self.store.files.files.keys().filter_map(|name| name.strip_prefix("walkthroughs/")).collect()
    }

    pub fn remove_walkthrough(&mut self, file_name: &str) -> Result<(), Error> {
        self.step(|it| match it.store.files.files.remove(&format!("walkthroughs/{file_name}")) {
            Some(_) => Ok(()),
            None => refuse(format!("`{file_name}` is not one of the walkthroughs that are being edited")),
        })
    }

    /// Walkthroughs go by the numbers of their days, so when a day goes, its own do too, and the later ones move up.
    pub(super) fn drop_walkthroughs_of(&mut self, gone: usize) {
        let files = std::mem::take(&mut self.store.files.files).into_iter().filter_map(|(name, bytes)| {
            let numbered = name.strip_prefix("walkthroughs/").and_then(|name| name.split_once('-'));
            match numbered.and_then(|(day, rest)| Some((day.parse::<usize>().ok()?, rest))) {
                Some((day, _)) if day == gone => None,
                Some((day, rest)) if day > gone => {
                    let [old, new] = [day, day - 1].map(|day| format!("# day {day}"));
                    let moved = text::decode(&bytes).map(|keys| keys.replacen(&old, &new, 1));
                    let moved = moved.map(|keys| text::encode_like(&bytes, &keys));
                    Some((format!("walkthroughs/{}-{rest}", day - 1), moved.unwrap_or(bytes)))
                }
                _ => Some((name, bytes)),
            }
        });
        self.store.files.files = files.collect();
    }

    /// A game's is named after its title, and a mod's after its folder, which is its ID.
    ///
    /// It is beside the folder, but never in the mods folder, where it would be taken for a second copy.
    pub fn usual_pack(&self) -> PathBuf {
        let folder = real(self.folder());
        let title = self.get(&path!["title"]).and_then(Value::text).filter(|_| !self.is_mod());
        let stem = title.map(file_stem).filter(|stem| !stem.is_empty());
        let stem = stem.unwrap_or_else(|| folder.file_name().unwrap_or_default().to_string_lossy().into());
        let mods = self.mods_folder.as_deref().map(real).filter(|mods| folder.parent() == Some(mods));
        let beside = mods.unwrap_or(folder);
        let mut places = spellings(&stem).map(|name| beside.with_file_name(name + ".zip"));
        places.find(|place| self.may_pack_to(place)).unwrap_or_default()
    }

    /// Only an older pack is replaced, and not one that the edits lie over.
    fn may_pack_to(&self, file: &Path) -> bool {
        let mut beneath = self.request.mods.iter().chain([&self.request.game.0]);
        !file.exists() || (is_our_pack(file) && beneath.all(|path| real(path) != real(file)))
    }

    /// Writes the folder as one pack, unless the game has an error. It replaces an older pack, but no other file.
    pub fn pack(&self, to: &Path) -> Result<(), Error> {
        let loaded = self.checker()();
        if let Some(problem) = loaded.report.sorted().first().filter(|_| loaded.game.is_none()) {
            return refuse(format!("mend this first: {}", problem.headline(&loaded.sources)));
        } else if self.store.files.files.is_empty() {
            return refuse("nothing has been edited yet, so there is nothing to pack");
        } else if is_text(&to.to_string_lossy()) || !self.may_pack_to(to) {
            return refuse(format!("{} is not an older pack of it, so choose another name", to.display()));
        }
        self.copy_as_it_is(to)
    }

    /// Writes a pack of the files as they are in memory, whatever mistakes they hold.
    pub fn copy_as_it_is(&self, to: &Path) -> Result<(), Error> {
        let written = write_pack(&self.store.files).and_then(|bytes| replace_file(to, &bytes));
        written.map_err(|error| Error::Io(to.into(), error))
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// `the_cooks_jam` for "The Cook's Jam!".
fn file_stem(title: &str) -> String {
    const LONGEST: usize = 48;
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("_").chars().take(LONGEST).collect()
}
