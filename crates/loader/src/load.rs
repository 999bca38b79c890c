//! What to load, and what came of it.

use std::convert::Infallible;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use skoolyard_content::caper::Deal;
use skoolyard_content::{
    Command, Diagnostic, FileId, Game, Id, Layer, List, Merge, Package, Report, Sources, Span, Table, store,
};

use crate::adventures::ADVENTURES;
use crate::draft::Memory;
use crate::stack::Stack;
use crate::{Assets, Difficulty, Library, ModEntry, ModState, ModsFolder, Translation, media, mods, package};

/// The name of a built-in game, the path of a folder, a file or a pack, or the name of a game in the mods folder.
///
/// They are tried in that order, so a folder with a built-in's name is written `./springtide`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin(pub PathBuf);

impl<P: AsRef<Path>> From<P> for Origin {
    fn from(path: P) -> Self {
        Self(path.as_ref().to_owned())
    }
}

impl FromStr for Origin {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.into())
    }
}

impl Origin {
    /// Whatever is at this path, even if a built-in game or adventure has the same name.
    pub fn of_path(assets: &Assets, path: &Path) -> Self {
        let mut names = assets.games().into_iter().chain(assets.folders_in(ADVENTURES));
        let is_shadowed = names.any(|name| path.as_os_str() == name.as_str());
        Self(if is_shadowed { Path::new(".").join(path) } else { path.to_owned() })
    }

    pub fn built_in(&self, assets: &Assets) -> Option<String> {
        assets.games().into_iter().find(|name| self.0.as_os_str() == name.as_str())
    }

    /// The name of a built-in game, or else a path that works from any folder.
    pub fn canonical(&self, assets: &Assets) -> Self {
        self.0.canonicalize().ok().filter(|_| self.built_in(assets).is_none()).map_or(self.clone(), Self)
    }

    pub(crate) fn stack(&self, library: &Library) -> Stack {
        self.stack_again(library, None)
    }

    fn stack_again(&self, library: &Library, memory: Option<Arc<Memory>>) -> Stack {
        let (mut stack, game) = (Stack::new(library.assets), library.locate(self));
        stack.memory = memory;
        stack.lay_game(library, &game, library.read(&game));
        stack
    }
}

