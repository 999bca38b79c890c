//! The browser version, as `scripts/web` builds it, and the parts of it that belong to a game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};
use skoolyard_content::printable;
use skoolyard_loader::package;

use super::site_folder::files_in;
use crate::failure::{Failure, Outcome};

/// What the download calls its folder.
const FOLDER: &str = "web";
const PAGE: &str = "index.html";
const CONTENTS: &str = "site.json";
const GAMES: &str = "games";
const MODS: &str = "mods";

const HOW_TO_GET_ONE: &str = "Unpack Skoolyard's download that ends in `-web.tar.xz`, or in a checkout \
    build one with `scripts/web DIR`. If its folder is elsewhere, name that with `--site DIR`";

pub struct Site {
    page: String,
    contents: Contents,
    /// All the others, by their paths in the site.
    files: BTreeMap<PathBuf, Vec<u8>>,
}

/// What the page shows and fetches.
#[derive(Deserialize, Serialize)]
struct Contents {
    title: String,
    description: String,
    game: String,
    picture: Option<PathBuf>,
    /// The size of each, for the progress bar.
    files: BTreeMap<String, usize>,
    #[serde(flatten)]
    the_rest: serde_json::Map<String, serde_json::Value>,
}

impl Site {
    pub fn beside_the_program() -> Outcome<Self> {
        // It may have been started through a link.
        let program = env::current_exe().and_then(fs::canonicalize);
        let program = program.map_err(|error| Failure::Message(format!("{error}. {HOW_TO_GET_ONE}")))?;
        Self::read(&program.with_file_name(FOLDER))
    }

    pub fn read(folder: &Path) -> Outcome<Self> {
        let (page, contents) = (folder.join(PAGE), folder.join(CONTENTS));
        if !page.is_file() || !contents.is_file() {
            let problem = format!("there is no browser version here to make the site from. {HOW_TO_GET_ONE}");
            return Err(Failure::at(folder, problem));
        }
        let read = |path: &Path| fs::read(path).map_err(|error| Failure::at(path, error));
        let mut site = Self {
            page: String::from_utf8(read(&page)?).map_err(|error| Failure::at(&page, error))?,
            contents: serde_json::from_slice(&read(&contents)?)
                .map_err(|error| Failure::at(&contents, error))?,
            files: BTreeMap::new(),
        };
        for name in files_in(folder) {
            let name = name.map_err(|error| Failure::at(folder, error))?;
            let is_hidden = name.iter().any(|part| package::is_litter(&part.to_string_lossy()));
            if !is_hidden && name != Path::new(PAGE) && name != Path::new(CONTENTS) {
                site.files.insert(name.clone(), read(&folder.join(name))?);
            }
        }
        match site.contents.files.keys().find(|name| !site.files.contains_key(Path::new(name))) {
            Some(lost) => Err(Failure::at(&contents, format!("it lists `{lost}`, which is not there"))),
            None => Ok(site),
        }
    }

    /// The name of the game that it opens on.
    pub fn game(&self) -> &str {
        &self.contents.game
    }

    /// Takes out its games, mods and picture, and has it open on a game that is yet to be added.
    pub fn start_afresh(&mut self, game: &str, title: &str, description: &str) {
        let picture = self.contents.picture.take();
        let stays = |name: &Path| {
            !name.starts_with(GAMES) && !name.starts_with(MODS) && picture.as_deref() != Some(name)
        };
        self.files.retain(|name, _| stays(name));
        self.contents.files.retain(|name, _| stays(name.as_ref()));
        self.contents.game = game.into();
        self.contents.title = title.into();
        self.contents.description = description.into();
        // The page sets its own title, but the preview of a link runs no script.
        if let Some((before, rest)) = self.page.split_once("<title>")
            && let Some((_, after)) = rest.split_once("</title>")
        {
            self.page = format!("{before}<title>{}</title>{after}", as_html(title));
        }
    }

    pub fn add_game(&mut self, name: &str, pack: Vec<u8>) {
        let path = format!("{GAMES}/{name}.zip");
        self.contents.files.insert(path.clone(), pack.len());
        self.files.insert(path.into(), pack);
    }

    /// The page comes last, so that there is none until all that it needs has been written.
    pub fn into_files(self) -> Vec<(PathBuf, Vec<u8>)> {
        let contents = format!("{:#}\n", serde_json::json!(self.contents));
        let last = [(CONTENTS.into(), contents.into_bytes()), (PAGE.into(), self.page.into_bytes())];
        self.files.into_iter().chain(last).collect()
    }
}

fn as_html(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
