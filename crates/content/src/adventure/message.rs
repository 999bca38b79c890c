//! The stock replies, which `messages` rewords.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Message {
    /// There is no way in that direction.
    NoExit,
    /// The verb does nothing to that object.
    CannotDo,
    /// The object is out of reach.
    NotHere,
    Score,
    Won,
    Died,
    /// A noun fits several objects, which are `{choices}`.
    Which,
    SeeOne,
    SeeMany,
    Carrying,
    Taken,
    Dropped,
    CannotTake,
    Unknown,
    Typo,
    /// An action with no `fail` has failed.
    Refused,
    /// A move has had nothing else to say.
    Done,
    Waited,
    EmptyHanded,
    AlreadyCarried,
    NotCarried,
    NothingToTake,
    /// An object with no `text` is examined.
    NothingSpecial,
    /// The player examines himself.
    Yourself,
    /// The `{verb}` needs a noun.
    What,
    /// The words are known, but make no command.
    Unclear,
    NoHint,
    /// A move is tried after the end.
    Over,
}
