//! Dealing a caper from a game.

use std::sync::Arc;

use super::Game;
use crate::caper::{Code, Deal, Recipe, Slots};
use crate::schema::{Alternative, Duty};
use crate::{Diagnostic, Id, Map, Report, Text};

impl Game {
    pub(crate) fn made_from(self, recipe: Arc<Recipe>) -> Self {
        Self { recipe: Some(recipe), ..self }
    }

    /// Which caper it is, if it is one.
    pub const fn caper(&self) -> Option<&Deal> {
        self.caper.as_ref()
    }

    pub fn alternative(&self, id: Id) -> Option<&Alternative> {
        Slots(&self.capers).get(id)
    }

    /// A few capers that have every alternative between them.
    pub fn sample_capers(&self) -> Vec<Deal> {
        Slots(&self.capers).samples()
    }

    /// The game that it was dealt from, if it is a caper.
    pub fn undealt(&self) -> Option<Self> {
        self.caper.as_ref().and(self.recipe.as_ref())?.make(std::iter::empty(), &mut Report::default())
    }

    /// The game as this caper, or as none. It is itself if it is that already.
    pub fn as_caper(self: Arc<Self>, wanted: Option<&Deal>) -> Option<Arc<Self>> {
        match wanted {
            same if same == self.caper() => Some(self),
            Some(deal) => self.deal(deal, &mut Report::default()).map(Arc::new),
            None => self.undealt().map(Arc::new),
        }
    }

    /// One of its capers, unless that has an error. It takes some milliseconds, and may be asked of another caper.
    pub fn deal(&self, wanted: &Deal, report: &mut Report) -> Option<Self> {
        let Some(recipe) = &self.recipe else {
            report.push(Diagnostic::error("this game has no capers"));
            return None;
        };
        let deal = Slots(&self.capers).complete(wanted);
        let picked = deal.picks.iter().filter_map(|&id| self.alternative(id));
        let mut game = recipe.make(picked.clone().map(|it| &it.layer), report)?;
        // The other days have been needed until now, since the game's conditions may name them.
        let Some((id, mut day)) = game.content.days.pop() else {
            report.push(Diagnostic::error("a caper is played on the last of `days`, and this one has none"));
            return None;
        };
        let story = day.morning.into_iter().chain(picked.filter_map(|it| it.told)).map(Text::as_str);
        let story = Vec::from_iter(story).join("\n");
        day.morning = (!story.is_empty()).then(|| Text::new(&story));
        game.content.days = Map::from_iter([(id, day)]);
        game.content.routines.iter_mut().for_each(|(&owner, duties)| shuffle(deal.code, owner, duties));
        Some(Self { caper: Some(deal), ..game })
    }
}

/// Deals the times of someone's movable duties out among them.
fn shuffle(code: Code, owner: Id, duties: &mut Map<Duty>) {
    let mut movable = Vec::from_iter(duties.iter_mut().filter(|(_, duty)| duty.movable));
    let times = Vec::from_iter(movable.iter().map(|(_, duty)| (duty.from, duty.until)));
    movable.sort_by_key(|(id, _)| code.lot(owner, **id));
    movable.into_iter().zip(times).for_each(|((_, duty), time)| (duty.from, duty.until) = time);
}
