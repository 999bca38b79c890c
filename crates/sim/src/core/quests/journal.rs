//! What a player can see of the quests.

use skoolyard_content::{Id, Point, Text};
use skoolyard_quest::{Item, Journal};

use super::{Host, Quests, with_quest};
use crate::simulation::School;

impl School {
    fn host(&self) -> Host<'_> {
        Host { world: &self.world, game: self.game() }
    }

    fn quests(&self) -> &Quests {
        self.world.resource()
    }

    /// What the hero could do just now. To do one, make it the [`deed`](crate::Input::deed) of the next tick.
    pub fn offers(&self) -> Vec<Text> {
        let offers = self.quests().iter().flat_map(|(_, quest)| quest.offered(&self.host()));
        offers.map(|offer| Text::new(&offer.label)).collect()
    }

    /// The objects that lie about the school, each with the position of someone standing over it.
    pub fn objects_lying(&self) -> impl Iterator<Item = (Item<'_>, Point)> {
        let lying = self.quests().iter().flat_map(|(_, quest)| quest.lying());
        lying.filter_map(|(item, site)| Some((item, self.host().point(site)?)))
    }

    pub fn objects_carried(&self) -> impl Iterator<Item = Item<'_>> {
        self.quests().iter().flat_map(|(_, quest)| quest.carried())
    }

    /// Each quest's page in the notebook. One with no title is only a school rule, and has none.
    pub fn journals(&self) -> impl Iterator<Item = (Id, Journal)> {
        let pages = self.quests().iter().map(|(id, quest)| (id, quest.journal(&self.host())));
        pages.filter(|(id, _)| self.game().quests.get(id).is_some_and(|quest| quest.title.is_some()))
    }

    /// Adds the next step of a quest's present hint to its page.
    pub fn ask_for_hint(&mut self, quest: Id) {
        let game = self.game().clone();
        with_quest(&mut self.world, &game, quest, |quest, host| quest.next_hint(host));
    }
}
