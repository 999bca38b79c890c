//! Quests in the school: their objects, the things that can be done, and what comes of it.

mod deeds;
mod fanfare;
mod news;
mod objects;
mod sign;
mod tunes;

use bevy::prelude::*;

pub use self::objects::QuestObject;
pub use self::sign::QuestSign;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        deeds::plugin,
        fanfare::plugin,
        news::plugin,
        objects::plugin,
        sign::plugin,
        tunes::plugin,
    ));
}
