//! Finds and reads text adventures, and the quests of games and mods.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use skoolyard_content::Game;
use skoolyard_content::adventure::Adventure;
use skoolyard_content::{Diagnostic, FileId, Package, PackageId, Report, Sources, Span};
use skoolyard_quest::{Edit, Rules, SchoolIds, examine_quest};
use walkdir::WalkDir;

use crate::load::id_of;
use crate::manifest::is_manifest;
use crate::package::{self, has_extension, misnamed};
use crate::punctuation::comment_length;
use crate::text::{decode, parse};
use crate::{Assets, GameEntry, Origin, data_folder, mods};

/// The folder of the built-in adventures among the assets, and of saved ones in the player's data folder.
pub(crate) const ADVENTURES: &str = "adventures";
/// The folder of a game or mod in which each file or folder is a quest.
const QUESTS: &str = "quests/";
/// What each file of an adventure or a quest starts with.
const HEADING: &str = "Adventure";
/// A file written this recently could be written again with no change to its time.
const CLOCK_GRAIN: Duration = Duration::from_millis(50);

/// The path, size and time of each file, which are much quicker to read than the files.
type Stamps = Vec<(PathBuf, u64, SystemTime)>;

/// A text adventure as it was last read.
#[derive(Clone, Debug)]
pub struct LoadedAdventure {
    /// Its rules, unless the report holds an error.
    pub rules: Option<Arc<Rules>>,
    /// What its files say, as far as they could be read.
    pub written: Adventure,
    pub report: Report,
    /// The files that the report points into.
    pub sources: Sources,
    origin: Origin,
    package: Result<Package, Diagnostic>,
    stamps: Option<Stamps>,
}

impl LoadedAdventure {
    /// Loads a built-in adventure, or else a folder, a file or a pack.
    pub fn load(assets: &Assets, origin: impl Into<Origin>) -> Self {
        let origin = origin.into();
        let package = read(assets, &origin);
        Self::from_package(origin, package)
    }

    /// Loads files that need not be on disk, such as those of an editor.
    pub fn from_package(origin: Origin, package: Result<Package, Diagnostic>) -> Self {
        let (mut sources, mut report) = (Sources::default(), Report::default());
        let written = package.clone().map_err(|problem| report.push(problem)).ok().and_then(|package| {
            misnamed(&package).for_each(|problem| report.push(problem));
            let (name, paths) = (package.name.clone(), Vec::from_iter(own_files(&package).cloned()));
            if paths.is_empty() {
                report.push(Diagnostic::error(format!("{name} holds no `.ron` files")));
                return None;
            }
            let package = sources.add_package(package);
            join(&mut sources, package, paths, &mut report)
        });
        let rules = written.as_ref().and_then(|written| Rules::adventure(written, &mut report));
        let rules = rules.filter(|_| report.errors() == 0).map(Arc::new);
        Self { rules, written: written.unwrap_or_default(), report, sources, origin, package, stamps: None }
    }

    /// The files that it was loaded from, unless they could not be read.
    pub fn package(&self) -> Result<&Package, &Diagnostic> {
        self.package.as_ref()
    }

    /// Loads it again if its files have changed, and gives what a session should make of that.
    pub fn refresh(&mut self, assets: &Assets) -> Option<Edit> {
        let stamps = stamps(assets, &self.origin);
        if stamps.is_some() && stamps == self.stamps {
            return None;
        }
        let package = read(assets, &self.origin);
        let edit = (package != self.package).then(|| {
            *self = Self::from_package(self.origin.clone(), package);
            self.rules.clone().ok_or_else(|| self.report.render(&self.sources, false))
        });
        self.stamps = stamps;
        edit
    }
}

/// Gives none if they cannot be trusted to show the next change.
fn stamps(assets: &Assets, Origin(path): &Origin) -> Option<Stamps> {
    let built_in =
        assets.folder().filter(|_| path.is_relative()).map(|folder| folder.join(ADVENTURES).join(path));
    let roots = built_in.into_iter().chain([path.clone()]).filter(|root| root.exists());
    let is_wanted = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !package::is_litter(&entry.file_name().to_string_lossy())
    };
    let entries = roots.flat_map(|root| WalkDir::new(root).into_iter().filter_entry(is_wanted));
    let stamp = |entry: walkdir::Result<walkdir::DirEntry>| {
        let path = entry.ok()?.into_path();
        let metadata = path.metadata().ok()?;
        let written =
            metadata.modified().ok().filter(|time| time.elapsed().is_ok_and(|age| age > CLOCK_GRAIN))?;
        Some((path, metadata.len(), written))
    };
    entries.take(package::MAX_ENTRIES + 1).map(stamp).collect()
}

/// Where adventures are saved, unless the player has no home folder.
pub fn adventure_saves_folder() -> Option<PathBuf> {
    Some(data_folder()?.join(ADVENTURES))
}

