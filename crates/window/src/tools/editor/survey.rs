//! What follows from the files: the checked game, its mistakes and its day, worked out on a task after each edit.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use bevy::platform::cell::SyncCell;
use skoolyard_content::Game;
use skoolyard_loader::Loaded;
use skoolyard_maker::build::{self, Placed};
use skoolyard_maker::{Mistake, Path, Project, Step};
use skoolyard_sim::School;

use super::background::{discard, start};
use super::day::{Day, Preview, Rehearsal};
use crate::work::Work;

#[derive(Default)]
pub struct Survey {
    /// The latest version that had no error.
    pub good: Option<Arc<Loaded>>,
    pub has_error: bool,
    pub mistakes: Vec<Mistake>,
    /// Everything that has a place in the building.
    pub plan: Vec<Placed>,
    revision: Option<u64>,
    is_stale: bool,
    job: Option<(Work<()>, SyncCell<Receiver<Finding>>)>,
}

/// They are shown as they come, in this order.
enum Finding {
    Checked(Box<Loaded>, Vec<Mistake>, Vec<Placed>),
    PartOfTheDay(Box<Preview>),
    /// With the world at the playhead.
    WholeDay(Box<(Rehearsal, School)>),
}

impl Survey {
    pub fn game(&self) -> Option<&Arc<Game>> {
        self.good.as_ref()?.game.as_ref()
    }

    pub const fn is_busy(&self) -> bool {
        self.is_stale || self.job.is_some()
    }

    /// Whether it has all been worked out from the files as they are.
    pub fn is_of(&self, project: &Project) -> bool {
        self.revision == Some(project.revision()) && !self.is_busy()
    }

    /// Gives up any work on an older version. Says whether there have been any.
    pub fn notice_edits(&mut self, project: &Project) -> bool {
        let is_edited = self.revision.replace(project.revision()) != Some(project.revision());
        if is_edited {
            (self.job, self.is_stale) = (None, true);
        }
        is_edited
    }

    pub fn follow(&mut self, project: &Project, day: &mut Day) {
        while let Some((_, findings)) = &mut self.job {
            match findings.get().try_recv() {
                Ok(Finding::Checked(loaded, mistakes, plan)) => self.take_in(loaded, mistakes, plan),
                Ok(Finding::PartOfTheDay(preview)) => day.show_part(*preview),
                Ok(Finding::WholeDay(whole)) => day.show(whole.0, whole.1),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.job = None,
            }
        }
        if self.is_stale || day.is_stale {
            self.begin(project, day);
        }
    }

    fn take_in(&mut self, loaded: Box<Loaded>, mistakes: Vec<Mistake>, plan: Vec<Placed>) {
        (self.mistakes, self.has_error) = (mistakes, loaded.game.is_none());
        discard(std::mem::replace(&mut self.plan, plan));
        discard(if self.has_error { Some(loaded.into()) } else { self.good.replace(loaded.into()) });
    }

    fn begin(&mut self, project: &Project, day: &mut Day) {
        let check = std::mem::take(&mut self.is_stale).then(|| {
            project.ask(|project| {
                let loaded = project.checker()();
                (project.mistakes(&loaded), build::plan(project), loaded)
            })
        });
        let (mut game, run, playhead) = (self.game().cloned(), day.run.clone(), day.playhead);
        let (sender, findings) = mpsc::channel();
        // Nobody listens once there has been another edit.
        let tell = move |finding| _ = sender.send(finding);
        let work = start(async move {
            if let Some((mistakes, plan, loaded)) = check.map(|check| check()) {
                game = loaded.game.clone().or(game);
                tell(Finding::Checked(loaded.into(), mistakes, plan));
            }
            if let Some(game) = game {
                let rehearsal =
                    Rehearsal::new(game, run, playhead, |part| tell(Finding::PartOfTheDay(part.into())))
                        .await;
                let mut school = rehearsal.morning();
                rehearsal.seek(&mut school, playhead);
                tell(Finding::WholeDay((rehearsal, school).into()));
            }
        });
        (self.job, day.is_stale) = (Some((work, SyncCell::new(findings))), false);
    }

    /// The mistakes at a path, or anywhere under it.
    pub fn mistakes_in<'a>(&'a self, path: &'a [Step]) -> impl Iterator<Item = &'a Mistake> {
        self.mistakes.iter().filter(|it| it.path.as_ref().is_some_and(|at| at.starts_with(path)))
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
