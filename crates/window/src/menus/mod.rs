//! The menus, which are chalk on a blackboard. Play stops while one is up.

mod blackboard;
mod chalk;
mod game_over;
mod help;
mod mods;
mod pause;
mod rebinding;
mod renaming;
mod school_keys;
mod settings;
mod title;
mod title_picture;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub use self::blackboard::{Blackboard, Hotspots, Row};
pub use self::mods::ChoicesFile;
pub use self::title::FirstGame;
use crate::controls::{Control, Presses};
use crate::days::is_game_with_days;
use crate::loading::Stage;
use crate::{FrameStep, Screen};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Main,
    Pause,
    Help,
    Mods,
    Adventures,
    Settings,
    Controls,
    Names,
    Notebook,
    Report,
    GameOver,
    Save,
    Load,
    /// Loads the latest save, and closes at once.
    Continue,
    Scores,
    Credits,
    /// Starts the demo, and closes at once.
    Demo,
    /// What a quest has on offer.
    Deeds,
    /// The title screen of a game with days. [`Menu::Main`] is one level down from it.
    Front,
    /// The days that can be started from.
    Days,
    Morning,
    Logbook,
    Hint,
    /// The day has been won or lost.
    Outcome,
    Ending,
    /// The caper that is on offer.
    HalfTerm,
    CaperCode,
}

/// The menu that the open one was chosen from, and the row that it was on.
#[derive(Resource, Default)]
pub struct Trail(Option<(Menu, usize)>);

impl Trail {
    /// The row for the pointer to start on as a menu opens.
    fn back_in(&mut self, menu: Menu) -> usize {
        self.0.take().filter(|(from, _)| *from == menu).map_or(0, |(_, row)| row)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trail>().add_systems(OnEnter(Menu::None), |mut trail: ResMut<Trail>| trail.0 = None);
    app.init_state::<Menu>().add_plugins((
        blackboard::plugin,
        title_picture::plugin,
        title::plugin,
        pause::plugin,
        help::plugin,
        mods::plugin,
        (settings::plugin, rebinding::plugin, renaming::plugin),
        game_over::plugin,
    ));
}

pub fn open(menu: Menu) -> impl Fn(ResMut<NextState<Menu>>) {
    move |mut next| next.set(menu)
}

/// Goes back to the menu that this one was chosen from, or else to the title screen's, or to the game.
pub fn close(
    screen: Res<State<Screen>>,
    stage: Option<Res<Stage>>,
    trail: Res<Trail>,
    mut menu: ResMut<NextState<Menu>>,
) {
    let outermost = if *screen == Screen::Title { title_menu(stage) } else { Menu::None };
    menu.set(trail.0.map_or(outermost, |(from, _)| from));
}

/// The first menu of the title screen.
pub fn title_menu(stage: Option<Res<Stage>>) -> Menu {
    if is_game_with_days(stage) { Menu::Front } else { Menu::Main }
}

/// Whether a game is on with no menu over it, so that the keys are the hero's.
pub fn is_in_play(screen: Res<State<Screen>>, menu: Res<State<Menu>>) -> bool {
    *screen == Screen::Playing && *menu == Menu::None
}

/// Closes a menu that is only there to be read.
pub fn close_when_read(menu: Menu) -> ScheduleConfigs<ScheduleSystem> {
    let is_dismissed = |presses: Res<Presses>| presses.has(Control::Confirm) || presses.has(Control::Back);
    close.in_set(FrameStep::Respond).run_if(in_state(menu).and_then(is_dismissed))
}
