//! The next objective, and the plan for the year.

use skoolyard_content::schema::{Condition, Objective};
use skoolyard_content::{Id, Point};

use crate::Guide;
use crate::core::destination::Destination;
use crate::core::way::Way;

/// An objective as the player is shown it.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub id: Id,
    pub text: String,
    pub advice: Option<String>,
    pub progress: Option<Progress>,
    pub destination: Option<Destination>,
    /// The way there, unless there is none or a lesson comes first.
    pub way: Option<Way>,
    /// Whether it is a step of the year's plan, and not something that has cropped up.
    pub is_step: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Shields {
        lit: usize,
        done: usize,
        all: usize,
    },
    /// What each holder of a combination has given away.
    Parts(Vec<Option<char>>),
    Count {
        done: usize,
        all: usize,
        of: &'static str,
    },
    Steps(i32),
    Seconds(i32),
    /// What to do once this is over.
    Then(String),
}

/// One line of the plan.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub id: Id,
    pub text: String,
    pub is_done: bool,
}

impl<'a> Guide<'a> {
    /// The one thing to do next.
    pub fn goal(&self) -> Option<Goal> {
        self.first_goal(|objective| self.all_hold(&objective.when))
    }

    /// The same, leaving aside whatever has cropped up.
    pub fn next_step(&self) -> Option<Goal> {
        self.first_goal(|objective| objective.when.is_empty())
    }

    pub fn plan(&self) -> Vec<Step> {
        let step = |(id, objective): (Id, &Objective)| Step {
            id,
            text: self.fill(objective.text, self.destination_of(objective).as_ref()),
            is_done: self.is_done(objective),
        };
        self.steps().map(step).collect()
    }

    pub fn advice(&self, objective: Id) -> Option<String> {
        let row = self.game.objectives.get(&objective)?;
        Some(self.fill_if_known(row.advice?, self.destination_of(row).as_ref()))
    }

    /// The hints that the player has asked for, and how many more there are.
    pub fn hints(&self, objective: Id) -> (Vec<String>, usize) {
        let Some(row) = self.game.objectives.get(&objective) else { return (Vec::new(), 0) };
        let (shown, hidden) = row.hints.split_at(self.notebook.hints_asked(objective).min(row.hints.len()));
        let destination = self.destination_of(row);
        (shown.iter().map(|hint| self.fill_if_known(*hint, destination.as_ref())).collect(), hidden.len())
    }

    /// How many steps of the plan are done, and how many it has.
    pub(crate) fn steps_done(&self) -> (usize, usize) {
        self.steps().fold((0, 0), |(done, all), (_, step)| (done + usize::from(self.is_done(step)), all + 1))
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = (Id, &'a Objective)> {
        self.in_order().filter(|(_, it)| it.when.is_empty() && self.all_hold(&it.needs))
    }

    fn in_order(&self) -> impl Iterator<Item = (Id, &'a Objective)> + use<'a> {
        let mut objectives = Vec::from_iter(self.game.objectives.iter().map(|(id, it)| (*id, it)));
        objectives.sort_by_key(|(_, objective)| objective.order);
        objectives.into_iter()
    }

    fn first_goal(&self, applies: impl Fn(&Objective) -> bool) -> Option<Goal> {
        let (id, objective) =
            self.in_order().find(|(_, it)| applies(it) && self.all_hold(&it.needs) && !self.is_done(it))?;
        let (destination, is_step) = (self.destination_of(objective), objective.when.is_empty());
        let is_allowed = |at: &Point| match self.lesson_room().filter(|_| is_step) {
            Some(_) if self.is_being_taught() => *at == self.here,
            Some((_, room)) => room.holds(*at),
            None => true,
        };
        let way = destination.and_then(|it| Way::to(self.school, it.at.filter(is_allowed)?));
        Some(Goal {
            id,
            text: self.fill(objective.text, destination.as_ref()),
            advice: objective.advice.map(|advice| self.fill(advice, destination.as_ref())),
            progress: objective.progress.and_then(|measure| self.measure(measure, way.as_ref())),
            destination,
            way,
            is_step,
        })
    }

    pub(crate) fn destination_of(&self, objective: &Objective) -> Option<Destination> {
        self.destination(objective.target?)
    }

    fn all_hold(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    pub(crate) fn is_done(&self, objective: &Objective) -> bool {
        objective.until.iter().any(|condition| self.holds(condition))
    }
}
