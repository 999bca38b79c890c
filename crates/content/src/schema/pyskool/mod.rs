//! What Pyskool's ini format adds.

mod classic;
mod shields;
mod things;

pub use classic::*;
pub use shields::*;
pub use things::*;
