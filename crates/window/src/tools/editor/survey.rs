//! What follows from the files: the checked game, its mistakes and its day, worked out on a task after each edit.

use std::sync::Arc;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use skoolyard_content::Game;
use skoolyard_loader::Loaded;
use skoolyard_maker::build::{self, Placed};
use skoolyard_maker::{Mistake, Path, Project, Step};

use super::day::{Day, Rehearsal};

#[derive(Default)]
pub struct Survey {
    /// The latest version that had no error.
    pub good: Option<Arc<Loaded>>,
    pub has_error: bool,
    pub mistakes: Vec<Mistake>,
    /// Everything that has a place in the building.
    pub plan: Vec<Placed>,
    /// An entry, and those that name it.
    mentions: Option<(Path, Vec<Path>)>,
    revision: Option<u64>,
    is_stale: bool,
    task: Option<Task<(Option<Loaded>, Option<Rehearsal>)>>,
}

impl Survey {
    pub fn game(&self) -> Option<&Arc<Game>> {
        self.good.as_ref()?.game.as_ref()
    }

    pub const fn is_busy(&self) -> bool {
        self.is_stale || self.task.is_some()
    }

    /// Whether what is shown is what the files say.
    pub fn is_sound(&self, project: &Project) -> bool {
        self.revision == Some(project.revision()) && !self.is_busy() && !self.has_error
    }

    /// Says whether there have been any.
    pub fn notice_edits(&mut self, project: &Project) -> bool {
        let is_edited = self.revision.replace(project.revision()) != Some(project.revision());
        if is_edited {
            (self.plan, self.mentions, self.is_stale) = (build::plan(project), None, true);
        }
        is_edited
    }

    pub fn follow(&mut self, project: &Project, day: &mut Day) {
        if let Some((loaded, rehearsal)) = self.task.as_mut().and_then(check_ready) {
            self.task = None;
            if let Some(loaded) = loaded {
                (self.mistakes, self.has_error) = (project.mistakes(&loaded), loaded.game.is_none());
                self.good = Some(loaded).filter(|it| it.game.is_some()).map(Arc::new).or(self.good.take());
            }
            rehearsal.into_iter().for_each(|rehearsal| day.show(rehearsal));
        }
        if self.task.is_none() && (self.is_stale || day.is_stale) {
            let check = std::mem::take(&mut self.is_stale).then(|| project.checker());
            let (last_good, run) = (self.game().cloned(), day.run.clone());
            day.is_stale = false;
            // As one task, so that the painting of the building cannot come between the two.
            self.task = Some(AsyncComputeTaskPool::get().spawn(async move {
                let loaded = check.map(|check| check());
                let game = loaded.as_ref().and_then(|loaded| loaded.game.clone()).or(last_good);
                (loaded, game.map(|game| Rehearsal::new(game, run)))
            }));
        }
    }

    /// The mistakes at a path, or anywhere under it.
    pub fn mistakes_in<'a>(&'a self, path: &'a [Step]) -> impl Iterator<Item = &'a Mistake> {
        self.mistakes.iter().filter(|it| it.path.as_ref().is_some_and(|at| at.starts_with(path)))
    }

    /// The other entries that name one.
    pub fn mentions(&mut self, project: &Project, path: &Path) -> &[Path] {
        self.mentions.take_if(|(of, _)| of != path);
        let find = || {
            let mut entries = Vec::from_iter(project.mentions(path).iter().map(|it| entry_of(it)));
            entries.retain(|entry| entry != path);
            entries.dedup();
            (path.clone(), entries)
        };
        &self.mentions.get_or_insert_with(find).1
    }
}

/// The part of a path that has a form of its own: a row of a table, or one of someone's duties or heeds.
pub fn entry_of(path: &[Step]) -> Path {
    let length = match super::workshop::key(path, 0) {
        Some("routines" | "heeds") => 3,
        Some("settings" | "mod" | "theme") => 1,
        _ => 2,
    };
    Path(path.iter().take(length).cloned().collect())
}
