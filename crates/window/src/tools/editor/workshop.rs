//! The project that is open, and everything that the editor's panels share.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use skoolyard_content::{Id, fingerprint};
use skoolyard_loader::Origin;
use skoolyard_maker::{Error, Path, Project, Step, Value};

use super::Editor;
use super::background::{Enquiry, harvest, start};
use super::building::{Hand, Pictures, Site};
use super::day::Day;
use super::dialogs::Dialog;
use super::storage::Rescue;
use super::survey::Survey;
use super::walkthroughs::Walkthroughs;
use crate::drawing::Art;
use crate::loading::{Loader, Stage};
use crate::work::Work;
use crate::{FrameStep, Session};

pub(super) fn plugin(app: &mut App) {
    let repaint = |mut workshop: If<ResMut<Workshop>>, stage: If<Res<Stage>>| {
        workshop.pictures.go_stale(Arc::downgrade(&stage.scenery));
    };
    app.add_systems(
        Update,
        (
            repaint.run_if(resource_exists_and_changed::<Art>),
            follow.run_if(resource_exists::<Workshop>.and_then(any_with_component::<Editor>)),
        )
            .chain()
            .in_set(FrameStep::Respond),
    );
}

/// What is left to do once an edit has been worked out on another thread.
type Sequel = Box<dyn FnOnce(&mut Workshop) + Send>;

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
    /// The entries that name the selection.
    pub mentions: Enquiry<Vec<Path>>,
    pub rescue: Rescue,
    undertaking: Option<Work<Sequel>>,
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
            mentions: default(),
            rescue: default(),
            undertaking: None,
        }
    }

    /// Makes an edit, or else says why not.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Project) -> Result<T, Error>) -> Option<T> {
        self.finish();
        self.news = None;
        edit(&mut self.project).inspect_err(|error| self.news = Some(Err(error.to_string()))).ok()
    }

    /// The same for one that may take longer than a frame. `then` is given what it made.
    pub fn undertake<T: Send + 'static>(
        &mut self,
        edit: impl FnOnce(&mut Project) -> Result<T, Error> + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.finish();
        let prepare = self.project.prepare(edit);
        self.undertaking = Some(start(async move {
            let prepared = prepare();
            Box::new(move |workshop: &mut Self| {
                if let Some(made) = workshop.edit(|project| project.commit(prepared?)) {
                    then(workshop, made);
                }
            }) as Sequel
        }));
    }

    /// Makes every edit that has been begun, even if that holds the frame up.
    pub fn finish(&mut self) {
        if let Some(undertaking) = self.undertaking.take() {
            undertaking.wait()(self);
        }
        self.settle();
    }

    pub const fn is_editing(&self) -> bool {
        self.undertaking.is_some()
    }

    /// Whether the game and the day that are shown are those of the latest edit, or as near as its mistakes allow.
    pub fn is_settled(&self) -> bool {
        !self.is_editing() && self.draft.is_none() && !self.day.is_stale && self.survey.is_of(&self.project)
    }

    /// The same, and there is no mistake.
    pub fn is_sound(&self) -> bool {
        self.is_settled() && !self.survey.has_error
    }

    /// Opens a dialog, under which the day stands still.
    pub fn ask(&mut self, dialog: Dialog) {
        (self.dialog, self.news) = (Some(dialog), None);
        self.day.stop_watching();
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
            self.edit(|project| project.gesture(Self::gesture_at(&path), write));
        }
    }

    pub fn gesture_at(field: &Path) -> u64 {
        fingerprint(&field.to_string())
    }

    pub fn turn_to(&mut self, subject: Subject) {
        self.settle();
        if subject != self.subject {
            self.mentions = default();
        }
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

fn follow(workshop: ResMut<Workshop>, mut loader: ResMut<Loader>) {
    let workshop = workshop.into_inner();
    harvest(&mut workshop.undertaking).into_iter().for_each(|sequel| sequel(workshop));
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
    if workshop.day.solving.is_due && workshop.is_sound() {
        workshop.day.solve();
    }
    if workshop.selection().is_some_and(|path| path.len() > 1 && workshop.project.get(path).is_none()) {
        workshop.subject = Subject::Overview;
    }
}
