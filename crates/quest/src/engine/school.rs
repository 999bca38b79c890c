//! What a quest needs to be told about the school.

use skoolyard_content::adventure::{Condition, Trigger};
use skoolyard_content::{Id, Point};

pub trait School {
    /// Answers one of the conditions that only the school can, such as `Lesson` or `SeenBy`.
    fn holds(&self, condition: &Condition) -> bool;

    /// Where the hero stands, which is where anything that he drops will lie.
    fn hero(&self) -> Point;

    /// Whether the hero can reach something that lies there.
    fn reaches(&self, site: Site) -> bool;

    /// Whether that is inside this room, or at this location.
    fn is_at(&self, site: Site, place: Id) -> bool;
}

/// Where something lies in the school.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A room or a location.
    Named(Id),
    Spot(Point),
}

/// Something that has happened in the school.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The hero has come into this room.
    Enter(Id),
    /// His fist or pellet has landed on this character, or on this object of the quest.
    Hit(Id),
    Bell,
    /// He has finished writing on the board in this room, which now says this.
    Write(Id, String),
    Signal(Id),
    /// He has finished a stride.
    Running,
    Offence(Id),
    Stimulus(Id),
}

impl Event {
    pub(super) fn sets_off(&self, trigger: &Trigger) -> bool {
        match (self, trigger) {
            (Self::Bell, Trigger::Bell) | (Self::Running, Trigger::Running) => true,
            (Self::Hit(id), Trigger::Hit(wanted))
            | (Self::Signal(id), Trigger::Signal(wanted))
            | (Self::Stimulus(id), Trigger::Stimulus(wanted))
            | (Self::Offence(id), Trigger::Offence(wanted)) => *id == wanted.value,
            (Self::Write(room, board), Trigger::Write(wanted, text)) => {
                // A line may have broken between two words, or inside one.
                let holds = |joint| {
                    board.replace('\n', joint).to_lowercase().contains(&text.value.as_str().to_lowercase())
                };
                *room == wanted.value && (holds(" ") || holds(""))
            }
            _ => false,
        }
    }
}
