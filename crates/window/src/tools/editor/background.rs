//! The editor's own threads, so that neither the solver nor the painting of the building holds up an edit.

use std::sync::LazyLock;

use bevy::tasks::{TaskPool, TaskPoolBuilder};
use skoolyard_maker::Project;

use crate::work::Work;

/// One for the day's rehearsal, and one for whatever is asked meanwhile.
const THREADS: usize = 2;

static POOL: LazyLock<TaskPool> =
    LazyLock::new(|| TaskPoolBuilder::new().num_threads(THREADS).thread_name("editor".into()).build());

pub fn start<T: Send + 'static>(job: impl Future<Output = T> + Send + 'static) -> Work<T> {
    Work::start_on(&POOL, job)
}

/// For what takes milliseconds just to free.
pub fn discard(it: impl Send + 'static) {
    POOL.spawn(async move { drop(it) }).detach();
}

/// Gives the result of some work once there is one, and then forgets the work.
pub fn harvest<T: Send + 'static>(work: &mut Option<Work<T>>) -> Option<T> {
    work.as_mut()?.check().inspect(|_| *work = None)
}

/// A question about the project, which is asked again after each edit. Meanwhile the old answer stands.
pub struct Enquiry<T> {
    answer: Option<T>,
    revision: Option<u64>,
    work: Option<Work<T>>,
}

impl<T> Default for Enquiry<T> {
    fn default() -> Self {
        Self { answer: None, revision: None, work: None }
    }
}

impl<T: Send + 'static> Enquiry<T> {
    pub fn follow(
        &mut self,
        project: &Project,
        question: impl FnOnce(&Project) -> T + Send + 'static,
    ) -> Option<&T> {
        if let Some(answer) = harvest(&mut self.work) {
            discard(self.answer.replace(answer));
        }
        if self.work.is_none() && self.revision.replace(project.revision()) != Some(project.revision()) {
            let ask = project.ask(question);
            self.work = Some(start(async move { ask() }));
        }
        self.answer.as_ref()
    }
}
