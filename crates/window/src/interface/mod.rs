//! What is laid over the school: speech, notices, the status bar and problems.

mod bubbles;
mod notices;
mod problems;
mod status_bar;
mod wording;

use bevy::prelude::*;
use skoolyard_scenery::{Rect, feet};
use skoolyard_sim::School;

pub use self::bubbles::Bubble;
pub use self::notices::Notices;
pub use self::wording::{lock_name, thousands};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bubbles::plugin, notices::plugin, status_bar::plugin, problems::plugin));
}

/// Whether something at the top of the view would be in the hero's way.
pub fn is_hero_high_up(school: &School, view: Rect) -> bool {
    feet(school.hero().body.at).y < view.top + view.height() * 2 / 5
}

/// The nearest place to `area` that is inside `room`, or else that shares its top left.
pub fn kept_within(area: Rect, room: Rect) -> Rect {
    let left = area.left.min(room.right - area.width()).max(room.left);
    let top = area.top.min(room.bottom - area.height()).max(room.top);
    Rect::sized(left, top, area.width(), area.height())
}
