//! What the model asks of a school.

use skoolyard_content::language::Condition::{self, AtLeast, Exactly};
use skoolyard_content::language::Time;
use skoolyard_content::schema::Sense;
use skoolyard_content::{Game, Id};
use skoolyard_sim::{Emission, School};

use super::{Model, Roles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// A condition from the content, by its index in the model.
    Written(usize),
    /// It is this many minutes past midnight, or later.
    After(i32),
    About(Id),
    Concealed(Id),
    Held {
        body: Id,
        by: Id,
    },
    Follows {
        who: Id,
        list: Id,
    },
    InTheAir {
        stimulus: Id,
        source: Id,
    },
    /// Someone is near enough to a source that he might sense it.
    InRange {
        who: Id,
        stimulus: Id,
        source: Id,
    },
}

impl Model {
    /// `air` is what the school is giving off, which is too slow to work out for each fact.
    pub(super) fn is_so(&self, school: &School, air: &[Emission], fact: Fact) -> bool {
        let game = school.game();
        match fact {
            Fact::Written(index) => {
                let (condition, Roles { me, it }) = &self.written[index];
                school.holds_for(*me, *it, condition)
            }
            Fact::After(minute) => school.today().time >= Time(minute),
            Fact::About(body) => school.place(body).is_some(),
            Fact::Concealed(body) => game.bodies_named(&body).iter().all(|it| school.is_concealed(*it)),
            Fact::Held { body, by } => {
                game.bodies_named(&body).iter().any(|it| school.holder_of(*it) == Some(by))
            }
            Fact::Follows { who, list } => school.list_of(who) == Some(list),
            Fact::InTheAir { stimulus, source } => air.iter().any(|it| {
                it.stimulus == stimulus && it.by.is_none_or(|by| game.bodies_named(&source).contains(&by))
            }),
            Fact::InRange { who, stimulus, source } => is_in_range(school, game, who, stimulus, source),
        }
    }

    /// The condition as the author wrote it.
    pub fn spell(&self, fact: Fact, wanted: bool) -> Option<String> {
        let Fact::Written(index) = fact else { return None };
        let text = spell(&self.written[index].0);
        Some(if wanted { text } else { format!("Not({text})") })
    }

    /// The person or thing that a fact wants at some place, and that place.
    pub fn delivery(&self, fact: Fact) -> Option<(Id, Id)> {
        let Fact::Written(index) = fact else { return None };
        let (Condition::At(body, place) | Condition::Many(body, place, _), roles) = &self.written[index]
        else {
            return None;
        };
        Some((roles.resolve(body.value), roles.resolve(place.value)))
    }

    /// The variable that a fact wants at some number, and that number.
    pub fn quota(&self, fact: Fact) -> Option<(Id, i32)> {
        let Fact::Written(index) = fact else { return None };
        match self.written[index].0 {
            AtLeast(variable, number) | Exactly(variable, number) => Some((variable.value, number)),
            _ => None,
        }
    }
}

pub fn spell(condition: &Condition) -> String {
    ron::to_string(condition).unwrap_or_default().replace("\",", "\", ")
}

fn is_in_range(school: &School, game: &Game, who: Id, stimulus: Id, source: Id) -> bool {
    let (Some(stimulus), Some(from), Some(to)) =
        (game.stimuli.get(&stimulus), school.place(source), school.place(who))
    else {
        return false;
    };
    let (columns, rows) = ((from.x - to.x).abs(), (from.y - to.y).abs());
    match stimulus.sense {
        Sense::News => true,
        Sense::Sound => columns + rows * game.settings.row_muffles <= stimulus.strength,
        Sense::Sight | Sense::Smell => rows == 0 && columns <= stimulus.strength,
    }
}
