//! The tools for authors: the editor of games with its inspector, and the maker of adventures.

mod danger;
mod editor;
mod forms;
mod hearing;
mod inspector;
mod maker;
mod overlays;
mod route;
mod sheet;
mod toolkit;
mod widgets;

use bevy::prelude::*;

pub use self::editor::{Editor, open_editor};
pub use self::inspector::Inspector;
pub use self::maker::Maker;
pub use self::toolkit::Tool;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((toolkit::plugin, inspector::plugin, editor::plugin, maker::plugin));
}
