//! Bevy, as it is set up on any platform.

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub fn engine_in(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(ImagePlugin::default_nearest())
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(OneThread)
}

/// Runs every schedule on the main thread: the systems are so small that handing them round costs more.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    fn cleanup(&self, app: &mut App) {
        for part in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}
