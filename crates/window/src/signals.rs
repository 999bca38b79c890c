//! Leaving in good order, and so with the game saved, however many signals ask for it.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use signal_hook::consts::signal;

/// A shell adds the number of a signal to this, for the status of a program that it stopped.
const SIGNALLED: u8 = 128;

pub fn leave_on_signals(app: &mut App) {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [signal::SIGINT, signal::SIGTERM].into_iter().chain(hang_up()) {
        if let Err(error) = signal_hook::flag::register_usize(signal, caught.clone(), signal as usize) {
            warn!("signal {signal} will stop the game without saving it: {error}");
        }
    }
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        if let signal @ 1.. = caught.load(Ordering::Relaxed) {
            exit.write(AppExit::from_code(SIGNALLED + signal as u8));
        }
    });
}

/// The signal for a closed terminal, unless `nohup` has asked for the game to outlive it. Only Linux tells
/// safe code of that.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    (ignored.unwrap_or(0) & 1 << (signal::SIGHUP - 1) == 0).then_some(signal::SIGHUP)
}

#[cfg(not(unix))]
const fn hang_up() -> Option<c_int> {
    None
}