/// The built-in adventures, and then those in the mods folder. The description is the intro, or what is wrong.
pub fn adventures(assets: &Assets, mods_folder: Option<&Path>) -> Vec<GameEntry> {
    let built_in = assets.folders_in(ADVENTURES).into_iter().map(Origin::from);
    let dropped_in = mods_folder.into_iter().flat_map(mods::paths_in).map(Origin);
    let entry = |origin: Origin| {
        let LoadedAdventure { written, report, sources, .. } = LoadedAdventure::load(assets, origin.clone());
        let intro = written.intro.map(|intro| intro.value.to_string());
        GameEntry {
            name: written.title.map_or_else(|| id_of(&origin.0), |title| title.value.to_string()),
            description: mods::Problem::of(&report, &sources)
                .map(|it| it.headline)
                .or(intro)
                .unwrap_or_default(),
            origin,
            id: None,
        }
    };
    built_in.chain(dropped_in.filter(|origin| is_adventure(assets, origin))).map(entry).collect()
}

/// Whether this is an adventure, sound or not, and not a game or a mod.
pub fn is_adventure(assets: &Assets, origin: &Origin) -> bool {
    let is_game = origin.built_in(assets).is_some();
    !is_game && read(assets, origin).is_ok_and(|package| holds_adventure(&package))
}

pub(crate) fn holds_adventure(package: &Package) -> bool {
    own_files(package).any(|path| {
        let (text, ..) = encoding_rs::UTF_8.decode(&package.files[path]);
        // RON lets the name before the bracket be left out, and then the first room gives it away.
        let has_start = || text.lines().any(|line| line.trim_start().starts_with("start: \""));
        let body = after_preamble(&text);
        body.starts_with(HEADING) || (body.starts_with('(') && has_start())
    })
}

/// Explains a file of a game or mod that is really part of an adventure.
pub(crate) fn misplaced(sources: &Sources, file: FileId) -> Option<Diagnostic> {
    let text = sources.text(file);
    let end = text.len() - after_preamble(text).strip_prefix(HEADING)?.len();
    let help = format!(
        "play it with `skoolyard adventure`; if it is a quest, put it in the mod's `{QUESTS}` folder"
    );
    let problem = Diagnostic::error("this is an adventure, and not part of a game or a mod");
    Some(problem.at(Span::new(file, end - HEADING.len()..end)).help(help))
}

fn after_preamble(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let attribute_length = || text.strip_prefix("#!").and_then(|_| Some(text.find(']')? + 1));
        match comment_length(text).or_else(attribute_length) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

pub(crate) fn is_in_quests(path: &str) -> bool {
    path.get(..QUESTS.len()).is_some_and(|folder| folder.eq_ignore_ascii_case(QUESTS))
}

/// Each quest of a game or mod that can be read, under the name of its file or folder. None is checked yet.
pub fn read_quests(
    sources: &mut Sources,
    package: PackageId,
    report: &mut Report,
) -> Vec<(String, Adventure)> {
    let mut quests = BTreeMap::<_, Vec<_>>::new();
    for path in
        sources.package(package).files.keys().filter(|path| is_in_quests(path) && has_extension(path, "ron"))
    {
        let inside = &path[QUESTS.len()..];
        let (name, _) = inside.split_once('/').or(inside.rsplit_once('.')).unwrap_or_default();
        quests.entry(name.to_owned()).or_default().push(path.clone());
    }
    quests
        .into_iter()
        .filter_map(|(name, paths)| Some((name, join(sources, package, paths, report)?)))
        .collect()
}

/// Checks a game's quests against its school, and that none is impossible.
pub(crate) fn check_quests(game: &Game, report: &mut Report) {
    if game.quests.is_empty() {
        return;
    }
    let ids = SchoolIds::of_game(game);
    for quest in game.quests.values() {
        Rules::quest(quest, Some(&ids), report).into_iter().for_each(|rules| examine_quest(&rules, report));
    }
}

/// The paths of the files that make up an adventure, in the order in which they are joined.
pub fn own_files(package: &Package) -> impl Iterator<Item = &String> {
    package
        .files
        .keys()
        .filter(|path| has_extension(path, "ron") && !is_manifest(path) && !is_in_quests(path))
}

/// The files as one adventure, unless one cannot be read, in which case cross-checks would only echo that.
fn join(
    sources: &mut Sources,
    package: PackageId,
    paths: Vec<String>,
    report: &mut Report,
) -> Option<Adventure> {
    let mut whole = Some(Adventure::default());
    for path in paths {
        match (decode(sources, package, &path).and_then(|file| parse(sources, file)), &mut whole) {
            (Ok(part), Some(whole)) => whole.join(part, report),
            (Ok(_), None) => {}
            (Err(problem), _) => {
                report.push(problem);
                whole = None;
            }
        }
    }
    whole
}

fn read(assets: &Assets, Origin(path): &Origin) -> Result<Package, Diagnostic> {
    let (built_in, written) = (assets.folders_in(ADVENTURES), path.to_string_lossy());
    if built_in.iter().any(|name| *name == written) {
        assets.package(&format!("{ADVENTURES}/{written}"))
    } else if let Ok(false) = path.try_exists() {
        Err(Diagnostic::error(format!("there is no adventure, folder or file called `{written}`"))
            .help(format!("the built-in adventures are: {}", built_in.join(", ")))
            .suggest(&written, built_in.iter().map(String::as_str)))
    } else {
        package::read(path)
    }
}
