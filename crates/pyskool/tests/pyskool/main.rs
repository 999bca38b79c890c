//! The importer's tests, on two small schools of our own.

mod classic;
mod groups;
mod meaning;
mod mistakes;
mod old_dialect;
mod overlays;
mod properties;
mod support;
mod writing;
