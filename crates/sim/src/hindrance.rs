//! Why something that can be used offers nothing just now.

use skoolyard_content::schema::{Condition, Time};
use skoolyard_content::{Game, Id};

use crate::core::actor::WorldExt;
use crate::core::rules::Parties;
use crate::simulation::School;

/// What stands in the way of a use, from the soonest put right to the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    HandsFull,
    /// The hero does not have this person or thing.
    Lacks(Id),
    NotBefore(Time),
    Other,
    Done,
    AnotherDay,
}

impl Hindrance {
    fn of(game: &Game, unmet: &Condition) -> Self {
        match unmet {
            Condition::Day(_) => Self::AnotherDay,
            Condition::After(time) => Self::NotBefore(*time),
            Condition::EmptyHanded => Self::HandsFull,
            Condition::Has(name) => {
                let bodies = game.bodies_named(&name.value).iter();
                bodies.copied().find(|it| game.bulk(*it).is_some()).map_or(Self::Other, Self::Lacks)
            }
            Condition::Any(each) => {
                each.iter().map(|it| Self::of(game, it)).min_by_key(|it| it.rank()).unwrap_or(Self::Other)
            }
            Condition::Not(inner) => match **inner {
                Condition::Laden(_) => Self::HandsFull,
                Condition::Used(_) => Self::Done,
                Condition::Day(_) => Self::AnotherDay,
                _ => Self::Other,
            },
            _ => Self::Other,
        }
    }

    const fn rank(self) -> u8 {
        match self {
            Self::HandsFull => 0,
            Self::Lacks(_) => 1,
            Self::NotBefore(_) => 2,
            Self::Other => 3,
            Self::Done => 4,
            Self::AnotherDay => 5,
        }
    }
}

impl School {
    /// The worst that stands in the way of the likeliest use on something, unless one could be offered.
    pub fn hindrance(&self, body: Id) -> Option<Hindrance> {
        let game = self.game();
        let situation = Parties::hero(&self.world).with(self.world.actor(body)?).find(&self.world, game);
        let uses =
            game.uses.values().filter(|it| it.on.is_some_and(|on| game.bodies_named(&on).contains(&body)));
        let worst = uses.map(|it| {
            let unmet = it.when.iter().filter(|condition| !situation.holds(condition));
            unmet.map(|condition| Hindrance::of(game, condition)).max_by_key(|it| it.rank())
        });
        worst.min_by_key(|it| it.map(Hindrance::rank))?
    }
}
