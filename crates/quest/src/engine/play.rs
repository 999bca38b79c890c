//! An adventure or quest in progress.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use skoolyard_content::Text;

use super::machine::Flow;
use super::{Machine, Output, School, View, World, cost};
use crate::Rules;

#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub rules: Arc<Rules>,
    pub world: World,
    pub(super) dice: Pcg32,
    /// How many steps of each hint have been shown.
    pub(super) hints_shown: Vec<usize>,
    /// The operations that one move or event may take, and those that the last one took.
    pub(super) allowance: usize,
    pub(super) work: usize,
}

impl Play {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let (world, hints_shown) = (World::new(&rules), vec![0; rules.hints.len()]);
        Self {
            rules,
            world,
            dice: Pcg32::seed_from_u64(seed),
            hints_shown,
            allowance: cost::MOVE_ALLOWANCE,
            work: 0,
        }
    }

    pub fn view<'a>(&'a self, school: Option<&'a dyn School>) -> View<'a> {
        View { rules: &self.rules, world: &self.world, school }
    }

    /// Lets something happen, and gives what came of it.
    pub fn run(
        &mut self,
        school: Option<&dyn School>,
        happen: impl FnOnce(&mut Machine) -> Flow,
    ) -> Vec<Output> {
        let mut out = Vec::new();
        let mut machine = Machine::new(&self.rules, &mut self.world, &mut self.dice);
        machine.school = school.map(|school| school as &dyn School);
        machine.out = Some(&mut out);
        machine.allowance = self.allowance;
        // An ending is in the world and the output already.
        let _ = happen(&mut machine);
        self.work = machine.work;
        out
    }

    pub const fn is_overspent(&self) -> bool {
        self.work > self.allowance
    }

    /// The next step of the hint for this part, or its last again.
    pub fn next_hint(&mut self, school: Option<&dyn School>) -> Option<String> {
        let hint = self.view(school).hint()?;
        let steps: &[Text] = &self.rules.hints[hint].steps;
        self.hints_shown[hint] = steps.len().min(self.hints_shown[hint] + 1);
        Some(self.view(school).fill(steps[self.hints_shown[hint] - 1].as_str(), &[]))
    }
}
