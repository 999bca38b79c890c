//! What a trial sets out to do before it makes for the goal.

use rand::RngExt;
use rand::seq::IndexedRandom;
use skoolyard_sim::{Destination, School};

use super::Explorer;
use crate::archive::ShelfId;
use crate::driver::Step;
use crate::model::{NodeId, Outlook, Sketch, Task};
use crate::obstacle::Obstacle;

/// An errand is given up after so many deeds.
pub const ERRAND_DEEDS: u32 = 6;
/// How many candidates are drawn in search of an errand that can be run, and of a good remedy.
const DRAWS: usize = 6;
const REMEDIES: usize = 12;

#[derive(Clone, Copy)]
pub enum Errand {
    Aim {
        node: NodeId,
        deeds_left: u32,
    },
    WaitUntil(u64),
    Go(Destination),
    /// A step of an earlier trial, which began it on that tick.
    Again {
        step: Step,
        began: u64,
    },
}

impl Errand {
    pub const fn aim(node: NodeId) -> Self {
        Self::Aim { node, deeds_left: ERRAND_DEEDS }
    }
}

impl Explorer {
    pub(super) fn errands(&mut self, school: &School, shelf: ShelfId) -> Vec<Errand> {
        let count = [0, 0, 1, 1, 1, 1, 1, 2, 2, 3][self.dice.random_range(0..10u32) as usize];
        if count == 0 || self.findings.trials == 1 {
            return Vec::new();
        }
        let outlook = self.model.outlook(school);
        (0..count).filter_map(|_| self.errand(school, &outlook, shelf)).collect()
    }

    pub(super) fn errand(&mut self, school: &School, outlook: &Outlook, shelf: ShelfId) -> Option<Errand> {
        (0..DRAWS).find_map(|_| self.draw(school, outlook, shelf))
    }

    fn draw(&mut self, school: &School, outlook: &Outlook, shelf: ShelfId) -> Option<Errand> {
        let node = match self.dice.random_range(0..100u32) {
            0..60 if !self.is_blind => {
                let obstacle = self.suspect(shelf)?;
                return self.remedy(outlook, obstacle);
            }
            60..80 => {
                let body = *self.cargo.choose(&mut self.dice)?;
                let load = Vec::from_iter(std::iter::successors(Some(body), |it| school.holder_of(*it)));
                *self.model.carriage.get(load.choose(&mut self.dice)?)?.choose(&mut self.dice)?
            }
            80..90 => {
                return Some(Errand::WaitUntil(school.clock().tick + self.dice.random_range(100..1400)));
            }
            90..93 => return self.anywhere(school).map(Errand::Go),
            _ => *self.model.uses.choose(&mut self.dice)?,
        };
        (!self.model.sketch_in(outlook, node)?.chores.is_empty()).then_some(Errand::aim(node))
    }

    /// One of the obstacles that have been blamed, most often on this very shelf.
    fn suspect(&mut self, shelf: ShelfId) -> Option<Obstacle> {
        let lists = Vec::from_iter(self.archive.blamed(shelf));
        let blame = lists.iter().find(|_| self.dice.random_ratio(3, 4)).or(lists.first())?;
        let suspects = Vec::from_iter(blame.iter());
        suspects.choose_weighted(&mut self.dice, |(_, count)| (**count * 16).isqrt()).ok().map(|(it, _)| **it)
    }

    /// Something that might deal with an obstacle. Most that the model knows are far-fetched, so the direct are favoured.
    pub(super) fn remedy(&mut self, outlook: &Outlook, obstacle: Obstacle) -> Option<Errand> {
        let drawn = self.model.remedies.get(&obstacle)?.sample(&mut self.dice, REMEDIES);
        let sketches = drawn.filter_map(|node| Some((*node, self.model.sketch_in(outlook, *node)?)));
        let open = Vec::from_iter(sketches.filter(|(_, sketch)| !sketch.chores.is_empty()));
        let chosen = open.choose_weighted(&mut self.dice, |(_, it)| 1 + 1_000_000 / detour(it).pow(2));
        chosen.ok().map(|(node, _)| Errand::aim(*node))
    }

    pub(super) fn anywhere(&mut self, school: &School) -> Option<Destination> {
        let game = school.game();
        let places = Vec::from_iter(game.rooms.keys().chain(game.locations.keys()).chain(game.things.keys()));
        places.choose(&mut self.dice).map(|place| Destination::Named(**place))
    }
}

/// How roundabout a sketch is. To stand somewhere and hope is far less sure than to use something.
fn detour(sketch: &Sketch) -> u64 {
    let chores = sketch.chores.iter().map(|it| if matches!(it.task, Task::Use { .. }) { 10 } else { 60 });
    chores.sum::<u64>() + u64::from(sketch.rest)
}
