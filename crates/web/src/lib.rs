//! Skoolyard in a browser: the functions that the page in `web/` calls.
//!
//! The page owns the canvas, the storage and the downloading. The game is the window's, less its tools.

#![cfg(target_family = "wasm")]

mod files;
mod page;
mod start;
mod storage;
mod watching;
