//! What an adventure has until it gives its own.

use skoolyard_content::adventure::{Message, Tune};

/// What a room or an object is worth.
pub const POINTS: u32 = 5;
/// What any text may hold in braces, besides the flags.
pub const PLACEHOLDERS: [&str; 3] = ["score", "max", "moves"];
pub const PREPOSITIONS: [&str; 11] =
    ["with", "in", "into", "on", "onto", "to", "at", "over", "under", "from", "through"];
pub const SOUNDS: [&str; 3] = [WIN, DIE, TIMER];

/// Every reply that [`message`] words.
pub const MESSAGES: [Message; 28] = [
    Message::NoExit,
    Message::CannotDo,
    Message::NotHere,
    Message::Score,
    Message::Won,
    Message::Died,
    Message::Which,
    Message::SeeOne,
    Message::SeeMany,
    Message::Carrying,
    Message::Taken,
    Message::Dropped,
    Message::CannotTake,
    Message::Unknown,
    Message::Typo,
    Message::Refused,
    Message::Done,
    Message::Waited,
    Message::EmptyHanded,
    Message::AlreadyCarried,
    Message::NotCarried,
    Message::NothingToTake,
    Message::NothingSpecial,
    Message::Yourself,
    Message::What,
    Message::Unclear,
    Message::NoHint,
    Message::Over,
];

/// The wording of a reply, and the placeholders that it may use beyond those of any text.
pub fn message(message: Message) -> (&'static str, &'static [&'static str]) {
    const NAME: &[&str] = &["name"];
    match message {
        Message::NoExit => ("You can't go that way.", &[]),
        Message::CannotDo => ("You can't do that.", &[]),
        Message::NotHere => ("You can't see that here.", &[]),
        Message::Score => ("Score: {score} out of {max}. Moves: {moves}.", &[]),
        Message::Won => ("You have done it!", &[]),
        Message::Died => ("It is all over.", &[]),
        Message::Which => ("Which do you mean: {choices}?", &["choices"]),
        Message::SeeOne => ("There is {a} {name} here.", &["name", "a"]),
        Message::SeeMany => ("There are some {name} here.", NAME),
        Message::Carrying => ("You have the {name}.", NAME),
        Message::Taken => ("You take the {name}.", NAME),
        Message::Dropped => ("You put down the {name}.", NAME),
        Message::CannotTake => ("You can't take the {name}.", NAME),
        Message::Unknown => ("I don't know the word \"{word}\".", &["word"]),
        Message::Typo => (
            "I don't know the word \"{word}\". If you meant \"{guess}\", type OOPS {guess}.",
            &["word", "guess"],
        ),
        Message::Refused => ("That doesn't work just now.", &[]),
        Message::Done => ("Done.", &[]),
        Message::Waited => ("Time passes.", &[]),
        Message::EmptyHanded => ("You are carrying nothing.", &[]),
        Message::AlreadyCarried => ("You already have the {name}.", NAME),
        Message::NotCarried => ("You aren't carrying the {name}.", NAME),
        Message::NothingToTake => ("There is nothing here to take.", &[]),
        Message::NothingSpecial => ("You see nothing special about the {name}.", NAME),
        Message::Yourself => ("You look much as you always do.", &[]),
        Message::What => ("Say what to {verb}, too.", &["verb"]),
        Message::Unclear => ("I didn't follow that. Try a verb and a noun, or type HELP.", &[]),
        Message::NoHint => ("There is no hint for this part.", &[]),
        Message::Over => ("The adventure is over. You can UNDO, RESTORE, RESTART or QUIT.", &[]),
    }
}

/// The wording for an object with a proper name, where leaving out the article is not enough.
pub(crate) fn message_by_name(message: Message) -> &'static str {
    match message {
        Message::SeeOne | Message::SeeMany => "You can see {name} here.",
        other => self::message(other).0,
    }
}

pub(crate) const WIN: &str = "win";
pub(crate) const DIE: &str = "die";
const TIMER: &str = "timer";

pub(super) fn tunes() -> [(&'static str, Tune); 3] {
    let tune = |notes: &[(u32, u32)], gap| Tune { notes: notes.to_vec(), gap };
    [
        (WIN, tune(&[(523, 110), (659, 110), (784, 110), (659, 110), (1047, 380)], 20)),
        (DIE, tune(&[(311, 220), (294, 220), (277, 220), (262, 600)], 40)),
        (TIMER, tune(&[(1200, 25), (900, 25), (1200, 25), (900, 25)], 160)),
    ]
}
