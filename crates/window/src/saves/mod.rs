//! Saving and loading: slots, the quick save, autosaves, and Continue.

mod belonging;
mod often;
mod placing;
mod resuming;
mod screen;
mod shelf;
mod slots;
mod thumbnail;
mod writing;

use bevy::prelude::*;

pub use self::often::save_often;
pub use self::resuming::open_save;
pub use self::shelf::Shelf;
pub use self::writing::{autosave, save_and_quit};
use crate::DataFolder;

pub(super) fn plugin(app: &mut App) {
    let shelf = Shelf::new(app.world().resource::<DataFolder>().0.as_deref());
    app.insert_resource(shelf).add_plugins((writing::plugin, resuming::plugin, screen::plugin));
}
