//! Where the player is listening from: a place in the school, a menu, or the title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_content::schema::Condition;
use skoolyard_sim::School;

use super::SPREAD;
use super::source::balance;
use crate::{Menu, Screen, Session, Story, Tool};

/// The columns between the hero and a sound that is as far to one side as any.
const FULL_WIDTH: f32 = 20.0;
/// How many columns a row counts as, since there are floors in the way.
const ROW: f32 = 2.0;
/// The level of music and ambience under a menu.
const UNDER_A_MENU: f32 = 0.45;

/// The levels, left and right, at which the hero hears a sound that dies away in `range` columns.
pub fn heard_from(school: &School, at: Option<Point>, range: i32, volume: f32) -> [f32; 2] {
    let Some(at) = at.filter(|_| range > 0) else { return [volume; 2] };
    let hero = school.hero().body.at;
    let (across, down) = ((at.x - hero.x) as f32, (at.y - hero.y) as f32);
    let nearness = (1.0 - across.hypot(down * ROW) / range as f32).max(0.0);
    balance((across / FULL_WIDTH).clamp(-1.0, 1.0) * SPREAD, volume * nearness * nearness.sqrt())
}

/// What decides which music and ambience there is.
#[derive(SystemParam)]
pub struct Setting<'w, 's> {
    screen: Res<'w, State<Screen>>,
    menu: Res<'w, State<Menu>>,
    session: Option<Res<'w, Session>>,
    other_pastimes: Query<'w, 's, (), Or<(With<Story>, With<Tool>)>>,
}

impl Setting<'_, '_> {
    pub fn school(&self) -> Option<&School> {
        self.session.as_ref().map(|session| &session.school)
    }

    /// Whether something that is for the title, or else for play, belongs here.
    pub fn suits(&self, on_title: bool, when: &[Condition]) -> bool {
        let is_here = match self.screen.get() {
            Screen::Title => on_title && self.other_pastimes.is_empty(),
            Screen::Playing => on_title == self.is_ending(),
            _ => false,
        };
        is_here && self.holds(when)
    }

    /// With no game in progress, no condition does.
    pub fn holds(&self, when: &[Condition]) -> bool {
        self.school().map_or(when.is_empty(), |school| school.holds(when))
    }

    /// Whether play has stopped, on a day that is won or lost or a game that is over.
    pub fn is_hushed(&self) -> bool {
        let has_stopped = |school: &School| school.today().outcome.is_some() || school.score().game_over;
        !self.is_ending() && self.school().is_some_and(has_stopped)
    }

    pub fn level(&self) -> f32 {
        let is_paused = *self.screen == Screen::Playing && *self.menu != Menu::None && !self.is_ending();
        if is_paused { UNDER_A_MENU } else { 1.0 }
    }

    fn is_ending(&self) -> bool {
        *self.menu == Menu::Ending
    }
}
