//! The project that is open, and everything that the editor's panels share.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use skoolyard_content::{Id, fingerprint};
use skoolyard_loader::Origin;
use skoolyard_maker::{Error, Path, Project, Step, Value};

use super::Editor;
use super::building::{Hand, Pictures, Site};
use super::day::Day;
use super::dialogs::Dialog;
use super::survey::Survey;
use super::walkthroughs::Walkthroughs;
use crate::drawing::Art;
use crate::loading::{Catalogue, Loader};
use crate::{FrameStep, Leave, Session, random_seed};

/// How often an edit that the disk would not take is offered to it again.
const RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let is_unstored = |workshop: Res<Workshop>| workshop.project.unstored().is_some();
    let is_due = resource_changed::<Catalogue>.or_else(is_unstored.and_then(on_real_timer(RETRY)));
    app.add_systems(
        Update,
        (
            refresh.run_if(resource_exists::<Workshop>.and_then(is_due)),
            (|mut it: If<ResMut<Workshop>>| it.pictures.go_stale())
                .run_if(resource_exists_and_changed::<Art>),
            follow.run_if(resource_exists::<Workshop>.and_then(any_with_component::<Editor>)),
        )
            .chain()
            .in_set(FrameStep::Respond),
    )
    .add_systems(Last, leave.in_set(Leave));
}

/// It outlasts the editor's being closed, so that undo does too.
#[derive(Resource)]
pub struct Workshop {
    pub origin: Origin,
    pub project: Project,
    pub survey: Survey,
    pub day: Day,
    pub site: Site,
    pub pictures: Pictures,
    pub walkthroughs: Walkthroughs,
    pub subject: Subject,
    /// The entries that were selected before, the latest last.
    pub trail: Vec<Path>,
    pub dialog: Option<Dialog>,
    /// A field that is still being typed into or dragged. With no value, it is to be left out.
    pub draft: Option<(Path, Option<Value>)>,
    /// What came of the latest edit, if that needs saying.
    pub news: Option<Result<String, String>>,
    /// Whether play is to start as soon as the game has been painted.
    pub is_play_due: bool,
}

/// What the panel on the right is about.
#[derive(Clone, PartialEq)]
pub enum Subject {
    Overview,
    Entry(Path),
    Solution,
}

impl Workshop {
    pub fn new(origin: Origin, project: Project) -> Self {
        Self {
            origin,
            project,
            survey: default(),
            day: default(),
            site: default(),
            pictures: default(),
            walkthroughs: default(),
            subject: Subject::Overview,
            trail: Vec::new(),
            dialog: None,
            draft: None,
            news: None,
            is_play_due: false,
        }
    }

    /// Makes an edit, or else says why not.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Project) -> Result<T, Error>) -> Option<T> {
        self.settle();
        self.news = None;
        edit(&mut self.project).inspect_err(|error| self.news = Some(Err(error.to_string()))).ok()
    }

    /// Writes what is being typed.
    pub fn settle(&mut self) {
        if let Some((path, value)) = self.draft.take()
            && self.project.get(&path) != value.as_ref()
        {
            let write = |project: &mut Project| match value {
                Some(value) => project.set(&path, value),
                None => project.remove(&path),
            };
            // All that is typed into one field is one step to undo.
            self.edit(|project| project.gesture(fingerprint(&path.to_string()), write));
        }
    }

    pub fn turn_to(&mut self, subject: Subject) {
        self.settle();
        if let Subject::Entry(old) = std::mem::replace(&mut self.subject, subject)
            && self.selection() != Some(&old)
        {
            self.trail.push(old);
        }
        if matches!(self.site.hand, Hand::Placing(_)) {
            self.site.hand = Hand::Select;
        }
        self.day.chosen = None;
    }

    pub fn select(&mut self, path: Path) {
        self.turn_to(Subject::Entry(path));
    }

    pub const fn selection(&self) -> Option<&Path> {
        if let Subject::Entry(path) = &self.subject { Some(path) } else { None }
    }

    /// The ID of what is selected, or of whoever's duty or heed that is.
    pub fn selected_id(&self) -> Option<Id> {
        let chosen = self.day.chosen.as_ref().map(|(who, _)| *who);
        chosen.or_else(|| Id::existing(key(self.selection()?, 1)?))
    }

    /// Carries on from wherever play has got to.
    pub fn take_over_from(&mut self, session: &Session) {
        match session.is_trial {
            true => self.day.end_trial(),
            false => self.day.take_up(&session.school),
        }
    }
}

/// The field or row that is the nth step of a path.
pub fn key(path: &[Step], nth: usize) -> Option<&str> {
    path.get(nth).map(Step::key)
}

/// What the project's own disk will not take is kept on another, as a pack.
fn leave(mut workshop: If<ResMut<Workshop>>) {
    workshop.settle();
    let project = &mut workshop.project;
    if project.unstored().is_some() && (project.refresh().is_err() || project.unstored().is_some()) {
        let copy = env::temp_dir().join(format!("skoolyard-unsaved-{:x}.zip", random_seed()));
        match project.pack(&copy) {
            Ok(()) => {
                error!("the last changes could not be saved, so the edited game is in {}", copy.display())
            }
            Err(error) => error!("the last changes could not be saved: {error}"),
        }
    }
}

fn refresh(mut workshop: ResMut<Workshop>) {
    if let Err(error) = workshop.project.refresh() {
        workshop.news = Some(Err(error.to_string()));
    }
}

fn follow(workshop: ResMut<Workshop>, mut loader: ResMut<Loader>) {
    let workshop = workshop.into_inner();
    let Workshop { project, survey, day, walkthroughs, .. } = workshop;
    if survey.notice_edits(project) {
        day.solving.stop();
        // The first edit of a built-in game makes a mod, and undoing that takes it away again.
        let (is_it, folder) = (|path: &PathBuf| path == project.folder(), project.folder().to_owned());
        match (project.request().mods.iter().any(is_it), loader.request().mods.iter().any(is_it)) {
            (true, false) => loader.request_mut().mods.push(folder),
            (false, true) => loader.request_mut().mods.retain(|path| !is_it(path)),
            _ => {}
        }
    }
    survey.follow(project, day);
    walkthroughs.follow(survey);
    if day.follow_solver() {
        workshop.turn_to(Subject::Solution);
    }
    if workshop.selection().is_some_and(|path| path.len() > 1 && workshop.project.get(path).is_none()) {
        workshop.subject = Subject::Overview;
    }
}
