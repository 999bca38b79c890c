//! The mods folder: whatever is dropped into it applies, if it fits the game and works.

mod choices;
mod listing;
mod names;
mod order;

use std::path::PathBuf;

pub use choices::Choices;
pub(crate) use listing::{Found, games_inside, list, paths_in};
pub(crate) use names::Names;
use skoolyard_content::{Diagnostic, Report, Severity, Sources};

use crate::stack::Stack;
use crate::{Library, Loaded};

#[derive(Clone, Debug)]
pub struct ModsFolder {
    /// Where it is. It need not exist.
    pub path: PathBuf,
    pub choices: Choices,
}

/// A mod in the mods folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModEntry {
    /// What [`Choices`] and other mods know it by.
    pub id: String,
    pub path: PathBuf,
    pub name: String,
    pub description: String,
    /// Whether it is switched on, whatever came of that.
    pub enabled: bool,
    pub state: ModState,
    /// How to get its game, if it names some and none of them is here.
    pub absent_game: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModState {
    Applied,
    Disabled,
    ForAnotherGame,
    /// It needs this mod, which is not in force.
    Needs(String),
    Broken(Problem),
    /// The game is broken even without it, so nothing is known.
    Untried,
}

/// The errors that keep a mod out, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The first of them, as `file:line:column: cause`.
    pub headline: String,
    pub help: Option<String>,
    /// All of them, as `check` prints them.
    pub details: String,
}

impl Problem {
    /// The errors of a report, if it has any.
    pub fn of(report: &Report, sources: &Sources) -> Option<Self> {
        let first = report.sorted().into_iter().find(|problem| problem.severity == Severity::Error)?;
        let details = report.render(sources, false);
        Some(Self { headline: first.headline(sources), help: first.help.clone(), details })
    }

    fn namesake(Found { id, path, .. }: &Found) -> Self {
        let problem = Diagnostic::error(format!("{}: another mod called `{id}` is in force", path.display()))
            .help("rename or remove one of them");
        let sources = Sources::default();
        Self {
            headline: problem.headline(&sources),
            details: problem.render(&sources, false),
            help: problem.help,
        }
    }
}

/// Lays the folder's mods over a game, leaving out those that are broken.
///
/// The paths in `given` are in the game already, and are not applied again.
pub(crate) fn apply(mut stack: Stack, library: &Library, folder: &ModsFolder, given: &[PathBuf]) -> Loaded {
    let mods = list(&folder.path).into_iter().filter(|found| !found.is_game).collect();
    let mods = order::sort(mods, &folder.choices);
    let offer = Offer { library, choices: &folder.choices, given };

    let mut trial = stack.clone();
    let entries = offer.lay(&mut trial, &mods);
    let all = Loaded { mods: entries, ..trial.check() };
    if all.game.is_some() {
        return all;
    }
    let alone = stack.clone().check();
    if alone.game.is_none() {
        let untried = |found| offer.entry(found, offer.obstacle(&stack, found).unwrap_or(ModState::Untried));
        return Loaded { mods: mods.iter().map(untried).collect(), ..alone };
    }
    let entries = offer.sift(&mut stack, &mods);
    Loaded { mods: entries, ..stack.check() }
}

/// What decides whether a mod ought to apply.
struct Offer<'a> {
    library: &'a Library<'a>,
    choices: &'a Choices,
    given: &'a [PathBuf],
}

impl Offer<'_> {
    /// Lays each mod that ought to apply.
    fn lay(&self, stack: &mut Stack, mods: &[Found]) -> Vec<ModEntry> {
        let entries = mods.iter().map(|found| {
            let state = self.obstacle(stack, found).unwrap_or_else(|| {
                stack.lay_mod(&found.id, found.package.clone());
                ModState::Applied
            });
            self.entry(found, state)
        });
        entries.collect()
    }

    /// The same, but for those that would break the game.
    ///
    /// A check takes in the whole game, so mods are tried in batches, which grow while all goes well.
    fn sift(&self, stack: &mut Stack, mods: &[Found]) -> Vec<ModEntry> {
        let (mut entries, mut batch) = (Vec::new(), mods.len().div_ceil(2));
        while entries.len() < mods.len() {
            let mut trial = stack.clone();
            let mut tried = self.lay(&mut trial, &mods[entries.len()..mods.len().min(entries.len() + batch)]);
            let any_applied = tried.iter().any(|entry| entry.state == ModState::Applied);
            let loaded = any_applied.then(|| trial.clone().check());
            match (loaded.and_then(|it| Problem::of(&it.report, &it.sources)), tried.as_mut_slice()) {
                (None, _) => (*stack, batch) = (trial, tried.len() * 2),
                (Some(problem), [culprit]) => culprit.state = ModState::Broken(problem),
                (Some(_), _) => {
                    batch = tried.len() / 2;
                    continue;
                }
            }
            entries.append(&mut tried);
        }
        entries
    }

    /// Why a mod is not to be laid, if it is not.
    fn obstacle(&self, stack: &Stack, found: &Found) -> Option<ModState> {
        if found.path.canonicalize().is_ok_and(|path| self.given.contains(&path)) {
            Some(ModState::Applied)
        } else if !found.manifest.fits(&stack.names) {
            Some(ModState::ForAnotherGame)
        } else if !self.is_enabled(found) {
            Some(ModState::Disabled)
        } else if stack.has_mod(&found.id) {
            Some(ModState::Broken(Problem::namesake(found)))
        } else {
            stack.unmet_need(&found.manifest).map(|need| ModState::Needs(need.value.clone()))
        }
    }

    fn is_enabled(&self, found: &Found) -> bool {
        self.choices.enabled.get(&found.id).copied().unwrap_or(found.manifest.enabled)
    }

    fn entry(&self, found: &Found, state: ModState) -> ModEntry {
        let games = &found.manifest.games;
        let is_absent = state == ModState::ForAnotherGame
            && games.iter().all(|game| self.library.named(&game.value).next().is_none());
        ModEntry {
            absent_game: games.first().filter(|_| is_absent).map(|game| self.library.how_to_get(&game.value)),
            id: found.id.clone(),
            path: found.path.clone(),
            name: found.name(),
            description: found.manifest.description.clone(),
            enabled: self.is_enabled(found),
            state,
        }
    }
}
