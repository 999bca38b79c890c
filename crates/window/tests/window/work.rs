//! Long work, as it is done where there is only one thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use skoolyard_window::{Work, breathe};

#[test]
fn a_job_with_no_thread_lets_frames_go_by_until_it_is_done() {
    let is_told = Arc::new(AtomicBool::new(false));
    let has_heard = is_told.clone();
    let mut work = Work::between_frames(async move {
        while !has_heard.load(Ordering::Relaxed) {
            breathe().await;
        }
        "done"
    });
    assert_eq!([work.check(), work.check()], [None, None]);
    is_told.store(true, Ordering::Relaxed);
    assert_eq!(work.check(), Some("done"));
}

#[test]
fn a_job_with_no_thread_can_be_waited_for() {
    let work = Work::between_frames(async {
        breathe().await;
        "done"
    });
    assert_eq!(work.wait(), "done");
}

#[test]
fn a_job_that_is_eased_in_leaves_its_first_frames_alone() {
    let mut work = Work::between_frames(async { "done" }).eased_in();
    assert_eq!([work.check(), work.check(), work.check()], [None, None, Some("done")]);
}
