//! Short ways for tests to get a game. They read the assets of the checkout.

use std::path::Path;
use std::sync::Arc;

use skoolyard_content::{Game, Package};

use crate::stack::Stack;
use crate::{Assets, Loaded, Origin};

pub fn assets() -> Assets {
    Assets::Folder(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"))
}

/// A built-in game with one RON mod, which may be `"()"`. Panics with the report if it has an error.
#[track_caller]
pub fn built_in(name: &str, ron: &str) -> Arc<Game> {
    expect_game(&load_built_in(name, &[("test.ron", ron)]))
}

/// A game that is nothing but this RON and the art. Panics with the report if it has an error.
#[track_caller]
pub fn game(ron: &str) -> Arc<Game> {
    expect_game(&load_files(&[("test.ron", ron)]))
}

/// A built-in game with one mod, made of these RON or ini files.
pub fn load_built_in(name: &str, files: &[(&str, &str)]) -> Loaded {
    let mut stack = Origin::from(name).stack(&assets());
    stack.lay_mod("test", Ok(package(files)));
    stack.check()
}

/// A game made of these RON or ini files.
pub fn load_files(files: &[(&str, &str)]) -> Loaded {
    let mut stack = Stack::new(&assets());
    stack.lay_game(&assets(), "test", Ok(package(files)));
    stack.check()
}

#[track_caller]
pub fn expect_game(loaded: &Loaded) -> Arc<Game> {
    let Some(game) = &loaded.game else { panic!("{}", loaded.report.render(&loaded.sources, false)) };
    game.clone()
}

fn package(files: &[(&str, &str)]) -> Package {
    let files = files.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().into()));
    Package { name: "test".into(), files: files.collect() }
}

/// A mod of either built-in game that adds pupils, and lets an idle hero stay at school.
pub fn crowd(pupils: usize) -> String {
    let ids = || (0..pupils).map(|number| format!(r#""PUPIL{number}""#));
    let pupil = r#"(name: "Pupil", sprites: "BOY", at: (40, 17), traits: [Punchable])"#;
    let characters: String = ids().map(|id| format!("{id}: {pupil},")).collect();
    let members: String = ids().map(|id| format!("{id},")).collect();
    format!(
        r#"(
            characters: {{ {characters} }},
            groups: {{ "LittleBoys": (add: [{members}]) }},
            settings: (max_lines: 1000000000, special_playtime_chance: 0.0),
        )"#
    )
}
