//! The allowance of one run of some Rhai: operations, memory and printed lines.

use std::cell::RefCell;

use rhai::{Dynamic, Engine};

use crate::allocations::Tally;

const MAX_OPERATIONS: u64 = 50_000;
/// The most that the sizes of its values may add to the cost of a run.
const MAX_TOLLS: u64 = 1_000_000;
const MAX_MEBIBYTES: u64 = 128;
const MAX_PRINTS: usize = 16;
/// More than an ordinary call allocates, so that it is never stopped for what others have done.
const FREE_BYTES: u64 = 256 << 10;

thread_local! {
    // Rhai's callbacks belong to the engine, which schools on several threads may share.
    static METER: RefCell<Meter> = RefCell::new(Meter::start(0));
}

struct Meter {
    /// Rhai's own count can forget what is done in a callback, such as that of `map`.
    operations: u64,
    tolls: u64,
    allocated: Tally,
    /// What earlier runs have allocated of the memory that this one shares with them.
    allocated_before: u64,
    printed: Vec<String>,
}

impl Meter {
    fn start(allocated_before: u64) -> Self {
        Self { operations: 0, tolls: 0, allocated: Tally::start(), allocated_before, printed: Vec::new() }
    }

    fn excess_bytes(&self) -> u64 {
        self.allocated.bytes().saturating_sub(FREE_BYTES)
    }

    /// Counts an operation, and says why the script must stop if it must.
    fn advance(&mut self) -> Option<String> {
        if self.operations == MAX_OPERATIONS {
            return Some(format!("it has not finished after {MAX_OPERATIONS} operations"));
        }
        self.operations += 1;
        let excess = self.excess_bytes();
        if self.tolls > MAX_TOLLS {
            Some(format!("its work on long text and large collections comes to over {MAX_TOLLS} operations"))
        } else if excess > 0 && self.allocated_before + excess > MAX_MEBIBYTES << 20 {
            let who = if self.allocated_before > 0 { "with the scripts before it, it" } else { "it" };
            Some(format!("{who} has made or copied more than {MAX_MEBIBYTES} MiB of values"))
        } else {
            None
        }
    }

    fn print(&mut self, text: &str) {
        if self.printed.len() < MAX_PRINTS {
            self.printed.push(text.to_owned());
        }
    }
}

/// What running some Rhai has taken.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// It is the same on every machine, so play may depend on it.
    pub operations: u64,
    /// The memory that it allocated, beyond an ordinary call's. That varies by machine, so it may only stop a script.
    pub bytes: u64,
}

pub(crate) struct Metered<T> {
    pub result: T,
    pub cost: Cost,
    pub printed: Vec<String>,
}

pub(crate) fn install(engine: &mut Engine) {
    engine
        // With a cache of strings, what a call allocates would depend on the calls before it.
        .set_max_strings_interned(0)
        .on_progress(|_| METER.with_borrow_mut(Meter::advance).map(Dynamic::from))
        .on_print(|text| METER.with_borrow_mut(|meter| meter.print(text)))
        .on_debug(|text, _, _| METER.with_borrow_mut(|meter| meter.print(text)));
}

/// Adds to the cost of the run, though not to the operations that it is allowed.
pub(crate) fn charge(operations: u64) {
    METER.with_borrow_mut(|meter| meter.tolls += operations);
}

pub(crate) fn refund_operation() {
    METER.with_borrow_mut(|meter| meter.operations = meter.operations.saturating_sub(1));
}

/// Runs some Rhai on a fresh allowance of operations, and what is left of the allowance of memory.
pub(crate) fn metered<T>(allocated_before: u64, run: impl FnOnce() -> T) -> Metered<T> {
    METER.set(Meter::start(allocated_before));
    let result = run();
    let meter = METER.replace(Meter::start(0));
    let cost = Cost { operations: meter.operations + meter.tolls, bytes: meter.excess_bytes() };
    Metered { result, cost, printed: meter.printed }
}
