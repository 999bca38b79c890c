//! Remembers what was made of a file for as long as its bytes are held, so that a reload decodes only what has changed.

use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// By the hash of the bytes.
pub(crate) struct Memo<T>(Mutex<FxHashMap<u64, Entry<T>>>);

struct Entry<T> {
    /// Each load has a copy of its own.
    copies: Vec<Weak<[u8]>>,
    made: T,
}

impl<T: Clone> Memo<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(FxHashMap::with_hasher(FxBuildHasher)))
    }

    fn entries(&self) -> MutexGuard<'_, FxHashMap<u64, Entry<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn get_or_make<E>(&self, file: &Arc<[u8]>, make: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        let (hash, copy) = (FxBuildHasher.hash_one(file), Arc::downgrade(file));
        if let Some(entry) = self.entries().get_mut(&hash)
            && entry.copies.iter().find_map(Weak::upgrade).is_some_and(|known| known == *file)
        {
            entry.copies.retain(|known| !known.ptr_eq(&copy));
            entry.copies.push(copy);
            return Ok(entry.made.clone());
        }
        let made = make()?;
        self.entries().insert(hash, Entry { copies: vec![copy], made: made.clone() });
        Ok(made)
    }

    /// Lets go of what was made of files that nobody holds any more.
    pub fn tidy(&self) {
        self.entries().retain(|_, entry| {
            entry.copies.retain(|copy| copy.strong_count() > 0);
            !entry.copies.is_empty()
        });
    }
}
