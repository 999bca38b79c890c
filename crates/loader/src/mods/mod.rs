//! The mods folder: whatever is dropped into it applies, if it fits the game and works.

mod choices;
mod listing;
mod order;

use std::path::PathBuf;

pub use choices::Choices;
use listing::Found;
pub(crate) use listing::paths_in;
pub use listing::{GameEntry, Role, games};
use skoolyard_content::{Diagnostic, Report, Severity, Sources};

use crate::Loaded;
use crate::stack::Stack;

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
pub(crate) fn apply(game: Stack, folder: &ModsFolder, given: &[PathBuf]) -> Loaded {
    let mods = listing::list(&folder.path).into_iter().filter(|found| !found.is_game).collect();
    let mods = order::sort(mods, &folder.choices);
    let all = attempt(game.clone(), &mods, &folder.choices, given, |stack, found| {
        stack.lay_mod(&found.id, found.package.clone());
        ModState::Applied
    });
    if all.game.is_some() {
        return all;
    }
    let game_works = game.clone().check().game.is_some();
    attempt(game, &mods, &folder.choices, given, |stack, found| {
        if !game_works {
            return ModState::Untried;
        }
        let mut trial = stack.clone();
        trial.lay_mod(&found.id, found.package.clone());
        let Loaded { report, sources, .. } = trial.clone().check();
        Problem::of(&report, &sources).map(ModState::Broken).unwrap_or_else(|| {
            *stack = trial;
            ModState::Applied
        })
    })
}

/// Offers `lay` each mod that ought to apply, and checks what comes of it.
fn attempt(
    mut stack: Stack,
    mods: &[Found],
    choices: &Choices,
    given: &[PathBuf],
    lay: impl Fn(&mut Stack, &Found) -> ModState,
) -> Loaded {
    let entries = mods.iter().map(|found| {
        let Found { id, path, manifest, .. } = found;
        let enabled = choices.enabled.get(id).copied().unwrap_or(manifest.enabled);
        let state = if path.canonicalize().is_ok_and(|path| given.contains(&path)) {
            ModState::Applied
        } else if !manifest.fits(&stack.names) {
            ModState::ForAnotherGame
        } else if !enabled {
            ModState::Disabled
        } else if stack.has_mod(id) {
            ModState::Broken(Problem::namesake(found))
        } else if let Some(need) = stack.unmet_need(manifest) {
            ModState::Needs(need.value.clone())
        } else {
            lay(&mut stack, found)
        };
        let description = manifest.description.clone();
        ModEntry { id: id.clone(), path: path.clone(), name: found.name(), description, enabled, state }
    });
    let mods = entries.collect();
    Loaded { mods, ..stack.check() }
}
