//! Counts the bytes that each thread allocates.
//!
//! Rhai counts an operation once however much it copies, and cannot see into a map's keys or our own types.
//! The allocator is the one place that every copy passes through.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    // Constant and without a destructor, so using it neither allocates nor fails as a thread ends.
    static ALLOCATED: Cell<u64> = const { Cell::new(0) };
}

/// Measures what this thread allocates from now on. Freeing gives nothing back.
#[derive(Clone, Copy)]
pub(crate) struct Tally(u64);

impl Tally {
    pub fn start() -> Self {
        Self(ALLOCATED.get())
    }

    pub fn bytes(self) -> u64 {
        ALLOCATED.get().wrapping_sub(self.0)
    }
}

/// Keeps some work off every tally. A script can be stopped by one, which must not depend on what the process did before.
pub(crate) fn untallied<T>(work: impl FnOnce() -> T) -> T {
    let before = ALLOCATED.get();
    let result = work();
    ALLOCATED.set(before);
    result
}

fn count(bytes: usize) {
    ALLOCATED.set(ALLOCATED.get().wrapping_add(bytes as u64));
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "there is no safe way to be an allocator")]
// SAFETY: every method passes its arguments to `System` unchanged, and counting neither allocates nor unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size.saturating_sub(layout.size()));
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