/// What a game or mod is known by: the name of its folder, or of its file less the extension.
pub fn id_of(path: &Path) -> String {
    let name = if store().has_file(path) { path.file_stem() } else { path.file_name() };
    name.unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

#[derive(Clone, Debug)]
pub struct Request {
    pub game: Origin,
    pub difficulty: Difficulty,
    /// Mods to apply in this order. If one is broken there is no game.
    pub mods: Vec<PathBuf>,
    /// More mods to apply after those: whichever are enabled, fit the game and work.
    pub mods_folder: Option<ModsFolder>,
    /// A lesson to repeat in place of the timetable.
    pub lesson: Option<String>,
    /// A caper to play in place of the days.
    pub caper: Option<Deal>,
    /// A folder that holds Pyskool's `images/` and `sounds/`.
    pub media: Option<PathBuf>,
}

impl Request {
    pub fn new(game: impl Into<Origin>) -> Self {
        Self {
            game: game.into(),
            difficulty: Difficulty::Classic,
            mods: Vec::new(),
            mods_folder: None,
            lesson: None,
            caper: None,
            media: None,
        }
    }

    /// The game by its own rules, if it asks for easier ones. Capers are judged in that, to be the same for everyone.
    pub fn uneased(&self, assets: &Assets) -> Option<Arc<Game>> {
        let usual = || Self { difficulty: Difficulty::Classic, caper: None, ..self.clone() };
        (self.difficulty != Difficulty::Classic).then(|| load(assets, &usual()).game)?
    }

    /// The games that it can name.
    pub fn library<'a>(&self, assets: &'a Assets) -> Library<'a> {
        Library::new(assets, self.mods_folder.as_ref().map(|folder| folder.path.as_path()))
    }

    /// The files and folders in which a change calls for loading again. Some may not exist yet.
    pub fn roots(&self, assets: &Assets) -> Vec<PathBuf> {
        let game = self.game.built_in(assets).is_none().then_some(self.game.0.as_path());
        let mods_folder = self.mods_folder.as_ref().map(|folder| folder.path.as_path());
        let mods = self.mods.iter().map(PathBuf::as_path);
        let roots = assets.folder().into_iter().chain(game).chain(mods).chain(mods_folder);
        roots.map(Path::to_owned).chain(self.media.iter().flat_map(|path| media::folders(path))).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Loaded {
    /// The game, unless the report holds an error.
    pub game: Option<Arc<Game>>,
    /// What a manifest calls this game in its list of `games`.
    pub name: String,
    /// Whether there is no game because it, or the one that it is built on, is not here.
    pub is_absent: bool,
    pub report: Report,
    /// The files that the report points into.
    pub sources: Sources,
    /// Every mod in the mods folder, in the order in which they apply, and what became of it.
    pub mods: Vec<ModEntry>,
    /// The pictures and sounds in the request's media folder.
    pub media: Option<Package>,
    pub walkthroughs: Vec<Walkthrough>,
    /// If a mod with a `language` is in force.
    pub translation: Option<Translation>,
    pub memory: Arc<Memory>,
    pub(crate) lists: Table<List<Command>>,
}

/// A recording in a `walkthroughs` folder.
#[derive(Clone, Copy, Debug)]
pub struct Walkthrough {
    pub file: FileId,
    /// Whether it is in the package that was laid last.
    pub is_own: bool,
    /// How many days there were once its package was laid. A later mod may add more.
    pub days: usize,
}

impl Loaded {
    /// Where a command of a list was written, or else the list.
    pub fn command_span(&self, list: Id, index: usize) -> Option<Span> {
        let command = self.lists.get(list)?.items().get(index);
        command.map(|command| command.span).or(self.lists.span(list))
    }

    /// A mod that was in force in `last_good` and is broken now.
    ///
    /// Somebody is in the middle of editing it, so play is better off with the last good game than with
    /// this one, which does without the mod. It is another matter if the player has taken some mod away.
    pub fn newly_broken(&self, last_good: &Self) -> Option<&ModEntry> {
        let in_force = last_good.mods.iter().filter(|old| old.state == ModState::Applied);
        let now = in_force
            .map(|old| self.mods.iter().find(|new| new.path == old.path && new.enabled == old.enabled));
        let now: Vec<_> = now.collect::<Option<_>>()?;
        now.into_iter().find(|entry| matches!(entry.state, ModState::Broken(_)))
    }

    fn repeat(&mut self, lesson: &str) {
        let Some(game) = self.game.take() else { return };
        self.game = game.repeating(Id::new(lesson)).map(Arc::new);
        if self.game.is_none() {
            let problem = Diagnostic::error(format!("there is no lesson called `{lesson}`"))
                .help("`skoolyard summary` lists the lessons")
                .suggest(lesson, game.lessons.keys().map(|id| id.as_str()));
            self.report.push(problem);
        }
    }
}

pub fn load(assets: &Assets, request: &Request) -> Loaded {
    load_again(assets, request, None)
}

/// With the memory of an earlier load, it parses and decodes only the files that have changed.
pub fn load_again(assets: &Assets, request: &Request, memory: Option<Arc<Memory>>) -> Loaded {
    let library = request.library(assets);
    let mut stack = request.game.stack_again(&library, memory);
    if let Some(path) = request.difficulty.package() {
        stack.lay_built_in(assets, path);
    }
    for path in &request.mods {
        stack.lay_mod(&id_of(path), package::read(path));
    }
    let mut loaded = match &request.mods_folder {
        Some(folder) => {
            let game = request.game.built_in(assets).is_none().then_some(&request.game.0);
            let given = game.into_iter().chain(&request.mods).filter_map(|path| path.canonicalize().ok());
            mods::apply(stack, &library, folder, &Vec::from_iter(given))
        }
        None => stack.check(),
    };
    if let Some(lesson) = &request.lesson {
        loaded.repeat(lesson);
    }
    if let Some(deal) = &request.caper {
        loaded.deal(deal);
    }
    match request.media.as_deref().map(media::read).transpose() {
        Ok(media) => loaded.media = media,
        Err(problem) => {
            loaded.game = None;
            loaded.report.push(problem);
        }
    }
    loaded
}

/// Pyskool's ini files as one layer.
#[derive(Clone, Debug)]
pub struct Imported {
    /// What the files say.
    pub layer: Layer,
    /// What they were laid over.
    pub base: Layer,
    /// The two together, checked.
    pub loaded: Loaded,
}

/// Reads the ini files at `path`, as a whole game or else as a mod of `base`.
pub fn import(assets: &Assets, path: &Path, base: Option<&Origin>) -> Imported {
    let mut stack = base.map_or_else(|| Stack::new(assets), |base| base.stack(&Library::new(assets, None)));
    let base = stack.layer.clone();
    let layer = stack.open(package::read(path)).and_then(|(package, _)| stack.import(package));
    if layer.is_none() && stack.report.errors() == 0 {
        stack.refuse(Diagnostic::error(format!("{} holds no `.ini` files", path.display())));
    }
    let layer = layer.unwrap_or_default();
    stack.layer.merge(layer.clone(), &mut Vec::new());
    Imported { layer, base, loaded: stack.check() }
}
