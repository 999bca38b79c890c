//! Each condition, effect, event and step as a phrase, with `{}` for each of its arguments.

use skoolyard_maker::Value;

use super::Dialect;

type Phrases = &'static [(&'static str, &'static str)];

/// Each table is in the order in which its terms are offered. Any other is worded from its name, and comes after.
const CONDITIONS: Phrases = &[
    ("Has", "the player has {}"),
    ("In", "the player is in {}"),
    ("Near", "the player is near {}"),
    ("Visited", "the player has been in {}"),
    ("EmptyHanded", "the player is empty-handed"),
    ("Flag", "{} is set"),
    ("AtLeast", "{} is at least {}"),
    ("Exactly", "{} is exactly {}"),
    ("Not", "it is NOT true that {}"),
    ("Any", "any of these is true: {}"),
    ("All", "all of these are true: {}"),
    ("After", "the time is at or after {}"),
    ("Before", "the time is before {}"),
    ("At", "{} is at {}"),
    ("Within", "{} is near {} (within {} columns)"),
    ("Used", "the player has done {} today"),
    ("Noticed", "someone has noticed {} today"),
    ("Running", "{} is running"),
    ("Score", "the score is at least {}"),
    ("Chance", "by luck, {} times in 100"),
    ("Loose", "{} is lying loose"),
    ("Hidden", "{} is hidden"),
    ("About", "{} is about"),
    ("Moving", "{} is moving"),
    ("Laden", "{} has something big in hand"),
    ("Sees", "{} is in a position to see {}"),
    ("SeenBy", "the player is seen by {}"),
    ("Doing", "{} is busy with {}"),
    ("Is", "{} is the same as {}"),
    ("HasRoom", "{} has room for {}"),
    ("Many", "the number of {} at {} is at least {}"),
    ("Someone", "there is a {} of whom all this is true: {}"),
    ("DoorOpen", "{} is open"),
    ("Day", "the day is {}"),
    ("Lesson", "the lesson is {}"),
    ("Playtime", "it is playtime"),
    ("Signalled", "{} is signalled"),
    ("OnFloor", "the player is on the floor {}"),
    ("Between", "the player is between columns {} and {}"),
    ("Pressing", "the key is down for {}"),
    ("LeverRepeated", "a lever has been pulled twice today"),
    ("LinesOver", "the player has more than {} lines"),
];

const EFFECTS: Phrases = &[
    ("Say", "say {}"),
    ("Set", "set the flag {}"),
    ("Clear", "clear the flag {}"),
    ("Add", "count up {} by {}"),
    ("SetTo", "make {} exactly {}"),
    ("Emit", "give off {} from {}"),
    ("Take", "pick up {}"),
    ("Drop", "put down {}"),
    ("Put", "move {} to {}"),
    ("Remove", "take away {}"),
    ("DropAll", "drop everything"),
    ("Travel", "move the player to {}"),
    ("TravelRandom", "move the player to one of {}"),
    ("Start", "start the timer {}"),
    ("Stop", "stop the timer {}"),
    ("Play", "play the sound {}"),
    ("Points", "give points, once, for {} worth {}"),
    ("Win", "win"),
    ("Die", "lose the game"),
    ("Lose", "lose the day, because {}"),
    ("Remark", "{} remarks one of {}"),
    ("Speak", "{} stops and says {}"),
    ("OpenDoor", "open {}"),
    ("ShutDoor", "shut {}"),
    ("If", "if {} then {} or else {}"),
    ("Spawn", "bring out a spare {} at {}"),
    ("Empty", "turn out {}"),
    ("Send", "send {} off to do {}"),
    ("Queue", "have {} drop everything for {}"),
    ("Reveal", "fill in the logbook for {}"),
    ("Checkpoint", "mark a checkpoint called {}"),
    ("Signal", "raise the signal {}"),
    ("Unsignal", "lower the signal {}"),
    ("Lines", "give the player {} lines"),
    ("GiveLines", "have {} give {} lines, because {}"),
];

const EVENTS: Phrases = &[
    ("Begin", "the game begins"),
    ("Enter", "the player enters {}"),
    ("Turn", "a move ends"),
    ("Stimulus", "something gives off {}"),
    ("Signal", "something raises the signal {}"),
    ("Bell", "the bell rings"),
    ("Running", "the player takes a stride"),
    ("Hit", "the player hits {}"),
    ("Write", "the player writes, on the board in {} the words {}"),
    ("Offence", "the player commits {}"),
];

const STEPS: Phrases = &[
    ("GoTo", "go to {}"),
    ("Wait", "wait for {} ticks"),
    ("Remark", "remark one of {}"),
    ("Face", "face {}"),
    ("Pose", "hold the pose {} for {} ticks"),
    ("WalkAround", "walk about {} times, in columns {}"),
    ("Restart", "start these steps again"),
    ("Do", "make this happen: {}"),
    ("WaitFor", "wait until {}"),
    ("Search", "search the hiding places within {} columns"),
    ("Approach", "go up to {}"),
    ("GoToXY", "go to column {} of row {}"),
    ("Stay", "stay for good in the pose {}"),
    ("SayTo", "say to {} the words {}"),
    ("StopUnless", "stop unless {}"),
    ("SkipUnless", "unless {} skip {} steps"),
    ("Call", "follow the list {}"),
];

pub fn known(type_name: &str) -> Phrases {
    match type_name {
        "Condition" => CONDITIONS,
        "Effect" => EFFECTS,
        "Trigger" => EVENTS,
        "Command" => STEPS,
        _ => &[],
    }
}

/// The words before each of so many arguments, and then those after the last.
pub fn words(type_name: &str, term: &str, arguments: usize, dialect: Dialect) -> Vec<String> {
    let phrase = match known(type_name).iter().find(|(name, _)| *name == term) {
        Some((_, phrase)) if dialect == Dialect::Adventure => (*phrase).to_owned(),
        Some(("Win", _)) if dialect == Dialect::Quest => "finish the quest".into(),
        Some(("Win", _)) => "win the day".into(),
        Some((_, phrase)) => phrase.replace("the player", "the hero"),
        None => spaced_out(term),
    };
    let mut words = Vec::from_iter(phrase.split("{}").map(|words| words.trim().to_owned()));
    words.resize(words.len().max(arguments + 1), String::new());
    words
}

/// `never runs` for `NeverRuns`.
fn spaced_out(name: &str) -> String {
    let letters =
        name.chars().flat_map(|it| it.is_uppercase().then_some(' ').into_iter().chain(it.to_lowercase()));
    String::from_iter(letters).trim().into()
}

/// A game's condition as a clause. `called` words an ID.
pub fn clause(condition: &Value, called: &dyn Fn(&str) -> String) -> String {
    let arguments = condition.items();
    if let ("Not", [inner]) = (condition.word(), arguments) {
        let plain = clause(inner, called);
        return match inner.word() {
            "Has" => plain.replacen(" has ", " does not have ", 1),
            "In" | "Near" | "Flag" | "At" | "Within" => plain.replacen(" is ", " is not ", 1),
            _ => format!("it is not true that {plain}"),
        };
    }
    let worded = |value: &Value| match value {
        Value::Text(id) => called(id),
        Value::List(items) => Vec::from_iter(items.iter().map(|it| clause(it, called))).join("; "),
        _ => value.to_string(),
    };
    let words = words("Condition", condition.word(), arguments.len(), Dialect::Game).into_iter();
    let pieces =
        words.enumerate().flat_map(|(at, words)| [words, arguments.get(at).map(worded).unwrap_or_default()]);
    Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join(" ")
}
