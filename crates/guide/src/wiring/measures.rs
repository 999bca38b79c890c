//! How far the player has got with an objective.

use skoolyard_content::schema::Measure;
use skoolyard_sim::{Lock, ShieldStage};

use crate::Guide;
use crate::core::objective::Progress;
use crate::core::way::Way;

impl Guide<'_> {
    pub(crate) fn measure(&self, measure: Measure, way: Option<&Way>) -> Option<Progress> {
        let Self { school, game, notebook, .. } = *self;
        let parts = |lock| Progress::Parts(self.parts(lock).into_iter().map(|(_, part)| part).collect());
        let count = |(done, all), of| Progress::Count { done, all, of };
        Some(match measure {
            Measure::Shields => {
                let (all, lit) = (game.shields.len(), school.shields().filter(|(it, _)| it.flashing).count());
                let done = if school.year().stage == ShieldStage::StopShields { all - lit } else { lit };
                Progress::Shields { lit, done, all }
            }
            Measure::SafeLetters => parts(Lock::Safe),
            Measure::BikeDigits => parts(Lock::Bike),
            Measure::StoreroomLetters => parts(Lock::Storeroom),
            Measure::Guesses => count((notebook.year.wrong_guesses.len(), self.orders()?), "guesses tried"),
            Measure::Desks => count(
                (notebook.desks_searched().len(), game.desks.values().map(Vec::len).sum()),
                "desks searched",
            ),
            Measure::Distance => Progress::Steps(way?.steps()),
            Measure::Bell => Progress::Seconds(school.clock().remaining / game.settings.ticks_per_second),
            Measure::NextStep => {
                let (_, step) = self.steps().find(|(_, step)| !self.is_done(step))?;
                Progress::Then(self.fill(step.text, self.destination_of(step).as_ref()))
            }
            Measure::Plan => count(Some(self.steps_done()).filter(|(_, all)| *all > 0)?, "goals met"),
        })
    }
}
