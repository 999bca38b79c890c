//! The allowance of one run of some Rhai: operations, memory and printed lines.

use std::cell::RefCell;

use rhai::{Dynamic, Engine};

use crate::allocations::Tally;

const MAX_OPERATIONS: u64 = 50_000;
const MAX_MEBIBYTES: u64 = 128;
const MAX_PRINTS: usize = 16;
/// More than an ordinary call allocates, so that its cost is just its operations.
const FREE_BYTES: u64 = 64 << 10;
/// Copying this much takes about as long as an operation.
const BYTES_AN_OPERATION: u64 = 256;

thread_local! {
    // Rhai's callbacks belong to the engine, which schools on several threads may share.
    static METER: RefCell<Meter> = RefCell::new(Meter::start());
}

struct Meter {
    /// Rhai's own count can forget what is done in a callback, such as that of `map`.
    operations: u64,
    allocated: Tally,
    printed: Vec<String>,
}

impl Meter {
    fn start() -> Self {
        Self { operations: 0, allocated: Tally::start(), printed: Vec::new() }
    }

    /// Counts an operation, and says why the script must stop if it must.
    fn advance(&mut self) -> Option<String> {
        if self.operations == MAX_OPERATIONS {
            return Some(format!("it has not finished after {MAX_OPERATIONS} operations"));
        }
        self.operations += 1;
        (self.allocated.bytes() > MAX_MEBIBYTES << 20)
            .then(|| format!("it has made or copied more than {MAX_MEBIBYTES} MiB of values"))
    }

    fn print(&mut self, text: &str) {
        if self.printed.len() < MAX_PRINTS {
            self.printed.push(text.to_owned());
        }
    }
}

pub(crate) struct Metered<T> {
    pub result: T,
    /// Its operations, with the memory that it allocated counted as more of them.
    pub cost: u64,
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

/// Runs some Rhai on a fresh allowance.
pub(crate) fn metered<T>(run: impl FnOnce() -> T) -> Metered<T> {
    METER.set(Meter::start());
    let result = run();
    let Meter { operations, allocated, printed } = METER.replace(Meter::start());
    let cost = operations + allocated.bytes().saturating_sub(FREE_BYTES) / BYTES_AN_OPERATION;
    Metered { result, cost, printed }
}
