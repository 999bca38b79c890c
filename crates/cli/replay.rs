//! A recording being replayed: with what it was made with, and with a warning if it goes another way.

use std::path::{Path, PathBuf};

use skoolyard_content::caper::Deal;
use skoolyard_content::plain_name;
use skoolyard_content::staging::destination;
use skoolyard_loader::{Difficulty, Loaded, ModState, Request};
use skoolyard_sim::{Head, Mark, School, Script};

use crate::failure::warn;

pub struct Replay {
    path: PathBuf,
    head: Head,
    /// Its keys, which can be read only once the game is known.
    script: Script,
    /// What this run has that the recording had not, or the other way round.
    differences: Vec<&'static str>,
    has_other_mods: bool,
    has_warned: bool,
}

impl Replay {
    pub fn new(path: &Path, head: Head) -> Self {
        Self {
            path: path.into(),
            head,
            script: Script::default(),
            differences: Vec::new(),
            has_other_mods: false,
            has_warned: false,
        }
    }

    /// Fills in whatever the call leaves unsaid.
    pub fn fill_in(&self, request: &mut Request) {
        let head = &self.head;
        if head.is_relaxed {
            request.difficulty = Difficulty::Relaxed;
        }
        request.lesson = request.lesson.take().or(head.lesson.clone());
        if request.mods.is_empty() {
            let (found, gone): (Vec<_>, _) = self.mods().partition(|path| path.exists());
            for path in gone {
                self.warn(&format!("it was made with the mod {}, which is not there", path.display()));
            }
            request.mods = found;
        }
    }

    pub const fn caper(&self) -> Option<&Deal> {
        self.head.caper.as_ref()
    }

    /// Compares the recording's head with what it is being replayed with.
    pub fn start(&mut self, script: Script, now: &Head, mods: &[PathBuf], school: &School) {
        self.script = script;
        let (made, game) = (&self.head, school.game());
        let names = [game.identity(), game.unmodded_title].map(|name| plain_name(name.as_str()));
        let doubt = match (&made.game, made.after) {
            (Some(other), _) if !names.contains(&plain_name(other)) => {
                Some(format!("it was made with the game \"{other}\", and this is \"{}\"", game.identity()))
            }
            (_, Some(tick)) if now.after < made.after => {
                Some(format!("it carries on from a save made on tick {tick}, so give that with `--load`"))
            }
            (None, _) if made.seed.is_none() && self.script.is_recording() => Some(
                "it does not say which game, seed, rules and mods it was made with, and with others it plays \
                 differently. Once it plays as it should, `--record` writes a copy that does say"
                    .into(),
            ),
            _ => None,
        };
        doubt.iter().for_each(|doubt| self.warn(doubt));
        self.has_warned = doubt.is_some();
        self.has_other_mods = !self.mods().map(|path| whole(&path)).eq(mods.iter().cloned());
        let differences = [
            ("the seed", now.seed.is_some_and(|seed| made.seed != Some(seed))),
            ("the day", now.day.unwrap_or(1) != made.day.unwrap_or(1)),
            ("the caper", now.caper != made.caper),
            ("the rules", now.is_relaxed != made.is_relaxed),
            ("the lesson", now.lesson != made.lesson),
            ("the mods", self.has_other_mods),
        ];
        self.differences =
            differences.into_iter().filter_map(|(what, differs)| differs.then_some(what)).collect();
    }

    /// Warns the first time that a tick ends otherwise than it did.
    pub fn follow(&mut self, school: &School) {
        let Some(then) = self.script.mark_at(school.clock().tick).filter(|_| !self.has_warned) else {
            return;
        };
        let now = Mark::of(school);
        // A mod may add people or move them about, and be harmless so long as the hero fares the same.
        if now.hero == then.hero && (self.has_other_mods || now.everyone == then.everyone) {
            return;
        }
        let cause = match self.differences.as_slice() {
            [] => "the game, a mod, the save or the keys have changed since it was made".into(),
            differences => format!("this run differs in {}", differences.join(" and ")),
        };
        self.warn(&format!("by tick {} the replay has gone another way: {cause}", now.tick));
        self.has_warned = true;
    }

    fn mods(&self) -> impl Iterator<Item = PathBuf> {
        let folder = folder_of(&self.path);
        self.head.mods.iter().map(move |path| folder.join(path))
    }

    fn warn(&self, doubt: &str) {
        warn(&format!("{}: {doubt}", self.path.display()));
    }
}

/// The whole path of each mod that is in force, in order.
pub fn mods_in_force(request: &Request, loaded: &Loaded) -> Vec<PathBuf> {
    let mut mods = Vec::from_iter(request.mods.iter().map(|path| whole(path)));
    for entry in loaded.mods.iter().filter(|entry| entry.state == ModState::Applied) {
        let path = whole(&entry.path);
        if !mods.contains(&path) && path != whole(&request.game.0) {
            mods.push(path);
        }
    }
    mods
}

/// What a recording calls a mod. One that is beside it goes by its name, so that the two can be sent together.
pub fn as_seen_from(recording: &Path, path: &Path) -> String {
    path.strip_prefix(folder_of(recording)).unwrap_or(path).to_string_lossy().into_owned()
}

fn folder_of(recording: &Path) -> PathBuf {
    destination(recording).ok().and_then(|path| path.parent().map(Path::to_owned)).unwrap_or_default()
}

/// A mod is known by its name, so a link in that place is not followed.
fn whole(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    match (path.parent().map(Path::canonicalize), path.file_name()) {
        (Some(Ok(folder)), Some(name)) => folder.join(name),
        _ => path,
    }
}
