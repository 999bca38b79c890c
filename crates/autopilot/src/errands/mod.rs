//! The things worth doing, given how far the hero has got. Each module has one link of the chain.

mod ambush;
mod boards;
mod cups;
mod desks;
mod frog;
mod kisses;
mod safe;
mod sherry;
mod shields;

use std::rc::Rc;

use skoolyard_content::Game;
use skoolyard_sim::School;

use crate::atlas::{Atlas, Stance};
use crate::forecast::Sighting;
use crate::notebook::Notebook;
use crate::take::{Outcome, Take};

/// Somewhere to go, and something to do there.
pub struct Errand {
    pub stance: Stance,
    /// The tick by which he must be there, if it depends on someone else's being somewhere.
    pub due: Option<u64>,
    /// The lines that it is worth, before he grows impatient.
    pub worth: i64,
    /// Whether it ends the year, so that lines no longer matter.
    pub wins: bool,
    /// Whether there is any point in setting out.
    pub is_ripe: Box<dyn Fn(&School) -> bool>,
    pub act: Box<dyn Fn(&mut Take) -> Outcome>,
}

impl Errand {
    fn new(stance: Stance, act: impl Fn(&mut Take) -> Outcome + 'static) -> Self {
        Self { stance, due: None, worth: 0, wins: false, is_ripe: Box::new(|_| true), act: Box::new(act) }
    }

    fn due(self, tick: u64) -> Self {
        Self { due: Some(tick), ..self }
    }

    fn worth(self, worth: i64) -> Self {
        Self { worth, ..self }
    }

    fn when(self, is_ripe: impl Fn(&School) -> bool + 'static) -> Self {
        Self { is_ripe: Box::new(is_ripe), ..self }
    }
}

/// What the errands are chosen from.
pub struct Outlook<'a> {
    game: &'a Game,
    school: &'a School,
    notebook: &'a Notebook,
    atlas: &'a Atlas<'a>,
    /// The periods since he last made progress.
    idle_periods: i64,
    look_ahead: &'a mut dyn FnMut() -> Vec<Sighting>,
    sightings: Option<Rc<[Sighting]>>,
}

impl<'a> Outlook<'a> {
    pub fn new(
        school: &'a School,
        notebook: &'a Notebook,
        atlas: &'a Atlas<'a>,
        idle_periods: i64,
        look_ahead: &'a mut dyn FnMut() -> Vec<Sighting>,
    ) -> Self {
        Self { game: school.game(), school, notebook, atlas, idle_periods, look_ahead, sightings: None }
    }

    fn nearest(&self, stances: impl IntoIterator<Item = Stance>) -> Option<Stance> {
        let hero = self.school.hero().body.at;
        stances.into_iter().min_by_key(|stance| self.atlas.ticks(hero, stance.at).unwrap_or(u64::MAX))
    }

    /// The forecast, which is made only if some errand asks for it.
    fn sightings(&mut self) -> Rc<[Sighting]> {
        self.sightings.get_or_insert_with(|| (self.look_ahead)().into()).clone()
    }
}

pub fn wanted(outlook: &mut Outlook) -> Vec<Errand> {
    let links = [
        shields::errands,
        safe::errands,
        desks::errands,
        cups::errands,
        sherry::errands,
        frog::errands,
        kisses::errands,
    ];
    let mut errands: Vec<_> = links.into_iter().flat_map(|link| link(outlook)).collect();
    errands.retain(|errand| outlook.atlas.is_ground(errand.stance.at));
    errands
}
