//! A game being put together, one package on top of another.

mod bases;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use skoolyard_content::adventure::Adventure;
use skoolyard_content::layer::Overruled;
use skoolyard_content::schema::Script;
use skoolyard_content::{
    Diagnostic, Extras, FileId, Id, Layer, Map, Merge, Package, PackageId, Report, Sources, Spanned, Text,
    check_again, composed,
};
use skoolyard_pyskool::stock;

use crate::adventures::{check_quests, is_in_quests, misplaced, read_quests};
use crate::draft::{Beneath, Memory};
use crate::manifest::{is_manifest, is_same_name};
use crate::mods::Names;
use crate::package::{has_extension, misnamed, stray_manifest};
use crate::school_help::SchoolHelp;
use crate::text::{decode, parse};
use crate::{Assets, Loaded, Manifest, Origin, Translation, Walkthrough};

/// The built-in packages that go under every game.
const FOUNDATIONS: [&str; 2] = ["art", "guidance"];

#[derive(Clone, Default)]
pub(crate) struct Stack {
    pub sources: Sources,
    pub layer: Layer,
    pub report: Report,
    /// A later script takes the place of an earlier one of the same name.
    scripts: Map<Script>,
    /// So does a later quest.
    quests: Map<Adventure>,
    /// And a later walkthrough.
    walkthroughs: Map<Walkthrough>,
    /// Whether some file could not be read, in which case cross-checks would only echo that.
    unreadable: bool,
    /// Whether the game, or the one that it is built on, is not here.
    is_absent: bool,
    /// Where the game is, and then each that it is built on.
    origins: Vec<Origin>,
    /// What the game is called, and the games that it is built on.
    pub names: Vec<String>,
    /// The title that the game gave itself.
    title: Option<Text>,
    /// The `id` in its manifest.
    id: Option<Id>,
    /// The mods laid so far, with their names.
    mods: Vec<(PackageId, Names)>,
    /// The first of them that has a `language`, and that.
    language: Option<(PackageId, String)>,
    school_help: SchoolHelp,
    /// What is kept from one load to the next.
    pub memory: Option<Arc<Memory>>,
}

impl Stack {
    pub fn new(assets: &Assets) -> Self {
        let mut stack = Self::default();
        FOUNDATIONS.into_iter().for_each(|path| stack.lay_built_in(assets, path));
        stack.lay_stock(Ok(stock::help()));
        stack.school_help = SchoolHelp::of(&stack.layer);
        stack
    }

    pub fn lay_built_in(&mut self, assets: &Assets, path: &str) {
        self.lay_stock(assets.package(path));
    }

    fn lay_stock(&mut self, package: Result<Package, Diagnostic>) {
        if let Some((package, _)) = self.open(package) {
            self.lay(package);
        }
    }

    /// Lays a mod, and warns of whatever in its manifest does not hold and of clashes with other mods.
    pub fn lay_mod(&mut self, id: &str, package: Result<Package, Diagnostic>) {
        let Some((package, manifest)) = self.open(package) else { return };
        if !manifest.fits(&self.names) && !self.unreadable {
            let game = &manifest.games[0];
            let problem = Diagnostic::warning(format!("`{id}` is a mod for another game")).at(game.span);
            self.report.push(problem.suggest(&game.value, self.names.iter().map(String::as_str)));
        }
        if let Some(need) = self.unmet_need(&manifest) {
            let problem = Diagnostic::warning(format!("`{id}` needs the mod `{}`", need.value));
            let help = "name that with `--mod` before this one, or if it is there, give its folder that name";
            let laid = self.mods.iter().map(|(_, names)| names.id.as_str());
            self.report.push(problem.at(need.span).help(help).suggest(&need.value, laid));
        }
        let mut clashes = BTreeSet::new();
        for Overruled { earlier, later } in self.lay(package) {
            let loser = self.mods.iter().find(|(other, _)| *other == self.sources.package_of(earlier.file));
            if let Some((_, Names { id: loser, .. })) = loser.filter(|(_, loser)| !manifest.goes_after(loser))
                && clashes.insert(later)
            {
                let problem = Diagnostic::warning(format!("`{id}` and `{loser}` both set this"))
                    .at(later)
                    .related(earlier, "this is overruled")
                    .help(format!("if that is meant, put `follows: [\"{loser}\"]` in {}", Manifest::FILE));
                self.report.push(problem);
            }
        }
        self.language = self.language.take().or(manifest.language.clone().map(|it| (package, it)));
        self.mods.push((package, Names::new(id, &self.sources.package(package).name, &manifest)));
    }

    pub fn has_mod(&self, id: &str) -> bool {
        self.mods.iter().any(|(_, laid)| is_same_name(&laid.id, id))
    }

