//! The Adventures screen: a list of text adventures, the playing of one, and the way into the maker.

mod line;
mod list;
mod page;
mod story;

use bevy::prelude::*;

pub use self::page::Page;
pub use self::story::{Story, Trial};
use crate::Menu;

/// What is being done on the Adventures screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Menu = Menu::Adventures)]
pub enum Desk {
    #[default]
    Choosing,
    Playing,
    Making,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Desk>().add_plugins((list::plugin, story::plugin, page::plugin));
}
