//! What the player has chosen, which is kept from one run to the next.

mod names;
mod store;

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use serde::{Deserialize, Serialize};

pub use self::names::Names;
pub use self::store::{Keeping, Store};
use crate::controls::{Control, pressed};

pub(super) fn plugin(app: &mut App) {
    let toggle = |mut settings: ResMut<Settings>| settings.full_screen ^= true;
    app.add_plugins((store::plugin, names::plugin)).add_systems(
        Update,
        (toggle.run_if(pressed(Control::FullScreen)), fill_screen.run_if(resource_changed::<Settings>))
            .chain(),
    );
}

/// Volumes and speed are in per cent.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub effects: u16,
    pub tunes: u16,
    pub speed: u16,
    pub full_screen: bool,
    pub flashing: bool,
    pub shaking: bool,
    pub pause_when_away: bool,
    /// Whether speech, prompts and pages are twice the size.
    pub large_text: bool,
}

impl Settings {
    pub const VOLUMES: RangeInclusive<u16> = 0..=100;
    pub const SPEEDS: RangeInclusive<u16> = 50..=200;

    /// The name of a number that is out of its range.
    fn out_of_range(&self) -> Option<(&'static str, RangeInclusive<u16>)> {
        let numbers = [
            ("effects", self.effects, Self::VOLUMES),
            ("tunes", self.tunes, Self::VOLUMES),
            ("speed", self.speed, Self::SPEEDS),
        ];
        numbers
            .into_iter()
            .find(|(_, value, range)| !range.contains(value))
            .map(|(name, _, range)| (name, range))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects: 100,
            tunes: 100,
            speed: 100,
            full_screen: false,
            flashing: true,
            shaking: true,
            pause_when_away: true,
            large_text: false,
        }
    }
}

fn fill_screen(settings: Res<Settings>, window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
