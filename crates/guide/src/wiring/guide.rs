//! The school and the notebook, read together.

use skoolyard_content::schema::Room;
use skoolyard_content::{Game, Id, Point};
use skoolyard_sim::{Body, School};

use crate::Notebook;
use crate::core::way::footing;
use crate::pyskool::roles::Roles;
use crate::pyskool::trouble::{self, Trouble};

/// Advice on one moment of a game. Making it takes one pass over the cast.
pub struct Guide<'a> {
    pub(crate) school: &'a School,
    pub(crate) game: &'a Game,
    pub(crate) notebook: &'a Notebook,
    pub(crate) roles: Roles,
    pub(crate) troubles: Vec<(Trouble, Id)>,
    pub(crate) hero: Body,
    /// Where the hero stands, or is about to.
    pub(crate) here: Point,
}

impl<'a> Guide<'a> {
    pub fn new(school: &'a School, notebook: &'a Notebook) -> Self {
        let game = school.game();
        let (roles, troubles) = (Roles::of(game), trouble::brewing(school));
        Self { school, game, notebook, roles, troubles, hero: school.hero().body, here: footing(school) }
    }

    /// The room that the hero should be in, from the bell until he is let go.
    pub(crate) fn lesson_room(&self) -> Option<(Id, &'a Room)> {
        let clock = self.school.clock();
        let is_dismissed = self.notebook.register.was_called() && clock.home_room.is_none();
        let id = clock.lesson_in(self.game)?.room.filter(|_| !is_dismissed)?;
        Some((id, self.game.rooms.get(&id)?))
    }

    /// Whether he is sitting through a lesson, in which getting up would earn lines.
    pub fn is_being_taught(&self) -> bool {
        self.school.clock().home_room.is_some()
            && self.hero.pose.is_sitting()
            && self.school.hero_offence().is_none()
    }

    /// The people and things that are in the school just now.
    pub(crate) fn bodies<'b>(
        &self,
        ids: impl IntoIterator<Item = &'b Id>,
    ) -> impl Iterator<Item = (Id, Body)> {
        let actors = ids.into_iter().filter_map(|id| self.school.actor(*id));
        actors.filter(|actor| !actor.body.hidden).map(|actor| (actor.id, actor.body))
    }
}
