//! Questions and edits that take longer than a frame, done on another thread with a twin of the project.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Project, View};
use crate::Error;
use crate::store::Change;

/// The views that twins have finished with. To bring one up to date costs far less than to make another.
#[derive(Clone, Default)]
pub struct Spares(Arc<Mutex<Vec<View>>>);

impl Spares {
    fn lock(&self) -> MutexGuard<'_, Vec<View>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An edit that has been worked out, and not yet made.
pub struct Prepared<T> {
    made: T,
    change: Change,
    /// What the files say after it.
    view: View,
}

impl Project {
    /// Answers a question about the project as it is now, on any thread and at any time.
    pub fn ask<T, Q>(&self, question: Q) -> impl FnOnce() -> T + Send + use<T, Q>
    where
        Q: FnOnce(&Self) -> T + Send,
    {
        let twin = self.twin();
        move || {
            let twin = twin();
            let answer = question(&twin);
            twin.spares.lock().push(twin.view);
            answer
        }
    }

    /// Works out some edits in the same way, and changes nothing until they are [committed](Self::commit).
    pub fn prepare<T, E>(&self, edits: E) -> impl FnOnce() -> Result<Prepared<T>, Error> + Send + use<T, E>
    where
        E: FnOnce(&mut Self) -> Result<T, Error> + Send,
    {
        let twin = self.twin();
        move || {
            let mut twin = twin();
            let before = twin.store.files.clone();
            let made = edits(&mut twin)?;
            Ok(Prepared { made, change: Change::between(&before, &twin.store.files), view: twin.view })
        }
    }

    /// Makes them as one step, unless the same lines have been changed meanwhile.
    pub fn commit<T>(&mut self, Prepared { made, change, view }: Prepared<T>) -> Result<T, Error> {
        self.step(|it| {
            it.store.files = change.applied_to(&it.store.files).map_err(Error::Clash)?;
            it.spares.lock().push(std::mem::replace(&mut it.view, view));
            Ok(made)
        })
    }

    /// It is for ever in the middle of a step, and so stores nothing.
    fn twin(&self) -> impl FnOnce() -> Self + Send + use<> {
        let (request, mods_folder, revision) =
            (self.request.clone(), self.mods_folder.clone(), self.revision);
        let (draft, store, spares) = (self.draft.clone(), self.store.without_history(), self.spares.clone());
        move || {
            let spare = spares.lock().pop();
            let mut view = spare.unwrap_or_else(|| View::new(&draft, &store.files));
            view.update(&draft, &store.files);
            Self {
                request,
                mods_folder,
                draft,
                store,
                view,
                spares,
                is_in_step: true,
                unstored: None,
                revision,
            }
        }
    }
}
