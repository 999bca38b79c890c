//! Work that takes longer than a frame.
//!
//! A job is a future that awaits [`breathe`] every millisecond or so. Where there are threads it runs on
//! one. A browser has only the one that draws, so there it runs for a part of each frame that checks on it.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;
pub use bevy::tasks::futures_lite::future::yield_now as breathe;
use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool, block_on};

/// The ticks that a search plays between breaths.
pub const SLICE: u32 = 20;
/// How much of a frame a job may have, where it has no thread.
const BUDGET: Duration = Duration::from_millis(5);
/// One that is eased in has nothing of its first frames, which are busy with whatever asked for it.
const IDLE_FRAMES: u32 = 3;
/// Its share then grows by so much on each. A browser runs code slowly at first, and takes cores to optimise it.
const GROWTH: Duration = Duration::from_micros(60);

static WANTS_A_FRAME: AtomicBool = AtomicBool::new(false);

/// A job that is under way. Dropping it ends the job at its next breath.
pub struct Work<T>(Runner<T>);

enum Runner<T> {
    Thread(Task<T>),
    Frames { job: SyncCell<Pin<Box<dyn Future<Output = T> + Send>>>, age: u32 },
}

impl<T: Send + 'static> Work<T> {
    pub fn start(job: impl Future<Output = T> + Send + 'static) -> Self {
        Self::start_on(AsyncComputeTaskPool::get(), job)
    }

    pub fn start_on(pool: &TaskPool, job: impl Future<Output = T> + Send + 'static) -> Self {
        if cfg!(target_family = "wasm") {
            Self::between_frames(job)
        } else {
            Self(Runner::Thread(pool.spawn(job)))
        }
    }

    /// Runs it as a browser would.
    pub fn between_frames(job: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Runner::Frames { job: SyncCell::new(Box::pin(job)), age: u32::MAX })
    }

    /// For a job that starts in a busy frame, and is in no hurry.
    #[must_use]
    pub const fn eased_in(mut self) -> Self {
        if let Runner::Frames { age, .. } = &mut self.0 {
            *age = 0;
        }
        self
    }

    /// Gives the result once there is one, and must not be called after that. Call it on every frame.
    pub fn check(&mut self) -> Option<T> {
        let (job, age) = match &mut self.0 {
            Runner::Thread(task) => return check_ready(task),
            Runner::Frames { job, age } => (job.get(), age),
        };
        WANTS_A_FRAME.store(true, Ordering::Relaxed);
        *age = age.saturating_add(1);
        let (started, share) =
            (Instant::now(), BUDGET.min(GROWTH.saturating_mul(age.checked_sub(IDLE_FRAMES)?)));
        loop {
            let result = check_ready(job);
            if result.is_some() || started.elapsed() >= share {
                return result;
            }
        }
    }

    /// Holds the frame up until there is a result.
    pub fn wait(self) -> T {
        match self.0 {
            Runner::Thread(task) => block_on(task),
            Runner::Frames { job, .. } => block_on(SyncCell::to_inner(job)),
        }
    }
}

/// Whether a job has run between frames since this was last asked, and so would stop if they did.
pub fn wants_a_frame() -> bool {
    WANTS_A_FRAME.swap(false, Ordering::Relaxed)
}
