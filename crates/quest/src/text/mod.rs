//! Adventures played by typing.

mod nouns;
mod parser;
mod saves;
mod sentence;
mod session;
mod spelling;
mod transcript;

pub use saves::SaveError;
pub use session::{Edit, Session, Status};
pub(crate) use spelling::{keys, spell};
