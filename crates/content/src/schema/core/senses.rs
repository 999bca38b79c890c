//! What can be seen, heard and smelt, and what people do about it.

use serde::{Deserialize, Serialize};

use crate::language::{Condition, Effect};
use crate::layer::{Kind, Value, naming, record, within};
use crate::schema::{Command, TERMS};
use crate::shape::described;
use crate::{Id, Text};

record! {
    pub struct Stimulus / StimulusPatch {
        /// What the logbook calls it, as in "a bark".
        name: Text,
        /// How it is noticed.
        sense: Sense,
        /// How many columns it carries in the open.
        strength: i32 = 10 => within(0, 200),
        /// What must hold of `"$it"`, which `gives` it, for it to be given just now.
        when: Vec<Condition> => TERMS,
        /// The ticks for which it goes on after `Emit`.
        lasts: i32 = 20 => within(4, 1_000_000),
        /// Whether it drowns any other of its sense that is weaker where the listener is.
        masks: bool = false,
    }

    /// What someone does about a stimulus. In it he is `"$me"`, and the source is `"$it"`.
    pub struct Heed / HeedPatch {
        /// The stimulus that sets it off.
        notices: Id => naming(Kind::Stimulus),
        /// What must be true for him to take notice.
        when: Vec<Condition> => TERMS,
        /// The ticks for which he must sense it first.
        after: i32 = 0 => within(0, 100_000),
        /// The ticks after he has finished for which he does not heed it again.
        rest: i32 = 100 => within(0, 1_000_000),
        /// It breaks in on any heed with a lower number.
        priority: i32 = 1 => within(0, 1000),
        /// What the logbook calls it. By default, its ID.
        label: Option<Text>,
        icon: Option<Id> => naming(Kind::Piece),
        /// What is drawn over his head meanwhile.
        mark: Option<Id> => naming(Kind::Piece),
        /// What happens at once.
        then: Vec<Effect> => TERMS,
        /// What he then does, before he goes back to what he was doing.
        steps: Vec<Command> => TERMS,
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Sense {
        /// It must be ahead of him, on his level, with no wall or shut door between.
        Sight,
        /// Walls, shut doors and floors weaken it.
        Sound,
        /// The same, but it does not pass through floors.
        Smell,
        /// It reaches everyone, wherever he is.
        News,
    }
}

impl Value for Sense {}
