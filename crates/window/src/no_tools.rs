//! What the rest of the window asks after, in a build that has no tools. There is never one of any of them.

use bevy::prelude::*;

#[derive(Component)]
pub struct Inspector;

#[derive(Component)]
pub struct Story;

#[derive(Component)]
pub struct Tool;
