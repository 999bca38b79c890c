//! The menus, which are chalk on a blackboard. Play stops while one is up.

mod blackboard;
mod game_over;
mod help;
mod mods;
mod pause;
mod title;
mod title_picture;

use bevy::prelude::*;

pub use self::blackboard::Blackboard;
pub use self::mods::ChoicesFile;
pub use self::title::FirstGame;
use crate::Screen;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    #[default]
    None,
    Main,
    Pause,
    Help,
    Mods,
    GameOver,
    /// What a quest has on offer.
    Deeds,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>().add_plugins((
        blackboard::plugin,
        title_picture::plugin,
        title::plugin,
        pause::plugin,
        help::plugin,
        mods::plugin,
        game_over::plugin,
    ));
}

fn open(menu: Menu) -> impl Fn(ResMut<NextState<Menu>>) {
    move |mut next| next.set(menu)
}

/// Goes back to the title screen's menu, or to the game.
fn close(screen: Res<State<Screen>>, mut menu: ResMut<NextState<Menu>>) {
    menu.set(if *screen == Screen::Title { Menu::Main } else { Menu::None });
}
