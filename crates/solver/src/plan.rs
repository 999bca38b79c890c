//! A way to win, as keys and as steps that a person could follow.

use std::fmt;

use skoolyard_content::language::Time;
use skoolyard_content::{Game, Id, Point};
use skoolyard_sim::{Destination, Input};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Each tick on which a key is down, by the school's clock.
    pub inputs: Vec<(u64, Input)>,
    pub steps: Vec<PlanStep>,
    /// The levers that it pulls, each once, in order.
    pub levers: Vec<Id>,
    pub won_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlanStep {
    /// When it is finished.
    pub tick: u64,
    pub time: Time,
    /// Where the hero then stands.
    pub at: Point,
    pub deed: Deed,
    /// Whether he holds the key that makes him faster on his way there.
    pub hurries: bool,
    /// Who ended the day when this use was left out, and all else was done as before.
    pub foils: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Use { id: Id, on: Option<Id> },
    Go { place: Destination },
    Wait,
}

impl Plan {
    pub fn input_at(&self, tick: u64) -> Input {
        let found = self.inputs.binary_search_by_key(&tick, |(tick, _)| *tick);
        found.map(|index| self.inputs[index].1).unwrap_or_default()
    }
}

impl Deed {
    /// Puts it for an author, with the IDs that he wrote.
    pub fn describe(self, game: &Game) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Use { id, on } => {
                let (label, is_lever) =
                    (game.label_of(id, on), game.uses.get(&id).is_some_and(|it| it.lever.is_some()));
                write!(f, "{label} ({}`{id}`", if is_lever { "lever " } else { "" })?;
                on.map_or(Ok(()), |on| write!(f, " on `{on}`"))?;
                f.write_str(")")
            }
            Self::Go { place: Destination::At(at) } if let Some((room, _)) = game.room_at(at) => {
                write!(f, "Go to {at}, in {room}")
            }
            Self::Go { place } => write!(f, "Go to {place}"),
            Self::Wait => f.write_str("Wait"),
        })
    }
}
