//! A game of one floor and one person, in a folder that outlives any window.

use std::path::PathBuf;

use bevy::prelude::default;
use tempfile::TempDir;

use crate::rig::{Rig, Setup, write};

pub const GAME: &str = r#"(
    title: "Cottage",
    floors: { "Ground": (x: (0, 63), y: 17) },
    sprites: { "KID": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }) },
    hero: { "HERO": (name: "Wren", sprites: "KID", at: (30, 17)) },
    timetable: ["Playtime"],
    lessons: { "Playtime": () },
)"#;

pub struct Cottage(TempDir);

impl Cottage {
    pub fn new() -> Self {
        let cottage = Self(TempDir::new().unwrap());
        write(&cottage.path("game/game.ron"), GAME);
        cottage
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn play(&self) -> Rig {
        Setup { game: Some(self.path("game").to_str().unwrap().to_owned().leak()), ..default() }.open()
    }
}