    pub fn unmet_need<'a>(&self, manifest: &'a Manifest) -> Option<&'a Spanned<String>> {
        manifest.needs.iter().find(|need| !self.mods.iter().any(|(_, laid)| laid.include(&need.value)))
    }

    pub fn into_beneath(mut self) -> Beneath {
        self.school_help.withdraw_unless_school(&mut self.layer);
        Beneath { layer: self.layer, quests: self.quests, sources: self.sources }
    }

    pub fn check(mut self) -> Loaded {
        self.school_help.withdraw_unless_school(&mut self.layer);
        let lists = self.layer.all_lists();
        let strings = self.language.map(|language| (language, self.layer.strings.clone()));
        let walkthroughs = self.walkthroughs.into_values().collect();
        let mods = self.mods.into_iter().map(|(_, names)| names.id).collect();
        let extras = Extras {
            scripts: self.scripts,
            quests: self.quests,
            mods,
            unmodded_title: self.title,
            id: self.id,
        };
        let memory = self.memory.unwrap_or_default();
        let game = match self.unreadable {
            true => None,
            false => check_again(self.layer, extras, &self.sources, &mut self.report, &mut memory.decoded()),
        };
        let game = game.and_then(|game| {
            check_quests(&game, &mut self.report);
            skoolyard_script::check(&game, &mut self.report);
            (self.report.errors() == 0).then_some(game)
        });
        let translation = (strings.zip(game.as_ref()))
            .map(|((language, strings), game)| Translation::new(language, &strings, game, &self.sources));
        // A folder can be renamed, so the title is the better name, unless it is only the same one spelt out.
        let title = self.names.last();
        let name = self.names.iter().find(|name| title.is_some_and(|title| is_same_name(name, title)));
        let name = name.cloned().unwrap_or_default();
        Loaded {
            game: game.map(Arc::new),
            name,
            is_absent: self.is_absent,
            report: self.report,
            sources: self.sources,
            mods: Vec::new(),
            media: None,
            walkthroughs,
            memory,
            translation,
            lists,
        }
    }

    pub fn open(&mut self, package: Result<Package, Diagnostic>) -> Option<(PackageId, Manifest)> {
        let package = self.accept(package)?;
        let package = self.sources.add_package(package);
        let manifest = Manifest::read(&mut self.sources, package);
        Some((package, self.accept(manifest).unwrap_or_default()))
    }

    /// Merges the ini files of a package as one layer, and then each RON file as another.
    pub fn lay(&mut self, package: PackageId) -> Vec<Overruled> {
        let mut overruled = Vec::new();
        let ini = self.import(package);
        let is_layer = |path: &str| has_extension(path, "ron") && !is_manifest(path) && !is_in_quests(path);
        let ron = self.decode_all(package, is_layer);
        let quests = read_quests(&mut self.sources, package, &mut self.report);
        self.quests.extend(quests.into_iter().map(|(name, quest)| (Id::new(&name), quest)));
        for file in self.decode_all(package, is_script) {
            let script = Script::new(&self.sources, file);
            let name = Path::new(&script.path).file_stem().unwrap_or_default().to_string_lossy();
            self.scripts.insert(Id::new(&composed(&name)), script);
        }
        misnamed(self.sources.package(package)).for_each(|problem| self.report.push(problem));
        let Package { name, files } = self.sources.package(package);
        if !files.keys().any(|path| is_ini(path) || is_script(path) || has_extension(path, "ron")) {
            self.refuse(Diagnostic::error(format!("{name} holds no `.ron` or `.ini` files")));
        }
        if let Some(layer) = ini {
            self.layer.merge(layer, &mut overruled);
        }
        for file in ron {
            let remembered = self.memory.as_ref().map(|memory| memory.layer(&self.sources, file));
            let layer = remembered.unwrap_or_else(|| parse(&self.sources, file)).map_err(|problem| {
                let stray = || stray_manifest(self.sources.path(file));
                misplaced(&self.sources, file).or_else(stray).unwrap_or(problem)
            });
            if let Some(layer) = self.accept(layer) {
                self.layer.merge(layer, &mut overruled);
            }
        }
        self.add_walkthroughs(package);
        overruled
    }

    fn add_walkthroughs(&mut self, package: PackageId) {
        self.walkthroughs.values_mut().for_each(|earlier| earlier.is_own = false);
        let days = self.layer.days.rows().len();
        for file in self.decode_all(package, is_walkthrough) {
            let name = Path::new(self.sources.path(file)).file_stem().unwrap_or_default().to_string_lossy();
            self.walkthroughs.insert(Id::new(&name), Walkthrough { file, is_own: true, days });
        }
    }

    /// What the ini files of a package say, if it has any.
    pub fn import(&mut self, package: PackageId) -> Option<Layer> {
        let files = self.decode_all(package, is_ini);
        (!files.is_empty() && !self.unreadable)
            .then(|| skoolyard_pyskool::import(&self.sources, &files, &self.layer, &mut self.report))
    }

    fn decode_all(&mut self, package: PackageId, wanted: impl Fn(&str) -> bool) -> Vec<FileId> {
        let paths = self.sources.package(package).files.keys().filter(|path| wanted(path));
        let mut paths = Vec::from_iter(paths.cloned());
        // Pyskool's order, for the names that it would read. Any other is sorted as if in lower case.
        paths.sort_by_cached_key(
            |path| if path.ends_with(".ini") { path.clone() } else { path.to_lowercase() },
        );
        let files = paths.iter().filter_map(|path| {
            let file = decode(&mut self.sources, package, path);
            self.accept(file)
        });
        files.collect()
    }

    fn accept<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.refuse(problem)).ok()
    }

    pub fn refuse(&mut self, problem: Diagnostic) {
        self.unreadable = true;
        self.report.push(problem);
    }
}

/// As in Pyskool, ini files in subfolders do not count.
pub(crate) fn is_ini(path: &str) -> bool {
    has_extension(path, "ini") && !path.contains('/')
}

fn is_script(path: &str) -> bool {
    has_extension(path, "rhai")
}

fn is_walkthrough(path: &str) -> bool {
    has_extension(path, "keys")
        && path.split_once('/').is_some_and(|(folder, _)| folder.eq_ignore_ascii_case("walkthroughs"))
}
